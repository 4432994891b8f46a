"""A world to a save."""

from collections.abc import Callable
from typing import Any

import esper

from worldmap.ecs.actions.flags import Conditions
from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.components.core import Journey
from worldmap.ecs.esper_context import STAND_IN, components_of, reserve_below
from worldmap.ecs.events import Place
from worldmap.ecs.queries import Components
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.saves import codec, identity, pictures
from worldmap.ecs.saves.camera import pack_camera
from worldmap.ecs.saves.entities import Packer, label_of
from worldmap.ecs.saves.events import encode_argument
from worldmap.ecs.saves.format import FORMAT, VERSION, Save, SavedEntity
from worldmap.ecs.saves.other_maps import pack_other_maps, shared_folder, unpack_other_maps
from worldmap.ecs.saves.reading import DAMAGE, RANDOM_STATE, read
from worldmap.ecs.saves.story import pack_story
from worldmap.paths import relative

_ANNOUNCED = ("on_restore", "on_region_change", "on_terrain_change", "on_map_change")


def capture(game: Resources) -> dict[str, Any]:
    """Return the active world's state, or raise a `ValueError` if it would not come back whole."""
    game.census.begin_play(game.stage.map, game.story.flags)
    types = game.census.saved_types
    packer = Packer(game.stage.level, types, pictures.Sprites())
    try:
        game.build(Conditions).follow_clock_and_vehicle()
        game.build(Placement).follow_map_changes()
        state: dict[str, Any] = codec.encode(_save(game, packer))
        state["entities"] = [codec.encode_row(row) for row in _entities(game, packer)]
        state["sprites"] = codec.encode(packer.sprites.encode(game.stage.map))
        state["other_maps"] = codec.encode(pack_other_maps(game))
        # Better to fail now than to replace a good save with one that cannot be read.
        save = codec.decode(state, Save)
        reading = read(game, save, packer)
        shelved = {path: each for path, each in game.shelf.maps.items() if each.saved}
        for path, again in unpack_other_maps(game, save, list(shelved), packer).items():
            _check_entities(again.entities, shelved[path].entities.__getitem__, types)
        _check_entities(reading.entities, game.stage.components, types)
    except DAMAGE as error:
        raise ValueError(f"the game cannot be saved: {error}") from None
    return state


def _check_entities(
    rebuilt: dict[int, Components], originals: Callable[[int], Components], types: dict[str, type]
) -> None:
    for entity, components in rebuilt.items():
        for kind in components.keys() & types.values() & originals(entity).keys():
            name = f"entity {entity}'s {kind.__name__}"
            codec.check_same(originals(entity)[kind], components[kind], name)


def _save(game: Resources, packer: Packer) -> Save:
    level = game.stage.level
    unread = [name for _, each in esper.get_component(codec.Unread) for name in each.components]
    events = [
        (event, [encode_argument(each, packer.types) for each in arguments])
        for event, arguments in game.events
        if event not in _ANNOUNCED
        and all(each in level.places.all for each in arguments if isinstance(each, Place))
    ]
    placement = game.build(Placement)
    announced = [level.places.all[n].id for n in game.party.get(Journey).places]
    inside = [level.places.all[n].id for n in placement.places_around()]
    return Save(
        format=FORMAT,
        version=VERSION,
        map=identity.describe(game.stage.map),
        seed=game.dice.seed,
        steps=game.clock.steps,
        spare=game.clock.spare,
        walking=None if game.party.walking == level.walking else game.party.walking,  # type: ignore[arg-type]
        random=RANDOM_STATE.pack(*game.dice.random.getstate()[1]),
        camera=pack_camera(game.camera, level.camera),
        look=pictures.look_changes(game.stage.look, level.look, game.stage.map),
        edits=game.stage.map.edits(),
        next_entity=reserve_below(0),
        registered=sorted({*packer.types, *unread}),
        entities=[],
        sprites=[],
        events=events,
        misfits=placement.misfits(),
        crossing=None if announced == inside else (announced, inside),
        ambience=game.ambience,
        story=pack_story(game.story),
        path=relative(level.file, shared_folder(game)),
        number=level.number,
        visited=sorted(game.stage.visited),
    )


def _entities(game: Resources, packer: Packer) -> list[SavedEntity]:
    level, rows = game.stage.level, []
    saved_types = codec.saved_types(packer.types)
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
            if row.label:
                rows.append(row)
    return rows
