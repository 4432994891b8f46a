"""Putting the player and other bodies where they may be."""

from collections.abc import Iterable
from dataclasses import dataclass

import esper
import numpy as np

from worldmap.core.arrays import Float64s, Point
from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Journey, Player, Transform, Vehicle
from worldmap.ecs.components.vehicle_kind import WALKER, kind_of
from worldmap.ecs.esper_context import components_of
from worldmap.ecs.resources.bodies import Bodies, Member
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.state import Party, Stage
from worldmap.map.objects.map_object import MapObject

_RIDDEN = {Transform, Body, Vehicle}


@dataclass
class Placement:
    """Moves bodies in ways other than their own motion."""

    stage: Stage
    party: Party
    bodies: Bodies
    camera: CameraState

    def put(self, entity: int, x: float, y: float, halt: bool = True) -> None:
        """Stand an entity here. One with a Body goes as near as it has room."""
        at, kind = esper.component_for_entity(entity, Transform), kind_of(entity)
        if (body := esper.try_component(entity, Body)) is None:
            self.stage.collision.stand(WALKER, at, float(x), float(y))
            return
        self.stage.collision.place(kind, at, x, y, aloft=kind.flies and not body.parked)
        if halt:
            body.halt()

    def set_aboard(self, entity: int | None) -> None:
        """Record what the player rides, and wake the one body that now moves."""
        player, walker = self.party.get(Player), self.party.get(Body)
        player.vehicle, walker.parked = entity, entity is not None
        player.trail.clear()
        walker.halt()
        if entity is not None:
            esper.component_for_entity(entity, Body).parked = False
        if billboard := esper.try_component(self.party.player, Billboard):
            billboard.visible = entity is None

    def carry_player(self) -> None:
        """Keep the player's Transform on its vehicle's."""
        ridden = self.party.get(Player).vehicle
        if ridden is not None and not self.drop_lost_vehicle():
            self.party.get(Transform).copy_from(esper.component_for_entity(ridden, Transform))

    def drop_lost_vehicle(self) -> bool:
        """Put a rider whose vehicle the game has deleted on the nearest ground with room."""
        player = esper.try_component(self.party.player, Player)
        if not player or player.vehicle is None or components_of(player.vehicle).keys() >= _RIDDEN:
            return False
        at = self.party.get(Transform)
        self.set_aboard(None)
        self.stage.collision.place(kind_of(self.party.player), at, at.x, at.y)
        self.party.get(Journey).places = self.places_around()
        self.camera.glide(self.stage.map.topology)
        return True

    def places_around(self) -> tuple[int, ...]:
        """Return the numbers of the places that the player is in."""
        at = self.party.get(Transform)
        return self.stage.level.places.at(at.x, at.y, kind_of(self.party.traveller))

    def outside(self, number: int) -> tuple[Point, float]:
        """Return a spot just outside a place, and the heading that leads away from it.

        That is before the door of a building, and for any other place the way that the player came.
        """
        places = self.stage.level.places
        ground = self.stage.collision
        at = self.party.get(Transform)
        thing, kind = places.objects[number], kind_of(self.party.traveller)
        within = number in places.at(at.x, at.y)
        turns_back = within and not thing.sprite
        x, y = (at.x, at.y) if turns_back else gate_of(thing)
        first = at.heading + 180 if turns_back else 180
        left, top, right, bottom = thing.bounds
        steps = np.arange(0, max(right - left, bottom - top) + 2, 0.25)
        for turn in (0, 45, -45, 90, -90, 135, -135, 180):
            way = SCALAR.forward(first + turn)
            xs, ys = x + way.real * steps, y + way.imag * steps
            fits = ground.fit(kind, xs, ys).tolist()
            for n, spot in enumerate(zip(xs.tolist(), ys.tolist(), strict=True)):
                if not fits[n] and any(fits[:n]):
                    break  # It may start in a solid building, but never crosses another wall.
                behind = spot[0] - way.real / 2, spot[1] - way.imag / 2
                if fits[n] and number not in (*places.at(*spot), *places.at(*behind)):
                    return spot, (first + turn) % 360
        return ((at.x, at.y), at.heading) if within else ((x, y), 180.0)

    def arrive(self) -> None:
        """After the player has jumped: no place fires, and nobody is seen on the way."""
        self.carry_player()
        self.party.get(Player).trail.clear()
        self.party.get(Journey).places = self.places_around()
        self.camera.rig.behind = 0.0, 0.0, 0.0
        self.camera.cut()

    def misfits(self) -> list[int]:
        """Return the bodies that have no room where they are."""
        found = []
        for kind, members in self.bodies.groups():
            fitting = self.stage.collision.fit(kind, *_positions(members))
            found += [members[index][0] for index in np.flatnonzero(~fitting)]
        rider = self.party.player if self.party.is_riding else None
        return [entity for entity in found if entity != rider]

    def follow_map_changes(self) -> None:
        """If the ground has changed, free whoever it has walled in or left hanging."""
        stage, ground = self.stage, self.stage.collision
        if stage.settled_at != (ground, *ground.revision):
            if stage.settled_at[2] != ground.revision[1]:
                for entity in stage.level.objects:
                    components = components_of(entity)
                    if Body not in components and (at := components.get(Transform)):
                        at.z = ground.heights.at(at.x, at.y)
            self.settle_everyone()

    def settle_everyone(self, spared: Iterable[int] = ()) -> None:
        """Move each body that may not be where it is, unless spared, to where it may."""
        self.carry_player()
        ground, walled_in = self.stage.collision, set(self.misfits()).difference(spared)
        for kind, members in self.bodies.groups():
            heights = ground.heights.at_points(*_positions(members)).tolist()
            for (entity, at, body), height in zip(members, heights, strict=True):
                aloft = not body.parked and (kind.flies or kind.steers)
                if entity in walled_in:
                    ground.place(kind, at, at.x, at.y, aloft)
                    body.halt()
                elif at.z < height - 1e-4 or (at.z > height + 1e-4 and not aloft):
                    at.z = height
        self.carry_player()
        if self.party.traveller in walled_in:
            self.party.get(Player).trail.clear()
        self.stage.settled_at = ground, *ground.revision


def gate_of(thing: MapObject) -> Point:
    """Return where one comes to an object: just inside the foot of a picture, or else its start."""
    if not thing.sprite:
        return thing.start
    x, y = thing.foot
    return x, y - min(thing.height / 2, 0.5)


def _positions(members: list[Member]) -> Float64s:
    return np.array([(at.x, at.y) for _, at, _ in members], np.float64).T
