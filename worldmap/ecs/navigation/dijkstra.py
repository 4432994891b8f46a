"""The cheapest way across a grid that may wrap.

The grid libraries cannot wrap, and a general graph search is too slow at a million cells. This is
Dijkstra's search from both ends at once, advancing a whole wavefront with each numpy call.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from worldmap.ecs.navigation.search import Work

DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
"""Columns and rows. Bit n of a cell's exits allows direction n."""

# A cell's key is its distance * 8 + the direction that reached it, less FAR, so that an array of
# zeros (which costs nothing until touched) means unreached.
FAR = 1 << 60
_ORDER = np.arange(8)[:, None]
_COST_OF_A_WAVE = 300  # Its numpy calls take as long as this many cells do.


def mark_borders(exits: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """Add to each cell's exits a bit for each border that it lies on, as `cheapest_way` needs."""
    codes = exits.astype(np.uint16)
    for bit, border in enumerate((codes[:, -1], codes[-1], codes[:, 0], codes[0])):
        border |= 256 << bit
    return codes


@lru_cache(maxsize=4)
def _jumps(rows: int, columns: int) -> NDArray[np.intp]:
    """For each direction and code, the change of flat index: over the seam too, and 0 if barred."""
    code = np.arange(1 << 12)
    east, south, west, north = ((code >> bit) & 1 for bit in range(8, 12))
    jumps = []
    for bit, (dx, dy) in enumerate(DIRECTIONS):
        across = dx - dx * columns * (east if dx > 0 else west)
        down = dy - dy * rows * (south if dy > 0 else north)
        jumps.append((down * columns + across) * ((code >> bit) & 1))
    return np.array(jumps)


def cheapest_way(
    codes: NDArray[np.uint16], costs: NDArray[np.uint8], start: int, end: int, aspect: float = 1.0
) -> Work[list[int] | None]:
    """Find the flat indices of the cells from start to end, or None if there is no way.

    Args:
        codes: (rows, columns) from `mark_borders`. Every exit must work both ways.
        costs: (rows, columns) from 1 to 127: the time taken to cross each cell.
        aspect: A cell's height over its width.
    """
    if start == end:
        return [start]
    size, jumps = codes.size, _jumps(*codes.shape)
    twelfths = [max(round(12 * np.hypot(dx, dy * aspect)), 1) for dx, dy in DIRECTIONS]
    lengths = 8 * np.array(twelfths)[:, None]  # A key's lowest three bits are for its direction.
    # The search from the end runs in a second copy of the grid, which take(mode="wrap") folds back.
    keys = np.zeros(2 * size, np.int64)
    cells, queued = np.array([start, end + size]), np.array([-FAR, -FAR])
    keys[cells] = queued
    stride = 4 * int(lengths.max()) * int(min(costs.flat[start], costs.flat[end]))
    best, meeting, waves = FAR, -1, 0
    while cells.size:
        nearest = int(queued.min())
        if 2 * (nearest + FAR) >= best:
            break
        waves += 1
        if waves % 16 == 0 and (cells.min() >= size or cells.max() < size):
            break  # One end has been everywhere that it can go.
        due = queued <= nearest + stride
        current = keys.take(cells) == queued
        (front,), (waiting,) = (due & current).nonzero(), (~due & current).nonzero()
        here, distance = cells.take(front), queued.take(front) & ~7
        there = jumps.take(codes.take(here, mode="wrap"), axis=1) + here
        both = costs.take(there, mode="wrap") + costs.take(here, mode="wrap")
        there, offers = there.ravel(), (lengths * both + distance + _ORDER).ravel()
        (better,) = (offers < keys.take(there)).nonzero()
        there, offers = there.take(better), offers.take(better)
        np.minimum.at(keys, there, offers)
        (won,) = (keys.take(there) == offers).nonzero()
        there, offers = there.take(won), offers.take(won)
        opposite = keys.take(there + size, mode="wrap")
        if np.count_nonzero(opposite):
            through = offers + opposite + 2 * FAR
            if through.min() < best:
                best, meeting = int(through.min()), int(there[through.argmin()]) % size
        cells = np.concatenate((cells.take(waiting), there))
        queued = np.concatenate((queued.take(waiting), offers))
        yield len(here) + _COST_OF_A_WAVE
    if meeting < 0:
        return None
    there_from_start = _retrace(keys[:size], codes.shape, meeting, start)
    return there_from_start[::-1] + _retrace(keys[size:], codes.shape, meeting, end)[1:]


def _retrace(keys: NDArray[np.int64], shape: tuple[int, ...], cell: int, origin: int) -> list[int]:
    rows, columns = shape
    cells = [cell]
    while cell != origin:
        dx, dy = DIRECTIONS[keys.item(cell) & 7]
        cell = (cell // columns - dy) % rows * columns + (cell - dx) % columns
        cells.append(cell)
    return cells
