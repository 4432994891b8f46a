"""Clouds that belong to the map: their shadows, and a layer to fly through."""

import math
from functools import lru_cache

import numpy as np

from worldmap.core.topology import Topology
from worldmap.projection.atmosphere import sky_textures
from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.atmosphere.sky import soft_stride
from worldmap.projection.films import Film
from worldmap.projection.flat_rows import footprint, trace
from worldmap.projection.look import Look
from worldmap.projection.mip_levels import plan_soft
from worldmap.projection.table import Rows, Source, Table
from worldmap.projection.view import View

_PERIOD = 128.0
_THICKNESS = 2.5
_ABOVE_PEAKS = 1.0


def cloud_scale(extent: Topology) -> tuple[float, float]:
    """Return cloud texels to a tile. The pattern fits a whole number of times between seams."""
    sides = (extent.width, extent.height)
    east, south = (sky_textures.CLOUD_TEXELS * max(round(n / _PERIOD), 1) / n for n in sides)
    return east, south


class Clouds:
    """Where the clouds are in one frame.

    Attributes:
        scale: Cloud texels to a tile, east and south.
        eye: The cloud texel under the eye.
        shadows: How much light a cloud takes from the ground.
        height: The height of the layer, or None if there is none.
    """

    def __init__(self, view: View, look: Look) -> None:
        self._view, extent, seconds = view, view.topology, view.table.time
        self.source = Source(sky_textures.clouds())
        size = sky_textures.CLOUD_TEXELS
        east, south = self.scale = cloud_scale(extent)
        self.eye = (
            (view.x - look.wind[0] * seconds) * east % size,
            (view.y - look.wind[1] * seconds) * south % size,
        )
        self.shadows = look.cloud_shadows
        lowest = view.heights.high + _ABOVE_PEAKS
        self.height = max(look.cloud_height, lowest) if look.cloud_height else None

    @property
    def mist(self) -> float:
        """How deep in the layer the eye is, from 0 outside it to 1 in its middle."""
        if self.height is None:
            return 0.0
        return max(1 - abs(self._view.lens.eye_z - self.height) / _THICKNESS, 0)

    def shade(self, sunshine: float) -> Film | None:
        """Return the clouds' shadows, if they cast any."""
        strength = self.shadows * sunshine
        ramp = 0.0, 1.0, strength, strength
        return Film(sky_textures.cloud_shade(), self.scale, self.eye, ramp) if strength else None

    def layer_rows(self, air: Atmosphere, height: float) -> Rows:
        """Return the layer, from above or below. It thins as the eye nears it."""
        gap = abs(air.lens.eye_z - height) / (2 * _THICKNESS)
        strength = 0.92 * math.sin(min(gap, 1) * math.pi / 2)
        table = _table(air, height, self.scale[0], strength)
        return Rows(table, self.source, self._view.placement(self.scale, self.eye), air.light)


@lru_cache(maxsize=4)
def _table(air: Atmosphere, z: float, texels: float, strength: float) -> Table:
    lines, fog = trace(air, z, 0)
    seen = np.flatnonzero(fog < 0.98)
    rows = slice(int(seen[0]), int(seen[-1]) + 1) if seen.size else slice(0, 0)
    opacity = ((1 - fog[rows]) * (256 * strength)).astype(np.uint32)
    detail = plan_soft(*footprint(lines[:, rows], texels), soft_stride(air.lens))
    return Table(rows.start, lines[:, rows], detail, 0 * opacity, opacity, soft=True)
