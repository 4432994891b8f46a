"""The data texture and the heights, as each kind of traveller meets them."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Point
from worldmap.core.grids import union
from worldmap.core.vector_ops import SCALAR, TINY, Values
from worldmap.document.properties.ground import WATER
from worldmap.ecs.components.core import Transform
from worldmap.ecs.components.vehicle_kind import LAND, VehicleKind
from worldmap.ecs.navigation.obstacles import Obstacles
from worldmap.map.map import Map
from worldmap.map.surfaces.surface import EDGE, Surface

UNDERGROWTH = {"forest": 0.3}
LEAST_GRIP = 0.02  # Ground with no grip or no speed at all would be a trap.
LEAST_SPEED = 0.05


class Footing(NamedTuple):
    """What one surface means to one kind."""

    blocked: bool
    grip: float
    speed: float
    sink: float


def _footing(kind: VehicleKind, surface: Surface, walls: bool) -> Footing:
    edge = surface == EDGE
    if kind.flies:
        return Footing(edge, max(kind.grip, LEAST_GRIP), 1.0, 0.0)
    dry = surface.bridged or surface.terrain not in WATER
    walkable = LAND in kind.terrain and dry and not surface.solid
    crossed = surface.terrain in kind.terrain and not surface.wall
    return Footing(
        blocked=edge or (walls and not (walkable or crossed)),
        grip=max(surface.grip * kind.grip, LEAST_GRIP),
        speed=max(surface.speed, LEAST_SPEED),
        sink=UNDERGROWTH.get(surface.terrain, 0.0),
    )


@cache
def _probes(radius: float, detail: int) -> tuple[float, ...]:
    """Offsets across a body, the middle among them, too close for a sample to slip between."""
    each_side = math.ceil(radius * detail)
    return tuple(radius * index / each_side for index in range(-each_side, each_side + 1))


class CollisionMap:
    """Where each kind may go, and how it fares there. One entity has this component.

    Methods that take `Values` work on numbers and on arrays.

    Args:
        walls: With False, nothing stops a body but the map's edge.
    """

    def __init__(self, world_map: Map, walls: bool = True) -> None:
        self.map, self._walls = world_map, walls
        self.data, self.topology = world_map.data, world_map.topology
        self.heights = world_map.heights
        self._footings: dict[tuple[int, int], Footing] = {}
        self._tables: dict[VehicleKind, NDArray[np.float64]] = {}
        self._kinds: list[VehicleKind] = []
        self._cell_ids: tuple[int, NDArray[np.integer]] | None = None

    @property
    def revision(self) -> tuple[int, int]:
        """Changes whenever the surfaces or the heights do."""
        return self.data.revision, self.heights.changes.revision

    def cell_ids(self) -> NDArray[np.integer]:
        """Return the data texture's `cell_ids`, kept until the map changes."""
        if self._cell_ids is None or self._cell_ids[0] != self.data.revision:
            self._cell_ids = self.data.revision, self.data.cell_ids()
        return self._cell_ids[1]

    def table(self, kind: VehicleKind) -> NDArray[np.float64]:
        """Return the four fields of `Footing` for every surface, shaped (4, surfaces)."""
        table = self._tables.get(kind)
        if table is None or table.shape[1] != len(self.data.surfaces):
            rows = [_footing(kind, surface, self._walls) for surface in self.data.surfaces]
            table = self._tables[kind] = np.array(rows, np.float64).T.copy()
        return table

    def open_surfaces(self, kind: VehicleKind) -> NDArray[np.bool_]:
        """Return whether this kind may cross each surface."""
        return np.asarray(self.table(kind)[0] == 0)

    def _at(self, kind: VehicleKind, x: float, y: float) -> Footing:
        surface = self.data.surface_at(x, y)
        # Identities hash far faster than dataclasses do; holding the kind keeps its id its own.
        footing = self._footings.get(key := (id(kind), id(surface)))
        if footing is None:
            if len(self._kinds) > 50_000:  # A game that makes a new kind every frame.
                self._footings, self._kinds, self._tables = {}, [], {}
            footing = self._footings[key] = _footing(kind, surface, self._walls)
            self._kinds.append(kind)
        return footing

    def footing(self, kind: VehicleKind, x: Values, y: Values) -> Values:
        """Return the grip, the share of top speed, and the depth of the undergrowth."""
        if isinstance(x, np.ndarray):
            return self.table(kind)[1:].take(self.data.ids_at(x, y), axis=1)
        return self._at(kind, x, y)[1:]

    def blocked(self, kind: VehicleKind, x: Values, y: Values) -> NDArray[np.bool_]:
        """Return which of an array of points this kind may not touch."""
        # Walls are read at the centres of samples, so that a painted one too lies on their grid.
        if (detail := self.data.detail) > 1:
            x, y = ((np.floor(at * detail) + 0.5) / detail for at in (x, y))
        return np.asarray((self.table(kind)[0] > 0).take(self.data.ids_at(x, y)))

    def edge(
        self, kind: VehicleKind, ahead: Values, across: Values, eastward: bool, wanted: Values
    ) -> Values:
        """Test a body's leading edge: is any of it blocked, its low end, its middle, its high end?

        Only the bodies that are `wanted` are tested.
        """
        probes = _probes(kind.radius, detail := self.data.detail)
        if isinstance(ahead, np.ndarray):
            (which,) = wanted.nonzero()
            point = ahead[which], across[which] + np.array(probes)[:, None]
            rows = self.blocked(kind, *(point if eastward else point[::-1]))
            answers = np.zeros((4, len(ahead)), bool)
            answers[:, which] = rows.any(axis=0), rows[0], rows[len(probes) // 2], rows[-1]
            return answers
        line = [(math.floor((across + probe) * detail) + 0.5) / detail for probe in probes]
        if eastward:
            hits = [self._at(kind, ahead, y)[0] for y in line]
        else:
            hits = [self._at(kind, x, ahead)[0] for x in line]
        return any(hits), hits[0], hits[len(probes) // 2], hits[-1]

    def height(self, x: Values, y: Values) -> Values:
        """Return the ground's height."""
        return (self.heights.at_points if isinstance(x, np.ndarray) else self.heights.at)(x, y)

    def slopes(self, kind: VehicleKind, x: Values, y: Values, forward: Values) -> Values:
        """Return the gradients from back to front and from right to left, by four markers."""
        ahead, aspect = forward * (kind.size / 2), self.topology.aspect
        markers: Values = ahead, -ahead, ahead * -1j, ahead * 1j
        if isinstance(x, np.ndarray):
            markers = np.array(markers)
            front, back, left, right = self.height(x + markers.real, y + markers.imag / aspect)
        else:
            at = self.heights.at
            front, back, left, right = [at(x + to.real, y + to.imag / aspect) for to in markers]
        return (front - back) / kind.size, (left - right) / kind.size

    def too_steep(self, kind: VehicleKind, x: float, y: float) -> bool:
        """Whether the ground here is steeper than the kind's steepest."""
        return math.hypot(*self.slopes(kind, x, y, 1j)) > kind.gradient

    def offset(self, x: Values, y: Values, to_x: Values, to_y: Values) -> Values:
        """Return the short way between two positions, as a vector in tile widths."""
        dx, dy = self.topology.shortest(to_x - x, to_y - y)
        return dx + 1j * self.topology.aspect * dy

    def fit(self, kind: VehicleKind, x: Values, y: Values) -> NDArray[np.bool_]:
        """Return whether a whole body of this kind has room at each of some positions."""
        probes = np.array(_probes(kind.radius, self.data.detail))
        x, y = np.reshape(x, (-1, 1, 1)), np.reshape(y, (-1, 1, 1))
        fits, batch = np.empty(len(x), bool), 1 + 50_000 // len(probes) ** 2
        for start in range(0, len(x), batch):
            part = slice(start, start + batch)
            hits = self.blocked(kind, x[part] + probes, y[part] + probes[:, None])
            fits[part] = ~hits.any(axis=(1, 2))
        return fits

    def clear_line(
        self,
        kind: VehicleKind,
        x: float,
        y: float,
        dx: float,
        dy: float,
        obstacles: Obstacles | None = None,
    ) -> bool:
        """Whether a body has room all the way along a straight move."""
        along = np.linspace(0, 1, math.ceil(math.hypot(dx, dy) / kind.size) + 1)
        xs, ys = x + dx * along, y + dy * along
        if obstacles and obstacles.all and obstacles.touch(kind.radius, xs, ys).any():
            return False
        return bool(self.fit(kind, xs, ys).all())

    def fenced(self, kind: VehicleKind, x: Values, y: Values, dx: Values, dy: Values) -> Values:
        """Return whether a wall stands between vehicles and riders who are (dx, dy) from them."""
        start, way = (np.reshape(a + 1j * b, (-1, 1, 1, 1)) for a, b in ((x, y), (dx, dy)))
        along = np.linspace(0, 1, math.ceil(abs(way).max(initial=0) * 24) + 2)[:, None]
        # Either of two lines may be clear, so that a grazed corner does not count. Each has a
        # little width, or it would slip between two walls that meet at a corner.
        aside = np.array([0.1j, -0.1j])[:, None, None] * way / (abs(way) + TINY)
        thickness = np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]) * 0.025
        points = start + way * along + aside + thickness
        ids = self.data.ids_at(points.real, points.imag)
        crossed = (*WATER, *kind.terrain)
        stops = [
            self._walls and (each.wall or (each.solid and each.terrain not in crossed))
            for each in self.data.surfaces
        ]
        # An airship may be parked on solid ground, which is then not in the way.
        walls = np.take(stops, ids) & (ids != self.data.ids_at(start.real, start.imag))
        return walls.any(axis=(2, 3)).all(axis=1)

    def settle(self, kind: VehicleKind, x: float, y: float) -> Point | None:
        """Return the position, or the nearest in the same cell where a body has room, or None."""
        x, y = self.topology.wrap(float(x), float(y))
        if self._on_map(x, y) != (x, y):
            return None
        if self.fit(kind, x, y)[0]:
            return x, y
        slack, count = max(0.5 - kind.size / 2, 0), max(self.data.detail, 3)
        xs, ys = (
            np.append(np.linspace(-slack, slack, count), SCALAR.clamp(at % 1 - 0.5, -slack, slack))
            + (math.floor(at) + 0.5)
            for at in (x, y)
        )
        return self._nearest_fit(kind, x, y, *(grid.ravel() for grid in np.meshgrid(xs, ys)))

    def nearest_free(self, kind: VehicleKind, x: float, y: float) -> Point | None:
        """Return the centre of the nearest cell where a body has room, or None if there is none."""
        extent, reach = self.topology, 2
        x, y = self._on_map(x, y)
        passable, cells = self.open_surfaces(kind), self.cell_ids()
        while passable.any():
            columns = _around(x - extent.left, reach, extent.width, extent.wrap_x)
            rows = _around(y - extent.top, reach, extent.height, extent.wrap_y)
            row, column = np.nonzero(passable[cells[np.ix_(rows, columns)]])
            xs, ys = columns[column] + (extent.left + 0.5), rows[row] + (extent.top + 0.5)
            found = self._nearest_fit(kind, x, y, xs, ys)
            is_near = found and math.hypot(*extent.shortest(found[0] - x, found[1] - y)) <= reach
            if is_near or reach >= max(extent.width, extent.height):
                return found
            reach *= 2
        return None

    def _on_map(self, x: float, y: float) -> Point:
        extent = self.topology
        if not extent.wrap_x:
            x = SCALAR.clamp(x, extent.left, extent.left + extent.width - 1e-3)
        if not extent.wrap_y:
            y = SCALAR.clamp(y, extent.top, extent.top + extent.height - 1e-3)
        return extent.wrap(float(x), float(y))

    def _nearest_fit(
        self, kind: VehicleKind, x: float, y: float, xs: Values, ys: Values
    ) -> Point | None:
        order = np.argsort(np.hypot(*self.topology.shortest(xs - x, ys - y)), kind="stable")
        for start in range(0, len(order), 256):
            tried = order[start : start + 256]
            if (fitting := tried[self.fit(kind, xs[tried], ys[tried])]).size:
                return float(xs[fitting[0]]), float(ys[fitting[0]])
        return None

    def place(
        self, kind: VehicleKind, at: Transform, x: float, y: float, aloft: bool = False
    ) -> None:
        """Put a body here or as near as it has room. With no room on the map, in this cell."""
        x, y = self._on_map(x, y)
        x, y = self.settle(kind, x, y) or self.nearest_free(kind, x, y) or cell_centre(x, y)
        z = at.z
        self.stand(kind, at, x, y)
        if aloft:
            at.z = max(z, at.z)

    def stand(self, kind: VehicleKind, at: Transform, x: float, y: float) -> None:
        """Put a body at rest on the ground, exactly here."""
        at.x, at.y = self.topology.wrap(x, y)
        at.z = self.heights.at(x, y)
        at.step_x = at.step_y = at.step_z = at.pitch = at.roll = 0.0
        if kind.tilts:
            slopes = self.slopes(kind, x, y, SCALAR.forward(at.heading))
            at.pitch, at.roll = (math.degrees(math.atan(slope)) for slope in slopes)


def cell_centre(x: float, y: float) -> Point:
    """Return the centre of the cell that holds a position."""
    return math.floor(x) + 0.5, math.floor(y) + 0.5


def _around(centre: float, reach: int, count: int, wraps: bool) -> NDArray[np.intp]:
    indices = np.arange(-reach, reach + 1) + math.floor(centre)
    return union([indices % count if wraps else indices.clip(0, count - 1)])
