"""Chooses how finely to sample rows whose pixels are `across` texels wide and `down` long."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float64s, Indices
from worldmap.projection.table import Band, Detail

SCATTER = {1: (0.0,), 2: (0.0, 0.0), 4: (-0.125, 0.375, -0.375, 0.125)}
"""For each count of samples, how far along its stride from the middle each line is read."""

_FEWEST_ROWS_ALONE = 28


def _plan_smooth(
    across: Float64s, down: Float64s, top_level: int, hidden: NDArray[np.bool_]
) -> Detail:
    """Keep near rows to one exact lookup, and still the far ones.

    Far pixels are long and thin on the ground. Extra lines cover their length, so that a finer
    level can be kept. That level's texels are then wide on the screen, so pixels can share.
    """
    thin = (down > 2.8) & (down > 3 * across)
    samples = np.where(thin, 4, 1 + (down > 1.4))
    stride = 1 + (thin & (down > 8 * across))
    footprint = np.maximum(np.maximum(across, down / samples), 1)
    levels = np.minimum(np.rint(np.log2(footprint)), top_level).astype(np.intp)
    # A few rows of one level are not worth a band of their own.
    common = (np.bincount(levels)[levels] >= _FEWEST_ROWS_ALONE) | (levels == 0)
    samples[hidden] = 0
    return Detail(levels, _bands(samples, stride, np.where(common, levels, -1), hidden))


def _plan_point(across: Float64s, down: Float64s, hidden: NDArray[np.bool_]) -> Detail:
    """Read one full-detail texel for each pixel."""
    levels = np.zeros(len(across), np.intp)
    shrunk = np.maximum(across, down) > 3
    return Detail(levels, _bands(1 - hidden, levels + 1, levels, shrunk))


def plan_soft(across: Float64s, down: Float64s, stride: int) -> Detail:
    """Sample a blurred plane, which needs only one coarser level."""
    levels = (np.maximum(across, down) > 10) * 3
    ones = np.ones_like(levels)
    return Detail(levels, _bands(ones, stride * ones, levels, levels > 0))


def _bands(
    samples: Indices, stride: Indices, level: Indices, apart: NDArray[np.bool_]
) -> list[Band]:
    key = (((level + 1) * 32 + stride) * 2 + apart) * 8 * (samples > 0) + samples
    edges = [0, *(np.flatnonzero(key[1:] != key[:-1]) + 1).tolist(), len(key)]

    def band(first: int, end: int) -> Band:
        own_level = None if level[first] < 0 else int(level[first])
        return Band(
            first, end, samples.item(first), stride.item(first), own_level, apart.item(first)
        )

    return [band(first, end) for first, end in pairwise(edges) if end > first]


def plan(
    across: Float64s, down: Float64s, top_level: int, smooth: bool, hidden: NDArray[np.bool_]
) -> Detail:
    """Plan for smooth or for point sampling. Hidden rows are not sampled at all."""
    if smooth:
        return _plan_smooth(across, down, top_level, hidden)
    return _plan_point(across, down, hidden)
