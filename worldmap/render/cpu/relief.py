"""Textures the relief with numpy, in short straight spans between the traced columns."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from worldmap.map import pixels
from worldmap.map.pixels import Light
from worldmap.map.plane import Pixels
from worldmap.projection.slices import HIGHLIGHT, Slices
from worldmap.render.cpu.flat import LOOKUPS_AT_ONCE
from worldmap.render.cpu.hills import SPAN, Hills, Indices, Singles, Skylines
from worldmap.render.cpu.texels import Box, Expanse, Patch, Regions, Window

_CLIFF = 4
"""A span whose ends are this many slices apart crosses the outline of a hill."""
_LIGHT_STEPS = 256
_STEPS = np.arange(SPAN, dtype=np.int32)
_Region = Patch | Window | Expanse
_Fixed = NDArray[np.int32]


def draw_relief(frame: Pixels, slices: Slices, regions: Regions) -> Skylines:
    """Draw the land over the sky. Returns what is needed to hide sprites behind it."""
    height, width = frame.shape
    hills = Hills(slices, width, height)
    skyline = hills.skylines.across(-1, np.arange(width)) - 0.5
    # Fog closes any gap between the sky and the last slice.
    gap = slice(slices.air.sky_rows, min(max(math.ceil(skyline.max()), 0), height))
    frame[gap] = slices.fog_color(gap)[:, None]
    if hills.top == height:
        return hills.skylines
    mixed = slice(hills.top, min(max(math.ceil(skyline.max()), hills.top), height))
    sky = frame[mixed].copy()

    # The foreground is at full detail and out of the fog, and so can be read from one patch.
    source, light = slices.source, slices.light
    last, near = hills.foreground()
    patch = regions.patch(source, _box(slices, last), 0, light, (height - near) * width // 2)
    near = near if patch else height
    if patch and near < height:
        _Zone(slices, hills, range(near, height), patch).paint(frame)
    if near > hills.top:
        box = _box(slices, len(slices) - 1)
        far = regions.window(source, box, light) or Expanse(source, box, light)
        _Zone(slices, hills, range(hills.top, near), far).paint(frame)

    above = np.arange(mixed.start, mixed.stop, dtype=np.float32)[:, None] < skyline.astype(np.float32)
    np.copyto(frame[mixed], sky, where=above)
    return hills.skylines


def _box(slices: Slices, last: int) -> Box:
    """Return the cells under the slices up to one, with room for the rows' shifts."""
    view, some = slices.view, slice(last + 1)
    shifts = view.table.shifts
    room = 1.03 + 2 * (SPAN + (0 if shifts is None else np.abs(shifts).max())) / view.lens.width
    x, y = view.to_map(slices.half_width[some] * [[-room], [room]], slices.ahead[some])
    x, y = x - view.topology.left, y - view.topology.top
    return math.floor(x.min()) - 1, math.floor(y.min()) - 1, math.ceil(x.max()) + 1, math.ceil(y.max()) + 1


@lru_cache(maxsize=2)
def _sunlight(light: Light) -> Pixels:
    """Return a veil for each step of sunlight: black in shade, and the light's colour in full sun.

    Brighter than level ground would overflow, so sunlit slopes are blended towards the light.
    """
    sun = np.arange(2 * _LIGHT_STEPS) / _LIGHT_STEPS
    shine = (sun - 1).clip(0, 1) * HIGHLIGHT
    channels = [*(shine * min(gain, 255) for gain in light), 255 * (1 - sun.clip(0, 1) + shine)]
    return np.stack(channels, axis=1).astype(np.uint8).view(np.uint32)[:, 0]


class _Zone:
    """Some screen rows, read through one region.

    Shade, fog and fades are together one premultiplied colour, a veil, laid over each texel.
    """

    def __init__(self, slices: Slices, hills: Hills, rows: range, region: _Region) -> None:
        self._slices, self._hills, self._rows, self._region = slices, hills, rows, region
        self._pieces = hills.pieces[rows.start - hills.top : rows.stop - hills.top]
        self._y = np.arange(rows.start, rows.stop, dtype=np.float32)[:, None] + 0.5
        if not isinstance(region, Patch):
            self._y = np.maximum(self._y, hills.highest.take(self._pieces))
        # A bit is left free, so that positions are signed and floats convert to them quickly.
        self._units = (region.units / 2).astype(np.float32)

    def paint(self, frame: Pixels) -> None:
        """Draw the rows."""
        pieces, out = self._pieces, frame[self._rows.start : self._rows.stop]
        ends, veils = self._positions(), self._veils()
        near = isinstance(self._region, Patch)
        levels = pieces if near else self._hills.levels.take(pieces)
        steps = ends[:, :, 1:] - ends[:, :, :-1]
        steps //= SPAN
        halves = _halves(veils)

        # Across an outline, each side continues its own end's land, square to the camera.
        gaps = np.abs(pieces[:, 1:] - pieces[:, :-1])
        row, column = np.divmod(np.flatnonzero(gaps > (_CLIFF - 0.5) * pieces.shape[1]), gaps.shape[1])
        left, right = (row, column), (row, column + 1)
        steps[:, row, column] = self._sideways(pieces[left], row)
        halves[:, row, column] = veils[left]

        batch = max(LOOKUPS_AT_ONCE // out.shape[1], 1)
        starts = (steps >> 1) + ends[:, :, :-1]
        for top in range(0, len(out), batch):
            some = slice(top, top + batch)
            colors = self._colors(starts[:, some], steps[:, some], levels[some, :-1], halves[:, some])
            for pixel in range(SPAN):
                out[some, pixel::SPAN] = colors[pixel]
        if row.size:
            step = self._sideways(pieces[right], row)
            start = ends[:, row, column + 1] - step * SPAN + (step >> 1)
            colors = self._colors(start, step, levels[right], veils[right][None])
            crossing = self._hills.crossing(row + self._rows.start, column)
            pixel, span = np.nonzero(_STEPS[:, None] + 0.5 > crossing * SPAN)
            out[row[span], column[span] * SPAN + pixel] = colors[pixel, span]

    def _along(self, name: str) -> Singles:
        base, slope = self._hills.lines[name]
        values = slope.take(self._pieces)
        values *= self._y
        values += base.take(self._pieces)
        return values

    def _positions(self) -> _Fixed:
        """Return (2, rows, traced columns) positions in the region."""
        view, box = self._slices.view, self._region.box
        eye = (view.x - view.topology.left - box[0], view.y - view.topology.top - box[1])
        ends = np.empty((2, *self._pieces.shape), np.int32)
        moved = None
        if (shifts := view.table.shifts) is not None:
            shift = shifts[self._rows.start : self._rows.stop, None].astype(np.float32)
            moved = self._along("spread") * shift
        for axis, name in enumerate(("east", "south")):
            position = self._along(name)
            if moved is not None:
                position -= moved * view.right[axis]
            position += eye[axis]
            np.multiply(position, self._units[axis], out=position)
            np.copyto(ends[axis], position, casting="unsafe")
        return ends

    def _sideways(self, pieces: Indices, row: Indices) -> _Fixed:
        """Return the step of one pixel along the slices at some pieces."""
        base, slope = (values.take(pieces) for values in self._hills.lines["spread"])
        y = np.maximum(row + (self._rows.start + 0.5), self._hills.highest.take(pieces))
        return np.outer(self._units * self._slices.view.right, base + slope * y).astype(np.int32)

    def _veils(self) -> Pixels:
        slices, rows = self._slices, slice(self._rows.start, self._rows.stop)
        light = self._along("light")
        light *= _LIGHT_STEPS
        light += 0.5
        veils: Pixels = _sunlight(slices.light).take(light.astype(np.int32), mode="clip")
        if not isinstance(self._region, Patch):
            fog = (self._along("fog").clip(0, 1) * 256).astype(np.int32).view(np.uint32)
            pixels.scale(veils, 256 - fog, in_place=True)
            veils += pixels.scale(np.broadcast_to(slices.air.colors[rows, None], fog.shape), fog)
        if (faded := slices.view.table.veils) is not None:
            pixels.over(faded[rows, None], veils, in_place=True)
        return veils

    def _colors(self, start: _Fixed, step: _Fixed, levels: Indices, veils: Pixels) -> Pixels:
        """Return (SPAN, ...) pixels. With the spans innermost, numpy's loops stay long."""
        coordinates = (step << 1)[:, None] * _STEPS.reshape(-1, *(1,) * levels.ndim)
        coordinates += (start << 1)[:, None]
        colors = np.empty(coordinates.shape[1:], np.uint32)
        self._region.fetch(coordinates.view(np.uint32), levels, colors)
        if veils.any():
            parts = colors.reshape(len(veils), -1, *levels.shape)
            pixels.over(veils[:, None], parts, in_place=True)
        return colors


def _halves(veils: Pixels) -> Pixels:
    """Return (2, rows, spans): the veils a quarter and three quarters of the way along each."""
    halves = np.array([veils[:, :-1], veils[:, 1:]])
    middle = halves[0].copy()
    pixels.average(middle, halves[1])
    pixels.average(halves, middle)
    return halves
