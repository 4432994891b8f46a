"""Upkeep: when a story changes the map, frees whoever it has walled in or left hanging.

Reads CollisionMap. Writes Transform.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import esper
import numpy as np

from worldmap.ecs.components import Body, Player, Transform, Vehicle
from worldmap.ecs.systems import party, vehicles

if TYPE_CHECKING:
    from worldmap.ecs.world import World


def follow_map_changes(world: World, seconds: float) -> None:
    """Notice changed tiles, and a vehicle that the game has deleted."""
    if not esper.entity_exists(world.traveller):
        vehicles.carry_player(world)
    if world.collision.revision != world.settled_at:
        settle_everyone(world)


def settle_everyone(world: World) -> None:
    """Move each body that may not be where it is to the nearest cell where it may."""
    ground, player = world.collision, esper.component_for_entity(world.player, Player)
    if player.vehicle is not None and not esper.try_component(player.vehicle, Vehicle):
        vehicles.set_aboard(world, None)
    for kind, members in world.crowd.groups():
        x, y = np.array([(at.x, at.y) for _, at, _ in members], np.float64).T
        fitting, heights = ground.fit(kind, x, y).tolist(), ground.height(x, y).tolist()
        for (entity, at, body), fits, height in zip(members, fitting, heights, strict=True):
            aloft = not body.parked and (kind.flies or kind.steers)
            if not fits and not (entity == world.player and player.vehicle is not None):
                ground.place(kind, at, at.x, at.y, aloft)
                body.halt()
                if entity == world.traveller:
                    player.trail.clear()
            elif at.z < height - 1e-4 or (at.z > height + 1e-4 and not aloft):
                at.z = height
    if ground.revision[1] != world.settled_at[1]:
        for entity, (at,) in world.space.query(Transform):
            if entity in world.plan.objects and not esper.has_component(entity, Body):
                at.z = ground.heights.at(at.x, at.y)
    vehicles.carry_player(world)
    if not player.trail:
        party.trail_leader(world)
    world.settled_at = ground.revision
