"""The small pictures of light, water and weather."""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from worldmap.core.arrays import Float64s
from worldmap.core.noise import chance
from worldmap.core.sprite import Sprite

_WHITE = 255, 255, 255


def _sprite(alpha: Float64s, color: tuple[int, int, int] | np.ndarray = _WHITE) -> Sprite:
    picture = np.empty((*alpha.shape, 4), np.uint8)
    picture[..., :3], picture[..., 3] = color, alpha.clip(0, 1) * 255
    return Sprite(((Image.fromarray(picture),),))


def _round(side: int, alpha: Callable[[Float64s], Float64s]) -> Float64s:
    """Return a function of the distance from the middle, which is 1 at the edge."""
    offsets = (np.arange(side) + 0.5) * 2 / side - 1
    return alpha(np.hypot(offsets, offsets[:, None]))


def _typed(text: str) -> Sprite:
    """Return white that is as opaque as each digit, out of 9."""
    return _sprite(np.array([list(row.replace(".", "0")) for row in text.split()], float) / 9)


@cache
def disc() -> Sprite:
    """Return a soft white disc."""
    return _sprite(_round(32, lambda out: (1 - out) / 0.45))


@cache
def dust() -> Sprite:
    """Return a cloud of dry earth."""
    return _sprite(_round(12, lambda out: (1 - out) / 0.5), (222, 200, 156))


@cache
def glow() -> Sprite:
    """Return light that thins to nothing."""
    return _sprite(_round(192, lambda out: (1 - out).clip(0) ** 2))


@cache
def sun() -> Sprite:
    """Return a white disc in its own glare."""
    return _sprite(
        _round(96, lambda out: np.maximum((0.36 - out) * 40, 0.9 * (1 - out).clip(0) ** 2))
    )


@cache
def moon() -> Sprite:
    """Return a full moon with its seas, in a faint halo."""
    rows, columns = np.indices((48, 48))
    seas = sum(
        np.hypot(columns - x, rows - y) < r for x, y, r in ((20, 19, 4), (28, 25, 3), (21, 29, 2.2))
    )
    color = np.array((240, 242, 228)) - np.multiply.outer(seas, (40, 34, 14))
    return _sprite(
        _round(48, lambda out: np.maximum((0.52 - out) * 24, 0.7 * (1 - out).clip(0) ** 2)), color
    )


@cache
def speck() -> Sprite:
    """Return a star, a flake or a glint."""
    return _typed(".55. 5995 5995 .55.")


@cache
def streak() -> Sprite:
    """Return a drop that falls too fast to see."""
    return _typed("1 2 4 5 7 8 9 6")


@cache
def crest() -> Sprite:
    """Return the top of a wave."""
    return _typed("....3663.... ..58999985.. 3874....4783 2..........2")


@cache
def foam() -> Sprite:
    """Return a patch of bubbles."""
    return _typed("...79.... .5999.86. 8997.6999 .4....75. ...6.....")


@cache
def bolt() -> Sprite:
    """Return forked lightning."""
    picture = Image.new("L", (48, 96))
    xs = 24 + np.cumsum(chance(np.arange(13), 0, 3) * 12 - 6)
    trunk = [(x, 8.0 * n) for n, x in enumerate(xs.tolist())]
    ImageDraw.Draw(picture).line(trunk, 255)
    ImageDraw.Draw(picture).line([(x + 3 * n, y) for n, (x, y) in enumerate(trunk[4:9])], 170)
    halo = np.asarray(picture.filter(ImageFilter.GaussianBlur(2))) / 128
    return _sprite(np.maximum(np.asarray(picture) / 255, halo), (236, 236, 255))


@lru_cache(maxsize=256)
def lit_windows(sprite: Sprite, windows: tuple[int, ...], color: tuple[int, ...]) -> Sprite:
    """Return only the pixels of one colour, in another colour, and with a little glare."""

    def lit(frame: Image.Image) -> Image.Image:
        panes = (np.asarray(frame) == (*windows[:3], 255)).all(axis=2)
        glare = Image.fromarray(panes * np.uint8(255)).filter(ImageFilter.GaussianBlur(1.3))
        pale = np.add(color[:3], np.multiply.outer(panes, np.subtract(255, color[:3]) // 3))
        return _sprite(np.maximum(panes, np.asarray(glare) / 200), pale).frames[0][0]

    return Sprite(tuple(tuple(map(lit, facing)) for facing in sprite.frames), sprite.durations)
