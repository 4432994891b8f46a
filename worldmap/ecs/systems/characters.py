"""Characters: gives wanderers and patrols somewhere to go.

Reads Wander and Patrol. Writes Body. A character with a Route follows that first.
"""

from __future__ import annotations

import cmath
import math
from typing import TYPE_CHECKING, Any

import esper

from worldmap.ecs.components import Body, Patrol, Route, Wander

if TYPE_CHECKING:
    from worldmap.ecs.world import World

REST = (0.5, 2.5)  # Seconds between strolls.


def guide_characters(world: World, seconds: float) -> None:
    """Set a new goal for each character that has none."""
    chance, now = world.random.random, world.steps
    for entity, body, wander in _idle(world, Wander):
        if wander.wake is None:
            wander.wake = now + round((REST[0] + chance() * (REST[1] - REST[0])) / seconds)
        elif wander.wake <= now and not esper.has_component(entity, Route):
            offset = cmath.rect(wander.radius * math.sqrt(chance()), math.tau * chance())
            body.seek(wander.x + offset.real, wander.y + offset.imag, patience=0.3)
            wander.wake = None
    for entity, body, patrol in _idle(world, Patrol):
        if patrol.points and not esper.has_component(entity, Route):
            last = len(patrol.points) - 1
            if patrol.closed or not last:
                index = patrol.legs_walked % (last + 1)
            else:
                index = last - abs(patrol.legs_walked % (2 * last) - last)
            x, y = patrol.points[index]
            body.seek(x, y, onward=0.1)
            patrol.legs_walked += 1


def _idle(world: World, habit: type) -> list[tuple[int, Body, Any]]:
    entities, bodies, habits = world.space.columns(Body, habit)
    return [(entities[n], body, habits[n]) for n, body in enumerate(bodies) if body.patience <= 0]
