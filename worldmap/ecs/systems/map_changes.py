"""Upkeep: when a story changes the map, frees whoever it has walled in or left hanging.

Reads CollisionMap. Writes Transform.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import esper
import numpy as np

from worldmap.ecs.actions import boarding
from worldmap.ecs.components.core import Body, Player, Transform
from worldmap.ecs.systems import party

if TYPE_CHECKING:
    from worldmap.ecs.world import World


def follow_map_changes(world: World, seconds: float) -> None:
    """Notice changed tiles, and a vehicle that the game has deleted."""
    boarding.carry_player(world)
    if world.collision.revision != world.settled_at:
        settle_everyone(world)


def misfits(world: World) -> list[int]:
    """Return the bodies that have no room where they are."""
    found, rider = [], world.player if world.traveller != world.player else None
    for kind, members in world.crowd.groups():
        x, y = np.array([(at.x, at.y) for _, at, _ in members], np.float64).T
        found += [members[index][0] for index in np.flatnonzero(~world.collision.fit(kind, x, y))]
    return [entity for entity in found if entity != rider]


def settle_everyone(world: World, spared: Iterable[int] = ()) -> None:
    """Move each body that may not be where it is, unless spared, to where it may."""
    ground, player = world.collision, esper.component_for_entity(world.player, Player)
    boarding.carry_player(world)
    walled_in = set(misfits(world)).difference(spared)
    for kind, members in world.crowd.groups():
        heights = ground.height(*np.array([(at.x, at.y) for _, at, _ in members], np.float64).T)
        for (entity, at, body), height in zip(members, heights.tolist(), strict=True):
            aloft = not body.parked and (kind.flies or kind.steers)
            if entity in walled_in:
                ground.place(kind, at, at.x, at.y, aloft)
                body.halt()
            elif at.z < height - 1e-4 or (at.z > height + 1e-4 and not aloft):
                at.z = height
    if ground.revision[1] != world.settled_at[1]:
        for entity, (at,) in world.space.query(Transform):
            if entity in world.level.objects and not esper.has_component(entity, Body):
                at.z = ground.heights.at(at.x, at.y)
    boarding.carry_player(world)
    if world.traveller in walled_in:
        player.trail.clear()
        party.trail_leader(world)
    world.settled_at = ground.revision
