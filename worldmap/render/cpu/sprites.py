"""Draws sprites with numpy: large ones singly, and runs of small ones in one scatter."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.map.plane import Pixels
from worldmap.projection.rows import Light
from worldmap.render import pixels
from worldmap.render.cpu.hills import SPAN, Skylines
from worldmap.render.gallery import Gallery
from worldmap.render.scene import Sprites

_LARGEST_STAMP = 64 * 64
_LARGEST_SOFT_STAMP = 16 * 16
_MOST_STAMPS = 4096
_FEWEST_TO_BATCH = 8


class _Stamp(NamedTuple):
    """The visible pixels of a picture at one size, and their offsets in the frame."""

    offsets: NDArray[np.intp]
    colors: Pixels


class SpritePainter:
    """Remembers the scaled copies of small sprites, which recur from frame to frame."""

    def __init__(self) -> None:
        self._owner: tuple[Gallery, int] | None = None
        self._stamps: dict[int, _Stamp] = {}

    def draw(self, frame: Pixels, sprites: Sprites, skylines: Skylines | None) -> None:
        """Draw sprites in order, behind any nearer land."""
        if self._owner != (sprites.gallery, frame.shape[1]) or len(self._stamps) > _MOST_STAMPS:
            self._owner, self._stamps = (sprites.gallery, frame.shape[1]), {}
        left, top, width, height, shown = sprites.box
        cover, hidden = _cover(sprites, skylines)
        solid = sprites.gallery.solid.take(sprites.picture) & (sprites.opacity == 256)
        if len(sprites) < _FEWEST_TO_BATCH:
            for index in np.flatnonzero(~hidden).tolist():
                _draw_one(frame, sprites, index, bool(solid[index]), skylines, int(cover[index]))
            return
        small = width * height <= np.where(solid, _LARGEST_STAMP, _LARGEST_SOFT_STAMP)
        small &= (left >= 0) & (left + width <= frame.shape[1]) & (sprites.turn == 0)
        small &= (top >= 0) & (top + shown <= len(frame)) & (shown == height)
        run = np.flatnonzero(small & ~hidden)
        singles = np.flatnonzero(~small & ~hidden)
        batch = _Batch(frame, sprites, run, self._stamps_of(sprites, run, frame.shape[1]))
        batch.hide(skylines, cover[run])
        batch.blend = not solid[run].all()
        for index, before in zip(singles.tolist(), run.searchsorted(singles).tolist(), strict=True):
            batch.draw_up_to(before)
            _draw_one(frame, sprites, index, bool(solid[index]), skylines, int(cover[index]))
        batch.draw_up_to(len(run))

    def _stamps_of(self, sprites: Sprites, run: NDArray[np.intp], pitch: int) -> list[_Stamp]:
        keys = (
            sprites.picture[run] << 32 | sprites.box[2, run] << 16 | sprites.box[3, run]
        ).tolist()
        for key in set(keys).difference(self._stamps):
            picture, width, height = (
                sprites.gallery.picture(key >> 32),
                key >> 16 & 0xFFFF,
                key & 0xFFFF,
            )
            scaled = _stretch(picture, width, height, range(width), range(height))
            rows, columns = np.nonzero(scaled)
            self._stamps[key] = _Stamp(rows * pitch + columns, scaled[rows, columns])
        return [self._stamps[key] for key in keys]


class _Batch:
    """The pixels of many small sprites, shaded together and scattered in order."""

    def __init__(
        self, frame: Pixels, sprites: Sprites, run: NDArray[np.intp], stamps: list[_Stamp]
    ) -> None:
        self._frame, self._drawn, self.blend = frame, 0, False
        self._sizes = sizes = np.array([len(stamp.offsets) for stamp in stamps], np.intp)
        self._ends = np.concatenate([[0], np.cumsum(sizes)])
        if not stamps:
            return
        self._addresses = np.concatenate([stamp.offsets for stamp in stamps])
        self._addresses += (sprites.box[1, run] * frame.shape[1] + sprites.box[0, run]).repeat(
            sizes
        )
        colors = np.concatenate([stamp.colors for stamp in stamps])
        pixels.tint(colors, sprites.light)
        gain, glow = (values[run].repeat(sizes) for values in sprites.shading)
        if colors.min(initial=pixels.OPAQUE) >= pixels.OPAQUE:
            pixels.scale(colors, gain, out=colors)
            colors += glow
        else:
            colors = pixels.shade_translucent(colors, gain, glow)
        if sprites.opacity[run].min() < 256:
            pixels.scale(colors, sprites.opacity[run].repeat(sizes), out=colors)
        self._colors = colors

    def hide(self, skylines: Skylines | None, cover: NDArray[np.intp]) -> None:
        """Leave out the pixels that are behind land."""
        if skylines is None or not (cover >= 0).any():
            return
        behind = np.flatnonzero((cover >= 0).repeat(self._sizes))
        addresses, pitch = self._addresses[behind], self._frame.shape[1]
        row = addresses // pitch
        column = addresses - row * pitch
        index = cover[cover >= 0].repeat(self._sizes[cover >= 0]) * skylines.tops.shape[1]
        index += column // SPAN
        left, right = skylines.tops.take(index), skylines.tops.take(index + 1)
        lost = behind[row + 0.5 >= left + (right - left) * (((column & (SPAN - 1)) + 0.5) / SPAN)]
        kept = np.ones(len(self._colors), bool)
        kept[lost] = False
        self._addresses, self._colors = self._addresses[kept], self._colors[kept]
        self._ends -= lost.searchsorted(self._ends)

    def draw_up_to(self, count: int) -> None:
        """Draw those of the first `count` sprites that are still waiting."""
        if count == self._drawn:
            return
        some = slice(self._ends[self._drawn], self._ends[count])
        flat, addresses, colors = self._frame.reshape(-1), self._addresses[some], self._colors[some]
        # Where an address repeats, the last value stays: the nearer sprite's.
        flat[addresses] = pixels.over(colors, flat[addresses]) if self.blend else colors
        self._drawn = count


def _cover(
    sprites: Sprites, skylines: Skylines | None
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Return the slice whose skyline cuts each sprite, or -1; and which are wholly hidden."""
    count = len(sprites.picture)
    if skylines is None:
        return np.full(count, -1), np.zeros(count, bool)
    left, top, width, height, shown = sprites.box
    cover = skylines.at(sprites.ahead)
    samples = np.linspace(-0.5, width / SPAN + 1.5, 8) + left / SPAN
    tops = skylines.tops[cover, samples.astype(np.intp).clip(0, skylines.tops.shape[1] - 1)]
    turned = (sprites.turn != 0) * (width + height)
    cover[tops.min(axis=0) > top + shown + turned] = -1
    return cover, (cover >= 0) & (tops.max(axis=0) < top - turned)


@lru_cache(maxsize=1024)
def _nearest(texels: int, size: int, span: range) -> NDArray[np.intp]:
    return (2 * np.arange(span.start, span.stop) + 1) * texels // (2 * size)


def _stretch(picture: Pixels, width: int, height: int, columns: range, rows: range) -> Pixels:
    """Return some columns and rows of a picture stretched to a size."""
    wide = picture.take(_nearest(picture.shape[1], width, columns), 1)
    return wide.take(_nearest(len(picture), height, rows), 0)


def _turned(picture: Pixels, box: list[int], turn: float, columns: range, rows: range) -> Pixels:
    """Like `_stretch`, with the picture turned about the middle of its box."""
    _, _, width, height, shown = box
    x = np.arange(columns.start, columns.stop, dtype=np.float32) + (0.5 - width / 2)
    y = np.arange(rows.start, rows.stop, dtype=np.float32)[:, None] + (0.5 - height / 2)
    cosine, sine = math.cos(turn), math.sin(turn)
    across, down = picture.shape[1] / width, len(picture) / height
    # A clear border catches whatever falls outside the picture.
    bordered = np.pad(picture[: math.ceil(shown * down)], 1)
    u = (x * cosine + width / 2) * across + 1 + y * (sine * across)
    v = (y * cosine + height / 2) * down + 1 - x * (sine * down)
    index = v.clip(0, len(bordered) - 1).astype(np.int32) * bordered.shape[1]
    index += u.clip(0, bordered.shape[1] - 1).astype(np.int32)
    return bordered.take(index)


def _shaded(
    picture: Pixels, light: Light, gain: np.uint32, glow: np.uint32, opacity: np.uint32
) -> Pixels:
    picture = picture.copy()
    pixels.tint(picture, light)
    if gain < 256:
        picture = pixels.shade_translucent(picture, gain, glow)
    return pixels.scale(picture, opacity) if opacity < 256 else picture


def _draw_one(
    frame: Pixels, sprites: Sprites, index: int, solid: bool, skylines: Skylines | None, cover: int
) -> None:
    left, top, width, height, shown = box = sprites.box[:, index].tolist()
    turn = float(sprites.turn[index])
    swing_x, swing_y = (math.ceil(abs(math.sin(turn)) * side / 2) for side in (height, width))
    columns = range(max(-swing_x, -left), min(width + swing_x, frame.shape[1] - left))
    rows = range(max(-swing_y, -top), min((height if turn else shown) + swing_y, len(frame) - top))
    if not (columns and rows):
        return
    gain, glow = sprites.shading
    picture = sprites.gallery.picture(sprites.picture[index])
    picture = _shaded(picture, sprites.light, gain[index], glow[index], sprites.opacity[index])
    if turn:
        scaled = _turned(picture, box, turn, columns, rows)
    else:
        scaled = _stretch(picture, width, height, columns, rows)
    if skylines and cover >= 0:
        skyline = skylines.across(cover, np.arange(columns.start, columns.stop) + left)
        scaled *= np.arange(rows.start, rows.stop)[:, None] + (top + 0.5) < skyline
    out = frame[top + rows.start : top + rows.stop, left + columns.start : left + columns.stop]
    if solid:
        np.copyto(out, scaled, where=scaled != 0)
    else:
        out[...] = pixels.over(scaled, out)
