"""Carries the player along with the vehicle."""

from dataclasses import dataclass

import esper

from worldmap.ecs.actions.placement import Placement


@dataclass(eq=False)
class Passenger(esper.Processor):
    """Reads the vehicle's Transform. Writes the player's."""

    placement: Placement

    def process(self, seconds: float) -> None:
        self.placement.carry_player()
