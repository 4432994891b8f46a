"""The land's height as one continuous field."""

import math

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
        if self.flat:
            return self.low
        extent, (rows, columns), item = self.topology, self.grid.shape, self.grid.item
        west, east, across = _pair((x - extent.left) / extent.width, columns, extent.wrap_x)
        north, south, down = _pair((y - extent.top) / extent.height, rows, extent.wrap_y)
        upper = item(north, west) * (1 - across) + item(north, east) * across
        lower = item(south, west) * (1 - across) + item(south, east) * across
        return float(upper * (1 - down) + lower * down)

    def at_points(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.float64]:
        """Return the heights at arrays of positions of one shape."""
        if self.flat:
            return np.full(np.shape(x), self.low)
        extent, (rows, columns), take = self.topology, self.grid.shape, self.grid.take
        west, east, across = pairs((x - extent.left) / extent.width, columns, extent.wrap_x)
        north, south, down = pairs((y - extent.top) / extent.height, rows, extent.wrap_y)
        north, south = north * columns, south * columns
        upper = take(north + west) * (1 - across) + take(north + east) * across
        lower = take(south + west) * (1 - across) + take(south + east) * across
        return np.asarray(upper * (1 - down) + lower * down, np.float64)


def _pair(fraction: float, count: int, wraps: bool) -> tuple[int, int, float]:
    position = fraction * count - 0.5
    first = math.floor(position)
    if wraps:
        return first % count, (first + 1) % count, position - first
    return min(max(first, 0), count - 1), min(max(first + 1, 0), count - 1), position - first


def pairs(
    fraction: NDArray[np.floating], count: int | NDArray[np.intp], wraps: bool
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.floating]]:
    """Return the two samples either side of each fraction of an axis, and the second's weight."""
    position = (fraction - np.floor(fraction) if wraps else np.clip(fraction, 0, 1)) * count - 0.5
    floor = np.floor(position)
    first = floor.astype(np.intp)
    second = first + 1
    first = np.where(first < 0, count - 1 if wraps else 0, first)
    second = np.where(second >= count, 0 if wraps else count - 1, second)
    return first, second, position - floor
