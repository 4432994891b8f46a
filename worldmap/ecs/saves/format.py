"""The shape of a save, and its file. docs/saves.md describes it for users."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from worldmap.core.arrays import Point
from worldmap.document.limits import SIDE
from worldmap.ecs.esper_context import UNSAVED
from worldmap.ecs.resources.ambience import Ambience
from worldmap.ecs.resources.camera import Rig, Smoothing
from worldmap.ecs.resources.census import Origin
from worldmap.errors import SaveError
from worldmap.paths import write_whole
from worldmap.projection.camera_move import Move

FORMAT = "arcade-worldmap save"
VERSION = 2
Count = Annotated[int, msgspec.Meta(gt=0, le=SIDE.most)]
LevelNumber = Annotated[int, msgspec.Meta(ge=0, lt=90_000)]


class SavedMap(msgspec.Struct):
    """Enough to know a map again after its author has edited it.

    Attributes:
        landmarks: The names and ids of some places and regions.
        anchors: Where some objects are, by id.
        corner: Its top left cell.
        ground: Its `fingerprint`.
    """

    save_id: str
    name: str
    folder: str
    size: tuple[Count, Count]
    landmarks: dict[str, int | None]
    anchors: dict[int, Point]
    corner: tuple[int, int] = (0, 0)
    ground: bytes = b""


class SavedSprite(msgspec.Struct, omit_defaults=True):
    """PNG files, as `frames[facing][frame]`. They are used if the art's own source has gone.

    Attributes:
        file: Its sheet, from the map's folder.
        tile_object: The id of the tile object whose picture it is.
    """

    frames: list[list[bytes]]
    durations: list[Annotated[float, msgspec.Meta(ge=0, le=1e15)]]
    file: str | None = None
    tile_object: int | None = None
    layout: tuple[str, int] | None = None


class SavedEntity(msgspec.Struct, omit_defaults=True):
    """One entity. Of those that the map made, it holds only what play has changed.

    Attributes:
        components: By name. Ours have only the fields that differ from the map's.
        removed: The components that the map gave it, and that it no longer has.
        label: Its map object's class, kind and name.
        home: Where the map had that object.
    """

    id: int
    components: dict[str, Any] = {}
    removed: list[str] = []
    origin: Origin | None = None
    label: tuple[str, str, str] | None = None
    home: list[Point] | None = None
    deleted: bool = False


class SavedCamera(msgspec.Struct):
    """The camera, and all that is moving it. `first` has the settings that the map gave it."""

    settings: dict[str, float]
    follow: int | None
    classic: dict[str, dict[str, float]]
    rig: Rig
    smoothing: Smoothing
    moves: list[Move]
    first: dict[str, float] = {}


class SavedLevel(msgspec.Struct):
    """A map that the player has left.

    Attributes:
        path: Its file, from the innermost folder that holds all the save's maps.
        number: As `Level` has it.
        left_at: Where the player was.
        visited: The ids of the places that have fired.
    """

    path: str
    number: LevelNumber
    map: SavedMap
    look: dict[str, Any]
    edits: dict[str, Any]
    entities: list[SavedEntity]
    left_at: Point
    visited: list[int]
    explored: dict[str, Any] | None
    sprites: list[SavedSprite] = []


class Save(msgspec.Struct):
    """A whole save.

    Attributes:
        walking: None if it is as the map says.
        look: The fields that differ from the map's. None, from version 1, is unknown.
        registered: The names of the game's components that were being saved.
        crossing: The ids of the places that the player has been told of and is in, if they differ.
        misfits: The bodies that the game has put where they have no room.
        story: None, from version 1, is unknown.
        path: With `number` and `visited`, as a `SavedLevel` has them.
    """

    format: str
    version: int
    map: SavedMap
    seed: int
    steps: Annotated[int, msgspec.Meta(ge=0, lt=10**15)]
    spare: Annotated[float, msgspec.Meta(gt=-0.01, lt=1)]
    walking: Literal["free", "cells"] | None
    random: bytes
    camera: SavedCamera
    look: dict[str, Any] | None
    edits: dict[str, Any]
    next_entity: Annotated[int, msgspec.Meta(gt=0, lt=UNSAVED - 1)]
    registered: list[str]
    entities: list[SavedEntity]
    sprites: list[SavedSprite]
    events: list[tuple[str, list[Any]]]
    crossing: tuple[list[int], list[int]] | None
    misfits: list[int]
    story: dict[str, Any] | None = None
    path: str = ""
    number: LevelNumber = 0
    visited: list[int] = []
    other_maps: list[SavedLevel] = []
    ambience: Ambience = msgspec.field(default_factory=Ambience)


def check_version(state: object, source: str) -> None:
    """Raise a `SaveError` unless this is a save that this release reads."""
    if not isinstance(state, Mapping) or state.get("format") != FORMAT:
        raise SaveError(f"{source} is not a worldmap save")
    version = state.get("version")
    if type(version) is not int or version < 1:
        raise SaveError(f"{source} is damaged: its version is {version!r}")
    if version > VERSION:
        raise SaveError(
            f"{source} is a version {version} save, from a newer release; "
            f"this one reads up to version {VERSION}"
        )


def read(path: str | os.PathLike[str]) -> Any:
    """Return the JSON in a file."""
    try:
        return json.loads(Path(path).read_bytes())
    except (ValueError, RecursionError) as error:
        raise SaveError(f"{path} is damaged: {error}") from None


def write(path: str | os.PathLike[str], state: Mapping[str, Any]) -> None:
    """Write a save, and its folder if need be. A failure leaves any earlier one whole."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, json.dumps(state).encode() + b"\n")
