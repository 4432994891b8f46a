"""A save to a world. Everything is read and checked before anything is changed."""

from dataclasses import fields
from pathlib import Path
from typing import Any

import esper

from worldmap.ecs.actions import presence
from worldmap.ecs.actions.flags import Conditions
from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.components.core import Journey, Transform, Vehicle
from worldmap.ecs.esper_context import (
    MAP_ENTITIES,
    UNSAVED,
    bury_dead,
    components_of,
    create_as,
    take_out,
)
from worldmap.ecs.level.level import Level
from worldmap.ecs.level.spawning import copied
from worldmap.ecs.queries import Components
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.saves import codec, identity, levels, other_maps, version_1
from worldmap.ecs.saves.entities import NAMES, Packer, write
from worldmap.ecs.saves.format import Save, SavedEntity, check_version
from worldmap.ecs.saves.pictures import Sprites
from worldmap.ecs.saves.reading import DAMAGE, Reading, read
from worldmap.errors import MapError, SaveError


def restore(game: Resources, state: Any, source: str) -> None:
    """Give the active world a saved state, and queue the events that tell of it."""
    check_version(state, source)
    game.census.begin_play(game.stage.map, game.story.flags)
    try:
        save = codec.decode(version_1.migrated(state) if state["version"] == 1 else state, Save)
        path, *others = other_maps.locate(game, save, source)
        level = _open(game, path, save, source)
        shift = identity.shift_since(save.map, level.map)
        sprites = Sprites.decode(save.sprites, level.map)
        packer = Packer(level, game.census.saved_types, sprites, shift)
        renumbered = version_1.unsaved_numbers(save, sprites) if save.version == 1 else {}
        reading = read(game, save, packer, renumbered)
        shelved = other_maps.unpack_other_maps(game, save, others, packer)
        arrival = None if level is game.stage.level else levels.prepare(game, level)
        edits = identity.shifted_edits(save.edits, shift)
        if path == game.shelf.first:  # A layer that the save never switched is as the game sets it.
            edits["layers"] = [*(game.census.first_layers or ()), *edits["layers"]]
        level.map.restore_edits(edits)
    except SaveError:
        raise
    except MapError as error:
        raise SaveError(f"{source} needs a map that cannot be opened: {error}") from None
    except DAMAGE as error:
        raise SaveError(f"{source} is damaged: {error}") from None

    if arrival:
        levels.swap(game, arrival)
    other_maps.restock(game, shelved)
    away = (row for other in save.other_maps for row in other.entities)
    game.census.origins |= {row.id: row.origin for row in away if row.origin}
    _write(game, save, reading, packer)
    _resume_journey(game, save, reading, moved=arrival is not None)


def _write(game: Resources, save: Save, reading: Reading, packer: Packer) -> None:
    """Put a save that has been read into the resources and the entities of its current map."""
    game.dice.seed = save.seed
    game.clock.steps, game.clock.spare = save.steps, save.spare
    game.party.walking = save.walking or game.stage.level.walking
    game.stage.look = reading.look
    game.stage.visited = set(save.visited)
    game.stage.evaluated_at = None
    vars(game.story).update(vars(reading.story))
    vars(game.ambience).update(vars(save.ambience))
    conditions = game.build(Conditions)
    conditions.follow(None)  # Before anybody is stood on the ground that they bring.
    bury_dead()
    presence.recall_everyone(game.stage)
    _write_entities(game, save, reading, packer)
    conditions.follow_clock_and_vehicle()
    presence.follow_layers(game.stage, game.party)
    game.clock.restores += 1
    game.dice.random.setstate(reading.chance)
    for field in fields(game.camera.camera):
        setattr(game.camera.camera, field.name, getattr(reading.camera, field.name))
    view = save.camera
    game.camera.rig, game.camera.smoothing, game.camera.moves = view.rig, view.smoothing, view.moves
    game.build(Placement).settle_everyone(save.misfits)


def _open(game: Resources, path: Path, save: Save, source: str) -> Level:
    level = levels.open_level(game, path, save.number)
    if reason := identity.why_not(save.map, level.map):
        raise SaveError(f"{source} is from another map: {reason}")
    return level


def _write_entities(game: Resources, save: Save, reading: Reading, packer: Packer) -> None:
    level, census = game.stage.level, game.census
    saved_types = codec.saved_types(census.saved_types)
    known = {kind for name, kind in census.saved_types.items() if name in save.registered}

    def gained(entity: int) -> set[type]:
        """The components that the game now starts an entity with, and the save never knew."""
        holders = census.first_holders
        return {kind for kind in holders.keys() - known if entity in holders[kind]}

    serials = (entity % UNSAVED + 1 for entity in reading.rows if entity < MAP_ENTITIES)
    census.number_from(max(save.next_entity, *serials))
    games_own = set(esper.get_entities()) - level.objects.keys()
    for entity in sorted(games_own - {game.party.player, game.stage.ground}):
        row = reading.rows.get(entity)
        has = (components_of(entity).keys() & saved_types) - gained(entity)
        if row and _is_same(game, entity, row, has, reading.entities[entity]):
            continue
        if has and not gained(entity):
            take_out(entity)
        elif row and row.components:  # It is not the saved one, so it makes way for that.
            create_as(esper.create_entity(), take_out(entity))
            for holders in census.first_holders.values():
                holders.discard(entity)
        else:
            reading.entities.pop(entity, None)

    written: set[int] = set()
    for entity in sorted(reading.entities.keys() | level.objects.keys()):
        row = reading.rows.get(entity) or SavedEntity(entity)
        if row.deleted and row.label:
            if esper.entity_exists(entity):
                take_out(entity)
            continue
        if (components := reading.entities.get(entity)) is None:
            if esper.entity_exists(entity) and components_of(entity) == level.usual(entity):
                continue  # Most of a map's objects never change.
            components = copied(level.usual(entity))
        if not (components or esper.entity_exists(entity)):
            continue
        packer.stand(components, row)  # The save's changes to the ground have now been made.
        if save.version == 1:
            version_1.keep_picture(entity, row, components)
        stale = saved_types | NAMES.keys() if components else saved_types
        write(entity, components, stale - gained(entity), written)
        if row.origin:
            census.origins[entity] = row.origin


def _is_same(
    game: Resources, entity: int, row: SavedEntity, has: set[type], saved: Components
) -> bool:
    """Whether an entity is the saved one of its number, and not a stranger from another run."""
    alike = bool(has) and has <= saved.keys()
    origin = game.census.origins.get(entity)
    if row.origin is None or origin is None:
        return alike or not saved or version_1.looks_like(components_of(entity), saved)
    step, position, types = (now == then for now, then in zip(origin, row.origin, strict=True))
    return step and position + types + alike >= 2


def _resume_journey(game: Resources, save: Save, reading: Reading, moved: bool) -> None:
    """Queue `on_restore`, the player's surroundings, and the events that the save had not sent."""
    journey, at = game.party.get(Journey), game.party.get(Transform)
    journey.places = game.build(Placement).places_around()
    every = game.stage.level.places.all
    if save.crossing and save.crossing[1] == [every[number].id for number in journey.places]:
        numbers = {place.id: number for number, place in enumerate(every)}
        journey.places = tuple(numbers[each] for each in save.crossing[0] if each in numbers)
    game.events.clear()
    game.events.emit("on_restore")
    if moved:
        game.events.emit("on_map_change", game.stage.map)
    # Surroundings that differ from the saved ones are announced by the next step.
    if journey.regions == tuple(game.stage.map.regions_at(at.x, at.y)):
        game.events.emit("on_region_change", list(journey.regions))
    if journey.terrain == game.stage.map.surface_at(at.x, at.y).terrain:
        game.events.emit("on_terrain_change", journey.terrain)
    for event, arguments in reading.events:
        game.events.emit(event, *(_live(each) for each in arguments))


def _live(argument: object) -> object:
    """Return the entity's own `Vehicle` in place of a copy."""
    if isinstance(argument, Vehicle):
        return components_of(argument.entity).get(Vehicle, argument)
    return argument
