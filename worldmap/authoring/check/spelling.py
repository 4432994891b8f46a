"""Findings about names that are nearly ours. A game's own, unrelated names pass in silence."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np

from worldmap.authoring.check.findings import Cell, Finding
from worldmap.authoring.property_docs import OBJECT_CLASSES, TERMS
from worldmap.document.model import GamesOwn, Tile, TileLayer
from worldmap.document.properties import ground, story, travel
from worldmap.ecs.components.vehicle_kind import LAND, VehicleKind
from worldmap.errors import MapError
from worldmap.map.map import Map
from worldmap.map.objects.map_object import MapObject
from worldmap.map.scenery.trees import SPECIES

_NAMES = {holder: tuple(term.name for term in terms) for holder, terms in TERMS.items()}
_NAMES["collision"] = _NAMES["surface"]
_OURS = {name for names in _NAMES.values() for name in names}
_ON_ANY_OBJECT = ground.SOLID.name, ground.COLLIDES.name, story.WHEN.name
_WATERS, _COLLISIONS = tuple(sorted(ground.WATER)), tuple(sorted(ground.COLLISION))
_LANDS = ground.FOREST, ground.HILLS, ground.MOUNTAIN
# Words in their own right, each one slip away from one of ours.
_WORDS = re.compile(
    "grid|sold|spend|king|size[ds]|side|site|hours|lock|loot|loop|book|palace|plane|plate|peace"
    "|prayer|rider|ride|bridge|wafer|waiter|rover|card|car|boot|bolt|boar|shop|whip|wonder|files"
    "|rose|rite|risk|ripe|rice|rinse|shatter|fountain|halls|hilts|hulls|mills"
    "|then|wren|whew|sits|seats|sees|sects|sags|saws|stays|sways|days|ways|case|chaste|phase"
    "|flames|feed|send|shed|decks|locks|ducks|healing|tuning|layer"
)


def check_spelling(world_map: Map, kinds: Mapping[str, VehicleKind]) -> Iterator[Finding]:
    """Find misspelt properties, classes, kinds and terrains."""
    terrains = tuple(sorted({LAND, *(each.terrain for each in world_map.data.surfaces)} - {""}))
    for message in _properties(world_map.properties, "map", terrains):
        yield Finding("warning", "misspelt", "the map", message)
    for layer in world_map.document.layers:
        messages = [
            *_properties(layer.properties, "layer", terrains),
            *_slips("name", [layer.name], _COLLISIONS),
            *_slips("class", [layer.kind], _COLLISIONS),
        ]
        yield from (Finding("warning", "misspelt", f"layer {layer.name!r}", m) for m in messages)
    yield from _tiles(world_map)
    for name in {name: None for each in world_map.data.surfaces for name, _ in each.scatter or ()}:
        if not world_map.scenery.scatter.sprites(name):
            message = f"scatter names {name!r}, which is no tile's class. Ours are "
            message += ", ".join(SPECIES)
            yield Finding("warning", "misspelt", "the map", message)
    for thing in world_map.objects:
        for message in _object(thing, kinds, terrains):
            yield Finding.about(thing, "warning", "misspelt", message)


@lru_cache(maxsize=4096)
def nearest(word: str, known: tuple[str, ...], is_flag: bool = False) -> str | None:
    """Return the known name that a word is a slip for, or None if it is right or unrelated."""
    word = word.strip().lower()
    is_real_word = not is_flag and (word in _OURS or _WORDS.fullmatch(word))
    if word in known or word[-1:].isdigit() or is_real_word:
        return None
    typed, shortest = _letters(word), 3 if is_flag else 4
    found = []
    for name in known:
        meant = _letters(name)
        allowed = 2 if len(meant) >= 9 else int(len(meant) >= shortest)
        # People seldom get the first letter wrong, and different words often differ only there.
        near = abs(len(typed) - len(meant)) <= allowed and (typed[:1] in meant[:2] or allowed > 1)
        if near and (slips := _distance(typed, meant)) <= allowed:
            found.append((slips, name))
    return min(found)[1] if found else None


def _letters(name: str) -> str:
    return re.sub(r"[\s_.-]", "", name)


def _distance(one: str, other: str) -> int:
    """Count the letters to add, drop, change or swap. difflib's ratio misjudges short words."""
    rows = [list(range(len(other) + 1))]
    for i, a in enumerate(one, 1):
        row = [i]
        for j, b in enumerate(other, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (a != b))
            swapped = i > 1 and j > 1 and a == other[j - 2] and b == one[i - 2]
            row.append(min(cost, rows[-2][j - 2] + 1) if swapped else cost)
        rows.append(row)
    return rows[-1][-1]


def _slips(what: str, words: Iterable[str], known: tuple[str, ...]) -> Iterator[str]:
    for word in words:
        if word and not isinstance(word, GamesOwn) and (meant := nearest(word, known)):
            yield f"the {what} {word.strip()!r} is not known. Did you mean {meant!r}?"


def _properties(values: Mapping[str, Any], holder: str, terrains: tuple[str, ...]) -> Iterator[str]:
    known = _NAMES.get(holder, _ON_ANY_OBJECT)
    if travel.ENCOUNTERS.name in known:
        known += tuple(f"{travel.ENCOUNTERS.name}_{terrain}" for terrain in terrains)
    return _slips("property", values, known)


def _object(
    thing: MapObject, kinds: Mapping[str, VehicleKind], terrains: tuple[str, ...]
) -> Iterator[str]:
    holder, values = thing.kind.strip().lower(), thing.properties
    yield from _slips("class", [thing.kind], (*OBJECT_CLASSES, *_COLLISIONS))
    yield from _properties(values, nearest(holder, OBJECT_CLASSES) or holder, terrains)
    if holder == "place":
        names = re.split("[,;]", story.BY.read(values, thing.where))
        yield from _slips("kind", names, tuple(kinds))
    if holder in ("vehicle", "character"):
        if not travel.BASED_ON.read(values, thing.where):
            yield from _slips("kind", [travel.KIND.read(values, thing.where)], tuple(kinds))
        for term in (travel.TERRAIN, travel.DOCKS):
            names = re.split("[,;]", term.read(values, thing.where) or "")
            yield from _slips("terrain", names, (*terrains, *_WATERS))


def _tiles(world_map: Map) -> Iterator[Finding]:
    """Yield one finding for each slip in a tileset, however many tiles share it."""
    for tileset in world_map.document.tilesets.by_first_gid.values():
        sharing: dict[str, list[Tile]] = {}
        for tile in tileset.tiles.values():
            holder = tile.kind.strip().lower()
            known = _NAMES["tile"] + (_NAMES[holder] if holder in OBJECT_CLASSES else ())
            terrain = tile.kind
            with suppress(MapError):  # Then no cell uses it.
                terrain = ground.TERRAIN.read(tile.properties, tile.where) or terrain
            for message in (
                *_slips("property", tile.properties, known),
                *_slips("terrain", [terrain], (*_WATERS, *_LANDS)),
            ):
                sharing.setdefault(message, []).append(tile)
        for message, tiles in sharing.items():
            more = f" and {len(tiles) - 1} more" if len(tiles) > 1 else ""
            subject = f"tile {tiles[0].id}{more} of tileset {tileset.name!r}"
            yield Finding("warning", "misspelt", subject, message, _first_use(world_map, tiles))


def _first_use(world_map: Map, tiles: list[Tile]) -> Cell | None:
    document, wanted = world_map.document, set(tiles)
    for layer in document.layers:
        if isinstance(layer, TileLayer):
            matches = np.array([document.tilesets.tile(gid) in wanted for gid in layer.gids])
            if matches.any() and (cells := matches.take(layer.cells)).any():
                row, column = divmod(int(cells.argmax()), document.width)
                return column + document.left, row + document.top
    return None
