"""The finished scanline table that a sampler reads: one straight line for each screen row."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float64s, Point
from worldmap.core.pixels import DAYLIGHT, Light, Pixels
from worldmap.core.plane import Plane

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


class LightMap(NamedTuple):
    """A coarse picture laid over the map, whose red, green and blue multiply what is under it.

    Attributes:
        source: One opaque tile that repeats, with sides that are powers of two.
        placement: Lays a layer's own (p, q) on it. For relief and sprites, those are tiles east
            and south of the eye's foot.
        strength: How much of its effect it has, from 0 to 1.
    """

    source: Source
    placement: Matrix
    strength: float

    def along(self, p: Point, q: Point) -> "LightMap":
        """Return the same light for a layer whose p and q lead this far east and south."""
        a, b, c, d, e, f = self.placement
        (p_u, q_u), (p_v, q_v) = ([m * x + n * y for x, y in (p, q)] for m, n in ((a, b), (d, e)))
        return self._replace(placement=(p_u, q_u, c, p_v, q_v, f))

    def gains(self, texels: Pixels) -> NDArray[np.uint64]:
        """Return the gains that some of its texels stand for."""
        gains, share = texels.view(np.uint8).astype(np.uint16), round(128 * self.strength)
        gains *= share
        gains += 128 * 256 - 255 * share
        gains >>= 7
        return gains.view(np.uint64)

    def gains_at(self, p: Any, q: Any) -> NDArray[np.uint64]:
        """Return the gains at some positions."""
        (a, b, c, d, e, f), (width, height) = self.placement, self.source.tile_size
        u, v = (np.floor(at).astype(np.intp) for at in (a * p + b * q + c, d * p + e * q + f))
        return self.gains(
            self.source.plane.tiles[1].take((v & height - 1) * width + (u & width - 1))
        )


@dataclass(slots=True)
class Rows:
    """A table laid on a plane, which is multiplied by `light` and `light_map` and then overlaid."""

    table: Table
    source: Source
    placement: Matrix = UNMOVED
    light: Light = DAYLIGHT
    light_map: LightMap | None = None

    def __len__(self) -> int:
        return len(self.table.overlays)
