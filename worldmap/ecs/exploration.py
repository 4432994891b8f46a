"""Exploration: remembers where the player has been, for a minimap that hides the rest.

Reads the player's Transform. Writes Explored, which saves keep.
"""

import math
from dataclasses import dataclass

import esper
import numpy as np
from numpy.typing import NDArray

from worldmap.ecs.components import Transform
from worldmap.ecs.world import World
from worldmap.map.topology import Topology

_MOST_SQUARES = 512


@dataclass
class Explored:
    """The squares of the map that have been seen.

    Attributes:
        seen: (rows, columns) of squares, `side` cells each, from the cell (`left`, `top`).
        revision: Rises whenever more is seen.
    """

    seen: NDArray[np.bool_]
    side: int = 1
    left: int = 0
    top: int = 0
    revision: int = 0

    def covers(self, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Return whether each position has been seen."""
        row, column = (y - self.top) // self.side, (x - self.left) // self.side
        rows, columns = self.seen.shape
        inside = (row >= 0) & (row < rows) & (column >= 0) & (column < columns)
        inside[inside] = self.seen[row[inside].astype(np.intp), column[inside].astype(np.intp)]
        return np.asarray(inside)


class Explorer:
    """The system that reveals `radius` tiles round the player."""

    def __init__(self, world: World, radius: float = 14.0) -> None:
        self.radius = radius
        self._last: tuple[int, int, float, Explored] | None = None
        world.register(Explored, "worldmap.Explored")
        world.add_system(self)
        self(world, 0.0)

    def __call__(self, world: World, seconds: float) -> None:
        at, explored = world.get(world.player, Transform), explored_in(world)
        x, y = math.floor(at.x), math.floor(at.y)
        if self._last and self._last[:3] == (x, y, self.radius) and self._last[3] is explored:
            return
        self._last = x, y, self.radius, explored
        extent = world.map.topology
        dx, dy = extent.shortest(
            _centres(explored.seen.shape[1], explored.side, extent.left) - (x + 0.5),
            _centres(len(explored.seen), explored.side, extent.top) - (y + 0.5),
        )
        reach = max(self.radius, explored.side)
        near = np.ix_(np.abs(dy) <= reach, np.abs(dx) <= reach)
        disc = np.hypot(dy[near[0]], dx[near[1]]) <= reach
        if (disc & ~explored.seen[near]).any():
            explored.seen[near] |= disc
            explored.revision += 1


def explored_in(world: World) -> Explored:
    """Return the player's `Explored`, made to fit the map, which may be new or resized."""
    extent = world.map.topology
    side = -(-max(extent.width, extent.height) // _MOST_SQUARES)
    shape = -(-extent.height // side), -(-extent.width // side)
    with world.activate():
        old = esper.try_component(world.player, Explored)
        frame = shape, side, extent.left, extent.top
        if old and (old.seen.shape, old.side, old.left, old.top) == frame:
            return old
        new = Explored(np.zeros(shape, bool), side, extent.left, extent.top)
        if old and old.seen.ndim == 2 and old.side > 0:
            _copy_overlap(old, new, extent)
        esper.add_component(world.player, new)
    return new


def _centres(count: int, side: int, first: int) -> NDArray[np.float64]:
    return (np.arange(count, dtype=np.float64) + 0.5) * side + first


def _copy_overlap(old: Explored, new: Explored, extent: Topology) -> None:
    rows = (_centres(len(new.seen), new.side, extent.top) - old.top) // old.side
    columns = (_centres(new.seen.shape[1], new.side, extent.left) - old.left) // old.side
    in_rows = (rows >= 0) & (rows < len(old.seen))
    in_columns = (columns >= 0) & (columns < old.seen.shape[1])
    source = np.ix_(rows[in_rows].astype(int), columns[in_columns].astype(int))
    new.seen[np.ix_(in_rows, in_columns)] = old.seen[source]
