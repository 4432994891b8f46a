"""Connectivity, a whole array of links at a time."""

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Ints, Mask
from worldmap.core.grids import Grid
from worldmap.core.topology import Topology


def ranges(starts: Ints, counts: Ints) -> Ints:
    """Return `range(start, start + count)` for each pair, joined."""
    found: Ints = np.repeat(starts - np.cumsum(counts) + counts, counts)
    found += np.arange(len(found))
    return found


def components(count: int, first: Ints, second: Ints) -> Ints:
    """Return each node's component, numbered from 0 with no gaps, given two-way links."""
    if not first.size:
        return np.arange(count)
    parents = np.arange(count)
    np.minimum.at(parents, np.maximum(first, second), np.minimum(first, second))
    while not np.array_equal(higher := parents.take(parents), parents):
        parents = higher
    trees = (np.cumsum(parents == np.arange(count)) - 1).take(parents)
    first, second = trees.take(first), trees.take(second)
    apart = np.flatnonzero(first != second)
    joined = components(int(trees.max()) + 1, first.take(apart), second.take(apart))
    return np.asarray(joined.take(trees))


class Links:
    """One-way links between `count` nodes."""

    def __init__(self, count: int, sources: Ints, targets: Ints) -> None:
        self._targets = targets.take(np.argsort(sources, kind="stable"))
        self._counts = np.bincount(sources, minlength=count)
        self._starts = np.cumsum(self._counts) - self._counts

    def spread(self, seeds: Mask) -> Mask:
        """Return the seeds and every node that they lead to."""
        reached, front = seeds.copy(), np.flatnonzero(seeds)
        while front.size:
            met = self._targets.take(ranges(self._starts.take(front), self._counts.take(front)))
            met = np.sort(met[~reached.take(met)])
            front = met[np.diff(met, prepend=-1) != 0]
            reached[front] = True
        return reached


def label_areas(mask: NDArray[np.bool_], extent: Topology) -> Grid:
    """Give the same number to all cells of the mask that are joined, over the seam too."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = np.cumsum(starts, dtype=np.uint32).reshape(mask.shape)
    touching = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    links = [(runs[:-1][touching], runs[1:][touching])]
    for wraps, cells, numbers in ((extent.wrap_y, mask, runs), (extent.wrap_x, mask.T, runs.T)):
        both = cells[0] & cells[-1] & wraps
        links.append((numbers[0][both], numbers[-1][both]))
    first, second = (np.concatenate(side) for side in zip(*links, strict=True))
    return components(int(runs[-1, -1]) + 1, first, second).astype(np.uint32)[runs]
