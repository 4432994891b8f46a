"""Draws a monster from the region's table every so many tiles travelled."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache

import esper

from worldmap.ecs.components.core import Journey, Transform
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.events import Encounter, EventQueue
from worldmap.ecs.resources.state import Dice, Party, Stage
from worldmap.ecs.resources.story import Story


@dataclass(eq=False)
class Encounters(esper.Processor):
    """Reads the player's Transform and VehicleKind. Writes Journey."""

    stage: Stage
    party: Party
    dice: Dice
    story: Story
    events: EventQueue

    def process(self, seconds: float) -> None:
        at = self.party.get(Transform)
        journey = self.party.get(Journey)
        travelled = math.hypot(at.step_x, at.step_y) * kind_of(self.party.traveller).encounter_rate
        if not travelled or self.story.scenes or self.stage.level.places.shelter(journey.places):
            return
        region, table, steps = self.stage.level.tables.at(at.x, at.y, journey.terrain)
        if not table or not steps:
            return
        journey.danger += travelled / steps
        wait, choice = _dice(self.dice.seed, journey.encounters)
        # It waits for a step with no other event, since either may make the game switch views.
        if journey.danger >= 0.5 + wait and (not self.events or journey.danger > 2):
            journey.danger, journey.encounters = 0.0, journey.encounters + 1
            names, weights = zip(*table, strict=True)
            (name,) = random.Random(choice).choices(names, weights)
            self.events.emit("on_encounter", Encounter(name, region, journey.terrain, at.x, at.y))


@lru_cache(maxsize=8)
def _dice(seed: int, encounter: int) -> tuple[float, float]:
    """Two numbers that nothing else in the world can disturb."""
    dice = random.Random(f"{seed}:{encounter}")
    return dice.random(), dice.random()
