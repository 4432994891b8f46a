"""Fog and light: what happens to a colour between the ground and the eye."""

import math
from functools import lru_cache

import numpy as np

from worldmap.core import pixels
from worldmap.core.arrays import Float64s
from worldmap.core.pixels import Light, Pixels
from worldmap.core.vector_ops import ARRAY, Ops, Values
from worldmap.projection.atmosphere.climate import Climate
from worldmap.projection.lens import NEAREST, Lens
from worldmap.projection.look import Color, Look
from worldmap.projection.view import View

_CLEAR_FRACTION = 0.12
_HAZE_ELEVATION = 0.085
_SPACE = 0.97, 0.95, 0.86  # The share of the sky's red, green and blue that is lost.


class Atmosphere:
    """The fog and light seen through one lens.

    While neither changes, frames share one of these, and every table that was made from it.

    Attributes:
        floor: The height of the lowest ground.
        reach: How far ahead fog hides everything.
        horizon: The pixel y at which the lowest ground ends and the sky begins.
        sky_rows: How many rows lie above the horizon.
        haze: For each row, how much of the sky the fog hides: all of it at the horizon.
        colors: For each row, the lit colour of a clear sky, into which anything far away fades.
    """

    def __init__(
        self,
        lens: Lens,
        floor: float,
        reach: float,
        rows: int,
        fog: Color,
        sky: Color,
        light: Light,
        sky_light: Light,
        overcast: float,
    ) -> None:
        self.lens, self.floor, self.reach, self.rows, self.light = lens, floor, reach, rows, light
        depth, drop = lens.depth_and_drop(min(reach, lens.skyline(floor)), floor)
        # With the horizon behind it, the eye sees all sky if it looks up, and all ground if down.
        self.horizon = drop / depth if depth > NEAREST else -4 * rows * math.copysign(1, lens.sine)
        self.sky_rows = min(max(round(self.horizon), 0), rows)
        self.haze = np.ones(rows)
        above = self.horizon - 0.5 - np.arange(self.sky_rows)
        self.haze[: self.sky_rows] = np.exp(above * (-1 / (lens.focal * _HAZE_ELEVATION)))
        self.haze += (1 - self.haze) * overcast
        self.sky_light, self.fog_color = sky_light, pixels.packed(fog)
        lit = np.array([(*fog[:3], 255), (*np.multiply(sky[:3], sky_light) / 256, 255)])
        self._fog, overhead = lit[:, :, None]
        self.colors = pixels.packed_channels(overhead + (self._fog - overhead) * self.haze)

    def fog_at(self, ahead: Values, ops: Ops = ARRAY) -> Values:
        """Return how much of the ground fog hides, from 0 to 1, at distances ahead."""
        clear = (self.reach - ahead) / ((self.reach - self.lens.focus) * (1 - _CLEAR_FRACTION))
        clear = ops.clamp(clear, 0.0, 1.0)
        return 1 - clear * clear**0.5

    @property
    def clear_within(self) -> float:
        """How far ahead the fog begins."""
        return self.lens.focus + (self.reach - self.lens.focus) * _CLEAR_FRACTION

    def overlays(self, fog: Float64s) -> Pixels:
        """Return the fog's colour at each of some strengths."""
        return pixels.packed_channels(self._fog * fog)


_shared_air = lru_cache(maxsize=4)(Atmosphere)


def atmosphere_of(view: View, look: Look, climate: Climate) -> Atmosphere:
    """Return the air of one frame."""
    # High over a round world the sky is dark, which leaves the haze as a rim of air.
    thin = min(max((view.dip - 0.45) / 0.5, 0), 1)
    red, green, blue = (
        round(gain * (1 - share * thin))
        for gain, share in zip(climate.sky_light, _SPACE, strict=True)
    )
    return _shared_air(
        view.lens, view.floor, view.reach, view.table.size_in_blocks[1], climate.fog,
        look.sky_color, climate.light, (red, green, blue), climate.overcast,
    )  # fmt: skip
