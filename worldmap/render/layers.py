"""What to draw: all that passes from the render system to a sampler."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float64s, Point
from worldmap.core.pixels import Light, Pixels, over
from worldmap.core.vector_ops import Values
from worldmap.projection.films import Films
from worldmap.projection.table import Rows, Source
from worldmap.projection.warp import Warp
from worldmap.render.textures.grain import Grain
from worldmap.render.textures.height_pyramid import Pyramid
from worldmap.render.textures.sprite_atlas import SpriteAtlas

AHEAD_UNITS = 256
SKEW_UNITS = 1024
HOLE_EDGE = 0.4
"""The share of a hole's radius over which it closes."""
ELONGATION = 0.55
"""A pixel's length on the ground counts for this much when a detail level is chosen."""
HIGHLIGHT = 0.55
"""How far a slope is blended towards the light, for each unit of sun over level ground's."""


AMBIENT, SHADOWED, BRIGHTEST = 0.42, 0.58, 1.3
"""The light on a slope that faces away from the sun, in a hill's shadow, and at the most."""
PROBES = 1.5, 3.0, 6.0, 11.0, 19.0
"""Tiles towards the sun at which land may cast a shadow."""
PENUMBRA = 0.14
"""The gradients over which a hill's shadow comes on."""


class Sunlight(NamedTuple):
    """How land is lit. Level ground has a light of 1.

    Attributes:
        towards: Tiles east and south, of one tile towards the sun.
        gradient: Up to the sun. Slopes are lit as if it were `steepness`, which is never less.
        contrast: From 0, which lights all slopes alike, to 1.
        shadows: How much of their shadows hills cast, from 0 to 1.
    """

    towards: Point
    gradient: float
    steepness: float
    contrast: float
    shadows: float


@dataclass(slots=True)
class Slices:
    """Lines across the land, nearest first, each cut into `columns` pieces and lifted by `land`.

    A point at height z on a line has `depth, drop = level + z * per_height`. It is drawn on row
    `drop / depth`, where one pixel is `(depth + flare) / focal` tiles wide.

    Attributes:
        cells_to_a_tile: Of `source`, east and south.
        eye: The point from which the lines are measured, in tiles from the map's corner.
        right: The tiles east and south of one tile along a line.
        forward: The same, of one tile ahead.
        ahead: Each line's distance ahead.
        half_width: How far each line runs to either side.
        level: (2, lines) each line's depth and drop at height 0.
        smoothing: The fractional level of `land` that each line reads. It matches the gap between
            lines, which is what keeps the land from swimming as they move.
        fog: How much of each line is hidden.
        nearest: The least depth that is drawn.
        reach: No land or sprite is further ahead.
        horizon: The first screen row under the sky.
        fog_colors: The colour of the deepest fog on each screen row.
        overlays: A colour laid over each screen row, or None.
        shifts: How far each screen row's texture is moved to the right, or None.
        smooth: Whether far texels are read from coarser levels.
        grain: Shades the texels that are `GRAINED`. None if there are none.
    """

    source: Source
    cells_to_a_tile: Point
    land: Pyramid
    eye: Point
    right: Point
    forward: Point
    columns: int
    ahead: Float64s
    half_width: Float64s
    level: Float64s
    smoothing: Float64s
    fog: Float64s
    per_height: Point
    centre_x: float
    focal: float
    flare: float
    nearest: float
    reach: float
    horizon: int
    fog_colors: Pixels
    overlays: Pixels | None
    shifts: Float64s | None
    smooth: bool
    light: Light
    sunlight: Sunlight
    films: Films | None
    grain: Grain | None

    def offsets(self, right: Any, ahead: Any) -> list[Any]:
        """Return how far east and south of `eye` some points are."""
        return [right * self.right[axis] + ahead * self.forward[axis] for axis in (0, 1)]

    def fog_color(self, rows: slice) -> Pixels:
        """Return the colour of the deepest fog on some screen rows, under their overlays."""
        colors = self.fog_colors[rows]
        return colors if self.overlays is None else over(self.overlays[rows], colors)

    def __len__(self) -> int:
        return len(self.ahead)


class ScreenSprite(NamedTuple):
    """One sprite in whole numbers, or arrays of them.

    Attributes:
        shown: How many rows of the box are drawn, from its top.
        picture: A number in the atlas.
        overlay: The fog and fades over it.
        opacity: Out of 256.
        light: What it is multiplied by, packed as `pixels.FULL_GAINS` is.
        skew: A matrix that moves its pixels about the middle of the box, from `packed_skew`.
        cut: How much of it the layer's hole takes away, out of 256.
        ahead: Land nearer than this hides it. In tiles, times `AHEAD_UNITS`.
    """

    left: Any
    top: Any
    width: Any
    height: Any
    shown: Any
    picture: Any
    overlay: Any
    opacity: Any
    skew: Any
    ahead: Any
    light: Any
    cut: Any


def packed_skew(xx: Values, xy: Values, yx: Values, yy: Values) -> Values:
    """Return the matrix that takes (x, y) to (xx*x + xy*y, yx*x + yy*y). 0 changes nothing."""
    terms = np.array([xx - 1, xy, yx, yy - 1]).T * SKEW_UNITS
    return np.rint(terms.clip(-30_000, 30_000)).astype("<i2", order="C").view("<i8")[..., 0]


def unpacked_skew(skew: Values) -> tuple[Values, ...]:
    """Undo `packed_skew`."""
    a, b, c, d = (((skew >> n & 0xFFFF ^ 0x8000) - 0x8000) / SKEW_UNITS for n in (0, 16, 32, 48))
    return a + 1, b, c, d + 1


@dataclass(slots=True)
class Sprites:
    """Pictures to stretch over rectangles of the screen, in order.

    Attributes:
        columns: The fields of `ScreenSprite`, with one column for each sprite.
        steady: Pixels that straddle two opaque texels show a share of each.
        hole: The x, y and radius of a soft disc.
    """

    atlas: SpriteAtlas
    columns: NDArray[np.int64]
    steady: bool = False
    hole: tuple[float, float, float] = (0.0, 0.0, 1.0)

    def __len__(self) -> int:
        return len(self.columns[0])

    def where(self, chosen: NDArray[np.bool_]) -> "Sprites":
        """Return some of the sprites, in the same order."""
        return Sprites(self.atlas, self.columns[:, chosen], self.steady, self.hole)


Layer = Rows | Slices | Sprites


@dataclass(slots=True)
class Scene:
    """One frame.

    Attributes:
        size: The width and height to draw, in blocks.
        block: The side of the square of screen pixels that shows each one drawn.
        layers: Farthest first.
        opaque: Whether the layers cover every pixel. If not, there is just one.
        warp: If there is one, `size` is its canvas's.
    """

    size: tuple[int, int]
    block: int
    layers: list[Layer]
    opaque: bool = True
    warp: Warp | None = None
