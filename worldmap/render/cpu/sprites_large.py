"""Draws one sprite with numpy, at any size and angle."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.pixels import FULL_GAINS, OPAQUE, Pixels
from worldmap.core.vector_ops import Values
from worldmap.render.cpu.visibility import Skylines
from worldmap.render.layers import HOLE_EDGE, ScreenSprite, Sprites, unpacked_skew
from worldmap.render.textures.sprite_atlas import SpriteAtlas

_PIXELS_KEPT = 4_000_000
_UNSHADED = FULL_GAINS, 0, 256
_LARGEST_BLENDED = 256 * 256  # Texels.


class Enlargements:
    """Scales sprites, and remembers their shaded pictures. A wood has few of those.

    For a steady sprite, each texel is kept as three by three: itself, and blends with a third of
    each neighbour. A pixel that straddles two texels then costs no more than any other.
    """

    def __init__(self) -> None:
        self._atlas: SpriteAtlas | None = None
        self._kept: dict[tuple[int, ...], Pixels] = {}
        self._pixels = 0

    def of(self, sprites: Sprites, sprite: ScreenSprite, columns: range, rows: range) -> Pixels:
        """Return some columns and rows of a sprite, counted from its box."""
        if self._atlas is not sprites.atlas:
            self._atlas, self._kept, self._pixels = sprites.atlas, {}, 0
        _, width, height = sprites.atlas.layout[:, sprite.picture].tolist()
        steady = (
            sprites.steady
            and not sprite.skew
            and width < sprite.width
            and width * height <= _LARGEST_BLENDED
        )
        picture = self._picture(
            sprites.atlas, sprite.picture, steady, sprite.light, sprite.overlay, sprite.opacity
        )
        if sprite.skew:
            return _skewed(picture, sprite, columns, rows)
        across = _texels(width, sprite.width, steady)[columns.start : columns.stop]
        down = _texels(height, sprite.height, steady)[rows.start : rows.stop]
        if len(down) < len(picture):
            return picture.take(down, 0).take(across, 1)
        return picture.take(across, 1).take(down, 0)

    def _picture(self, atlas: SpriteAtlas, number: int, steady: bool, *shading: int) -> Pixels:
        key = number, steady, *shading
        if (picture := self._kept.pop(key, None)) is None:
            if shading != _UNSHADED:
                plain = self._picture(atlas, number, steady, *_UNSHADED)
                picture = _shaded(plain, atlas.solid[number], *shading)
            else:
                picture = atlas.picture(number)
                picture = _with_blends(_with_blends(picture.T).T) if steady else picture
            self._pixels += picture.size + 256
            while self._pixels > _PIXELS_KEPT and self._kept:
                self._pixels -= self._kept.pop(next(iter(self._kept))).size + 256
        self._kept[key] = picture
        return picture


def draw_one(
    frame: Pixels,
    sprites: Sprites,
    sprite: ScreenSprite,
    skylines: Skylines | None,
    cover: int,
    kept: Enlargements,
) -> None:
    """Draw a sprite, cut by the skyline of the slice `cover` unless that is -1."""
    left, top, width, height, shown = sprite[:5]
    wider, taller = map(int, margins(sprite)) if sprite.skew else (0, 0)
    columns = range(max(-wider, -left), min(width + wider, frame.shape[1] - left))
    first = -taller if sprite.skew else int(height * sprites.atlas.headroom[sprite.picture])
    rows = range(max(first, -top), min(height + taller if sprite.skew else shown, len(frame) - top))
    if not (columns and rows):
        return
    scaled = kept.of(sprites, sprite, columns, rows)
    left, top = left + columns.start, top + rows.start
    if skylines and cover >= 0:
        skyline = skylines.across(cover, np.arange(left, left + len(columns)))
        scaled *= np.arange(top + 0.5, top + len(rows))[:, None] < skyline
    out = frame[top : top + len(rows), left : left + len(columns)]
    if sprite.cut:
        x, y, radius = sprites.hole
        _draw_round_hole(scaled, out, x - left, y - top, radius, sprite.cut)
    if sprites.atlas.solid[sprite.picture] and sprite.opacity == 256:
        np.copyto(out, scaled, where=scaled > 0)
    else:
        out[...] = pixels.over(scaled, out)


def margins(sprite: ScreenSprite) -> tuple[Values, Values]:
    """Return how far past its box a skewed sprite reaches, to each side and to each end."""
    xx, xy, yx, yy = map(abs, unpacked_skew(sprite.skew))
    width, height = sprite.width, sprite.height
    return -((width - xx * width - xy * height) // 2), -((height - yx * width - yy * height) // 2)


def _shaded(picture: Pixels, is_solid: bool, light: int, overlay: int, opacity: int) -> Pixels:
    if light != FULL_GAINS:
        pixels.multiply(picture := picture.copy(), np.full(picture.shape, light, np.int64))
    if overlay and is_solid:
        picture = (pixels.over(overlay, picture) | OPAQUE) * (picture > 0)
    elif overlay:
        picture = pixels.atop(overlay, picture)
    return pixels.scale(picture, opacity) if opacity < 256 else picture


def _draw_round_hole(
    scaled: Pixels, out: Pixels, x: float, y: float, radius: float, cut: int
) -> None:
    """Draw the part of a picture that is near a hole, and clear that part of the picture."""
    rows, columns = (
        np.arange(max(math.floor(at - radius), 0), min(math.ceil(at + radius), side))
        for at, side in zip((y, x), out.shape, strict=True)
    )
    if rows.size and columns.size:
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        down, across = (
            ((each + 0.5 - at) / radius).astype(np.float32)
            for each, at in ((rows, y), (columns, x))
        )
        depth = ((1 - np.sqrt(down[:, None] ** 2 + across**2)) / HOLE_EDGE).clip(0, 1)
        kept = (256 - cut * depth * depth * (3 - 2 * depth)).astype(np.uint32)
        out[box] = pixels.over(pixels.scale(scaled[box], kept), out[box])
        scaled[box] = 0


@lru_cache(maxsize=2048)
def _texels(texels: int, size: int, steady: bool) -> NDArray[np.intp]:
    """Return the texel under each pixel or, if steady, its place among the blends."""
    nearest = (2 * np.arange(size) + 1) * texels // (2 * size)
    if not steady:
        return nearest
    within = (np.arange(size) + 0.5) * texels / size - nearest
    straddles = np.minimum(within, 1 - within) * max(size / texels, 1) < 1 / 3
    return np.asarray(3 * nearest + 1 + straddles * np.where(within < 0.5, -1, 1))


def _with_blends(picture: Pixels) -> Pixels:
    """Return three rows for each. Outlines stay hard."""
    own = np.ascontiguousarray(picture).repeat(3, 0)
    other = picture.take((np.arange(len(picture))[:, None] + (-1, 0, 1)).ravel(), 0, mode="clip")
    return pixels.mix(own, np.where(np.minimum(own, other) >= OPAQUE, other, own), 85)


def _skewed(picture: Pixels, sprite: ScreenSprite, columns: range, rows: range) -> Pixels:
    (xx, xy, yx, yy), width, height = unpacked_skew(sprite.skew), sprite.width, sprite.height
    x = np.arange(columns.start, columns.stop, dtype=np.float32) + (0.5 - width / 2)
    y = np.arange(rows.start, rows.stop, dtype=np.float32)[:, None] + (0.5 - height / 2)
    area = (xx * yy - xy * yx) or 1e-9
    across, down = picture.shape[1] / width, len(picture) / height
    # A clear border catches whatever falls outside the picture.
    shown = picture[: math.ceil(sprite.shown * down - 1e-6)]
    bordered = np.zeros((len(shown) + 2, shown.shape[1] + 2), np.uint32)
    bordered[1:-1, 1:-1] = shown
    u = (x * (yy / area) + width / 2) * across + 1 - (y * (xy / area * across) if xy else 0)
    v = (y * (xx / area) + height / 2) * down + 1 - (x * (yx / area * down) if yx else 0)
    # As unsigned numbers, those before the picture are past it too.
    row = np.minimum(v.astype(np.int32).view(np.uint32), len(shown) + 1) * bordered.shape[1]
    column = np.minimum(u.astype(np.int32).view(np.uint32), shown.shape[1] + 1)
    skewed: Pixels = bordered.take((row + column).astype(np.intp), mode="wrap")
    return skewed
