"""Draws the player in the saddle of a vehicle that has a seat."""

from dataclasses import dataclass
from operator import attrgetter

import esper

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Transform
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.esper_context import STAND_IN, create_as
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.state import Party

LEGS = 0.2  # The share of the picture that the saddle hides.
IN_FRONT = 0.02  # Tiles towards the camera, so that the rider is drawn over the mount.
_art_of = attrgetter("sprite", "height", "width")


@dataclass(eq=False)
class Rider(esper.Processor):
    """Writes a stand-in's Transform and Billboard, so that the player's stay the vehicle's."""

    party: Party
    camera: CameraState

    def process(self, seconds: float) -> None:
        seat = kind_of(self.party.traveller).seat if self.party.is_riding else 0.0
        hero = esper.try_component(self.party.player, Billboard)
        if not (seat and hero):
            if esper.entity_exists(STAND_IN):
                esper.delete_entity(STAND_IN, immediate=True)
            return
        shown = esper.try_component(STAND_IN, Billboard)
        if shown is None or _art_of(shown) != _art_of(hero):
            picture = Billboard(*_art_of(hero), shadow=0, sink=LEGS, clock=0.0)
            create_as(STAND_IN, {Transform: Transform(), Billboard: picture})
        at = esper.component_for_entity(STAND_IN, Transform)
        at.copy_from(self.party.get(Transform))
        back = SCALAR.forward(self.camera.camera.heading) * -IN_FRONT
        at.x, at.y, at.z = at.x + back.real, at.y + back.imag, at.z + seat
