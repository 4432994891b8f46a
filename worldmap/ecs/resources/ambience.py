"""The weather, and what vehicles have stirred up."""

from dataclasses import dataclass, field
from typing import NamedTuple

PUFF_STEPS = 84
"""How long a puff lasts."""


class Puff(NamedTuple):
    """Some foam or dust, left at a position in some step, and drifting in tiles a second."""

    x: float
    y: float
    drift_x: float
    drift_y: float
    step: int
    is_foam: bool


@dataclass
class Ambience:
    """All of it is saved.

    Attributes:
        weather: What the game was last told, or None before the first step.
        amounts: How much there is of each kind of weather, from 0 to 1. Empty on a new map.
    """

    weather: str | None = None
    amounts: dict[str, float] = field(default_factory=dict)
    puffs: list[Puff] = field(default_factory=list)
