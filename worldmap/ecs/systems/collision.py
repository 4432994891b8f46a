"""Collision: moves each body by its velocity, along walls and over the ground.

Reads Body, VehicleKind and CollisionMap. Writes Transform and Body.

Against walls a body is a square of its radius. It moves one axis at a time and never further than
one sample of the data texture, so no speed takes it through the thinnest wall.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from worldmap.ecs.collision_map import CollisionMap
from worldmap.ecs.crowd import Batch
from worldmap.ecs.posts import Posts
from worldmap.map.lanes import TINY, Values
from worldmap.map.vocabulary.travel import MAX_SPEED

if TYPE_CHECKING:
    from worldmap.ecs.world import World

GAP = 1e-6  # Left between a body and a wall, so that rounding never puts it inside.
GRAVITY = 16.0  # Tiles a second, gained each second.
STEEPEST_LAUNCH = 1.0  # The gradient beyond which a ramp throws a kart no higher.


def move_bodies(world: World, seconds: float) -> None:
    """Move every body, and bring the components up to date."""
    ground, posts = world.collision, world.crowd.posts(world.map.topology)
    for b in world.crowd.batches():
        b.velocity = b.lane.shorten(b.velocity, MAX_SPEED)
        travel = b.velocity * seconds + b.shove
        x, y = _sweep(b, ground, posts, travel.real, travel.imag / ground.topology.aspect)
        b.step = x - b.x, y - b.y
        _watch_goal(b, ground, x, y, seconds)
        b.x, b.y = ground.topology.wrap(x, y)
        if not b.kind.flies:
            _follow_ground(b, ground, seconds)
    world.crowd.store()


def _sweep(
    b: Batch, ground: CollisionMap, posts: Posts, dx: Values, dy: Values
) -> tuple[Values, Values]:
    """Return where the move ends, and take from the velocity what walls absorb."""
    m, x, y = b.lane, b.x, b.y
    parts = math.ceil(m.largest(m.maximum(abs(dx), abs(dy))) * ground.data.detail)
    if parts > 1:
        dx, dy = dx / parts, dy / parts
    for _ in range(parts):
        x, stopped_x, dodge_y = _advance(b, ground, posts, x, y, dx, dy, eastward=True)
        y, stopped_y, dodge_x = _advance(b, ground, posts, y, x, dy, dx, eastward=False)
        if m.any(dodge_x):
            x = _advance(b, ground, posts, x, y, dodge_x, dy, eastward=True)[0]
        if m.any(dodge_y):
            y = _advance(b, ground, posts, y, x, dodge_y, dx, eastward=False)[0]
        if m.any(stopped_x | stopped_y):
            east, south = b.velocity.real, b.velocity.imag
            b.velocity = m.where(stopped_x, 0.0, east) + 1j * m.where(stopped_y, 0.0, south)
    return x, y


def _advance(
    b: Batch,
    ground: CollisionMap,
    posts: Posts,
    along: Values,
    across: Values,
    move: Values,
    move_across: Values,
    eastward: bool,
) -> tuple[Values, Values, Values]:
    """Move on one axis. Return the new coordinate, whether something stopped it, and a dodge.

    A body that only clips a corner is not stopped: it dodges sideways by the distance lost, as a
    round one would. That carries it along slanting walls and into narrow gaps.
    """
    m, free, side = b.lane, move, 0.0
    if posts.all and not b.kind.flies:
        x, y = (along, across) if eastward else (across, along)
        free, side = posts.limit(b.kind.radius, x, y, move, eastward, b.patience > 0)
    end, walled, side = _meet_walls(b, ground, along, across, free, side, eastward)
    hit = walled | (free != move)
    if not m.any(hit):
        return end, False, 0.0
    side = side * (side * move_across > -0.25 * abs(move))
    return end, hit & (side == 0), side * abs(along + move - end)


def _meet_walls(
    b: Batch,
    ground: CollisionMap,
    along: Values,
    across: Values,
    move: Values,
    side: Values,
    eastward: bool,
) -> tuple[Values, Values, Values]:
    """Return where a move ends, whether that is at a wall, and the way round it or else `side`."""
    m, detail, radius = b.lane, ground.data.detail, b.kind.radius
    direction = m.where(move < 0, -1.0, 1.0)
    front = along + direction * radius
    sample = m.floor((front + move) * detail)
    entering = sample != m.floor(front * detail)
    if not m.any(entering):
        return along + move, False, side
    hit, low, middle, high = ground.edge(
        b.kind, (sample + 0.5) / detail, across, eastward, entering
    )
    if not m.any(hit):
        return along + move, False, side
    wall = (sample + (move < 0)) / detail
    end = m.where(hit, wall - direction * (radius + GAP), along + move)
    return end, hit, m.where(hit, m.where(middle, 0.0, 1.0 * low - high), side)


def _watch_goal(b: Batch, ground: CollisionMap, x: Values, y: Values, seconds: float) -> None:
    """End the goal of a body that has reached it, or that has long come no nearer."""
    m = b.lane
    if m.any(b.patience > 0):
        offset = ground.offset(b.x, b.y, b.goal_x, b.goal_y)
        left = abs(offset - (x - b.x) - 1j * ground.topology.aspect * (y - b.y))
        patience = m.maximum(b.patience - seconds * (left > abs(offset) - 1e-4), 0.0)
        # One that turns slowly would circle for the last hair's breadth.
        near = GAP if b.kind.turning * seconds >= 179 else 0.02
        arrived = (left <= m.clamp(b.onward, near, 0.2)) & (b.patience > 0)
        b.patience = m.where(arrived, 0.0, patience)
        b.velocity = m.where(arrived & (b.onward < TINY), 0j, b.velocity)


def _follow_ground(b: Batch, ground: CollisionMap, seconds: float) -> None:
    m, z = b.lane, ground.height(b.x, b.y)
    if b.kind.steers and not ground.heights.flat:
        # A kart keeps rising as it last did, so it leaves ground that curves away too quickly.
        rising = m.minimum(b.step_z, b.kind.speed * STEEPEST_LAUNCH * seconds)
        z = m.maximum(z, b.z + rising - GRAVITY * seconds**2)
    b.z, b.step_z = z, z - b.z
