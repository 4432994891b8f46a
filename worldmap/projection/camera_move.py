"""A blend, a fly-over or a shake, as plain data."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from worldmap.core.arrays import Point
from worldmap.core.vector_ops import smoothstep
from worldmap.projection.camera import Camera

SETTINGS = ("x", "y", "z", "heading", "pitch", "distance", "fov")
EASES: dict[str, Callable[[float], float]] = {
    "smooth": smoothstep,
    "linear": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: t * (2 - t),
}


@dataclass
class Move:
    """One move in progress.

    Attributes:
        settings: For a blend, where each setting starts and ends.
        path: For a fly-over, its points, unwrapped so that each is near the last.
        turn: The fly-over turns the camera along its path.
        resume: The entity that the camera goes back to following.
        heading: The heading that a fly-over gives back.
        shake: For a shake, its first strength.
    """

    name: str
    seconds: float
    ease: str = "smooth"
    elapsed: float = 0.0
    settings: dict[str, tuple[float, float]] = field(default_factory=dict)
    path: list[Point] = field(default_factory=list)
    turn: bool = True
    resume: int | None = None
    shake: float = 0.0
    heading: float | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.seconds < math.inf:
            raise ValueError(f"a camera move must last 0 seconds or more, not {self.seconds}")
        if self.ease not in EASES:
            raise ValueError(f"ease is {self.ease!r}, but must be one of {', '.join(EASES)}")
        if unknown := self.settings.keys() - {*SETTINGS, "roll"}:
            raise ValueError(
                f"the camera blends roll, {', '.join(SETTINGS)}, not {', '.join(unknown)}"
            )
        if not np.isfinite([*self.settings.values(), *self.path, (self.shake, 0)]).all():
            raise ValueError(f"a camera move needs finite numbers: {self}")
        for end in (0, 1):
            spans: dict[str, Any] = {key: span[end] for key, span in self.settings.items()}
            Camera(**spans, shake_x=self.shake).check()
