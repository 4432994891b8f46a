"""The height of painted land: crags on the mountains, rolling hills, and level water."""

import numpy as np
from scipy import ndimage

from art.land import Land
from art.sketch import Mask, depth_in, grown
from art.solids import Floats


def _ease(fraction: Floats) -> Floats:
    fraction = np.clip(fraction, 0, 1)
    return fraction * fraction * (3 - 2 * fraction)


def crags(land: Land, rock: Mask, steepness: float = 1.15) -> Floats:
    """Return heights that rise from the rim of the rock into sharp ridges and gullies."""
    creases = 1 - 0.5 * np.abs(land.noise(2.6, 40)) - 0.2 * np.abs(land.noise(1.1, 41))
    depth = np.maximum(ndimage.gaussian_filter(depth_in(rock), 0.6, mode="wrap") - 0.5, 0)
    return np.asarray(steepness * 9 * np.tanh(depth / 9) * (0.5 + 0.65 * np.maximum(creases, -0.2)))


def lowlands(land: Land) -> Floats:
    """Return the heights of hills, dunes and plains, which sink to nothing at water and ice."""
    hills, dunes = (
        ndimage.gaussian_filter(land.has(name).astype(float), 1.5, mode="wrap")
        for name in ("hills", "dunes")
    )
    rolling = 0.35 * (1 + np.tanh(land.noise(5, 42)))
    rolling += hills * (0.9 + 0.7 * np.tanh(land.noise(1.8, 43)))
    rolling += dunes * 1.3 * np.exp(-np.abs(land.noise(2.4, 44)))
    return np.asarray(rolling * _ease(depth_in(~grown(land.wet | land.has("ice"))) / 6))
