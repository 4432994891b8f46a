"""Large grids of small numbers: finding their distinct values, and storing them narrowly."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[Any]
"""Whole numbers, none negative, in the narrowest type that holds them."""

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
