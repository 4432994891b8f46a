"""Noise, masks and distances on a grid that wraps both ways."""

import math
from typing import Any

import numpy as np
from scipy import fft, ndimage

from worldmap.core.arrays import Float64s, Ints, Mask
from worldmap.core.graph import label_areas
from worldmap.core.topology import Topology

_FARTHEST = 64  # Distances over the seam are exact up to here.


def smooth_noise(shape: tuple[int, ...], blur: float | tuple[float, float], *seed: int) -> Float64s:
    """Return noise with mean 0 and deviation 1, in blots about `blur` in radius."""
    waves = fft.rfft2(np.random.default_rng(seed).standard_normal(shape))
    return _normalised(fft.irfft2(ndimage.fourier_gaussian(waves, blur, shape[1]), shape))


def fractal_noise(shape: tuple[int, ...], largest: float, falloff: float, *seed: int) -> Float64s:
    """Like `smooth_noise`, with waves of every length up to about `largest`, as a coast has."""
    waves = fft.rfft2(np.random.default_rng(seed).standard_normal(shape))
    frequency = np.hypot(fft.fftfreq(shape[0])[:, None], fft.rfftfreq(shape[1])) * largest
    damping = (1 + frequency**2) ** (0.5 + falloff / 2)
    return _normalised(fft.irfft2(waves * frequency / damping, shape))


def _normalised(noise: Float64s) -> Float64s:
    return np.asarray((noise - noise.mean()) / noise.std())


def grown(mask: Mask, steps: int = 1) -> Mask:
    """Return a mask with its neighbours, diagonal ones included."""
    return np.asarray(ndimage.maximum_filter(mask, 2 * steps + 1, mode="wrap"))


def shrunk(mask: Mask, steps: int = 1) -> Mask:
    """Return a mask without its rim."""
    return ~grown(~mask, steps)


def tidied(mask: Mask) -> Mask:
    """Return a mask without specks, pinholes or hairs."""
    for _ in range(2):
        mask = ndimage.uniform_filter(mask.astype(np.float32), 3, mode="wrap") > 0.5
    return mask


def depth_in(mask: Mask) -> Float64s:
    """Return each sample's distance from the nearest one outside a mask."""
    pad = min(*mask.shape, _FARTHEST)
    distance = ndimage.distance_transform_edt(np.pad(mask, pad, "wrap"))
    return np.asarray(distance[pad:-pad, pad:-pad])


def borders(numbers: Ints) -> Mask:
    """Return the samples that differ from a neighbour to the east or the south."""
    return np.asarray((numbers != np.roll(numbers, -1, 0)) | (numbers != np.roll(numbers, -1, 1)))


def areas(mask: Mask) -> Ints:
    """Number the connected parts of a mask from 1, with 0 outside it."""
    return np.asarray((label_areas(mask, Topology(*mask.shape[::-1])) + 1) * mask)


def apart(shape: tuple[int, ...], one: Any, other: Any) -> Any:
    """Return the distance, the short way, between points whose last axis is (row, column)."""
    gap = np.abs(np.subtract(one, other)) % shape
    return np.linalg.norm(np.minimum(gap, shape - gap), axis=-1)


def closest(shape: tuple[int, ...], points: Ints, target: Ints) -> Ints:
    """Return whichever of some (row, column) points is nearest to a target."""
    return np.asarray(points[apart(shape, points, target).argmin()])


def points_of(flat_indices: Ints, shape: tuple[int, ...]) -> Ints:
    """Return (n, 2) rows and columns."""
    return np.transpose(np.divmod(flat_indices, shape[1]))


def discs(shape: tuple[int, ...], centres: Any, radius: float) -> Mask:
    """Return the samples within a radius of some (row, column) points."""
    reach = np.arange(-math.ceil(radius), math.ceil(radius) + 1)
    down, across = reach[np.array(np.nonzero(np.hypot(reach, reach[:, None]) <= radius))]
    rows, columns = np.rint(np.reshape(centres, (-1, 2))).astype(np.intp).T[..., None]
    mask = np.zeros(shape, bool)
    mask[(rows + down) % shape[0], (columns + across) % shape[1]] = True
    return mask
