"""Rain, snow and blown sand: specks that fill the air round the camera."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from worldmap.core import pixels
from worldmap.core.arrays import Float64s
from worldmap.core.noise import chance
from worldmap.ecs.components.core import STEP
from worldmap.ecs.world import resources_of
from worldmap.render.layers import Sprites, packed_skew
from worldmap.render.scene.moment import Moment, screen_sprites
from worldmap.render.textures import specks

_ROOM = 24.0  # Tiles. The specks repeat in boxes this wide,
_TALL = 12.0  # and this tall.
_NEAREST = 1.5
_TURNS = 40  # A streak's directions. With so few, and few sizes, a sampler can keep each one.


class _Fall(NamedTuple):
    """Speeds are tiles a second. A speck is a streak as long as it goes in `blur` seconds."""

    specks: int
    speed: float
    wind: float
    blur: float
    color: pixels.Light
    opacity: float
    flutter: float = 0.0


_FALLS = {
    "rain": _Fall(2400, 15.0, 1.5, 0.03, (226, 236, 256), 0.6),
    "storm": _Fall(3400, 19.0, 6.0, 0.032, (226, 236, 256), 0.66),
    "snow": _Fall(3600, 1.3, 0.6, 0.0, (256, 256, 256), 0.95, flutter=0.3),
    "sand": _Fall(2400, 0.5, 13.0, 0.025, (256, 236, 190), 0.6, flutter=0.15),
}


def precipitation(moment: Moment) -> list[Sprites]:
    """Return a layer of what is falling, if anything is."""
    amounts = moment.climate.amounts.items()
    found = [_specks(moment, _FALLS[name], amount) for name, amount in amounts if name in _FALLS]
    return [Sprites(moment.atlas, np.hstack(found))] if found else []


@cache
def _seeds() -> Float64s:
    count = max(fall.specks for fall in _FALLS.values())
    return np.array([chance(np.arange(count), 0, salt) for salt in range(4)], float)


def _specks(moment: Moment, fall: _Fall, amount: float) -> np.ndarray:
    view, lens, seconds = moment.view, moment.view.lens, moment.view.table.time
    east, south, up, luck = _seeds()[:, : int(fall.specks * amount)]
    wind, extent = np.multiply(moment.look.wind, fall.wind), view.topology
    sway = fall.flutter and fall.flutter * np.sin(seconds * 1.7 + luck * 40)
    # The box is in front of the eye, and fits a whole number of times between the seams.
    lead = 0.36 * _ROOM * lens.cosine
    middle, places = view.to_map(0.0, lead), []
    for n, (seed, size) in enumerate(((east, extent.width), (south, extent.height))):
        room = size / max(round(size / _ROOM), 1) if size > _ROOM * 0.75 else _ROOM
        at = seed + (wind[n] * seconds + sway - middle[n]) / room
        places.append(middle[n] + (at - np.floor(at) - 0.5) * room)
    fallen = up - (fall.speed * seconds * (0.85 + 0.3 * luck) + lens.eye_z + 3) / _TALL
    z = lens.eye_z + 3 - (np.ceil(fallen) - fallen) * _TALL
    right, ahead = view.to_lens(places[0], places[1], short_way=False)
    x, y, scale = view.to_screen(right, ahead, z)
    seen = (scale > lens.focal / (0.8 * _ROOM)) & (scale < lens.focal / _NEAREST) & (z > view.floor)
    seen = np.flatnonzero(seen & (x > 0) & (x < lens.width) & (y > 0) & (y < lens.height))
    x, y, scale = x[seen], y[seen], scale[seen]
    opacity = fall.opacity * np.minimum((0.8 * _ROOM - lens.focal / scale) / 8, 1)
    scale = 2 ** (np.rint(2 * np.log2(scale)) / 2)
    if fall.blur:
        motion = _motion(moment, wind, fall.speed) * fall.blur
        turn = round(math.atan2(-motion.real, motion.imag) / math.tau * _TURNS) * math.tau / _TURNS
        skew = packed_skew(math.cos(turn), -math.sin(turn), math.sin(turn), math.cos(turn))
        width = np.ceil(scale / 110)
        height = np.minimum(np.ceil(scale * math.ceil(abs(motion) * 6) / 6), 256 // width)
    else:
        width = height = np.minimum(np.ceil(scale / 16) + 1, 16)
        skew = 0
    picture = moment.atlas.frame(specks.streak() if fall.blur else specks.speck(), 0, 0)
    color = pixels.dimmed(pixels.FULL_GAINS, fall.color)
    light = pixels.dimmed(color, _brighter(moment.climate.light))
    return screen_sprites(
        moment, x, y, width, height, picture, opacity, ahead[seen].clip(0), skew, light
    )


def _motion(moment: Moment, wind: Float64s, speed: float) -> complex:
    """Return a speck's tiles a second, right and down the screen, as the moving camera sees it."""
    view, change = moment.view, resources_of(moment.world).camera.smoothing.change
    east, south = wind[0] - change[0] / STEP, wind[1] - change[1] / STEP
    right, ahead = view.to_lens(view.centre[0] + east, view.centre[1] + south, short_way=False)
    falling, receding = speed + change[2] / STEP, ahead - view.lens.focus
    return complex(right, falling * view.lens.cosine - receding * view.lens.sine)


def _brighter(light: pixels.Light) -> pixels.Light:
    red, green, blue = ((gain + 256) // 2 for gain in light)
    return red, green, blue
