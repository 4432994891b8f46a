"""Rectangles of a map's cells, for work that is done a block at a time or only near an edit."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from worldmap.core.arrays import Float32s, Indices, Mask
from worldmap.core.grids import CLAMP, Grid, runs, union, window
from worldmap.core.topology import Topology

_BLOCK = 160  # Cells a side. A block's arrays stay in cache.


class Box(NamedTuple):
    """Cells, counted from the map's top left corner."""

    rows: range
    columns: range

    @property
    def slices(self) -> tuple[slice, slice]:
        return np.s_[self.rows.start : self.rows.stop, self.columns.start : self.columns.stop]

    def grown(self, margin: int) -> "Box":
        """Return the box with a margin, which may lie past the map's edges."""
        return Box(*(range(side.start - margin, side.stop + margin) for side in self))

    def of(self, grid: Grid, extent: Topology) -> Grid:
        """Return this part of a grid. Past an edge that does not wrap, the edge goes on."""
        return window(grid, self.columns, self.rows, extent.wrap_x, extent.wrap_y, CLAMP)


def blocks(extent: Topology) -> Iterator[Box]:
    """Yield boxes that cover the map."""
    sides = (
        [range(start, min(start + _BLOCK, size)) for start in range(0, size, _BLOCK)]
        for size in (extent.height, extent.width)
    )
    return map(Box._make, product(*sides))


def boxes_near(cells: Indices, reach: int, extent: Topology) -> Iterator[Box]:
    """Yield boxes on the map that cover everything within reach of some flat cells."""
    rows, columns = np.divmod(cells, extent.width)
    block = rows // _BLOCK * extent.width + columns // _BLOCK
    order = np.argsort(block)
    for members in np.split(order, np.flatnonzero(np.diff(block[order])) + 1) if len(cells) else ():
        down = _runs_near(rows[members], reach, extent.height, extent.wrap_y)
        across = _runs_near(columns[members], reach, extent.width, extent.wrap_x)
        yield from map(Box._make, product(down, across))


def _runs_near(indices: Indices, reach: int, size: int, wraps: bool) -> list[range]:
    near = np.arange(indices.min() - reach, indices.max() + reach + 1)
    return runs(union([near % size if wraps else near.clip(0, size - 1)]))


def depth_in(mask: Mask, reach: int) -> Float32s:
    """Return each cell's distance to one outside the mask, up to `reach`, which is at most 11.

    The result lacks a margin of `reach`. At this range, shifting bytes beats a distance transform.
    """
    squared = mask * np.uint8(reach * reach)
    for _ in range(2):
        count = len(squared) - 2 * reach
        least = squared[reach : reach + count].copy()
        for step in range(1, reach):
            either = np.minimum(squared[reach - step :][:count], squared[reach + step :][:count])
            either += np.uint8(step * step)
            np.minimum(least, either, out=least)
        squared = np.ascontiguousarray(least.T)
    return np.sqrt(squared, dtype=np.float32)


def blurred(grid: Float32s) -> Float32s:
    """Return a grid softened by its neighbours. It lacks a margin of one."""
    grid = grid[:-2] + grid[2:] + 2 * grid[1:-1]
    return np.asarray((grid[:, :-2] + grid[:, 2:] + 2 * grid[:, 1:-1]) / 16)


def most_nearby(grid: Grid) -> Grid:
    """Return the greatest of each cell and its eight neighbours. It lacks a margin of one."""
    grid = np.maximum(np.maximum(grid[:-2], grid[2:]), grid[1:-1])
    return np.asarray(np.maximum(np.maximum(grid[:, :-2], grid[:, 2:]), grid[:, 1:-1]))
