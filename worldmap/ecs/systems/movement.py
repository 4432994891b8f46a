"""Turns each body's stick or goal into a velocity and a heading."""

import math
from dataclasses import dataclass

import esper

from worldmap.core.vector_ops import TINY, Number, Values, Vector, turn_between
from worldmap.document.properties.travel import MAX_SPEED
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.resources.bodies import Bodies, BodyBatch
from worldmap.ecs.resources.state import Stage

SLOPE_DRAG = 0.8  # The share of top speed lost on a rise of one in one.
SLIDE_SPEED = 8.0  # Tiles a second, for each unit of gradient beyond what grip holds.
SIDE_GRIP = 2.2  # How much harder wheels resist sliding sideways than they accelerate.
REVERSE = 0.4  # The share of top speed that wheels make backwards.
COASTING = 0.45  # The share of acceleration with which wheels slow when left alone.
BANK = 24.0  # Degrees of roll in a flier's tightest turn.


@dataclass(eq=False)
class Movement(esper.Processor):
    """Reads Body, VehicleKind, Transform and CollisionMap. Writes Body and Transform."""

    stage: Stage
    bodies: Bodies

    def process(self, seconds: float) -> None:
        for batch in self.bodies.batches():
            _drive(batch, self.stage.collision, seconds)


def _drive(b: BodyBatch, ground: CollisionMap, seconds: float) -> None:
    ops, kind = b.ops, b.kind
    grip, ground_speed, b.sink = ground.footing(kind, b.x, b.y)
    before, seeking = b.heading, b.patience > 0
    if not (kind.flies or ops.any(seeking | (grip < 1) | (b.stick != 0) | (b.velocity != 0))):
        return
    haste = ops.maximum(b.pace, 0.0) * ground_speed
    top = ops.minimum(haste * kind.speed, MAX_SPEED)
    power = ops.maximum(haste, 1.0) * grip * kind.acceleration
    uphill: Vector | None = None
    slide: Vector = 0j
    if kind.rests_on_land and not ground.heights.flat:
        forward = ops.forward(b.heading)
        rise, lean = ground.slopes(kind, b.x, b.y, forward)
        uphill = forward * (rise - 1j * lean)
        steepness, limit = abs(uphill), kind.gradient
        top = top * ops.clamp(1 - SLOPE_DRAG * rise, 0.35, 1.5)
        beyond_grip = ops.clamp(steepness - grip * limit, 0, 1)
        slide = uphill * (-SLIDE_SPEED * beyond_grip / (steepness + TINY))
        if kind.tilts:
            b.tilt = ops.atan2(rise, 1.0) * (180 / math.pi), ops.atan2(lean, 1.0) * (180 / math.pi)
        if kind.steers:  # Wheels in the air push nothing.
            power = ops.where(b.z > ground.height(b.x, b.y) + 0.05, 0.0, power)

    velocity, heading = _go(b, _wanted(b, ground, top, power, seconds), slide, power, seconds)
    if kind.steers:
        rolling, steered = _steer(b, top, slide, power, seconds)
        velocity = ops.where(seeking, velocity, rolling)
        heading = ops.where(seeking, heading, steered)
    if uphill is not None:
        climb = ops.maximum((velocity * uphill.conjugate()).real, 0.0)
        velocity = velocity - uphill * (climb * (steepness > limit) / (steepness**2 + TINY))
    b.velocity, b.heading = velocity, heading % 360
    if kind.flies:
        _bank(b, turn_between(before, heading) / (kind.turning * seconds))


def _wanted(
    b: BodyBatch, ground: CollisionMap, top: Number, power: Number, seconds: float
) -> Vector:
    """Return the velocity that the stick or the goal asks for."""
    ops, seeking = b.ops, b.patience > 0
    wanted = ops.shorten(b.stick, 1.0) * top
    if not ops.any(seeking):
        return wanted
    offset = ground.offset(b.x, b.y, b.goal_x, b.goal_y)
    distance = abs(offset)
    # Braking comes in whole steps. Ignoring that overshoots, and the body turns round to go back.
    half_step = power * (seconds / 2)
    can_stop = (1.5 * power * (distance + abs(b.onward)) + half_step**2) ** 0.5 - half_step
    speed = ops.minimum(ops.minimum(top, can_stop), distance / seconds)
    chosen: Vector = ops.where(seeking, offset * (speed / (distance + TINY)), wanted)
    return chosen


def _go(
    b: BodyBatch, wanted: Vector, slide: Vector, power: Number, seconds: float
) -> tuple[Vector, Number]:
    """Turn towards the wanted velocity, and take it up as the body comes to face it."""
    ops, most = b.ops, b.kind.turning * seconds
    turn = turn_between(b.heading, ops.heading(wanted)) * (abs(wanted) > TINY)
    turned = ops.clamp(turn, -most, most)
    facing = ops.maximum(1 - abs(turn - turned) / 120, 0.0)
    change = ops.shorten(wanted * facing + slide - b.velocity, power * seconds)
    return b.velocity + change, b.heading + turned


def _steer(
    b: BodyBatch, top: Number, slide: Vector, power: Number, seconds: float
) -> tuple[Vector, Number]:
    """Drive like a kart: the nose turns at once, and grip drags the velocity round after it."""
    ops = b.ops
    wheel, throttle = ops.clamp(b.stick.real, -1, 1), ops.clamp(-b.stick.imag, -1, 1)
    ahead = (b.velocity / ops.forward(b.heading)).real
    # The throttle's share lets a kart with its nose against a wall turn away.
    bite = ops.clamp(ahead / 3 + throttle / 2, -1, 1)
    heading = b.heading + wheel * bite * b.kind.turning * seconds
    forward = ops.forward(heading)
    lack = top * ops.maximum(throttle, throttle * REVERSE) + (slide - b.velocity) / forward
    is_braking = throttle * ahead < 0
    push = power * seconds * ops.where(throttle == 0, COASTING, 1 + is_braking)
    hold = power * seconds * SIDE_GRIP
    change = ops.clamp(lack.real, -push, push) + 1j * ops.clamp(lack.imag, -hold, hold)
    return b.velocity + change * forward, heading


def _bank(b: BodyBatch, turning: Values) -> None:
    rates = turning.tolist() if b.ops.many else [turning]
    for (_, transform, _), rate in zip(b.members, rates, strict=True):
        transform.roll += (BANK * rate - transform.roll) * 0.1
