"""Collects what stands on the ground: entities with billboards, and scenery."""

import math
from functools import cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from PIL import Image

from worldmap.core.arrays import Float64s, Indices
from worldmap.core.sprite import Sprite
from worldmap.core.vector_ops import Values
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Transform
from worldmap.ecs.world import World, resources_of
from worldmap.map.scenery.grouping import LARGEST
from worldmap.map.scenery.index import SceneryIndex
from worldmap.projection.view import View
from worldmap.render.textures.sprite_atlas import SpriteAtlas

_CULL_BEYOND = 24
_WIDEST_CULLED = 16.0
_FARTHEST_SHADOW = 70.0
_LEAST_TURN = 0.6
FARTHEST_SCENERY = 256.0
_SHADOW_OPACITY = 0.36
_FIGURES: WeakKeyDictionary[SpriteAtlas, WeakKeyDictionary[SceneryIndex, Any]] = WeakKeyDictionary()


class WorldBillboard(NamedTuple):
    """One thing that stands on the ground, or arrays of them. Lengths are in tiles.

    Attributes:
        x: Unwrapped, so that it is near the camera. So is `y`.
        z: It is raised to the ground if it is lower.
        picture: A number in the atlas.
        turn: Radians clockwise on the screen.
    """

    x: Values
    y: Values
    z: Values
    picture: Values
    width: Values
    height: Values
    opacity: Values = 1.0
    sink: Values = 0.0
    turn: Values = 0.0
    see_through: Values = 0.0
    is_shadow: Values = 0.0


_UPRIGHT_DEFAULTS = np.array(WorldBillboard(0, 0, 0, 0, 0, 0, see_through=1.0)[6:])[:, None]


@cache
def shadow_sprite() -> Sprite:
    """Return a soft dark disc."""
    offsets = (np.arange(32) - 15.5) / 16
    rim = np.clip((1 - np.hypot(offsets, offsets[:, None])) / 0.3, 0, 1)
    disc = np.zeros((32, 32, 4), np.uint8)
    disc[..., 3] = rim * 255 * _SHADOW_OPACITY
    return Sprite(((Image.fromarray(disc),),))


def entities(world: World, view: View, atlas: SpriteAtlas) -> list[float]:
    """Return the billboards near the view and their shadows, as they are between two steps.

    Their fields are laid end to end: a tuple each would set off the garbage collector.
    """
    with (context := resources_of(world).context):
        found = context.query(Transform, Billboard)
    if len(found) > _CULL_BEYOND:
        xs = np.array([pair[0].x for _, pair in found])
        ys = np.array([pair[0].y for _, pair in found])
        with np.errstate(invalid="ignore"):
            right, ahead = view.to_lens(xs, ys)
        edge = _half_width(view, ahead) + _WIDEST_CULLED
        near = np.flatnonzero((ahead < view.reach) & (np.abs(right) < edge))
        found = [found[index] for index in near.tolist()]
    lag, seconds, per_pixel = world.lag, world.time, 1 / world.map.tile_width
    (centre_x, centre_y), shadow = view.centre, atlas.frame(shadow_sprite(), 0, 0)
    things: list[float] = []
    for _, (at, board) in found:
        sprite, width, height = board.sprite, board.width, board.height
        across, down = sprite.frames[0][0].size
        if height is None:
            height = down * per_pixel if width is None else width * down / across
        if width is None:
            width = height * across / down
        x, y, z = at.x - at.step_x * lag, at.y - at.step_y * lag, at.z - at.step_z * lag
        clock = seconds if board.clock is None else board.clock
        numbers = x + y + z + at.heading + at.pitch + at.roll + width + height + clock
        if not (board.visible and abs(numbers + board.opacity + board.sink + board.shadow) < 1e15):
            continue
        # An entity is drawn once, the short way over the seam.
        east, south = view.topology.shortest(x - centre_x, y - centre_y)
        x, y, heading = centre_x + east, centre_y + south, at.heading - view.heading
        turn = 0.0
        if at.roll or at.pitch:
            angle = math.radians(heading)
            turn = (at.roll * math.cos(angle) - at.pitch * math.sin(angle) + 180) % 360 - 180
            turn = math.radians(turn) if abs(turn) > _LEAST_TURN else 0.0
        picture = atlas.frame(sprite, heading, clock)
        things += x, y, z, picture, width, height
        things += board.opacity, board.sink, turn, board.see_through, 0.0
        if board.shadow > 0 and not board.sink and abs(east) + abs(south) < _FARTHEST_SHADOW:
            size = width * board.shadow
            things += x, y, -math.inf, shadow, size, size, board.opacity, 0.0, 0.0, 0.0, 1.0
    return things


def scenery(world: World, view: View, atlas: SpriteAtlas) -> Float64s:
    """Return the scenery in view, as columns of fields. It repeats over the seams."""
    index, lens = world.map.scenery, view.lens
    if not index.may_stand:
        return np.empty((len(WorldBillboard._fields), 0))
    # The far end is lost in fog, or off the top of the screen; the near end is behind the camera.
    top, bottom = lens.edges_at(view.floor)
    far = min(lens.focus + 0.9 * (view.reach - lens.focus), lens.focus + FARTHEST_SCENERY)
    far = min(far, top) if top > 0 and lens.eye_z > view.heights.high else far
    near = max(min(0.0, bottom) - LARGEST / 2, lens.focus - FARTHEST_SCENERY)
    ahead = np.array([near, near, far, far])
    side = np.minimum(np.abs(_half_width(view, ahead)) + LARGEST / 2, 2 * FARTHEST_SCENERY)
    corner_x, corner_y = view.to_map(side * [-1, 1, -1, 1], ahead)
    box = corner_x.min() - LARGEST, corner_y.min(), corner_x.max(), corner_y.max() + 1
    x, y, figure = index.within(*box)
    table = _figures(atlas, index, figure, world.time)
    x, y = x + table[0].take(figure), y + table[1].take(figure)
    right, ahead = view.to_lens(x, y, short_way=False)
    margin = table[3:].max(initial=0)
    kept = np.flatnonzero(
        (near < ahead) & (ahead < far) & (np.abs(right) < _half_width(view, ahead) + margin)
    )
    things = np.empty((len(WorldBillboard._fields), len(kept)))
    things[0], things[1], things[2] = x[kept], y[kept], -math.inf
    things[3:6] = table[2:].take(figure[kept], 1)
    things[6:] = _UPRIGHT_DEFAULTS
    return things


def _figures(atlas: SpriteAtlas, index: SceneryIndex, wanted: Indices, seconds: float) -> Float64s:
    """Return each figure's foot, picture, width and height as a column; zeros if unseen."""
    known = _FIGURES.setdefault(atlas, WeakKeyDictionary())
    table, animated = known.get(index) or (np.zeros((5, 0)), [])
    if table.shape[1] < len(index.figures):
        table = np.pad(table, ((0, 0), (0, len(index.figures) - table.shape[1])))
        known[index] = table, animated
    for number in set(wanted[table[3].take(wanted) == 0].tolist()):
        figure = index.figures[number]
        table[:, number] = *figure.foot, atlas.frame(figure.sprite, 0, 0), *figure.size
        animated += [number] * (len(figure.sprite.durations) > 1)
    for number in animated:
        table[2, number] = atlas.frame(index.figures[number].sprite, 0, seconds)
    return table


def _half_width(view: View, ahead: Values) -> Values:
    """Return how far to either side the screen's edges are, on the lowest ground."""
    lens = view.lens
    depth = lens.depth_and_drop(ahead, np.asarray(view.floor))[0]
    return (depth + lens.flare) * (max(lens.centre_x, lens.width - lens.centre_x) / lens.focal)
