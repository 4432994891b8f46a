"""What to draw: all that passes from the render system to a sampler."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.pixels import Light
from worldmap.projection.table import Rows
from worldmap.render.scene.relief_slices import Slices
from worldmap.render.textures.sprite_atlas import SpriteAtlas

AHEAD_UNITS = 256
TURN_UNITS = 4096


class ScreenSprite(NamedTuple):
    """One sprite in whole numbers, or arrays of them.

    Attributes:
        shown: How many rows of the box are drawn, from its top.
        picture: A number in the atlas.
        overlay: The fog and fades over it.
        opacity: Out of 256.
        turn: Radians clockwise about the middle of the box, times `TURN_UNITS`.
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
    turn: Any
    ahead: Any


@dataclass(slots=True)
class Sprites:
    """Pictures to stretch over rectangles of the screen, in order.

    Attributes:
        columns: The fields of `ScreenSprite`, with one column for each sprite.
    """

    atlas: SpriteAtlas
    columns: NDArray[np.int64]
    light: Light

    def __len__(self) -> int:
        return len(self.columns[0])

    def where(self, chosen: NDArray[np.bool_]) -> "Sprites":
        """Return some of the sprites, in the same order."""
        return Sprites(self.atlas, self.columns[:, chosen], self.light)


Layer = Rows | Slices | Sprites


@dataclass(slots=True)
class Scene:
    """One frame.

    Attributes:
        size: The width and height to draw, in blocks.
        block: The side of the square of screen pixels that shows each one drawn.
        layers: Farthest first.
        opaque: Whether the layers cover every pixel. If not, there is just one.
    """

    size: tuple[int, int]
    block: int
    layers: list[Layer]
    opaque: bool = True
