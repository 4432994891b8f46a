"""The finished scanline table that a sampler reads: one straight line for each screen row."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float64s
from worldmap.core.pixels import DAYLIGHT, Light, Pixels
from worldmap.core.plane import Plane
from worldmap.projection.films import Films

Matrix = tuple[float, float, float, float, float, float]
"""(a, b, c, d, e, f), which puts a table's (p, q) at texel (a*p + b*q + c, d*p + e*q + f)."""
UNMOVED: Matrix = (1.0, 0.0, 0.0, 0.0, 1.0, 0.0)


class Source(NamedTuple):
    """A plane, and what lies beyond and behind it.

    Attributes:
        fill: The tile shown past an edge that does not wrap, or `CLAMP`.
        backdrop: The RGB behind the plane's transparent pixels. None lets them show through.
        grained: Whether texels that are `GRAINED` keep that mark.
    """

    plane: Plane
    wrap_x: bool = True
    wrap_y: bool = True
    fill: int = 0
    backdrop: tuple[int, ...] | None = None
    grained: bool = False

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
            are all overlay.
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


@dataclass(frozen=True, eq=False)
class Table:
    """A run of screen rows. It holds while the camera travels and turns, so samplers keep theirs.

    Attributes:
        top: The first screen row.
        lines: (8, n). Rows 0 and 1 are the (p, q) at the centre of the first pixel, 2 and 3 the
            step to the next pixel, and 4 to 7 how those four change down a screen row.
        overlays: For each row, a colour laid over the plane. Fog and fades are both this.
        opacity: For each row, out of 256, where the plane has no backdrop. None is opaque.
        soft: The plane is so blurred that a sampler may skip rows or interpolate it.
        original: A table that differs from this one only in its overlays.
    """

    top: int
    lines: Float64s
    detail: Detail
    overlays: Pixels
    opacity: NDArray[np.uint32] | None = None
    soft: bool = False
    original: "Table | None" = None

    @property
    def rows(self) -> slice:
        """The screen rows that it covers."""
        return slice(self.top, self.top + len(self.overlays))


@dataclass(slots=True)
class Rows:
    """A table laid on a plane, which is multiplied by `light`, and lies under films and overlays.

    With films, its (p, q) are tiles right of and ahead of the eye.
    """

    table: Table
    source: Source
    placement: Matrix = UNMOVED
    light: Light = DAYLIGHT
    films: Films | None = None

    def __len__(self) -> int:
        return len(self.table.overlays)
