"""The sun and its glow, the moon, the stars and lightning, as sprites behind the land."""

import math
from functools import cache

import numpy as np

from worldmap.core import pixels
from worldmap.core.arrays import Float64s
from worldmap.core.noise import chance
from worldmap.core.sprite import Sprite
from worldmap.ecs.world import resources_of
from worldmap.projection.atmosphere.climate import lightning
from worldmap.render.layers import ScreenSprite
from worldmap.render.scene.moment import Moment, screen_sprites
from worldmap.render.textures import specks

# The usual camera sees only the lowest ten degrees of sky, so the sun and moon are drawn lower.
_SUN_LOWERED, _MOON_LOWERED = 0.42, 0.14
_STARS = 700
_LOW_SUN, _HIGH_SUN, _GLOW = (256, 214, 130), (256, 250, 226), (256, 150, 84)


def sky_lights(moment: Moment) -> list[np.ndarray]:
    """Return columns of `Sprites`, farthest first."""
    climate, sun, view = moment.climate, moment.climate.sun, moment.view
    if not moment.air.sky_rows:
        return []
    found, clear = [], (1 - climate.overcast) ** 2 * moment.look.show_sun
    if climate.darkness * clear > 0.05 and moment.look.sky_picture is None:
        found.append(_stars(moment, climate.darkness * clear))
    if climate.glow and clear:
        dusk = 270 if moment.look.hour_at(view.table.time) > 12 else 90
        heading = dusk if sun.is_moon else sun.heading
        opacity = 0.9 * climate.glow * clear
        found += _body(moment, specks.glow(), heading, 0, (1.5, 0.42), opacity, _GLOW)
    if clear:
        found += _moon(moment, clear) if sun.is_moon else _sun(moment, clear)
    if storm := climate.amounts.get("storm"):
        bright, luck = lightning(view.table.time, resources_of(moment.world).dice.seed)
        found += _body(moment, specks.bolt(), luck * 9973, 5, (0.13, 0.26), bright * storm)
    return found


def _sun(moment: Moment, clear: float) -> list[np.ndarray]:
    sun, height = moment.climate.sun, 1 - moment.climate.glow
    red, green, blue = (
        round(low + (high - low) * height) for low, high in zip(_LOW_SUN, _HIGH_SUN, strict=True)
    )
    up, opacity = sun.elevation * _SUN_LOWERED - 1, clear * min(sun.elevation, 1)
    return _body(moment, specks.sun(), sun.heading, up, (0.2, 0.2), opacity, (red, green, blue))


def _moon(moment: Moment, clear: float) -> list[np.ndarray]:
    moon = moment.climate.sun
    up = moon.elevation * _MOON_LOWERED
    return _body(moment, specks.moon(), moon.heading, up, (0.11, 0.11), clear * min(up, 1))


def _body(
    moment: Moment, sprite: Sprite, heading: float, elevation: float, size: tuple[float, float],
    opacity: float, color: pixels.Light = pixels.DAYLIGHT,
) -> list[np.ndarray]:  # fmt: skip
    """Return a picture `size` radians large, if any of it is in sight."""
    aside = moment.view.bearing(heading)
    lens = moment.view.lens
    width, height = (min(round(side * lens.focal), 8000) for side in size)
    x, y = _pixel(moment, aside, math.radians(elevation))
    is_off_screen = abs(aside) > 1.5 or y < -height or abs(x - lens.centre_x) > lens.width + width
    if is_off_screen or opacity < 0.02:
        return []
    picture, light = moment.atlas.frame(sprite, 0, 0), pixels.dimmed(pixels.FULL_GAINS, color)
    box = np.array([x]), np.array([y]), width, height
    columns = screen_sprites(moment, *box, picture, opacity, moment.view.reach, light=light)
    each = ScreenSprite(*columns)
    each.shown[:] = np.minimum(each.shown, moment.air.sky_rows - each.top)
    return [columns[:, each.shown > 0]]


def _pixel(
    moment: Moment, aside: Float64s | float, elevation: Float64s | float
) -> tuple[Float64s, Float64s]:
    """The sky is a wall on the horizon, so that what is in it stays round."""
    lens = moment.view.lens
    right, up = np.tan(aside) * lens.focal, np.tan(elevation) * lens.focal
    return lens.centre_x + right, moment.air.horizon - up


@cache
def _star_chart() -> Float64s:
    """Return each star's heading and elevation in radians, and its brightness."""
    heading, up, bright = (chance(np.arange(_STARS), 0, salt) for salt in range(3))
    return np.array([heading * math.tau, 0.03 + 1.1 * up**2, bright], float)


def _stars(moment: Moment, opacity: float) -> np.ndarray:
    view, chart = moment.view, _star_chart()
    aside = (chart[0] - math.radians(view.heading) + math.pi) % math.tau - math.pi
    ahead = abs(aside) < 1.2
    _, elevation, bright = chart[:, ahead]
    x, y = _pixel(moment, aside[ahead], elevation)
    twinkle = 0.85 + 0.15 * np.sin(view.table.time * 2 + bright * 90)
    opacity = opacity * (0.35 + 0.65 * bright) * twinkle * np.minimum(elevation * 12, 1)
    side = np.ceil(view.lens.focal / 400 * (1 + bright**3))
    return screen_sprites(
        moment, x, y, side, side, moment.atlas.frame(specks.speck(), 0, 0), opacity, view.reach
    )
