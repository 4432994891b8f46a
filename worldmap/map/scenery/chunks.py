"""The squares of cells in which scenery is worked out."""

import math
from itertools import product

from worldmap.core.boxes import Box
from worldmap.core.topology import Topology

CHUNK = 64
Chunk = tuple[int, int]
"""A column and a row of chunks."""


def laps_under(
    extent: Topology, left: float, top: float, right: float, bottom: float
) -> list[tuple[Chunk, Chunk]]:
    """Return the chunks under some bounds, each with how many tiles over the seams it is."""
    across = _chunks_along(left - extent.left, right - extent.left, extent.width, extent.wrap_x)
    down = _chunks_along(top - extent.top, bottom - extent.top, extent.height, extent.wrap_y)
    return [((i, j), (x, y)) for i, x in across for j, y in down]


def chunks_under(box: Box) -> set[Chunk]:
    """Return the chunks under a box that is on the map."""
    rows, columns = (range(side.start // CHUNK, side[-1] // CHUNK + 1) for side in box)
    return set(product(columns, rows))


def _chunks_along(low: float, high: float, size: int, wraps: bool) -> list[Chunk]:
    """Return the chunks that an interval covers on one axis, each with the offset of its lap."""
    laps = range(math.floor(low / size), math.floor(high / size) + 1) if wraps else range(1)
    return [
        (chunk, lap * size)
        for lap in laps
        for chunk in range(
            max(int(low - lap * size), 0) // CHUNK,
            int(min(high - lap * size, size - 1)) // CHUNK + 1,
        )
    ]
