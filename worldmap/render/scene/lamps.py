"""The light that lamps, windows and lanterns throw on the ground after dark."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from worldmap.core.boxes import Box
from worldmap.core.grids import window
from worldmap.ecs.components.core import Transform
from worldmap.ecs.components.light import Light
from worldmap.ecs.level.level import Level
from worldmap.ecs.world import resources_of
from worldmap.projection.atmosphere.daylight import NIGHT
from worldmap.projection.films import Film
from worldmap.render.scene.moment import Moment
from worldmap.render.scene.patch import Patch

_SCALE = 4  # Texels to a tile,
_FINE = 4  # and the places within one where a lamp can be.
_MOST_TILES = 200  # Of one kind. Past that, as in a lake of lava, neighbours share a light.

_Lamp = tuple[int, int, Light]
"""Its position on the sheet, in `_FINE` parts of a texel."""


class Lamps:
    """Keeps the film, and paints again only round the lamps that have moved."""

    def __init__(self) -> None:
        self._patch = Patch(512, _SCALE, stride=8, channels=(4,))
        self._tiles: NDArray[np.uint8] | None = None
        self._lamps: set[_Lamp] = set()
        self._painted: tuple[object, ...] = ()

    def film(self, moment: Moment) -> Film | None:
        """Return the light near the camera, or None by day."""
        if not (moment.look.show_lights and moment.climate.darkness):
            return None
        level, patch = resources_of(moment.world).stage.level, self._patch
        painted = level, level.map.scenery.revision, level.map.switches, patch.follow(moment.view)
        if self._painted != painted:
            self._paint_tiles(level)
            self._painted, self._lamps = painted, set()
        lamps = set(self._near(moment, level))
        if changed := [_box(lamp) for lamp in lamps ^ self._lamps]:
            self._repaint(changed, lamps)
        self._lamps, focus = lamps, moment.view.lens.focus
        ramp = focus + 36, focus + 50, moment.climate.darkness, 0.0
        return patch.film(moment.view, ramp) if lamps or self._tiles is not None else None

    def _near(self, moment: Moment, level: Level) -> Iterator[_Lamp]:
        with (context := resources_of(moment.world).context):
            lit = context.query(Transform, Light)
        lag, view, side = moment.world.lag, moment.view, len(self._patch.sheet.texels)
        found = [(at.x - at.step_x * lag, at.y - at.step_y * lag, light) for _, at, light in lit]
        found += [
            (*thing.centre, light)
            for thing, light in level.lights.items()
            if thing not in level.entities and thing.present and not thing.is_a("player")
        ]
        for x, y, light in found:
            if math.isfinite(x + y):
                (x, y), (left, top) = view.near_centre(x, y), self._patch.corner
                u, v = (x - left) * _SCALE, (y - top) * _SCALE
                if min(u, v, side - u, side - v) > light.radius * _SCALE + 3:
                    yield round(u * _FINE), round(v * _FINE), light

    def _repaint(self, boxes: list[Box], lamps: set[_Lamp]) -> None:
        """Clear some boxes, and light them again with the lamps that reach them."""
        texels = self._patch.sheet.texels
        cleared = np.zeros(texels.shape[:2], bool)
        for box in boxes:
            texels[box.slices] = 0 if self._tiles is None else self._tiles[box.slices]
            cleared[box.slices] = True
        for lamp in lamps:
            if cleared[lit := _box(lamp).slices].any():
                under = texels[lit]
                np.maximum(under, _pool(lamp[2], lamp[0] % _FINE, lamp[1] % _FINE), out=under)
        self._patch.sheet.changes.record(np.flatnonzero(cleared.any(axis=1)))

    def _paint_tiles(self, level: Level) -> None:
        patch, extent, found = self._patch, level.map.topology, defaultdict(list)
        left, top = patch.corner[0] - extent.left, patch.corner[1] - extent.top
        box = range(left, left + patch.tiles), range(top, top + patch.tiles)
        for layer in level.map.document.tile_layers:
            if layer.shown and (lit := level.tile_lights(layer)):
                cells = window(layer.cells, *box, extent.wrap_x, extent.wrap_y, 0)
                for number, light in lit.items():
                    found[light].append(np.argwhere(cells == number))
        patch.sheet.texels[:] = 0
        for light, parts in found.items():
            cells = np.concatenate(parts) + patch.corner[::-1]
            if len(cells) > _MOST_TILES:
                blocks = cells // max(int(light.radius / 2), 1) @ (1, 1j)
                cells = cells[np.unique(blocks, return_index=True)[1]]
            patch.stamp(cells[:, 1] + 0.5, cells[:, 0] + 0.5, _pool(light, 0, 0))
        patch.rewritten()
        self._tiles = patch.sheet.texels.copy() if found else None


def _reach(light: Light) -> int:
    return math.ceil(light.radius * _SCALE) + 1


def _box(lamp: _Lamp) -> Box:
    reach = _reach(lamp[2])
    columns, rows = (range(at // _FINE - reach, at // _FINE + reach + 1) for at in lamp[:2])
    return Box(rows, columns)


@lru_cache(maxsize=256)
def _pool(light: Light, east: int, south: int) -> NDArray[np.uint8]:
    """Return a lamp's light, when it is some fine steps from the corner of the middle texel."""
    reach = _reach(light)
    offsets = np.arange(-reach, reach + 1) + 0.5
    out = np.hypot(offsets - east / _FINE, offsets[:, None] - south / _FINE)
    share = (1 - (out / max(light.radius * _SCALE, 1e-9)) ** 2).clip(0) ** 2
    # With the night's own blue, this makes the lamp's colour.
    added = np.subtract(light.color[:3], np.multiply(NIGHT, 0.65))
    return np.asarray(np.multiply.outer(share, (*added.clip(0), 0)), np.uint8)
