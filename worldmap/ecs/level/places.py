"""A map's towns, caves and doors."""

import math
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Point
from worldmap.core.topology import Topology
from worldmap.core.vector_ops import SCALAR
from worldmap.document.properties.story import AT, BY, TO
from worldmap.document.properties.travel import INTERACT
from worldmap.ecs.components.core import Transform
from worldmap.ecs.components.vehicle_kind import WALKER, VehicleKind
from worldmap.ecs.events import Place
from worldmap.map.map import Map
from worldmap.map.objects.geometry import fill, trace
from worldmap.map.objects.index import ShapeIndex
from worldmap.map.objects.map_object import MapObject

ARM = 0.9
"""How far ahead of a place marked `interact` the player may stand, in tiles."""


class Places:
    """A map's places, numbered in the map's order.

    Attributes:
        positions: (2, n) the centre of each of `all`.
        objects: The map object of each.
        doors: For those that are doors, the map's file and the object there.
    """

    def __init__(self, world_map: Map) -> None:
        things = [thing for thing in world_map.objects if thing.is_a("place")]
        self.all = [
            Place(o.name, *o.centre, o.id, INTERACT.read(o.properties, o.where), o.properties)
            for o in things
        ]
        self.objects = things
        self.doors = {n: door for n, o in enumerate(things) if (door := _door(o, world_map))}
        self._kinds = [_kinds(thing) for thing in things]
        self._map = world_map
        self._shown = -1, np.empty(0, np.intp)
        self.positions = np.array([thing.centre for thing in things]).reshape(-1, 2).T
        shapes = [thing if thing.area else _Cells(thing) for thing in things]
        self._index = ShapeIndex(shapes, world_map.topology)
        self._numbers = {shape: number for number, shape in enumerate(shapes)}

    @property
    def shown(self) -> NDArray[np.intp]:
        """The numbers of those that are visible. One hidden in Tiled fires, but is a secret."""
        if self._shown[0] != self._map.switches:
            visible = [thing.visible for thing in self.objects]
            self._shown = self._map.switches, np.flatnonzero(visible)
        return self._shown[1]

    def cells_apart_from(self, points: Iterable[Point]) -> NDArray[np.intp]:
        """Return the flat indices of the cells in which a place may fire, bar those at points."""
        spared = {number for point in points for number in self.at(*point)}
        cells = [
            cells
            for number, (thing, cells) in enumerate(zip(self.objects, self._cells, strict=True))
            if thing.present and not (self.all[number].interact or number in spared)
        ]
        return np.concatenate([np.empty(0, np.intp), *cells])

    @cached_property
    def _cells(self) -> list[NDArray[np.intp]]:
        return [_cells_under(shape, self._map.topology) for shape in self._numbers]

    def at(self, x: float, y: float, kind: VehicleKind | None = None) -> tuple[int, ...]:
        """Return the numbers of the places here, largest first, that fire for a kind or for any."""
        found = [self._numbers[shape] for shape in self._index.at(x, y)]
        return tuple([number for number in found if kind is None or self.admits(number, kind)])

    def admits(self, number: int, kind: VehicleKind) -> bool:
        """Whether a kind counts as in a place. What flies passes over, unless it is named."""
        return kind.name in self._kinds[number] if self._kinds[number] else not kind.flies

    def fires_for(self, number: int, kind: VehicleKind) -> bool:
        """Like `admits`, but a rider can `interact` with a place only if it names the vehicle."""
        is_unnamed_vehicle = kind.name != WALKER.name and not self._kinds[number]
        return self.admits(number, kind) and not (self.all[number].interact and is_unnamed_vehicle)

    def faced(self, at: Transform, kind: VehicleKind) -> int | None:
        """Return the place marked `interact` that somebody stands in or faces."""
        ahead = SCALAR.forward(at.heading) * ARM
        numbers = (*self.at(at.x + ahead.real, at.y + ahead.imag), *self.at(at.x, at.y))
        knocked = (n for n in reversed(numbers) if self.all[n].interact)
        return next((n for n in knocked if self.fires_for(n, kind)), None)

    def shelter(self, numbers: Iterable[int]) -> bool:
        """Whether any of these places fires on entry, and so keeps monsters away."""
        return any(not self.all[number].interact for number in numbers)


def _door(thing: MapObject, world_map: Map) -> tuple[Path, str | None] | None:
    path = TO.find(thing.properties, thing.where, world_map.path.parent)
    return path and (path, AT.find(thing.properties, thing.where))


def _kinds(thing: MapObject) -> frozenset[str]:
    names = map(str.strip, re.split("[,;]", BY.read(thing.properties, thing.where).lower()))
    return frozenset(WALKER.name if name in ("foot", "on foot") else name for name in names if name)


class _Cells(MapObject):
    """A rectangle over the cells that a point or a line touches."""

    def __init__(self, thing: MapObject) -> None:
        self._thing, self.shape, self.rotation, self.area = thing, "rectangle", 0, 1.0
        left, top, right, bottom = (math.floor(edge + 1e-9) for edge in thing.bounds)
        self.bounds = left, top, right + 1, bottom + 1

    @property
    def present(self) -> bool:
        return self._thing.present


def _cells_under(shape: MapObject, extent: Topology) -> NDArray[np.intp]:
    left, top, right, bottom = shape.bounds
    columns = np.arange(math.floor(left), min(math.ceil(right), left + extent.width), dtype=np.intp)
    rows = np.arange(math.floor(top), min(math.ceil(bottom), top + extent.height), dtype=np.intp)
    covered = np.ones((len(rows), len(columns)), bool)
    if covered.size and (shape.rotation or shape.shape in ("polygon", "ellipse", "capsule")):
        window = columns[0], rows[0], columns[-1] + 1, rows[-1] + 1
        covered = fill(shape.points, *window)
        across, down = (trace(np.vstack([shape.points, shape.points[:1]]), *window) - window[:2]).T
        covered[down, across] = True
    return np.asarray(extent.flat_index(columns, rows[:, None])[covered])
