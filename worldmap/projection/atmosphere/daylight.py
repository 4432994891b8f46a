"""The light through the day: its colour, and where it comes from."""

import math
from typing import NamedTuple

import numpy as np

from worldmap.core.pixels import Light
from worldmap.projection.look import Look

NIGHT = (92, 112, 176)
_LIGHT_BY_HOUR = {
    0.0: NIGHT,
    4.5: NIGHT,
    6.0: (232, 178, 178),
    8.0: (256, 256, 256),
    16.0: (256, 256, 256),
    18.0: (256, 198, 168),
    19.0: (168, 120, 160),
    20.5: NIGHT,
}
_HOURS = np.array(list(_LIGHT_BY_HOUR))
_CHANNELS = np.array(list(_LIGHT_BY_HOUR.values()), np.float64).T.copy()


def light_at(hour: float) -> Light:
    """Return the light at a time of day, from 0 to 24."""
    red, green, blue = (round(float(np.interp(hour, _HOURS, channel))) for channel in _CHANNELS)
    return red, green, blue


class Sun(NamedTuple):
    """The sun or, at night, the moon.

    Attributes:
        elevation: Degrees above the horizon.
        strength: From 0, where it neither shades slopes nor casts shadows, to 1.
    """

    heading: float
    elevation: float
    strength: float
    is_moon: bool = False


FIXED_SUN = Sun(245.0, 42.0, 1.0)
SUNRISE, SUNSET = 5.25, 18.75


def sun_at(hour: float, look: Look) -> Sun:
    """Return what lights the land. At noon it is in the south-west, to model what faces south."""
    pinned = look.sun_heading
    if not look.show_sun:
        return FIXED_SUN if pinned is None else FIXED_SUN._replace(heading=pinned)
    if is_moon := not SUNRISE <= hour <= SUNSET:
        along = (hour - SUNSET) % 24 / (24 - SUNSET + SUNRISE)
        heading = 90 - 180 * along
    else:
        along = (hour - SUNRISE) / (SUNSET - SUNRISE)
        heading = 270 - 180 * (1 - along) ** 2
    elevation = FIXED_SUN.elevation * math.sin(math.pi * along)
    strength = min(elevation / 4, 1) * (0.6 if is_moon else 1)
    return Sun(heading if pinned is None else pinned, elevation, strength, is_moon)


def darkness_at(hour: float) -> float:
    """Return 0 by day, rising to 1 at night."""
    return _ramp(abs(hour - 12), 5.7, 7.6)


def glow_at(hour: float) -> float:
    """Return how red the horizon is, from 0 to 1."""
    return _ramp(abs(abs(hour - 12) - 6.3), 1.5, 0.3)


def _ramp(value: float, low: float, high: float) -> float:
    return round(min(max((value - low) / (high - low), 0.0), 1.0), 2)
