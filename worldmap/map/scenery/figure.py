"""The picture that a group of tiles makes."""

import math
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from worldmap.core.arrays import Point
from worldmap.core.pixels import Pixels, unpack
from worldmap.core.sprite import Sprite
from worldmap.document.model import Document, TileLayer
from worldmap.map.picture.blending import blend, premultiplied, tinted
from worldmap.map.picture.tile_image import TilePlacement, durations, nearest
from worldmap.map.scenery.looks import Looks, measure

Member = tuple[TileLayer, int, int, int]
"""A layer, a gid, and its column and row from the group's bottom left cell."""

_MOST_FRAMES = 32
_FULL_HEIGHT, _TALLEST = 3.0, 8.0  # In tiles.


class _Stamp(NamedTuple):
    """One tile's frames, the millisecond at which each ends, and its top left pixel."""

    frames: Pixels
    ends: list[int]
    x: int
    y: int


class ScatteredFigure:
    """A single picture that was scattered, with the attributes of a `Figure`."""

    cells = frozenset({(0, 0)})
    layers = frozenset[TileLayer]()
    is_stated = True

    def __init__(self, sprite: Sprite, foot: Point, tile_width: int) -> None:
        self.sprite, self.foot = sprite, foot
        width, height = sprite.frames[0][0].size
        self.size = width / tile_width, height / tile_width


class Figure:
    """One arrangement of tiles, however many times the map has it.

    Attributes:
        foot: The middle of its foot, in tiles from the corner of its bottom left cell.
        cells: The columns and rows, from that cell, that its tiles cover.
        layers: Those that its tiles are on.
        is_stated: The author has said that it stands.
    """

    def __init__(self, members: list[Member], document: Document, is_stated: bool) -> None:
        self.layers = {layer for layer, *_ in members}
        self.is_stated = is_stated
        self._cell = width, height = document.tile_size
        self._stamps: list[_Stamp] = []
        self.cells: set[tuple[int, ...]] = set()
        for layer, gid, column, row in members:
            tile = document.tilesets.tile(gid)
            assert tile is not None
            placed = TilePlacement.in_cell(tile, gid, self._cell)
            frames = tinted(premultiplied(placed.frames()), layer.tint)
            x = nearest(placed.left + layer.offset[0]) + column * width
            y = nearest(placed.top + layer.offset[1]) + (row + 1) * height
            self._stamps.append(_Stamp(frames, list(accumulate(durations(tile))), x, y))
            columns = range(nearest(x / width), nearest((x + frames.shape[2]) / width))
            rows = range(nearest(y / height), nearest((y + frames.shape[1]) / height))
            self.cells |= set(product(columns, rows)) or {(column, row)}
        left, top = min(each.x for each in self._stamps), min(each.y for each in self._stamps)
        right = max(each.x + each.frames.shape[2] for each in self._stamps)
        bottom = max(each.y + each.frames.shape[1] for each in self._stamps)
        self._box = left, top, right, bottom
        cell_bottom = 1 + members[0][0].offset[1] / height
        self.foot = (left + right) / 2 / width, min(bottom / height, cell_bottom) - 0.5

    @cached_property
    def sprite(self) -> Sprite:
        """Its frames, down to the last row that has anything in it."""
        timelines = [each.ends for each in self._stamps if len(each.ends) > 1]
        starts, period = _shared_timeline(timelines)
        frames = [self._draw(start) for start in starts]
        rows = np.flatnonzero(np.any(frames, axis=(0, 2))).max(initial=0) + 1
        seconds = np.diff(starts, append=period) / 1000 if timelines else [1.0]
        pictures = tuple(unpack(frame[:rows]) for frame in frames)
        return Sprite((pictures,), tuple(map(float, seconds)))

    @cached_property
    def size(self) -> Point:
        """Its width and height as it stands, in tiles. A deep roof is foreshortened."""
        width, height = (side / self._cell[0] for side in self.sprite.frames[0][0].size)
        if len(self._stamps) > 1 and height > _FULL_HEIGHT:
            squeeze = 0.5 if width >= _FULL_HEIGHT and self.looks.fullness > 0.8 else 1.0
            height = min(_FULL_HEIGHT + (height - _FULL_HEIGHT) * squeeze, _TALLEST)
        return width, height

    @cached_property
    def looks(self) -> Looks:
        """Measures of its first frame."""
        return measure(self._draw(0), self._cell)

    def _draw(self, milliseconds: int) -> Pixels:
        left, top, right, bottom = self._box
        canvas = np.zeros((bottom - top, right - left), np.uint32)
        for frames, ends, x, y in self._stamps:
            frame = frames[bisect_right(ends, milliseconds % ends[-1])]
            under = canvas[y - top :, x - left :][: len(frame), : frame.shape[1]]
            under[...] = blend(under, frame, "normal") if under.any() else frame
        return canvas


def _shared_timeline(timelines: list[list[int]]) -> tuple[list[int], int]:
    """Return the milliseconds at which any of some animations changes frame, and their period."""
    periods = [ends[-1] for ends in timelines]
    period = math.lcm(*periods)
    if period > 4 * max(periods, default=1):
        period = max(periods)
    changes = {0}
    for ends in timelines:
        laps = range(0, period, ends[-1])[:_MOST_FRAMES]
        changes.update(lap + end for lap in laps for end in ends if lap + end < period)
    return sorted(changes)[:: math.ceil(len(changes) / _MOST_FRAMES)], period
