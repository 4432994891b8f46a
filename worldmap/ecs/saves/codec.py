"""Components to and from plain JSON values, guided by their type annotations."""

import base64
import io
import zlib
from dataclasses import dataclass, is_dataclass
from typing import Any, TypeVar, get_origin
from weakref import WeakKeyDictionary

import esper
import msgspec
import numpy as np
from PIL import Image

from worldmap.ecs import components
from worldmap.ecs.saves.format import SavedSprite
from worldmap.errors import SaveError
from worldmap.map.sprite import Sprite

Decoded = TypeVar("Decoded")

BUILT_IN: dict[str, type] = {
    "worldmap.Transform": components.Transform,
    "worldmap.Body": components.Body,
    "worldmap.Player": components.Player,
    "worldmap.Journey": components.Journey,
    "worldmap.Vehicle": components.Vehicle,
    "worldmap.Follower": components.Follower,
    "worldmap.Wander": components.Wander,
    "worldmap.Patrol": components.Patrol,
    "worldmap.Route": components.Route,
}
LARGEST = 1e15
_encoded_sprites: WeakKeyDictionary[Sprite, SavedSprite] = WeakKeyDictionary()


@dataclass
class Unread:
    """Saved components that the game has not registered. They wait, and later saves keep them."""

    components: dict[str, Any]


def encode(value: object) -> Any:
    """Return nested dataclasses, tuples, sets, enums, bytes and arrays as plain JSON values."""
    return _as_lists(msgspec.to_builtins(value, str_keys=True, enc_hook=_encode_numpy))


def _as_lists(value: Any) -> Any:
    if type(value) is dict:
        return {k: v if type(v) is float else _as_lists(v) for k, v in value.items()}
    return [_as_lists(item) for item in value] if type(value) in (list, tuple) else value


def decode(value: object, into: type[Decoded]) -> Decoded:
    """Rebuild what `encode` was given, or raise a `ValueError`."""
    try:
        return msgspec.convert(value, into, str_keys=True, dec_hook=_decode_numpy)
    except msgspec.ValidationError as error:
        raise ValueError(f"{into.__name__}: {error}") from None


def _encode_numpy(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray) and not value.dtype.hasobject:
        packed = zlib.compress(value.tobytes(), 1)
        return {"dtype": value.dtype.str, "shape": value.shape, "zlib": packed}
    raise TypeError(f"a save cannot hold a {type(value).__name__}")


def _decode_numpy(into: type, value: Any) -> object:
    if (get_origin(into) or into) is not np.ndarray:
        raise TypeError(f"a save cannot hold a {into}")
    try:
        unpacked = zlib.decompress(base64.b64decode(value["zlib"]))
        return np.frombuffer(unpacked, value["dtype"]).reshape(value["shape"]).copy()
    except (KeyError, zlib.error) as error:
        raise ValueError(f"an array is damaged: {error}") from None


def check_numbers(value: Any) -> None:
    """Raise a `ValueError` if any of our own plain values could poison a world."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, (float, int)):
            if not -LARGEST < item < LARGEST:
                raise ValueError(f"{key if isinstance(key, str) else 'a number'} is {item}")
        elif isinstance(item, (dict, list, tuple)):
            check_numbers(item)


def register(types: dict[str, type], component_type: type, name: str) -> None:
    """Add a type to those that the active world saves, and read what a save left waiting for it."""
    if not (isinstance(component_type, type) and is_dataclass(component_type)):
        raise TypeError(f"a saved component must be a dataclass, not {component_type!r}")
    if component_type in BUILT_IN.values():
        return
    if (BUILT_IN | types).get(name, component_type) is not component_type:
        raise ValueError(f"another component is saved as {name!r}; give this one another name")
    waiting = [(e, u) for e, u in esper.get_component(Unread) if name in u.components]
    try:
        read: list[object] = [decode(u.components[name], component_type) for _, u in waiting]
    except ValueError as error:
        raise SaveError(f"the restored save does not fit {error}") from None
    types[name] = component_type
    for (entity, unread), component in zip(waiting, read, strict=True):
        del unread.components[name]
        esper.add_component(entity, component)


def encode_sprite(sprite: Sprite) -> SavedSprite:
    """Return a sprite's frames as PNG files."""
    if sprite not in _encoded_sprites:
        frames = [[_png(frame) for frame in facing] for facing in sprite.frames]
        _encoded_sprites[sprite] = SavedSprite(frames, list(sprite.durations))
    return _encoded_sprites[sprite]


def _png(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def decode_sprite(saved: SavedSprite) -> Sprite:
    """Rebuild a sprite, or raise a `ValueError` or an `OSError`."""
    if {len(facing) for facing in saved.frames} != {len(saved.durations)} or not saved.durations:
        raise ValueError("a sprite has frames missing")
    frames = tuple(
        tuple(Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA") for png in facing)
        for facing in saved.frames
    )
    return Sprite(frames, tuple(saved.durations))
