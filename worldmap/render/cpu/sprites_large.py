"""Draws one sprite with numpy, at any size and angle."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.pixels import FULL_GAINS, Pixels
from worldmap.render.cpu.visibility import Skylines
from worldmap.render.layers import TURN_UNITS, ScreenSprite, Sprites


def draw_one(
    frame: Pixels, sprites: Sprites, sprite: ScreenSprite, skylines: Skylines | None, cover: int
) -> None:
    """Draw a sprite, cut by the skyline of the slice `cover` unless that is -1."""
    left, top, width, height, shown = sprite[:5]
    swing = abs(math.sin(sprite.turn / TURN_UNITS)) / 2
    swing_x, swing_y = math.ceil(swing * height), math.ceil(swing * width)
    columns = range(max(-swing_x, -left), min(width + swing_x, frame.shape[1] - left))
    first = -swing_y if swing else int(height * sprites.atlas.headroom[sprite.picture])
    rows = range(max(first, -top), min((height if swing else shown) + swing_y, len(frame) - top))
    if not (columns and rows):
        return
    picture = sprites.atlas.picture(sprite.picture)
    solid = sprites.atlas.solid[sprite.picture] and sprite.opacity == 256
    if sprite.light != FULL_GAINS:
        pixels.multiply(picture := picture.copy(), np.full(picture.shape, sprite.light, np.int64))
    if sprite.overlay:
        picture = (
            pixels.over(sprite.overlay, picture) * (picture > 0)
            if solid
            else pixels.atop(sprite.overlay, picture)
        )
    if sprite.opacity < 256:
        picture = pixels.scale(picture, sprite.opacity)
    if sprite.turn:
        scaled = _turned(picture, sprite, columns, rows)
    else:
        scaled = stretch(picture, width, height, columns, rows)
    if skylines and cover >= 0:
        skyline = skylines.across(cover, np.arange(left + columns.start, left + columns.stop))
        scaled *= np.arange(top + rows.start + 0.5, top + rows.stop)[:, None] < skyline
    out = frame[top + rows.start : top + rows.stop, left + columns.start : left + columns.stop]
    if solid:
        np.copyto(out, scaled, where=scaled > 0)
    else:
        out[...] = pixels.over(scaled, out)


@lru_cache(maxsize=1024)
def _nearest(texels: int, size: int, span: range) -> NDArray[np.intp]:
    return (2 * np.arange(span.start, span.stop) + 1) * texels // (2 * size)


def stretch(picture: Pixels, width: int, height: int, columns: range, rows: range) -> Pixels:
    """Return some columns and rows of a picture stretched to a size."""
    wide = picture.take(_nearest(picture.shape[1], width, columns), 1)
    return wide.take(_nearest(len(picture), height, rows), 0)


def _turned(picture: Pixels, sprite: ScreenSprite, columns: range, rows: range) -> Pixels:
    """Like `stretch`, with the picture turned about the middle of its box."""
    width, height, turn = sprite.width, sprite.height, sprite.turn / TURN_UNITS
    x = np.arange(columns.start, columns.stop, dtype=np.float32) + (0.5 - width / 2)
    y = np.arange(rows.start, rows.stop, dtype=np.float32)[:, None] + (0.5 - height / 2)
    cosine, sine = math.cos(turn), math.sin(turn)
    across, down = picture.shape[1] / width, len(picture) / height
    # A clear border catches whatever falls outside the picture.
    picture = picture[: math.ceil(sprite.shown * down)]
    bordered = np.zeros((len(picture) + 2, picture.shape[1] + 2), np.uint32)
    bordered[1:-1, 1:-1] = picture
    u = (x * cosine + width / 2) * across + 1 + y * (sine * across)
    v = (y * cosine + height / 2) * down + 1 - x * (sine * down)
    index = v.clip(0, len(bordered) - 1).astype(np.int32) * bordered.shape[1]
    index += u.clip(0, bordered.shape[1] - 1).astype(np.int32)
    turned: Pixels = bordered.take(index)
    return turned
