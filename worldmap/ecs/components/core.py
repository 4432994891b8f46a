"""The components that the built-in systems read and write. Distances are in tiles."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Point

STEP = 1 / 60
"""The seconds in one step of the simulation."""


@dataclass(slots=True)
class Transform:
    """Where an entity is, and how it is turned.

    Attributes:
        z: Absolute height, the ground's included.
        heading: Degrees clockwise from north.
        pitch: Degrees; nose up is positive.
        roll: Degrees; left side up is positive.
        step_x: The last step's displacement. The entity is drawn at `x - step_x * world.lag`.
    """

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    heading: float = 0.0
    pitch: float = 0.0
    roll: float = 0.0
    step_x: float = 0.0
    step_y: float = 0.0
    step_z: float = 0.0

    def copy_from(self, other: "Transform") -> None:
        """Take on another's position, angles and last step."""
        for name in self.__slots__:
            setattr(self, name, getattr(other, name))


@dataclass(slots=True)
class Body:
    """Makes an entity move and collide, by the rules of its `VehicleKind` (a walker's if none).

    Attributes:
        pace: Multiplies the kind's top speed.
        stick_x: How hard it is driven east, up to 1. For a kind that steers, the wheel.
        stick_y: How hard it is driven south. For a kind that steers, -1 is full throttle.
        velocity_x: Tiles a second, east.
        goal_x: The point that it makes for instead, while it has patience. See `seek`.
        onward: How far past the goal it may run; 0 stops exactly on it.
        patience: Seconds without progress before it gives up the goal; 0 when it has none.
        sink: The fraction of it that the undergrowth hides.
        parked: It stays exactly where it is. It stops all who do not fly, unless it is a vehicle.
        altitude: For a kind that flies, how far above its lowest flight it wants to be.
        landing: It is coming down.
    """

    pace: float = 1.0
    stick_x: float = 0.0
    stick_y: float = 0.0
    velocity_x: float = 0.0
    velocity_y: float = 0.0
    goal_x: float = 0.0
    goal_y: float = 0.0
    onward: float = 0.0
    patience: float = 0.0
    sink: float = 0.0
    parked: bool = False
    altitude: float = 0.0
    landing: bool = False

    def seek(self, x: float, y: float, onward: float = 0.0, patience: float = 2.0) -> None:
        """Head straight for a point."""
        self.goal_x, self.goal_y, self.onward, self.patience = x, y, onward, patience

    def halt(self) -> None:
        """Stop dead, and forget the stick and the goal."""
        self.stick_x = self.stick_y = self.velocity_x = self.velocity_y = self.patience = 0.0


@dataclass(slots=True)
class Player:
    """The entity that `World.move` drives.

    Attributes:
        vehicle: The entity being ridden, or None on foot.
        stick: Right and forward, relative to the camera.
        turn: The camera's stick; 1 turns it clockwise at full rate.
        climb: The airship's stick; 1 is up.
        trail: Recent positions, newest first, along which the party follows.
    """

    vehicle: int | None = None
    stick: Point = (0.0, 0.0)
    turn: float = 0.0
    climb: float = 0.0
    trail: list[Point] = field(default_factory=list)


@dataclass(slots=True)
class Journey:
    """What the player has last been told, so that each event fires once.

    Attributes:
        places: The places that the player is in, numbered in the map's order.
        regions: The names of the regions, outermost first.
        danger: Progress towards the next encounter, which comes at about 1.
        encounters: How many there have been.
    """

    places: tuple[int, ...] = ()
    regions: tuple[str, ...] = ()
    terrain: str = ""
    danger: float = 0.0
    encounters: int = 0


@dataclass(slots=True)
class Vehicle:
    """Lets the player board an entity.

    Attributes:
        kind: The name of its `VehicleKind`.
        name: Its name in Tiled.
        entity: The entity that has this component.
    """

    kind: str
    name: str = ""
    entity: int = 0


@dataclass(slots=True)
class Follower:
    """A party member, who walks in the player's footsteps this many tiles behind."""

    gap: float = 0.9


@dataclass(slots=True)
class Wander:
    """Makes a body stroll within `radius` of (x, y), resting until the step numbered `wake`."""

    x: float
    y: float
    radius: float = 3.0
    wake: int | None = None


@dataclass(slots=True)
class Patrol:
    """Makes a body walk a line there and back, or round and round if it is `closed`."""

    points: list[Point]
    closed: bool = False
    legs_walked: int = 0


@dataclass(slots=True)
class Route:
    """The way that `World.travel_to` found.

    Attributes:
        points: The corners still ahead, the destination last.
        retries: How many more times a new way is sought if this one is blocked.
        parks: The body was parked, and parks again at the end.
        for_player: It was asked for in the player's name, though a vehicle may follow it.
        waited: The steps for which a long way has been sought, or 0 once it is found. Until
            then, `points` are its two ends.
    """

    points: list[Point]
    retries: int = 2
    parks: bool = False
    for_player: bool = False
    waited: int = 0


@dataclass(slots=True)
class Talker:
    """Makes a body a character, whom the player can talk to and touch.

    Attributes:
        says: What it says, if anything.
        waits: Seconds for which it still stands and listens.
        touching: It and the player have met, and have not yet parted.
    """

    name: str = ""
    says: str = ""
    waits: float = 0.0
    touching: bool = False


@dataclass(slots=True)
class Chase:
    """Makes a body chase the player from `sight` tiles away, and then go back to (x, y).

    Attributes:
        haste: Multiplies its pace while it chases.
        state: "home", "chasing" or "returning".
        wake: The step before which it takes no notice of the player.
    """

    sight: float = 6.0
    haste: float = 1.0
    state: Literal["home", "chasing", "returning"] = "home"
    x: float = 0.0
    y: float = 0.0
    wake: int = 0


@dataclass
class Explored:
    """The squares of the map that have been seen.

    Attributes:
        seen: (rows, columns) of squares, `side` cells each, from the cell (`left`, `top`).
    """

    seen: NDArray[np.bool_]
    side: int = 1
    left: int = 0
    top: int = 0

    def __post_init__(self) -> None:
        if self.seen.ndim != 2 or self.seen.dtype != bool or self.side < 1:
            raise ValueError("it is not a grid of squares")

    def covers(self, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Return whether each position has been seen."""
        row, column = (y - self.top) // self.side, (x - self.left) // self.side
        rows, columns = self.seen.shape
        inside = (row >= 0) & (row < rows) & (column >= 0) & (column < columns)
        inside[inside] = self.seen[row[inside].astype(np.intp), column[inside].astype(np.intp)]
        return np.asarray(inside)


SAVED = Body, Player, Journey, Vehicle, Follower, Wander, Patrol, Route, Talker, Chase, Explored
"""An entity that has any of these is saved."""
