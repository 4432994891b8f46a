"""The finished scanline table that a sampler reads: one straight line for each screen row."""

from dataclasses import dataclass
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
        samples: How many lines, spread evenly over a row's height, are averaged. With 0, the rows
            are all glow.
        stride: How many neighbouring pixels share one result.
        level: The detail level of every row, or None if it varies.
        apart: The rows reach much more of the plane than their neighbours do.
    """

    first: int
    end: int
    samples: int = 1
    stride: int = 1
    level: int | None = 0
    apart: bool = False


class Detail(NamedTuple):
    """How finely a table's rows are sampled: each row's level, and their bands."""

    levels: NDArray[np.intp]
    bands: list[Band]

    @classmethod
    def uniform(cls, rows: int, samples: int = 1, stride: int = 1, level: int = 0) -> "Detail":
        """Return one band for all the rows."""
        return cls(np.full(rows, level), [Band(0, rows, samples, stride, level)])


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
    detail: Detail
    shading: Shading
    light: Light = DAYLIGHT
    opacity: Gains | None = None
    soft: bool = False

    def __len__(self) -> int:
        return self.lines.shape[1]
