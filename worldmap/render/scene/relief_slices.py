"""The scanline table for relief: lines across the land, which the heights then lift."""

import math

import numpy as np

from worldmap.core.vector_ops import SCALAR
from worldmap.projection.atmosphere.daylight import Sun
from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.films import Films
from worldmap.projection.lens import NEAREST
from worldmap.projection.look import Look
from worldmap.projection.table import Source
from worldmap.projection.view import View
from worldmap.render.layers import Slices, Sunlight
from worldmap.render.textures.grain import Grain
from worldmap.render.textures.height_pyramid import pyramid_of
from worldmap.render.textures.overview import cells_to_a_tile, overview

_POINTS_DOWN_THE_SCREEN = 48
_MOST_SLICES = 640
_MOST_COLUMNS = 192
_EVEN_WITHIN = 10.0


def slices_of(
    view: View, air: Atmosphere, source: Source, look: Look, sun: Sun, films: Films | None
) -> Slices | None:
    """Return the lines that cover all the land in view, or None if there is none."""
    lens, heights = view.lens, view.heights
    near, far = _range(view)
    if near >= far:
        return None
    # Even on screen: the gap is a fixed share of the distance, except close to the eye.
    rows = view.table.height / view.table.block  # A warp's canvas is taller.
    share = rows / lens.focal / _POINTS_DOWN_THE_SCREEN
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
    columns = round(lens.width / rows * _POINTS_DOWN_THE_SCREEN)
    # From so far that even the nearest pixels are wider than a tile, the ground is an overview.
    smooth = look.sampling == "smooth"
    halvings = round(math.log2(max(depth.min() * 1.5 / lens.focal, 1))) if smooth else 0
    shown = overview(source, halvings) if halvings else source
    return Slices(
        shown,
        cells_to_a_tile(shown, source) if halvings else (1.0, 1.0),
        pyramid_of(heights),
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
        smooth=smooth,
        light=air.light,
        sunlight=_sunlight(sun, view, look),
        films=films,
        grain=Grain.of(view.topology, source.tile_size[0]) if shown.grained else None,
    )


def _sunlight(sun: Sun, view: View, look: Look) -> Sunlight:
    towards, gradient = SCALAR.forward(sun.heading), math.tan(math.radians(sun.elevation))
    # A high sun's shadows hardly reach past the slopes that are shaded already.
    shadows = SCALAR.clamp((38 - sun.elevation) / 8, 0, 1) * (look.show_shadows and not sun.is_moon)
    direction = towards.real, towards.imag / view.topology.aspect
    return Sunlight(direction, gradient, max(gradient, 0.55), sun.strength, shadows)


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
