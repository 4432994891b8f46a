"""Moves each body by its velocity, along walls and over the ground.

Against walls a body is a square of its radius. It moves one axis at a time and never further than
one sample of the data texture, so no speed takes it through the thinnest wall.
"""

import math
from dataclasses import dataclass

import esper

from worldmap.core.vector_ops import TINY, Number
from worldmap.document.properties.travel import MAX_SPEED
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.navigation.obstacles import Obstacles
from worldmap.ecs.resources.bodies import Bodies, BodyBatch
from worldmap.ecs.resources.state import Stage

GAP = 1e-6  # Left between a body and a wall, so that rounding never puts it inside.
GRAVITY = 16.0  # Tiles a second, gained each second.
STEEPEST_LAUNCH = 1.0  # The gradient beyond which a ramp throws a kart no higher.


@dataclass(eq=False)
class Collision(esper.Processor):
    """Reads Body, VehicleKind and CollisionMap. Writes Transform and Body."""

    stage: Stage
    bodies: Bodies

    def process(self, seconds: float) -> None:
        ground, obstacles = self.stage.collision, self.bodies.obstacles(self.stage.map.topology)
        for b in self.bodies.batches():
            b.velocity = b.ops.shorten(b.velocity, MAX_SPEED)
            travel = b.velocity * seconds + b.shove
            x, y = _sweep(b, ground, obstacles, travel.real, travel.imag / ground.topology.aspect)
            b.step = x - b.x, y - b.y
            _watch_goal(b, ground, x, y, seconds)
            b.x, b.y = ground.topology.wrap(x, y)
            if not b.kind.flies:
                _follow_ground(b, ground, seconds)


def _sweep(
    b: BodyBatch, ground: CollisionMap, obstacles: Obstacles, dx: Number, dy: Number
) -> tuple[Number, Number]:
    """Return where the move ends, and take from the velocity what walls absorb."""
    ops, x, y = b.ops, b.x, b.y
    parts = math.ceil(ops.largest(ops.maximum(abs(dx), abs(dy))) * ground.data.detail)
    if parts > 1:
        dx, dy = dx / parts, dy / parts
    for _ in range(parts):
        x, stopped_x, dodge_y = _advance(b, ground, obstacles, x, y, dx, dy, eastward=True)
        y, stopped_y, dodge_x = _advance(b, ground, obstacles, y, x, dy, dx, eastward=False)
        if ops.any(dodge_x):
            x = _advance(b, ground, obstacles, x, y, dodge_x, dy, eastward=True)[0]
        if ops.any(dodge_y):
            y = _advance(b, ground, obstacles, y, x, dodge_y, dx, eastward=False)[0]
        if ops.any(stopped_x | stopped_y):
            east, south = b.velocity.real, b.velocity.imag
            b.velocity = ops.where(stopped_x, 0.0, east) + 1j * ops.where(stopped_y, 0.0, south)
    return x, y


def _advance(
    b: BodyBatch,
    ground: CollisionMap,
    obstacles: Obstacles,
    along: Number,
    across: Number,
    move: Number,
    move_across: Number,
    eastward: bool,
) -> tuple[Number, bool, Number]:
    """Move on one axis. Return the new coordinate, whether something stopped it, and a dodge.

    A body that only clips a corner is not stopped: it dodges sideways by the distance lost, as a
    round one would. That carries it along slanting walls and into narrow gaps.
    """
    ops, free, side = b.ops, move, 0.0
    if obstacles.all and not b.kind.flies:
        x, y = (along, across) if eastward else (across, along)
        free, side = obstacles.limit(b.kind.radius, x, y, move, eastward, b.patience > 0)
    end, walled, side = _meet_walls(b, ground, along, across, free, side, eastward)
    hit = walled | (free != move)
    if not ops.any(hit):
        return end, False, 0.0
    side = side * (side * move_across > -0.25 * abs(move))  # It never dodges against its motion.
    return end, hit & (side == 0), side * abs(along + move - end)


def _meet_walls(
    b: BodyBatch,
    ground: CollisionMap,
    along: Number,
    across: Number,
    move: Number,
    side: Number,
    eastward: bool,
) -> tuple[Number, bool, Number]:
    """Return where a move ends, whether that is at a wall, and the way round it or else `side`."""
    ops, detail, radius = b.ops, ground.data.detail, b.kind.radius
    direction = ops.where(move < 0, -1.0, 1.0)
    front = along + direction * radius
    sample = ops.floor((front + move) * detail)
    entering = sample != ops.floor(front * detail)
    if not ops.any(entering):
        return along + move, False, side
    ahead = (sample + 0.5) / detail
    hit, low, middle, high = ground.edge(b.kind, ahead, across, eastward, entering)
    if not ops.any(hit):
        return along + move, False, side
    wall = (sample + (move < 0)) / detail
    end = ops.where(hit, wall - direction * (radius + GAP), along + move)
    way_round = ops.where(middle, 0.0, 1.0 * low - high)  # Away from the end that is blocked.
    return end, hit, ops.where(hit, way_round, side)


def _watch_goal(b: BodyBatch, ground: CollisionMap, x: Number, y: Number, seconds: float) -> None:
    """End the goal of a body that has reached it, or that has long come no nearer."""
    ops = b.ops
    if ops.any(b.patience > 0):
        offset = ground.offset(b.x, b.y, b.goal_x, b.goal_y)
        left = abs(offset - (x - b.x) - 1j * ground.topology.aspect * (y - b.y))
        is_no_nearer = left > abs(offset) - 1e-4
        patience = ops.maximum(b.patience - seconds * is_no_nearer, 0.0)
        # One that turns slowly would circle for the last hair's breadth.
        near = GAP if b.kind.turning * seconds >= 179 else 0.02
        arrived = (left <= ops.clamp(b.onward, near, 0.2)) & (b.patience > 0)
        b.patience = ops.where(arrived, 0.0, patience)
        b.velocity = ops.where(arrived & (b.onward < TINY), 0j, b.velocity)


def _follow_ground(b: BodyBatch, ground: CollisionMap, seconds: float) -> None:
    ops, z = b.ops, ground.height(b.x, b.y)
    if b.kind.steers and not ground.heights.flat:
        # A kart keeps rising as it last did, so it leaves ground that curves away too quickly.
        rising = ops.minimum(b.step_z, b.kind.speed * STEEPEST_LAUNCH * seconds)
        z = ops.maximum(z, b.z + rising - GRAVITY * seconds**2)
    b.z, b.step_z = z, z - b.z
