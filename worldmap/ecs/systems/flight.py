"""Takes fliers up to their altitude, and down when they land."""

from dataclasses import dataclass

import esper

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.actions.boarding import Boarding
from worldmap.ecs.components.core import Body, Player, Transform
from worldmap.ecs.resources.bodies import Bodies
from worldmap.ecs.resources.state import Party, Stage
from worldmap.ecs.resources.story import Story

CLEARANCE = 2.5  # Tiles between the highest peak and the lowest flight.
HEADROOM = 20.0  # Tiles from the lowest flight, or a higher cloud layer, to the highest flight.
CLIMB_RATE = 5.0  # Tiles a second.
NOSE = 12.0  # Degrees of pitch in a full climb.


@dataclass(eq=False)
class Flight(esper.Processor):
    """Reads Body, VehicleKind and Player. Writes Transform and Body."""

    stage: Stage
    party: Party
    story: Story
    bodies: Bodies
    boarding: Boarding

    def process(self, seconds: float) -> None:
        for kind, members in self.bodies.groups():
            if kind.flies:
                for entity, at, body in members:
                    if not body.parked:
                        self._fly(entity, at, body, seconds)

    def _fly(self, entity: int, at: Transform, body: Body, seconds: float) -> None:
        heights, piloted = self.stage.map.heights, entity == self.party.traveller
        if piloted and not self.story.scenes:
            body.altitude += self.party.get(Player).climb * CLIMB_RATE * seconds
        floor = heights.high + CLEARANCE
        highest = max(self.stage.look.cloud_height - floor, 0) + HEADROOM
        body.altitude = SCALAR.clamp(body.altitude, 0.0, highest)
        ground = heights.at(at.x, at.y)
        gap = (ground if body.landing else floor + body.altitude) - at.z
        # Quick while far off and gentle at the end, so a take-off lasts about a second on any map.
        most = (1.0 + 4 * abs(gap)) * seconds
        z = max(at.z + SCALAR.clamp(gap, -most, most), ground)
        at.z, at.step_z = z, z - at.z
        nose = NOSE * SCALAR.clamp(at.step_z / (CLIMB_RATE * seconds), -1, 1)
        at.pitch += (nose - at.pitch) * 0.1
        if body.landing and piloted and z - ground < 1e-6:
            self.boarding.touch_down()
