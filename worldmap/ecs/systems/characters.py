"""Gives wanderers and patrols somewhere to go."""

import cmath
import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

import esper

from worldmap.core.arrays import Point
from worldmap.ecs.components.core import Body, Chase, Patrol, Route, Transform, Wander
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.esper_context import EsperContext
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.resources.state import Clock, Dice, Stage

REST = (0.5, 2.5)  # Seconds between strolls.
ARRIVED = 0.5  # Tiles from a patrol's stop.


@dataclass(eq=False)
class Characters(esper.Processor):
    """Reads Wander and Patrol. Writes Body. A character with a Route follows that first."""

    context: EsperContext
    stage: Stage
    clock: Clock
    dice: Dice

    def process(self, seconds: float) -> None:
        chance, now = self.dice.random.random, self.clock.steps
        for entity, body, wander in self._idle(Wander):
            if wander.wake is None:
                wander.wake = now + round((REST[0] + chance() * (REST[1] - REST[0])) / seconds)
            elif wander.wake <= now and not esper.has_component(entity, Route):
                offset = cmath.rect(wander.radius * math.sqrt(chance()), math.tau * chance())
                body.seek(wander.x + offset.real, wander.y + offset.imag, patience=0.3)
                wander.wake = None
        for entity, body, patrol in self._idle(Patrol):
            if patrol.points and not esper.has_component(entity, Route):
                _next_leg(self.stage.collision, entity, body, patrol)

    def _idle(self, habit: type) -> list[tuple[int, Body, Any]]:
        away = {entity for entity, chase in self.context.query(Chase) if chase.state != "home"}
        found = self.context.query(Body, habit)
        return [row for row in found if row[1].patience <= 0 and row[0] not in away]


def _next_leg(ground: CollisionMap, entity: int, body: Body, patrol: Patrol) -> None:
    extent, at = ground.topology, esper.component_for_entity(entity, Transform)
    longest = max(min(extent.width, extent.height) / 2 - 1, 0.5)
    stops = _round_trip(tuple(map(tuple, patrol.points)), patrol.closed, longest)
    last = stops[(patrol.legs_walked - 1) % len(stops)]
    short = patrol.legs_walked and abs(ground.offset(at.x, at.y, *last)) > ARRIVED
    if short and ground.fit(kind_of(entity), *last)[0]:
        # Something is in the way. To go on to the next stop would leave the line, so turn back.
        turned = patrol.legs_walked - 2 if patrol.closed else 2 - patrol.legs_walked
        patrol.legs_walked = turned % len(stops)
    body.seek(*stops[patrol.legs_walked % len(stops)], onward=0.1)
    patrol.legs_walked += 1


@lru_cache(maxsize=1024)
def _round_trip(points: tuple[Point, ...], closed: bool, longest: float) -> list[Point]:
    """Return a patrol's stops, so near each other that none is nearer the other way round."""
    stops = [points[0]]
    for (x, y), (to_x, to_y) in pairwise((*points, points[0]) if closed else points):
        parts = min(math.ceil(max(abs(to_x - x), abs(to_y - y)) / longest) or 1, 1000)
        stops += [(x + (to_x - x) * n / parts, y + (to_y - y) * n / parts) for n in range(1, parts)]
        stops.append((to_x, to_y))
    return stops[:-1] if closed else stops + stops[-2:0:-1]
