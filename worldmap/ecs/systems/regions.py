"""Sends `on_region_change` and `on_terrain_change`."""

from dataclasses import dataclass

import esper

from worldmap.ecs.components.core import Journey, Transform
from worldmap.ecs.events import EventQueue
from worldmap.ecs.resources.state import Party, Stage


@dataclass(eq=False)
class Regions(esper.Processor):
    """Reads the player's Transform. Writes Journey."""

    stage: Stage
    party: Party
    events: EventQueue

    def process(self, seconds: float) -> None:
        at = self.party.get(Transform)
        journey = self.party.get(Journey)
        regions = tuple(self.stage.map.regions_at(at.x, at.y))
        if regions != journey.regions:
            journey.regions = regions
            self.events.emit("on_region_change", list(regions))
        terrain = self.stage.map.surface_at(at.x, at.y).terrain
        if terrain != journey.terrain:
            journey.terrain = terrain
            self.events.emit("on_terrain_change", terrain)
