"""How steep each step between two cells is. Movement stops a climb, but never a descent."""

import math

import numpy as np

from worldmap.core.arrays import Float32s, Mask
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
        for top in range(0, extent.height, _BAND):
            # Heights at every half cell, to one cell past the far edges.
            rows, end = (
                range(2 * top, 2 * min(top + _BAND, extent.height) + 3),
                2 * extent.width + 3,
            )
            middles = heights.half_cells(rows, range(1, end, 2))
            sides = heights.half_cells(rows[1::2], range(0, end, 2))
            cells = slice(top, top + _BAND)
            centre, tall = middles[1::2], np.float32(2 / extent.aspect)
            into_x, out_x = 2 * (centre - sides[:, :-1]), 2 * (sides[:, 1:] - centre)
            into_y, out_y = tall * (centre - middles[:-1:2]), tall * (middles[2::2] - centre)
            lean_x, lean_y = ((into_x + out_x) / 2) ** 2, ((into_y + out_y) / 2) ** 2
            here, right, below = np.s_[:-1, :-1], np.s_[:-1, 1:], np.s_[1:, :-1]
            self.centres[cells] = (lean_x + lean_y)[here]
            self.climbs[EAST, cells], self.climbs[WEST, cells] = _climbs(
                (out_x[here], lean_y[here]), (into_x[right], lean_y[right])
            )
            self.climbs[SOUTH, cells], self.climbs[NORTH, cells] = _climbs(
                (out_y[here], lean_x[here]), (into_y[below], lean_x[below])
            )

    def barred(self, steepest: float) -> Mask:
        """Return which of `climbs` are beyond an angle in degrees."""
        return self.climbs > _squared(steepest)

    def gentle(self, steepest: float) -> Mask:
        """Return which cells' centres are within an angle in degrees."""
        return self.centres <= _squared(steepest)


def _climbs(*halves: tuple[Float32s, Float32s]) -> tuple[Float32s, Float32s]:
    """Return the steepest climb onward and back, from each half step's rise and squared lean."""
    (first, _), (second, _) = halves
    one, other = (rise * rise + lean for rise, lean in halves)
    return (
        np.maximum(one * (first > LEVEL), other * (second > LEVEL)),
        np.maximum(one * (first < -LEVEL), other * (second < -LEVEL)),
    )


def _squared(degrees: float) -> float:
    return min(math.tan(math.radians(degrees)) ** 2, 1e30)
