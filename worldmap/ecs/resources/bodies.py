"""Copies moving bodies out of their components for the length of a step, and back."""

import math
import operator
import struct
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import numpy as np

from worldmap.core.topology import Topology
from worldmap.core.vector_ops import ARRAY, SCALAR, Number, Values, Vector
from worldmap.ecs.components.core import Body, Player, Transform, Vehicle
from worldmap.ecs.components.vehicle_kind import WALKER, VehicleKind
from worldmap.ecs.esper_context import EsperContext
from worldmap.ecs.navigation.obstacles import Obstacles

ARRAYS_FROM = 10
"""Fewer bodies of one kind than this are quicker one at a time."""

Member = tuple[int, Transform, Body]


class BodyBatch:
    """One body as numbers, or many of one kind as arrays, under their components' names."""

    def __init__(self, kind: VehicleKind, members: list[Member]) -> None:
        self.kind, self.members = kind, members
        self.ops = ARRAY if len(members) > 1 else SCALAR
        numbers: list[float] = []
        for _, t, b in members:
            numbers += (
                t.x, t.y, t.z, t.heading, t.step_z, b.pace, b.goal_x, b.goal_y, b.onward,
                b.patience, b.stick_x, b.stick_y, b.velocity_x, b.velocity_y,
            )  # fmt: skip
        values: Values = numbers
        if self.ops.many:  # struct reads a list of floats three times as fast as numpy does.
            packed = np.frombuffer(struct.pack(f"{len(numbers)}d", *numbers))
            values = packed.reshape(len(members), -1).T.copy()
        if not (np.isfinite(values).all() if self.ops.many else math.isfinite(sum(values))):
            entity, at, body = members[np.isfinite(numbers).argmin() * len(members) // len(numbers)]
            raise ValueError(f"entity {entity} has a number that is not finite: {at}, {body}")
        fields: list[Number] = values
        self.x, self.y, self.z, self.heading, self.step_z, self.pace = fields[:6]
        self.goal_x, self.goal_y, self.onward, self.patience = fields[6:10]
        self.stick, self.velocity = fields[10] + 1j * fields[11], fields[12] + 1j * fields[13]
        self.shove: Vector = 0j
        self.sink: Number | None = None
        self.step: tuple[Number, Number] | None = None
        self.tilt: tuple[Number, Number] | None = None

    def _rows(self, *columns: Any) -> Iterable[Any]:
        if self.ops.many:
            return zip(self.members, *(column.tolist() for column in columns), strict=True)
        return ((self.members[0], *columns),)

    def store(self) -> None:
        """Write back what the systems have worked out."""
        motion = self.heading, self.velocity.real, self.velocity.imag, self.patience
        for (_, at, body), heading, east, south, patience in self._rows(*motion):
            at.heading, body.velocity_x, body.velocity_y = heading, east, south
            body.patience = patience
        if self.step is not None:
            place = self.x, self.y, self.z, *self.step, self.step_z
            for (_, at, _), x, y, z, step_x, step_y, step_z in self._rows(*place):
                at.x, at.y, at.z = x, y, z
                at.step_x, at.step_y, at.step_z = step_x, step_y, step_z
        if self.sink is not None:
            for (_, _, body), sink in self._rows(self.sink):
                body.sink = sink
        if self.tilt is not None:
            for (_, at, _), pitch, roll in self._rows(*self.tilt):
                at.pitch, at.roll = pitch, roll


class Bodies:
    """Every body that is not parked, in batches."""

    def __init__(self, context: EsperContext) -> None:
        self._context = context
        self.clear()

    def clear(self) -> None:
        """Let go of every component."""
        self._obstacles: Obstacles | None = None
        self._standing: list[float] = []
        self._characters: list[tuple[float, list[Member]]] = []
        self._sources: tuple[object, ...] = (None,)
        self._checked: object = None
        self._groups: list[tuple[VehicleKind, list[Member]]] = []
        self._batches: list[BodyBatch] | None = None

    def groups(self) -> list[tuple[VehicleKind, list[Member]]]:
        """Return all bodies, parked or not, by kind."""
        query = self._context.query
        sources = query(Transform, Body), query(VehicleKind), query(Player), query(Vehicle)
        if not all(map(operator.is_, sources, self._sources)):
            self._sources = bodies, kinds, players, vehicles = sources
            self._groups = _by_kind(bodies, dict(kinds))
            others = {entity for entity, _ in players + vehicles}
            self._characters = [
                (kind.radius, [member for member in members if member[0] not in others])
                for kind, members in self._groups
            ]
        return self._groups

    def batches(self) -> list[BodyBatch]:
        """Return the batches, which stand in for the components until `store` is called."""
        if self._batches is None:
            batches = []
            for kind, members in self.groups():
                moving = [member for member in members if not member[2].parked]
                if len(moving) >= ARRAYS_FROM:
                    batches.append(BodyBatch(kind, moving))
                else:
                    batches += [BodyBatch(kind, [member]) for member in moving]
            self._batches = batches
        return self._batches

    def obstacles(self, topology: Topology) -> Obstacles:
        """Return the characters who are parked."""
        if self._obstacles and self._batches is not None and self._batches is self._checked:
            return self._obstacles  # Nobody parks while the bodies are arrays.
        self.groups()
        self._checked = self._batches
        standing: list[float] = []  # A tuple for each would set off the garbage collector.
        for radius, members in self._characters:
            for _, at, body in members:
                if body.parked:
                    standing += at.x, at.y, radius
        known = self._obstacles
        if known is None or known.topology is not topology or self._standing != standing:
            each = zip(standing[::3], standing[1::3], standing[2::3], strict=True)
            known = self._obstacles = Obstacles(each, topology)
            self._standing = standing
        return known

    def store(self) -> None:
        """Bring the components up to date."""
        batches, self._batches = self._batches, None
        for batch in batches or ():
            batch.store()


def _by_kind(
    bodies: list[Member], kinds: dict[int, VehicleKind]
) -> list[tuple[VehicleKind, list[Member]]]:
    groups: dict[VehicleKind, list[Member]] = {}
    # A kind is slow to hash, and neighbours are mostly of one kind.
    for kind, members in groupby(bodies, lambda member: kinds.get(member[0], WALKER)):
        groups.setdefault(kind, []).extend(members)
    return list(groups.items())
