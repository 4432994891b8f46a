"""Puts a map's state on the shelf and takes it down again. Doors and restores both do that."""

from dataclasses import dataclass
from pathlib import Path

import esper
from msgspec import structs

from worldmap.core.arrays import Point
from worldmap.ecs.actions import presence
from worldmap.ecs.components.core import Explored, Follower, Transform
from worldmap.ecs.esper_context import (
    MAP_ENTITIES,
    STAND_IN,
    bury_dead,
    components_of,
    create_as,
    take_out,
)
from worldmap.ecs.level.level import Level
from worldmap.ecs.level.spawning import copied
from worldmap.ecs.queries import Components
from worldmap.ecs.resources.shelf import Shelved
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.saves import codec, identity, pictures
from worldmap.ecs.saves.entities import NAMES, Packer, home_of, label_of, shift_components
from worldmap.ecs.saves.format import SavedEntity, SavedLevel
from worldmap.ecs.saves.reading import DAMAGE, match_rows
from worldmap.errors import MapError
from worldmap.map.map import load_map
from worldmap.projection.look import Look


@dataclass
class Arrival:
    """A map as the player will find it. Making one changes nothing in the world.

    Attributes:
        entities: The map's own and the game's own.
        left_at: Where the player was when they last left it.
    """

    level: Level
    look: Look
    entities: dict[int, Components]
    left_at: Point | None = None
    explored: Explored | None = None
    visited: frozenset[int] = frozenset()


def open_level(game: Resources, path: Path, number: int | None = None) -> Level:
    """Return the level of a resolved path, from the shelf if it is there, or raise a `MapError`."""
    shelved, current = game.shelf.maps.get(path), game.stage.level
    for level in (current if current.file == path else None, shelved and shelved.level):
        if level and number in (None, level.number):
            return level
    if number is None:
        saved = shelved.saved if shelved else None
        number = saved.number if saved else game.shelf.next_number(current)
    return Level(game.shelf.claim(load_map(path)), current.kinds, number)


def prepare(game: Resources, level: Level) -> Arrival:
    """Work out what a map that is not the current one holds, or raise a `MapError`."""
    shelved = game.shelf.maps.get(level.file) or Shelved(None)
    entities = {entity: copied(level.usual(entity)) for entity in level.objects}
    own = {e: has for e, has in shelved.entities.items() if e < MAP_ENTITIES or Transform in has}
    saved: SavedLevel | None = shelved.saved
    if saved is None or saved.number != level.number:
        return Arrival(level, level.look, entities | own)
    try:
        shift = identity.shift_since(saved.map, level.map)
        if level is not shelved.level:
            level.map.restore_edits(identity.shifted_edits(saved.edits, shift))
        packer = Packer(level, {}, shelved.sprites, shift)
        numbers = match_rows(level, saved.entities)
        for row in (each for each in saved.entities if each.id in numbers):
            entity = numbers[row.id]
            if row.deleted:
                del entities[entity]
                continue
            changes = structs.replace(row, components=dict(row.components))
            packer.follow_author(changes, entity, always=False)
            entities[entity] = packer.unpack(entity, changes, level.usual(entity))
            entities[entity] |= shelved.entities.get(row.id, {})
        look = pictures.changed_look(saved.look, level.look, level.map)
        explored = saved.explored and codec.decode(saved.explored, Explored)
    except DAMAGE as error:
        raise MapError(f"{level.file}: what was saved of it no longer fits: {error}") from None
    own = {entity: shift_components(has, shift) for entity, has in own.items()}
    explored = explored and shift_components({Explored: explored}, shift)[Explored]
    left_at = saved.left_at[0] + shift[0], saved.left_at[1] + shift[1]
    return Arrival(level, look, entities | own, left_at, explored or None, frozenset(saved.visited))


def swap(game: Resources, arrival: Arrival) -> None:
    """Shelve the current map, and take up another. Those who travel are left as they are."""
    game.shelf.maps.pop(arrival.level.file, None)
    left = _shelve(game)
    if game.stage.level.file == arrival.level.file:
        left.close()
    else:
        game.shelf.put(game.stage.level.file, left)
    game.stage.adopt(arrival.level)
    game.stage.look, game.stage.visited = arrival.look, set(arrival.visited)
    for entity, components in arrival.entities.items():
        if not esper.entity_exists(entity):
            create_as(entity, components)
        elif entity < MAP_ENTITIES:  # A restore has given its number to another.
            create_as(esper.create_entity(), components)
    if arrival.explored:
        esper.add_component(game.party.player, arrival.explored)


def _shelve(game: Resources) -> Shelved:
    stage, party, sprites = game.stage, game.party, pictures.Sprites()
    bury_dead()
    presence.recall_everyone(stage)
    packer, at = Packer(stage.level, {}, sprites), party.get(Transform)
    travelling = {party.player, party.traveller, STAND_IN}
    staying = {
        entity: take_out(entity)
        for entity in sorted(set(esper.get_entities()) - travelling)
        if entity in stage.level.objects
        or components_of(entity).keys() & {Transform, Follower} == {Transform}
    }
    rows = []
    for entity, thing in stage.level.objects.items():
        if (has := staying.pop(entity, None)) is None:
            rows.append(SavedEntity(entity, label=label_of(thing), deleted=True))
        elif has != stage.level.usual(entity):
            ours = {kind: each for kind, each in has.items() if kind in NAMES}
            rows.append(packer.pack(entity, ours, stage.level.usual(entity), pinned=False))
            rows[-1].label, rows[-1].home = label_of(thing), home_of(thing)
            if len(ours) < len(has):
                staying[entity] = {kind: each for kind, each in has.items() if kind not in NAMES}
    explored = components_of(party.player).get(Explored)
    if explored:
        esper.remove_component(party.player, Explored)
    saved = SavedLevel(
        path=stage.level.file.name,
        number=stage.level.number,
        map=identity.describe(stage.map),
        look=pictures.look_changes(stage.look, stage.level.look, stage.map),
        edits=stage.map.edits(),
        entities=rows,
        left_at=(at.x, at.y),
        visited=sorted(stage.visited),
        explored=explored and codec.encode(explored),
    )
    return Shelved(saved, sprites, staying, stage.level)
