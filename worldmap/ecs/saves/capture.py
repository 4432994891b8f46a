"""A world to a save."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import esper

from worldmap.ecs.components.core import SAVED, Journey
from worldmap.ecs.esper_context import Components, components_of, reserve_below
from worldmap.ecs.saves import codec, identity, pictures
from worldmap.ecs.saves.camera import pack_camera
from worldmap.ecs.saves.entities import Packer, label_of
from worldmap.ecs.saves.events import encode_argument
from worldmap.ecs.saves.format import FORMAT, VERSION, Save, SavedEntity
from worldmap.ecs.saves.reading import DAMAGE, RANDOM_STATE, read
from worldmap.ecs.systems import map_changes, places
from worldmap.ecs.systems.rider import STAND_IN

if TYPE_CHECKING:
    from worldmap.ecs.world import World

_ANNOUNCED = ("on_restore", "on_region_change", "on_terrain_change")


def capture(world: World) -> dict[str, Any]:
    """Return the active world's state, or raise a `ValueError` if it would not come back whole."""
    types = world.census.saved_types
    packer = Packer(world.level, world.kinds, types, pictures.Sprites())
    try:
        map_changes.follow_map_changes(world, 0.0)
        state: dict[str, Any] = codec.encode(_save(world, packer))
        state["entities"] = [codec.encode_row(row) for row in _entities(world, packer)]
        state["sprites"] = codec.encode(packer.sprites.encode(world.map))
        # Better to fail now than to replace a good save with one that cannot be read.
        reading = read(world, codec.decode(state, Save), packer)
        for entity, rebuilt in reading.entities.items():
            for kind in rebuilt.keys() & types.values():
                original = _components(world, entity)[kind]
                codec.check_same(original, rebuilt[kind], f"entity {entity}'s {kind.__name__}")
    except DAMAGE as error:
        raise ValueError(f"the game cannot be saved: {error}") from None
    return state


def _save(world: World, packer: Packer) -> Save:
    level, moves = world.level, world.director.moves
    waiting = [
        name for _, unread in esper.get_component(codec.Unread) for name in unread.components
    ]
    events = [
        (event, [encode_argument(each, packer.types) for each in arguments])
        for event, arguments in world.pending
        if event not in _ANNOUNCED
    ]
    told = esper.component_for_entity(world.player, Journey).places
    crossing = [
        [level.places.all[n].id for n in numbers] for numbers in (told, places.around(world))
    ]
    return Save(
        FORMAT,
        VERSION,
        identity.describe(world.map),
        world.seed,
        world.steps,
        world.spare,
        None if world.walking == level.walking else world.walking,  # type: ignore[arg-type]
        RANDOM_STATE.pack(*world.random.getstate()[1]),
        pack_camera(world.camera, world.rig, world.smoothing, moves, level.camera),
        pictures.look_changes(world.look, level.look, world.map),
        world.map.edits(),
        reserve_below(0),
        sorted({*packer.types, *waiting}),
        entities=[],
        sprites=[],
        events=events,
        misfits=map_changes.misfits(world),
        crossing=(crossing[0], crossing[1]) if crossing[0] != crossing[1] else None,
    )


def _entities(world: World, packer: Packer) -> list[SavedEntity]:
    level, rows = world.level, []
    saved_types = {*SAVED, *packer.types.values(), codec.Unread}
    own = set(filter(esper.entity_exists, esper.get_entities())) - level.objects.keys() - {STAND_IN}
    for entity in sorted(own):
        now = components_of(entity)
        usual = level.usual_player if entity == world.player else {}
        is_saved = not saved_types.isdisjoint(now)
        rows.append(packer.pack(entity, now, usual, True) if is_saved else SavedEntity(entity))
        if entity not in (world.player, world.ground):
            rows[-1].origin = world.census.origins.get(entity)
    traveller = world.traveller
    for entity, thing in level.objects.items():
        if not (esper.entity_exists(entity) or entity in world.absent):
            rows.append(SavedEntity(entity, label=label_of(thing), deleted=True))
        elif (now := _components(world, entity)) != level.usual(entity) or entity == traveller:
            row = packer.pack(entity, now, level.usual(entity), pinned=entity == traveller)
            rows += [row] if row.label else []
    return rows


def _components(world: World, entity: int) -> Components:
    return world.absent.get(entity) or components_of(entity)
