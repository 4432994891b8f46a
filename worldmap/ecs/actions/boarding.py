"""Boarding, getting off and landing."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from worldmap.core.arrays import Point
from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.actions.routes import Routing
from worldmap.ecs.components.core import Body, Transform, Vehicle
from worldmap.ecs.components.vehicle_kind import VehicleKind, kind_of
from worldmap.ecs.esper_context import EsperContext, components_of
from worldmap.ecs.events import EventQueue
from worldmap.ecs.navigation.collision_map import cell_centre
from worldmap.ecs.resources.bodies import Bodies
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.state import Party, Stage

_UNDERFOOT = 0.4  # Tiles beyond a vehicle's radius.


def boarding_reach(aspect: float) -> float:
    """Return how far beyond a vehicle's radius a player who faces it can board."""
    return 1.25 * max(aspect, 1)


@dataclass
class Boarding:
    """Gets the player on and off vehicles, or says why not."""

    context: EsperContext
    stage: Stage
    party: Party
    bodies: Bodies
    camera: CameraState
    events: EventQueue
    routing: Routing
    placement: Placement

    def board_near(self, sideways: bool = False) -> bool:
        """Board the nearest vehicle underfoot or ahead, or with `sideways` also one alongside."""
        at, ground = self.party.get(Transform), self.stage.collision
        found = []
        for entity, there, _ in self.context.query(Transform, Vehicle):
            kind, offset = kind_of(entity), ground.offset(at.x, at.y, there.x, there.y)
            gap = abs(offset) - kind.radius
            ahead = (offset / SCALAR.forward(at.heading)).real
            facing = ahead > (-0.5 if sideways else 0.3) * abs(offset)
            near = gap <= _UNDERFOOT or (facing and gap <= boarding_reach(ground.topology.aspect))
            overhead = kind.flies and there.z > ground.heights.at(there.x, there.y) + 1
            if near and not overhead and not self._barred(entity, at.x, at.y):
                found.append((gap, entity))
        if found:
            self.board(min(found)[1])
        return bool(found)

    def board(self, entity: int) -> None:
        """Put the player aboard a vehicle, from anywhere. Any other stays where it is."""
        if not components_of(entity).keys() >= {Transform, Vehicle}:
            raise ValueError(f"entity {entity} is not a vehicle on this map")
        if entity == self.party.traveller:
            return
        if self.party.is_riding:
            self.step_off(None)
        vehicle = esper.component_for_entity(entity, Vehicle)
        vehicle.entity = entity
        if not esper.has_component(entity, VehicleKind):
            esper.add_component(entity, self.stage.level.kind(vehicle.kind))
        if not esper.has_component(entity, Body):
            esper.add_component(entity, Body())
        self.routing.end(self.party.player)
        self.routing.end(entity)
        self.placement.set_aboard(entity)
        self.placement.carry_player()
        self.camera.glide(self.stage.map.topology)
        self.events.emit("on_board", vehicle)

    def leave(self) -> bool:
        """Step off the vehicle or begin to land, or say why that cannot be done."""
        entity = self.party.traveller
        body = esper.component_for_entity(entity, Body)
        if body.landing or (spot := self._way_out()) is None:
            return False
        self.routing.end(entity)
        if kind_of(entity).flies:
            body.halt()
            body.landing = True
        else:
            self.step_off(spot)
        return True

    def disembark(self, x: float, y: float) -> None:
        """Put the player on foot here, or as near as there is room."""
        if self.party.is_riding:
            self.step_off(None)
        self.routing.end(self.party.player)
        self.placement.put(self.party.player, x, y)

    def touch_down(self) -> None:
        """Finish a landing, unless the ground has changed on the way down."""
        esper.component_for_entity(self.party.traveller, Body).landing = False
        if spot := self._way_out():
            self.step_off(spot)

    def step_off(self, spot: Point | None) -> None:
        """Park the vehicle on the ground where it is, and stand the player on a spot or by it."""
        self.routing.end(self.party.traveller)
        entity, ground = self.party.traveller, self.stage.collision
        at, body, vehicle = (components_of(entity)[each] for each in (Transform, Body, Vehicle))
        body.halt()
        body.parked, body.altitude, body.landing = True, 0.0, False
        ground.stand(kind_of(entity), at, at.x, at.y)
        self.placement.set_aboard(None)
        walker, spot = self.party.get(Transform), spot or (at.x, at.y)
        if abs(stride := ground.offset(at.x, at.y, *spot)) > 0.5:
            walker.heading = round(SCALAR.heading(stride) / 90) * 90 % 360
        ground.stand(kind_of(self.party.player), walker, *spot)
        self.camera.glide(ground.topology)
        self.events.emit("on_disembark", vehicle)

    def _way_out(self) -> Point | None:
        """Return where the rider can stand, or refuse with the reason for the likeliest spot."""
        entity, ground = self.party.traveller, self.stage.collision
        at, kind = esper.component_for_entity(entity, Transform), kind_of(entity)
        if kind.flies and ground.too_steep(kind, at.x, at.y):
            reason = "the ground is too steep"
        else:
            reason = self._other_vehicle(kind, at.x, at.y)
        if not reason:
            for x, y in self._spots_to_try(kind, at):
                terrain = ground.data.surface_at(x, y).terrain
                if (spot := ground.settle(kind_of(self.party.player), x, y)) is None:
                    why = f"nobody can stand on {terrain or 'this ground'}" if kind.flies else ""
                elif not kind.docks_at(terrain):
                    why = f"the {kind.name} stops only at {' or '.join(kind.docks)}"
                elif not (why := self._in_the_way(spot)):
                    return spot
                reason = reason or why
        verb = "land" if kind.flies else "get off"
        reason = reason or "there is no shore within reach"
        self.events.emit("on_refuse", f"Cannot {verb} here: {reason}.")
        return None

    def _spots_to_try(self, kind: VehicleKind, at: Transform) -> Iterator[Point]:
        """Yield the vehicle's own spot, and then the cells round it, the one ahead first."""
        x, y = cell_centre(at.x, at.y)
        yield (x, y) if self.party.walking == "cells" else (at.x, at.y)
        if not kind.flies:
            forward = SCALAR.forward(at.heading)
            for side in sorted((1, 1j, -1, -1j), key=lambda side: -(side / forward).real):
                yield x + kind.stride * side.real, y + kind.stride * side.imag

    def _in_the_way(self, spot: Point) -> str:
        walker = kind_of(self.party.player)
        standing = self.bodies.obstacles(self.stage.map.topology)
        if self._barred(self.party.traveller, *spot) or standing.touch(walker.radius, *spot):
            return "the way is barred"
        return self._other_vehicle(walker, *spot)

    def _barred(self, vehicle: int, x: float, y: float) -> bool:
        """Whether a wall or a standing character is between a vehicle and a rider here."""
        at, ground = esper.component_for_entity(vehicle, Transform), self.stage.collision
        way = at.x, at.y, *ground.topology.shortest(x - at.x, y - at.y)
        standing, rider = self.bodies.obstacles(ground.topology), kind_of(self.party.player)
        return bool(ground.fenced(kind_of(vehicle), *way) or standing.between(rider.radius, *way))

    def _other_vehicle(self, kind: VehicleKind, x: float, y: float) -> str:
        for entity, there, vehicle in self.context.query(Transform, Vehicle):
            if entity != self.party.traveller:
                dx, dy = self.stage.map.topology.shortest(there.x - x, there.y - y)
                if max(abs(dx), abs(dy)) < kind.radius + kind_of(entity).radius:
                    return f"the {vehicle.kind} is in the way"
        return ""
