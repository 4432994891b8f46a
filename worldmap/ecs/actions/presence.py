"""The entities of an object layer come and go with it."""

import esper

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Route, Transform
from worldmap.ecs.esper_context import components_of, create_as, take_out
from worldmap.ecs.level.spawning import shows
from worldmap.ecs.resources.state import Party, Stage


def follow_layers(stage: Stage, party: Party) -> None:
    """Set aside, just as they are, the entities of layers taken out, and return the others."""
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
