"""The land's height as one continuous field."""

from math import floor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.plane import Changes
from worldmap.core.topology import Topology

_LARGEST_BOX = 10_000  # Samples. Searching more would cost more than it saves.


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
        self._samples: Any = self.grid.reshape(-1).data  # A memoryview gives plain floats, quickly.
        rows, columns = grid.shape
        density = columns / topology.width, rows / topology.height
        self._frame = topology.left, topology.top, *density, columns, rows
        self.topology = topology
        self.low, self.high = float(grid.min()), float(grid.max())
        self.changes = Changes()

    @property
    def flat(self) -> bool:
        """Whether every point is at the same height."""
        return self.low == self.high

    def write(self, flat_indices: NDArray[np.intp], heights: NDArray[np.float32]) -> None:
        """Change samples, given as row * columns + column."""
        before = self.grid.take(flat_indices)
        self.grid.reshape(-1)[flat_indices] = heights
        # A peak or a pit that has gone must not go on setting how high an airship flies.
        peak_gone, pit_gone = (end != 0 and (before == end).any() for end in (self.high, self.low))
        self.low = float(self.grid.min() if pit_gone else heights.min(initial=self.low))
        self.high = float(self.grid.max() if peak_gone else heights.max(initial=self.high))
        self.changes.record(flat_indices)

    def at(self, x: float, y: float) -> float:
        """Return the height at one position, without numpy's cost for each call."""
        left, top, per_x, per_y, columns, rows = self._frame
        across, down = (x - left) * per_x - 0.5, (y - top) * per_y - 0.5
        try:
            west, north = floor(across), floor(down)
        except (ValueError, OverflowError):
            raise ValueError(f"a position must be finite, not ({x}, {y})") from None
        if self.low == self.high:
            return self.low
        across, down = across - west, down - north
        east, south = west + 1, north + 1
        if not 0 < east < columns:
            west, east = _over_edge(west, columns, self.topology.wrap_x)
        if not 0 < south < rows:
            north, south = _over_edge(north, rows, self.topology.wrap_y)
        samples = self._samples
        north, south = north * columns, south * columns
        upper, lower = samples[north + west], samples[south + west]
        upper += (samples[north + east] - upper) * across
        lower += (samples[south + east] - lower) * across
        return float(upper + (lower - upper) * down)

    def ceiling(self, x0: float, y0: float, x1: float, y1: float) -> float:
        """Return a height that no point exceeds in the box between two positions."""
        left, top, per_x, per_y, columns, rows = self._frame
        west, east = sorted((floor((x0 - left) * per_x - 0.5), floor((x1 - left) * per_x - 0.5)))
        north, south = sorted((floor((y0 - top) * per_y - 0.5), floor((y1 - top) * per_y - 0.5)))
        inside = 0 <= west <= east < columns - 1 and 0 <= north <= south < rows - 1
        if not inside or (east - west) * (south - north) > _LARGEST_BOX:
            return self.high
        return float(self.grid[north : south + 2, west : east + 2].max())

    def at_points(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.float64]:
        """Return the heights at arrays of positions of one shape."""
        if self.flat:
            return np.full(np.shape(x), self.low)
        extent, take = self.topology, self.grid.take
        rows, columns = self.grid.shape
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


def _over_edge(first: int, count: int, wraps: bool) -> tuple[int, int]:
    if wraps:
        return first % count, (first + 1) % count
    return (0, 0) if first < 0 else (count - 1, count - 1)


def between(values: Any, first: NDArray[np.intp], second: Any, share: Any, axis: int) -> Any:
    """Interpolate along an axis, a share of the way from each first sample to each second."""
    start, result = values.take(first, axis), values.take(second, axis)
    result -= start
    result *= share
    result += start
    return result


def pairs(
    fraction: NDArray[np.floating], count: int, wraps: bool
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.floating]]:
    """Return the two samples either side of each fraction of an axis, and the second's weight."""
    position = fraction * count - 0.5
    whole = np.floor(position)
    first = whole.astype(np.intp)
    if not wraps:
        low, high = np.maximum(first, 0), np.maximum(first + 1, 0)
        return np.minimum(low, count - 1), np.minimum(high, count - 1), position - whole
    first -= first // count * count  # numpy divides by a constant far faster than it takes %.
    return first, (first + 1) * (first < count - 1), position - whole
