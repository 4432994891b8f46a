"""What every part of a `World` has."""

import math

from pyglet.event import EventDispatcher

from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.game_loop import GameLoop
from worldmap.ecs.resources.state import Resources


class Verbs(EventDispatcher):
    """`World` sets these."""

    player: int
    _state: Resources
    _loop: GameLoop
    _placement: Placement


def require_finite(**values: float) -> None:
    for name, value in values.items():
        if not math.isfinite(value):
            raise ValueError(f"{name} must be a finite number, not {value}")
