"""The tables above the horizon: a cloud plane, a gradient or a panorama, and far mountains."""

import math
from functools import lru_cache

import numpy as np

from worldmap.core.plane import Plane
from worldmap.projection.atmosphere import sky_textures
from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.flat_rows import footprint, lines_of
from worldmap.projection.lens import Lens
from worldmap.projection.look import Look
from worldmap.projection.mip_levels import plan, plan_soft
from worldmap.projection.table import Detail, Rows, Source, Table
from worldmap.projection.view import View

_SKY_HEIGHT = 26.0
_SKY_PERIOD = 256.0
# The sky's own vanishing line lies a little under the horizon, which keeps far clouds plump.
_DOME = 0.14
_NOTHING = Source(
    Plane(np.zeros((1, 1), np.uint16), np.zeros((1, 1, 1), np.uint32)), backdrop=(0, 0, 0)
)


def soft_stride(lens: Lens) -> int:
    """Return how many pixels of a cloud can share one lookup and not be told apart."""
    return 8 if lens.height > 1000 else 4 if lens.height > 480 else 2 if lens.height > 250 else 1


def sky_rows(view: View, air: Atmosphere, look: Look) -> list[Rows]:
    """Return the layers of the sky, farthest first."""
    if not air.sky_rows:
        return []
    picture, backdrop = look.sky_picture, look.sky_color[:3]
    if look.sky == "gradient":
        sky = clear_rows(air, 0, air.sky_rows)
    elif look.sky == "panorama":
        source = Source(picture or sky_textures.cloud_panorama(), backdrop=backdrop)
        sky = _ring(view, air, source, 4 if picture else 1)
    else:
        sky = _overhead(
            view, air, Source(picture or sky_textures.clouds(), backdrop=backdrop), look
        )
    if look.horizon_mountains:
        return [sky, _ring(view, air, Source(sky_textures.mountain_ring()), 3)]
    return [sky]


@lru_cache(maxsize=4)
def clear_rows(air: Atmosphere, top: int, end: int) -> Rows:
    """Return empty air: a gradient above the horizon, and fog below it."""
    detail = Detail.uniform(end - top, samples=0)
    return Rows(Table(top, np.zeros((8, end - top)), detail, air.colors[top:end]), _NOTHING)


@lru_cache(maxsize=4)
def _mirror(air: Atmosphere, texels: float, top_level: int, sampling: str) -> Table:
    """The floor's own mapping, turned upside down at the horizon."""
    lens, haze = air.lens, air.haze[: air.sky_rows]
    focal = lens.focal / max(lens.cosine, 0.5)
    above = air.horizon + 0.5 + _DOME * focal - np.arange(2 * air.sky_rows + 1) / 2
    spread = _SKY_HEIGHT / np.maximum(above, 0.5)
    lines = lines_of(lens, spread * focal, spread)
    if sampling == "soft":
        detail = plan_soft(*footprint(lines, texels), soft_stride(lens))
    else:
        detail = plan(*footprint(lines, texels), top_level, sampling == "smooth", haze > 0.997)
    return Table(0, lines, detail, air.overlays(haze), soft=sampling == "soft")


def _overhead(view: View, air: Atmosphere, source: Source, look: Look) -> Rows:
    (width, height), extent, seconds = source.tile_size, view.topology, view.table.time
    texels = width / _SKY_PERIOD
    # A lap of the map crosses a whole number of skies, so that the clouds have no seam either.
    laps = round(extent.width / _SKY_PERIOD), round(extent.height * extent.aspect * texels / height)
    eye = (
        (view.x / extent.width * laps[0] * width - look.wind[0] * seconds * texels) % width,
        (view.y / extent.height * laps[1] * height - look.wind[1] * seconds * texels) % height,
    )
    table = _mirror(air, texels, source.top_level, look.sampling if look.sky_picture else "soft")
    return Rows(table, source, view.placement((texels, texels * extent.aspect), eye), air.sky_light)


def _ring(view: View, air: Atmosphere, source: Source, clarity: int) -> Rows:
    """Stand a picture round the horizon: one turn of the camera is exactly its width."""
    turned = (1.0, 0.0, view.heading / 360 * source.tile_size[0], 0.0, 1.0, 0.0)
    return Rows(_ring_table(air, source, clarity), source, turned, air.sky_light)


@lru_cache(maxsize=4)
def _ring_table(air: Atmosphere, source: Source, clarity: int) -> Table:
    width, height = source.tile_size
    step = width / (2 * math.pi * air.lens.focal)
    # Above its picture, a panorama repeats its top row, and a see-through ring has nothing.
    top = 0 if source.backdrop else min(max(int(air.horizon - height / step), 0), air.sky_rows)
    lines = np.zeros((8, air.sky_rows - top))
    above = air.horizon - 0.5 - np.arange(top, air.sky_rows)
    lines[0], lines[2] = (0.5 - air.lens.centre_x) * step, step
    lines[1] = np.clip(height - above * step, 0.5, height - 0.5)
    level = min(round(math.log2(max(step, 1))), source.top_level)
    stride = 2 if step * 2**-level < 1.01 and air.lens.height > 480 else 1
    detail = Detail.uniform(len(above), stride=stride, level=level)
    return Table(top, lines, detail, air.overlays(air.haze[top : air.sky_rows] ** clarity))
