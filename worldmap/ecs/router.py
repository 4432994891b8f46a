"""Finds the quickest way for a kind of traveller, from cell centre to cell centre."""

import math
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from worldmap.ecs.collision_map import CollisionMap
from worldmap.ecs.components import Point
from worldmap.ecs.kinds import VehicleKind
from worldmap.ecs.search import DIRECTIONS, cheapest_way, mark_borders
from worldmap.map.heights import HeightField
from worldmap.map.lanes import Values

LONGEST_LEG = 8  # Cells between the points of a route on a straight.
COST_OF_FASTEST = 8

Mask = NDArray[np.bool_]
Codes = NDArray[np.uint16]


class Router:
    """Keeps each kind's grid until the map changes."""

    def __init__(self, ground: CollisionMap) -> None:
        self._ground = ground
        self._revision = ground.revision
        self._grids: dict[VehicleKind, tuple[Codes, NDArray[np.uint8]]] = {}

    def open_cells(self, kind: VehicleKind) -> Mask:
        """Return (height, width): whether each cell's centre is passable and not too steep."""
        ground = self._ground
        cells: Mask = (ground.table(kind)[0] == 0)[ground.cell_ids()]
        if kind.rests_on_land and not ground.heights.flat:
            cells &= _gentle(ground.heights, kind)
        return cells

    def find(self, kind: VehicleKind, start: Point, end: Point) -> list[Point] | None:
        """Return the corners of the way, ending at `end` or as near as a body fits, or None."""
        ground = self._ground
        if (goal := ground.settle(kind, *end)) is None:
            return None
        start = ground.topology.wrap(start[0], start[1])
        if kind.flies:
            return [goal]
        if self._revision != ground.revision or len(self._grids) > 16:
            self._revision, self._grids = ground.revision, {}
        if kind not in self._grids:
            self._grids[kind] = self._grid(kind)
        codes, costs = self._grids[kind]
        first, last = self._gate(kind, codes, start), self._gate(kind, codes, goal)
        if first is None or last is None:
            dx, dy = ground.topology.shortest(goal[0] - start[0], goal[1] - start[1])
            return (
                [goal]
                if math.hypot(dx, dy) < 1 and ground.clear_line(kind, *start, dx, dy)
                else None
            )
        reach = 4
        while cells := cheapest_way(codes, costs, first, last, ground.topology.aspect):
            if not (snags := self._snags(kind, np.array(cells))).size:
                return self._corners(kind, start, cells, goal)
            # The grid knows only cell centres. Where fences or a wide body matter, look closer.
            codes, reach = self._refined(kind, codes, snags, reach), min(2 * reach, 64)
        return None

    def _grid(self, kind: VehicleKind) -> tuple[Codes, NDArray[np.uint8]]:
        ground, cells = self._ground, self.open_cells(kind)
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
        costs = np.rint(COST_OF_FASTEST * fastest / speeds).clip(1, 127).astype(np.uint8)
        return mark_borders(exits), costs[ground.cell_ids()]

    def _centres(self, cells: NDArray[np.intp]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        extent = self._ground.topology
        row, column = np.divmod(cells, extent.width)
        return column + (extent.left + 0.5), row + (extent.top + 0.5)

    def _gate(self, kind: VehicleKind, codes: Codes, point: Point) -> int | None:
        """Return the nearest cell with an exit whose centre is a short, clear walk from here."""
        extent, (x, y) = self._ground.topology, point
        column, row = math.floor(x) - extent.left, math.floor(y) - extent.top
        walks = {
            (dx, dy): (math.floor(x) + dx + 0.5 - x, math.floor(y) + dy + 0.5 - y)
            for dx, dy in product((-1, 0, 1), repeat=2)
        }
        for (dx, dy), walk in sorted(walks.items(), key=lambda item: math.hypot(*item[1])):
            cell = (row + dy) % extent.height * extent.width + (column + dx) % extent.width
            if codes.item(cell) & 255 and self._ground.clear_line(kind, x, y, *walk):
                return cell
        return None

    def _snags(self, kind: VehicleKind, cells: NDArray[np.intp]) -> NDArray[np.intp]:
        """Return the cells of a way from which the body has no room to reach the next."""
        if self._ground.data.detail == 1 and kind.size <= 1:
            return cells[:0]
        x, y = self._centres(cells)
        dx, dy = self._ground.topology.shortest(np.diff(x), np.diff(y))
        return cells[:-1][~self._passes(kind, x[:-1], y[:-1], dx, dy)]

    def _passes(self, kind: VehicleKind, x: Values, y: Values, dx: Values, dy: Values) -> Mask:
        # Three bodies of at least half a tile leave no gap along a move of one cell.
        wide, fit = replace(kind, size=0.51) if kind.size < 0.51 else kind, self._ground.fit
        return fit(wide, x, y) & fit(wide, x + dx / 2, y + dy / 2) & fit(wide, x + dx, y + dy)

    def _refined(
        self, kind: VehicleKind, codes: Codes, snags: NDArray[np.intp], reach: int
    ) -> Codes:
        """Return the grid without the exits, near these cells, that the body cannot take."""
        near, codes = np.zeros(codes.shape, bool), codes.copy()
        (rows, columns), span = codes.shape, np.arange(-reach, reach + 1)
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

    def _corners(
        self, kind: VehicleKind, start: Point, cells: list[int], goal: Point
    ) -> list[Point]:
        extent = self._ground.topology
        x, y = self._centres(np.array(cells))
        dx, dy = extent.shortest(np.diff(x), np.diff(y))
        keep = np.ones(len(cells), bool)
        keep[1:-1] = (np.diff(dx) != 0) | (np.diff(dy) != 0)
        # A leg of half the map or more would be taken the other way round.
        keep[:: max(min(LONGEST_LEG, min(extent.width, extent.height) // 2 - 1), 1)] = True
        points = list(zip(x[keep].tolist(), y[keep].tolist(), strict=True))
        points = [start, *points, *([] if points[-1] == goal else [goal])]
        # The centres of the last and the first cell are out of the way unless a wall is in it.
        for centre in (-2, 1) if points[-2] == (x[-1], y[-1]) else (1,):
            if len(points) > 2:
                (from_x, from_y), (to_x, to_y) = points[centre - 1], points[centre + 1]
                shortcut = extent.shortest(to_x - from_x, to_y - from_y)
                if self._ground.clear_line(kind, from_x, from_y, *shortcut):
                    del points[centre]
        return points[1:]


def _gentle(heights: HeightField, kind: VehicleKind) -> Mask:
    """Return whether each cell is no steeper than the kind climbs, at its centre and its sides."""
    extent = heights.topology
    gentle = np.empty((extent.height, extent.width), bool)
    for top in range(0, extent.height, 32):  # In bands, which stay in cache.
        rows = range(2 * top, 2 * min(top + 32, extent.height) + 1)
        halves = heights.half_cells(rows, range(2 * extent.width + 1))
        eastward, southward = (
            abs(np.diff(halves[1::2], axis=1)),
            abs(np.diff(halves[:, 1::2], axis=0)),
        )
        rise_x = np.maximum(eastward[:, ::2], eastward[:, 1::2])
        rise_y = np.maximum(southward[::2], southward[1::2]) / extent.aspect
        gentle[top : top + 32] = (
            rise_x**2 + rise_y**2 <= (math.tan(math.radians(kind.steepest)) / 2) ** 2
        )
    return gentle
