"""The tables above the horizon: a cloud plane, a gradient or a panorama, and far mountains."""

import math
from functools import lru_cache

import numpy as np

from worldmap.map.plane import Plane
from worldmap.projection import scenery
from worldmap.projection.air import Air
from worldmap.projection.floor import Trace, place
from worldmap.projection.lens import Floats
from worldmap.projection.look import Look
from worldmap.projection.rows import Detail, Rows, Source
from worldmap.projection.detail import plan, plan_soft
from worldmap.projection.view import View

_SKY_HEIGHT = 26.0
_SKY_PERIOD = 256.0
# The sky's own vanishing line lies a little under the horizon, which keeps far clouds plump.
_DOME = 0.14
_NOTHING = Source(
    Plane(np.zeros((1, 1), np.uint16), np.zeros((1, 1, 1), np.uint32)), backdrop=(0, 0, 0)
)


def soft_stride(view: View) -> int:
    """Return how many pixels of a cloud can share one lookup and not be told apart."""
    height = view.lens.height
    return 8 if height > 1000 else 4 if height > 480 else 2 if height > 250 else 1


def sky_rows(view: View, air: Air, look: Look) -> list[Rows]:
    """Return the layers of the sky, farthest first."""
    if not air.sky_rows:
        return []
    rows, backdrop = slice(0, air.sky_rows), look.sky_color[:3]
    if look.sky == "gradient":
        sky = clear_rows(air, rows)
    elif look.sky == "panorama":
        source = Source(look.sky_picture or scenery.cloud_panorama(), backdrop=backdrop)
        sky = _ring(view, air, source, 0, air.haze[rows] ** (4 if look.sky_picture else 1))
    else:
        sky = _overhead(
            view, air, Source(look.sky_picture or scenery.clouds(), backdrop=backdrop), look
        )
    if not look.horizon_mountains:
        return [sky]
    source = Source(scenery.mountain_ring())
    width, height = source.tile_size
    tallest = 0.62 * height / width * 2 * math.pi * view.lens.focal
    top = min(max(int(air.horizon - tallest), 0), air.sky_rows)
    return [sky, _ring(view, air, source, top, air.haze[top : air.sky_rows] ** 3)]


def clear_rows(air: Air, rows: slice) -> Rows:
    """Return empty air: a gradient above the horizon, and fog below it."""
    count = rows.stop - rows.start
    shading = air.shading(rows, np.ones(count), air.colors[:, rows])
    return Rows(_NOTHING, rows.start, np.zeros((8, count)), Detail.uniform(count, samples=0), shading)


@lru_cache(maxsize=2)
def _mirror(horizon: float, rows: int, focal: float) -> Trace:
    """The floor's own mapping, turned upside down at the horizon."""
    above = horizon - 0.5 - np.arange(rows) + _DOME * focal
    spread = _SKY_HEIGHT / above
    measures = np.array([spread * focal, spread, spread * focal / above, spread / above])
    return Trace(0, measures, np.zeros(rows))


def _overhead(view: View, air: Air, source: Source, look: Look) -> Rows:
    traced = _mirror(air.horizon, air.sky_rows, view.lens.focal / max(view.lens.cosine, 0.5))
    (width, height), extent, seconds = source.tile_size, view.topology, view.table.time
    texels = width / _SKY_PERIOD
    # A lap of the map crosses a whole number of skies, so that the clouds have no seam either.
    laps = round(extent.width / _SKY_PERIOD), round(extent.height * extent.aspect * texels / height)
    eye = (
        (view.x / extent.width * laps[0] * width - look.wind[0] * seconds * texels) % width,
        (view.y / extent.height * laps[1] * height - look.wind[1] * seconds * texels) % height,
    )
    haze, soft = air.haze[traced.rows], look.sky_picture is None
    if soft:
        detail = plan_soft(*traced.footprint(texels), soft_stride(view))
    else:
        smooth = look.sampling == "smooth"
        detail = plan(*traced.footprint(texels), source.top_level, smooth, haze > 0.97)
    lines = place(view, traced, (texels, texels * extent.aspect), eye)
    shading = air.shading(traced.rows, haze, air.fog_color)
    return Rows(source, 0, lines, detail, shading, air.light, soft=soft)


def _ring(view: View, air: Air, source: Source, top: int, haze: Floats) -> Rows:
    """Stand a picture round the horizon: one turn of the camera is exactly its width."""
    (width, height), lens, rows = source.tile_size, view.lens, slice(top, air.sky_rows)
    step = width / (2 * math.pi * lens.focal)
    lines = np.zeros((8, len(haze)))
    lines[0] = view.heading / 360 * width + (0.5 - lens.centre_x - view.table.shift[rows]) * step
    above = air.horizon - 0.5 - np.arange(top, air.sky_rows)
    lines[1] = np.clip(height - above * step, 0.5, height - 0.5)
    lines[2] = step
    level = min(round(math.log2(max(step, 1))), source.top_level)
    detail = Detail.uniform(len(haze), stride=2 if step < 0.6 else 1, level=level)
    return Rows(source, top, lines, detail, air.shading(rows, haze, air.fog_color), air.light)
