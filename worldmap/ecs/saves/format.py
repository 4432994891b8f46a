"""The shape of a save, and its file. docs/saves.md describes it for users."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from worldmap.ecs.director import Move
from worldmap.ecs.smoothing import Smoothing
from worldmap.ecs.systems.camera import Rig
from worldmap.errors import SaveError
from worldmap.paths import write_whole

FORMAT = "arcade-worldmap save"
VERSION = 1


class SavedMap(msgspec.Struct):
    """Enough to know a map again after its author has edited it."""

    save_id: str
    name: str
    folder: str
    size: tuple[int, int]
    landmarks: list[str]

    def is_version_of(self, other: "SavedMap") -> bool:
        """Whether the two are the same map."""
        if self.save_id:
            return self.save_id == other.save_id
        if self.name not in (other.name, other.save_id.lower()):
            return False
        # Two folders may each hold a "map.tmx", but a game's folder may also have been renamed.
        if self.folder == other.folder or not set(self.landmarks).isdisjoint(other.landmarks):
            return True
        return self.size == other.size and not (self.landmarks and other.landmarks)


class SavedSprite(msgspec.Struct):
    """PNG files, as `frames[facing][frame]`."""

    frames: list[list[bytes]]
    durations: list[float]


class SavedPicture(msgspec.Struct):
    """The Billboard of a game's own entity. Its sprite is an index, or the name of shipped art."""

    sprite: int | str
    height: float | None
    width: float | None
    shadow: float
    sink: float
    opacity: float
    clock: float | None
    see_through: bool = False


class SavedEntity(msgspec.Struct, omit_defaults=True):
    """One entity.

    Attributes:
        label: For an entity that the map made, its object's class, kind and name.
        kind: Its VehicleKind's name, and the numbers that differ from the map's or the game's.
    """

    id: int
    components: dict[str, Any]
    label: tuple[str, str, str] | None = None
    kind: dict[str, Any] | None = None
    visible: bool | None = None
    picture: SavedPicture | None = None
    deleted: bool = False


class SavedCamera(msgspec.Struct):
    """The camera, and all that is moving it."""

    settings: dict[str, float]
    follow: int | None
    classic: dict[str, dict[str, float]]
    rig: Rig
    smoothing: Smoothing
    moves: list[Move]


class Save(msgspec.Struct):
    """A whole save."""

    format: str
    version: int
    map: SavedMap
    seed: int
    steps: int
    spare: float
    walking: str
    random: bytes
    camera: SavedCamera
    edits: dict[str, Any]
    next_entity: int
    entities: list[SavedEntity]
    sprites: list[SavedSprite]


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
