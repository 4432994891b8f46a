"""Characters who stand still. Each is a square that stops every body that does not fly."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from worldmap.core.topology import Topology
from worldmap.core.vector_ops import Values

Obstacle = tuple[float, float, float]
"""x, y and radius."""

_GAP = 1e-6  # Left between a body and an obstacle, so that rounding never puts it inside.


class Obstacles:
    """Finds the obstacles in a body's way, at a cost that does not grow with their number."""

    def __init__(self, obstacles: Iterable[Obstacle], topology: Topology) -> None:
        self.all = list(obstacles)
        self.topology = topology
        self._by_reach: dict[int, tuple[dict[int, list[Obstacle]], NDArray[np.intp]]] = {}

    @cached_property
    def columns(self) -> NDArray[np.float64]:
        """`all`, shaped (3, n)."""
        return np.reshape(self.all, (-1, 3)).T

    def limit(
        self, radius: float, x: Values, y: Values, move: Values, eastward: bool, seeking: Values
    ) -> tuple[Values, Values]:
        """Return how much of a move of up to a cell is free, and which way leads round an obstacle.

        A body with a goal always goes round. A driven one does only if it clips a corner.
        """
        if not isinstance(x, np.ndarray):
            found = self.around(radius, x, y)
            return self._meet(found, radius, x, y, move, eastward, seeking) if found else (move, 0)
        near, cells = self._near(radius)
        own = self._cells_at(x, y)
        is_near = cells.take(cells.searchsorted(own), mode="clip") == own
        free, side = move + np.zeros(len(x)), np.zeros(len(x))
        for n in np.flatnonzero(is_near & (free != 0)):
            found = near[own[n]]
            free[n], side[n] = self._meet(found, radius, x[n], y[n], free[n], eastward, seeking[n])
        return free, side

    def around(self, radius: float, x: float, y: float) -> list[Obstacle]:
        """Return the few obstacles that a body here could meet in its next step."""
        cell = self.topology.flat_index(math.floor(x), math.floor(y))
        return self._near(radius)[0].get(cell, [])

    def touch(self, radius: float, xs: Values, ys: Values) -> NDArray[np.bool_]:
        """Return whether a body at each of some positions would overlap an obstacle."""
        xs, ys = np.broadcast_arrays(xs, ys)
        near, _ = self._near(radius)
        cells = near.keys() & set(self._cells_at(xs, ys).ravel().tolist())
        touching = np.zeros(xs.shape, bool)
        for obstacle in {obstacle for cell in cells for obstacle in near[cell]}:
            touching |= self._overlaps(obstacle, radius, xs, ys)
        return touching

    def between(self, radius: float, x: float, y: float, dx: Values, dy: Values) -> Values:
        """Return whether one is between a vehicle and riders who are (dx, dy) from it."""
        along = np.linspace(0, 1, 12)
        xs, ys = x + np.reshape(dx, (-1, 1)) * along, y + np.reshape(dy, (-1, 1)) * along
        return self.apart_from(radius, x, y).touch(radius, xs, ys).any(axis=1)

    def apart_from(self, radius: float, x: float, y: float) -> "Obstacles":
        """Return the obstacles that a body here does not overlap already."""
        others = [obstacle for obstacle in self.all if not self._overlaps(obstacle, radius, x, y)]
        return self if len(others) == len(self.all) else Obstacles(others, self.topology)

    def closed_cells(self, radius: float) -> NDArray[np.intp]:
        """Return the flat indices of the cells through whose centres a body cannot pass."""
        cells = []
        for x, y, own in self.all:
            reach = max(radius + own, 0.5 + _GAP)
            columns = range(math.ceil(x - reach - 0.5), math.ceil(x + reach - 0.5))
            rows = range(math.ceil(y - reach - 0.5), math.ceil(y + reach - 0.5))
            cells += [self.topology.flat_index(*cell) for cell in product(columns, rows)]
        return np.array(cells, np.intp)

    def _cells_at(self, xs: Values, ys: Values) -> Values:
        return self.topology.flat_index(np.floor(xs).astype(np.intp), np.floor(ys).astype(np.intp))

    def _overlaps(self, obstacle: Obstacle, radius: float, x: Values, y: Values) -> Values:
        dx, dy = self.topology.shortest(obstacle[0] - x, obstacle[1] - y)
        return (abs(dx) < radius + obstacle[2]) & (abs(dy) < radius + obstacle[2])

    def _near(self, radius: float) -> tuple[dict[int, list[Obstacle]], NDArray[np.intp]]:
        """Return the obstacles that a body could meet from each cell, and those cells in order."""
        reach = math.ceil(radius) + 1
        if reach not in self._by_reach:
            near = defaultdict(list)
            for x, y, own in self.all:
                columns = range(math.floor(x - own) - reach, math.floor(x + own) + reach + 1)
                rows = range(math.floor(y - own) - reach, math.floor(y + own) + reach + 1)
                for cell in {self.topology.flat_index(*cell) for cell in product(columns, rows)}:
                    near[cell].append((x, y, own))
            self._by_reach[reach] = dict(near), np.array(sorted(near), np.intp)
        return self._by_reach[reach]

    def _meet(
        self,
        obstacles: list[Obstacle],
        radius: float,
        x: float,
        y: float,
        move: float,
        eastward: bool,
        seeking: bool,
    ) -> tuple[float, int]:
        free, sides, direction = abs(move), set(), math.copysign(1, move)
        for other_x, other_y, own in obstacles:
            dx, dy = self.topology.shortest(other_x - x, other_y - y)
            ahead, aside = (dx * direction, dy) if eastward else (dy * direction, dx)
            room = ahead - radius - own
            if abs(aside) < radius + own and 0 <= room < abs(move) + _GAP:
                free = min(free, max(room - _GAP, 0))
                goes_round, away = seeking or abs(aside) > own, -1 if aside > 0 else 1
                sides.add(away if goes_round else 0)
        return free * direction, sides.pop() if len(sides) == 1 else 0
