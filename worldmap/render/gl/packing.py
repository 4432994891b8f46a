"""Packs a scene's layers into the (n, 4) arrays of 32-bit numbers that the shaders read."""

import numpy as np
from numpy.typing import NDArray

from worldmap.projection.table import Table
from worldmap.render.layers import ScreenSprite, Sprites
from worldmap.render.scene.relief_slices import Slices
from worldmap.render.textures.tile_atlas import Atlas

Entries = NDArray[np.uint32]
_PICTURE = ScreenSprite._fields.index("picture")


def of_table(table: Table, atlas: Atlas) -> Entries:
    """Return three entries for each row."""
    columns = np.empty((12, len(table.overlays)), np.uint32)
    columns[:8].view(np.float32)[...] = table.lines
    levels = table.detail.levels
    columns[8], columns[9], columns[10] = table.overlays, atlas.starts.take(levels), levels
    columns[11] = 256 if table.opacity is None else table.opacity
    for band in table.detail.bands:
        columns[10, band.first : band.end] |= band.samples << 8 | band.stride << 16
    return columns.T.reshape(-1, 4)


def of_slices(slices: Slices) -> Entries:
    """Return two entries for each slice, and then one for each screen row."""
    count, table = len(slices), slices.view.table
    entries = np.zeros((2 * count + slices.air.rows, 4), np.uint32)
    lines = entries[: 2 * count].view(np.float32).reshape(count, 8).T
    depth, drop = slices.view.lens.depth_and_drop(slices.ahead, np.zeros(count))
    lines[:6] = slices.ahead, slices.half_width, depth, drop, slices.smoothing, slices.fog
    rows = entries[2 * count :].T
    rows[0] = slices.air.colors
    if table.overlays is not None:
        rows[1] = table.overlays
    if table.shifts is not None:
        rows[2] = table.shifts.astype(np.float32).view(np.uint32)
    return entries


def of_sprites(sprites: Sprites) -> Entries:
    """Return three entries for each sprite: `ScreenSprite`, with its picture's layout for its number."""
    columns = sprites.columns
    layout = sprites.atlas.layout.take(columns[_PICTURE], 1)
    joined = np.concatenate([columns[:_PICTURE], layout, columns[_PICTURE + 1 :]])
    return joined.T.astype(np.uint32, order="C").reshape(-1, 4)
