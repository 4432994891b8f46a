"""Sends `on_dusk` and `on_dawn`, and keeps conditions true to the hour and the vehicle."""

from dataclasses import dataclass

import esper

from worldmap.ecs.actions.flags import Conditions


@dataclass(eq=False)
class TimeOfDay(esper.Processor):
    """Reads the clock and Player. Brings layers and objects in and out."""

    conditions: Conditions

    def process(self, seconds: float) -> None:
        self.conditions.follow_clock_and_vehicle()
