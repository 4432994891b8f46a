"""Components to and from plain JSON values, guided by their type annotations."""

import base64
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from typing import Any, TypeVar, get_origin

import esper
import msgspec
import numpy as np

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import SAVED, Transform
from worldmap.ecs.components.light import Light
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.errors import SaveError

Decoded = TypeVar("Decoded")

OURS: dict[str, type] = {
    f"worldmap.{kind.__name__}": kind for kind in (Transform, Billboard, Light, VehicleKind, *SAVED)
}
LARGEST = 1e15
_NUMBERS = (int, float, np.number, np.bool_)


@dataclass
class Unread:
    """Saved components that the game has not registered. They wait, and later saves keep them."""

    components: dict[str, Any]


def saved_types(registered: Mapping[str, type]) -> set[type]:
    """Return the types of which an entity needs one to be saved: some of ours, and the game's."""
    return {*SAVED, *registered.values(), Unread}


def encode(value: object) -> Any:
    """Return nested dataclasses, tuples, sets, enums, bytes and arrays as plain JSON values."""
    return _as_lists(msgspec.to_builtins(value, str_keys=True, enc_hook=_encode_numpy))


def encode_row(row: msgspec.Struct) -> Any:
    """Like `encode`, for an entity whose components are encoded already."""
    values = msgspec.to_builtins(row)
    return {
        key: value if key == "components" else _as_lists(value) for key, value in values.items()
    }


def _as_lists(value: Any) -> Any:
    if type(value) is dict:
        return {k: v if type(v) is float else _as_lists(v) for k, v in value.items()}
    return [_as_lists(item) for item in value] if type(value) in (list, tuple) else value


def decode(value: object, into: type[Decoded], strict: bool = True) -> Decoded:
    """Rebuild what `encode` was given, or raise a `ValueError`."""
    try:
        return msgspec.convert(value, into, strict=strict, str_keys=True, dec_hook=_decode_numpy)
    except (msgspec.ValidationError, TypeError, NameError) as error:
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
    except (KeyError, TypeError, zlib.error) as error:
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
    if component_type in OURS.values():
        return
    if (OURS | types).get(name, component_type) is not component_type:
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


def check_same(original: Any, rebuilt: Any, path: str) -> None:
    """Raise a `ValueError` that names the first field that a save would not give back as it is."""
    was, now = type(original), type(rebuilt)
    if isinstance(original, _NUMBERS) and not isinstance(original, Enum):
        same = original == rebuilt or (original != original and rebuilt != rebuilt)
    elif was is not now:
        raise ValueError(
            f"{path} is a {was.__name__}, and would come back as a {now.__name__}. "
            "Annotate the field with the exact types that it holds"
        )
    elif isinstance(original, np.ndarray):
        same = original.dtype == rebuilt.dtype and original.tobytes() == rebuilt.tobytes()
    elif isinstance(original, (list, tuple, dict)) or is_dataclass(original):
        parts, others = _parts(original), _parts(rebuilt)
        if isinstance(original, dict) and len(original) == len(rebuilt):
            check_same(list(original), list(rebuilt), f"{path} keys")
        for name, part in parts.items():
            check_same(part, others.get(name), path + name)
        return
    else:
        same = original == rebuilt
    if not same:
        raise ValueError(f"{path} is {original!r:.60}, and would come back as {rebuilt!r:.60}")


def _parts(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return {f"[{key!r}]": part for key, part in value.items()}
    if not is_dataclass(value):
        return {f"[{index}]": part for index, part in enumerate(value)}
    # An attribute that is no field is not saved, so a plain one must be what it would be anyway.
    attributes = getattr(value, "__dict__", {})
    plain = (name for name, part in attributes.items() if isinstance(part, (*_NUMBERS, str)))
    names = [name for name in plain if not hasattr(type(value), name)]
    names += [field.name for field in fields(value)]
    return {f".{name}": getattr(value, name, None) for name in names}
