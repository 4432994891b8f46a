"""Textures the relief with numpy, in short straight spans between the traced columns."""

import math
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.arrays import Float32s, Indices
from worldmap.core.pixels import Light, Pixels
from worldmap.projection.films import Film, Films, gains_over
from worldmap.render.cpu.rock import carve
from worldmap.render.cpu.texels import Box, CellRegion, DirectRegion, FlattenedRegion, RegionCache
from worldmap.render.cpu.visibility import SPAN, Skylines, Visibility
from worldmap.render.cpu.workers import Workers, scratch
from worldmap.render.layers import AMBIENT, HIGHLIGHT, Slices
from worldmap.render.textures.grain import SIDE, Grain

_CLIFF = 4
"""A span whose ends are this many slices apart crosses the outline of a hill."""
_LIGHT_STEPS = 256
_STEPS = np.arange(SPAN, dtype=np.int32)[:, None]
_CENTRES = ((_STEPS + 0.5) / SPAN).astype(np.float32)
_THICK_FOG = 0.85
_PIXELS_AT_ONCE = 300_000  # A batch takes many numpy calls, so it is larger than one of flat rows.
_Region = FlattenedRegion | CellRegion | DirectRegion
_Fixed = NDArray[np.int32]


def draw_relief(frame: Pixels, slices: Slices, regions: RegionCache, workers: Workers) -> Skylines:
    """Draw the land over the sky. Returns what is needed to hide sprites behind it."""
    height, width = frame.shape
    land = Visibility(slices, width, height)
    skyline = land.skylines.across(-1, np.arange(width)).astype(np.float32) - 0.5
    lowest = min(max(math.ceil(skyline.max()), land.top), height)
    workers.finish()
    # Fog closes any gap between the sky and the last slice.
    gap = slice(slices.horizon, lowest)
    frame[gap] = slices.fog_color(gap)[:, None]
    if land.top == height:
        return land.skylines
    sky = frame[land.top : lowest].copy()

    # The foreground is at full detail and out of the fog, and so can be read from one patch.
    source, light = slices.source, slices.light
    last, near = land.foreground()
    patch = regions.patch(source, _box(slices, last, width), 0, light, (height - near) * width // 2)
    box = _box(slices, len(slices) - 1, width)
    far = regions.window(source, box, light) or DirectRegion(source, box, light)
    near = near if patch else height
    parts = ((range(land.top, near), far), (range(near, height), patch))
    zones = []
    for rows, region in parts:
        if rows and region:
            zones.append(_Zone(slices, land, rows, region))
            zones[-1].start(frame, workers)
    outlines = [zone.outlines() for zone in zones]
    workers.finish()
    spans = frame.reshape(-1, SPAN)
    for index, chosen, colors in outlines:
        spans[index] = np.where(chosen, colors, spans.take(index, 0).T).T

    above = np.arange(land.top, lowest, dtype=np.float32)[:, None] < skyline
    np.copyto(frame[land.top : lowest], sky, where=above)
    return land.skylines


def _box(slices: Slices, last: int, width: int) -> Box:
    """Return the cells under the slices up to one, with room for the rows' shifts."""
    some, shifts = slice(last + 1), slices.shifts
    room = 1.03 + 2 * (SPAN + (0 if shifts is None else np.abs(shifts).max())) / width
    east, south = slices.offsets(slices.half_width[some] * [[-room], [room]], slices.ahead[some])
    x, y = ((at + slices.eye[n]) * slices.cells_to_a_tile[n] for n, at in enumerate((east, south)))
    return (
        math.floor(x.min()) - 1,
        math.floor(y.min()) - 1,
        math.ceil(x.max()) + 1,
        math.ceil(y.max()) + 1,
    )


@lru_cache(maxsize=2)
def _sunlight(light: Light) -> Pixels:
    """Return an overlay for each step of sunlight: black in shade, and the light's colour in sun.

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
    premultiplied colour, an overlay, laid over each texel.
    """

    def __init__(self, slices: Slices, land: Visibility, rows: range, region: _Region) -> None:
        self._slices, self._land, self._region = slices, land, region
        self._rows, self._count = slice(rows.start, rows.stop), land.pieces.shape[1]
        self._pieces = land.pieces[rows.start - land.top : rows.stop - land.top].ravel()
        self._near = isinstance(region, FlattenedRegion)
        # A bit is left free, so that positions are signed and floats convert to them quickly.
        self._units = (region.units / 2 * slices.cells_to_a_tile).astype(np.float32)
        y = np.arange(rows.start + 0.5, rows.stop, dtype=np.float32).repeat(self._count)
        self._y = y if self._near else np.maximum(y, land.highest.take(self._pieces))
        self._east, self._south = self._along("east"), self._along("south")
        self._ends, self._overlays = self._find_positions(), self._find_overlays(slices.films)
        self._levels = self._pieces if self._near else land.levels.take(self._pieces)
        self._cliffs, self._gains = self._find_cliffs(y), None
        self._is_whole = np.ones(len(y), bool)
        self._is_whole[self._cliffs] = False
        if slices.films and slices.films.glow:
            self._gains = self._find_gains(slices.films.glow)

    def start(self, frame: Pixels, workers: Workers) -> None:
        """Work out the spans, and give the workers their pixels to draw."""
        pieces, count, out = self._pieces, self._count, frame[self._rows]
        steps, halves = np.zeros_like(self._ends), _halves(self._overlays)
        np.subtract(self._ends[:, 1:], self._ends[:, :-1], out=steps[:, :-1])
        steps //= SPAN
        # Across an outline, each side continues its own end's land, square to the camera.
        for axis, step in enumerate(self._sideways(self._cliffs)):
            steps[axis, self._cliffs] = step
        halves[0, self._cliffs] = halves[1, self._cliffs] = self._overlays.take(self._cliffs)
        starts = steps + (self._ends << 1)
        steps <<= 1

        def paint(rows: slice) -> None:
            some = slice(rows.start * count, rows.stop * count)
            colors = self._colors(starts[:, some], steps[:, some], some, halves[:, some])
            for pixel, plane in enumerate(colors.reshape(SPAN, -1, count)):
                out[rows, pixel::SPAN] = plane[:, :-1]

        batch = -(-len(out) // math.ceil(len(pieces) * SPAN / _PIXELS_AT_ONCE))
        for top in range(0, len(out), batch):
            workers.add(partial(paint, slice(top, top + batch)), batch * count * SPAN)

    def outlines(self) -> tuple[Indices, NDArray[np.bool_], Pixels]:
        """Return the frame's spans that cross an outline, which of their (SPAN, n) pixels belong to
        the land at the right end, and that land's colours."""
        left, pieces, count = self._cliffs, self._pieces, self._count
        right, row = left + 1, left // count
        step = self._sideways(right)
        start = (self._ends.take(right, 1) << 1) - step * (2 * SPAN - 1)
        colors = self._colors(start, step << 1, right, self._overlays.take(right)[None])
        y = row.astype(np.float32) + (self._rows.start + 0.5)
        crossing = self._land.crossing(pieces.take(left), pieces.take(right), y)
        return left - row + self._rows.start * (count - 1), crossing < _CENTRES, colors.copy()

    def _find_cliffs(self, y: Float32s) -> Indices:
        """Return the spans that cross an outline which neither the fog nor the sky hides."""
        pieces, count = self._pieces, self._count
        left = np.flatnonzero(np.abs(pieces[1:] - pieces[:-1]) > (_CLIFF - 1) * count + 1)
        nearer = np.minimum(pieces.take(left), pieces.take(left + 1))
        shown = nearer < self._slices.fog.searchsorted(_THICK_FOG) * count
        shown &= np.minimum(self._y.take(left), self._y.take(left + 1)) == y.take(left)
        return np.compress(shown & (left % count < count - 1), left)

    def _along(self, name: str, some: Indices | None = None) -> Float32s:
        base, slope = self._land.lines[name]
        pieces = self._pieces if some is None else self._pieces.take(some)
        values = slope.take(pieces, mode="wrap")  # The quickest mode; nothing is out of range.
        values *= self._y if some is None else self._y.take(some)
        values += base.take(pieces, mode="wrap")
        return values

    def _by_row(self, values: NDArray[Any]) -> NDArray[Any]:
        return values[self._rows].repeat(self._count)

    def _find_positions(self) -> _Fixed:
        """Return (2, n) positions in the region."""
        slices, box = self._slices, self._region.box
        eye = [slices.eye[n] - box[n] / slices.cells_to_a_tile[n] for n in (0, 1)]
        ends, moved = np.empty((2, len(self._pieces)), np.int32), None
        if slices.shifts is not None:
            moved = self._along("spread") * self._by_row(slices.shifts.astype(np.float32))
        for axis, offset in enumerate((self._east, self._south)):
            position = offset + eye[axis]
            if moved is not None:
                position -= moved * slices.right[axis]
            position *= self._units[axis]
            np.copyto(ends[axis], position, casting="unsafe")
        return ends

    def _sideways(self, some: Indices) -> _Fixed:
        """Return the step of one pixel along the slices."""
        right = (self._units * self._slices.right).astype(np.float32)
        return np.outer(right, self._along("spread", some)).astype(np.int32)

    def _first_row_under(self, film: Film) -> int:
        """Return the row from which a film that ends near the camera may be seen."""
        last = np.flatnonzero(film.strength(self._slices.ahead)).max(initial=-1)
        return max(self._land.first_row_within(last + 1) - self._rows.start, 0)

    def _strength(self, film: Film, pieces: Indices) -> Float32s:
        strength: Float32s = film.strength(self._slices.ahead).repeat(self._count)
        return strength.take(pieces, mode="wrap")

    def _find_gains(self, glow: Film) -> NDArray[np.uint64] | None:
        """Return what lamps multiply each span by, or 0 where they do not reach."""
        some, light = np.s_[self._first_row_under(glow) * self._count :], self._slices.light
        if not self._pieces[some].size:
            return None
        strength = self._strength(glow, self._pieces[some])
        lit, shining = glow.shining(self._east[some], self._south[some], strength, light)
        gains = np.zeros(len(self._pieces), np.uint64)
        gains[some][lit] = gains_over(shining, light)
        return gains

    def _shade(self, light: Float32s, film: Film) -> None:
        """Take a film's share of the light. It is blurred, so two rows share each lookup."""
        grid, rows = (-1, self._count), np.s_[self._first_row_under(film) :]
        east, south = (each.reshape(grid)[rows][::2] for each in (self._east, self._south))
        strength = self._strength(film, self._pieces.reshape(grid)[rows][::2])
        kept, lit = 1 - film.cover(east, south, strength), light.reshape(grid)[rows]
        lit[::2] *= kept
        lit[1::2] *= kept[: len(lit) // 2]

    def _find_overlays(self, films: Films | None) -> Pixels:
        slices, light = self._slices, self._along("light")
        # On a cliff, a piece's line of light can run on far below the shade at either end.
        clouded = max(films.shade.ramp[2:]) if films and films.shade else 0
        np.maximum(light, AMBIENT * (1 - clouded), out=light)
        if films and films.fine_shade:
            self._shade(light, films.fine_shade)
        light *= _LIGHT_STEPS
        light += 0.5
        overlays: Pixels = _sunlight(slices.light).take(light.astype(np.int32), mode="clip")
        if not self._near:
            fog = (self._along("fog").clip(0, 1) * 256).astype(np.int32).view(np.uint32)
            pixels.scale(overlays, 256 - fog, in_place=True)
            overlays += pixels.scale(self._by_row(slices.fog_colors), fog, in_place=True)
        if slices.overlays is not None:
            pixels.over(self._by_row(slices.overlays), overlays, in_place=True)
        return overlays

    def _colors(
        self, start: _Fixed, step: _Fixed, spans: slice | Indices, overlays: Pixels
    ) -> Pixels:
        """Return (SPAN, n) pixels. With the spans innermost, numpy's loops stay long."""
        levels = self._levels[spans]
        colors = scratch("colors", (SPAN, len(levels)))
        coordinates = scratch("places", (2, *colors.shape))
        signed = coordinates.view(np.int32)
        np.multiply(step[:, None], _STEPS, out=signed)
        signed += start[:, None]
        self._region.fetch(coordinates, levels, colors)
        if self._slices.grain:
            self._add_grain(colors, start, step, spans, self._slices.grain)
        if self._gains is not None and (lit := np.flatnonzero(gains := self._gains[spans])).size:
            pixels.multiply(near := colors.take(lit, 1), np.tile(gains.take(lit), (SPAN, 1)))
            for line, own in zip(colors, near, strict=True):
                line[lit] = own
        if overlays.max(initial=0):
            pixels.over(
                overlays[:, None], colors.reshape(len(overlays), -1, len(levels)), in_place=True
            )
        return colors

    def _add_grain(
        self, colors: Pixels, start: _Fixed, step: _Fixed, spans: slice | Indices, grain: Grain
    ) -> None:
        """Shade the rock among some pixels as the stone is at its position in space."""
        rocky = np.flatnonzero(np.minimum.reduce(colors) < pixels.OPAQUE)
        if not rocky.size:
            return
        first, stride = np.zeros((2, 3, len(rocky)), np.float32)
        some = rocky + spans.start if isinstance(spans, slice) else spans.take(rocky)
        first[2] = self._along("up", some)
        if isinstance(spans, slice):
            following = np.minimum(some + 1, len(self._pieces) - 1)
            stride[2] = (self._along("up", following) - first[2]) * self._is_whole.take(some) / SPAN
        for axis, (unit, corner) in enumerate(
            zip(self._region.units.tolist(), self._region.box, strict=False)
        ):
            np.multiply(
                start[axis].take(rocky).view(np.uint32), 1 / unit, out=first[axis], dtype=np.float32
            )
            np.multiply(step[axis].take(rocky), 1 / unit, out=stride[axis], dtype=np.float32)
            first[axis] += corner % (SIDE / grain.scale[axis])
        levels = self._land.levels.take(self._pieces.take(some))
        carve(colors, rocky, first, stride, levels, grain, self._slices.light)


def _halves(overlays: Pixels) -> Pixels:
    """Return (2, n): the overlays a quarter and three quarters of the way along each span."""
    halves = np.empty((2, len(overlays)), np.uint32)
    halves[0], halves[1, :-1], halves[1, -1] = overlays, overlays[1:], 0
    middle = overlays.copy()
    pixels.average(middle, halves[1])
    pixels.average(halves, middle)
    return halves
