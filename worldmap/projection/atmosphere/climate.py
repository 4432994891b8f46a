"""What the hour and the weather do to the light, the fog and the sky."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from worldmap.core.noise import chance
from worldmap.core.pixels import Light
from worldmap.core.vector_ops import smoothstep
from worldmap.projection.atmosphere.daylight import Sun, darkness_at, glow_at, light_at, sun_at
from worldmap.projection.look import Color, Look

# For each weather: its light, the colour of its fog, how far one sees, and how much sky it hides.
_WEATHERS = {
    "rain": ((196, 204, 218), (208, 212, 210), 76, 0.8),
    "storm": ((156, 164, 188), (190, 192, 184), 60, 0.85),
    "snow": ((228, 234, 248), (236, 240, 248), 52, 0.88),
    "mist": ((234, 238, 242), (232, 236, 240), 24, 0.97),
    "sand": ((244, 218, 176), (236, 204, 160), 28, 0.93),
}
_GLOW = 255, 210, 160
_NIGHT_SKY = 0.5
FLASH_EVERY, FLASH_RISES, FLASH_FADES = 7.0, 0.2, 0.9  # Seconds.
_FLASH = 46  # Out of 255, in the sky alone.


class Climate(NamedTuple):
    """One moment's conditions.

    Attributes:
        fog: Its colour, as it is lit.
        sky_light: What the sky is multiplied by.
        overcast: How much of the sky the weather hides.
        darkness: From 0 by day to 1 at night.
        amounts: How much there is of each weather.
    """

    light: Light
    fog: Color
    sky_light: Light
    view_distance: float
    overcast: float
    darkness: float
    glow: float
    sun: Sun
    amounts: Mapping[str, float]


def climate_of(look: Look, seconds: float, amounts: Mapping[str, float], seed: int) -> Climate:
    """Return the conditions at a world's time."""
    hour = look.hour_at(seconds)
    shown = {
        name: round(smoothstep(amount), 2)
        for name, amount in amounts.items()
        if name in _WEATHERS and look.show_weather
    }
    flash = round(lightning(seconds, seed)[0] * shown["storm"], 2) if "storm" in shown else 0.0
    darkness, glow = darkness_at(hour), glow_at(hour) * look.show_sun
    light, fog, sky_light, distance, overcast = _colors(
        light_at(hour),
        look.fog_color, look.view_distance, tuple(shown.items()),
        darkness * look.show_sun, glow, flash,
    )  # fmt: skip
    sun = sun_at(hour, look)
    sun = sun._replace(strength=sun.strength * (1 - 0.6 * overcast))
    return Climate(light, fog, sky_light, distance, overcast, darkness, glow, sun, shown)


def lightning(seconds: float, seed: int) -> tuple[float, float]:
    """Return how bright the lightning is, from 0 to 1, and a number from 0 to 1 for each stroke.

    A stroke is one slow swell, and the next is at least four seconds later.
    """
    number, since = divmod(seconds, FLASH_EVERY)
    luck = _luck(int(number), seed)
    since -= 1 + 3 * luck
    return max(min(since / FLASH_RISES, 1 - (since - FLASH_RISES) / FLASH_FADES), 0.0), luck


@lru_cache(maxsize=1)
def _luck(number: int, seed: int) -> float:
    return float(chance(np.array([number]), seed % 4096, 7)[0])


@lru_cache(maxsize=4)
def _colors(
    daylight: Light,
    fog_color: Color,
    distance: float,
    amounts: tuple[tuple[str, float], ...],
    darkness: float,
    glow: float,
    flash: float,
) -> tuple[Light, Color, Light, float, float]:
    clear = np.add(np.multiply(fog_color[:3], 1 - glow), np.multiply(_GLOW, glow))
    gain, fog, overcast, seen = np.full(3, 256.0), clear.copy(), 0.0, distance
    for name, amount in amounts:
        own_gain, own_fog, own_distance, own_overcast = _WEATHERS[name]
        gain += np.subtract(own_gain, 256) * amount
        fog += (own_fog - clear) * amount
        seen *= math.pow(min(own_distance / distance, 1), amount)
        overcast += own_overcast * amount
    light = gain * daylight / 256
    sky_light = light * (1 - (1 - _NIGHT_SKY) * darkness)
    fog = np.minimum(fog * sky_light / 256 + _FLASH * flash, 255)
    return _whole(light), _whole(fog), _whole(sky_light), seen, min(overcast, 1)


def _whole(channels: np.ndarray) -> Light:
    red, green, blue = map(round, channels.tolist())
    return red, green, blue
