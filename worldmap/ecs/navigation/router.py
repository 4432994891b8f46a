"""Finds the quickest way for a kind of traveller, from cell centre to cell centre."""

import math
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Indices, Mask, Point
from worldmap.core.graph import label_areas
from worldmap.core.grids import Grid
from worldmap.core.vector_ops import Values
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.navigation.dijkstra import DIRECTIONS, cheapest_way, mark_borders
from worldmap.ecs.navigation.obstacles import Obstacles
from worldmap.ecs.navigation.search import Search, Work
from worldmap.ecs.navigation.slopes import passable

LONGEST_LEG = 8  # Cells between the points of a route on a straight.
COST_OF_FASTEST, DEAREST = 8, 127

Codes = NDArray[np.uint16]
Costs = NDArray[np.uint8]


class _Trip(NamedTuple):
    kind: VehicleKind
    start: Point
    goal: Point
    obstacles: Obstacles
    shunned: Indices


class Router:
    """Keeps each kind's grid until the map changes."""

    def __init__(self, ground: CollisionMap) -> None:
        self.ground = ground
        self._revision = ground.revision
        self._grids: dict[VehicleKind, tuple[Codes, Costs]] = {}
        self._areas: tuple[Mask, Grid] | None = None

    def open_cells(self, kind: VehicleKind) -> Mask:
        """Return (height, width): whether each cell's centre is passable and not too steep."""
        ground = self.ground
        cells: Mask = ground.open_surfaces(kind)[ground.cell_ids()]
        if kind.rests_on_land and not ground.heights.flat:
            cells &= passable(ground.heights, kind)
        return cells

    def search(
        self, kind: VehicleKind, start: Point, end: Point, obstacles: Obstacles, shunned: Indices
    ) -> Search:
        """Begin to seek a way that ends at `end`, or as near as a body fits.

        Args:
            shunned: Flat indices of cells that it enters only if there is no other way.
        """
        start = self.ground.topology.wrap(*start)
        obstacles = obstacles.apart_from(kind.radius, *start)
        goal = self.ground.settle(kind, *end)
        if goal and not kind.flies:
            goal = self._short_of_obstacles(kind, start, goal, obstacles)
        if goal is None or kind.flies:
            return Search.ended(goal and [goal])
        if self._revision != self.ground.revision or len(self._grids) > 16:
            self._revision, self._grids = self.ground.revision, {}
        if kind not in self._grids:
            self._grids[kind] = self._grid(kind)
        codes, costs = self._grids[kind]
        codes = _closed(codes, obstacles.closed_cells(kind.radius))
        trip = _Trip(kind, start, goal, obstacles, shunned)
        return Search(self._best_way(trip, codes, costs), partial(self._has_way, trip, codes))

    def _best_way(self, trip: _Trip, codes: Codes, costs: Costs) -> Work[list[Point] | None]:
        if trip.shunned.size:
            if way := (yield from self._way(trip, _closed(codes, trip.shunned), costs)):
                return way
            costs = costs.copy()
            costs.put(trip.shunned, DEAREST)
        return (yield from self._way(trip, codes, costs))

    def _has_way(self, trip: _Trip, codes: Codes) -> bool | None:
        first, last = self._gate(trip, codes, trip.start), self._gate(trip, codes, trip.goal)
        if first is None or last is None:
            return None
        has_exit = codes.astype(np.uint8) > 0
        if self._areas is None or not np.array_equal(self._areas[0], has_exit):
            self._areas = has_exit, label_areas(has_exit, self.ground.topology)
        if self._areas[1].item(first) != self._areas[1].item(last):
            return False
        return None if self._may_snag(trip.kind) else True

    def _short_of_obstacles(
        self, kind: VehicleKind, start: Point, goal: Point, obstacles: Obstacles
    ) -> Point | None:
        """Return the goal or, if somebody stands on it, a point just before it."""
        if not (obstacles.all and obstacles.touch(kind.radius, *goal)):
            return goal
        back = complex(*self.ground.topology.shortest(start[0] - goal[0], start[1] - goal[1]))
        sides = np.array([1, 1j, -1, -1j])
        sides = sides[np.argsort(-(sides.conjugate() * back).real, kind="stable")]
        spots = complex(*goal) + np.outer(np.arange(1, 2 + kind.size), sides).ravel()
        x, y = self.ground.topology.wrap(spots.real, spots.imag)
        free = np.flatnonzero(self.ground.fit(kind, x, y) & ~obstacles.touch(kind.radius, x, y))
        return (float(x[free[0]]), float(y[free[0]])) if free.size else None

    def _way(self, trip: _Trip, codes: Codes, costs: Costs) -> Work[list[Point] | None]:
        ground = self.ground
        kind, start, goal, obstacles, _ = trip
        first, last = self._gate(trip, codes, start), self._gate(trip, codes, goal)
        if first is None or last is None:
            dx, dy = ground.topology.shortest(goal[0] - start[0], goal[1] - start[1])
            near = math.hypot(dx, dy) < 1 and ground.clear_line(kind, *start, dx, dy, obstacles)
            return [goal] if near else None
        reach = 4
        while cells := (yield from cheapest_way(codes, costs, first, last, ground.topology.aspect)):
            if not (snags := self._snags(kind, np.array(cells))).size:
                return self._corners(trip, cells)
            # The grid knows only cell centres. Where fences or a wide body matter, look closer.
            codes = self._refined(kind, codes, snags, reach)
            reach = min(2 * reach, 64)
        return None

    def _grid(self, kind: VehicleKind) -> tuple[Codes, Costs]:
        """Return each cell's exits, and the cost of crossing it."""
        ground, cells = self.ground, self.open_cells(kind)
        around = np.pad(cells, 1, "wrap")
        if not ground.topology.wrap_x:
            around[:, [0, -1]] = False
        if not ground.topology.wrap_y:
            around[[0, -1]] = False
        rows, columns = cells.shape
        exits = np.zeros(cells.shape, np.uint8)
        for bit, (dx, dy) in enumerate(DIRECTIONS):
            allowed = cells.copy()
            for x, y in {(dx, dy), (dx, 0), (0, dy)}:  # A diagonal may not cut a corner.
                allowed &= around[1 + y : 1 + y + rows, 1 + x : 1 + x + columns]
            exits |= allowed.view(np.uint8) * np.uint8(1 << bit)
        blocked, _, speeds, _ = ground.table(kind)
        fastest = min(speeds[blocked == 0].max(initial=1), 4)
        costs = np.rint(COST_OF_FASTEST * fastest / speeds).clip(1, DEAREST).astype(np.uint8)
        return mark_borders(exits), costs[ground.cell_ids()]

    def _centres(self, cells: NDArray[np.intp]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        extent = self.ground.topology
        row, column = np.divmod(cells, extent.width)
        return column + (extent.left + 0.5), row + (extent.top + 0.5)

    def _gate(self, trip: _Trip, codes: Codes, point: Point) -> int | None:
        """Return the nearest cell with an exit whose centre is a short, clear walk from here."""
        extent, (x, y) = self.ground.topology, point
        walks = {
            (dx, dy): (math.floor(x) + dx + 0.5 - x, math.floor(y) + dy + 0.5 - y)
            for dx, dy in product((-1, 0, 1), repeat=2)
        }
        for (dx, dy), walk in sorted(walks.items(), key=lambda item: math.hypot(*item[1])):
            cell: int = extent.flat_index(math.floor(x) + dx, math.floor(y) + dy)
            exits = codes.item(cell) & 255
            if exits and self.ground.clear_line(trip.kind, x, y, *walk, trip.obstacles):
                return cell
        return None

    def _may_snag(self, kind: VehicleKind) -> bool:
        return self.ground.data.detail > 1 or kind.size > 1

    def _snags(self, kind: VehicleKind, cells: NDArray[np.intp]) -> NDArray[np.intp]:
        """Return the cells of a way from which the body has no room to reach the next."""
        if not self._may_snag(kind):
            return cells[:0]
        x, y = self._centres(cells)
        dx, dy = self.ground.topology.shortest(np.diff(x), np.diff(y))
        return cells[:-1][~self._passes(kind, x[:-1], y[:-1], dx, dy)]

    def _passes(self, kind: VehicleKind, x: Values, y: Values, dx: Values, dy: Values) -> Mask:
        # Three bodies of at least half a tile leave no gap along a move of one cell.
        wide = replace(kind, size=0.51) if kind.size < 0.51 else kind
        fit = self.ground.fit
        return fit(wide, x, y) & fit(wide, x + dx / 2, y + dy / 2) & fit(wide, x + dx, y + dy)

    def _refined(
        self, kind: VehicleKind, codes: Codes, snags: NDArray[np.intp], reach: int
    ) -> Codes:
        """Return the grid without the exits, near these cells, that the body cannot take."""
        codes = codes.copy()
        rows, columns = codes.shape
        near, span = np.zeros(codes.shape, bool), np.arange(-reach, reach + 1)
        for row, column in zip(*np.divmod(snags, columns), strict=True):
            near[np.ix_((row + span) % rows, (column + span) % columns)] = True
        for bit, (dx, dy) in enumerate(DIRECTIONS):
            cells = np.flatnonzero(near & (codes & (1 << bit) > 0))
            barred = cells[~self._passes(kind, *self._centres(cells), dx, dy)]
            row, column = np.divmod(barred, columns)
            codes[row, column] &= 0xFFFF ^ (1 << bit)
            back = DIRECTIONS.index((-dx, -dy))
            codes[(row + dy) % rows, (column + dx) % columns] &= 0xFFFF ^ (1 << back)
        return codes

    def _corners(self, trip: _Trip, cells: list[int]) -> list[Point]:
        extent, start, goal = self.ground.topology, trip.start, trip.goal
        x, y = self._centres(np.array(cells))
        dx, dy = extent.shortest(np.diff(x), np.diff(y))
        keep = np.ones(len(cells), bool)
        keep[1:-1] = (np.diff(dx) != 0) | (np.diff(dy) != 0)
        # A leg of half the map or more would be taken the other way round.
        longest = min(LONGEST_LEG, min(extent.width, extent.height) // 2 - 1)
        keep[:: max(longest, 1)] = True
        points = [start, *zip(x[keep].tolist(), y[keep].tolist(), strict=True)]
        if points[-1] != goal:
            points.append(goal)
        # The centres of the last and the first cell are a detour, unless they lead round a wall.
        for centre in (-2, 1) if points[-2] == (x[-1], y[-1]) else (1,):
            if len(points) > 2 and self._is_shortcut(trip, points[centre - 1], points[centre + 1]):
                del points[centre]
        return points[1:]

    def _is_shortcut(self, trip: _Trip, start: Point, end: Point) -> bool:
        extent, along = self.ground.topology, np.linspace(0, 1, 8 * LONGEST_LEG)
        dx, dy = extent.shortest(end[0] - start[0], end[1] - start[1])
        crossed = np.floor([start[0] + dx * along, start[1] + dy * along]).astype(np.intp)
        shunned = set(extent.flat_index(*crossed).tolist()).intersection(trip.shunned.tolist())
        return not shunned and self.ground.clear_line(trip.kind, *start, dx, dy, trip.obstacles)


def _closed(codes: Codes, cells: Indices) -> Codes:
    """Return a grid with no way into, out of, or across a corner of some cells."""
    if not cells.size:
        return codes
    codes = codes.copy()
    rows, columns = codes.shape
    row, column = np.divmod(cells, columns)
    codes[row, column] &= 0xFF00
    for dx, dy in DIRECTIONS:
        passing = [
            1 << bit
            for bit, (x, y) in enumerate(DIRECTIONS)
            if (dx, dy) in ((x, y), (x, 0), (0, y))
        ]
        codes[(row - dy) % rows, (column - dx) % columns] &= 0xFFFF ^ sum(passing)
    return codes
