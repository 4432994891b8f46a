"""Traces screen rows over a level plane: flat ground, cloud shadows or a layer of cloud."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from worldmap.projection.air import Air, fog_at
from worldmap.projection.lens import Floats, Lens
from worldmap.projection.rows import Detail, Rows, Source
from worldmap.projection.detail import plan
from worldmap.projection.view import View


class Trace(NamedTuple):
    """Where a run of rows meets a level, in the lens's terms.

    Attributes:
        measures: (4, n) each row's distance ahead and the width of its pixels, then how those
            two change from the top of the row to its bottom.
    """

    top: int
    measures: Floats
    fog: Floats

    @property
    def rows(self) -> slice:
        """The screen rows traced."""
        return slice(self.top, self.top + len(self.fog))

    def footprint(self, texels_per_tile: float) -> tuple[Floats, Floats]:
        """Return the width and the length on the plane of each row's pixels, in texels."""
        return self.measures[1] * texels_per_tile, np.abs(self.measures[2]) * texels_per_tile


@lru_cache(maxsize=8)
def trace(lens: Lens, z: float, reach: float, top: int, end: int) -> Trace:
    """Trace rows `top` to `end`. Those that miss the level, or meet it too far off, are all fog."""
    rows = np.arange(2 * top, 2 * end + 1) / 2  # Each row's top edge, then its centre.
    depth = lens.depth_of_plane(rows, z)
    ahead = depth * lens.ray(rows)[0]
    both = np.array([ahead, (depth + lens.flare) / lens.focal])
    measures = np.concatenate([both[:, 1::2], both[:, 2::2] - both[:, :-1:2]])
    lost = ~(ahead[1::2] < reach)
    measures[np.isnan(measures) | lost] = 0
    fog = fog_at(measures[0], lens, reach)
    fog[lost] = 1
    return Trace(top, measures, fog)


def place(
    view: View, traced: Trace, scale: tuple[float, float], eye: tuple[float, float]
) -> Floats:
    """Return `Rows.lines` on a plane with `scale` texels to a tile and the eye's foot at `eye`."""
    forward_u, forward_v = view.forward[0] * scale[0], view.forward[1] * scale[1]
    right_u, right_v = view.right[0] * scale[0], view.right[1] * scale[1]
    left = 0.5 - view.lens.centre_x
    turn = [[forward_u, left * right_u], [forward_v, left * right_v], [0, right_u], [0, right_v]]
    lines = (np.array(turn) @ traced.measures.reshape(2, 2, -1)).reshape(8, -1)
    lines[0] += eye[0]
    lines[1] += eye[1]
    if not view.table.plain:
        lines[:2] -= lines[2:4] * view.table.shift[traced.rows]
    return lines


@lru_cache(maxsize=8)
def _plan(
    lens: Lens, z: float, reach: float, top: int, end: int, tile: int, levels: int, smooth: bool
) -> Detail:
    traced = trace(lens, z, reach, top, end)
    return plan(*traced.footprint(tile), levels, smooth, traced.fog > 0.997)


def ground_rows(view: View, air: Air, source: Source, smooth: bool) -> Rows:
    """Return flat ground's table, from the horizon down."""
    run = (view.lens, view.floor, view.reach, air.sky_rows, len(air.haze))
    traced, (width, height) = trace(*run), source.tile_size
    eye = ((view.x - view.topology.left) * width, (view.y - view.topology.top) * height)
    return Rows(
        source,
        traced.top,
        place(view, traced, (width, height), eye),
        _plan(*run, width, source.top_level, smooth),
        air.shading(traced.rows, traced.fog, air.fog_color),
        air.light,
    )
