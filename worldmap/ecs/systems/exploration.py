"""Exploration: remembers where the player has been, for a minimap that hides the rest.

Reads the player's Transform. Writes Explored, which saves keep.
"""

import math

import esper
import numpy as np
from numpy.typing import NDArray

from worldmap.core.topology import Topology
from worldmap.ecs.components.core import Explored, Transform
from worldmap.ecs.world import World

_MOST_SQUARES = 512


class Explorer:
    """The system that reveals `radius` tiles round the player."""

    def __init__(self, world: World, radius: float = 14.0) -> None:
        self.radius = radius
        self._last: object = None
        world.add_system(self)
        self(world, 0.0)

    def __call__(self, world: World, seconds: float) -> None:
        at, explored = world.get(world.player, Transform), explored_in(world)
        x, y = math.floor(at.x), math.floor(at.y)
        if self._last == (now := (x, y, self.radius, world.restores, world.map.topology)):
            return
        self._last = now
        extent = world.map.topology
        dx, dy = extent.shortest(
            _centres(explored.seen.shape[1], explored.side, extent.left) - (x + 0.5),
            _centres(len(explored.seen), explored.side, extent.top) - (y + 0.5),
        )
        reach = max(self.radius, explored.side)
        near = np.ix_(np.abs(dy) <= reach, np.abs(dx) <= reach)
        explored.seen[near] |= np.hypot(dy[near[0]], dx[near[1]]) <= reach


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
        if old:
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
