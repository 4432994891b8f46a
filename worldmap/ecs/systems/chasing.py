"""Sends characters after the player, and home again."""

import math
from dataclasses import dataclass

import esper

from worldmap.core.arrays import Point
from worldmap.ecs.components.core import Body, Chase, Journey, Route, Talker, Transform
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.esper_context import EsperContext, components_of
from worldmap.ecs.navigation.nearby import next_corner
from worldmap.ecs.resources.bodies import Bodies
from worldmap.ecs.resources.state import Clock, Party, Stage
from worldmap.ecs.resources.story import Story

THINKS_EVERY = 12  # Steps. Each character takes its turn in a different one.
REST = 90  # Steps after a meeting, or after finding no way, before it looks again.
LOSES_SIGHT, LEASH = 1.6, 3.0  # Times its sight: from the player, and from home.


@dataclass(eq=False)
class Chasing(esper.Processor):
    """Reads Transform and Talker. Writes Chase and Body."""

    context: EsperContext
    stage: Stage
    party: Party
    clock: Clock
    story: Story
    bodies: Bodies

    def process(self, seconds: float) -> None:
        for entity, at, body, chase in self.context.query(Transform, Body, Chase):
            is_due = (self.clock.steps + entity) % THINKS_EVERY == 0
            if is_due and not body.parked and Route not in components_of(entity):
                self._think(entity, at, body, chase)

    def _think(self, entity: int, at: Transform, body: Body, chase: Chase) -> None:
        offset, prey, now = self.stage.collision.offset, self.party.get(Transform), self.clock.steps
        talker = esper.try_component(entity, Talker)
        if talker and talker.touching:
            chase.wake, body.patience = now + REST, 0.0
            return
        if chase.state == "home":
            chase.x, chase.y = at.x, at.y
        from_home = abs(offset(at.x, at.y, chase.x, chase.y))
        reach = chase.sight * (LOSES_SIGHT if chase.state == "chasing" else 1)
        leash = LEASH * chase.sight * (0.5 if chase.state == "returning" else 1)
        in_sight = abs(offset(at.x, at.y, prey.x, prey.y)) <= reach
        if in_sight and from_home <= leash and self._is_prey(entity):
            if now < chase.wake and chase.state == "chasing":
                return
            if now >= chase.wake:
                if self._head_for(entity, at, body, chase, (prey.x, prey.y)):
                    _become("chasing", chase, body)
                    return
                chase.wake = now + REST
        if chase.state != "home":
            _become("returning", chase, body)
            if from_home < 0.3 or not self._head_for(entity, at, body, chase, (chase.x, chase.y)):
                _become("home", chase, body)

    def _is_prey(self, entity: int) -> bool:
        aloft = kind_of(self.party.traveller).flies and not kind_of(entity).flies
        sheltered = self.stage.level.places.shelter(self.party.get(Journey).places)
        return not (aloft or sheltered or self.story.scenes or self.story.pages)

    def _head_for(self, entity: int, at: Transform, body: Body, chase: Chase, goal: Point) -> bool:
        ground, room = self.stage.collision, min(math.ceil(chase.sight) + 3, 16)
        obstacles = self.bodies.obstacles(ground.topology)
        corner = next_corner(ground, kind_of(entity), (at.x, at.y), goal, room, obstacles)
        if corner:
            body.seek(*corner, onward=0.0 if corner == (chase.x, chase.y) else 0.15, patience=0.6)
        return corner is not None


def _become(state: str, chase: Chase, body: Body) -> None:
    if (state == "chasing") != (chase.state == "chasing") and chase.haste:
        body.pace *= chase.haste if state == "chasing" else 1 / chase.haste
    chase.state = state  # type: ignore[assignment]
