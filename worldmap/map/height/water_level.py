"""The level of each body of water, and how far each cell is from one."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float32s
from worldmap.core.graph import label_areas
from worldmap.core.grids import padded
from worldmap.core.topology import Topology

BANK = 4
"""Cells over which land may be cut down to meet water, past the level strip beside it."""

_BODY_BITS = 26
_STRAIGHT, _DIAGONAL = 5, 7  # About 1 and the square root of 2, in fifths of a cell.
_FAR = BANK * _STRAIGHT


def shores(wet: NDArray[np.bool_], land: Float32s, extent: Topology) -> tuple[Float32s, Float32s]:
    """Return each cell's water level, and its distance from the strip of cells beside water.

    Water lies at the lowest land under it. Bodies two cells apart are one, as on either side of a
    bridge. A cell at the greatest distance, `BANK`, has its own land as its level.
    """
    around = padded(wet, extent)
    around = around[:-2] | around[1:-1] | around[2:]
    strip = around[:, :-2] | around[:, 1:-1] | around[:, 2:]
    bodies = label_areas(strip, extent)
    levels = np.full(int(bodies.max()) + 1, np.inf, np.float32)
    np.minimum.at(levels, bodies[wet], land[wet])

    # With the distance in the high bits, the least number names the nearest body.
    nearest = np.where(strip, bodies, np.uint32(_FAR << _BODY_BITS))
    for _ in range(BANK):
        around = padded(nearest, extent)
        for row, column in product(range(3), repeat=2):
            if (row, column) != (1, 1):
                step = (_STRAIGHT if 1 in (row, column) else _DIAGONAL) << _BODY_BITS
                moved = around[row : row + extent.height, column : column + extent.width]
                np.minimum(nearest, moved + np.uint32(step), out=nearest)
    distance = np.divide(nearest >> _BODY_BITS, _STRAIGHT, dtype=np.float32)
    return np.where(distance < BANK, levels[nearest & (1 << _BODY_BITS) - 1], land), distance


def banked(land: Any, level: Any, distance: Any) -> Any:
    """Return land cut down or built up to meet the water, only where it would be too steep."""
    room = 0.5 * distance / np.maximum(1 - distance / BANK, 1e-6)
    return np.clip(land, level - room, level + room)
