"""The data texture as rows of bits, and those as runs, so that work follows walls and not area."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Ints, Mask
from worldmap.core.grids import bands, widened
from worldmap.ecs.navigation.obstacles import Obstacle
from worldmap.map.map import Map

_BAND = 2**18  # Bytes of bits at a time, which stay in cache.


class Runs(NamedTuple):
    """Stretches along rows of samples, as sorted flat indices.

    Attributes:
        ends: The sample after each run's last.
        rows: The rows that are stored. Each of the others repeats the one above, in the same cell.
    """

    starts: Ints
    ends: Ints
    rows: Ints


class Samples:
    """Each cell as one of the map's few distinct patterns of surfaces.

    Attributes:
        detail: Samples along a cell's side.
        centres: (height, width) surface ids at the cells' centres.
        cells: (height, width) indices into `patterns`.
        patterns: (count, detail, detail) surface ids.
    """

    def __init__(self, world_map: Map, centres: Ints, detail: int) -> None:
        data, extent = world_map.data, world_map.topology
        self.detail, self.centres, self.topology = detail, centres, extent
        if self.detail == 1:
            self.cells, self.patterns = centres, np.arange(len(data.surfaces)).reshape(-1, 1, 1)
            return
        keys = data.likeness().reshape(-1)
        fresh = np.append(0, changes(keys))
        examples = np.full(int(keys.max()) + 1, -1)
        examples[keys[fresh]] = fresh
        numbers: Ints = np.cumsum(examples >= 0) - (examples >= 0)
        self.cells = numbers.astype(np.min_scalar_type(len(numbers)))[keys].reshape(centres.shape)
        rows, columns = np.divmod(examples[examples >= 0, None, None], extent.width)
        within = (np.arange(self.detail) + 0.5) / self.detail
        xs, ys = columns + extent.left + within, rows + extent.top + within[:, None]
        batches = bands(len(xs), self.detail**2)
        self.patterns = np.concatenate([data.ids_at(xs[some], ys[some]) for some in batches])

    def block(self, obstacles: list[Obstacle]) -> None:
        """Make the samples under standing characters as solid as the map's edge."""
        extent, within = self.topology, (np.arange(self.detail) + 0.5) / self.detail
        blocked: dict[int, Ints] = {}
        for x, y, radius in obstacles:
            spans = (range(math.floor(at - radius), math.floor(at + radius) + 1) for at in (x, y))
            for column, row in product(*spans):
                cell = extent.flat_index(column, row)
                pattern = blocked.setdefault(cell, self.patterns[self.cells.item(cell)].copy())
                under = np.ix_(abs(row + within - y) < radius, abs(column + within - x) < radius)
                pattern[under] = 0
        if blocked:
            numbers = np.arange(len(blocked)) + len(self.patterns)
            self.patterns = np.concatenate([self.patterns, list(blocked.values())])
            self.cells = widened(self.cells, numbers)
            self.cells.put(list(blocked), numbers)

    def partly(self, free: Mask) -> Mask:
        """Return which patterns are partly free, given which surfaces are."""
        patterns = free[self.patterns]
        return np.asarray(patterns.any(axis=(1, 2)) & ~patterns.all(axis=(1, 2)))

    def mixed(self, free: Mask) -> Ints:
        """Return the flat indices of the cells that are partly free."""
        partly = self.partly(free)
        return np.flatnonzero(partly[self.cells]) if partly.any() else np.empty(0, np.intp)

    def runs(self, free: Mask, span: int) -> Runs:
        """Return the runs of samples round which a square of `span` samples is all free."""
        extent, detail = self.topology, self.detail
        margin = math.ceil(span / detail)
        cells = np.pad(self.cells, margin, "wrap")
        wall = len(self.patterns)
        cells = cells.astype(np.promote_types(cells.dtype, np.min_scalar_type(wall)), copy=False)
        if not extent.wrap_x:
            cells[:, :margin] = cells[:, -margin:] = wall
        if not extent.wrap_y:
            cells[:margin] = cells[-margin:] = wall
        patterns = np.pad(free[self.patterns], ((0, 1), (0, 0), (0, 0)))
        # lines[row, pattern] holds one row of a pattern's samples, as one or two bytes.
        lines = np.packbits(patterns, axis=2).view(f"u{math.ceil(detail / 8)}")[..., 0].T.copy()
        first, width = margin * detail - span // 2, extent.width * detail
        step = max(_BAND * 8 // (width * detail), 8 * margin)
        found = []
        for top in range(0, extent.height, step):
            band = cells[top : top + step + 2 * margin].astype(np.intp)
            if detail == 1:
                bits = np.packbits(lines[0].take(band), axis=1)
            else:
                bits = np.stack([line.take(band) for line in lines], axis=1).view(np.uint8)
                bits = bits.reshape(len(band) * detail, -1)
            tall = bits[first:][: (len(band) - 2 * margin) * detail].copy()
            for row in range(first + 1, first + span):
                tall &= bits[row : row + len(tall)]
            fresh = np.arange(len(tall)) % detail == 0
            fresh[1:] |= (tall[1:] != tall[:-1]).any(axis=1)
            stored = np.flatnonzero(fresh) + top * detail
            rows, starts, ends = runs_of(tall[fresh])
            starts, ends = (starts - first).clip(0), (ends - first - span + 1).clip(max=width)
            kept, before = starts < ends, stored[rows] * width
            found.append(((before + starts)[kept], (before + ends)[kept], stored))
        return Runs(*(np.concatenate(each) for each in zip(*found, strict=True)))


def changes(values: Ints) -> Ints:
    """Return the indices of a flat array at which the value differs from the one before."""
    return np.flatnonzero(values[1:] != values[:-1]) + 1


def runs_of(bits: NDArray[np.uint8]) -> tuple[Ints, Ints, Ints]:
    """Return the row, the first column and the column after the last of each run of set bits."""
    padded = np.zeros((len(bits), bits.shape[1] + 1), np.uint8)
    padded[:, :-1] = bits
    flat = padded.reshape(-1)
    flips = flat ^ (flat >> 1)  # Set where a bit differs from the one before.
    flips[1:] ^= flat[:-1] * np.uint8(128)
    found = np.flatnonzero(flips != 0)
    within = np.flatnonzero(np.unpackbits(flips[found].view(np.uint8)).view(bool))
    places, width = found[within >> 3] * 8 + (within & 7), padded.shape[1] * 8
    rows = places[::2] // width
    return rows, places[::2] - rows * width, places[1::2] - rows * width
