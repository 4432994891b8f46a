"""Carries a running world over into an edited version of its map."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any

import esper

from worldmap.ecs.billboard import Billboard
from worldmap.ecs.components import Body, Patrol, Route, Transform, Vehicle, Wander
from worldmap.ecs.kinds import VehicleKind
from worldmap.ecs.plan import Plan
from worldmap.ecs.systems import upkeep
from worldmap.map.model import Map

if TYPE_CHECKING:
    from worldmap.ecs.world import World

_MADE_BY_MAPS = (Transform, Billboard, Body, VehicleKind, Vehicle, Wander, Patrol, Route)


def replace_map(world: World, new_map: Map) -> None:
    """Switch the active world to a new map. All that can fail comes before the first change."""
    if new_map is not world.map:
        new_map.restore_edits(world.map.edits())
    old, new = world.plan, Plan(new_map, world.kinds)
    entities = {entity: new.components(entity) for entity in new.objects}
    _, _, walker, billboard = new.player()

    for entity, thing in old.objects.items():
        if not esper.entity_exists(entity):
            continue
        if entity not in entities:
            esper.delete_entity(entity, immediate=True)
            continue
        # A vehicle stays where the player left it, unless the author has moved it.
        stays = entity == world.traveller or thing.centre == new.objects[entity].centre
        if stays and thing.is_a("vehicle") and new.objects[entity].is_a("vehicle"):
            entities[entity] = [c for c in entities[entity] if not isinstance(c, (Transform, Body))]
        else:
            for component_type in _MADE_BY_MAPS:
                if esper.has_component(entity, component_type):
                    esper.remove_component(entity, component_type)
    if new.walker != old.walker:
        esper.add_component(world.player, walker)
    dressed = esper.try_component(world.player, Billboard)
    if dressed and dressed.sprite is old.player_sprite:
        billboard.visible = dressed.visible
        esper.add_component(world.player, billboard)
    if new.walking != old.walking:
        world.walking = new.walking
    world.look = replace(world.look, **_edited(old.look, new.look))
    for name, value in _edited(old.camera, new.camera).items():
        setattr(world.camera, name, value)
    world.adopt(new, entities)
    upkeep.settle_everyone(world)


def _edited(old: Any, new: Any) -> dict[str, Any]:
    """Return the settings that the author has changed. The rest stay as the game has them."""
    values = {field.name: getattr(new, field.name) for field in fields(new)}
    return {name: value for name, value in values.items() if value != getattr(old, name)}
