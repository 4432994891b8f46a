"""Clouds that belong to the map: their shadows, and a layer to fly through."""

import math

import numpy as np

from worldmap.map.topology import Topology
from worldmap.projection import scenery
from worldmap.projection.air import Air
from worldmap.projection.floor import Trace, place, trace
from worldmap.projection.look import Look
from worldmap.projection.rows import Light, Rows, Source
from worldmap.projection.detail import plan_soft
from worldmap.projection.sky import soft_stride
from worldmap.projection.view import View

_PERIOD = 128.0
_THICKNESS = 2.5
_ABOVE_PEAKS = 1.0


def cloud_scale(extent: Topology) -> tuple[float, float]:
    """Return cloud texels to a tile. The pattern fits a whole number of times between seams."""
    sides = (extent.width, extent.height)
    east, south = (scenery.CLOUD_TEXELS * max(round(n / _PERIOD), 1) / n for n in sides)
    return east, south


class Weather:
    """Where the clouds are in one frame.

    Attributes:
        scale: Cloud texels to a tile, east and south.
        eye: The cloud texel under the eye.
        shadows: How much light a cloud takes from the ground.
        height: The height of the layer, or None if there is none.
    """

    def __init__(self, view: View, look: Look) -> None:
        self._view, extent, seconds = view, view.topology, view.table.time
        self.source = Source(scenery.clouds())
        size = scenery.CLOUD_TEXELS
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

    def shadow_rows(self, air: Air) -> Rows:
        """Return the shadows on flat ground."""
        view = self._view
        traced = trace(view.lens, view.floor, view.reach, air.sky_rows, len(air.haze))
        return self._veil(air, traced, self.shadows, (0, 0, 0), 2 * soft_stride(view))

    def layer_rows(self, air: Air, height: float) -> Rows:
        """Return the layer, from above or below. It thins as the eye nears it."""
        view = self._view
        traced = trace(view.lens, height, view.reach, 0, len(air.haze))
        seen = np.flatnonzero(traced.fog < 0.98)
        first, end = (int(seen[0]), int(seen[-1]) + 1) if seen.size else (0, 0)
        traced = Trace(first, traced.measures[:, first:end], traced.fog[first:end])
        gap = abs(view.lens.eye_z - height) / (2 * _THICKNESS)
        strength = 0.92 * math.sin(min(gap, 1) * math.pi / 2)
        return self._veil(air, traced, strength, air.light, soft_stride(view))

    def _veil(self, air: Air, traced: Trace, strength: float, light: Light, stride: int) -> Rows:
        detail = plan_soft(*traced.footprint(self.scale[0]), stride)
        lines = place(self._view, traced, self.scale, self.eye)
        shading = air.shading(traced.rows, 0 * traced.fog, air.fog_color)
        opacity = ((1 - traced.fog) * (256 * strength)).astype(np.uint32)
        return Rows(self.source, traced.top, lines, detail, shading, light, opacity, soft=True)
