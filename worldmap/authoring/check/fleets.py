"""The walker and the vehicles, each with the parts of a map that it reaches."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from worldmap.authoring.check.areas import Areas
from worldmap.core.arrays import Ints, Mask, Point
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.map.objects.map_object import MapObject

NEVER = 2**30


class Spot(NamedTuple):
    """A position, and what the player rides there, or None on foot."""

    x: float
    y: float
    kind: VehicleKind | None = None


@dataclass
class Parked:
    """One of the map's vehicles, where the game puts it.

    Attributes:
        part: Its part of its fleet's `areas`.
        boarded_from: The walker's parts that come within reach of it.
    """

    thing: MapObject
    kind: VehicleKind
    position: Point
    part: int
    boarded_from: Ints


@dataclass
class Fleet:
    """The walker, or the vehicles that have one name and follow the same rules.

    Attributes:
        reached: The parts of `areas` that the player can get to in this way.
        landings: Pairs of a vehicle's part and the walker's part on which its rider gets off.
        stage: For each part, how far along `Reachability.order` it is reached, or `NEVER`.
    """

    kind: VehicleKind
    areas: Areas
    reached: Mask
    vehicles: list[Parked] = field(default_factory=list)
    landings: Ints = field(default_factory=lambda: np.empty((2, 0), np.intp))
    stage: Ints = field(init=False)

    def __post_init__(self) -> None:
        self.stage = np.full(self.areas.count, NEVER)

    def covers(self, xs: Any, ys: Any) -> Mask:
        """Return whether the player can be at each position in this way."""
        return self.reached[self.areas.parts_at(xs, ys)]

    def stages_at(self, xs: Any, ys: Any) -> Ints:
        """Return when the player can first be at each position in this way."""
        return np.asarray(self.stage[self.areas.parts_at(xs, ys)])

    def shores(self, parts: Mask) -> Ints:
        """Return the walker's parts on which a rider can get off from any of these parts."""
        return np.asarray(self.landings[1, parts[self.landings[0]]])

    def moorings(self, shores: Mask) -> Mask:
        """Return the parts from which a rider can go and get off on any of the walker's."""
        beside = self.landings[0, shores[self.landings[1]]]
        return self.areas.backward.spread(self.areas.only(beside))
