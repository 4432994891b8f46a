"""Flight: takes fliers up to their altitude, and down when they land.

Reads Body, VehicleKind and Player. Writes Transform and Body.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import esper

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.actions import boarding
from worldmap.ecs.components.core import Body, Player, Transform

if TYPE_CHECKING:
    from worldmap.ecs.world import World

CLEARANCE = 2.5  # Tiles between the highest peak and the lowest flight.
HEADROOM = 20.0  # Tiles from the lowest flight, or a higher cloud layer, to the highest flight.
CLIMB_RATE = 5.0  # Tiles a second.
NOSE = 12.0  # Degrees of pitch in a full climb.


def fly(world: World, seconds: float) -> None:
    """Change the height of every flier that is not parked."""
    for kind, members in world.crowd.groups():
        if kind.flies:
            for entity, at, body in members:
                if not body.parked:
                    _fly(world, entity, at, body, seconds)


def _fly(world: World, entity: int, at: Transform, body: Body, seconds: float) -> None:
    heights, piloted = world.map.heights, entity == world.traveller
    if piloted:
        body.altitude += (
            esper.component_for_entity(world.player, Player).climb * CLIMB_RATE * seconds
        )
    floor = heights.high + CLEARANCE
    body.altitude = SCALAR.clamp(
        body.altitude, 0.0, max(world.look.cloud_height - floor, 0) + HEADROOM
    )
    ground = heights.at(at.x, at.y)
    gap = (ground if body.landing else floor + body.altitude) - at.z
    # Quick while far off and gentle at the end, so a take-off lasts about a second on any map.
    most = (1.0 + 4 * abs(gap)) * seconds
    z = max(at.z + SCALAR.clamp(gap, -most, most), ground)
    at.z, at.step_z = z, z - at.z
    at.pitch += (NOSE * SCALAR.clamp(at.step_z / (CLIMB_RATE * seconds), -1, 1) - at.pitch) * 0.1
    if body.landing and piloted and z - ground < 1e-6:
        boarding.touch_down(world)
