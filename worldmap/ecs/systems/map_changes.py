"""Frees whoever a change of tiles has walled in or left hanging."""

from dataclasses import dataclass

import esper

from worldmap.ecs.actions.placement import Placement


@dataclass(eq=False)
class MapChanges(esper.Processor):
    """Reads CollisionMap. Writes Transform."""

    placement: Placement

    def process(self, seconds: float) -> None:
        self.placement.follow_map_changes()
