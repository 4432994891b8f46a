"""The steps of a cut-scene. They are plain data, so a save can hold a scene that is half played.

`who` is an entity, the name of a map object, or None for the player.
"""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any

from worldmap.core.arrays import Point
from worldmap.document.conditions import Value, checked_flag
from worldmap.projection.camera_move import Move

Who = int | str | None


@dataclass
class Step:
    """Any step. Each refuses, as it is made, a number that it could not play."""

    def __post_init__(self) -> None:
        for each in fields(self):
            value, what = getattr(self, each.name), f"the {each.name} of a {type(self).__name__}"
            if each.type in (float, float | None) and value is not None:
                setattr(self, each.name, value := float(value))
                if not (0 <= value <= 86_400 if each.name == "seconds" else abs(value) < 1e9):
                    raise ValueError(f"{what} cannot be {value}")
            elif each.type is str and not isinstance(value, str):
                raise TypeError(f"{what} must be a string")


@dataclass
class Wait(Step):
    """Let time pass."""

    seconds: float


@dataclass
class Travel(Step):
    """Walk, sail or fly to a position. Whoever finds no way is put there."""

    x: float
    y: float
    who: Who = None


@dataclass
class Teleport(Step):
    """Be at a position at once."""

    x: float
    y: float
    who: Who = None


@dataclass
class Face(Step):
    """Turn to a heading."""

    heading: float
    who: Who = None


@dataclass(init=False)
class Set(Step):
    """Set flags."""

    flags: dict[str, Value]

    def __init__(self, /, **flags: Value) -> None:
        self.flags = {name: checked_flag(name, value) for name, value in flags.items()}


@dataclass
class Say(Step):
    """Show some words until the player reads on, or each page for some seconds."""

    text: str
    speaker: str = ""
    seconds: float | None = None


@dataclass
class Fade(Step):
    """Fade towards a colour, or back with an `amount` of 0. It lasts until the next fade."""

    amount: float = 1.0
    seconds: float = 0.5
    color: tuple[int, int, int] = (0, 0, 0)

    def __post_init__(self) -> None:
        super().__post_init__()
        red, green, blue = map(int, self.color[:3])
        self.color = red, green, blue
        if not (0 <= self.amount <= 1 and 0 <= min(self.color) <= max(self.color) <= 255):
            raise ValueError(
                f"a fade's amount is from 0 to 1, and its colour from 0 to 255: {self}"
            )


@dataclass(init=False)
class Blend(Step):
    """Ease the camera's settings, as `Director.blend` does."""

    seconds: float
    ease: str
    settings: dict[str, float]

    def __init__(self, seconds: float = 1.0, *, ease: str = "smooth", **settings: float) -> None:
        self.seconds, self.ease = seconds, ease
        self.settings = {name: float(value) for name, value in settings.items()}
        self.__post_init__()
        spans = {name: (value, value) for name, value in self.settings.items()}
        Move("", self.seconds, ease, settings=spans)  # It refuses what it could not play.


@dataclass
class FlyOver(Step):
    """Carry the camera along a named polyline or some points, as `Director.fly_over` does."""

    path: str | list[Point]
    seconds: float = 5.0
    ease: str = "smooth"
    turn: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        Move("", self.seconds, self.ease)  # It refuses an unknown ease.
        if not isinstance(self.path, str):
            self.path = [(float(x), float(y)) for x, y in self.path]
            if len(self.path) < 2 or not math.isfinite(sum(map(sum, self.path))):
                raise ValueError(f"a fly-over needs two finite points or more, not {self.path}")


@dataclass
class Shake(Step):
    """Jolt the picture."""

    strength: float = 0.02
    seconds: float = 0.5


@dataclass
class Follow(Step):
    """Have the camera glide to somebody, and follow them."""

    who: Who = None


@dataclass
class Board(Step):
    """Put the player aboard a vehicle, wherever it is."""

    vehicle: int | str


@dataclass
class Disembark(Step):
    """Put the player on foot at a position or, with none, land and get off as a player would."""

    x: float | None = None
    y: float | None = None


@dataclass
class ChangeMap(Step):
    """Go to another map, as `World.change_map` does."""

    path: str
    at: str | None = None

    def __post_init__(self) -> None:
        self.path = os.fspath(self.path)


@dataclass(init=False)
class Together(Step):
    """Play several steps, or lists of steps, at once, until all have ended."""

    tracks: list[list[Any]] = field(default_factory=list)

    def __init__(self, *tracks: Step | Iterable[Step]) -> None:
        self.tracks = [checked_steps([each] if isinstance(each, Step) else each) for each in tracks]


def checked_steps(steps: Iterable[Step]) -> list[Step]:
    """Return some steps as a list of their own, or raise a `TypeError`."""
    found = list(steps)
    for step in found:
        if type(step) not in STEPS.values():
            raise TypeError(
                f"a cut-scene's steps come from worldmap.cutscene, and {step!r} does not"
            )
    return found


STEPS: dict[str, type[Step]] = {kind.__name__: kind for kind in Step.__subclasses__()}
