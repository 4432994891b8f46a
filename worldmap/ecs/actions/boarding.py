"""Vehicles: boarding, leaving and landing, and carrying the player along.

Reads Vehicle and VehicleKind. Writes Player, Body, Transform and Billboard.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import esper

from worldmap.core.arrays import Point
from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Player, Transform, Vehicle
from worldmap.ecs.components.vehicle_kind import LAND, VehicleKind
from worldmap.ecs.esper_context import components_of
from worldmap.ecs.resources.bodies import kind_of
from worldmap.ecs.systems import places, routes

if TYPE_CHECKING:
    from worldmap.ecs.world import World

UNDERFOOT = 0.4  # Tiles beyond a vehicle's radius.
AHEAD = 1.25
_RIDDEN = {Transform, Body, Vehicle}


def carry_player(world: World, seconds: float = 0.0) -> None:
    """Keep the player's Transform on its vehicle's."""
    ridden = esper.component_for_entity(world.player, Player).vehicle
    if ridden is not None and not drop_lost_vehicle(world):
        rider = esper.component_for_entity(world.player, Transform)
        rider.copy_from(esper.component_for_entity(ridden, Transform))


def drop_lost_vehicle(world: World) -> bool:
    """Put a rider whose vehicle the game has deleted on the nearest ground with room."""
    player = esper.try_component(world.player, Player)
    if not player or player.vehicle is None or components_of(player.vehicle).keys() >= _RIDDEN:
        return False
    at = esper.component_for_entity(world.player, Transform)
    set_aboard(world, None)
    world.collision.place(kind_of(world.player), at, at.x, at.y)
    places.settle_in(world)
    world.rig.glide(world)
    return True


def board_near(world: World, sideways: bool = False) -> bool:
    """Board the nearest vehicle underfoot or ahead, or with `sideways` also one alongside."""
    at = esper.component_for_entity(world.player, Transform)
    found = []
    for entity, (there, _) in world.space.query(Transform, Vehicle):
        offset = world.collision.offset(at.x, at.y, there.x, there.y)
        gap = abs(offset) - kind_of(entity).radius
        facing = (offset / SCALAR.forward(at.heading)).real > (-0.5 if sideways else 0.3) * abs(
            offset
        )
        reach = AHEAD * max(world.map.topology.aspect, 1)
        overhead = kind_of(entity).flies and there.z > world.map.height_at(there.x, there.y) + 1
        near = gap <= UNDERFOOT or (facing and gap <= reach)
        if near and not overhead and not _barred(world, entity, at.x, at.y):
            found.append((gap, entity))
    if found:
        board(world, min(found)[1])
    return bool(found)


def board(world: World, entity: int) -> None:
    """Put the player, who is on foot, aboard a vehicle."""
    vehicle = esper.component_for_entity(entity, Vehicle)
    vehicle.entity = entity
    if not esper.has_component(entity, VehicleKind):
        esper.add_component(entity, world.kind(vehicle.kind))
    if not esper.has_component(entity, Body):
        esper.add_component(entity, Body())
    routes.end(world, world.player)
    routes.end(world, entity)
    set_aboard(world, entity)
    carry_player(world)
    world.rig.glide(world)
    world.emit("on_board", vehicle)


def leave(world: World) -> bool:
    """Step off the vehicle or begin to land, or say why that cannot be done."""
    body = esper.component_for_entity(world.traveller, Body)
    if body.landing or (spot := _way_out(world)) is None:
        return False
    routes.end(world, world.traveller)
    if kind_of(world.traveller).flies:
        body.halt()
        body.landing = True
    else:
        _step_off(world, spot)
    return True


def touch_down(world: World) -> None:
    """Finish a landing, unless the ground has changed on the way down."""
    esper.component_for_entity(world.traveller, Body).landing = False
    if spot := _way_out(world):
        _step_off(world, spot)


def set_aboard(world: World, entity: int | None) -> None:
    """Record what the player rides, and wake the one body that now moves."""
    player = esper.component_for_entity(world.player, Player)
    player.vehicle = entity
    player.trail.clear()
    walker = esper.component_for_entity(world.player, Body)
    walker.halt()
    walker.parked = entity is not None
    if entity is not None:
        esper.component_for_entity(entity, Body).parked = False
    if billboard := esper.try_component(world.player, Billboard):
        billboard.visible = entity is None


def _step_off(world: World, spot: Point) -> None:
    entity, ground = world.traveller, world.collision
    at, body = (
        esper.component_for_entity(entity, Transform),
        esper.component_for_entity(entity, Body),
    )
    body.halt()
    body.parked, body.altitude = True, 0.0
    ground.stand(kind_of(entity), at, at.x, at.y)
    set_aboard(world, None)
    walker = esper.component_for_entity(world.player, Transform)
    if abs(stride := ground.offset(at.x, at.y, *spot)) > 0.5:
        walker.heading = round(SCALAR.heading(stride) / 90) * 90 % 360
    ground.stand(kind_of(world.player), walker, *spot)
    world.rig.glide(world)
    world.emit("on_disembark", esper.component_for_entity(entity, Vehicle))


def _way_out(world: World) -> Point | None:
    """Return where the rider can stand, or refuse with the reason for the likeliest spot."""
    at, kind = esper.component_for_entity(world.traveller, Transform), kind_of(world.traveller)
    ground, walker = world.collision, kind_of(world.player)
    spots, obstacles = [(at.x, at.y)], world.crowd.obstacles(ground.topology)
    if not kind.flies:
        forward, far = SCALAR.forward(at.heading), math.ceil(kind.radius + 0.5)
        for side in sorted((1, 1j, -1, -1j), key=lambda side: -(side / forward).real):
            x, y = at.x + far * side.real, at.y + far * side.imag
            spots.append((math.floor(x) + 0.5, math.floor(y) + 0.5))
    if world.walking == "cells":
        spots[0] = math.floor(at.x) + 0.5, math.floor(at.y) + 0.5
    reason = _other_vehicle(world, kind, at.x, at.y)
    if kind.flies and ground.too_steep(kind, at.x, at.y):
        reason = "the ground is too steep"
    if not reason:
        reasons = []
        for x, y in spots:
            terrain = ground.data.surface_at(x, y).terrain
            if (spot := ground.settle(walker, x, y)) is None:
                if kind.flies:
                    reasons.append(f"nobody can stand on {terrain or 'this ground'}")
            elif LAND not in kind.docks and terrain not in kind.docks:
                reasons.append(f"the {kind.name} stops only at {' or '.join(kind.docks)}")
            elif _barred(world, world.traveller, *spot) or obstacles.touch(walker.radius, *spot):
                reasons.append("the way is barred")
            elif blocked := _other_vehicle(world, walker, *spot):
                reasons.append(blocked)
            else:
                return spot
        reason = reasons[0] if reasons else "there is no shore within reach"
    world.emit("on_refuse", f"Cannot {'land' if kind.flies else 'get off'} here: {reason}.")
    return None


def _barred(world: World, vehicle: int, x: float, y: float) -> bool:
    """Whether a wall or a standing character is between a vehicle and a rider here."""
    at, ground = esper.component_for_entity(vehicle, Transform), world.collision
    way = at.x, at.y, *ground.topology.shortest(x - at.x, y - at.y)
    obstacles, rider = world.crowd.obstacles(ground.topology), kind_of(world.player)
    return bool(ground.fenced(kind_of(vehicle), *way) or obstacles.between(rider.radius, *way))


def _other_vehicle(world: World, kind: VehicleKind, x: float, y: float) -> str:
    for entity, (there, vehicle) in world.space.query(Transform, Vehicle):
        if entity != world.traveller:
            dx, dy = world.map.topology.shortest(there.x - x, there.y - y)
            if max(abs(dx), abs(dy)) < kind.radius + kind_of(entity).radius:
                return f"the {vehicle.kind} is in the way"
    return ""
