"""Textures the relief with numpy, in short straight spans between the traced columns."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.map.plane import Pixels
from worldmap.projection.slices import HIGHLIGHT, Slices
from worldmap.render import pixels
from worldmap.render.atlas import atlas_of, window
from worldmap.render.cpu.flat import LOOKUPS_AT_ONCE
from worldmap.render.cpu.hills import SPAN, Hills, Singles, Skylines
from worldmap.render.cpu.texels import Patches, fetch_anywhere

_CLIFF = 4
"""A span whose ends are this many slices apart crosses the outline of a hill."""
_UNIT = 1 << 16
_STEPS = np.arange(SPAN, dtype=np.int32)


class _Spans(NamedTuple):
    """Arrays of one shape, after the pair (x, y) that leads `start` and `step`.

    Positions are in tiles from the eye's foot, at the centre of a span's first pixel.
    """

    start: Singles
    step: Singles
    level: NDArray[np.intp]
    gain: NDArray[np.uint32]
    glow: Pixels

    def part(self, rows: slice) -> "_Spans":
        start, step, level, gain, glow = self
        return _Spans(start[:, rows], step[:, rows], level[rows], gain[rows], glow[rows])


def draw_relief(frame: Pixels, slices: Slices, patches: Patches) -> Skylines:
    """Draw the land over the sky. Returns what is needed to hide sprites behind it."""
    height, width = frame.shape
    hills = Hills(slices, width, height)
    if hills.top == height:
        return hills.skylines
    skyline = hills.skylines.across(-1, np.arange(width)) - 0.5
    mixed = slice(hills.top, min(max(math.ceil(skyline.max()), hills.top), height))
    sky = frame[mixed].copy()
    _Painter(slices, hills, patches).paint(frame[hills.top :])
    np.copyto(frame[mixed], sky, where=np.arange(mixed.start, mixed.stop)[:, None] < skyline)
    return hills.skylines


class _Painter:
    def __init__(self, slices: Slices, hills: Hills, patches: Patches) -> None:
        self._slices, self._hills, self._patches = slices, hills, patches
        self._atlas, view = atlas_of(slices.source), slices.view
        self._eye = np.array([view.x - view.topology.left, view.y - view.topology.top])
        self._window: tuple[NDArray[np.int32], NDArray[Any]] | None = None

    def paint(self, out: Pixels) -> None:
        hills, pieces = self._hills, self._hills.pieces
        rows = np.arange(hills.top, hills.top + len(pieces))[:, None]
        y = np.maximum((rows + 0.5).astype(np.float32), hills.highest.take(pieces))
        ahead, spread, light, fog = (
            base.take(pieces) + slope.take(pieces) * y for base, slope in hills.lines
        )
        view = self._slices.view
        columns = np.arange(pieces.shape[1]) * SPAN - view.lens.centre_x
        right = spread * columns.astype(np.float32)
        if not view.table.plain:
            right -= spread * view.table.shift[rows].astype(np.float32)
        sideways, forward = (np.float32(axis)[:, None, None] for axis in (view.right, view.forward))
        ends = sideways * right + forward * ahead
        level = hills.levels.take(pieces)

        step = (ends[:, :, 1:] - ends[:, :, :-1]) * np.float32(1 / SPAN)
        gap = np.abs(pieces[:, 1:] - pieces[:, :-1])
        row, column = np.nonzero(gap > (_CLIFF - 0.5) * pieces.shape[1])
        step[:, row, column] = sideways[:, 0] * spread[row, column]
        middle = (light[:, :-1] + light[:, 1:]) * 0.5
        middle[row, column] = light[row, column]
        start = ends[:, :, :-1] + step * 0.5
        spans = _Spans(start, step, level[:, :-1], *self._shading(rows, middle, fog[:, :-1]))
        self._paint_spans(out, spans)

        # Where a span crosses an outline, its right part continues the land to its right.
        beyond = (row, column + 1)
        step = sideways[:, 0] * spread[beyond]
        shading = self._shading(rows[row, 0], light[beyond], fog[beyond])
        spans = _Spans(
            ends[:, row, column + 1] - step * (SPAN - 0.5), step, level[beyond], *shading
        )
        pixel, span = np.nonzero(_STEPS[:, None] + 0.5 > self._crossing(row, column) * SPAN)
        out[row[span], column[span] * SPAN + pixel] = self._shade(self._fetch(spans), spans)[
            pixel, span
        ]

    def _crossing(self, row: NDArray[np.intp], column: NDArray[np.intp]) -> NDArray[Any]:
        """Return how far along each span the nearer land's outline crosses its row."""
        hills, count = self._hills, self._hills.pieces.shape[1]
        farther = np.maximum(hills.pieces[row, column], hills.pieces[row, column + 1]) // count
        left, right = hills.skylines.tops[farther, column], hills.skylines.tops[farther, column + 1]
        rise = np.where(left == right, 1, right - left)
        return np.asarray((row + hills.top + 0.5 - left) / rise)

    def _shading(
        self, rows: NDArray[np.intp], light: Singles, fog: Singles
    ) -> tuple[NDArray[np.uint32], Pixels]:
        slices = self._slices
        fogged = (fog.clip(0, 1) * 256).astype(np.int32).view(np.uint32)
        clear = 256 - fogged
        left = (clear.view(np.int32)).astype(np.float32)
        glow = pixels.scale(np.broadcast_to(slices.fogged.glow[rows], fog.shape), fogged)
        if not slices.view.table.plain:
            left *= slices.clear.gain[rows].astype(np.float32) / 256
            glow += pixels.scale(np.broadcast_to(slices.clear.glow[rows], fog.shape), clear)
        # Brighter than level ground would overflow, so sunlit slopes blend towards the light.
        shine = (light - 1).clip(0, 1) * HIGHLIGHT
        gain = ((light.clip(0, 1) - shine) * left).astype(np.int32).view(np.uint32)
        sun = np.broadcast_to(pixels.packed(tuple(min(c, 255) for c in slices.light)), fog.shape)
        glow += pixels.scale(sun, (shine * left).astype(np.int32).view(np.uint32))
        glow &= ~pixels.OPAQUE
        glow |= (255 - (gain * 255 >> 8)) << 24
        return gain, glow

    def _paint_spans(self, out: Pixels, spans: _Spans) -> None:
        """Each pixel of a span is a plane of its own, which keeps numpy's inner loops long."""
        rows, batch = len(out), max(LOOKUPS_AT_ONCE // out.shape[1], 1)
        near, fetch_near = self._near_rows(spans)
        for first, end, fetch in ((0, near, self._fetch), (near, rows, fetch_near)):
            for top in range(first, end, batch):
                some = slice(top, min(top + batch, end))
                part = spans.part(some)
                colors = self._shade(fetch(part), part)
                for pixel in range(SPAN):
                    out[some, pixel::SPAN] = colors[pixel]

    def _near_rows(self, spans: _Spans) -> tuple[int, Any]:
        """Return the first of the bottom rows that one full-detail patch covers, and its fetch."""
        source, rows = self._slices.source, len(spans.level)
        tile = np.array(source.tile_size)
        low = np.minimum.accumulate(spans.start.min(axis=2)[:, ::-1], axis=1)
        high = np.maximum.accumulate(spans.start.max(axis=2)[:, ::-1], axis=1)
        lookups = np.arange(1, rows + 1) * spans.level.shape[1] * SPAN
        cheap = (high - low).prod(axis=0) * tile.prod() < 2 * lookups + 50_000
        count = int(np.logical_and.accumulate(cheap & ~spans.level.any(axis=1)[::-1]).sum())
        if not count:
            return rows, None
        margin = float(np.abs(spans.step[:, -count:]).max()) * SPAN + 0.5
        left, top = np.floor(self._eye + low[:, count - 1] - margin).astype(int).tolist()
        right, bottom = np.ceil(self._eye + high[:, count - 1] + margin).astype(int).tolist()
        box, light = (left, top, right, bottom), self._slices.light
        patch = self._patches.get(source, self._atlas, 0, light, box, lookups[count - 1])
        if patch is None:
            return rows, None
        unit = (tile * 2.0 ** np.array(patch.bits))[:, None, None]
        eye = ((self._eye - patch.box[:2])[:, None, None] * unit).astype(np.int64).astype(np.uint32)

        def fetch(part: _Spans) -> Pixels:
            start = (part.start * unit).astype(np.int64).astype(np.uint32) + eye
            step = (part.step * unit).astype(np.int64).astype(np.uint32)
            colors = np.empty((SPAN, *part.level.shape), np.uint32)
            patch.fetch(_walk(start, step), colors)
            return colors

        return rows - count, fetch

    def _fetch(self, spans: _Spans) -> Pixels:
        """Look up spans of mixed levels: the cell in a window round the view, then the texel."""
        atlas, (cells, eye) = self._atlas, self._cells_in_view()
        lead = (2,) + (1,) * spans.level.ndim
        start = (spans.start * _UNIT).astype(np.int32) + eye.reshape(lead)
        position = _walk(start, (spans.step * _UNIT).astype(np.int32))
        column, row = position >> 16
        row *= cells.shape[1]
        row += column
        address = cells.take(row.astype(np.intp), mode="clip")
        width, height = (
            sizes.astype(np.int32).take(spans.level) for sizes in (atlas.widths, atlas.heights)
        )
        position &= _UNIT - 1
        x, y = position
        x *= width
        y *= height
        position >>= 16
        address *= height
        address += y
        address *= width
        address += x
        address += atlas.starts.astype(np.int32).take(spans.level)
        colors = atlas.texels.take(address.astype(np.intp), mode="wrap")
        pixels.tint(colors, self._slices.light)
        return colors

    def _cells_in_view(self) -> tuple[NDArray[np.int32], NDArray[Any]]:
        if self._window is None:
            slices, source = self._slices, self._slices.source
            right = slices.half_width * [[-1.1], [1.1]]
            corners = np.array(slices.view.to_map(right, slices.ahead)).reshape(2, -1)
            corners -= [[slices.view.topology.left], [slices.view.topology.top]]
            low = np.floor(corners.min(axis=1)).astype(int) - 2
            high = np.ceil(corners.max(axis=1)).astype(int) + 2
            spans = (range(low[0], high[0]), range(low[1], high[1]))
            cells = window(source.plane.cells, *spans, source.wrap_x, source.wrap_y, source.fill)
            self._window = cells.astype(np.int32), ((self._eye - low) * _UNIT).astype(np.int32)
        return self._window

    @staticmethod
    def _shade(colors: Pixels, spans: _Spans) -> Pixels:
        if spans.gain.min(initial=256) < 255:
            pixels.scale(colors, spans.gain, out=colors)
            colors += spans.glow
        return colors


def _walk(start: NDArray[Any], step: NDArray[Any]) -> NDArray[Any]:
    """Return (2, SPAN, ...) positions along spans."""
    steps = _STEPS.astype(step.dtype).reshape(-1, *(1,) * (step.ndim - 1))
    position = step[:, None] * steps
    position += start[:, None]
    return np.asarray(position)
