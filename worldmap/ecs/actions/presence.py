"""A map's entities come and go with their objects."""

from typing import Any

import esper

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Route, Talker, Transform, Vehicle
from worldmap.ecs.esper_context import components_of, create_as, take_out
from worldmap.ecs.level.spawning import shows
from worldmap.ecs.resources.state import Party, Stage


def follow_layers(stage: Stage, party: Party) -> None:
    """Set aside, just as they are, the entities of absent objects, and return the others."""
    for entity, thing in stage.level.objects.items():
        if not thing.present:
            if esper.entity_exists(entity):
                stage.absent[entity] = take_out(entity)
                if entity == party.traveller and (body := stage.absent[entity].get(Body)):
                    body.halt()
                    body.parked, body.landing = True, False
                    stage.absent[entity].pop(Route, None)
            continue
        if (returning := stage.absent.pop(entity, None)) is not None:
            create_as(entity, returning)
            if Body not in returning and (at := returning.get(Transform)):
                at.z = stage.map.heights.at(at.x, at.y)
        usual = stage.level.usual(entity)[Billboard]
        if usual.sprite is thing.sprite and usual.visible != shows(thing):
            usual.visible = shows(thing)
            if billboard := components_of(entity).get(Billboard):
                billboard.visible = usual.visible


def recall_everyone(stage: Stage) -> None:
    """Bring back every entity that is set aside, until the next `follow_layers`."""
    while stage.absent:
        create_as(*stage.absent.popitem())


def entity_named(stage: Stage, name: str) -> int:
    """Return the entity of a map object, or a vehicle or a character, or raise a `KeyError`."""
    wanted = name.lower()
    found = [e for e, thing in stage.level.objects.items() if thing.name.lower() == wanted]
    if not any(map(esper.entity_exists, found)):
        named: list[Any] = [*esper.get_component(Vehicle), *esper.get_component(Talker)]
        found += sorted(entity for entity, each in named if each.name.lower() == wanted)
    if not found:
        raise KeyError(f"the map has no vehicle, character or tile object named {name!r}")
    return next(filter(esper.entity_exists, found), found[0])
