"""Carries a running world over into an edited version of its map."""

from dataclasses import fields, replace
from typing import Any

import esper

from worldmap.ecs.actions import presence
from worldmap.ecs.actions.flags import Conditions
from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.esper_context import bury_dead, components_of, take_out
from worldmap.ecs.level.level import Level
from worldmap.ecs.level.spawning import copied
from worldmap.ecs.queries import Components
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.saves import identity
from worldmap.ecs.saves.camera import shift_moves
from worldmap.ecs.saves.entities import (
    NAMES,
    Packer,
    label_of,
    shift_components,
    shift_fields,
    write,
)
from worldmap.ecs.saves.pictures import Sprites
from worldmap.map.map import Map


def replace_map(game: Resources, new_map: Map) -> None:
    """Switch the active world to a new map. All that can fail comes before the first change."""
    old, known = game.stage.level, identity.describe(game.stage.map)
    shift = (0, 0) if identity.why_not(known, new_map) else identity.shift_since(known, new_map)
    new_map.restore_edits(identity.shifted_edits(game.stage.map.edits(), shift))
    new = Level(new_map, old.kinds, old.number)
    entities = _carried_over(game, new, shift)

    bury_dead()
    presence.recall_everyone(game.stage)
    for entity in filter(esper.entity_exists, old.objects.keys() - entities.keys()):
        take_out(entity)
    for entity in set(esper.get_entities()) - entities.keys():
        shift_components(components_of(entity), shift)
    written: set[int] = set()
    for entity, components in entities.items():
        write(entity, components, set(NAMES), written)
    if new.walking != old.walking:
        game.party.walking = new.walking
    game.stage.look = replace(game.stage.look, **edited(old.look, new.look))
    for name, value in edited(old.camera, new.camera).items():
        setattr(game.camera.camera, name, value)
    shift_fields(game.camera.camera, shift)
    shift_moves(game.camera.moves, shift)
    if old.file == game.shelf.first:
        game.shelf.first = new.file
    game.shelf.maps.pop(new.file, None)
    game.stage.adopt(new)
    game.build(Conditions).follow_clock_and_vehicle()
    presence.follow_layers(game.stage, game.party)
    game.build(Placement).settle_everyone()


def _carried_over(game: Resources, new: Level, shift: identity.Shift) -> dict[int, Components]:
    """Return the player and the new map's entities, with what play has done to them."""
    old, sprites = game.stage.level, Sprites()
    before = Packer(old, {}, sprites)
    after = Packer(new, {}, sprites, shift)
    player = game.party.player
    saved = before.pack(player, components_of(player), old.usual_player, pinned=True)
    entities = {player: after.unpack(player, saved, new.usual_player)}
    for entity, thing in new.objects.items():
        earlier, ridden = old.objects.get(entity), entity == game.party.traveller
        now = game.stage.components(entity)
        # A label is the object's class, kind and name.
        if earlier and now and label_of(earlier)[0] == label_of(thing)[0]:
            saved = before.pack(entity, now, old.usual(entity), pinned=ridden)
            if not ridden:
                after.follow_author(saved, entity, always=True)
            entities[entity] = after.unpack(entity, saved, new.usual(entity))
        elif now or not earlier or label_of(earlier)[:2] != label_of(thing)[:2]:
            entities[entity] = copied(new.usual(entity))
    return entities


def edited(old: Any, new: Any) -> dict[str, Any]:
    """Return the settings that the author has changed. The rest stay as the game has them."""
    values = {field.name: getattr(new, field.name) for field in fields(new)}
    return {name: value for name, value in values.items() if value != getattr(old, name)}
