"""What to draw: all that passes from the render system to a sampler."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from worldmap.projection.lens import Floats
from worldmap.projection.rows import Gains, Light, Rows, Shading
from worldmap.projection.slices import Slices
from worldmap.render.gallery import Gallery


@dataclass(slots=True)
class Sprites:
    """Pictures to stretch over rectangles of the screen, in order, one to each column.

    Attributes:
        picture: Numbers in the gallery.
        box: (5, n) left, top, width and height in pixels, then how many rows of that are shown.
        turn: Radians clockwise, about the middle of the box.
        ahead: Land nearer than this hides the picture.
    """

    gallery: Gallery
    picture: NDArray[np.intp]
    box: NDArray[np.intp]
    turn: Floats
    ahead: Floats
    shading: Shading
    opacity: Gains
    light: Light

    def __len__(self) -> int:
        return len(self.picture)

    def where(self, chosen: NDArray[np.bool_]) -> "Sprites":
        """Return some of the sprites, in the same order."""
        picture, turn, ahead = self.picture[chosen], self.turn[chosen], self.ahead[chosen]
        shading = Shading(self.shading.gain[chosen], self.shading.glow[chosen])
        box, opacity = self.box[:, chosen], self.opacity[chosen]
        return Sprites(self.gallery, picture, box, turn, ahead, shading, opacity, self.light)


Layer = Rows | Slices | Sprites


@dataclass(slots=True)
class Scene:
    """One frame.

    Attributes:
        size: The width and height to draw, in blocks.
        block: The side of the square of screen pixels that shows each one drawn.
        layers: Farthest first.
        opaque: Whether the layers cover every pixel. If not, the frame starts transparent.
    """

    size: tuple[int, int]
    block: int
    layers: list[Layer]
    opaque: bool = True
