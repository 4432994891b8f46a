"""Collects the scenery that is in view."""

import math
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from worldmap.core.arrays import Float64s, Indices
from worldmap.map.scenery.grouping import LARGEST
from worldmap.map.scenery.index import SceneryIndex
from worldmap.render.scene.moment import Moment, WorldBillboard
from worldmap.render.textures.sprite_atlas import SpriteAtlas

FARTHEST_SCENERY = 256.0
_FIGURES: WeakKeyDictionary[SpriteAtlas, WeakKeyDictionary[SceneryIndex, Any]] = WeakKeyDictionary()


def scenery_billboards(moment: Moment) -> Float64s:
    """Return the scenery in view, as columns of fields. It repeats over the seams."""
    view, index, lens = moment.view, moment.world.map.scenery, moment.view.lens
    if not index.may_stand:
        return np.empty((len(WorldBillboard._fields), 0))
    # The far end is lost in fog, or off the top of the screen; the near end is behind the camera.
    top, bottom = lens.edges_at(view.floor)
    far = min(lens.focus + 0.9 * (view.reach - lens.focus), lens.focus + FARTHEST_SCENERY)
    far = min(far, top) if top > 0 and lens.eye_z > view.heights.high else far
    near = max(min(0.0, bottom) - LARGEST / 2, lens.focus - FARTHEST_SCENERY)
    ahead = np.array([near, near, far, far])
    side = np.minimum(np.abs(view.half_width(ahead)) + LARGEST / 2, 2 * FARTHEST_SCENERY)
    corner_x, corner_y = view.to_map(side * [-1, 1, -1, 1], ahead)
    box = corner_x.min() - LARGEST, corner_y.min(), corner_x.max(), corner_y.max() + 1
    x, y, figure = index.within(*box)
    table = _figures(moment.atlas, index, figure, view.table.time)
    x, y = x + table[0].take(figure), y + table[1].take(figure)
    right, ahead = view.to_lens(x, y, short_way=False)
    margin = table[3:].max(initial=0)
    kept = np.flatnonzero(
        (near < ahead) & (ahead < far) & (np.abs(right) < view.half_width(ahead) + margin)
    )
    picture, width, height = table[2:].take(figure[kept], 1)
    return WorldBillboard(
        x[kept], y[kept], -math.inf, picture, width, height, see_through=1
    ).columns()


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
