"""Draws one sprite with numpy, at any size and angle."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.pixels import FULL_GAINS, OPAQUE, Pixels
from worldmap.core.vector_ops import Values
from worldmap.render.cpu.visibility import Skylines
from worldmap.render.layers import HOLE_EDGE, ScreenSprite, Sprites, unpacked_skew

_LARGEST_KEPT, _PIXELS_KEPT = 320 * 320, 5_000_000


class Enlargements:
    """Remembers the scaled copies of large sprites. A wood shows few pictures at few sizes."""

    def __init__(self) -> None:
        self._owner: object = None
        self._kept: dict[tuple[int, ...], Pixels] = {}
        self._pixels = 0

    def of(self, sprites: Sprites, sprite: ScreenSprite, columns: range, rows: range) -> Pixels:
        """Return part of a sprite, shaded and scaled. Do not write to it."""
        if sprite.skew or sprite.width * sprite.height > _LARGEST_KEPT:
            return stretch(_shaded(sprites, sprite), sprite, columns, rows, sprites.steady)
        if self._owner != (owner := (sprites.atlas, sprites.steady)):
            self._owner, self._kept, self._pixels = owner, {}, 0
        key = (
            sprite.picture,
            sprite.width,
            sprite.height,
            sprite.light,
            sprite.overlay,
            sprite.opacity,
        )
        if key in self._kept:
            whole = self._kept.pop(key)
        else:
            box = range(sprite.width), range(sprite.height)
            whole = stretch(_shaded(sprites, sprite), sprite, *box, sprites.steady)
            self._pixels += whole.size + 256
            while self._pixels > _PIXELS_KEPT:
                self._pixels -= self._kept.pop(next(iter(self._kept))).size + 256
        self._kept[key] = whole
        return whole[rows.start : rows.stop, columns.start : columns.stop]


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
        scaled = scaled * (np.arange(top + 0.5, top + len(rows))[:, None] < skyline)
    out = frame[top : top + len(rows), left : left + len(columns)]
    if sprite.cut:
        x, y, radius = sprites.hole
        _draw_round_hole(scaled := scaled.copy(), out, x - left, y - top, radius, sprite.cut)
    if sprites.atlas.solid[sprite.picture] and sprite.opacity == 256:
        np.copyto(out, scaled, where=scaled > 0)
    else:
        out[...] = pixels.over(scaled, out)


def margins(sprite: ScreenSprite) -> tuple[Values, Values]:
    """Return how far past its box a skewed sprite reaches, to each side and to each end."""
    xx, xy, yx, yy = map(abs, unpacked_skew(sprite.skew))
    width, height = sprite.width, sprite.height
    return -((width - xx * width - xy * height) // 2), -((height - yx * width - yy * height) // 2)


def _shaded(sprites: Sprites, sprite: ScreenSprite) -> Pixels:
    picture = sprites.atlas.picture(sprite.picture)
    if sprite.light != FULL_GAINS:
        pixels.multiply(picture := picture.copy(), np.full(picture.shape, sprite.light, np.int64))
    if sprite.overlay and sprites.atlas.solid[sprite.picture]:
        picture = (pixels.over(sprite.overlay, picture) | OPAQUE) * (picture > 0)
    elif sprite.overlay:
        picture = pixels.atop(sprite.overlay, picture)
    return pixels.scale(picture, sprite.opacity) if sprite.opacity < 256 else picture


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


def stretch(
    picture: Pixels, sprite: ScreenSprite, columns: range, rows: range, steady: bool
) -> Pixels:
    """Return some columns and rows of a picture as a sprite shows it, counted from its box."""
    if sprite.skew:
        return _skewed(picture, sprite, columns, rows)
    if steady and sprite.width > picture.shape[1]:
        wide = _stretch_rows(picture.T, sprite.width, columns)
        return _stretch_rows(np.ascontiguousarray(wide.T), sprite.height, rows)
    wide = picture.take(_nearest(picture.shape[1], sprite.width, columns), 1)
    return wide.take(_nearest(len(picture), sprite.height, rows), 0)


@lru_cache(maxsize=1024)
def _nearest(texels: int, size: int, span: range) -> NDArray[np.intp]:
    return (2 * np.arange(span.start, span.stop) + 1) * texels // (2 * size)


@lru_cache(maxsize=1024)
def _straddling(texels: int, size: int, span: range) -> tuple[Any, ...]:
    """Return the pixels that lie over two texels, their other texel, and its share out of 256."""
    nearest = _nearest(texels, size, span)
    within = (np.arange(span.start, span.stop) + 0.5) * texels / size - nearest
    share = 0.5 - np.minimum(within, 1 - within) * max(size / texels, 1)
    other = (nearest + np.where(within < 0.5, -1, 1)).clip(0, texels - 1)
    some = np.flatnonzero(share > 0.02)
    return some, other[some], (share[some, None] * 256).astype(np.uint32)


def _stretch_rows(picture: Pixels, size: int, span: range) -> Pixels:
    stretched = picture.take(_nearest(len(picture), size, span), 0)
    some, others, share = _straddling(len(picture), size, span)
    own, other = stretched.take(some, 0), picture.take(others, 0)
    other = np.where(np.minimum(own, other) >= OPAQUE, other, own)
    stretched[some] = pixels.mix(own, other, share)
    return stretched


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
    row = v.clip(0, len(bordered) - 1).astype(np.int32) * bordered.shape[1]
    skewed: Pixels = bordered.take(row + u.clip(0, bordered.shape[1] - 1).astype(np.int32))
    return skewed
