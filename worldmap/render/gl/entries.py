"""Packs a scene's layers into the (n, 4) arrays of 32-bit numbers that the shaders read."""

import numpy as np
from numpy.typing import NDArray

from worldmap.projection.rows import Rows
from worldmap.projection.slices import Slices
from worldmap.render.atlas import Atlas
from worldmap.render.scene import Sprites

Entries = NDArray[np.uint32]
_FULL_OPACITY = 256 << 16
_PRECISE_TEXELS = 8192


def of_rows(rows: Rows, atlas: Atlas, width: int) -> tuple[Entries, tuple[int, int]]:
    """Return a table's entries, and the cell that its positions count from."""
    source, count = rows.source, len(rows)
    entries = np.empty((count, 12), np.uint32)
    floats = entries.view(np.float32).T
    floats[2:8] = rows.lines[2:]
    # Single floats are precise only near zero, so positions count from a cell near the eye.
    origin = []
    cells, wraps = source.plane.cells.shape[::-1], (source.wrap_x, source.wrap_y)
    for axis, tile in enumerate(source.tile_size):
        cell = int(rows.lines[axis, -1] // tile)
        cell = cell if wraps[axis] else min(max(cell, 0), cells[axis])
        start, period = rows.lines[axis] - cell * tile, cells[axis] * tile
        if np.abs(start).max() > _PRECISE_TEXELS:
            if wraps[axis]:
                start -= np.rint(start / period) * period
            else:  # A line that misses the plane shows the same fill from nearer by.
                ends = np.sort([start, start + rows.lines[2 + axis] * width], axis=0)
                gap = np.maximum(ends[0] - period, 0) + np.minimum(ends[1] + period, 0)
                start -= np.trunc(gap / tile) * tile
        floats[axis] = start
        origin.append(cell % cells[axis] if wraps[axis] else cell)
    opacity = _FULL_OPACITY if rows.opacity is None else rows.opacity << 16
    entries[:, 8], entries[:, 9] = rows.shading.gain | opacity, rows.shading.glow
    entries[:, 10], entries[:, 11] = atlas.starts.take(rows.detail.levels), rows.detail.levels
    return entries.reshape(-1, 4), (origin[0], origin[1])


def of_slices(slices: Slices) -> Entries:
    """Return the slices' entries, and then the screen rows'."""
    count, view = len(slices), slices.view
    entries = np.zeros((2 * count + len(view.table.shift), 4), np.uint32)
    lines = entries[: 2 * count].view(np.float32).reshape(count, 8).T
    depth, drop = view.lens.depth_and_drop(slices.ahead, np.zeros(count))
    lines[:6] = slices.ahead, slices.half_width, depth, drop, slices.smoothing, slices.fog
    rows = entries[2 * count :].T
    rows[0], rows[1], rows[2] = *slices.clear, slices.fogged.glow
    rows[3] = view.table.shift.astype(np.float32).view(np.uint32)
    return entries


def of_sprites(sprites: Sprites) -> Entries:
    """Return the sprites' entries."""
    columns = np.empty((12, len(sprites)), np.uint32)
    columns[:5] = sprites.box
    columns[5:8] = sprites.gallery.layout.take(sprites.picture, 1)
    columns[8], columns[9] = sprites.shading.gain | sprites.opacity << 16, sprites.shading.glow
    columns[10:].view(np.float32)[...] = sprites.turn, sprites.ahead
    return columns.T.reshape(-1, 4)
