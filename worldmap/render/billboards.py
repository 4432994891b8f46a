"""Turns what stands on the ground into rectangles of the screen: scaled, sorted and fogged."""

import numpy as np
from numpy.typing import NDArray

from worldmap.ecs.world import World
from worldmap.projection.air import Air, fog_at
from worldmap.projection.lens import Floats
from worldmap.projection.view import View
from worldmap.render import standing
from worldmap.render.gallery import LEVELS, Gallery
from worldmap.render.scene import Sprites
from worldmap.render.standing import Field

_LARGEST_BOX = 16_000
_SMALLEST_SHADOW = 6
_LEAST_TURN = 0.01
_SEE_THROUGH = 0.82


def billboards(
    world: World, view: View, air: Air, gallery: Gallery
) -> tuple[Sprites, NDArray[np.float64]]:
    """Return the shadows and then the billboards, farthest first, and the height of each."""
    entities = standing.entities(world, view, gallery)
    count = entities.shape[1]
    # An entity is drawn once, the short way over the seam. Its shadow is a copy put on the ground.
    east, south = view.topology.shortest(entities[0] - view.centre[0], entities[1] - view.centre[1])
    entities[Field.X], entities[Field.Y] = east + view.centre[0], south + view.centre[1]
    shadows = entities.copy()
    shadows[Field.WIDTH] *= shadows[Field.SHADOW] * (shadows[Field.SINK] == 0)
    shadows[Field.PICTURE] = gallery.frame(standing.shadow_sprite(), 0, 0)
    shadows[Field.Z], shadows[Field.SINK :] = -np.inf, 0
    things = np.concatenate([shadows, entities, *standing.uprights(world, view, gallery)], axis=1)

    x, y, z, _, width, height, _, sink, _, _ = things
    np.maximum(z, view.heights.at_points(x, y), out=z)
    right, ahead = view.to_lens(x, y, short_way=False)
    foot_x, foot_y, scale = view.to_screen(right, ahead, z)
    lens = view.lens
    # A disc on the ground is flattened by the angle at which it is seen.
    drop = lens.eye_z - z[:count]
    height[:count] = width[:count] * np.abs(drop) / (np.hypot(drop, ahead[:count]) + 1e-9)

    box = np.empty((5, len(x)))
    np.multiply(things[Field.WIDTH : Field.HEIGHT + 1], scale, out=box[2:4])
    np.rint(np.minimum(box[2:4], _LARGEST_BOX), out=box[2:4])
    box[4] = box[3] * (1 - np.minimum(np.maximum(sink, 0), 1))
    box[0], box[1] = foot_x - box[2] / 2, foot_y - box[3]
    box[1, :count] += box[3, :count] / 2
    _cut_at_skyline(view, box, ahead)
    np.rint(box, out=box)
    if view.table.camera.follow is not None and len(x) > 2 * count:
        _thin_out(view, things[:, 2 * count :], box[:, 2 * count :], ahead[2 * count :])

    seen = (box[2] >= 1) & (box[4] >= 1) & (ahead < view.reach)
    seen &= (box[0] < lens.width) & (box[0] + box[2] > 0)
    seen &= (box[1] < lens.height) & (box[1] + box[3] > 0)
    seen[:count] &= box[2, :count] >= _SMALLEST_SHADOW
    # Seen from above, the higher of two things is the nearer.
    nearness = z * lens.sine**2 - ahead * (lens.cosine + 1e-3)
    nearness[:count] = -np.inf
    order = np.flatnonzero(seen)
    order = order[nearness[order].argsort(kind="stable")]
    chosen = things.take(order, 1)
    sprites = _sprites(view, air, gallery, chosen, box.take(order, 1).astype(np.intp), ahead[order])
    return sprites, chosen[Field.Z]


def _cut_at_skyline(view: View, box: Floats, ahead: Floats) -> None:
    """Beyond the curve of a flat globe, only what stands above its skyline shows."""
    skyline = view.lens.skyline(view.floor)
    if skyline < view.reach and view.heights.flat:
        depth, drop = view.lens.depth_and_drop(skyline, view.floor)
        box[4] = np.where(ahead > skyline, np.minimum(box[4], drop / depth - box[1]), box[4])


def _thin_out(view: View, uprights: Floats, box: Floats, ahead: Floats) -> None:
    """Make see-through the uprights that stand between the camera and whoever it follows."""
    lens = view.lens
    near = np.flatnonzero(ahead < lens.focus)
    left, top, width, _, _ = box[:, near]
    tile = lens.focal / max(view.table.camera.distance, 1)
    sideways = (width / 2 + tile * 0.4 - np.abs(left + width / 2 - lens.centre_x)) / (tile * 0.4)
    upwards = (lens.centre_y - tile * 0.4 - top) / (tile * 0.4)
    cover = np.minimum(np.maximum(np.minimum(sideways, upwards), 0), 1)
    uprights[Field.OPACITY, near] = 1 - _SEE_THROUGH * cover


def _sprites(
    view: View, air: Air, gallery: Gallery, things: Floats, box: NDArray[np.intp], ahead: Floats
) -> Sprites:
    picture = things[Field.PICTURE].astype(np.intp)
    shrink = np.maximum(gallery.layout[1].take(picture) / box[2], 1)
    picture += np.minimum(np.log2(shrink) + 0.4, LEVELS - 1).astype(np.intp)
    rows = view.row_of(box[1] + box[3] / 2)
    shading = air.shading(rows, fog_at(ahead, view.lens, view.reach), air.colors.take(rows, 1))
    opacity = (np.minimum(np.maximum(things[Field.OPACITY], 0), 1) * 256).astype(np.uint32)
    turn = things[Field.TURN] * (np.abs(things[Field.TURN]) > _LEAST_TURN)
    # The ground just in front of a thing's feet must not bite into it.
    clearance = ahead * 0.97 - 0.4 - things[Field.WIDTH] / 2
    return Sprites(gallery, picture, box, turn, clearance, shading, opacity, air.light)
