"""One entity to its saved form and back: of what the map made, only the changes."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, TypedDict, cast, get_type_hints

import esper
import numpy as np

from worldmap.core.arrays import Point
from worldmap.core.sprite import Sprite
from worldmap.document.properties.travel import KIND
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Patrol, Route, Transform, Vehicle, Wander
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.esper_context import components_of, create_as
from worldmap.ecs.level.level import Level
from worldmap.ecs.level.spawning import copied
from worldmap.ecs.queries import Components
from worldmap.ecs.saves import codec
from worldmap.ecs.saves.format import SavedEntity
from worldmap.ecs.saves.identity import Shift, shifted
from worldmap.ecs.saves.pictures import Sprites
from worldmap.map.objects.map_object import MapObject
from worldmap.projection.camera import FARTHEST

NAMES = {kind: name for name, kind in codec.OURS.items()}
# A change to any of the first fields means little without all of the second.
_TOGETHER: dict[type, tuple[set[str], set[str]]] = {
    Transform: ({"x", "y"}, {"x", "y"}),
    Wander: ({"x", "y"}, {"x", "y"}),
    Billboard: ({"sprite"}, {"height", "width"}),
    Patrol: ({"points"}, {"closed", "legs_walked"}),
}


@dataclass
class Packer:
    """Turns entities into their saved form, and back, for one map.

    Attributes:
        types: The game's components to include, by name.
        shift: How far the ground has moved since they were packed.
    """

    level: Level
    types: Mapping[str, type]
    sprites: Sprites
    shift: Shift = (0, 0)

    def __post_init__(self) -> None:
        self._names = {kind: name for name, kind in self.types.items()}

    def pack(self, entity: int, now: Components, usual: Components, pinned: bool) -> SavedEntity:
        """Return how an entity differs from its usual self. A `pinned` position always does."""
        saved = SavedEntity(entity, removed=[NAMES[kind] for kind in usual if kind not in now])
        for kind, component in now.items():
            name = NAMES.get(kind) or self._names.get(kind)
            try:
                if kind in NAMES:
                    base = None if pinned and kind is Transform else usual.get(kind)
                    if (changes := self._changes(component, kind, base)) or base is None:
                        saved.components[NAMES[kind]] = codec.encode(changes)
                elif name:
                    saved.components[name] = codec.encode(component)
            except (TypeError, ValueError, AttributeError, RecursionError) as error:
                where = f"the {name} of entity {entity}{_faulty_field(component)}"
                raise ValueError(f"{where}: {error}") from None
        if codec.Unread in now:
            saved.components = now[codec.Unread].components | saved.components
        if (thing := self.level.objects.get(entity)) and (saved.components or saved.removed):
            saved.label, saved.home = label_of(thing), home_of(thing)
        return saved

    def unpack(self, entity: int, saved: SavedEntity, usual: Components) -> Components:
        """Return new components: the usual ones, with the saved changes. Raises `ValueError`."""
        kept = {kind: each for kind, each in usual.items() if NAMES[kind] not in saved.removed}
        components = copied(kept)
        for name, value in saved.components.items():
            try:
                if kind := codec.OURS.get(name):
                    if built := self._build(kind, value, usual.get(kind), saved.label is not None):
                        components[kind] = built
                elif kind := self.types.get(name):
                    components[kind] = codec.decode(value, kind)
                else:
                    components.setdefault(codec.Unread, codec.Unread({})).components[name] = value
            except (TypeError, ValueError) as error:
                raise ValueError(f"the {name} of entity {saved.id}: {error}") from None
        if Vehicle in components:
            components[Vehicle].entity = entity
        if Transform in components and not abs(components[Transform].z) < FARTHEST / 2:
            raise ValueError(f"entity {saved.id} is too far from the ground")
        self.stand(components, saved)
        return components

    def stand(self, components: Components, saved: SavedEntity) -> None:
        """Put an entity on the ground as it is now, unless it was saved off the ground."""
        has_own_height = "z" in saved.components.get(NAMES[Transform], ())
        if (at := components.get(Transform)) and not has_own_height:
            at.z = self.level.map.heights.at(at.x, at.y)

    def follow_author(self, saved: SavedEntity, entity: int, always: bool) -> None:
        """Forget where an entity was, if the author has since moved its object.

        Unless `always`, that goes only for a character who was on its own rounds.
        """
        then = shifted({"points": saved.home or []}, self.shift)["points"]
        now = home_of(self.level.objects[entity])
        if not then or (len(then) == len(now) and np.allclose(then, now, rtol=0)):
            return
        changes, usual = saved.components, self.level.usual(entity)
        rounds = [NAMES[kind] for kind in (Wander, Patrol) if kind in usual]
        sent_away = NAMES[Route] in changes or any(
            name in saved.removed or {"x", "points"} & set(changes.get(name, ())) for name in rounds
        )
        if always or (rounds and not sent_away):
            for kind in (Transform, Body, Route, Wander, Patrol):
                changes.pop(NAMES[kind], None)

    def _changes(self, component: Any, kind: type, usual: Any) -> dict[str, Any]:
        names, always = _field_names(kind), set()
        if usual is None and kind is VehicleKind:
            usual, always = self._kind_named(component.name), {"name"}
        if usual is not None:
            if kind is Transform:  # The ground's height is the map's to give.
                usual = replace(usual, z=self.level.map.heights.at(component.x, component.y))
            changed = {name for name in names if getattr(component, name) != getattr(usual, name)}
            causes, companions = _TOGETHER.get(kind, (always, always))
            changed |= companions if changed & causes else always
            names = tuple(name for name in names if name in changed)
        values = {name: getattr(component, name) for name in names}
        for name in ("sprite", "art"):
            if isinstance(values.get(name), Sprite):
                values[name] = self.sprites.name(values[name])
        return values

    def _build(self, kind: Any, saved: Any, usual: Any, of_map: bool) -> Any:
        values: dict[str, Any] = codec.decode(saved, _fields_type(kind), strict=False)
        codec.check_numbers(values)
        values = shifted(values, self.shift)
        for name in ("sprite", "art"):
            if name in values and (name == "sprite" or isinstance(values[name], int)):
                values[name] = self.sprites.named(values[name])
        if kind is VehicleKind:
            usual = usual or self._kind_named(values.get("name", ""))
            changed = any(value != getattr(usual, name) for name, value in values.items())
            return replace(usual, **values) if changed else usual
        if usual is not None:
            built = copied({kind: usual})[kind]
            for name, value in values.items():
                setattr(built, name, value)
            return built
        if missing := [name for name in _field_names(kind) if name not in values]:
            if of_map:  # These are changes to something that the author has since taken away.
                return None
            raise ValueError(f"it has no {', '.join(missing)}")
        return Billboard(values.pop("sprite"), **values) if kind is Billboard else kind(**values)

    def _kind_named(self, name: str) -> VehicleKind:
        return self.level.kinds.get(name) or VehicleKind(name)


def write(entity: int, components: Components, stale: set[type], written: set[int]) -> None:
    """Give an entity these components, and take from it any other of the `stale` types.

    Args:
        written: The ids of the components written so far, since entities may share one.
    """
    create_as(entity, {})
    present = components_of(entity)
    for kind in (stale & present.keys()) - components.keys():
        esper.remove_component(entity, kind)
    for kind, component in components.items():
        held = present.get(kind)
        if type(held) is not kind or id(held) in written or component.__dataclass_params__.frozen:
            if held is not component:
                esper.add_component(entity, component)
            continue
        written.add(id(held))  # The game may be holding on to it, so it stays the same object.
        for name in (*_field_names(cast(Any, kind)), *getattr(component, "__dict__", ())):
            setattr(held, name, getattr(component, name))


def label_of(thing: MapObject) -> tuple[str, str, str]:
    """Describe a map object well enough to find it again should its id change."""
    has_kind = thing.is_a("vehicle") or thing.is_a("character")
    kind = KIND.read(thing.properties, thing.where) if has_kind else ""
    return thing.kind.strip().lower(), kind.lower(), thing.name.lower()


def home_of(thing: MapObject) -> list[Point]:
    """Return where the author has put an object: its line, or else its centre."""
    return thing.line or [thing.centre]


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@cache
def _fields_type(kind: type) -> Any:
    """Return the type of a dict that holds any of a component's fields."""
    hints = get_type_hints(kind) | {"sprite": int | str, "art": int | str}
    make: Any = TypedDict
    return make(kind.__name__, {name: hints[name] for name in _field_names(kind)}, total=False)


def _faulty_field(component: Any) -> str:
    """Name the field that cannot be encoded."""
    for field in fields(component):
        try:
            codec.encode(getattr(component, field.name))
        except (TypeError, ValueError, AttributeError, RecursionError):
            return f", in its field {field.name}"
    return ""


def shift_components(components: Components, shift: Shift) -> Components:
    """Move the positions in our own components, in place, and return all the components."""
    for kind, component in components.items():
        if kind in NAMES and any(shift):
            shift_fields(component, shift)
    return components


def shift_fields(ours: Any, shift: Shift) -> None:
    """Move the positions in one of our own dataclasses."""
    values = {field.name: getattr(ours, field.name) for field in fields(ours)}
    for name, value in shifted(values, shift).items():
        if value is not values[name]:
            setattr(ours, name, value)
