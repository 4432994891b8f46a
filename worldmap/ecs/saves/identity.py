"""Whether a save is of this map, and how far its ground has moved since."""

from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

import numpy as np

from worldmap.document.properties.travel import SAVE_ID
from worldmap.ecs.saves.format import SavedMap
from worldmap.map.fingerprint import matches
from worldmap.map.map import Map
from worldmap.map.objects.map_object import MapObject

Shift = tuple[int, int]
"""Cells east and south."""

_MOST_LANDMARKS = 32
_OBJECT_VOTES = 8  # An object that fits is worth this many cells of the fingerprint.
_EASTWARD, _SOUTHWARD = ("x", "goal_x", "left"), ("y", "goal_y", "top")
_PATHS = ("points", "trail", "path")


def describe(world_map: Map) -> SavedMap:
    """Return what a save remembers of its map."""
    path, extent = world_map.path, world_map.topology
    landmarks = _landmarks(world_map)[:_MOST_LANDMARKS]
    return SavedMap(
        SAVE_ID.read(world_map.properties, path.name),
        _plain(path.stem),
        _plain(path.resolve().parent.name),
        (extent.width, extent.height),
        {_plain(thing.name): thing.id for thing in landmarks},
        {thing.id: thing.centre for thing in (*landmarks, *world_map.objects[:_MOST_LANDMARKS])},
        (extent.left, extent.top),
        world_map.fingerprint,
    )


def why_not(saved: SavedMap, world_map: Map) -> str:
    """Say why a save is another map's, or return "" if it is this one's."""
    here = describe(world_map)
    if saved.save_id:
        same = saved.save_id == here.save_id
        return "" if same else f"its save_id is {saved.save_id!r}, not {here.save_id!r}"
    if _plain(saved.name) not in (here.name, _plain(here.save_id)):
        return f"{saved.name}, not {here.name}"
    same_folder, same_size = _plain(saved.folder) == here.folder, saved.size == here.size
    if not (saved.landmarks and here.landmarks):
        same = same_folder or same_size
        return "" if same else f"the one in {saved.folder}, not in {here.folder}"
    names, ids = set(map(_plain, saved.landmarks)), set(saved.landmarks.values())
    kept = any(
        _plain(thing.name) in names
        or (same_size and thing.id in ids and _moved_by(saved, thing) == (0, 0))
        for thing in _landmarks(world_map)
    )
    # Version 1 did not note where they were, so its saves cannot show that one was renamed.
    if kept or (ids == {None} and same_folder and same_size):
        return ""
    return f"this {here.name} has none of its places or regions"


def shift_since(saved: SavedMap, world_map: Map) -> Shift:
    """Return how far a resize of the map has moved its ground, by its tiles and its objects."""
    extent = world_map.topology
    more = extent.width - saved.size[0], extent.height - saved.size[1]
    # On an infinite map, cells keep their coordinates however it grows.
    if not any(more) or any(saved.corner) or extent.left or extent.top:
        return 0, 0
    votes, least = matches(saved.ground, saved.size, world_map.document), np.minimum(more, 0)
    for thing in world_map.objects:
        if moved := _moved_by(saved, thing):
            column, row = moved[0] - least[0], moved[1] - least[1]
            if 0 <= row < votes.shape[0] and 0 <= column < votes.shape[1]:
                votes[row, column] += _OBJECT_VOTES
    best = np.argwhere(votes == votes.max())[:, ::-1] + least
    east, south = best[abs(best).sum(axis=1).argmin()].tolist()
    return east, south


def shifted(values: Mapping[str, Any], shift: Shift) -> dict[str, Any]:
    """Return the fields of one of our own dataclasses, with the positions among them moved."""
    moved = dict(values)
    if not any(shift):
        return moved
    east, south = shift
    for name, value in values.items():
        if name in _PATHS:
            moved[name] = [(x + east, y + south) for x, y in value]
        elif name in _EASTWARD:
            moved[name] = value + east
        elif name in _SOUTHWARD:
            moved[name] = value + south
    return moved


def shifted_edits(edits: Mapping[str, Any], shift: Shift) -> dict[str, Any]:
    """Return `Map.edits()` with its cells moved."""
    tiles = [
        layer | {"cells": [[x + shift[0], y + shift[1], *tile] for x, y, *tile in layer["cells"]]}
        for layer in edits["tiles"]
    ]
    return {"tiles": tiles, "layers": edits["layers"]}


def _landmarks(world_map: Map) -> list[MapObject]:
    return [o for o in world_map.objects if o.name and (o.is_a("place") or o.is_a("region"))]


def _moved_by(saved: SavedMap, thing: MapObject) -> Shift | None:
    """Return how far an object has moved since a save, if that is known and in whole cells."""
    if thing.id not in saved.anchors:
        return None
    x, y = saved.anchors[thing.id]
    east, south = thing.centre[0] - x, thing.centre[1] - y
    is_whole = abs(east - round(east)) + abs(south - round(south)) < 1e-4
    return (round(east), round(south)) if is_whole else None


def _plain(name: str) -> str:
    """macOS and Windows spell an accent in a file's name differently."""
    return normalize("NFC", name.lower())
