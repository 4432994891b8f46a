"""Rider: draws the player in the saddle of a vehicle that has a seat.

Reads the player's Transform and Billboard. Writes those of a stand-in, so that the player's own
Transform stays its vehicle's.
"""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

import esper

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Transform
from worldmap.ecs.esper_context import create_as
from worldmap.ecs.level.level import MAP_ENTITIES
from worldmap.ecs.resources.bodies import kind_of

if TYPE_CHECKING:
    from worldmap.ecs.world import World

STAND_IN = MAP_ENTITIES - 1
LEGS = 0.2  # The share of the picture that the saddle hides.
IN_FRONT = 0.02  # Tiles towards the camera, so that the rider is drawn over the mount.


def seat_rider(world: World, seconds: float = 0.0) -> None:
    """Create, move or remove the stand-in."""
    seat = kind_of(world.traveller).seat if world.traveller != world.player else 0.0
    hero = esper.try_component(world.player, Billboard)
    if not (seat and hero):
        if esper.entity_exists(STAND_IN):
            esper.delete_entity(STAND_IN, immediate=True)
        return
    shown, art = esper.try_component(STAND_IN, Billboard), attrgetter("sprite", "height", "width")
    if shown is None or art(shown) != art(hero):
        picture = Billboard(hero.sprite, hero.height, hero.width, shadow=0, sink=LEGS, clock=0.0)
        create_as(STAND_IN, {Transform: Transform(), Billboard: picture})
    at = esper.component_for_entity(STAND_IN, Transform)
    at.copy_from(esper.component_for_entity(world.player, Transform))
    back = SCALAR.forward(world.camera.heading) * -IN_FRONT
    at.x, at.y, at.z = at.x + back.real, at.y + back.imag, at.z + seat
