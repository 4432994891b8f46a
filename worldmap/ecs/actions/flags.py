"""Sets flags and the hour, and keeps the map's conditions true to them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from dataclasses import dataclass, replace
from typing import Any

from worldmap.document.conditions import GIVEN, Value, checked_flag, is_night, minute_of, reader
from worldmap.ecs.components.core import STEP, Vehicle
from worldmap.ecs.esper_context import EsperContext, components_of
from worldmap.ecs.events import EventQueue
from worldmap.ecs.resources.state import Clock, Party, Stage
from worldmap.ecs.resources.story import Story


@dataclass
class Conditions:
    """Tells the map of changes to what its conditions read."""

    stage: Stage
    party: Party
    clock: Clock
    story: Story
    events: EventQueue

    @property
    def hour(self) -> float:
        """The time of day, from 0 to 24."""
        return round(self.stage.look.hour_at(self.clock.steps * STEP), 9) % 24

    def set_hour(self, hour: float) -> None:
        """Turn the clock, which runs on from there."""
        look = self.stage.look
        self.stage.look = replace(look, hour=round(look.hour + hour - self.hour, 10) % 24)
        self.follow_clock_and_vehicle()

    def follow_clock_and_vehicle(self) -> None:
        """Send `on_dusk` or `on_dawn`, and update the conditions that read the hour or vehicle."""
        stage, hour = self.stage, self.hour
        if self.story.night != (night := is_night(hour)):
            if self.story.night is not None:
                self.events.emit("on_dusk" if night else "on_dawn")
            self.story.night = night
        if not stage.map.conditional.conditions:
            return
        before, vehicle = stage.evaluated_at, self._vehicle()
        stage.evaluated_at = minute_of(hour), vehicle
        if before is None:
            self.follow(None)
        elif before != stage.evaluated_at:
            was, now = reader({}, before[0] / 60, before[1]), reader({}, hour, vehicle)
            self.follow([name for name in GIVEN if was(name) != now(name)])

    def follow(self, names: Iterable[str] | None) -> None:
        """Work out the conditions that read some names, or all of them."""
        self.stage.map.follow_conditions(self.values(), names)

    def values(self) -> Callable[[str], Value]:
        """Return what gives a condition its values now."""
        return reader(self.story.flags, self.hour, self._vehicle())

    def set_flags(self, flags: Mapping[str, Value | None]) -> None:
        """Set some flags at one stroke. None unsets one."""
        known = self.story.flags
        changed = [name for name, value in flags.items() if known.get(name, False) != value]
        for name, value in flags.items():
            if value is None:
                known.pop(name, None)
            else:
                known[name] = value
        self.follow(changed)

    def _vehicle(self) -> str:
        vehicle = components_of(self.party.traveller).get(Vehicle)
        return vehicle.kind if vehicle else ""


@dataclass(eq=False, repr=False)
class Flags(MutableMapping[str, Value]):
    """Names with booleans, numbers or strings. One that is not set reads as False, and so as 0."""

    context: EsperContext
    conditions: Conditions

    @property
    def _values(self) -> dict[str, Value]:
        return self.conditions.story.flags

    def __getitem__(self, name: str) -> Any:
        return self._values.get(name, False)

    def __setitem__(self, name: str, value: Value) -> None:
        self.update({name: value})

    def __delitem__(self, name: str) -> None:
        del self._values[name]
        with self.context:
            self.conditions.follow([name])

    def __contains__(self, name: object) -> bool:
        return name in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(self._values)

    def get(self, name: str, default: Any = None) -> Any:
        """Return a flag, or the default if it is not set."""
        return self._values.get(name, default)

    def setdefault(self, name: str, default: Any = False) -> Any:
        """Return a flag, after setting it if it is not set."""
        if name not in self:
            self[name] = default
        return self[name]

    def pop(self, name: str, *default: Any) -> Any:
        """Unset a flag, and return what it was."""
        return super().pop(name) if name in self else self._values.pop(name, *default)

    def update(self, other: Any = (), /, **flags: Value) -> None:
        """Set several flags at one stroke, or raise and set none."""
        values = {name: checked_flag(name, value) for name, value in dict(other, **flags).items()}
        with self.context:
            self.conditions.set_flags(values)
