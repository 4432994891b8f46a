"""Lights the points of the relief's mesh with numpy, as relief.vert does."""

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float32s, Float64s
from worldmap.render.layers import AMBIENT, BRIGHTEST, PENUMBRA, PROBES, SHADOWED, Slices


def sunlight_on(
    land: NDArray[np.complex64], east: Float32s, south: Float32s, slices: Slices
) -> Float32s:
    """Return the light on (lines, points) samples of the land."""
    sun, spacing = slices.sunlight, slices.land.spacing

    def gradient_to(distance: Float32s, smoothing: Float64s) -> Float32s:
        there = east + distance * sun.towards[0], south + distance * sun.towards[1]
        return np.asarray(
            (slices.land.sample(slices.eye, *there, smoothing).real - land.real) / distance
        )

    step = (spacing * 2**slices.smoothing).astype(np.float32)[:, None]
    direct = (1 - gradient_to(step, slices.smoothing) / sun.steepness) * land.imag
    light = (AMBIENT + (1 - AMBIENT) * direct).clip(AMBIENT, BRIGHTEST)
    if sun.shadows:
        level = np.floor(slices.smoothing)
        steepest = np.max([gradient_to(step + far, level) for far in PROBES], axis=0)
        hidden = ((steepest - sun.gradient) / PENUMBRA + 0.3).clip(0, 1) * sun.shadows
        light += (np.minimum(light, SHADOWED) - light) * hidden
    return np.asarray(1 + (light - 1) * sun.contrast)
