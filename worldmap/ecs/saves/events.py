"""The events that were not yet sent when a save was made."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from worldmap.ecs.components.core import Vehicle
from worldmap.ecs.events import Character, Encounter, Place
from worldmap.ecs.level.level import Level
from worldmap.ecs.saves import codec
from worldmap.ecs.saves.identity import Shift, shifted

_OURS = {"worldmap.Encounter": Encounter, "worldmap.Vehicle": Vehicle}
_COLLECTIONS: dict[str, Any] = {"list": list, "tuple": tuple, "dict": dict}


class GoneError(LookupError):
    """The place that an event is about has been removed from the map."""


def encode_argument(value: Any, types: Mapping[str, type]) -> Any:
    """Return a plain value as it is, and any other with the name of its type."""
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return value
    if kind is Place:
        return ["place", [value.id, value.name]]
    if kind is Character:
        return ["character", [value.name, value.entity]]
    if kind in _COLLECTIONS.values():
        items = value.items() if kind is dict else value
        return [kind.__name__, [encode_argument(item, types) for item in items]]
    names = {each: name for name, each in {**_OURS, **types}.items()}
    if kind not in names:
        raise ValueError(
            f"a save cannot hold a {kind.__name__}, unless it is a registered dataclass"
        )
    encoded = codec.encode(value)
    codec.check_same(value, codec.decode(encoded, kind), kind.__name__)
    return [names[kind], encoded]


def decode_argument(saved: Any, types: Mapping[str, type], level: Level, shift: Shift) -> Any:
    """Undo `encode_argument`."""
    if not isinstance(saved, list):
        return saved
    name, value = saved
    if name == "place":
        found = [place for place in level.places.all if place.id == value[0]]
        if not found:
            raise GoneError
        return min(found, key=lambda place: place.name != value[1])
    if name == "character":
        thing = level.objects.get(value[1])
        return Character(*codec.decode(value, tuple[str, int]), thing.properties if thing else {})
    if name in _COLLECTIONS:
        return _COLLECTIONS[name](decode_argument(item, types, level, shift) for item in value)
    if name not in {**_OURS, **types}:
        raise ValueError(f"an event carries a {name}: register that before restoring")
    built: Any = codec.decode(value, {**_OURS, **types}[name])
    return replace(built, **shifted(vars(built), shift)) if type(built) is Encounter else built
