"""Traces screen rows over a level plane: flat ground, cloud shadows or a layer of cloud."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.lens import Lens
from worldmap.projection.mip_levels import plan
from worldmap.projection.table import Table


def lines_of(lens: Lens, ahead: Float64s, spread: Float64s) -> Float64s:
    """Return `Table.lines` in tiles right of and ahead of the eye.

    Args:
        ahead: The distance ahead at the top edge of each row, then at its centre, and so on.
        spread: The width of a pixel at the same places.
    """
    both = np.array([spread * (0.5 - lens.centre_x), ahead, spread, 0 * spread])
    return np.concatenate([both[:, 1::2], both[:, 2::2] - both[:, :-1:2]])


def trace(air: Atmosphere, z: float, top: int) -> tuple[Float64s, Float64s]:
    """Return the lines and the fog of the rows from `top` down, on the level at `z`."""
    lens, rows = air.lens, np.arange(2 * top, 2 * air.rows + 1) / 2
    depth = lens.depth_of_plane(rows, z)
    lines = lines_of(lens, depth * lens.ray(rows)[0], (depth + lens.flare) / lens.focal)
    lost = ~(lines[1] < air.reach)
    lines[np.isnan(lines) | lost] = 0
    return lines, np.where(lost, 1, air.fog_at(lines[1]))


def footprint(lines: Float64s, texels_to_a_tile: float) -> tuple[Float64s, Float64s]:
    """Return the width and the length on the plane of each row's pixels, in texels."""
    return lines[2] * texels_to_a_tile, np.abs(lines[5]) * texels_to_a_tile


@lru_cache(maxsize=4)
def ground_tables(
    air: Atmosphere, tile_width: int, top_level: int, smooth: bool
) -> list[tuple[int, Table]]:
    """Return flat ground from the horizon down, as runs of rows.

    With each is how many times its pixels are twice as large as a tile, which is mostly 0.
    """
    lines, fog = trace(air, air.floor, air.sky_rows)
    across, down = footprint(lines, tile_width)
    tiles = np.maximum(across, down / 4) * (smooth / tile_width)
    halvings = np.rint(np.log2(np.maximum(tiles, 1))).astype(int)
    # The last rows before the horizon are nearly all fog, and not worth tables of their own.
    halvings = np.maximum.accumulate((halvings * (fog < 0.9))[::-1])[::-1]
    edges = [0, *np.flatnonzero(np.diff(halvings)) + 1, len(fog)]
    overlays = air.overlays(fog)
    found = []
    for rows in (slice(int(a), int(b)) for a, b in pairwise(edges) if b > a):
        level = int(halvings[rows.start])
        shrunk = 1 / (tile_width << level) if level else 1
        detail = plan(
            across[rows] * shrunk,
            down[rows] * shrunk,
            0 if level else top_level,
            smooth,
            fog[rows] > 0.997,
        )
        found.append(
            (level, Table(air.sky_rows + rows.start, lines[:, rows], detail, overlays[rows]))
        )
    return found
