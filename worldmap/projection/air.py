"""Fog and light: what happens to a colour between the ground and the eye."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from worldmap.projection.daylight import light_at
from worldmap.projection.lens import NEAREST, Floats, Lens
from worldmap.projection.look import Look
from worldmap.projection.rows import Shading
from worldmap.projection.view import View

_CLEAR_FRACTION = 0.12
_HAZE_ELEVATION = 0.085
_light_at = lru_cache(maxsize=1)(light_at)


def fog_at(ahead: Floats, lens: Lens, reach: float) -> Floats:
    """Return how much of the ground fog hides, from 0 to 1, at distances ahead."""
    left = (reach - ahead) / ((reach - lens.focus) * (1 - _CLEAR_FRACTION))
    left = np.minimum(np.maximum(left, 0), 1)
    return 1 - left * np.sqrt(left)


class Air:
    """One frame's fog and light.

    Attributes:
        horizon: The pixel y at which the lowest ground ends and the sky begins.
        sky_rows: How many rows lie above the horizon.
        haze: For each row, how much of the sky the fog hides: all of it at the horizon.
        colors: (3, rows) the lit colour of a clear sky, into which anything far away fades.
        fog_color: (3, 1) the lit colour at the horizon.
    """

    def __init__(self, view: View, look: Look, seconds: float) -> None:
        self._table, lens = view.table, view.lens
        self.light = _light_at(look.hour_at(seconds))
        rows = len(view.table.shift)
        depth, drop = lens.depth_and_drop(min(view.reach, lens.skyline(view.floor)), view.floor)
        self.horizon = drop / max(depth, NEAREST)
        self.sky_rows = min(max(round(self.horizon), 0), rows)
        self.haze = np.ones(rows)
        above = self.horizon - 0.5 - np.arange(self.sky_rows)
        self.haze[: self.sky_rows] = np.exp(above * (-1 / (lens.focal * _HAZE_ELEVATION)))
        lit = np.array([look.fog_color[:3], look.sky_color[:3]]) * self.light / 256
        self.fog_color, overhead = lit[:, :, None]
        self.colors = overhead + (self.fog_color - overhead) * self.haze

    def shading(self, rows: slice | NDArray[np.intp], fog: Floats, color: Floats) -> Shading:
        """Return the shading of things on these rows, fogged towards `color`, under the effects."""
        gain, glow, table = 1 - fog, color * fog, self._table
        if not table.plain:
            gain, glow = gain * table.gain[rows], glow * table.gain[rows] + table.glow[:, rows]
        return Shading.of(gain, glow)
