"""Party members walk in the player's footsteps, and ride out of sight."""

import math
from dataclasses import dataclass

import esper

from worldmap.core.arrays import Point
from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Follower, Player, Transform
from worldmap.ecs.components.vehicle_kind import WALKER
from worldmap.ecs.esper_context import EsperContext
from worldmap.ecs.resources.state import Party, Stage
from worldmap.ecs.resources.story import Story

FOOTSTEP = 0.1  # Tiles between the points of the trail.
HURRY = 7.0  # Tiles a second, back into line after a cut-scene.


@dataclass(eq=False)
class Followers(esper.Processor):
    """Reads Follower and the player's Transform. Writes Player.trail, Transform and Billboard."""

    context: EsperContext
    stage: Stage
    party: Party
    story: Story

    def process(self, seconds: float) -> None:
        party = self.context.query(Transform, Follower)
        if not party:
            return
        ground, player = self.stage.collision, self.party.get(Player)
        leader, trail = self.party.get(Transform), player.trail
        cut = not trail or player.vehicle is not None
        if cut:
            trail[:] = [(leader.x, leader.y)]
        elif abs(ground.offset(*trail[0], leader.x, leader.y)) >= FOOTSTEP:
            trail.insert(0, (leader.x, leader.y))
        point, passed = (leader.x, leader.y), 0
        for entity, at, follower in party:
            point, passed = self._walk_back(point, trail, passed, follower.gap)
            x, y = self.stage.map.topology.wrap(*point)
            if entity in self.story.actors:
                if esper.has_component(entity, Body):  # It is acting, and is seen even from a ship.
                    if billboard := esper.try_component(entity, Billboard):
                        billboard.visible = True
                    continue
                x, y = self._rejoin(entity, at, x, y, math.inf if cut else HURRY * seconds)
            z, stride = ground.heights.at(x, y), ground.offset(at.x, at.y, x, y)
            walking = abs(stride) > 1e-6 and not cut
            if walking:
                at.heading = SCALAR.heading(stride) % 360
            at.step_x = stride.real * walking
            at.step_y = stride.imag / ground.topology.aspect * walking
            at.x, at.y, at.z, at.step_z = x, y, z, (z - at.z) * walking
            if billboard := esper.try_component(entity, Billboard):
                billboard.visible = player.vehicle is None and len(trail) > 1
                billboard.clock = None if walking else 0.0
                billboard.sink = ground.footing(WALKER, x, y)[2]
        del trail[passed + 2 :]

    def _rejoin(self, entity: int, at: Transform, x: float, y: float, most: float) -> Point:
        """Return how far an actor gets towards its place in the line."""
        extent = self.stage.map.topology
        way = complex(*extent.shortest(x - at.x, y - at.y))
        if abs(way) <= most:
            self.story.actors.remove(entity)
            return x, y
        return extent.wrap(at.x + way.real * most / abs(way), at.y + way.imag * most / abs(way))

    def _walk_back(
        self, point: Point, trail: list[Point], passed: int, distance: float
    ) -> tuple[Point, int]:
        """Return the point this far back along the trail, and how much of the trail is passed."""
        x, y = point
        while passed < len(trail) and distance > 0:
            to_x, to_y = trail[passed]
            dx, dy = self.stage.map.topology.shortest(to_x - x, to_y - y)
            length = abs(complex(dx, dy))
            if length > distance:
                return (x + dx * distance / length, y + dy * distance / length), passed
            x, y = to_x, to_y
            passed += 1
            distance -= length
        return (x, y), passed
