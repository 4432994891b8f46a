"""Finds, with numpy, which land each pixel shows: the relief's hidden-surface step."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float32s, Indices
from worldmap.render.cpu.sunlight import sunlight_on
from worldmap.render.layers import ELONGATION, Slices

SPAN = 8
"""Pixels between the screen columns at which the land is traced."""
_OUTLINE_SLICES = np.array([1, 2, 3, 5])[:, None]


@dataclass(slots=True)
class Skylines:
    """For each slice and traced column, the highest pixel y of the land up to that slice."""

    ahead: NDArray[np.float64]
    tops: Float32s

    def at(self, ahead: NDArray[np.float64]) -> NDArray[np.intp]:
        """Return the last slice nearer than each distance, or -1 if none can hide anything."""
        return np.where(ahead > 0, self.ahead.searchsorted(ahead) - 1, -1)

    def across(self, index: int, columns: NDArray[np.intp]) -> NDArray[np.float64]:
        """Return one slice's skyline at the centres of pixel columns."""
        traced = np.arange(self.tops.shape[1])
        return np.asarray(np.interp((columns + 0.5) / SPAN, traced, self.tops[index]))


class Visibility:
    """The land as traced columns see it. A piece is the land between two slices in one column.

    Attributes:
        top: The first screen row with any land.
        pieces: (rows from `top`, traced columns) the piece seen there, as slice * columns + column.
            Sky counts as the column's farthest piece in sight.
        lines: Two arrays by piece for each of "east" and "south" of the eye, "spread" (a pixel's
            width), "light", "fog" and, for a grain, "up". The value at pixel y is the first, plus y
            times the second.
        highest: The least pixel y at which each piece's lines hold.
        levels: The detail level of each piece.
    """

    def __init__(self, slices: Slices, width: int, height: int) -> None:
        self._slices, self._height = slices, height
        self._y, spread, light, *height_of = y, *_ = _trace(slices, width)
        # Land hides what is beyond it, and "beyond" is outward from the point under the eye.
        under_eye = min(int(slices.ahead.searchsorted(0)), len(y) - 1)
        tops = np.empty_like(y)
        np.minimum.accumulate(y[under_eye:], out=tops[under_eye:])
        np.maximum.accumulate(y[under_eye::-1], out=tops[under_eye::-1])
        self.skylines = Skylines(slices.ahead, tops)
        self._find_pieces(tops)

        # A piece under a pixel tall needs no slope, and could make a wild one.
        per_row = 1 / np.minimum(y[1:] - y[:-1], -0.5)
        ahead, fog = (values.astype(np.float32)[:, None] for values in (slices.ahead, slices.fog))
        columns = np.arange(0, width + 1, SPAN, dtype=np.float32)
        east, south = slices.offsets(spread * (columns - np.float32(slices.centre_x)), ahead)
        self._is_clear = slices.fog == 0
        if slices.films and (haze := slices.films.haze):
            strength = haze.strength(ahead)
            self._is_clear &= strength[:, 0] == 0
            fog, far = fog.repeat(len(columns), 1), np.s_[(strength > 0).argmax() :]
            fog[far] += (1 - fog[far]) * haze.cover(east[far], south[far], strength[far])
        self.lines: dict[str, tuple[Float32s, Float32s]] = {}
        named = {"east": east, "south": south, "spread": spread, "light": light, "fog": fog}
        if height_of:
            named["up"] = height_of[0]
        for name, values in named.items():
            slope = (values[1:] - values[:-1]) * per_row
            self.lines[name] = values[:-1] - slope * y[:-1], slope
        self.highest = y[1:].ravel()
        footprint = np.maximum(spread[:-1], (ahead[:-1] - ahead[1:]) * ELONGATION * per_row)
        footprint *= slices.source.tile_size[0] * math.sqrt(2) if slices.smooth else 0
        # The exponent of a float is its logarithm, rounded down.
        self.levels = ((footprint.view(np.int32) >> 23) - 127).clip(0, slices.source.top_level)

    def _find_pieces(self, tops: Float32s) -> None:
        count = tops.shape[1]
        self._first_rows = first_rows = np.ceil(tops - 0.5).clip(0, self._height).astype(np.int32)
        first_rows[0] = self._height
        self.top = int(first_rows[-1].min())
        self._rows_shown = first_rows[:-1] - first_rows[1:]
        counts = self._rows_shown.T[:, ::-1].astype(np.intp, order="C")
        counts[np.arange(count), (counts > 0).argmax(axis=1)] += first_rows[-1] - self.top
        numbers = np.arange(counts.size).reshape(-1, count).T[:, ::-1]
        self.pieces = np.ascontiguousarray(numbers.repeat(counts.ravel()).reshape(count, -1).T)

    def foreground(self) -> tuple[int, int]:
        """Return the last slice before fog or coarser levels begin, and the rows from which all
        that is seen lies within it."""
        all_rows = self._rows_shown.sum(axis=1)
        coarse_rows = (self._rows_shown * (self.levels > 0)).sum(axis=1)
        coarse = coarse_rows > all_rows / 4
        beyond = np.append(coarse | ~self._is_clear[1:], True)
        last = int(beyond.argmax())
        return last, int(self._first_rows[last].max())

    def first_row_within(self, last: int) -> int:
        """Return the highest screen row that shows land nearer than a slice."""
        return int(self._first_rows[min(last, len(self._first_rows) - 1)].min())

    def crossing(self, left: Indices, right: Indices, y: Float32s) -> Float32s:
        """Return how far along spans between two pieces the nearer one's outline crosses a row."""
        count = self.pieces.shape[1]
        nearer = np.minimum(left, right)
        farther = np.maximum(left, right)
        towards = np.where(left < right, 1, -1)
        # That land is the next few slices. Each covers the span up to where it drops below the row.
        ends = np.minimum(nearer + _OUTLINE_SLICES * count, farther - towards - count)
        near, far = self._y.take(ends), self._y.take(ends + towards)
        cover = ((y - near) / np.maximum(far - near, np.float32(1e-3))).max(axis=0)
        return np.asarray(np.where(left < right, cover, 1 - cover))


def _trace(slices: Slices, width: int) -> list[Float32s]:
    """Return pixel y, a pixel's width, the light and perhaps the height, at each traced column."""
    # Single floats are twice as quick, and exact enough for what is measured from the eye.
    ahead, half_width = (a.astype(np.float32)[:, None] for a in (slices.ahead, slices.half_width))
    right = half_width * np.linspace(-1, 1, slices.columns + 1, dtype=np.float32)
    east, south = slices.offsets(right, ahead)
    land = slices.land.sample(slices.eye, east, south, slices.smoothing)
    level = slices.level.astype(np.float32)[..., None]
    light = sunlight_on(land, east, south, slices)
    if slices.films and (shade := slices.films.shade):
        light *= 1 - shade.cover(east, south, shade.strength(ahead))
    depth, drop = (level[axis] + slices.per_height[axis] * land.real for axis in (0, 1))
    depth = np.maximum(depth, slices.nearest)
    spread = (depth + slices.flare) / slices.focal
    x = (slices.centre_x + right / spread).clip(-1e5, 1e5)

    # Hills hide sideways too, outward from the middle. Then each slice runs left to right.
    middle = slices.columns // 2
    np.maximum.accumulate(x[:, middle:], axis=1, out=x[:, middle:])
    np.minimum.accumulate(x[:, middle::-1], axis=1, out=x[:, middle::-1])
    # With the slices laid end to end, one interpolation serves them all.
    offsets = np.arange(len(x))[:, None] * 4e5
    wanted = np.arange(0, width + 1, SPAN) + offsets
    place = np.interp(wanted, (offsets + x).ravel(), np.arange(x.size))
    before = place.astype(np.intp)
    share = (place - before).astype(np.float32)
    traced = []
    measures = [(drop / depth).clip(-1e5, 1e5), spread, light]
    for values in [*measures, land.real] if slices.grain else measures:
        flat = values.astype(np.float32).ravel()
        first = flat.take(before)
        traced.append(first + (flat[1:].take(before, mode="clip") - first) * share)
    return traced
