"""Finds a short way round walls, at a cost that does not grow with the map."""

import math
from collections import deque

import numpy as np

from worldmap.core.arrays import Mask, Point
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.navigation.obstacles import Obstacles

_LOOK_AHEAD = 4  # Cells along the way, to the furthest of which a body may cut straight across.
_Node = tuple[int, int]  # Row and column.


def next_corner(
    ground: CollisionMap,
    kind: VehicleKind,
    start: Point,
    goal: Point,
    room: int,
    obstacles: Obstacles,
) -> Point | None:
    """Return the point to make for, or None if no way stays within `room` cells of the two ends."""
    x, y = start
    dx, dy = ground.topology.shortest(goal[0] - x, goal[1] - y)
    radius = kind.radius
    obstacles = obstacles.apart_from(radius, x, y)

    def is_clear(east: float, south: float) -> bool:
        along = np.linspace(0, 1, math.ceil(4 * math.hypot(east, south)) + 2)
        xs, ys = x + east * along, y + south * along
        rise = np.diff(ground.heights.at_points(xs, ys)).max()
        run = along[1] * math.hypot(east, south) + 1e-9
        if kind.rests_on_land and rise / run > kind.gradient:
            return False
        return bool(ground.fit(kind, xs, ys).all()) and not obstacles.touch(radius, xs, ys).any()

    # It need only come within touch.
    short = max(1 - radius / (math.hypot(dx, dy) + 1e-9), 0)
    if kind.flies or is_clear(dx * short, dy * short):
        return goal
    left, top = math.floor(min(x, x + dx)) - room, math.floor(min(y, y + dy)) - room
    right, bottom = math.floor(max(x, x + dx)) + room, math.floor(max(y, y + dy)) + room
    # The centres of cells, and the points half-way between them.
    across, down = np.arange(left + 0.5, right + 1, 0.5), np.arange(top + 0.5, bottom + 1, 0.5)
    xs, ys = np.meshgrid(across, down)
    free = ground.fit(kind, xs, ys).reshape(xs.shape) & ~obstacles.touch(radius, xs, ys)
    if kind.rests_on_land and not ground.heights.flat:
        free &= np.hypot(*np.gradient(ground.heights.at_points(xs, ys), 0.5)) <= kind.gradient
    first = 2 * (math.floor(y) - top), 2 * (math.floor(x) - left)
    last = 2 * (math.floor(y + dy) - top), 2 * (math.floor(x + dx) - left)
    free[first] = free[last] = True
    way = _shortest(free, first, last)[: _LOOK_AHEAD + 1]
    points = [(left + 0.5 + column / 2, top + 0.5 + row / 2) for row, column in way]
    clear = (point for point in reversed(points[1:]) if is_clear(point[0] - x, point[1] - y))
    return next(clear, points[0]) if points else None


def _shortest(lattice: Mask, first: _Node, last: _Node) -> list[_Node]:
    """Return the centres from first to last, over the free points of a lattice of half cells."""
    # Index -1 and index -2 also fall in this closed rim, so it serves all four sides.
    free = np.pad(lattice, (0, 2)).tolist()
    onward: dict[_Node, _Node | None] = {last: None}
    front = deque([last])
    while front and first not in onward:
        row, column = here = front.popleft()
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            there = row + 2 * down, column + 2 * across
            is_open = free[row + down][column + across] and free[there[0]][there[1]]
            if is_open and there not in onward:
                onward[there] = here
                front.append(there)
    way = [first] if first in onward else []
    while way and (following := onward[way[-1]]):
        way.append(following)
    return way
