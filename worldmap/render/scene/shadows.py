"""The shadows of scenery, which are a film, and of entities, which are sprites."""

import math
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Point
from worldmap.core.sprite import Sprite
from worldmap.core.vector_ops import SCALAR
from worldmap.projection.atmosphere.climate import Climate
from worldmap.projection.films import Film
from worldmap.render.scene.moment import BLACK, LYING, Moment, WorldBillboard
from worldmap.render.scene.patch import Patch
from worldmap.render.textures import specks

_LONGEST = 2.0  # Times the height of what casts it.
_LARGEST_SCENERY = 6.0  # Tiles.
_SUN_STEPS = 16  # The film is painted again when a shadow has moved by this part of its height.
_SCENERY_SHADE, _CONTACT_SHADE, _CAST_SHADE = 0.36, 0.34, 0.3
_DENSE = 0.55  # The share of its box that a tree fills. Flowers fill less, and let light through.
_BULKS: WeakKeyDictionary[Sprite, "_Bulk"] = WeakKeyDictionary()


def shadow_of_a_tile(climate: Climate) -> complex:
    """Return how far east and south a point one tile up throws its shadow."""
    sun = climate.sun
    length = min(0.7 / math.tan(math.radians(max(sun.elevation, 1))), _LONGEST)
    return -SCALAR.forward(sun.heading) * length * sunshine(climate)


def sunshine(climate: Climate) -> float:
    """Return how much the sun casts shadows, from 0 to 1."""
    return 0.0 if climate.sun.is_moon else climate.sun.strength * (1 - climate.overcast)


class SceneryShadows:
    """Keeps the film until the sun, the camera or the scenery has moved enough."""

    def __init__(self) -> None:
        self._patch = Patch(512, scale=6, stride=4)
        self._painted: object = None
        self._any = False

    def film(self, moment: Moment) -> Film | None:
        """Return the shadows of what stands near the camera."""
        index, view, patch = moment.world.map.scenery, moment.view, self._patch
        if not (moment.look.show_shadows and index.may_stand):
            return None
        throw = shadow_of_a_tile(moment.climate) * _SUN_STEPS
        throw = complex(round(throw.real), round(throw.imag)) / _SUN_STEPS
        painted = index, index.revision, patch.follow(view), throw
        if self._painted != painted:
            self._paint(moment, throw)
            self._painted = painted
        shade, focus = _SCENERY_SHADE * (0.6 + 0.4 * sunshine(moment.climate)), view.lens.focus
        return patch.film(view, (focus + 18, focus + 32, shade, 0.0)) if self._any else None

    def _paint(self, moment: Moment, throw: complex) -> None:
        index, patch, (left, top) = moment.world.map.scenery, self._patch, self._patch.corner
        x, y, figure = index.within(left, top, left + patch.tiles, top + patch.tiles, exactly=True)
        numbers, which = np.unique(figure, return_inverse=True)
        figures = [index.figures[number] for number in numbers.tolist()]
        feet = np.array([each.foot for each in figures]).reshape(-1, 2)
        x, y = x + feet[which, 0], y + feet[which, 1]
        bulks: dict[_Bulk, int] = {}
        kinds = [bulks.setdefault(_bulk(each.sprite, each.size), len(bulks)) for each in figures]
        patch.sheet.texels[:] = 0
        for bulk, kind in bulks.items():
            alike = np.equal(kinds, kind)[which]
            mark = _mark(bulk, throw, patch.scale, moment.view.topology.aspect)
            patch.stamp(x[alike], y[alike], mark)
        patch.rewritten()
        self._any = bool(len(x))


class _Bulk(NamedTuple):
    """The tiles that a picture's painted part spans, and the share of the light that it stops."""

    width: float
    height: float
    density: float


def _bulk(sprite: Sprite, size: Point) -> _Bulk:
    """The numbers are rounded, so that many pictures share one mark."""
    if sprite not in _BULKS:
        alpha = sprite.frames[0][0].getchannel("A")
        painted = alpha.crop(alpha.getbbox())
        tiles = np.multiply(size, painted.size) / alpha.size
        width, height = (np.ceil(tiles.clip(0.5, _LARGEST_SCENERY) * 2) / 2).tolist()
        fullness = float(np.asarray(painted).mean()) / 255
        _BULKS[sprite] = _Bulk(width, height, min(round(4 * (fullness / _DENSE) ** 2) / 4, 1))
    return _BULKS[sprite]


@lru_cache(maxsize=64)
def _mark(bulk: _Bulk, throw: complex, scale: int, aspect: float) -> NDArray[np.uint8]:
    """Return a shadow that starts under a thing, and swells as a tree's crown does."""
    throw *= bulk.height
    reach = math.ceil((abs(throw) + bulk.width / 2) * scale / min(aspect, 1))
    offsets = np.arange(-reach, reach + 1) / scale
    along = np.linspace(0, 0.8, 9)[:, None, None]
    gap = abs(offsets + 1j * aspect * offsets[:, None] - throw * along)
    radius = min(bulk.width, 2.5) * (0.3 + 0.12 * np.sin(along * 3.4))
    shade = ((radius - gap) / 0.36 + 0.5).clip(0, 1).max(axis=0)
    return np.asarray(shade * (255 * max(bulk.density, 0.25)), np.uint8)


def contact_shadow(moment: Moment, thing: WorldBillboard, size: float) -> WorldBillboard:
    """Return the shade that seats something. Its foot is its front, so this lies mostly behind."""
    width = thing.width * moment.atlas.base.item(thing.picture) * size * 1.7
    x, y = _behind(moment, thing, 0.3 * max(width - 1.2, 0))
    picture, opacity = moment.atlas.frame(specks.disc(), 0, 0), thing.opacity * _CONTACT_SHADE
    return WorldBillboard(
        x, y, -math.inf, picture, width, 0.8 * width, opacity, pose=LYING, tone=BLACK
    )


def cast_shadow(
    moment: Moment, thing: WorldBillboard, picture: int, opacity: float
) -> WorldBillboard:
    """Return something's outline, laid on the ground away from the sun."""
    throw = shadow_of_a_tile(moment.climate) * thing.height
    throw, opacity = SCALAR.shorten(throw, 6.0), opacity * _CAST_SHADE * sunshine(moment.climate)
    x, y = _behind(moment, thing, 0.36 * max(thing.width - 2, 0))
    return WorldBillboard(
        x + throw.real / 2, y + throw.imag / 2 / moment.view.topology.aspect, -math.inf, picture,
        0.85 * thing.width, abs(throw), thing.opacity * opacity,
        turn=math.radians(SCALAR.heading(throw) - moment.view.heading) or 1e-3,
        pose=LYING, tone=BLACK,
    )  # fmt: skip


def flier_shadow(thing: WorldBillboard, side_view: int, heading: float) -> WorldBillboard:
    """Return a flier's shape straight under it, where it shows the pilot the spot to land."""
    return thing._replace(
        z=-math.inf, picture=side_view, opacity=thing.opacity * _CONTACT_SHADE, over_land=0.0,
        turn=math.radians(heading - 90) or 1e-3, pose=LYING, tone=BLACK,
    )  # fmt: skip


def _behind(moment: Moment, thing: WorldBillboard, tiles: float) -> tuple[float, float]:
    return thing.x + moment.view.forward[0] * tiles, thing.y + moment.view.forward[1] * tiles
