"""Ways of travelling, as data."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

import esper

from worldmap.core.sprite import Sprite
from worldmap.document.properties.ground import WATER
from worldmap.document.properties.travel import NUMBERS
from worldmap.paths import ART

LAND = "land"


@dataclass(frozen=True)
class VehicleKind:
    """How a body moves. It is a component too: replace an entity's to change its rules.

    Attributes:
        speed: Top speed, in tiles a second.
        acceleration: Tiles a second, gained or lost each second at full grip.
        turning: Degrees a second.
        grip: Multiplies the ground's grip.
        size: The body's width, in tiles.
        steepest: The steepest slope that it climbs, in degrees.
        terrain: The terrains that it crosses, solid or not. "land" is all walkable ground.
        docks: The terrains on which its rider may get off.
        encounter_rate: Multiplies how often monsters are met.
        flies: It takes off when boarded, and crosses everything.
        steers: The stick is a wheel and a throttle, and it drifts and jumps like a kart.
        seat: How high the rider is drawn, in tiles. At 0 the rider is out of sight.
        camera_zoom: Multiplies the camera's distance.
        camera_tilt: Degrees added to the camera's pitch.
        camera_widen: Degrees added to the field of view at top speed.
        art: A `Sprite`, or the name of a built-in kind whose picture to use.
    """

    name: str
    speed: float = 6.0
    acceleration: float = 30.0
    turning: float = 540.0
    grip: float = 1.0
    size: float = 0.8
    steepest: float = 45.0
    terrain: tuple[str, ...] = (LAND,)
    docks: tuple[str, ...] = (LAND,)
    encounter_rate: float = 1.0
    flies: bool = False
    steers: bool = False
    seat: float = 0.0
    camera_zoom: float = 1.0
    camera_tilt: float = 0.0
    camera_widen: float = 0.0
    art: Sprite | str = field(default="cart", repr=False)

    def __post_init__(self) -> None:
        for term in NUMBERS:
            if not term.low <= (value := getattr(self, term.name)) <= term.high:
                raise ValueError(
                    f"the {term.name} of {self.name!r} is {value}, "
                    f"but must be from {term.low:g} to {term.high:g}"
                )
        object.__setattr__(self, "name", self.name.strip().lower())
        object.__setattr__(self, "terrain", _names(self.terrain))
        object.__setattr__(self, "docks", _names(self.docks))

    @cached_property
    def radius(self) -> float:
        """Just under half the size, so that a body one tile wide passes a gap one tile wide."""
        return self.size / 2 - 1e-3

    @cached_property
    def gradient(self) -> float:
        """`steepest`, as a rise for each tile."""
        return min(math.tan(math.radians(self.steepest)), 1e15)

    @property
    def stride(self) -> int:
        """How many cells to one side its rider steps, to get off where it cannot go."""
        return math.ceil(self.radius + 0.5)

    def docks_at(self, terrain: str) -> bool:
        """Whether its rider may get off on a terrain."""
        return LAND in self.docks or terrain in self.docks

    @cached_property
    def rests_on_land(self) -> bool:
        """Whether slopes matter to it, as they do not on water or in the air."""
        return not self.flies and any(name not in WATER for name in self.terrain)

    @cached_property
    def tilts(self) -> bool:
        """Whether it leans with the ground, as a walker does not."""
        return self.rests_on_land and self.name != "walker"


def _names(names: str | Iterable[str]) -> tuple[str, ...]:
    words = names.replace(";", ",").split(",") if isinstance(names, str) else names
    return tuple(word.strip().lower() for word in words if word.strip())


@cache
def default_art(name: str) -> Sprite:
    """Return the shipped sprite of a built-in kind."""
    facings, frames = (4, 4) if name == "walker" else (8, 2)
    return Sprite.from_sheet(ART / f"{name}.png", facings, frames)


# fmt: off
WALKER = VehicleKind(
    "walker", speed=4, acceleration=60, turning=10_800, size=0.6, steepest=50, art="walker"
)
BUILT_IN = (
    WALKER,
    VehicleKind(
        "boat", speed=5, acceleration=16, turning=420, terrain=("water", "river"),
        encounter_rate=0.5, camera_zoom=1.05, art="boat",
    ),
    VehicleKind(
        "ship", speed=7.5, acceleration=14, turning=300, size=0.9,
        terrain=("water", "sea", "ocean"), encounter_rate=0.5,
        camera_zoom=1.25, camera_widen=3, art="ship",
    ),
    VehicleKind(
        "airship", speed=16, acceleration=20, turning=200, size=0.9, flies=True, steepest=30,
        encounter_rate=0, camera_zoom=1.5, camera_tilt=5, camera_widen=10, art="airship",
    ),
    VehicleKind(
        "mount", speed=8, acceleration=40, turning=720, size=0.7, encounter_rate=0,
        seat=0.85, camera_zoom=1.05, camera_widen=4, art="mount",
    ),
    VehicleKind(
        "cart", speed=12, acceleration=11, turning=130, size=0.7, steepest=38, steers=True,
        encounter_rate=0, camera_zoom=0.6, camera_tilt=-3, camera_widen=12, art="cart",
    ),
)
# fmt: on


def kind_of(entity: int) -> VehicleKind:
    """Return the rules by which an entity of the active world moves."""
    return esper.try_component(entity, VehicleKind) or WALKER
