"""A world to a save."""

from typing import Any

import esper

from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.components.core import SAVED, Journey
from worldmap.ecs.esper_context import STAND_IN, components_of, reserve_below
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.saves import codec, identity, pictures
from worldmap.ecs.saves.camera import pack_camera
from worldmap.ecs.saves.entities import Packer, label_of
from worldmap.ecs.saves.events import encode_argument
from worldmap.ecs.saves.format import FORMAT, VERSION, Save, SavedEntity
from worldmap.ecs.saves.reading import DAMAGE, RANDOM_STATE, read

_ANNOUNCED = ("on_restore", "on_region_change", "on_terrain_change")


def capture(game: Resources) -> dict[str, Any]:
    """Return the active world's state, or raise a `ValueError` if it would not come back whole."""
    game.census.begin_play(game.stage.map)
    types = game.census.saved_types
    packer = Packer(game.stage.level, types, pictures.Sprites())
    try:
        game.build(Placement).follow_map_changes()
        state: dict[str, Any] = codec.encode(_save(game, packer))
        state["entities"] = [codec.encode_row(row) for row in _entities(game, packer)]
        state["sprites"] = codec.encode(packer.sprites.encode(game.stage.map))
        # Better to fail now than to replace a good save with one that cannot be read.
        reading = read(game, codec.decode(state, Save), packer)
        for entity, rebuilt in reading.entities.items():
            for kind in rebuilt.keys() & types.values():
                original = game.stage.components(entity)[kind]
                codec.check_same(original, rebuilt[kind], f"entity {entity}'s {kind.__name__}")
    except DAMAGE as error:
        raise ValueError(f"the game cannot be saved: {error}") from None
    return state


def _save(game: Resources, packer: Packer) -> Save:
    level = game.stage.level
    waiting = [
        name for _, unread in esper.get_component(codec.Unread) for name in unread.components
    ]
    events = [
        (event, [encode_argument(each, packer.types) for each in arguments])
        for event, arguments in game.events
        if event not in _ANNOUNCED
    ]
    told = game.party.get(Journey).places
    crossing = [
        [level.places.all[n].id for n in numbers]
        for numbers in (told, game.build(Placement).places_around())
    ]
    return Save(
        FORMAT,
        VERSION,
        identity.describe(game.stage.map),
        game.dice.seed,
        game.clock.steps,
        game.clock.spare,
        None if game.party.walking == level.walking else game.party.walking,  # type: ignore[arg-type]
        RANDOM_STATE.pack(*game.dice.random.getstate()[1]),
        pack_camera(game.camera, level.camera),
        pictures.look_changes(game.stage.look, level.look, game.stage.map),
        game.stage.map.edits(),
        reserve_below(0),
        sorted({*packer.types, *waiting}),
        entities=[],
        sprites=[],
        events=events,
        misfits=game.build(Placement).misfits(),
        crossing=(crossing[0], crossing[1]) if crossing[0] != crossing[1] else None,
    )


def _entities(game: Resources, packer: Packer) -> list[SavedEntity]:
    level, rows = game.stage.level, []
    saved_types = {*SAVED, *packer.types.values(), codec.Unread}
    own = set(filter(esper.entity_exists, esper.get_entities())) - level.objects.keys() - {STAND_IN}
    for entity in sorted(own):
        now = components_of(entity)
        usual = level.usual_player if entity == game.party.player else {}
        is_saved = not saved_types.isdisjoint(now)
        rows.append(packer.pack(entity, now, usual, True) if is_saved else SavedEntity(entity))
        if entity not in (game.party.player, game.stage.ground):
            rows[-1].origin = game.census.origins.get(entity)
    traveller = game.party.traveller
    for entity, thing in level.objects.items():
        if not (esper.entity_exists(entity) or entity in game.stage.absent):
            rows.append(SavedEntity(entity, label=label_of(thing), deleted=True))
        elif (now := game.stage.components(entity)) != level.usual(entity) or entity == traveller:
            row = packer.pack(entity, now, level.usual(entity), pinned=entity == traveller)
            rows += [row] if row.label else []
    return rows
