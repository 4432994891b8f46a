"""The entities of an object layer come and go with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import esper

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Route, Transform
from worldmap.ecs.esper_context import components_of, create_as, take_out
from worldmap.ecs.level.level import shows

if TYPE_CHECKING:
    from worldmap.ecs.world import World


def follow_layers(world: World) -> None:
    """Set aside, just as they are, the entities of layers taken out, and return the others."""
    for entity, thing in world.level.objects.items():
        if not thing.present:
            if esper.entity_exists(entity):
                world.absent[entity] = take_out(entity)
                if entity == world.traveller and (body := world.absent[entity].get(Body)):
                    body.halt()
                    body.parked, body.landing = True, False
                    world.absent[entity].pop(Route, None)
            continue
        if (returning := world.absent.pop(entity, None)) is not None:
            create_as(entity, returning)
            if Body not in returning and (at := returning.get(Transform)):
                at.z = world.map.heights.at(at.x, at.y)
        usual = world.level.usual(entity)[Billboard]
        if usual.sprite is thing.sprite and usual.visible != shows(thing):
            usual.visible = shows(thing)
            if billboard := components_of(entity).get(Billboard):
                billboard.visible = usual.visible


def recall_everyone(world: World) -> None:
    """Bring back every entity that is set aside, until the next `follow_layers`."""
    while world.absent:
        create_as(*world.absent.popitem())
