"""Finding the objects that contain a point."""

import math
from collections.abc import Iterable
from itertools import product

from worldmap.core.topology import Topology
from worldmap.map.objects.map_object import MapObject

_Entry = tuple[int, MapObject, float, float]


class ShapeIndex:
    """Objects sorted into grids, each into the one whose squares are about its own size.

    So an object is in at most a few squares, and a lookup reads one square of each grid.

    Attributes:
        objects: Largest first.
    """

    def __init__(self, objects: Iterable[MapObject], topology: Topology) -> None:
        self.objects = sorted(objects, key=lambda each: -each.area)
        self._topology = topology
        self._last: tuple[object, list[MapObject]] = None, []
        self._grids: dict[int, dict[tuple[float, float], list[_Entry]]] = {}
        for rank, each in enumerate(self.objects):
            left, top, right, bottom = each.bounds
            columns = spans(left, right, topology.left, topology.width, topology.wrap_x)
            rows = spans(top, bottom, topology.top, topology.height, topology.wrap_y)
            side = 2
            while 2 * side < max(right - left, bottom - top):
                side *= 4
            grid = self._grids.setdefault(side, {})
            for (shift_x, west, east), (shift_y, north, south) in product(columns, rows):
                across = range(int(west // side), int(east // side) + 1)
                down = range(int(north // side), int(south // side) + 1)
                for square in product(across, down):
                    grid.setdefault(square, []).append((rank, each, shift_x, shift_y))

    def at(self, x: float, y: float) -> list[MapObject]:
        """Return the objects that contain a position, over the seam too, largest first."""
        last, objects = self._last
        if (x, y) != last:  # Several systems ask about the player in each step.
            objects = self._find(*self._topology.wrap(x, y))
            self._last = (x, y), objects
        return [each for each in objects if each.present]

    def _find(self, x: float, y: float) -> list[MapObject]:
        found = {}
        for side, grid in self._grids.items():
            for rank, each, shift_x, shift_y in grid.get((x // side, y // side), ()):
                if each.contains(x + shift_x, y + shift_y):
                    found[rank] = each
        return [found[rank] for rank in sorted(found)]


def spans(
    low: float, high: float, start: int, size: int, wraps: bool
) -> list[tuple[int, float, float]]:
    """Return the parts of an interval that lie on one axis of the map.

    Each is (shift, low, high): its ends on the map, and what to add to get the interval's own
    coordinates back. Of an interval many times the map's size, only the middle counts.
    """
    laps = range(1)
    if wraps:
        first, last = math.floor((low - start) / size), math.floor((high - start) / size)
        middle = (first + last) // 2
        laps = range(max(first, middle - 1), min(last, middle + 1) + 1)
    parts = [
        (n * size, max(low - n * size, start), min(high - n * size, start + size)) for n in laps
    ]
    return [part for part in parts if part[1] <= part[2]]
