"""How steep each step between two cells is. Movement stops a climb, but never a descent."""

from collections.abc import Iterator

import numpy as np

from worldmap.core.arrays import Float32s, Mask
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.map.height.field import HeightField

EAST, WEST, SOUTH, NORTH = range(4)
LEVEL = 1e-3  # A gradient that only rounding gives.
_BAND = 32  # Rows at a time, which stay in cache.


class Slopes:
    """Squared gradients of the ground, for every kind alike.

    Attributes:
        centres: (height, width), at each cell's centre.
        climbs: (4, height, width): the steepest ground climbed between a cell and the next to
            the east or south, going each way. 0 where the step only descends.
    """

    def __init__(self, heights: HeightField) -> None:
        extent = heights.topology
        shape = extent.height, extent.width
        self.centres, self.climbs = np.empty(shape, np.float32), np.empty((4, *shape), np.float32)
        for cells, into_x, out_x, into_y, out_y in _half_steps(heights):
            lean_x, lean_y = ((into_x + out_x) / 2) ** 2, ((into_y + out_y) / 2) ** 2
            here, right, below = np.s_[:-1, :-1], np.s_[:-1, 1:], np.s_[1:, :-1]
            self.centres[cells] = (lean_x + lean_y)[here]
            self.climbs[EAST, cells], self.climbs[WEST, cells] = _climbs(
                (out_x[here], lean_y[here]), (into_x[right], lean_y[right])
            )
            self.climbs[SOUTH, cells], self.climbs[NORTH, cells] = _climbs(
                (out_y[here], lean_x[here]), (into_y[below], lean_x[below])
            )

    def barred(self, kind: VehicleKind) -> Mask:
        """Return which of `climbs` are too steep for a kind."""
        return self.climbs > kind.gradient**2

    def gentle(self, kind: VehicleKind) -> Mask:
        """Return which cells' centres are no steeper than a kind climbs."""
        return self.centres <= kind.gradient**2


def passable(heights: HeightField, kind: VehicleKind) -> Mask:
    """Return which cells a kind can cross either way: no half of one is steeper than it climbs."""
    gentle = np.empty((heights.topology.height, heights.topology.width), bool)
    for cells, into_x, out_x, into_y, out_y in _half_steps(heights):
        steepest = np.maximum(into_x**2, out_x**2) + np.maximum(into_y**2, out_y**2)
        gentle[cells] = steepest[:-1, :-1] <= kind.gradient**2
    return gentle


def _half_steps(
    heights: HeightField,
) -> Iterator[tuple[slice, Float32s, Float32s, Float32s, Float32s]]:
    """Yield bands of rows, with the gradients into and out of each cell, going east and south.

    The arrays run one cell past the band and past the map's eastern edge.
    """
    extent = heights.topology
    end, tall = 2 * extent.width + 3, np.float32(2 / extent.aspect)
    for top in range(0, extent.height, _BAND):
        rows = range(2 * top, 2 * min(top + _BAND, extent.height) + 3)
        middles = heights.half_cells(rows, range(1, end, 2))
        sides, centre = heights.half_cells(rows[1::2], range(0, end, 2)), middles[1::2]
        eastward = 2 * (centre - sides[:, :-1]), 2 * (sides[:, 1:] - centre)
        southward = tall * (centre - middles[:-1:2]), tall * (middles[2::2] - centre)
        yield slice(top, top + _BAND), *eastward, *southward


def _climbs(*halves: tuple[Float32s, Float32s]) -> tuple[Float32s, Float32s]:
    """Return the steepest climb onward and back, from each half step's rise and squared lean."""
    (first, _), (second, _) = halves
    one, other = (rise * rise + lean for rise, lean in halves)
    return (
        np.maximum(one * (first > LEVEL), other * (second > LEVEL)),
        np.maximum(one * (first < -LEVEL), other * (second < -LEVEL)),
    )
