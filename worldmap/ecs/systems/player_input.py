"""Hands the player's sticks to the camera and to whatever the player is travelling as."""

import math
from dataclasses import dataclass

import esper

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.components.core import Body, Player, Route, Transform
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.navigation.collision_map import cell_centre
from worldmap.ecs.resources.bodies import Bodies
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.state import Party, Stage
from worldmap.ecs.resources.story import Story

TURN_RATE = 120.0  # Degrees a second.
CELL_PRESS = 0.3  # How far the stick must lean to start a walk to the next cell.
STRAIGHT_AT = 0.7  # Of the widest miss that would still graze somebody.
NEAR_CENTRE = 0.25  # From here, a stick still held carries on without stopping.


@dataclass(eq=False)
class PlayerInput(esper.Processor):
    """Reads Player and the camera's heading. Writes Body and the camera's heading."""

    stage: Stage
    party: Party
    story: Story
    bodies: Bodies
    camera: CameraState

    def process(self, seconds: float) -> None:
        player, camera = self.party.get(Player), self.camera.camera
        if self.story.scenes:
            player = Player(player.vehicle)  # The sticks stay held, for when it is over.
        if player.turn:
            camera.heading = (camera.heading + player.turn * TURN_RATE * seconds) % 360
        traveller = self.party.traveller
        body = esper.component_for_entity(traveller, Body)
        stick = complex(player.stick[0], -player.stick[1])
        if not kind_of(traveller).steers:
            stick = SCALAR.shorten(stick, 1.0) * SCALAR.turned(math.radians(camera.heading))
        if body.landing:
            stick = 0j
        elif self.party.walking == "cells" and player.vehicle is None:
            if abs(stick) >= CELL_PRESS:
                self._walk_a_cell(body, stick)
            elif not esper.has_component(traveller, Route):
                body.onward = 0.0
            stick = 0j
        elif stick and player.vehicle is None and self._meets_somebody(stick):
            self.party.get(Transform).heading, stick = SCALAR.heading(stick) % 360, 0j
            body.velocity_x = body.velocity_y = 0.0
        body.stick_x, body.stick_y = stick.real, stick.imag

    def _meets_somebody(self, stick: complex) -> bool:
        """Whether the player is walking straight into a standing character, and would slide."""
        at, extent = self.party.get(Transform), self.stage.map.topology
        radius = kind_of(self.party.player).radius
        obstacles = self.bodies.obstacles(extent)
        if not (obstacles.all and math.isfinite(at.x + at.y)):  # `Bodies` reports a bad position.
            return False
        for x, y, own in obstacles.around(radius, at.x, at.y):
            dx, dy = extent.shortest(x - at.x, y - at.y)
            seen = complex(dx, dy * extent.aspect) / stick * abs(stick)
            touching = abs(max(abs(dx), abs(dy)) - radius - own) < 0.03
            if touching and seen.real > 0 and abs(seen.imag) < STRAIGHT_AT * (radius + own):
                return True
        return False

    def _walk_a_cell(self, body: Body, stick: complex) -> None:
        at, ground = self.party.get(Transform), self.stage.collision
        heading = round(SCALAR.heading(stick) / 90) * 90 % 360
        dx, dy = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}[heading]
        if body.patience > 0:
            ahead = ground.offset(at.x, at.y, body.goal_x, body.goal_y)
            if abs(ahead) > NEAR_CENTRE:
                return
            if ahead.real * dx + ahead.imag * dy < 0.9 * abs(ahead):
                return  # It turns only on the very centre.
        x, y = cell_centre(at.x, at.y)
        kind = kind_of(self.party.player)
        obstacles = self.bodies.obstacles(ground.topology).apart_from(kind.radius, x, y)
        if ground.clear_line(kind, x, y, dx, dy, obstacles):
            body.seek(x + dx, y + dy, patience=0.5)
        elif body.patience <= 0:
            at.heading = heading
