"""Samples a table of straight lines with numpy."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from worldmap.map.plane import Pixels
from worldmap.projection.detail import SCATTER
from worldmap.projection.lens import Floats
from worldmap.projection.rows import Band, Rows
from worldmap.render import pixels
from worldmap.render.cpu.texels import Patch, Regions, Window, fetch_anywhere

LOOKUPS_AT_ONCE = 40_000
"""Few enough that the working arrays stay in the processor's cache."""
_TWICE = np.uint64(0x1_0000_0001)
_Fetch = Callable[[slice, Pixels], None]


def draw_rows(frame: Pixels, rows: Rows, regions: Regions, first_layer: bool) -> None:
    """Draw a table onto a frame whose width every stride divides."""
    blend, width = rows.source.backdrop is None and not first_layer, frame.shape[1]
    # Neighbouring bands of one level share the region that they read.
    for _, alike in groupby(rows.detail.bands, _kind):
        bands = list(alike)
        first, end = bands[0].first, bands[-1].end
        if not bands[0].samples:
            frame[rows.top + first : rows.top + end] = rows.shading.glow[first:end, None] | pixels.OPAQUE
            continue
        region = _region(rows, first, end, bands[0].level, width, regions)
        for band in bands:
            _draw_band(frame[rows.top + band.first : rows.top + band.end], rows, band, region, blend)


def _kind(band: Band) -> object:
    return band.samples and (band.level, band.apart)


def _region(
    rows: Rows, first: int, end: int, level: int | None, width: int, regions: Regions
) -> Patch | Window | None:
    """Return the quickest way to read some rows."""
    source, (tile_width, tile_height) = rows.source, rows.source.tile_size
    area = tile_width * tile_height
    if source.plane.cells.size == area.bit_count() == 1 and source.wrap_x and source.wrap_y:
        # One picture whose sides are powers of two is its own patch, and repeats by overflow.
        whole = level is not None and regions.patch(source, (0, 0, 1, 1), level, rows.light, area)
        if whole:
            return whole
    corners = (_corners(width) @ rows.lines[:, first:end].reshape(4, -1)).reshape(4, 2, -1)
    (left, top), (right, bottom) = corners.min((0, 2)).tolist(), corners.max((0, 2)).tolist()
    box = (
        math.floor((left - 1) / tile_width),
        math.floor((top - 1) / tile_height),
        math.ceil((right + 1) / tile_width),
        math.ceil((bottom + 1) / tile_height),
    )
    if level is not None:
        patch = regions.patch(rows.source, box, level, rows.light, (end - first) * width + 20_000)
        if patch:
            return patch
    # A window's fractions of a cell land exactly on texels only where those are binary.
    if level == 0 and area.bit_count() > 1:
        return None
    return regions.window(rows.source, box, rows.light)


@lru_cache(maxsize=8)
def _corners(width: int) -> Floats:
    """Return what turns (start, step, and their changes) into the corners of a row."""
    return np.array([[1, x, y, x * y] for x in (-1, width) for y in (-0.5, 0.5)], np.float64)


@lru_cache(maxsize=32)
def _sampling(samples: int, stride: int, count: int, tall: int) -> tuple[Floats, NDArray[np.uint32]]:
    """Return what turns a row's line into each sample's middle and step, and the steps to take.

    Steps count from the middle, which halves the error that a rounded step builds up.
    """
    x = (count // 2 + np.array(SCATTER[samples])) * stride + (stride - 1) / 2
    y = (np.arange(samples) + 0.5) / samples - 0.5 + (tall - 1) / 2
    matrix = np.array([[x * 0 + 1, x, y, x * y], [x * 0, x * 0 + stride, x * 0, y * stride]])
    return matrix.transpose(0, 2, 1).reshape(-1, 4), (np.arange(count) - count // 2).astype(np.uint32)


def _fetcher(rows: Rows, own: slice, band: Band, count: int, region: Patch | Window | None) -> _Fetch:
    """Return a function that fills (samples, rows, count) pixels from some of a band's rows."""
    matrix, steps = _sampling(band.samples, band.stride, count, own.step)
    lines = (matrix @ rows.lines[:, own].reshape(4, -1)).reshape(2, band.samples, 2, -1, 1)
    lines = lines.swapaxes(1, 2)  # Middle or step, u or v, sample, row.
    levels = rows.detail.levels[own, None]
    if region is None:

        def fetch_exactly(some: slice, out: Pixels) -> None:
            u, v = lines[0, :, :, some] + lines[1, :, :, some] * steps.view(np.int32).astype(float)
            out[...] = fetch_anywhere(rows.source, u, v, levels[some], rows.light)

        return fetch_exactly
    lines *= (region.units / rows.source.tile_size)[:, None, None, None]
    lines[0] -= (region.units * region.box[:2])[:, None, None, None]
    # Only the low 32 bits matter: a line that leaves its region has wrapped round it.
    middle, step = np.rint(np.fmod(lines, 1 << 32)).astype(np.int64).astype(np.uint32)

    def fetch(some: slice, out: Pixels) -> None:
        coordinates = step[:, :, some] * steps
        coordinates += middle[:, :, some]
        region.fetch(coordinates, levels[some], out)

    return fetch


def _draw_band(
    target: Pixels, rows: Rows, band: Band, region: Patch | Window | None, blend: bool
) -> None:
    tall, count = 2 if rows.soft and band.stride > 1 else 1, target.shape[1] // band.stride
    own = slice(band.first, band.end, tall)
    fetch = _fetcher(rows, own, band, count, region)
    gain, glow = rows.shading.gain[own, None], rows.shading.glow[own, None]
    direct = band.stride == band.samples == 1 and not blend
    batches = -(-len(gain) * count * band.samples // LOOKUPS_AT_ONCE)
    batch = -(-len(gain) // batches)
    for first in range(0, len(gain), batch):
        some = slice(first, first + batch)
        out, gains = target[first * tall : (first + batch) * tall], gain[some]
        samples = out[None] if direct else np.empty((band.samples, len(gains), count), np.uint32)
        fetch(some, samples)
        colors = _mean(samples)
        if min(gains[:, 0].tolist()) < 256:
            if rows.source.backdrop is None:
                colors[...] = pixels.shade_translucent(colors, gains, glow[some])
            else:
                pixels.scale(colors, gains, out=colors)
                colors += glow[some]
        if rows.opacity is not None:
            pixels.scale(colors, rows.opacity[own, None][some], out=colors)
        if blend:
            _blend(colors, out, band.stride, tall)
        elif not direct:
            _spread(colors, out, band.stride, tall)


def _mean(samples: Pixels) -> Pixels:
    while len(samples) > 1:
        samples, others = samples[: len(samples) // 2], samples[len(samples) // 2 :]
        pixels.average(samples, others)
    mean: Pixels = samples[0]
    return mean


def _spread(colors: Pixels, out: Pixels, stride: int, tall: int) -> None:
    """Write each colour to a block of `stride` by `tall` pixels."""
    if stride == 2:
        colors = (colors * _TWICE).view(np.uint32)
    elif stride == 4:
        pairs = np.empty((*colors.shape, 2), np.uint64)
        pairs[..., 0] = pairs[..., 1] = colors * _TWICE
        colors = pairs.view(np.uint32).reshape(len(colors), -1)
    elif stride > 1:
        colors = colors.repeat(stride, 1)
    for row in range(tall):
        out[row::tall] = colors[: (len(out) - row + tall - 1) // tall]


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
