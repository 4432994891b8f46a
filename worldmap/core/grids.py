"""Large grids of small numbers: finding their distinct values, and storing them narrowly."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Indices
from worldmap.core.topology import Topology

Grid = NDArray[Any]
"""Whole numbers, none negative, in the narrowest type that holds them."""

CLAMP = -1
"""As a fill: past an edge, each row or column goes on as it ends."""

BATCH = 2**19
"""How many cells are worked on at once, so that temporary arrays stay small."""


def narrow(values: Any) -> Grid:
    """Return whole numbers in the narrowest unsigned type."""
    array = np.asarray(values)
    return array.astype(np.min_scalar_type(int(array.max(initial=0))), copy=False)


def widened(grid: Grid, values: Any) -> Grid:
    """Return `grid`, or a copy in a wider type if it could not hold `values`."""
    needed = np.min_scalar_type(int(np.max(values, initial=0)))
    return grid.astype(np.promote_types(grid.dtype, needed), copy=False)


def bands(rows: int, columns: int) -> Iterator[slice]:
    """Cut a grid's rows into batches."""
    step = max(1, BATCH // columns)
    for start in range(0, rows, step):
        yield slice(start, min(start + step, rows))


def map_distinct(codes: Grid, function: Callable[[list[int]], Any]) -> Grid:
    """Replace each code by `function`'s answer, calling it once with all the distinct codes."""
    return _replaced(codes, lambda distinct: function(distinct.tolist()))


def map_pairs(first: Grid, second: Grid, function: Callable[[Grid, Grid], Any]) -> Grid:
    """Like `map_distinct`, for the distinct pairs of two grids of one shape, as two arrays."""
    radix = int(second.max(initial=0)) + 1
    codes = first.astype(np.intp)
    codes *= radix
    codes += second
    return _replaced(codes, lambda distinct: function(*np.divmod(distinct, radix)))


def _replaced(codes: Grid, function: Callable[[Grid], Any]) -> Grid:
    bound = int(codes.max(initial=0)) + 1
    if bound > 32 * codes.size + 4096:
        distinct, inverse = np.unique(codes, return_inverse=True)
        return narrow(function(distinct)).take(inverse)
    # Marking a table is many times faster than the sort inside np.unique.
    codes = codes.astype(np.intp, copy=False)
    seen = np.zeros(bound, bool)
    seen[codes] = True
    distinct = np.flatnonzero(seen)
    answers = narrow(function(distinct))
    table = np.empty(bound, answers.dtype)
    table[distinct] = answers
    return table.take(codes)


def union(parts: list[Indices]) -> Indices:
    """Return the sorted, distinct members of some arrays."""
    # Several times faster than np.unique, which hashes, and on its first call imports numpy.ma.
    cells = np.sort(np.concatenate([np.empty(0, np.intp), *parts]))
    return cells.compress(np.diff(cells, prepend=-1) != 0)


def window(
    grid: NDArray[Any], columns: range, rows: range, wrap_x: bool, wrap_y: bool, fill: int
) -> NDArray[Any]:
    """Return a rectangle of a grid that repeats, or is `fill`, past its edges. It may be a view."""
    spans = ((0, rows, wrap_y), (1, columns, wrap_x))
    inside = [span.start >= 0 and span.stop <= grid.shape[axis] for axis, span, _ in spans]
    grid = grid[tuple(slice(s.start, s.stop) if inside[a] else slice(None) for a, s, _ in spans)]
    for axis, span, wraps in spans:
        if not inside[axis]:
            indices, size = np.arange(span.start, span.stop), grid.shape[axis]
            grid = grid.take(indices % size if wraps else indices.clip(0, size - 1), axis)
            if not wraps and fill != CLAMP:
                grid.swapaxes(0, axis)[(indices < 0) | (indices >= size)] = fill
    return grid


def padded(grid: Grid, extent: Topology) -> Grid:
    """Return a grid with a border of its neighbours: over the seam, or its own edge again."""
    grid = np.pad(grid, ((1, 1), (0, 0)), "wrap" if extent.wrap_y else "edge")
    return np.pad(grid, ((0, 0), (1, 1)), "wrap" if extent.wrap_x else "edge")


def runs(indices: NDArray[np.intp], gap: int = 0) -> list[range]:
    """Return sorted, distinct indices as runs of neighbours, joined over gaps up to `gap`."""
    pieces = np.split(indices, np.flatnonzero(np.diff(indices) > 1 + gap) + 1)
    return [range(piece[0], piece[-1] + 1) for piece in pieces if piece.size]
