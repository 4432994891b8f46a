"""Places: fires a town, cave or door once as the player comes in.

Reads the player's Transform and VehicleKind. Writes Journey.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING

import esper
import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Point
from worldmap.core.topology import Topology
from worldmap.core.vector_ops import SCALAR
from worldmap.document.properties.travel import INTERACT
from worldmap.ecs.components.core import Journey, Transform
from worldmap.ecs.events import Place
from worldmap.ecs.resources.bodies import kind_of
from worldmap.map.map import Map
from worldmap.map.objects.geometry import fill, trace
from worldmap.map.objects.index import ShapeIndex
from worldmap.map.objects.map_object import MapObject

if TYPE_CHECKING:
    from worldmap.ecs.world import World

STRIDE = 0.25  # A fast step is tested at points this far apart, so that it skips no place.
ARM = 0.9  # How far ahead the player can knock.


class Places:
    """A map's places, numbered in the map's order.

    Attributes:
        positions: (2, n) the centre of each of `all`.
    """

    def __init__(self, world_map: Map) -> None:
        things = [thing for thing in world_map.objects if thing.is_a("place")]
        self.all = [
            Place(o.name, *o.centre, o.id, INTERACT.read(o.properties, o.where), o.properties)
            for o in things
        ]
        self._map, self._shown = world_map, (-1, np.empty(0, np.intp))
        self.positions = np.array([thing.centre for thing in things]).reshape(-1, 2).T
        shapes = [_with_area(thing) for thing in things]
        self._index = ShapeIndex(shapes, world_map.topology)
        self._numbers = {shape: number for number, shape in enumerate(shapes)}

    @property
    def shown(self) -> NDArray[np.intp]:
        """The numbers of those that are visible. One hidden in Tiled fires, but is a secret."""
        if self._shown[0] != self._map.switches:
            visible = [shape.visible for shape in self._numbers]
            self._shown = self._map.switches, np.flatnonzero(visible)
        return self._shown[1]

    def cells_apart_from(self, points: Iterable[Point]) -> NDArray[np.intp]:
        """Return the flat indices of the cells in which a place may fire, bar those at points."""
        spared = {number for point in points for number in self.at(*point)}
        cells = [
            cells
            for (shape, number), cells in zip(self._numbers.items(), self._cells, strict=True)
            if shape.present and not (self.all[number].interact or number in spared)
        ]
        return np.concatenate([np.empty(0, np.intp), *cells])

    @cached_property
    def _cells(self) -> list[NDArray[np.intp]]:
        return [_cells_under(shape, self._map.topology) for shape in self._numbers]

    def at(self, x: float, y: float) -> tuple[int, ...]:
        """Return the numbers of the places here, largest first."""
        return tuple([self._numbers[shape] for shape in self._index.at(x, y)])

    def shelter(self, numbers: Iterable[int]) -> bool:
        """Whether any of these places fires on entry, and so keeps monsters away."""
        return any(not self.all[number].interact for number in numbers)


def _with_area(thing: MapObject) -> MapObject:
    """Return the object or, for a point or a line, a rectangle over the cells that it touches."""
    if thing.area:
        return thing
    left, top, right, bottom = (math.floor(edge + 1e-9) for edge in thing.bounds)
    cells = copy(thing)
    cells.shape, cells.rotation, cells.area = "rectangle", 0, 1.0
    cells.bounds = left, top, right + 1, bottom + 1
    return cells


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


def visit_places(world: World, seconds: float) -> None:
    """Emit `on_enter_place` and `on_leave_place` for what the last step crossed."""
    at = esper.component_for_entity(world.player, Transform)
    journey, places = esper.component_for_entity(world.player, Journey), world.level.places
    flying = kind_of(world.traveller).flies
    parts = max(math.ceil(math.hypot(at.step_x, at.step_y) / STRIDE), 1)
    for part in range(parts - 1, -1, -1):
        x, y = at.x - at.step_x * part / parts, at.y - at.step_y * part / parts
        before, journey.places = journey.places, () if flying else places.at(x, y)
        if journey.places == before:
            continue
        for number in before:
            if number not in journey.places and not places.all[number].interact:
                world.emit("on_leave_place", places.all[number])
        for number in journey.places:
            if number not in before and not places.all[number].interact:
                world.emit("on_enter_place", places.all[number])


def around(world: World) -> tuple[int, ...]:
    """Return the numbers of the places that the player is in."""
    at, flying = esper.component_for_entity(world.player, Transform), kind_of(world.traveller).flies
    return () if flying else world.level.places.at(at.x, at.y)


def settle_in(world: World) -> None:
    """Count the player as already inside whatever places are here."""
    esper.component_for_entity(world.player, Journey).places = around(world)


def knock(world: World) -> bool:
    """Fire the place marked `interact` that the player stands in or faces, if there is one."""
    at, places = esper.component_for_entity(world.player, Transform), world.level.places
    ahead = SCALAR.forward(at.heading) * ARM
    for x, y in ((at.x, at.y), (at.x + ahead.real, at.y + ahead.imag)):
        for number in reversed(places.at(x, y)):
            if places.all[number].interact:
                world.emit("on_enter_place", places.all[number])
                return True
    return False
