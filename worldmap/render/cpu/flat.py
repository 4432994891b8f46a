"""Samples a table of straight lines with numpy."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from worldmap.map.plane import Pixels
from worldmap.projection.lens import Floats
from worldmap.projection.rows import Band, Rows
from worldmap.render import pixels
from worldmap.render.atlas import Atlas, atlas_of
from worldmap.render.cpu.texels import Patch, Patches, fetch_anywhere

LOOKUPS_AT_ONCE = 40_000
"""Few enough that the working arrays stay in the processor's cache."""
_TWICE = np.uint64(0x1_0000_0001)


def draw_rows(frame: Pixels, rows: Rows, patches: Patches, first_layer: bool) -> None:
    """Draw a table onto a frame whose width every stride divides."""
    atlas = atlas_of(rows.source)
    blend = rows.source.backdrop is None and not first_layer
    for band in rows.bands:
        target = frame[rows.top + band.first : rows.top + band.end]
        if band.level < 0:
            target[...] = rows.shading.glow[band.first : band.end, None] | pixels.OPAQUE
        else:
            _BandSampler(rows, band, atlas, patches, frame.shape[1]).draw(target, blend)


@lru_cache(maxsize=16)
def _columns(count: int) -> NDArray[np.uint32]:
    """Columns count from the middle, which halves the error that a rounded step builds up."""
    return (np.arange(count) - count // 2).astype(np.uint32)


@lru_cache(maxsize=4)
def _offsets(samples: int) -> Floats:
    return ((np.arange(samples, dtype=np.float64) + 0.5) / samples - 0.5)[:, None]


class _BandSampler:
    def __init__(self, rows: Rows, band: Band, atlas: Atlas, patches: Patches, width: int) -> None:
        self._rows, self._band, self._atlas = rows, band, atlas
        self._tall = 2 if rows.soft and band.stride > 1 else 1
        self._own = own = slice(band.first, band.end, self._tall)
        self._count = count = width // band.stride
        lines = rows.lines[:4, None, own]
        if band.samples > 1:
            lines = lines + rows.lines[4:, None, own] * _offsets(band.samples)
        middle = lines[:2] + lines[2:] * (count // 2 * band.stride + (band.stride - 1) / 2)
        step = lines[2:] * band.stride
        # From here on: (2, samples, rows), in texels of the band's level.
        tile = int(atlas.widths[band.level]), int(atlas.heights[band.level])
        ratio = np.array([tile[0], tile[1]]) / rows.source.tile_size
        self._middle, self._step = middle * ratio[:, None, None], step * ratio[:, None, None]
        self._patch = self._find_patch(patches, tile)
        if self._patch:
            self._fix(self._patch, tile)

    def _find_patch(self, patches: Patches, tile: tuple[int, int]) -> Patch | None:
        extent = np.abs(self._step) * (self._count / 2 + 1) + 1
        left, top = (self._middle - extent).min(axis=(1, 2)).tolist()
        right, bottom = (self._middle + extent).max(axis=(1, 2)).tolist()
        box = (
            math.floor(left / tile[0]),
            math.floor(top / tile[1]),
            math.ceil(right / tile[0]),
            math.ceil(bottom / tile[1]),
        )
        rows, lookups = self._rows, self._middle[0].size * self._count
        return patches.get(rows.source, self._atlas, self._band.level, rows.light, box, lookups)

    def _fix(self, patch: Patch, tile: tuple[int, int]) -> None:
        corner = np.array([[[patch.box[0] * tile[0]]], [[patch.box[1] * tile[1]]]])
        unit = np.array([[[1 << patch.bits[0]]], [[1 << patch.bits[1]]]])
        both = np.array([self._middle - corner, self._step])
        if patch.endless:
            both %= (1 << 32) / unit
        self._fixed = np.rint(both * unit).astype(np.int64).astype(np.uint32)[..., None]

    def draw(self, target: Pixels, blend: bool) -> None:
        band, rows, tall = self._band, self._rows, self._tall
        gain, glow = (values[self._own, None] for values in rows.shading)
        direct = band.stride == band.samples == 1 and not blend
        batch = max(LOOKUPS_AT_ONCE // (self._count * band.samples), 1)
        shaded = (gain[:, 0] != 256).tolist()
        for first in range(0, len(gain), batch):
            some = slice(first, first + batch)
            out = target[first * tall : (first + batch) * tall]
            shape = (band.samples, len(gain[some]), self._count)
            colors = self._sample(some, out[None] if direct else np.empty(shape, np.uint32))
            if any(shaded[some]) and rows.source.backdrop is None:
                colors[...] = pixels.shade_translucent(colors, gain[some], glow[some])
            elif any(shaded[some]):
                pixels.scale(colors, gain[some], out=colors)
                colors += glow[some]
            if rows.opacity is not None:
                pixels.scale(colors, rows.opacity[self._own, None][some], out=colors)
            if blend:
                _blend(colors, out, band.stride, tall)
            elif not direct:
                _spread(colors, out, band.stride, tall)

    def _sample(self, some: slice, out: Pixels) -> Pixels:
        """Fill `out`, shaped (samples, rows, columns), and return the mean of its samples."""
        columns = _columns(self._count)
        if self._patch:
            coordinates = self._fixed[1, :, :, some] * columns
            coordinates += self._fixed[0, :, :, some]
            self._patch.fetch(coordinates, out)
        else:
            exact = self._step[:, :, some, None] * columns.view(np.int32).astype(np.float64)
            exact += self._middle[:, :, some, None]
            u, v = np.floor(exact, out=exact).astype(np.int64)
            out[...] = fetch_anywhere(self._rows.source, self._atlas, self._band.level, u, v)
            pixels.tint(out, self._rows.light)
        while len(out) > 1:
            out, others = out[: len(out) // 2], out[len(out) // 2 :]
            pixels.average(out, others)
        mean: Pixels = out[0]
        return mean


def _spread(colors: Pixels, out: Pixels, stride: int, tall: int) -> None:
    """Write each colour to a block of `stride` by `tall` pixels."""
    if stride == 1:
        out[...] = colors
        return
    pairs = out[::tall].view(np.uint64)
    if stride == 2:
        np.multiply(colors, _TWICE, out=pairs)
    elif stride == 4:
        pairs[:, ::2] = pairs[:, 1::2] = colors * _TWICE
    else:
        out[::tall] = colors.repeat(stride, 1)
    if tall > 1:
        out[1::2] = out[: len(out) - 1 : 2]


def _blend(colors: Pixels, out: Pixels, stride: int, tall: int) -> None:
    """Like `_spread`, but over what is there. Only the columns with something in them are paid."""
    covered = np.flatnonzero(colors.max(axis=0))
    if not covered.size:
        return
    first, end = covered[0], covered[-1] + 1
    colors, out = colors[:, first:end], out[:, first * stride : end * stride]
    keep = pixels.transparency(colors)
    if stride > 1:
        colors, keep = colors.repeat(stride, 1), keep.repeat(stride, 1)
    for row in range(tall):
        behind = out[row::tall]
        pixels.scale(behind, keep[: len(behind)], out=behind)
        behind += colors[: len(behind)]
