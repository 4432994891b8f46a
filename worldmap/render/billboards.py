"""Turns what stands on the ground into rectangles of the screen: scaled, sorted and fogged."""

from operator import itemgetter

import numpy as np

from worldmap.ecs.world import World
from worldmap.map import pixels
from worldmap.map.lanes import MANY, ONE, Lane, Values
from worldmap.projection.air import Air
from worldmap.projection.lens import Floats
from worldmap.projection.view import View
from worldmap.render import standing
from worldmap.render.gallery import LEVELS, Gallery
from worldmap.render.scene import AHEAD_UNITS, TURN_UNITS, Placed, Sprites
from worldmap.render.standing import Thing

_MOST_ONE_BY_ONE = 12
_LARGEST_BOX = 16_000
_FARTHEST_BOX = 1e6
_SMALLEST_SHADOW = 6
_SEE_THROUGH = 0.82


def billboards(world: World, view: View, air: Air, gallery: Gallery) -> tuple[Sprites, Floats]:
    """Return the shadows and then the billboards, farthest first, and the height of each."""
    entities, uprights = (
        standing.entities(world, view, gallery),
        standing.uprights(world, view, gallery),
    )
    stride = len(Thing._fields)
    if len(entities) // stride + sum(layer.shape[1] for layer in uprights) <= _MOST_ONE_BY_ONE:
        things = [Thing(*entities[i : i + stride]) for i in range(0, len(entities), stride)]
        things += [Thing(*row) for layer in uprights for row in layer.T.tolist()]
        placed = [_place(thing, view, air, gallery, ONE) for thing in things]
        found = sorted((each for each in placed if each[0]), key=itemgetter(1))
        columns = np.array([each[3] for each in found], np.int64).reshape(-1, len(Placed._fields)).T
        return Sprites(gallery, columns, air.light), np.array([each[2] for each in found])
    crowd = np.fromiter(entities, np.float64, len(entities)).reshape(-1, stride).T
    thing = Thing(*np.concatenate([crowd, *uprights], axis=1))
    seen, nearness, z, fields = _place(thing, view, air, gallery, MANY)
    order = np.flatnonzero(seen)
    order = order[nearness[order].argsort()]
    return Sprites(gallery, np.array(fields, np.int64).take(order, 1), air.light), z[order]


def _place(
    thing: Thing, view: View, air: Air, gallery: Gallery, m: Lane
) -> tuple[Values, Values, Values, Placed]:
    """Return whether a thing is seen, how near it is, its height, and its sprite."""
    lens, heights, is_shadow = view.lens, view.heights, thing.is_shadow > 0
    z = m.maximum(thing.z, (heights.at_points if m.many else heights.at)(thing.x, thing.y))
    right, ahead = view.to_lens(thing.x, thing.y, short_way=False)
    foot_x, foot_y, scale = view.to_screen(right, ahead, z, m)
    # A disc on the ground is flattened by the angle at which it is seen.
    drop = abs(lens.eye_z - z)
    tall = m.where(
        is_shadow, thing.width * drop / (drop * drop + ahead * ahead + 1e-9) ** 0.5, thing.height
    )
    width, height = (
        m.whole(m.clamp(side * scale + 0.5, 0, _LARGEST_BOX)) for side in (thing.width, tall)
    )
    left, top = (
        m.whole(m.clamp(edge, -_FARTHEST_BOX, _FARTHEST_BOX) + (_FARTHEST_BOX + 0.5))
        - int(_FARTHEST_BOX)
        for edge in (foot_x - width * 0.5, foot_y - height * (1 - 0.5 * is_shadow))
    )
    shown = height * (1 - m.clamp(thing.sink, 0.0, 1.0))
    if heights.flat:  # Relief hides what is over a globe's curve as it does what is behind a hill.
        shown = m.minimum(shown, view.lowest_seen(ahead, m) - top)
    shown = m.whole(shown + 0.5)
    seen = (width > is_shadow * _SMALLEST_SHADOW) & (shown > 0) & (ahead < view.reach)
    seen &= (left < lens.width) & (left + width > 0) & (top < lens.height) & (top + height > 0)

    picture = m.whole(thing.picture)
    shrink = m.maximum(m.pick(gallery.layout[1], picture) / m.maximum(width, 1), 1.0)
    picture += m.whole(m.minimum(m.log2(shrink) + 0.4, LEVELS - 1))
    row = view.row_of(top + height * 0.5, m)
    fog = m.whole(air.fog_at(ahead, m) * 256)
    veil = pixels.scale(m.whole(m.pick(air.colors, row)), fog)
    if view.table.veils is not None:
        veil = pixels.over(m.whole(m.pick(view.table.veils, row)), veil)
    opacity = m.clamp(thing.opacity, 0.0, 1.0)
    if view.table.camera.follow is not None:
        in_the_way = (thing.see_through > 0) & (ahead < lens.focus)
        if m.any(in_the_way):
            peak = top + height * m.pick(gallery.headroom, picture)
            opacity = opacity * (
                1 - _SEE_THROUGH * in_the_way * _cover(view, foot_x, peak, width, m)
            )
    # The ground just in front of a thing's feet must not bite into it.
    clearance = m.clamp(ahead * 0.97 - 0.4 - thing.width * 0.5, 0.0, _FARTHEST_BOX)
    # Seen from above, the higher of two things is the nearer.
    nearness = z * lens.sine**2 - ahead * (lens.cosine + 1e-3) - is_shadow * _FARTHEST_BOX
    nearness += right * 1e-7  # Equals keep one order from frame to frame.
    fine = (
        m.whole(opacity * 256),
        m.whole(thing.turn * TURN_UNITS),
        m.whole(clearance * AHEAD_UNITS),
    )
    return seen, nearness, z, Placed(left, top, width, height, shown, picture, veil, *fine)


def _cover(view: View, foot_x: Values, top: Values, width: Values, m: Lane) -> Values:
    """Return how much a box covers whoever the camera follows, from 0 to 1."""
    lens = view.lens
    margin = 0.4 * lens.focal / max(view.table.camera.distance, 1)
    sideways = (width * 0.5 - abs(foot_x - lens.centre_x)) / margin + 1
    return m.clamp(m.minimum(sideways, (lens.centre_y - top) / margin - 1), 0.0, 1.0)
