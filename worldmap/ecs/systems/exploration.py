"""Remembers where the player has been, for a minimap that hides the rest."""

import math
from dataclasses import dataclass

import esper
import numpy as np
from numpy.typing import NDArray

from worldmap.ecs.components.core import Explored, Transform
from worldmap.ecs.resources.state import Clock, Party, Stage

_MOST_SQUARES = 512


@dataclass(eq=False)
class Exploration(esper.Processor):
    """Reads the player's Transform. Writes Explored, out to `radius` tiles."""

    stage: Stage
    party: Party
    clock: Clock
    radius: float = 14.0
    _last: object = None

    def process(self, seconds: float) -> None:
        at, extent = self.party.get(Transform), self.stage.map.topology
        x, y = math.floor(at.x), math.floor(at.y)
        if self._last == (now := (x, y, self.radius, self.clock.restores, self.stage.level)):
            return
        self._last, explored = now, self.explored()
        dx, dy = extent.shortest(
            _centres(explored.seen.shape[1], explored.side, extent.left) - (x + 0.5),
            _centres(len(explored.seen), explored.side, extent.top) - (y + 0.5),
        )
        reach = max(self.radius, explored.side)
        near = np.ix_(np.abs(dy) <= reach, np.abs(dx) <= reach)
        explored.seen[near] |= np.hypot(dy[near[0]], dx[near[1]]) <= reach

    def explored(self) -> Explored:
        """Return the player's `Explored`, made to fit the map, which may be new or resized."""
        extent, old = self.stage.map.topology, esper.try_component(self.party.player, Explored)
        side = math.ceil(max(extent.width, extent.height) / _MOST_SQUARES)
        shape = math.ceil(extent.height / side), math.ceil(extent.width / side)
        frame = (side, extent.left, extent.top)
        if old and (old.seen.shape, old.side, old.left, old.top) == (shape, *frame):
            return old
        new = Explored(np.zeros(shape, bool), *frame)
        if old:
            across = _centres(shape[1], side, extent.left)
            down = _centres(shape[0], side, extent.top)
            new.seen = old.covers(*np.meshgrid(across, down))
        esper.add_component(self.party.player, new)
        return new


def _centres(count: int, side: int, first: int) -> NDArray[np.float64]:
    return (np.arange(count, dtype=np.float64) + 0.5) * side + first
