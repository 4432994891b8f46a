"""Samples a table of straight lines with numpy."""

import math
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.arrays import Float64s
from worldmap.core.pixels import Pixels
from worldmap.projection.table import Rows, Source
from worldmap.render.cpu.batches import Batch, Group, groups_of
from worldmap.render.cpu.flat_films import lay_films
from worldmap.render.cpu.texels import (
    CellRegion,
    Fixed,
    FlattenedRegion,
    RegionCache,
    fetch_anywhere,
)
from worldmap.render.cpu.workers import Workers, scratch

WIDEST_STRIDE = 16
_TWICE = np.uint64(0x1_0000_0001)


class _Lines(NamedTuple):
    """A group's points on a plane: in a region's fixed point or, with no region, in texels."""

    points: NDArray[Any]
    region: FlattenedRegion | CellRegion | None

    def of(self, batch: Batch) -> "_Lines":
        """Return a batch's share, shaped (axis, middle or step, samples, rows, 1)."""
        points = self.points[:, batch.points].reshape(2, 2, batch.band.samples, -1, 1)
        return _Lines(points, self.region)


def draw_rows(
    frame: Pixels, rows: Rows, regions: RegionCache, workers: Workers, blend: bool
) -> None:
    """Have the workers draw a table onto a frame whose width every stride divides."""
    table, width = rows.table, frame.shape[1]
    frame = frame[table.rows]
    for band in table.detail.bands:
        if not band.samples:
            frame[band.first : band.end] = (
                table.overlays[band.first : band.end, None] | pixels.OPAQUE
            )
    placement = np.array(rows.placement).reshape(2, 3)
    # The near rows are the longest jobs, so they start first.
    for group in reversed(groups_of(table, width)):
        ground = _lines(group, placement, rows.source, _region(rows, group, placement, regions))
        for batch in group.batches:
            workers.add(
                partial(_draw_batch, frame, rows, batch, ground.of(batch), blend), batch.work
            )


def _lines(
    group: Group, placement: Float64s, source: Source, region: FlattenedRegion | CellRegion | None
) -> _Lines:
    if region is None:
        return _Lines(placement @ group.points, None)
    fixed = placement * (region.units / source.tile_size)[:, None]
    fixed[:, 2] -= region.units * region.box[:2]
    # Only the low 32 bits matter: a line that leaves its region has wrapped round it.
    return _Lines((fixed @ group.points).astype(np.int64).astype(np.uint32), region)


@lru_cache(maxsize=32)
def _steps(count: int) -> NDArray[np.uint32]:
    """Steps count from the middle, which halves the error that a rounded step builds up."""
    return (np.arange(count) - count // 2).astype(np.uint32)


def _region(
    rows: Rows, group: Group, placement: Float64s, regions: RegionCache
) -> FlattenedRegion | CellRegion | None:
    """Return the quickest way to read a group."""
    source, (tile_width, tile_height), level = rows.source, rows.source.tile_size, group.level
    binary = (tile_width * tile_height).bit_count() == 1
    repeats = binary and source.plane.cells.size == 1 and source.wrap_x and source.wrap_y
    if repeats and level is not None and (whole := regions.whole(source, level)):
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


def _draw_batch(frame: Pixels, rows: Rows, batch: Batch, ground: _Lines, blend: bool) -> None:
    table, (_, _, samples, stride, _, _), own = rows.table, batch.band, batch.own
    out, steps = frame[own.start : own.stop], _steps(frame.shape[1] // stride)
    (points, region), levels = ground, table.detail.levels[own, None]
    direct = stride == samples == 1 and not blend
    taken = out[None] if direct else scratch("colors", (samples, len(levels), len(steps)))
    if region is None:
        u, v = points[:, 0] + points[:, 1] * steps.view(np.int32).astype(np.float64)
        taken[...] = fetch_anywhere(rows.source, u, v, levels, rows.light)
    else:
        region.fetch(_along(points, steps), levels, taken)
    colors = _mean(taken)
    if region and region.light != rows.light:
        pixels.tint(colors, rows.light)
    if rows.films:
        lay_films(colors, table.lines[:, own], stride, rows.films, rows.light)
    overlays = table.overlays[own, None]
    if np.count_nonzero(overlays):
        if rows.source.backdrop is None:
            colors[...] = pixels.atop(overlays, colors)
        else:
            pixels.over(overlays, colors, in_place=True)
    if table.opacity is not None:
        pixels.scale(colors, table.opacity[own, None], in_place=True)
    if blend:
        _blend(colors, out, stride, own.step)
    elif not direct:
        _spread(colors, out, stride, own.step)


def _along(points: Fixed, steps: Fixed) -> Fixed:
    """Return the coordinates at some steps along lines."""
    coordinates = scratch("places", (2, *points.shape[2:4], len(steps)))
    np.multiply(points[:, 1], steps, out=coordinates)
    coordinates += points[:, 0]
    return coordinates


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
