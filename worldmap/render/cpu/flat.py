"""Samples a table of straight lines with numpy."""

import math
from functools import lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from worldmap.map import pixels
from worldmap.map.pixels import DAYLIGHT
from worldmap.map.plane import Pixels
from worldmap.projection.detail import SCATTER
from worldmap.projection.lens import Floats
from worldmap.projection.rows import Band, Rows, Table
from worldmap.render.cpu.crew import LOOKUPS_AT_ONCE, Crew, scratch
from worldmap.render.cpu.texels import Patch, Regions, Window, fetch_anywhere

_TWICE = np.uint64(0x1_0000_0001)


class _Batch(NamedTuple):
    """Rows that are sampled together.

    Attributes:
        own: The table's rows that are looked up.
        points: The group's points for them: (middle or step, samples, rows), flattened.
    """

    band: Band
    own: slice
    points: slice
    veiled: bool
    work: int


class _Group(NamedTuple):
    """Neighbouring bands of one level, which share the region that they read.

    Attributes:
        corners: (3, n) points that bound them. A point is (p, q, 1), and a step (p, q, 0).
    """

    level: int | None
    lookups: int
    corners: Floats
    points: Floats
    batches: list[_Batch]


_PLANS: WeakKeyDictionary[Table, tuple[int, list[_Group]]] = WeakKeyDictionary()


def draw_rows(frame: Pixels, rows: Rows, regions: Regions, crew: Crew, blend: bool) -> None:
    """Have a crew draw a table onto a frame whose width every stride divides."""
    table, width = rows.table, frame.shape[1]
    if (plan := _PLANS.get(table)) is None or plan[0] != width:
        plan = _PLANS[table] = width, _plan(table, width)
    frame = frame[table.rows]
    for band in table.detail.bands:
        if not band.samples:
            frame[band.first : band.end] = table.veils[band.first : band.end, None] | pixels.OPAQUE
    placement = np.array(rows.placement).reshape(2, 3)
    for group in reversed(plan[1]):  # The near rows are the longest jobs, so they start first.
        region = _region(rows, group, placement, regions)
        if region is None:
            points = placement @ group.points
        else:
            fixed = placement * (region.units / rows.source.tile_size)[:, None]
            fixed[:, 2] -= region.units * region.box[:2]
            # Only the low 32 bits matter: a line that leaves its region has wrapped round it.
            points = (fixed @ group.points).astype(np.int64).astype(np.uint32)
        for batch in group.batches:
            job = partial(_draw_batch, frame, rows, batch, points[:, batch.points], region, blend)
            crew.add(job, batch.work)


def _plan(table: Table, width: int) -> list[_Group]:
    sampled = (band for band in table.detail.bands if band.samples and band.end > band.first)
    groups = []
    for (level, _), alike in groupby(sampled, lambda band: (band.level, band.apart)):
        bands, batches, points, used = list(alike), [], [], 0
        for band in bands:
            for own, work in _cut(table, band, width):
                mixes = _sampling(band.samples, band.stride, width // band.stride, own.step)
                points.append(_points(mixes, table, own))
                taken = slice(used, used := used + points[-1].shape[1])
                batches.append(_Batch(band, own, taken, bool(table.veils[own].any()), work))
        span = slice(bands[0].first, bands[-1].end)
        mixes = np.array([[1, x, y, x * y] for x in (-1, width) for y in (-0.5, 0.5)], np.float64)
        corners, area = _points(mixes, table, span), (span.stop - span.start) * width
        groups.append(_Group(level, area, corners, np.hstack(points), batches))
    return groups


def _cut(table: Table, band: Band, width: int) -> list[tuple[slice, int]]:
    """Return a band's rows in batches of one size, and the work in each, in lookups."""
    tall, rows = 2 if table.soft and band.stride > 1 else 1, band.end - band.first
    writing = 0.25 if table.opacity is None else 1
    work = rows * width * max(band.samples / band.stride / tall, writing)
    count = math.ceil(work / LOOKUPS_AT_ONCE)
    size = math.ceil(rows / tall / count) * tall
    firsts = range(band.first, band.end, size)
    return [
        (slice(first, min(first + size, band.end), tall), int(work / count)) for first in firsts
    ]


def _points(mixes: Floats, table: Table, rows: slice) -> Floats:
    """Return, for each of (n, 4) mixes of (start, step and their changes), each row's point."""
    lines = table.lines[:, rows].reshape(4, 2, -1).swapaxes(0, 1)
    points = np.empty((3, len(mixes), lines.shape[2]))
    points[:2], points[2] = mixes @ lines, mixes[:, :1]
    return points.reshape(3, -1)


@lru_cache(maxsize=32)
def _sampling(samples: int, stride: int, count: int, tall: int) -> Floats:
    """Return the mixes that give each sample's middle, and then each one's step."""
    x = (count // 2 + np.array(SCATTER[samples])) * stride + (stride - 1) / 2
    y = (np.arange(samples) + 0.5) / samples - 0.5 + (tall - 1) / 2
    return np.hstack([[x * 0 + 1, x, y, x * y], [x * 0, x * 0 + stride, x * 0, y * stride]]).T


@lru_cache(maxsize=32)
def _steps(count: int) -> NDArray[np.uint32]:
    """Steps count from the middle, which halves the error that a rounded step builds up."""
    return (np.arange(count) - count // 2).astype(np.uint32)


def _region(
    rows: Rows, group: _Group, placement: Floats, regions: Regions
) -> Patch | Window | None:
    """Return the quickest way to read a group."""
    source, (tile_width, tile_height), level = rows.source, rows.source.tile_size, group.level
    area = tile_width * tile_height
    binary = area.bit_count() == 1
    if binary and source.plane.cells.size == 1 and source.wrap_x and source.wrap_y:
        # One picture whose sides are powers of two is its own patch, and repeats by overflow.
        # The light is left for later, since a few texels are read of very many.
        whole = level is not None and regions.patch(source, (0, 0, 1, 1), level, DAYLIGHT, area)
        if whole:
            return whole
    corners = placement @ group.corners
    (left, top), (right, bottom) = corners.min(1).tolist(), corners.max(1).tolist()
    box = (
        math.floor((left - 1) / tile_width),
        math.floor((top - 1) / tile_height),
        math.ceil((right + 1) / tile_width),
        math.ceil((bottom + 1) / tile_height),
    )
    if level is not None and (
        patch := regions.patch(source, box, level, rows.light, group.lookups)
    ):
        return patch
    # A window's fractions of a cell land exactly on texels only where those are binary.
    return regions.window(source, box, rows.light) if binary or level != 0 else None


def _draw_batch(
    frame: Pixels,
    rows: Rows,
    batch: _Batch,
    points: NDArray[Any],
    region: Patch | Window | None,
    blend: bool,
) -> None:
    table, (_, _, samples, stride, _, _), own = rows.table, batch.band, batch.own
    out, steps = frame[own.start : own.stop], _steps(frame.shape[1] // stride)
    points = points.reshape(2, 2, samples, -1, 1)
    levels = table.detail.levels[own, None]
    direct = stride == samples == 1 and not blend
    taken = out[None] if direct else scratch("colors", (samples, len(levels), len(steps)))
    if region is None:
        u, v = points[:, 0] + points[:, 1] * steps.view(np.int32).astype(np.float64)
        taken[...] = fetch_anywhere(rows.source, u, v, levels, rows.light)
    else:
        coordinates = np.multiply(points[:, 1], steps, out=scratch("places", (2, *taken.shape)))
        coordinates += points[:, 0]
        region.fetch(coordinates, levels, taken)
    colors = _mean(taken)
    if region and region.light != rows.light:
        pixels.tint(colors, rows.light)
    if batch.veiled and rows.source.backdrop is None:
        colors[...] = pixels.atop(table.veils[own, None], colors)
    elif batch.veiled:
        pixels.over(table.veils[own, None], colors, in_place=True)
    if table.opacity is not None:
        pixels.scale(colors, table.opacity[own, None], in_place=True)
    if blend:
        _blend(colors, out, stride, own.step)
    elif not direct:
        _spread(colors, out, stride, own.step)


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
        pixels.scale(behind, keep[: len(behind)], in_place=True)
        behind += colors[: len(behind)]
