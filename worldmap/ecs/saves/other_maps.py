"""The maps that the player has left, in a save."""

import os
from pathlib import Path

from msgspec import structs

from worldmap.ecs.components.core import Explored, Transform
from worldmap.ecs.esper_context import MAP_ENTITIES
from worldmap.ecs.queries import Components
from worldmap.ecs.resources.shelf import Shelved
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.saves import codec, identity
from worldmap.ecs.saves.entities import Packer
from worldmap.ecs.saves.format import Save, SavedEntity, SavedLevel
from worldmap.ecs.saves.levels import open_level
from worldmap.ecs.saves.pictures import Sprites
from worldmap.errors import SaveError
from worldmap.map.edit_format import read_edits
from worldmap.paths import relative


def shared_folder(game: Resources) -> Path:
    """Return the innermost folder that holds every map visited."""
    files = [game.stage.level.file, *(path for path, each in game.shelf.maps.items() if each.saved)]
    on_this_drive = [path.parent for path in files if path.anchor == files[0].anchor]
    return Path(os.path.commonpath(on_this_drive))


def pack_other_maps(game: Resources) -> list[SavedLevel]:
    """Return each map on the shelf, with those of the game's components that are saved."""
    saved_types = codec.saved_types(game.census.saved_types)
    folder, found = shared_folder(game), []
    for path, shelved in game.shelf.maps.items():
        if shelved.saved is None:
            continue
        shelved.note_edits()
        packer = Packer(game.stage.level, game.census.saved_types, shelved.sprites)
        rows = {row.id: row for row in shelved.saved.entities}
        for entity, has in sorted(shelved.entities.items()):
            if not saved_types.isdisjoint(has):
                origin = game.census.origins.get(entity)
                row = rows.get(entity) or SavedEntity(entity, origin=origin)
                more = packer.pack(entity, has, {}, pinned=True).components
                rows[entity] = structs.replace(row, components=row.components | more)
        where = relative(path, folder)
        sprites = shelved.sprites.encode(game.stage.map, by_object=False)
        entities = list(rows.values())
        found.append(structs.replace(shelved.saved, path=where, entities=entities, sprites=sprites))
    return found


def locate(game: Resources, save: Save, source: str) -> list[Path]:
    """Return the file of a save's current map and of each other, or raise a `SaveError`.

    One of them is the map that this world began on, and the rest are found from there.
    """
    first = game.shelf.first
    levels: list[Save | SavedLevel] = [save, *save.other_maps]
    world_map = open_level(game, first).map
    fitting = [each for each in levels if not identity.why_not(each.map, world_map)]
    if not fitting:
        raise SaveError(f"{source} is from another map: {identity.why_not(save.map, world_map)}")
    here = identity.describe(world_map)

    def unlikeness(level: Save | SavedLevel) -> tuple[bool, bool, int]:
        return level.map.ground != here.ground, level.map.folder != here.folder, level.number

    anchor = min(fitting, key=unlikeness)
    paths = (os.path.relpath(each.path or ".", Path(anchor.path).parent) for each in levels)
    return [
        first if each is anchor else (first.parent / path).resolve()
        for each, path in zip(levels, paths, strict=True)
    ]


def unpack_other_maps(
    game: Resources, save: Save, paths: list[Path], packer: Packer
) -> dict[Path, Shelved]:
    """Return a save's other maps, ready for the shelf, or raise one of `DAMAGE`."""
    found = {}
    for path, saved in zip(paths, save.other_maps, strict=True):
        read_edits(saved.edits)
        codec.check_numbers(saved.left_at)
        if saved.explored:
            codec.decode(saved.explored, Explored)
        sprites = Sprites.decode(saved.sprites, packer.level.map)
        own, entities = Packer(packer.level, packer.types, sprites), {}
        for row in saved.entities:
            if row.id <= 0:
                raise ValueError("an entity's number is out of range")
            components = own.unpack(row.id, row, {})
            if row.label:  # Ours stay as changes, to be made to the map when it is opened.
                row.components = {n: v for n, v in row.components.items() if n in codec.OURS}
                components = {k: c for k, c in components.items() if k not in codec.OURS.values()}
            if components:
                entities[row.id] = components
        rows = [row for row in saved.entities if row.label]
        found[path] = Shelved(structs.replace(saved, entities=rows, sprites=[]), sprites, entities)
        if path == game.shelf.first:
            switched = [each["layer"] for each in saved.edits["layers"]]
            first = game.census.first_layers or ()
            saved.edits["layers"] += [each for each in first if each["layer"] not in switched]
    return found


def restock(game: Resources, restored: dict[Path, Shelved]) -> None:
    """Put a save's maps on the shelf. What no save holds of the game's entities is left alone."""
    saved_types = codec.saved_types(game.census.saved_types)
    for path, old in game.shelf.maps.items():
        old.close()
        new = restored.setdefault(path, Shelved(None))
        changed = {row.id for row in new.saved.entities if not row.deleted} if new.saved else set()
        for entity, has in old.entities.items():
            unsaved: Components = {k: c for k, c in has.items() if k not in saved_types}
            if entity in new.entities or entity in changed:
                new.entities[entity] = unsaved | new.entities.get(entity, {})
            elif entity < MAP_ENTITIES and len(unsaved) == len(has) and Transform in has:
                new.entities[entity] = has
    game.shelf.maps = restored
