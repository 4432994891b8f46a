"""A save to a world. Everything is read and checked before anything is changed."""

from __future__ import annotations

import random
import struct
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any

import esper
from msgspec.structs import asdict

from worldmap.ecs.billboard import Billboard
from worldmap.ecs.components import Body, Journey, Player, Transform, Vehicle
from worldmap.ecs.kinds import BUILT_IN, VehicleKind, default_art
from worldmap.ecs.plan import MAP_ENTITIES
from worldmap.ecs.saves import capture, codec
from worldmap.ecs.saves.format import Save, SavedEntity, check_version
from worldmap.ecs.space import bury_dead, create_as, reserve_below
from worldmap.ecs.systems import places, upkeep
from worldmap.errors import SaveError
from worldmap.map.sprite import Sprite
from worldmap.map.vocabulary.travel import WALKING
from worldmap.projection.camera import Frustum, LevelEye

if TYPE_CHECKING:
    from worldmap.ecs.world import World

_CLASSIC = {"LevelEye": LevelEye, "Frustum": Frustum}


@dataclass
class _Entity:
    saved: SavedEntity
    components: dict[type, Any]
    billboard: Billboard | None


def restore(world: World, state: Any, source: str) -> None:
    """Give the active world a saved state."""
    check_version(state, source)
    try:
        save = codec.decode(state, Save)
        if not save.map.is_version_of(here := capture.identify(world)):
            raise SaveError(
                f"{source} is from another map: {save.map.folder}/{save.map.name}, "
                f"not {here.folder}/{here.name}"
            )
        _check(save, state)
        numbers = _match(world, save.entities)
        sprites = [codec.decode_sprite(sprite) for sprite in save.sprites]
        entities = {
            numbers[saved.id]: _read(world, numbers[saved.id], saved, sprites)
            for saved in save.entities
            if saved.id in numbers
        }
        _check_player(world, entities, numbers)
        classic = [_CLASSIC[name](**values) for name, values in save.camera.classic.items()]
        chance = (3, capture.RANDOM_STATE.unpack(save.random), None)
        random.Random().setstate(chance)
        world.map.restore_edits(save.edits)
    except SaveError:
        raise
    except (ValueError, TypeError, LookupError, OSError, SyntaxError, struct.error) as error:
        raise SaveError(f"{source} is damaged: {error}") from None

    _write_entities(world, entities)
    reserve_below(max(save.next_entity, *(e + 1 for e in entities if e < MAP_ENTITIES)))
    world.seed, world.steps, world.spare = save.seed, save.steps, save.spare
    world.walking = save.walking
    world.random.setstate(chance)
    view, camera = save.camera, world.camera
    for name in capture.CAMERA_SETTINGS:
        setattr(camera, name, view.settings[name])
    camera.follow = None if view.follow is None else numbers.get(view.follow, view.follow)
    camera.classic = classic[0] if classic else None
    world.rig, world.smoothing, world.director.moves = view.rig, view.smoothing, view.moves
    upkeep.settle_everyone(world)
    places.settle_in(world)


def _check(save: Save, state: Any) -> None:
    codec.check_numbers({"camera": state["camera"], "steps": save.steps, "spare": save.spare})
    if save.steps < 0 or not -0.01 < save.spare < 1 or not 0 < save.next_entity < MAP_ENTITIES:
        raise ValueError("its clock or its count of entities is out of range")
    if missing := set(capture.CAMERA_SETTINGS) - save.camera.settings.keys():
        raise ValueError(f"its camera has no {', '.join(sorted(missing))}")
    if save.walking not in WALKING.choices or not save.camera.rig.zoom > 0:
        raise ValueError("its way of walking or its camera's zoom makes no sense")


def _match(world: World, saved: list[SavedEntity]) -> dict[int, int]:
    """Return the entity that each saved one is now. Objects since removed have none."""
    numbers = {e.id: e.id for e in saved if e.label is None}
    if world.ground in numbers or not all(0 < number < MAP_ENTITIES for number in numbers):
        raise ValueError("an entity's number is out of range")
    objects, labelled = world.plan.objects, [(e.id, e.label) for e in saved if e.label]
    for entity, label in labelled:
        if entity in objects and capture.label_of(objects[entity]) == label:
            numbers[entity] = entity
    if strays := [(entity, label) for entity, label in labelled if entity not in numbers]:
        taken = set(numbers.values())
        free = {e: capture.label_of(thing) for e, thing in objects.items() if e not in taken}
        for entity, label in strays:
            # It has a new id but is otherwise the same, or has only been renamed.
            same = [other for other, now in free.items() if now == label and any(label)]
            if same or (entity in free and free[entity][:2] == label[:2]):
                numbers[entity] = same[0] if same else entity
                del free[numbers[entity]]
    return numbers


def _read(world: World, entity: int, saved: SavedEntity, sprites: list[Sprite]) -> _Entity:
    components: dict[type, Any] = {}
    for name, value in saved.components.items():
        if component_type := codec.BUILT_IN.get(name):
            if missing := {field.name for field in fields(component_type)} - set(value):
                raise ValueError(f"the {name} of entity {saved.id} has no {', '.join(missing)}")
            codec.check_numbers(value)
        if component_type := component_type or world.saved_types.get(name):
            components[component_type] = codec.decode(value, component_type)
        else:
            components.setdefault(codec.Unread, codec.Unread({})).components[name] = value
    if saved.kind is not None:
        usual = capture.usual_kind(world, entity, str(saved.kind["name"]))
        changes: dict[str, Any] = saved.kind | {"name": str(saved.kind["name"])}
        components[VehicleKind] = (
            usual if changes == {"name": usual.name} else replace(usual, **changes)
        )
    if Body in components and Transform not in components:
        raise ValueError(f"entity {saved.id} has no position")
    if Vehicle in components:
        components[Vehicle].entity = entity
    if saved.picture is None:
        return _Entity(saved, components, None)
    settings = asdict(saved.picture)
    codec.check_numbers(settings)
    art = settings.pop("sprite")
    sprite = default_art(art) if art in {kind.name for kind in BUILT_IN} else sprites[art]
    return _Entity(saved, components, Billboard(sprite, **settings))


def _check_player(world: World, entities: dict[int, _Entity], numbers: dict[int, int]) -> None:
    has = entities[world.player].components if world.player in entities else {}
    if not has.keys() >= {Transform, Body, Player, Journey}:
        raise ValueError("part of the player is missing")
    player = has[Player]
    if player.vehicle in numbers:
        player.vehicle = numbers[player.vehicle]
        if not entities[player.vehicle].components.keys() >= {Vehicle, Body}:
            raise ValueError("the player rides something that is not a vehicle")
    elif player.vehicle is not None:  # The author has removed it, so the player walks.
        player.vehicle, has[Body].parked, entities[world.player].saved.visible = None, False, True


def _write_entities(world: World, entities: dict[int, _Entity]) -> None:
    bury_dead()
    plan, kept = world.plan, capture.saved_entities(world)
    types = {*codec.BUILT_IN.values(), *world.saved_types.values(), codec.Unread} - {Transform}
    for entity in (kept | entities.keys()) - {world.ground}:
        read = entities.get(entity)
        if read.saved.deleted if read else entity not in plan.objects:
            if esper.entity_exists(entity):
                esper.delete_entity(entity, immediate=True)
        elif esper.entity_exists(entity):
            for stale in types - (read.components.keys() if read else set()):
                if esper.has_component(entity, stale):
                    esper.remove_component(entity, stale)
    for entity in plan.objects:
        if entity in entities and entities[entity].saved.deleted:
            continue
        if not esper.entity_exists(entity) or (entity in kept and entity not in entities):
            create_as(entity, *plan.components(entity))
    for entity, read in entities.items():
        if read.components:
            _write_entity(entity, read)


def _write_entity(entity: int, read: _Entity) -> None:
    create_as(entity)
    for component_type, component in read.components.items():
        present: Any = esper.try_component(entity, component_type)
        if present is None or component.__dataclass_params__.frozen:
            esper.add_component(entity, component)
        else:  # The game may be holding on to it.
            for field in fields(component):
                setattr(present, field.name, getattr(component, field.name))
    if read.billboard and not esper.has_component(entity, Billboard):
        esper.add_component(entity, read.billboard)
    if (billboard := esper.try_component(entity, Billboard)) and read.saved.visible is not None:
        billboard.visible = read.saved.visible
