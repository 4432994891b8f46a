"""A map's objects as components."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from worldmap.core.arrays import Mask, Point
from worldmap.core.grids import Grid
from worldmap.core.sprite import Sprite
from worldmap.document.properties import travel as terms
from worldmap.document.properties.story import CHASE, SAYS
from worldmap.document.properties.term import refusal
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Chase, Patrol, Talker, Transform, Vehicle, Wander
from worldmap.ecs.components.vehicle_kind import WALKER, VehicleKind, default_art
from worldmap.ecs.navigation.collision_map import CollisionMap, cell_centre
from worldmap.ecs.navigation.slopes import passable
from worldmap.ecs.queries import Components
from worldmap.errors import MapError
from worldmap.map.conventions.start import named_start, open_land
from worldmap.map.objects.map_object import MapObject

ART_TILE = 16  # The tile size, in pixels, for which the shipped sprites are drawn.
STROLL = 0.45  # A character's pace unless it has a speed of its own.
RUN = 0.85  # The same, in a chase. A player can just get away.


def billboard_of(art: Sprite | str) -> Billboard:
    """Return a billboard of a kind's art, standing still. Shipped art suits any tile size."""
    if isinstance(art, Sprite):
        return Billboard(art, clock=0.0)
    sprite = default_art(art)
    return Billboard(sprite, height=sprite.frames[0][0].height / ART_TILE, clock=0.0)


def _billboard_of_tile(thing: MapObject) -> Billboard:
    assert thing.sprite is not None
    width, height = thing.sprite_size
    return Billboard(thing.sprite, height, width, opacity=thing.opacity, visible=shows(thing))


def shows(thing: MapObject) -> bool:
    """Whether an object is visible, or would be if the layers taken out were put back."""
    return thing.source.visible and all(a.visible or a.switched_off for a in thing.home.lineage())


def copied(components: Components) -> Components:
    """Return components that can be changed, and leave these as they are."""
    own = {kind: each if kind is VehicleKind else copy(each) for kind, each in components.items()}
    if Patrol in own:
        own[Patrol].points = own[Patrol].points.copy()
    return own


class Spawner:
    """Builds components from map objects, or raises a `MapError`.

    Attributes:
        sheets: The sprite sheets read so far, by their file and how they were cut.
    """

    def __init__(self, collision: CollisionMap, kinds: Mapping[str, VehicleKind]) -> None:
        self.collision, self.map, self.kinds = collision, collision.map, kinds
        self.sheets: dict[tuple[Any, ...], Sprite] = {}

    def player(
        self, start: MapObject | None, on_centre: bool
    ) -> tuple[Transform, VehicleKind, Billboard]:
        """Return the player's position, kind and picture. With no start, one is guessed."""
        if start is None:
            kind, extent = self.kinds[WALKER.name], self.map.topology
            centre = extent.left + extent.width // 2 + 0.5, extent.top + extent.height // 2 + 0.5
            x, y = self._guessed_start(kind) or self.collision.nearest_free(kind, *centre) or centre
            x, y = cell_centre(x, y) if on_centre else (x, y)
            self.collision.place(kind, at := Transform(), x, y)
            return at, kind, billboard_of(kind.art)
        kind = self._kind(start)
        at = self._transform(start, kind)
        if on_centre:
            self.collision.place(kind, at, *cell_centre(at.x, at.y))
        return at, kind, self._billboard(start, kind)

    def _guessed_start(self, walker: VehicleKind) -> Point | None:
        if not self.map.infers:
            return None
        if thing := named_start(self.map.objects):
            self.map.guesses.note("the start", f"object {thing.id}, {thing.name or thing.kind!r}")
            return thing.start
        free, heights = self.collision.open_surfaces(walker), self.map.heights
        gentle = None if heights.flat else passable(heights, walker)

        def walkable(part: Callable[[Grid], Grid]) -> Mask:
            cells = self.map.data.cells_wholly(free, part)
            return cells if gentle is None else cells & part(gentle)

        self.map.guesses.note("the start", "the largest area of dry land")
        return open_land(walkable, self.map.ground, self.map.topology)

    def components(self, entity: int, thing: MapObject) -> list[Any]:
        """Return the components of a vehicle, a character or a tile object."""
        if not (thing.is_a("vehicle") or thing.is_a("character")):
            x, y = self.map.topology.wrap(*thing.foot)
            return [Transform(x, y, self.map.heights.at(x, y)), _billboard_of_tile(thing)]
        kind = self._kind(thing)
        at = self._transform(thing, kind)
        parts = [at, kind, self._billboard(thing, kind)]
        if thing.is_a("vehicle"):
            return [*parts, Body(parked=True), Vehicle(kind.name, thing.name, entity)]
        pace = STROLL if terms.SPEED.find(thing.properties, thing.where) is None else 1.0
        parts.append(Talker(thing.name, SAYS.read(thing.properties, thing.where)))
        if sight := CHASE.read(thing.properties, thing.where):
            parts.append(Chase(sight, RUN / STROLL if pace == STROLL else 1.0))
        if thing.line:
            return [*parts, Body(pace), Patrol(thing.line, closed=thing.shape == "polygon")]
        if radius := terms.WANDER.read(thing.properties, thing.where):
            return [*parts, Body(pace), Wander(at.x, at.y, radius)]
        return [*parts, Body(pace, parked=not sight)]

    def _kind(self, thing: MapObject) -> VehicleKind:
        """Return an object's kind, with the numbers that its properties override."""
        properties, where = thing.properties, thing.where
        name = terms.KIND.read(properties, where).lower()
        if not name and thing.is_a("vehicle"):
            name = thing.name.strip().lower()
            if name not in self.kinds:
                raise MapError(f"{where}: a vehicle needs a kind, such as {self._known()}")
        name = name or WALKER.name
        base = terms.BASED_ON.read(properties, where).lower()
        if base and base not in self.kinds:
            problem = f"{where}: based_on is {base!r}, but must be one of {self._known()}"
            raise refusal(problem, terms.BASED_ON.name)
        overrides = {
            term.name: value
            for term in (*terms.NUMBERS, *terms.SWITCHES, terms.TERRAIN, terms.DOCKS)
            if (value := term.find(properties, where)) is not None
        }
        return replace(self.kinds.get(base or name, VehicleKind(name)), name=name, **overrides)

    def _known(self) -> str:
        return ", ".join(name for name in self.kinds if name != WALKER.name)

    def _transform(self, thing: MapObject, kind: VehicleKind) -> Transform:
        at = Transform(heading=terms.HEADING.read(thing.properties, thing.where) % 360)
        if self.map.conditional.governs(thing) and not thing.is_a("player"):
            # Its ground may come with it. It is moved if there is no room when it appears.
            self.collision.stand(kind, at, *thing.start)
        else:
            self.collision.place(kind, at, *thing.start)
        return at

    def _billboard(self, thing: MapObject, kind: VehicleKind) -> Billboard:
        if sheet := self._sheet(thing):
            return billboard_of(sheet)
        return billboard_of(kind.art) if thing.sprite is None else _billboard_of_tile(thing)

    def _sheet(self, thing: MapObject) -> Sprite | None:
        properties, where = thing.properties, thing.where
        if (path := terms.IMAGE.find(properties, where, self.map.path.parent)) is None:
            return None
        layout = terms.LAYOUT.read(properties, where)
        index = terms.INDEX.read(properties, where) if layout else 0
        facings, frames = (term.read(properties, where) for term in (terms.FACINGS, terms.FRAMES))
        key = path, facings, frames, layout, index
        if key not in self.sheets:
            try:
                sheet = Sprite.from_sheet(path, facings, frames, layout=layout, index=index)
            except (OSError, ValueError) as error:
                problem = f"{where}: its image {path} cannot be used: {error}"
                raise refusal(problem, terms.IMAGE.name) from None
            self.sheets[key] = sheet
        return self.sheets[key]
