"""Copies moving bodies out of their components for the length of a step, and back."""

# ruff: noqa: B007 (`store` assigns in its loops' targets, the quickest way that Python has)

import math
from itertools import chain
from operator import attrgetter
from typing import Any

import esper
import numpy as np

from worldmap.ecs.components import Body, Transform
from worldmap.ecs.kinds import WALKER, VehicleKind
from worldmap.ecs.lanes import MANY, ONE, Values
from worldmap.ecs.space import Space

ARRAYS_FROM = 10
"""Fewer bodies of one kind than this are quicker one at a time."""

Member = tuple[int, Transform, Body]

_PLACE = attrgetter("x", "y", "z", "heading", "step_z")
_MOTION = attrgetter(
    "pace", "stick_x", "stick_y", "velocity_x", "velocity_y",
    "goal_x", "goal_y", "onward", "patience", "sink",
)  # fmt: skip


class Batch:
    """One body as numbers, or many of one kind as arrays, under their components' names."""

    def __init__(self, kind: VehicleKind, members: list[Member]) -> None:
        self.kind, self.members = kind, members
        self.lane = MANY if len(members) > 1 else ONE
        _, self._transforms, self._bodies = zip(*members, strict=True)
        place, motion = self._read(_PLACE, self._transforms), self._read(_MOTION, self._bodies)
        self.x, self.y, self.z, self.heading, self.step_z = place
        self.pace, stick_x, stick_y, velocity_x, velocity_y = motion[:5]
        self.goal_x, self.goal_y, self.onward, self.patience, self.sink = motion[5:]
        self.stick: Values = stick_x + 1j * stick_y
        self.velocity: Values = velocity_x + 1j * velocity_y
        self.shove: Values = 0j
        self.step: tuple[Values, Values] | None = None
        self.tilt: tuple[Values, Values] | None = None

    def _read(self, fields: "attrgetter[Any]", components: tuple[object, ...]) -> Values:
        if self.lane.many:
            flat = np.fromiter(chain.from_iterable(map(fields, components)), np.float64)
            if np.isfinite(flat).all():
                return flat.reshape(len(components), -1).T.copy()
        elif math.isfinite(sum(values := fields(components[0]))):
            return values
        for (entity, _, _), component in zip(self.members, components, strict=True):
            if not math.isfinite(sum(fields(component))):
                raise ValueError(f"entity {entity} has a number that is not finite: {component}")

    def _rows(self, components: tuple[Any, ...], *columns: Values) -> Any:
        if self.lane.many:
            return zip(components, *(column.tolist() for column in columns), strict=True)
        return ((components[0], *columns),)

    def store(self) -> None:
        """Write the values back to the components."""
        motion = self.velocity.real, self.velocity.imag, self.patience, self.sink
        for b, b.velocity_x, b.velocity_y, b.patience, b.sink in self._rows(self._bodies, *motion):
            pass
        place = self.x, self.y, self.z, self.heading
        for t, t.x, t.y, t.z, t.heading in self._rows(self._transforms, *place):
            pass
        if self.step is not None:
            step = *self.step, self.step_z
            for t, t.step_x, t.step_y, t.step_z in self._rows(self._transforms, *step):
                pass
        if self.tilt is not None:
            for t, t.pitch, t.roll in self._rows(self._transforms, *self.tilt):
                pass


class Crowd:
    """Every body that is not parked, in batches."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._source: object = None
        self._groups: list[tuple[VehicleKind, list[Member]]] = []
        self._batches: list[Batch] | None = None

    def groups(self) -> list[tuple[VehicleKind, list[Member]]]:
        """Return all bodies, parked or not, by kind."""
        found = self._space.query(Transform, Body)
        if found is not self._source:
            groups: dict[VehicleKind, list[Member]] = {}
            for entity, (transform, body) in found:
                groups.setdefault(kind_of(entity), []).append((entity, transform, body))
            self._source, self._groups = found, list(groups.items())
        return self._groups

    def batches(self) -> list[Batch]:
        """Return the batches, which stand in for the components until `store` is called."""
        if self._batches is None:
            batches = []
            for kind, members in self.groups():
                moving = [member for member in members if not member[2].parked]
                if len(moving) >= ARRAYS_FROM:
                    batches.append(Batch(kind, moving))
                else:
                    batches += [Batch(kind, [member]) for member in moving]
            self._batches = batches
        return self._batches

    def store(self) -> None:
        """Bring the components up to date."""
        batches, self._batches = self._batches, None
        for batch in batches or ():
            batch.store()


def kind_of(entity: int) -> VehicleKind:
    """Return the rules by which an entity of the active world moves."""
    return esper.try_component(entity, VehicleKind) or WALKER
