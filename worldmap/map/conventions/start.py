"""Where the player starts, on a map with no object of class `player`."""

from collections.abc import Iterable
from operator import itemgetter

import numpy as np

from worldmap.core.arrays import Mask, Point
from worldmap.core.graph import label_areas
from worldmap.core.grids import padded
from worldmap.core.plane import Plane, mean_colors
from worldmap.core.topology import Topology
from worldmap.map.conventions.colors import is_blue
from worldmap.map.conventions.words import layer_words, words
from worldmap.map.objects.map_object import MapObject

_START = frozenset("spawn start starting player hero spawnpoint startpoint playerstart".split())
_FILLER = frozenset("point position pos location spot default main initial the p here game".split())
_OTHERS = frozenset("enemy enemie monster mob npc item boss place vehicle character region".split())
_ROOM = 2  # Cells of open ground that a start should have round it.


def named_start(objects: Iterable[MapObject]) -> MapObject | None:
    """Return the object whose name or class says that the player starts there."""
    ranked, objects = [], list(objects)
    # Some maps give the class `spawn` to each place where a named creature appears.
    names_creatures = any(
        words(each.kind) == {"spawn"} and each.name and max(each.width, each.height) > 1
        for each in objects
    )
    for thing in objects:
        name, kind = words(thing.name), words(thing.kind)
        if thing.present and not (name | kind | layer_words(thing.home)) & _OTHERS:
            is_spot = bool(kind - {"spawn"}) or not (name and names_creatures)
            if _means_start(name) or (_means_start(kind) and is_spot):
                ranked.append(
                    (not (name | kind) & {"player", "hero"}, not _means_start(name), thing)
                )
    return min(ranked, key=itemgetter(0, 1))[2] if ranked else None


def open_land(walkable: Mask, ground: Plane, extent: Topology) -> Point | None:
    """Return a dry, roomy cell of the largest walkable area, near the map's middle."""
    colors = mean_colors(ground, np.arange(len(ground.tiles)))
    dry = walkable & (~is_blue(colors) & (colors[:, 3] > 0))[ground.cells]
    land = dry if dry.any() else walkable
    if not land.any():
        return None
    if not land.all():
        areas = label_areas(land, extent)
        sizes = np.bincount(areas[land], minlength=areas.max() + 1)
        land = land & (sizes == sizes.max())[areas]
        for _ in range(_ROOM):
            around = padded(land, extent)
            inner = (
                land & around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:]
            )
            land = inner if inner.any() else land
    middle, reach = np.array([extent.height // 2, extent.width // 2]), 1
    while not (
        near := land[tuple(slice(max(at - reach, 0), at + reach + 1) for at in middle)]
    ).any():
        reach *= 2
    cells = np.argwhere(near) + np.maximum(middle - reach, 0)
    row, column = cells[((cells - middle) ** 2).sum(axis=1).argmin()].tolist()
    return column + extent.left + 0.5, row + extent.top + 0.5


def _means_start(named: frozenset[str]) -> bool:
    return bool(named & _START) and named <= _START | _FILLER
