"""Turns what stands on the ground into rectangles of the screen: scaled, sorted and fogged."""

from operator import itemgetter

import numpy as np

from worldmap.core import pixels
from worldmap.core.arrays import Float64s
from worldmap.core.vector_ops import ARRAY, SCALAR, Ops, Values
from worldmap.ecs.world import World
from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.table import LightMap
from worldmap.projection.view import View
from worldmap.render.layers import AHEAD_UNITS, TURN_UNITS, ScreenSprite, Sprites
from worldmap.render.scene import collect_billboards as collect
from worldmap.render.scene.collect_billboards import WorldBillboard
from worldmap.render.textures.sprite_atlas import LEVELS, SpriteAtlas

_MOST_ONE_BY_ONE = 12
_LARGEST_BOX = 16_000
_FARTHEST_BOX = 1e6
_SMALLEST_SHADOW = 6
_SEE_THROUGH = 0.82


def billboards(
    world: World, view: View, air: Atmosphere, light_map: LightMap | None, atlas: SpriteAtlas
) -> tuple[Sprites, Float64s]:
    """Return the shadows and then the billboards, farthest first, and the height of each."""
    entities = collect.entities(world, view, atlas)
    scenery = collect.scenery(world, view, atlas)
    stride = len(WorldBillboard._fields)
    if len(entities) // stride + scenery.shape[1] <= _MOST_ONE_BY_ONE:
        things = [
            WorldBillboard(*entities[i : i + stride]) for i in range(0, len(entities), stride)
        ]
        things += [WorldBillboard(*row) for row in scenery.T.tolist()]
        placed = [_place(thing, view, air, light_map, atlas, SCALAR) for thing in things]
        found = sorted((each for each in placed if each[0]), key=itemgetter(1))
        columns = (
            np.array([each[3] for each in found], np.int64).reshape(-1, len(ScreenSprite._fields)).T
        )
        return Sprites(atlas, columns), np.array([each[2] for each in found])
    crowd = np.fromiter(entities, np.float64, len(entities)).reshape(-1, stride).T
    thing = WorldBillboard(*np.concatenate([crowd, scenery], axis=1))
    seen, nearness, z, fields = _place(thing, view, air, light_map, atlas, ARRAY)
    order = np.flatnonzero(seen)
    order = order[nearness[order].argsort()]
    return Sprites(atlas, np.array(fields, np.int64).take(order, 1)), z[order]


def _place(
    thing: WorldBillboard,
    view: View,
    air: Atmosphere,
    light_map: LightMap | None,
    atlas: SpriteAtlas,
    ops: Ops,
) -> tuple[Values, Values, Values, ScreenSprite]:
    """Return whether a thing is seen, how near it is, its height, and its sprite."""
    lens, heights, is_shadow = view.lens, view.heights, thing.is_shadow > 0
    ground: Values = (heights.at_points if ops.many else heights.at)(thing.x, thing.y)
    z = ops.maximum(thing.z, ground)
    right, ahead = view.to_lens(thing.x, thing.y, short_way=False)
    foot_x, foot_y, scale = view.to_screen(right, ahead, z, ops)
    # A disc on the ground is flattened by the angle at which it is seen.
    drop = abs(lens.eye_z - z)
    tall = ops.where(
        is_shadow, thing.width * drop / (drop * drop + ahead * ahead + 1e-9) ** 0.5, thing.height
    )
    width, height = (
        ops.whole(ops.clamp(side * scale + 0.5, 0, _LARGEST_BOX)) for side in (thing.width, tall)
    )
    left, top = (
        ops.whole(ops.clamp(edge, -_FARTHEST_BOX, _FARTHEST_BOX) + (_FARTHEST_BOX + 0.5))
        - int(_FARTHEST_BOX)
        for edge in (foot_x - width * 0.5, foot_y - height * (1 - 0.5 * is_shadow))
    )
    shown = height * (1 - ops.clamp(thing.sink, 0.0, 1.0))
    if heights.flat:  # Relief hides what is over a globe's curve as it does what is behind a hill.
        shown = ops.minimum(shown, view.lowest_seen(ahead, ops) - top)
    shown = ops.whole(shown + 0.5)
    seen = (width > is_shadow * _SMALLEST_SHADOW) & (shown > 0) & (ahead < view.reach)
    seen &= (left < lens.width) & (left + width > 0) & (top < lens.height) & (top + height > 0)

    picture = ops.whole(thing.picture)
    shrink = ops.maximum(ops.pick(atlas.layout[1], picture) / ops.maximum(width, 1), 1.0)
    picture += ops.whole(ops.minimum(ops.log2(shrink) + 0.4, LEVELS - 1))
    row = view.row_of(top + height * 0.5, ops)
    fog = ops.whole(air.fog_at(ahead, ops) * 256)
    overlay = pixels.scale(ops.whole(ops.pick(air.colors, row)), fog)
    if view.table.overlays is not None:
        overlay = pixels.over(ops.whole(ops.pick(view.table.overlays, row)), overlay)
    opacity = ops.clamp(thing.opacity, 0.0, 1.0)
    if view.table.camera.follow is not None:
        in_the_way = (thing.see_through > 0) & (ahead < lens.focus)
        if ops.any(in_the_way):
            peak = top + height * ops.pick(atlas.headroom, picture)
            opacity = opacity * (
                1 - _SEE_THROUGH * in_the_way * _cover(view, foot_x, peak, width, ops)
            )
    # The ground just in front of a thing's feet must not bite into it.
    clearance = ops.clamp(ahead * 0.97 - 0.4 - thing.width * 0.5, 0.0, _FARTHEST_BOX)
    # Seen from above, the higher of two things is the nearer.
    nearness = z * lens.sine**2 - ahead * (lens.cosine + 1e-3) - is_shadow * _FARTHEST_BOX
    nearness += right * 1e-7  # Equals keep one order from frame to frame.
    fine = (
        ops.whole(opacity * 256),
        ops.whole(thing.turn * TURN_UNITS),
        ops.whole(clearance * AHEAD_UNITS),
    )
    gains = 0 * left + pixels.FULL_GAINS
    if light_map:
        east, south = np.atleast_1d(thing.x - view.x, thing.y - view.y)
        gains = light_map.gains_at(east, south).view(np.int64)
        gains = gains if ops.many else gains.item()
    light = gains if air.light == pixels.DAYLIGHT else pixels.dimmed(gains, air.light)
    return (
        seen,
        nearness,
        z,
        ScreenSprite(left, top, width, height, shown, picture, overlay, *fine, light),
    )


def _cover(view: View, foot_x: Values, top: Values, width: Values, ops: Ops) -> Values:
    """Return how much a box covers whoever the camera follows, from 0 to 1."""
    lens = view.lens
    margin = 0.4 * lens.focal / max(view.table.camera.distance, 1)
    sideways = (width * 0.5 - abs(foot_x - lens.centre_x)) / margin + 1
    return ops.clamp(ops.minimum(sideways, (lens.centre_y - top) / margin - 1), 0.0, 1.0)
