"""The land's height as one continuous field."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.map.plane import Changes
from worldmap.map.topology import Topology


class HeightField:
    """Heights in tiles, interpolated between the centres of a grid stretched over the map.

    Attributes:
        grid: (rows, columns) float32. Change it with `write`.
        low: No point is lower.
        high: No point is higher.
        changes: Flat indices of the samples written.
    """

    def __init__(self, grid: NDArray[np.float32], topology: Topology) -> None:
        self.grid = np.ascontiguousarray(grid, np.float32)
        self._samples: Any = self.grid.data  # Indexing a memoryview gives plain floats, quickly.
        self.topology = topology
        self.low, self.high = float(grid.min()), float(grid.max())
        self.changes = Changes()

    @property
    def flat(self) -> bool:
        """Whether every point is at the same height."""
        return self.low == self.high

    def write(self, flat_indices: NDArray[np.intp], heights: NDArray[np.float32]) -> None:
        """Change samples, given as row * columns + column."""
        self.grid.reshape(-1)[flat_indices] = heights
        self.low = float(heights.min(initial=self.low))
        self.high = float(heights.max(initial=self.high))
        self.changes.record(flat_indices)

    def at(self, x: float, y: float) -> float:
        """Return the height at one position, without numpy's cost for each call."""
        if self.low == self.high:
            return self.low
        extent, (rows, columns), samples = self.topology, self.grid.shape, self._samples
        west, east, across = _pair((x - extent.left) / extent.width, columns, extent.wrap_x)
        north, south, down = _pair((y - extent.top) / extent.height, rows, extent.wrap_y)
        upper, lower = samples[north, west], samples[south, west]
        upper += (samples[north, east] - upper) * across
        lower += (samples[south, east] - lower) * across
        return float(upper + (lower - upper) * down)

    def at_points(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.float64]:
        """Return the heights at arrays of positions of one shape."""
        if self.flat:
            return np.full(np.shape(x), self.low)
        extent, (rows, columns), take = self.topology, self.grid.shape, self.grid.take
        west, east, across = pairs((x - extent.left) / extent.width, columns, extent.wrap_x)
        north, south, down = pairs((y - extent.top) / extent.height, rows, extent.wrap_y)
        north, south = north * columns, south * columns
        upper, lower = take(north + west), take(south + west)
        upper = upper + (take(north + east) - upper) * across
        lower = lower + (take(south + east) - lower) * across
        return np.asarray(upper + (lower - upper) * down, np.float64)

    def half_cells(self, rows: range, columns: range) -> NDArray[np.float32]:
        """Return the heights on a lattice of half cells, counted from the map's top left corner."""
        extent, grid = self.topology, self.grid
        north, south, down = pairs(np.array(rows) / (2 * extent.height), len(grid), extent.wrap_y)
        along = np.arange(columns.start, columns.stop, columns.step) / (2 * extent.width)
        west, east, across = pairs(along, grid.shape[1], extent.wrap_x)
        lines = grid[north] + (grid[south] - grid[north]) * down.astype(np.float32)[:, None]
        left = lines.take(west, 1)
        return np.asarray(left + (lines.take(east, 1) - left) * across.astype(np.float32))


def _pair(fraction: float, count: int, wraps: bool) -> tuple[int, int, float]:
    position = fraction * count - 0.5
    first = math.floor(position)
    if wraps or 0 <= first < count - 1:
        return first % count, (first + 1) % count, position - first
    edge = 0 if first < 0 else count - 1
    return edge, edge, 0.0


def pairs(
    fraction: NDArray[np.floating], count: int, wraps: bool
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.floating]]:
    """Return the two samples either side of each fraction of an axis, and the second's weight."""
    position = fraction * count - 0.5
    floor = np.floor(position)
    first = floor.astype(np.intp)
    if not wraps:
        low, high = np.maximum(first, 0), np.maximum(first + 1, 0)
        return np.minimum(low, count - 1), np.minimum(high, count - 1), position - floor
    first -= first // count * count  # numpy divides by a constant far faster than it takes %.
    return first, (first + 1) * (first < count - 1), position - floor
