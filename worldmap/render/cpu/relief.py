"""Textures the relief with numpy, in short straight spans between the traced columns."""

import math
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.map import pixels
from worldmap.map.pixels import Light
from worldmap.map.plane import Pixels
from worldmap.projection.slices import HIGHLIGHT, Slices
from worldmap.render.cpu.crew import LOOKUPS_AT_ONCE, Crew, scratch
from worldmap.render.cpu.hills import SPAN, Hills, Indices, Singles, Skylines
from worldmap.render.cpu.texels import Box, Expanse, Patch, Regions, Window

_CLIFF = 4
"""A span whose ends are this many slices apart crosses the outline of a hill."""
_FAR_COST = 2.0
"""How many rows of the foreground take as long as one row beyond it."""
_LIGHT_STEPS = 256
_STEPS = np.arange(SPAN, dtype=np.int32)[:, None]
_CENTRES = ((_STEPS + 0.5) / SPAN).astype(np.float32)
_THICK_FOG = 0.85
_Region = Patch | Window | Expanse
_Fixed = NDArray[np.int32]


def draw_relief(frame: Pixels, slices: Slices, regions: Regions, crew: Crew) -> Skylines:
    """Draw the land over the sky. Returns what is needed to hide sprites behind it."""
    height, width = frame.shape
    hills = Hills(slices, width, height)
    skyline = hills.skylines.across(-1, np.arange(width)).astype(np.float32) - 0.5
    lowest = min(max(math.ceil(skyline.max()), hills.top), height)
    crew.finish()
    # Fog closes any gap between the sky and the last slice.
    gap = slice(slices.air.sky_rows, lowest)
    frame[gap] = slices.fog_color(gap)[:, None]
    if hills.top == height:
        return hills.skylines
    sky = frame[hills.top : lowest].copy()

    # The foreground is at full detail and out of the fog, and so can be read from one patch.
    source, light = slices.source, slices.light
    last, near = hills.foreground()
    patch = regions.patch(source, _box(slices, last), 0, light, (height - near) * width // 2)
    box = _box(slices, len(slices) - 1)
    far = regions.window(source, box, light) or Expanse(source, box, light)
    near = near if patch else height
    # Two threads finish together if the work is cut at its middle.
    middle = (_FAR_COST * (near + hills.top) + height - near) / (2 * _FAR_COST)
    middle = round(middle if middle < near else near + (middle - near) * _FAR_COST)
    for rows in (range(hills.top, middle), range(middle, height)):
        parts = (
            (range(rows.start, min(rows.stop, near)), far),
            (range(max(rows.start, near), rows.stop), patch),
        )
        zones = [_Zone(slices, hills, part, region) for part, region in parts if part and region]
        crew.add(partial(_paint, frame, zones), len(rows) * width // 3)
    crew.finish()

    above = np.arange(hills.top, lowest, dtype=np.float32)[:, None] < skyline
    np.copyto(frame[hills.top : lowest], sky, where=above)
    return hills.skylines


def _paint(frame: Pixels, zones: list["_Zone"]) -> None:
    for zone in zones:
        zone.paint(frame)


def _box(slices: Slices, last: int) -> Box:
    """Return the cells under the slices up to one, with room for the rows' shifts."""
    view, some = slices.view, slice(last + 1)
    shifts = view.table.shifts
    room = 1.03 + 2 * (SPAN + (0 if shifts is None else np.abs(shifts).max())) / view.lens.width
    x, y = view.to_map(slices.half_width[some] * [[-room], [room]], slices.ahead[some])
    x, y = x - view.topology.left, y - view.topology.top
    return (
        math.floor(x.min()) - 1,
        math.floor(y.min()) - 1,
        math.ceil(x.max()) + 1,
        math.ceil(y.max()) + 1,
    )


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

    Arrays are flat, with one item for each traced column of each row. The span that starts at a
    row's last column is past the frame, and is dropped. Shade, fog and fades are together one
    premultiplied colour, a veil, laid over each texel.
    """

    def __init__(self, slices: Slices, hills: Hills, rows: range, region: _Region) -> None:
        self._slices, self._hills, self._region = slices, hills, region
        self._rows, self._count = slice(rows.start, rows.stop), hills.pieces.shape[1]
        self._pieces = hills.pieces[rows.start - hills.top : rows.stop - hills.top].ravel()
        self._near = isinstance(region, Patch)
        # A bit is left free, so that positions are signed and floats convert to them quickly.
        self._units = (region.units / 2).astype(np.float32)

    def paint(self, frame: Pixels) -> None:
        """Draw the rows."""
        pieces, count, out = self._pieces, self._count, frame[self._rows]
        y = np.arange(self._rows.start + 0.5, self._rows.stop, dtype=np.float32).repeat(count)
        self._y = y if self._near else np.maximum(y, self._hills.highest.take(pieces))
        ends, veils = self._positions(), self._veils()
        levels = pieces if self._near else self._hills.levels.take(pieces)
        steps, halves = np.zeros_like(ends), _halves(veils)
        np.subtract(ends[:, 1:], ends[:, :-1], out=steps[:, :-1])
        steps //= SPAN

        # Across an outline, each side continues its own end's land, square to the camera.
        left = self._cliffs(y)
        right = left + 1
        for axis, step in enumerate(self._sideways(left)):
            steps[axis, left] = step
        halves[0, left] = halves[1, left] = veils.take(left)

        starts = (steps >> 1) + ends
        batch = -(-len(out) // math.ceil(out.size / LOOKUPS_AT_ONCE))
        for top in range(0, len(out), batch):
            some = slice(top * count, (top + batch) * count)
            colors = self._colors(starts[:, some], steps[:, some], levels[some], halves[:, some])
            for pixel, plane in enumerate(colors.reshape(SPAN, -1, count)):
                out[top : top + batch, pixel::SPAN] = plane[:, :-1]
        if left.size:
            step = self._sideways(right)
            start = ends.take(right, 1) - step * SPAN + (step >> 1)
            colors = self._colors(start, step, levels.take(right), veils.take(right)[None])
            crossing = self._hills.crossing(pieces.take(left), pieces.take(right), y.take(left))
            spans, index = out.reshape(-1, SPAN), left - left // count
            mixed = spans.take(index, 0).T
            spans[index] = np.where(crossing < _CENTRES, colors, mixed).T

    def _cliffs(self, y: Singles) -> Indices:
        """Return the spans that cross an outline which neither the fog nor the sky hides."""
        pieces, count = self._pieces, self._count
        left = np.flatnonzero(np.abs(pieces[1:] - pieces[:-1]) > (_CLIFF - 1) * count + 1)
        nearer = np.minimum(pieces.take(left), pieces.take(left + 1))
        shown = nearer < self._slices.fog.searchsorted(_THICK_FOG) * count
        shown &= np.minimum(self._y.take(left), self._y.take(left + 1)) == y.take(left)
        return np.compress(shown & (left % count < count - 1), left)

    def _along(self, name: str, some: Indices | None = None) -> Singles:
        base, slope = self._hills.lines[name]
        pieces = self._pieces if some is None else self._pieces.take(some)
        values = slope.take(pieces)
        values *= self._y if some is None else self._y.take(some)
        values += base.take(pieces)
        return values

    def _by_row(self, values: NDArray[Any]) -> NDArray[Any]:
        return values[self._rows].repeat(self._count)

    def _positions(self) -> _Fixed:
        """Return (2, n) positions in the region."""
        view, box = self._slices.view, self._region.box
        eye = (view.x - view.topology.left - box[0], view.y - view.topology.top - box[1])
        ends, moved = np.empty((2, len(self._pieces)), np.int32), None
        if view.table.shifts is not None:
            moved = self._along("spread") * self._by_row(view.table.shifts.astype(np.float32))
        for axis, name in enumerate(("east", "south")):
            position = self._along(name)
            if moved is not None:
                position -= moved * view.right[axis]
            position += eye[axis]
            position *= self._units[axis]
            np.copyto(ends[axis], position, casting="unsafe")
        return ends

    def _sideways(self, some: Indices) -> _Fixed:
        """Return the step of one pixel along the slices."""
        right = (self._units * self._slices.view.right).astype(np.float32)
        return np.outer(right, self._along("spread", some)).astype(np.int32)

    def _veils(self) -> Pixels:
        slices, light = self._slices, self._along("light")
        light *= _LIGHT_STEPS
        light += 0.5
        veils: Pixels = _sunlight(slices.light).take(light.astype(np.int32), mode="clip")
        if not self._near:
            fog = (self._along("fog").clip(0, 1) * 256).astype(np.int32).view(np.uint32)
            pixels.scale(veils, 256 - fog, in_place=True)
            veils += pixels.scale(self._by_row(slices.air.colors), fog, in_place=True)
        if slices.view.table.veils is not None:
            pixels.over(self._by_row(slices.view.table.veils), veils, in_place=True)
        return veils

    def _colors(self, start: _Fixed, step: _Fixed, levels: Indices, veils: Pixels) -> Pixels:
        """Return (SPAN, n) pixels. With the spans innermost, numpy's loops stay long."""
        colors = scratch("colors", (SPAN, len(levels)))
        coordinates = scratch("places", (2, *colors.shape))
        signed = coordinates.view(np.int32)
        np.multiply((step << 1)[:, None], _STEPS, out=signed)
        signed += (start << 1)[:, None]
        self._region.fetch(coordinates, levels, colors)
        if veils.max():
            pixels.over(veils[:, None], colors.reshape(len(veils), -1, len(levels)), in_place=True)
        return colors


def _halves(veils: Pixels) -> Pixels:
    """Return (2, n): the veils a quarter and three quarters of the way along each span."""
    halves = np.empty((2, len(veils)), np.uint32)
    halves[0], halves[1, :-1], halves[1, -1] = veils, veils[1:], 0
    middle = veils.copy()
    pixels.average(middle, halves[1])
    pixels.average(halves, middle)
    return halves
