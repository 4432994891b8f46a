"""What the ground is like at one point, and what a tile, layer or object says about it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from worldmap.document.model import Layer, Properties
from worldmap.document.properties import ground
from worldmap.map.surfaces.scatter_list import ScatterList, read_scatter


@dataclass(frozen=True, slots=True)
class Surface:
    """The ground at one point.

    Attributes:
        grip: 1 on ordinary ground, near 0 on ice.
        speed: What speeds are multiplied by.
        terrain: In lower case; empty if there is none.
        elevation: Tiles of height added by tiles, layers and objects.
        bridged: Whether something marked `solid` false lies over water and has no terrain of its
            own. The terrain is still the water's, and walkers can cross.
        wall: Whether it is solid because of something that stands on its terrain, and so stops
            even those who cross that terrain.
        rise: The height of its highest peaks, or None for what its terrain usually does.
        scatter: The classes of tiles scattered on it, with their densities, or None likewise.
    """

    solid: bool = False
    grip: float = 1.0
    speed: float = 1.0
    terrain: str = ""
    elevation: float = 0.0
    bridged: bool = False
    wall: bool = False
    rise: float | None = None
    scatter: ScatterList | None = None


EDGE = Surface(solid=True, terrain="edge")
_TERMS = (
    ground.SOLID, ground.GRIP, ground.SPEED, ground.TERRAIN, ground.ELEVATION, ground.COLLIDES,
    ground.RISE,
)  # fmt: skip
_USUAL: Any = object()  # Hides what lies below, as None would not.


class SurfaceOverride(NamedTuple):
    """A patch: the values that something sets. None leaves a value to whatever lies below."""

    solid: bool | None = None
    grip: float | None = None
    speed: float | None = None
    terrain: str | None = None
    elevation: float | None = None
    bridged: bool | None = None
    wall: bool | None = None
    wet: bool | None = None  # Water that was guessed, which any tile over it hides.
    rise: float | None = None
    scatter: Any = None
    rocky: bool | None = None  # Mountain that has not said whether it is solid.

    @classmethod
    def read(cls, properties: Properties, where: str) -> "SurfaceOverride":
        """Return what some custom properties set."""
        if not properties:
            return NOTHING
        names = {name.strip().lower() for name in properties}
        solid, grip, speed, terrain, elevation, collides, rise = (
            term.find(properties, where) if term.name in names else None for term in _TERMS
        )
        if collides and solid is None:
            solid = True
        return cls(
            *(solid, grip, speed, terrain.lower() if terrain else None, elevation),
            rise=rise,
            scatter=read_scatter(properties, where),
            rocky=False if collides is False else None,
        )

    @classmethod
    def of_layer(cls, layer: Layer) -> "SurfaceOverride":
        """Return what a layer and its groups set."""
        patch = NOTHING
        for each in layer.lineage():
            patch = patch.over(cls.read(each.properties, each.where))
        return patch

    def over(self, below: "SurfaceOverride") -> "SurfaceOverride":
        """Return these values, with the gaps filled from below."""
        values: list[Any] = [b if a is None else a for a, b in zip(self, below, strict=True)]
        return SurfaceOverride(*values)

    def laid(self) -> "SurfaceOverride":
        """Return the patch as it lies on the map.

        With no terrain of its own, it is a wall if it is solid, and a bridge if it is not.
        """
        own_ground = bool(self.terrain or self.wet)
        unset = _USUAL if own_ground else None
        rocky = self.terrain == ground.MOUNTAIN and self.solid is None and self.rocky is None
        return self._replace(
            bridged=False if own_ground else self.bridged or self.solid is False or None,
            wall=self.solid and (self.wall or not own_ground),
            wet=False if self.terrain else self.wet,
            rise=unset if self.rise is None else self.rise,
            scatter=unset if self.scatter is None else self.scatter,
            rocky=rocky if own_ground or self.solid is False else None,
        )

    def surface(self, land_rises: bool) -> Surface:
        """Return the surface, with defaults where nothing is set.

        Args:
            land_rises: Whether painted mountain rises, and so is solid, with no `rise` of its own.
        """
        rise = None if self.rise is _USUAL else self.rise
        terrain = "water" if self.wet else self.terrain or ""
        return Surface(
            solid=bool(self.solid or (self.rocky and (land_rises or rise))),
            grip=ground.GRIP.default if self.grip is None else self.grip,
            speed=ground.SPEED.default if self.speed is None else self.speed,
            terrain=terrain,
            elevation=self.elevation or 0.0,
            bridged=bool(self.bridged) and terrain in ground.WATER,
            wall=bool(self.wall and terrain),
            rise=rise,
            scatter=None if self.scatter is _USUAL else self.scatter,
        )


NOTHING = SurfaceOverride()
WALL = SurfaceOverride(solid=True, wall=True)


def marks_collision(*names: str) -> bool:
    """Return whether any of these names or classes means solid."""
    return any(name.strip().lower() in ground.COLLISION for name in names)


def is_collision_layer(layer: Layer) -> bool:
    """Return whether a layer, or a group around it, is named or classed as solid."""
    return any(marks_collision(each.name, each.kind) for each in layer.lineage())
