"""The finished scanline table that a sampler reads: one straight line for each screen row."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.map.plane import Pixels, Plane
from worldmap.projection.lens import Floats

Light = tuple[int, int, int]
"""What red, green and blue are multiplied by, out of 256."""
DAYLIGHT: Light = (256, 256, 256)
Gains = NDArray[np.uint32]
"""Factors out of 256."""

_BYTE_PLACES = np.array([1, 1 << 8, 1 << 16, 1 << 24], np.float64)


class Source(NamedTuple):
    """A plane, and what lies beyond and behind it.

    Attributes:
        fill: The tile shown past an edge that does not wrap.
        backdrop: The RGB behind the plane's transparent pixels. None lets them show through.
    """

    plane: Plane
    wrap_x: bool = True
    wrap_y: bool = True
    fill: int = 0
    backdrop: tuple[int, ...] | None = None

    @property
    def tile_size(self) -> tuple[int, int]:
        """A tile's width and height in texels."""
        return self.plane.tiles.shape[2], self.plane.tiles.shape[1]

    @property
    def top_level(self) -> int:
        """The detail level at which a tile is one texel. Each level halves the one before."""
        return (max(self.tile_size) - 1).bit_length()


class Band(NamedTuple):
    """Neighbouring rows of a table that are sampled alike.

    Attributes:
        level: The detail level to read, or -1 where the rows are all glow.
        samples: How many lines, spread evenly over a row's height, are averaged.
        stride: How many neighbouring pixels share one lookup.
    """

    first: int
    end: int
    level: int
    samples: int = 1
    stride: int = 1


class Shading(NamedTuple):
    """A colour is multiplied by `gain`, and then `glow` is added. Fog and fades are both this."""

    gain: Gains
    glow: Pixels

    @classmethod
    def of(cls, gain: Floats, glow: Floats) -> "Shading":
        """Pack gains from 0 to 1, shaped (n,), and glows from 0 to 255, shaped (3, n)."""
        whole = (gain * 256 + 0.5).astype(np.uint32)
        channels = np.empty((4, len(whole)))
        # What the gain takes from white is all that may be added back without overflow.
        channels[3] = 255 - (whole * 255 >> 8)
        np.minimum(np.rint(glow), channels[3], out=channels[:3])
        return cls(whole, (_BYTE_PLACES @ channels).astype(np.uint32))


@dataclass(slots=True)
class Rows:
    """One plane, seen on a run of screen rows.

    Attributes:
        top: The first screen row.
        lines: (8, n), in full-detail texels. Rows 0 and 1 are the (u, v) at the centre of the
            first pixel, 2 and 3 the step to the next pixel, and 4 to 7 how those four change
            from the top of a screen row to its bottom.
        light: Multiplies the plane before it is shaded.
        opacity: For each row, where the plane has no backdrop. None is fully opaque.
        soft: The plane is so blurred that a sampler may skip rows or interpolate it.
    """

    source: Source
    top: int
    lines: Floats
    bands: list[Band]
    shading: Shading
    light: Light = DAYLIGHT
    opacity: Gains | None = None
    soft: bool = False

    def __len__(self) -> int:
        return self.lines.shape[1]


def bands_of(level: Floats, samples: Floats, stride: Floats, group: Floats) -> list[Band]:
    """Cut rows into bands wherever any of these per-row whole numbers changes."""
    key = ((group * 64 + level) * 64 + samples) * 64 + stride
    edges = [0, *(np.flatnonzero(key[1:] != key[:-1]) + 1).tolist(), len(key)]
    return [
        Band(first, end, int(level[first]), int(samples[first]), int(stride[first]))
        for first, end in pairwise(edges)
        if end > first
    ]


def plan_detail(
    across: Floats, down: Floats, top_level: int, smooth: bool, hidden: NDArray[np.bool_]
) -> list[Band]:
    """Choose how to sample rows whose pixels are `across` texels wide and `down` texels tall."""
    one = np.ones_like(across)
    if not smooth:
        # Rows of like scale still form bands of their own, which keeps each one's reach small.
        octave = np.floor(np.log2(np.clip(np.maximum(across, down), 1, 64)) / 2)
        return bands_of(np.where(hidden, -1, 0 * one), one, one, octave)
    # Far pixels are long and thin on the ground. Extra lines cover their length, so that a fine
    # level can be kept; once that level's texels are wide on screen, neighbours share lookups.
    thin = down > 5 * across
    samples = np.where(down > 1.1, np.where(thin & (down > 2.8), 4, 2), one)
    footprint = np.maximum(across, down / samples)
    level = np.minimum(np.rint(np.log2(np.maximum(footprint, 1))), top_level)
    stride = np.where(samples == 4, np.where(down > 16 * across, 4, 2), one)
    stride[2**level < across * stride] = 1
    return bands_of(np.where(hidden, -1, level), samples, stride, one)


def plan_soft(across: Floats, down: Floats, top_level: int, stride: int) -> list[Band]:
    """Like `plan_detail`, for a blurred plane, which needs only every third level."""
    one = np.ones_like(across)
    footprint = np.maximum(np.maximum(across, down), 1)
    level = np.minimum(np.floor(np.log2(footprint) / 3) * 3, top_level)
    return bands_of(level, one, stride * one, one)
