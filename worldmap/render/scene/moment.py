"""What every part of a scene is made from, and the things that they all make."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from worldmap.core import pixels
from worldmap.core.arrays import Float64s
from worldmap.core.vector_ops import ARRAY, Values
from worldmap.ecs.world import World
from worldmap.projection.atmosphere.climate import Climate
from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.look import Look
from worldmap.projection.view import View
from worldmap.render.layers import AHEAD_UNITS, ScreenSprite
from worldmap.render.textures.sprite_atlas import SpriteAtlas

UPRIGHT, AFLOAT, MIRRORED, LYING = range(4)
LIT, BLACK, SHINING, LIT_WITHIN = range(4)


@dataclass(slots=True)
class Moment:
    """One frame of one world."""

    world: World
    look: Look
    view: View
    climate: Climate
    air: Atmosphere
    atlas: SpriteAtlas


class WorldBillboard(NamedTuple):
    """One picture that has a place in the world, or arrays of them. Lengths are in tiles.

    Attributes:
        x: Unwrapped, so that it is near the camera. So is `y`.
        z: It is raised to the ground if it is lower.
        picture: A number in the atlas.
        turn: Radians clockwise: on the screen, or on the ground for one that lies there.
        pose: One that is `AFLOAT` sinks without leaving a gap. One that is `MIRRORED` hangs from
            its point, and one that is `LYING` has its middle there.
        over_land: No hill hides it.
    """

    x: Values
    y: Values
    z: Values
    picture: Values
    width: Values
    height: Values
    opacity: Values = 1.0
    sink: Values = 0.0
    turn: Values = 0.0
    see_through: Values = 0.0
    pose: Values = UPRIGHT
    tone: Values = LIT
    over_land: Values = 0.0

    def columns(self) -> Float64s:
        """Return one column for each thing."""
        return _stacked(self, np.empty((len(self), len(self.x))))


def screen_sprites(
    moment: Moment, x: Values, y: Values, width: Values, height: Values, picture: Values,
    opacity: Values, ahead: Values, skew: Values = 0, light: int = pixels.FULL_GAINS,
) -> np.ndarray:  # fmt: skip
    """Return `Sprites.columns` for pictures centred on some pixels, and free of fog."""
    view = moment.view
    overlay = 0 if view.table.overlays is None else view.table.overlays[view.row_of(y, ARRAY)]
    left, top = np.floor(x - width / 2), np.floor(y - height / 2)
    fields = ScreenSprite(
        left, top, width, height, height, picture, overlay, opacity * 256, skew,
        ahead * AHEAD_UNITS, light, 0,
    )  # fmt: skip
    columns = _stacked(fields, np.empty((len(fields), len(x)), np.int64))
    seen = (left < view.lens.width) & (left > -width) & (top < view.lens.height) & (top > -height)
    return columns[:, seen & (opacity > 0.02)]


def _stacked(fields: tuple[Values, ...], out: np.ndarray) -> np.ndarray:
    for number, field in enumerate(fields):
        out[number] = field
    return out
