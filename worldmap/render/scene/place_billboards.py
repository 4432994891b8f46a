"""Turns pictures in the world into rectangles of the screen: scaled, sorted, lit and fogged."""

from functools import lru_cache
from typing import NamedTuple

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
_Sorted = tuple[Values, np.ndarray, Float64s]
"""The numbers of the things that are seen, farthest first, and their sprites and heights."""


class _Placed(NamedTuple):
    seen: Values
    nearness: Values
    z: Values
    sprite: ScreenSprite


def placed(
    moment: Moment, things: Float64s, films: Films | None, cutout: Cutout | None
) -> tuple[np.ndarray, Float64s]:
    """Return the sprites of columns of `WorldBillboard`, farthest first, and their heights."""
    place = _place_each if things.shape[1] <= _MOST_ONE_BY_ONE else _place_all
    order, columns, z = place(things, moment, cutout)
    if films and (films.shade or films.glow):
        _light(ScreenSprite(*columns), things[_LIT_BY][:, order], moment, films)
    return columns, z


def _place_each(things: Float64s, moment: Moment, cutout: Cutout | None) -> _Sorted:
    each = [_place(WorldBillboard(*row), moment, cutout, SCALAR) for row in things.T.tolist()]
    order = sorted((n for n, one in enumerate(each) if one.seen), key=lambda n: each[n].nearness)
    rows = np.array([each[n].sprite for n in order], np.int64)
    columns = rows.reshape(-1, len(ScreenSprite._fields)).T
    return order, columns, np.array([each[n].z for n in order])


def _place_all(things: Float64s, moment: Moment, cutout: Cutout | None) -> _Sorted:
    every = _place(WorldBillboard(*things), moment, cutout, ARRAY)
    some = np.flatnonzero(every.seen)
    order = some[every.nearness[some].argsort()]
    return order, np.array(every.sprite, np.int64).take(order, 1), every.z[order]


def _place(thing: WorldBillboard, moment: Moment, cutout: Cutout | None, ops: Ops) -> _Placed:
    view, lens, atlas = moment.view, moment.view.lens, moment.atlas
    lies, hangs = thing.pose == LYING, thing.pose == MIRRORED
    ground: Values = (view.heights.at_points if ops.many else view.heights.at)(thing.x, thing.y)
    z = ops.maximum(thing.z, ground)
    right, ahead = view.to_lens(thing.x, thing.y, short_way=False)
    foot_x, foot_y, scale = view.to_screen(right, ahead, z, ops)

    # The ground is flattened by the angle at which it is seen.
    flattened = ops.where(lies, abs(lens.eye_z - z) * scale / lens.focal, 1.0)
    is_skewed, skew = (thing.turn != 0) | hangs, ops.whole(0 * scale)
    if ops.any(is_skewed):
        lean = lies * (lens.centre_x - foot_x) * (lens.cosine / lens.focal)
        skew = _skew(thing, flattened, lean, is_skewed, ops)

    width = _length(thing.width * scale, ops)
    height = _length(thing.height * ops.where(is_skewed, 1.0, flattened) * scale, ops)
    sink = ops.clamp(thing.sink, 0.0, 1.0)
    above_foot = 1 - 0.5 * lies - hangs - sink * (thing.pose == AFLOAT)
    left, top = _edge(foot_x - width * 0.5, ops), _edge(foot_y - height * above_foot, ops)
    shown = height * (1 - sink)
    if view.heights.flat:  # On relief, the land itself hides what is over a globe's curve.
        shown = ops.minimum(shown, view.lowest_seen(ahead, ops) - top)
    shown = ops.whole(shown + 0.5)

    picture, opacity, cut = ops.whole(thing.picture), ops.clamp(thing.opacity, 0.0, 1.0), 0 * scale
    if cutout:
        peak = top + height * ops.pick(atlas.headroom, picture)
        cut, left_of_it = cutout.effect(thing, lens.focus - ahead, foot_x, peak, scale, ops)
        opacity = opacity * left_of_it
    shrink = ops.maximum(ops.pick(atlas.layout[1], picture) / ops.maximum(width, 1), 1.0)
    picture += ops.whole(ops.minimum(ops.log2(shrink) + 0.4, LEVELS - 1))

    seen = (width > (thing.tone == BLACK) * _SMALLEST_SHADOW) & (shown > 0) & (ahead < view.reach)
    swing = is_skewed * height
    seen &= (left - swing < lens.width) & (left + width + swing > 0) & (opacity > 0.02)
    seen &= (top < lens.height) & (top + height > 0)

    # The ground just in front of a thing must not bite into it.
    forward = ops.maximum(thing.width * 0.5, lies * thing.height * 0.7) + hangs * ahead * 0.6
    clearance = ops.clamp(ahead * 0.97 - 0.4 - forward, 0.0, _FARTHEST_BOX) * (1 - thing.over_land)
    # Seen from above, the higher of two things is the nearer.
    nearness = z * lens.sine**2 - ahead * (lens.cosine + 1e-3) - (lies | hangs) * _FARTHEST_BOX
    nearness += right * 1e-7 + (thing.tone == SHINING) * 1e-5  # Equals keep one order.
    sprite = ScreenSprite(
        left, top, width, height, shown, picture, _overlay(moment, top + height * 0.5, ahead, ops),
        ops.whole(opacity * 256), skew, ops.whole(clearance * AHEAD_UNITS),
        ops.pick(_tones(moment.air.light), ops.whole(thing.tone)), ops.whole(cut * 256),
    )  # fmt: skip
    return _Placed(seen, nearness, z, sprite)


def _length(pixels: Values, ops: Ops) -> Values:
    return ops.whole(ops.clamp(pixels + 0.5, 0, _LARGEST_BOX))


def _edge(pixel: Values, ops: Ops) -> Values:
    """Round to the nearest. `whole` cuts towards zero, so the number is first made positive."""
    positive = ops.clamp(pixel, -_FARTHEST_BOX, _FARTHEST_BOX) + (_FARTHEST_BOX + 0.5)
    return ops.whole(positive) - int(_FARTHEST_BOX)


def _overlay(moment: Moment, y: Values, ahead: Values, ops: Ops) -> Values:
    """Return the fog and the fades over what is some way ahead, at a height on the screen."""
    air, fades, row = moment.air, moment.view.table.overlays, moment.view.row_of(y, ops)
    amount = ops.whole(air.fog_at(ahead, ops) * 256)
    fog = pixels.scale(ops.whole(ops.pick(air.colors, row)), amount)
    return fog if fades is None else pixels.over(ops.whole(ops.pick(fades, row)), fog)


@lru_cache(maxsize=2)
def _tones(light: pixels.Light) -> np.ndarray:
    """Return the gains of `LIT`, `BLACK`, `SHINING` and `LIT_WITHIN`."""
    outdoors = pixels.dimmed(pixels.FULL_GAINS, light)
    return np.array([outdoors, 256 << 48, pixels.FULL_GAINS, outdoors])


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
    rounded = (gains.astype(np.uint16) + 2 & 0xFFFC).view(np.int64)[:, 0]
    np.copyto(sprites.light, rounded, where=(tone == LIT) | (tone == LIT_WITHIN))
