"""Cuts a table's rows into batches for numpy, once for each table."""

import math
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.projection.mip_levels import SCATTER
from worldmap.projection.table import Band, Table
from worldmap.render.cpu.workers import LOOKUPS_AT_ONCE


class Batch(NamedTuple):
    """Rows that are sampled together.

    Attributes:
        own: The table's rows that are looked up.
        points: The group's points for them: (middle or step, samples, rows), flattened.
    """

    band: Band
    own: slice
    points: slice
    work: int


class Group(NamedTuple):
    """Neighbouring bands of one level, which share the region that they read.

    Attributes:
        corners: (3, n) points that bound them. A point is (p, q, 1), and a step (p, q, 0).
    """

    level: int | None
    lookups: int
    corners: Float64s
    points: Float64s
    batches: list[Batch]


_PLANS: WeakKeyDictionary[Table, tuple[int, list[Group]]] = WeakKeyDictionary()


def groups_of(table: Table, width: int) -> list[Group]:
    """Return a table's sampled rows, from the top down, for a frame of some width."""
    table = table.original or table
    if (plan := _PLANS.get(table)) is None or plan[0] != width:
        plan = _PLANS[table] = width, _plan(table, width)
    return plan[1]


def _plan(table: Table, width: int) -> list[Group]:
    sampled = (band for band in table.detail.bands if band.samples and band.end > band.first)
    groups = []
    for (level, _), alike in groupby(sampled, lambda band: (band.level, band.apart)):
        bands, batches, points, used = list(alike), [], [], 0
        for band in bands:
            for own, work in _cut(table, band, width):
                mixes = _sampling(band.samples, band.stride, width // band.stride, own.step)
                points.append(_points(mixes, table, own))
                taken = slice(used, used := used + points[-1].shape[1])
                batches.append(Batch(band, own, taken, work))
        span = slice(bands[0].first, bands[-1].end)
        mixes = np.array([[1, x, y, x * y] for x in (-1, width) for y in (-0.5, 0.5)], np.float64)
        corners, area = _points(mixes, table, span), (span.stop - span.start) * width
        groups.append(Group(level, area, corners, np.hstack(points), batches))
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


def _points(mixes: Float64s, table: Table, rows: slice) -> Float64s:
    """Return, for each of (n, 4) mixes of (start, step and their changes), each row's point."""
    lines = table.lines[:, rows].reshape(4, 2, -1).swapaxes(0, 1)
    points = np.empty((3, len(mixes), lines.shape[2]))
    points[:2], points[2] = mixes @ lines, mixes[:, :1]
    return points.reshape(3, -1)


@lru_cache(maxsize=32)
def _sampling(samples: int, stride: int, count: int, tall: int) -> Float64s:
    """Return the mixes that give each sample's middle, and then each one's step."""
    x = (count // 2 + np.array(SCATTER[samples])) * stride + (stride - 1) / 2
    y = (np.arange(samples) + 0.5) / samples - 0.5 + (tall - 1) / 2
    return np.hstack([[x * 0 + 1, x, y, x * y], [x * 0, x * 0 + stride, x * 0, y * stride]]).T
