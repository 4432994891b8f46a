"""Packs a scene's layers into the (n, 4) arrays of 32-bit numbers that the shaders read."""

import numpy as np
from numpy.typing import NDArray

from worldmap.projection.films import Films
from worldmap.projection.table import Table
from worldmap.projection.warp import Warp
from worldmap.render.layers import ScreenSprite, Slices, Sprites
from worldmap.render.textures.tile_atlas import Atlas

Entries = NDArray[np.uint32]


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
    count = len(slices)
    entries = np.zeros((2 * count + len(slices.fog_colors), 4), np.uint32)
    lines = entries[: 2 * count].view(np.float32).reshape(count, 8).T
    lines[:6] = slices.ahead, slices.half_width, *slices.level, slices.smoothing, slices.fog
    fog_colors, overlays, shifts, _ = entries[2 * count :].T
    fog_colors[:] = slices.fog_colors
    if slices.overlays is not None:
        overlays[:] = slices.overlays
    if slices.shifts is not None:
        shifts[:] = slices.shifts.astype(np.float32).view(np.uint32)
    return entries


def of_sprites(sprites: Sprites) -> Entries:
    """Return three entries for each sprite, as sprites.vert lists them."""
    each = ScreenSprite(*sprites.columns)
    start, width, height = sprites.atlas.layout.take(each.picture, 1)
    box = each.left, each.top, each.width | each.height << 16, each.shown | each.opacity << 16
    picture = start, width | height << 16, each.light, each.light >> 32 & 0xFFFF | each.cut << 16
    style = each.overlay, each.skew, each.skew >> 32, each.ahead
    return np.array([*box, *picture, *style]).T.astype(np.uint32, order="C").reshape(-1, 4)


def of_warp(warp: Warp) -> Entries:
    """Return one entry for each column of the screen, and then one for each row."""
    entries = np.zeros((sum(warp.size), 4), np.float32)
    entries[:, :2] = np.hstack(warp.offsets()).T
    return entries.view(np.uint32)


def of_films(films: Films) -> tuple[float, ...]:
    """Return the numbers that light.glsl lists."""
    numbers: list[float] = []
    for film in (films.shade, films.fine_shade, films.haze, films.glow):
        if film:
            numbers += *(n / len(film.sheet.texels) for n in (*film.scale, *film.eye)), *film.ramp
        else:
            numbers += 0, 0, 0, 0, 0, 1, 0, 0
    return tuple(numbers)
