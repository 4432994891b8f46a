"""A world to a save."""

from __future__ import annotations

import struct
from dataclasses import asdict, fields
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

import esper

from worldmap.ecs.billboard import Billboard
from worldmap.ecs.components import Transform
from worldmap.ecs.kinds import BUILT_IN, VehicleKind, default_art
from worldmap.ecs.saves import codec
from worldmap.ecs.saves.format import (
    FORMAT,
    VERSION,
    Save,
    SavedCamera,
    SavedEntity,
    SavedMap,
    SavedPicture,
)
from worldmap.ecs.space import reserve_below
from worldmap.ecs.systems.camera import SETTINGS
from worldmap.ecs.systems.rider import STAND_IN
from worldmap.map.objects import MapObject
from worldmap.map.sprite import Sprite
from worldmap.map.vocabulary.travel import KIND

if TYPE_CHECKING:
    from worldmap.ecs.world import World

CAMERA_SETTINGS = (*SETTINGS, "shake_x", "shake_y")
KIND_FIELDS = tuple(field.name for field in fields(VehicleKind) if field.name != "art")
RANDOM_STATE = struct.Struct("<625I")
MOST_LANDMARKS = 32


def capture(world: World) -> dict[str, Any]:
    """Return the active world's state, or raise if it could not be restored."""
    camera, sprites = world.camera, dict[Sprite, int]()
    types = codec.BUILT_IN | world.saved_types
    names = {component_type: name for name, component_type in types.items()}
    alive = set(filter(esper.entity_exists, esper.get_entities())) - {world.ground, STAND_IN}
    kept = saved_entities(world)
    entities = [_entity(world, entity, names, sprites) for entity in sorted(kept)]
    entities += [SavedEntity(e, {}) for e in sorted(alive - kept - world.plan.objects.keys())]
    entities += [
        SavedEntity(entity, {}, label_of(world.plan.objects[entity]), deleted=True)
        for entity in sorted(world.plan.objects.keys() - alive)
    ]
    view = SavedCamera(
        {name: getattr(camera, name) for name in CAMERA_SETTINGS},
        camera.follow,
        {type(camera.classic).__name__: asdict(camera.classic)} if camera.classic else {},
        world.rig,
        world.smoothing,
        world.director.moves,
    )
    codec.check_numbers(codec.encode(view))
    save = Save(
        FORMAT, VERSION, identify(world), world.seed, world.steps, world.spare, world.walking,
        RANDOM_STATE.pack(*world.random.getstate()[1]), view, world.map.edits(),
        reserve_below(0), entities, [codec.encode_sprite(sprite) for sprite in sprites],
    )  # fmt: skip
    state: dict[str, Any] = codec.encode(save)
    return state


def saved_entities(world: World) -> set[int]:
    """Return the entities with a saved component. A Transform alone is only scenery."""
    types = {*codec.BUILT_IN.values(), *world.saved_types.values(), codec.Unread} - {Transform}
    found = {entity for kept in types for entity, _ in esper.get_component(kept)}
    return set(filter(esper.entity_exists, found))


def identify(world: World) -> SavedMap:
    """Describe the world's map."""
    path, plan = world.map.path, world.plan
    names = {o.name for o in world.map.objects if o.name and (o.is_a("place") or o.is_a("region"))}
    size, landmarks = (world.map.width, world.map.height), sorted(names)[:MOST_LANDMARKS]
    # macOS and Windows spell an accent in a file's name differently.
    name, folder = normalize("NFC", path.stem.lower()), normalize("NFC", path.resolve().parent.name)
    return SavedMap(plan.save_id, name, folder, size, landmarks)


def label_of(thing: MapObject) -> tuple[str, str, str]:
    """Describe a map object well enough to find it again should its id change."""
    return thing.kind.lower(), KIND.read(thing.properties, thing.where).lower(), thing.name


def usual_kind(world: World, entity: int, name: str) -> VehicleKind:
    """Return the kind that an entity has until the game changes it."""
    if entity == world.player:
        return world.plan.walker
    if entity in world.plan.objects:
        return world.plan.kind_of(world.plan.objects[entity])
    return world.kinds.get(name) or VehicleKind(name)


def _entity(
    world: World, entity: int, names: dict[type, str], sprites: dict[Sprite, int]
) -> SavedEntity:
    saved = SavedEntity(entity, {})
    if thing := world.plan.objects.get(entity):
        saved.label = label_of(thing)
    component: Any
    for component in esper.components_for_entity(entity):
        if name := names.get(type(component)):
            saved.components[name] = _component(entity, name, component)
        elif isinstance(component, codec.Unread):
            saved.components |= component.components
        elif isinstance(component, VehicleKind):
            usual = usual_kind(world, entity, component.name)
            changed = [f for f in KIND_FIELDS if getattr(component, f) != getattr(usual, f)]
            saved.kind = {field: getattr(component, field) for field in ("name", *changed)}
        elif isinstance(component, Billboard):
            saved.visible = bool(component.visible)
            if entity != world.player and not thing:
                saved.picture = _picture(component, sprites)
    return saved


def _component(entity: int, name: str, component: object) -> Any:
    try:
        value = codec.encode(component)
        # Better to fail now than to replace a good save with one that cannot be read.
        codec.decode(value, type(component))
        if name in codec.BUILT_IN:
            codec.check_numbers(value)
    except (TypeError, ValueError) as error:
        raise ValueError(f"the {name} of entity {entity} cannot be saved: {error}") from None
    return value


def _picture(billboard: Billboard, sprites: dict[Sprite, int]) -> SavedPicture:
    shipped = next((k.name for k in BUILT_IN if default_art(k.name) is billboard.sprite), None)
    settings = (getattr(billboard, name) for name in SavedPicture.__struct_fields__[1:])
    return SavedPicture(shipped or sprites.setdefault(billboard.sprite, len(sprites)), *settings)
