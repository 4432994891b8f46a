"""Collects what stands on the ground: entities with billboards, and the tiles of upright layers."""

import math
from enum import IntEnum
from functools import cache

import esper
import numpy as np
from PIL import Image

from worldmap.ecs.billboard import Billboard
from worldmap.ecs.components import Transform
from worldmap.ecs.world import World
from worldmap.map.sprite import Sprite
from worldmap.projection.lens import Floats
from worldmap.projection.view import View
from worldmap.render.atlas import window
from worldmap.render.gallery import Gallery

_CULL_BEYOND = 48
_FARTHEST_UPRIGHT = 256.0
_SHADOW_OPACITY = 0.36


class Field(IntEnum):
    """The rows of the arrays that this module returns, which have one column for each thing."""

    X = 0
    Y = 1
    Z = 2
    PICTURE = 3
    WIDTH = 4
    HEIGHT = 5
    OPACITY = 6
    SINK = 7
    TURN = 8
    SHADOW = 9


@cache
def shadow_sprite() -> Sprite:
    """Return a soft dark disc."""
    offsets = (np.arange(32) - 15.5) / 16
    rim = np.clip((1 - np.hypot(offsets, offsets[:, None])) / 0.3, 0, 1)
    disc = np.zeros((32, 32, 4), np.uint8)
    disc[..., 3] = rim * 255 * _SHADOW_OPACITY
    return Sprite(((Image.fromarray(disc),),))


def entities(world: World, view: View, gallery: Gallery) -> Floats:
    """Return the visible billboards, each where it is between two steps."""
    with world.activate():
        found = esper.get_components(Transform, Billboard)
    if len(found) > _CULL_BEYOND:
        x = np.array([pair[0].x for _, pair in found])
        y = np.array([pair[0].y for _, pair in found])
        with np.errstate(invalid="ignore"):
            right, ahead = view.to_lens(x, y)
        edge = _half_width(view, ahead) + 16
        near = np.flatnonzero((ahead < view.reach) & (np.abs(right) < edge))
        found = [found[index] for index in near.tolist()]
    lag, seconds, per_pixel = world.lag, world.time, 1 / world.map.tile_width
    columns = []
    for _, (at, board) in found:
        if not board.visible:
            continue
        heading = (at.heading - view.heading) % 360
        if math.isnan(heading):
            continue
        sprite, width, height = board.sprite, board.width, board.height
        across, down = sprite.frames[0][0].size
        if height is None:
            height = down * per_pixel if width is None else width * down / across
        if width is None:
            width = height * across / down
        turn = 0.0
        if at.roll or at.pitch:
            angle = math.radians(heading)
            turn = math.radians(at.roll * math.cos(angle) - at.pitch * math.sin(angle))
        picture = gallery.frame(sprite, heading, seconds if board.clock is None else board.clock)
        columns.append((
            at.x - at.step_x * lag, at.y - at.step_y * lag, at.z - at.step_z * lag,
            picture, width, height, board.opacity, board.sink, turn, board.shadow,
        ))  # fmt: skip
    things = np.array(columns, np.float64).reshape(-1, len(Field))
    return things[np.isfinite(things).all(axis=1)].T


def uprights(world: World, view: View, gallery: Gallery) -> list[Floats]:
    """Return each upright layer's tiles in view. Like the ground, they repeat over the seam."""
    layers, extent, lens = world.map.uprights, view.topology, view.lens
    if not layers.sprites:
        return []
    per_pixel = 1 / world.map.tile_width
    kinds = np.array([
        (gallery.frame(sprite, 0, world.time), *sprite.frames[0][0].size) for sprite in layers.sprites
    ]).T * [[1], [per_pixel], [per_pixel]]  # fmt: skip
    margin = float(kinds[1:].max())
    # The far end is lost in fog, or off the top of the screen; the near end is behind the camera.
    rows = np.array([0.0, lens.height])
    top, bottom = (lens.depth_of_plane(rows, view.floor) * lens.ray(rows)[0]).tolist()
    far = min(lens.focus + 0.9 * (view.reach - lens.focus), lens.focus + _FARTHEST_UPRIGHT)
    far = min(far, top) if top > 0 and lens.eye_z > view.heights.high else far
    near = max(min(0.0, bottom) - margin, lens.focus - _FARTHEST_UPRIGHT)
    ahead = np.array([near, near, far, far])
    side = np.minimum(np.abs(_half_width(view, ahead)) + margin, 2 * _FARTHEST_UPRIGHT)
    corner_x, corner_y = view.to_map(side * [-1, 1, -1, 1], ahead)
    columns = range(
        math.floor(corner_x.min()) - extent.left, math.ceil(corner_x.max()) - extent.left
    )
    lines = range(math.floor(corner_y.min()) - extent.top, math.ceil(corner_y.max()) - extent.top)
    found = []
    for grid in layers.grids:
        cells = window(grid, columns, lines, extent.wrap_x, extent.wrap_y, 0)
        index = np.flatnonzero(cells != 0)
        row = index // len(columns)
        column = index - row * len(columns)
        x, y = column + (columns.start + extent.left + 0.5), row + (lines.start + extent.top + 0.5)
        right, ahead = view.to_lens(x, y, short_way=False)
        kept = np.flatnonzero((ahead < far) & (np.abs(right) < _half_width(view, ahead) + margin))
        things = np.zeros((len(Field), len(kept)))
        things[Field.X], things[Field.Y], things[Field.Z] = x[kept], y[kept], -np.inf
        things[Field.PICTURE : Field.HEIGHT + 1] = kinds.take(cells[row[kept], column[kept]] - 1, 1)
        things[Field.OPACITY] = 1
        found.append(things)
    return found


def _half_width(view: View, ahead: Floats) -> Floats:
    """Return how far to either side the screen's edges are, on the lowest ground."""
    lens = view.lens
    depth = lens.depth_and_drop(ahead, np.asarray(view.floor))[0]
    return (depth + lens.flare) * (max(lens.centre_x, lens.width - lens.centre_x) / lens.focal)
