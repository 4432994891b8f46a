"""Where the player starts, on a map with no object of class `player`."""

from collections.abc import Callable, Iterable
from operator import itemgetter

import numpy as np

from worldmap.core.arrays import Mask, Point
from worldmap.core.graph import label_areas
from worldmap.core.grids import Grid, padded
from worldmap.core.plane import Plane, mean_colors
from worldmap.core.topology import Topology
from worldmap.map.conventions.colors import is_blue
from worldmap.map.conventions.words import layer_words, words
from worldmap.map.objects.map_object import MapObject

_START = frozenset("spawn start starting player hero spawnpoint startpoint playerstart".split())
_FILLER = frozenset("point position pos location spot default main initial the p here game".split())
_OTHERS = frozenset("enemy enemie monster mob npc item boss place vehicle character region".split())
_ROOM = 2  # Cells of open ground that a start should have round it.
# A large map is searched from its middle outwards, until an area is too large to be a pocket.
_FIRST_SEARCH, _LARGE_AREA = 512, 512 * 512 // 8


def named_start(objects: Iterable[MapObject]) -> MapObject | None:
    """Return the object whose name or class says that the player starts there."""
    objects = list(objects)
    # Some maps give the class `spawn` to each place where a named creature appears.
    names_creatures = any(
        words(each.kind) == {"spawn"} and each.name and max(each.width, each.height) > 1
        for each in objects
    )
    ranks = {}
    for thing in objects:
        name, kind = words(thing.name), words(thing.kind)
        if thing.present and not (name | kind | layer_words(thing.home)) & _OTHERS:
            is_spot = bool(kind - {"spawn"}) or not (name and names_creatures)
            if _means_start(name) or (_means_start(kind) and is_spot):
                ranks[thing] = bool((name | kind) & {"player", "hero"}), _means_start(name)
    return max(ranks, key=ranks.__getitem__, default=None)


def open_land(
    walkable: Callable[[Callable[[Grid], Grid]], Mask], ground: Plane, extent: Topology
) -> Point | None:
    """Return a dry, roomy cell of the largest walkable area, near the map's middle.

    Args:
        walkable: Gives the cells that can be walked, in the part that a function cuts from a grid.
    """
    sampled = Plane(ground.cells, np.ascontiguousarray(ground.tiles[:, ::3, ::3]))
    colors = mean_colors(sampled, np.arange(len(ground.tiles)))
    is_dry = ~is_blue(colors) & (colors[:, 3] > 0)
    side = _FIRST_SEARCH
    while True:
        width, height = min(side, extent.width), min(side, extent.height)
        left, top = extent.width // 2 - width // 2, extent.height // 2 - height // 2
        part = itemgetter(np.s_[top : top + height, left : left + width])
        wraps = extent.wrap_x and width == extent.width, extent.wrap_y and height == extent.height
        window = Topology(width, height, *wraps)
        free = walkable(part)
        land = free & is_dry[part(ground.cells)]
        is_whole = free.shape == ground.cells.shape
        land, size = _largest(free if is_whole and not land.any() else land, window)
        if is_whole or size * (side // _FIRST_SEARCH) ** 2 >= _LARGE_AREA:
            break
        side *= 4
    if not size:
        return None
    column, row = _roomy_cell(land, window)
    return column + left + extent.left + 0.5, row + top + extent.top + 0.5


def _largest(land: Mask, extent: Topology) -> tuple[Mask, int]:
    """Return the largest connected area, or all that tie for it, and its size."""
    if land.all() or not land.any():
        return land, int(land.sum())
    areas = label_areas(land, extent)
    sizes = np.bincount(areas[land], minlength=areas.max() + 1)
    return land & (sizes == sizes.max())[areas], int(sizes.max())


def _roomy_cell(land: Mask, extent: Topology) -> tuple[int, int]:
    for _ in range(_ROOM):
        around = padded(land, extent)
        inner = land & around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:]
        land = inner if inner.any() else land
    rows, columns = np.nonzero(land)
    nearest = ((rows - extent.height // 2) ** 2 + (columns - extent.width // 2) ** 2).argmin()
    return columns.item(nearest), rows.item(nearest)


def _means_start(named: frozenset[str]) -> bool:
    return bool(named & _START) and named <= _START | _FILLER
