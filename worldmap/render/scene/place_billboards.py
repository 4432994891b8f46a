"""Turns pictures in the world into rectangles of the screen: scaled, sorted, lit and fogged."""

import numpy as np

from worldmap.core import pixels
from worldmap.core.arrays import Float64s
from worldmap.core.vector_ops import ARRAY, SCALAR, Ops, Values
from worldmap.projection.films import Films
from worldmap.render.layers import AHEAD_UNITS, ScreenSprite, packed_skew
from worldmap.render.scene.cutout import Cutout
from worldmap.render.scene.moment import (
    AFLOAT,
    BLACK,
    LIT,
    LIT_WITHIN,
    LYING,
    MIRRORED,
    SHINING,
    Moment,
    WorldBillboard,
)
from worldmap.render.textures.sprite_atlas import LEVELS

_MOST_ONE_BY_ONE = 8
_LARGEST_BOX = 16_000
_FARTHEST_BOX = 1e6
_SMALLEST_SHADOW = 6
_LIT_BY = [WorldBillboard._fields.index(name) for name in ("x", "y", "tone")]
_LEAKS = 0.22  # The share of the light from its windows that falls on a building itself.


def placed(
    moment: Moment, things: Float64s, films: Films | None, cutout: Cutout | None
) -> tuple[np.ndarray, Float64s]:
    """Return the sprites of columns of `WorldBillboard`, farthest first, and their heights."""
    if things.shape[1] <= _MOST_ONE_BY_ONE:
        each = [_place(WorldBillboard(*row), moment, cutout, SCALAR) for row in things.T.tolist()]
        order = [n for n, found in sorted(enumerate(each), key=lambda pair: pair[1][1]) if found[0]]
        columns = (
            np.array([each[n][3] for n in order], np.int64).reshape(-1, len(ScreenSprite._fields)).T
        )
        z = np.array([each[n][2] for n in order])
    else:
        seen, nearness, z, fields = _place(WorldBillboard(*things), moment, cutout, ARRAY)
        some = np.flatnonzero(seen)
        order = some[nearness[some].argsort()]
        columns, z = np.array(fields, np.int64).take(order, 1), z[order]
    if films and (films.shade or films.glow):
        _light(ScreenSprite(*columns), things[_LIT_BY].take(order, 1), moment, films)
    return columns, z


def _place(
    thing: WorldBillboard, moment: Moment, cutout: Cutout | None, ops: Ops
) -> tuple[Values, Values, Values, ScreenSprite]:
    """Return whether a thing is seen, how near it is, its height, and its sprite."""
    view, air, atlas = moment.view, moment.air, moment.atlas
    lens = view.lens
    heights = view.heights
    lies = thing.pose == LYING
    hangs = thing.pose == MIRRORED
    ground: Values = (heights.at_points if ops.many else heights.at)(thing.x, thing.y)
    z = ops.maximum(thing.z, ground)
    right, ahead = view.to_lens(thing.x, thing.y, short_way=False)
    foot_x, foot_y, scale = view.to_screen(right, ahead, z, ops)
    # The ground is flattened by the angle at which it is seen.
    flattened = ops.where(lies, abs(lens.eye_z - z) * scale / lens.focal, 1.0)
    is_skewed, skew = (thing.turn != 0) | hangs, ops.whole(0 * scale)
    if ops.any(is_skewed):
        skew = _skew(
            thing,
            flattened,
            lies * (lens.centre_x - foot_x) * (lens.cosine / lens.focal),
            is_skewed,
            ops,
        )
    width, height = (
        ops.whole(ops.clamp(side * scale + 0.5, 0, _LARGEST_BOX))
        for side in (thing.width, thing.height * ops.where(is_skewed, 1.0, flattened))
    )
    sink = ops.clamp(thing.sink, 0.0, 1.0)
    above = 1 - 0.5 * lies - hangs - sink * (thing.pose == AFLOAT)
    left, top = (
        ops.whole(ops.clamp(edge, -_FARTHEST_BOX, _FARTHEST_BOX) + (_FARTHEST_BOX + 0.5))
        - int(_FARTHEST_BOX)
        for edge in (foot_x - width * 0.5, foot_y - height * above)
    )
    shown = height * (1 - sink)
    if heights.flat:  # Relief hides what is over a globe's curve as it does what is behind a hill.
        shown = ops.minimum(shown, view.lowest_seen(ahead, ops) - top)
    shown = ops.whole(shown + 0.5)
    picture, opacity, cut = ops.whole(thing.picture), ops.clamp(thing.opacity, 0.0, 1.0), 0 * scale
    if cutout:
        peak = top + height * ops.pick(atlas.headroom, picture)
        cut, left_of_it = cutout.effect(thing, lens.focus - ahead, foot_x, peak, scale, ops)
        opacity = opacity * left_of_it
    seen = (width > (thing.tone == BLACK) * _SMALLEST_SHADOW) & (shown > 0) & (ahead < view.reach)
    swing = is_skewed * height
    seen &= (left - swing < lens.width) & (left + width + swing > 0) & (opacity > 0.02)
    seen &= (top < lens.height) & (top + height > 0)
    shrink = ops.maximum(ops.pick(atlas.layout[1], picture) / ops.maximum(width, 1), 1.0)
    picture += ops.whole(ops.minimum(ops.log2(shrink) + 0.4, LEVELS - 1))

    row = view.row_of(top + height * 0.5, ops)
    fog = ops.whole(air.fog_at(ahead, ops) * 256)
    overlay = pixels.scale(ops.whole(ops.pick(air.colors, row)), fog)
    if view.table.overlays is not None:
        overlay = pixels.over(ops.whole(ops.pick(view.table.overlays, row)), overlay)
    outdoors = pixels.dimmed(pixels.FULL_GAINS, air.light)
    lights = np.array([outdoors, 256 << 48, pixels.FULL_GAINS, outdoors])
    # The ground just in front of a thing must not bite into it.
    forward = ops.maximum(thing.width * 0.5, lies * thing.height * 0.7) + hangs * ahead * 0.6
    clearance = ops.clamp(ahead * 0.97 - 0.4 - forward, 0.0, _FARTHEST_BOX) * (1 - thing.over_land)
    # Seen from above, the higher of two things is the nearer.
    nearness = z * lens.sine**2 - ahead * (lens.cosine + 1e-3) - (lies | hangs) * _FARTHEST_BOX
    nearness += right * 1e-7 + (thing.tone == SHINING) * 1e-5  # Equals keep one order.
    sprite = ScreenSprite(
        left, top, width, height, shown, picture, overlay, ops.whole(opacity * 256), skew,
        ops.whole(clearance * AHEAD_UNITS), ops.pick(lights, ops.whole(thing.tone)),
        ops.whole(cut * 256),
    )  # fmt: skip
    return seen, nearness, z, sprite


def _skew(
    thing: WorldBillboard, flattened: Values, lean: Values, wanted: Values, ops: Ops
) -> Values:
    """Return the matrix of a turn on the screen or on the ground, or of a reflection.

    Args:
        lean: How far right the ground goes on the screen, for each tile ahead.
    """
    if ops.many and wanted is not True:
        skews, some = np.zeros(len(wanted), np.int64), np.flatnonzero(wanted)
        few = thing._replace(turn=thing.turn[some], pose=thing.pose[some])
        skews[some] = _skew(few, flattened[some], lean[some], True, ops)
        return skews
    turned, down = ops.turned(thing.turn), flattened * (1 - 2 * (thing.pose == MIRRORED))
    cosine, sine = turned.real, turned.imag
    return packed_skew(cosine - sine * lean, -sine - cosine * lean, sine * down, cosine * down)


def _light(sprites: ScreenSprite, things: Float64s, moment: Moment, films: Films) -> None:
    """Give sprites the lamplight and the clouds' shade at their feet."""
    view, light, (x, y, tone) = moment.view, moment.air.light, things
    east, south = (x - view.x).astype(np.float32), (y - view.y).astype(np.float32)
    gains = np.full((len(east), 4), (*light, 256), np.float32)
    if glow := films.glow:
        strength = glow.strength(view.to_lens(x, y, short_way=False)[1])
        strength[tone == LIT_WITHIN] *= _LEAKS
        lit, shining = glow.shining(east, south, strength, light)
        gains[lit] = shining
    if shade := films.shade:
        gains[:, :3] *= 1 - shade.cover(east, south, shade.ramp[2])[:, None]
    # In steps of 4, a sampler meets the same shaded pictures again.
    np.copyto(
        sprites.light,
        (gains.astype(np.uint16) + 2 & 0xFFFC).view(np.int64)[:, 0],
        where=(tone == LIT) | (tone == LIT_WITHIN),
    )
