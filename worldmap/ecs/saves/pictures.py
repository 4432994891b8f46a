"""Sprites and the look in a save. A picture that came from a file follows that file."""

import io
import os
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from PIL import Image

from worldmap.core.sprite import UNREADABLE, Sprite
from worldmap.ecs.components.vehicle_kind import BUILT_IN, default_art
from worldmap.ecs.saves.format import SavedSprite
from worldmap.map.map import Map
from worldmap.paths import ART, relative
from worldmap.projection.look import SKIES, Look

_FILES = ("sky", "panorama")
_frames: WeakKeyDictionary[Sprite, list[list[bytes]]] = WeakKeyDictionary()


class Sprites:
    """The sprites of one save. A component names one by its index, or shipped art by its kind."""

    def __init__(self, sprites: list[Sprite] | None = None) -> None:
        self._all = sprites or []
        self._indices = {sprite: index for index, sprite in enumerate(self._all)}

    def name(self, sprite: Sprite) -> int | str:
        """Return what a save calls a sprite."""
        if sprite not in self._indices:
            file = sprite.file
            if file and file.parent == ART and sprite is default_art(file.stem):
                return file.stem
            self._indices[sprite] = len(self._all)
            self._all.append(sprite)
        return self._indices[sprite]

    def named(self, name: int | str) -> Sprite:
        """Return the sprite that a save means."""
        if isinstance(name, str) and name in [kind.name for kind in BUILT_IN]:
            return default_art(name)
        if isinstance(name, str) or not 0 <= name < len(self._all):
            raise ValueError(f"there is no sprite {name!r}")
        return self._all[name]

    def encode(self, world_map: Map, by_object: bool = True) -> list[SavedSprite]:
        """Return those that were named. With `by_object`, they are of this map and follow it."""
        owners = {o.sprite: o.id for o in world_map.objects} if self._all and by_object else {}
        return [
            SavedSprite(
                _pngs(sprite),
                list(sprite.durations),
                relative(sprite.file, world_map.path.parent) if sprite.file else None,
                owners.get(sprite),
                sprite.layout,
            )
            for sprite in self._all
        ]

    @classmethod
    def decode(cls, saved: list[SavedSprite], world_map: Map) -> "Sprites":
        """Rebuild a save's sprites, or raise one of `UNREADABLE`."""
        return cls([_sprite(each, world_map) for each in saved])


def _pngs(sprite: Sprite) -> list[list[bytes]]:
    if sprite not in _frames:
        _frames[sprite] = [[_png(frame) for frame in facing] for facing in sprite.frames]
    return _frames[sprite]


def _png(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _sprite(saved: SavedSprite, world_map: Map) -> Sprite:
    durations = tuple(saved.durations)
    file = _at_map(saved.file, world_map) if saved.file else None
    if {len(facing) for facing in saved.frames} != {len(durations)} or not durations:
        raise ValueError("a sprite has frames missing")
    for thing in world_map.objects if saved.tile_object else ():
        if thing.id == saved.tile_object and thing.sprite:
            return thing.sprite
    if file and file.is_file():
        with suppress(*UNREADABLE):
            layout, index = saved.layout or (None, 0)
            facings, columns = len(saved.frames), len(durations)
            sheet = Sprite.from_sheet(file, facings, columns, layout=layout, index=index)
            return replace(sheet, durations=durations)
    frames = tuple(
        tuple(Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA") for png in facing)
        for facing in saved.frames
    )
    sprite = Sprite(frames, durations, file, saved.layout)
    _frames[sprite] = saved.frames
    return sprite


def look_changes(look: Look, usual: Look, world_map: Map) -> dict[str, Any]:
    """Return the fields of a look that differ from its map's."""
    values = {field.name: getattr(look, field.name) for field in fields(look)}
    return {
        name: relative(value, world_map.path.parent) if isinstance(value, Path) else value
        for name, value in values.items()
        if value != getattr(usual, name)
    }


def changed_look(changes: dict[str, Any], usual: Look, world_map: Map) -> Look:
    """Undo `look_changes`. If its picture of the sky has gone, the map's own sky stays."""
    values: Any = {name: tuple(v) if isinstance(v, list) else v for name, v in changes.items()}
    for name in _FILES:
        if values.get(name) not in (None, *SKIES):
            values[name] = _at_map(values[name], world_map)
    look = replace(usual, **values)
    try:
        _ = look.sky_picture
    except UNREADABLE:
        return replace(look, sky=usual.sky, panorama=usual.panorama)
    return look


def _at_map(name: str, world_map: Map) -> Path:
    return Path(os.path.normpath(world_map.path.parent / name))
