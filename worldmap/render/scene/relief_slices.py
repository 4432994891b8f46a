"""The scanline table for relief: lines across the land, which the heights then lift."""

import math

import numpy as np

from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.lens import NEAREST
from worldmap.projection.look import Look
from worldmap.projection.table import LightMap, Source
from worldmap.projection.view import View
from worldmap.render.layers import Slices
from worldmap.render.textures.grain import Grain
from worldmap.render.textures.height_pyramid import pyramid_of

_POINTS_DOWN_THE_SCREEN = 48
_MOST_SLICES = 640
_MOST_COLUMNS = 192
_EVEN_WITHIN = 10.0


def slices_of(
    view: View, air: Atmosphere, source: Source, look: Look, light_map: LightMap | None
) -> Slices | None:
    """Return the lines that cover all the land in view, or None if there is none."""
    lens, heights = view.lens, view.heights
    near, far = _range(view)
    if near >= far:
        return None
    # Even on screen: the gap is a fixed share of the distance, except close to the eye.
    share = lens.height / lens.focal / _POINTS_DOWN_THE_SCREEN
    knee = max(_EVEN_WITHIN, lens.eye_z - heights.high)
    first, last = math.asinh(near / knee), math.asinh(far / knee)
    share = min(max(share, (last - first) / (_MOST_SLICES - 3)), 0.05)
    steps = np.arange(math.floor(first / share), math.ceil(last / share) + 1) * share
    ahead = knee * np.sinh(steps)
    gap = knee * share * np.cosh(steps) * heights.grid.shape[1] / view.topology.width
    level = np.array(lens.depth_and_drop(ahead, 0 * ahead))
    per_height = -lens.sine, -lens.centre_y * lens.sine - lens.focal * lens.cosine
    depth = np.maximum(level[0] + per_height[0] * heights.low, NEAREST)
    half_screen = max(lens.centre_x, lens.width - lens.centre_x) * 1.02 + 8
    columns = round(lens.width / lens.height * _POINTS_DOWN_THE_SCREEN)
    return Slices(
        source,
        pyramid_of(heights, look.sun_heading),
        eye=(view.x - view.topology.left, view.y - view.topology.top),
        right=view.right,
        forward=view.forward,
        columns=min(max(columns, 8), _MOST_COLUMNS),
        ahead=ahead,
        half_width=(depth + lens.flare) * (half_screen / lens.focal),
        level=level,
        smoothing=np.log2(np.maximum(gap * 1.2, 1)),
        fog=air.fog_at(ahead),
        per_height=per_height,
        centre_x=lens.centre_x,
        focal=lens.focal,
        flare=lens.flare,
        nearest=NEAREST,
        reach=max(-ahead.item(0), ahead.item(-1), view.reach),
        horizon=air.sky_rows,
        fog_colors=air.colors,
        overlays=view.table.overlays,
        shifts=view.table.shifts,
        smooth=look.sampling == "smooth",
        light=air.light,
        light_map=light_map,
        grain=Grain.of(view.topology, source.tile_size[0]) if source.grained else None,
    )


def _range(view: View) -> tuple[float, float]:
    """Return the least and the greatest distance ahead at which land can be on the screen."""
    lens, heights = view.lens, view.heights
    at_lowest = lens.edges_at(heights.low)
    above_all = lens.eye_z + lens.sag * lens.focus**2 > heights.high
    at_highest = lens.edges_at(heights.high) if above_all else (0.0, 0.0)
    if math.isnan(at_highest[1]):
        return 0.0, 0.0
    near = float(np.fmin(at_lowest[1], at_highest[1]))
    return near, float(np.fmin(np.maximum(at_lowest[0], at_highest[0]), view.reach))
