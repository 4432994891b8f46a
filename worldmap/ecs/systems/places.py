"""Fires a town, cave or door once as the player comes in."""

import math
from dataclasses import dataclass

import esper

from worldmap.ecs.actions.meeting import Meeting
from worldmap.ecs.components.core import Journey, Transform
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.events import EventQueue
from worldmap.ecs.resources.state import Party, Stage

STRIDE = 0.25  # A fast step is tested at points this far apart, so that it skips no place.


@dataclass(eq=False)
class PlaceVisits(esper.Processor):
    """Reads the player's Transform and VehicleKind. Writes Journey."""

    stage: Stage
    party: Party
    events: EventQueue
    meeting: Meeting

    def process(self, seconds: float) -> None:
        at = self.party.get(Transform)
        journey, places = self.party.get(Journey), self.stage.level.places
        kind = kind_of(self.party.traveller)
        parts = max(math.ceil(math.hypot(at.step_x, at.step_y) / STRIDE), 1)
        for part in range(parts - 1, -1, -1):
            x, y = at.x - at.step_x * part / parts, at.y - at.step_y * part / parts
            before, journey.places = journey.places, places.at(x, y, kind)
            if journey.places == before:
                continue
            for number in before:
                if number not in journey.places and not places.all[number].interact:
                    self.events.emit("on_leave_place", places.all[number])
            for number in journey.places:
                if number not in before and not places.all[number].interact:
                    self.meeting.enter(number)
