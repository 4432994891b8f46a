"""Randomness that depends only on position, and is the same on every platform."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float32s


def scrambled(values: Any) -> NDArray[np.uint64]:
    """Return whole numbers mixed so well that a sum of some tells which they were."""
    mixed = np.array(values).astype(np.uint64)
    for _ in range(2):
        mixed *= np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(29)
    return mixed


def chance(column: Any, row: Any, salt: int) -> Float32s:
    """Return a number from 0 to 1 for each cell. Another salt gives other numbers."""
    bits = scrambled(column + (row << 20) + (salt + 1 << 40)) >> np.uint64(40)
    return bits.astype(np.float32) / np.float32(2**24)


def pyramids(shape: tuple[int, int], counts: tuple[int, int], salt: int) -> Float32s:
    """Return a repeating patch of (rows, columns) peaks, from 0 in the gullies to about 1."""
    y, x = (
        (np.arange(side, dtype=np.float32) + 0.5) * (n / side)
        for side, n in zip(shape, counts, strict=True)
    )
    rows, columns = np.indices(counts)
    tips = [0.1 + 0.8 * chance(columns, rows, salt + axis) for axis in (0, 1)]
    nearest, second = np.full((2, *shape), 9, np.float32)
    for down, across in product((-1, 0, 1), repeat=2):
        row, column = y.astype(np.intp) + down, x.astype(np.intp) + across
        dy, dx = (tip.take(row, 0, mode="wrap").take(column, 1, mode="wrap") for tip in tips)
        dy += (row - y).astype(np.float32)[:, None]
        dx += (column - x).astype(np.float32)
        squared = dx * dx + dy * dy
        np.minimum(second, np.maximum(nearest, squared), out=second)
        np.minimum(nearest, squared, out=nearest)
    return np.asarray(np.sqrt(second) - np.sqrt(nearest))
