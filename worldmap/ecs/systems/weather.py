"""Eases the weather in and out, and sends `on_weather_change`."""

from dataclasses import dataclass

import esper

from worldmap.ecs.components.core import Transform
from worldmap.ecs.events import EventQueue
from worldmap.ecs.resources.ambience import Ambience
from worldmap.ecs.resources.state import Party, Stage

EASE_SECONDS = 4.0


def weather_here(stage: Stage, party: Party) -> str:
    """Return the weather of the innermost region that has any, or else the look's."""
    if set_here := stage.level.weathers:
        at = party.get(Transform)
        for region in reversed(stage.map.regions.at(at.x, at.y)):
            if region in set_here:
                return str(set_here[region])
    return stage.look.weather


@dataclass(eq=False)
class Weather(esper.Processor):
    """Reads the player's Transform and the look. Writes the ambience."""

    stage: Stage
    party: Party
    ambience: Ambience
    events: EventQueue

    def process(self, seconds: float) -> None:
        ambience, wanted = self.ambience, weather_here(self.stage, self.party)
        if not ambience.amounts:
            ambience.amounts = {wanted: 1.0}
        if wanted != (ambience.weather or "clear"):
            self.events.emit("on_weather_change", wanted)
        ambience.weather = wanted
        if (now := ambience.amounts.get(wanted, 0.0)) < 1:
            more = min(now + seconds / EASE_SECONDS, 1.0)
            kept = (1 - more) / (1 - now)
            others = {name: amount * kept for name, amount in ambience.amounts.items() if kept}
            ambience.amounts = others | {wanted: more}
