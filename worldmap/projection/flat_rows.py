"""Traces screen rows over a level plane: flat ground, cloud shadows or a layer of cloud."""

from functools import lru_cache

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.lens import Lens
from worldmap.projection.mip_levels import plan
from worldmap.projection.table import Rows, Source, Table
from worldmap.projection.view import View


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
def _ground_table(air: Atmosphere, tile_width: int, top_level: int, smooth: bool) -> Table:
    lines, fog = trace(air, air.floor, air.sky_rows)
    detail = plan(*footprint(lines, tile_width), top_level, smooth, fog > 0.997)
    return Table(air.sky_rows, lines, detail, air.overlays(fog))


def ground_rows(view: View, air: Atmosphere, source: Source, smooth: bool) -> Rows:
    """Return flat ground, from the horizon down."""
    width, height = size = source.tile_size
    eye = ((view.x - view.topology.left) * width, (view.y - view.topology.top) * height)
    table = _ground_table(air, width, source.top_level, smooth)
    return Rows(table, source, view.placement(size, eye), air.light)
