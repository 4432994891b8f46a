"""How Tiled draws one tile: scaled, flipped, offset, tinted and animated."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Point
from worldmap.core.pixels import unpack
from worldmap.core.sprite import Sprite
from worldmap.document import limits
from worldmap.document.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Sheet, Tile
from worldmap.map.picture.blending import premultiplied, tinted

_FOREVER = 2**50


def nearest(value: float) -> int:
    """Round to a pixel as Tiled does."""
    return math.floor(value + 0.5)


@dataclass(frozen=True)
class TilePlacement:
    """Where a tile's picture lies, in pixels from the bottom left of its cell or object."""

    tile: Tile
    flips: int
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def in_box(cls, tile: Tile, flips: int, box: Point) -> "TilePlacement":
        """Place a tile that is scaled to a (width, height)."""
        scale_x, scale_y = box[0] / tile.size[0], box[1] / tile.size[1]
        if tile.tileset.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        width, height = tile.size[0] * scale_x, tile.size[1] * scale_y
        if flips & FLIP_DIAGONAL:
            width, height, box = height, width, (box[1], box[0])
        left = (box[0] - width) / 2 + tile.tileset.offset[0] * scale_x
        top = -(box[1] + height) / 2 + tile.tileset.offset[1] * scale_y
        return cls(tile, flips, left, top, width, height)

    @classmethod
    def in_cell(cls, tile: Tile, flips: int, cell: tuple[int, int]) -> "TilePlacement":
        """Place a tile of a tile layer."""
        return cls.in_box(tile, flips, cell if tile.tileset.fits_grid else tile.size)

    def place(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return where (n, 2) points of the tile's own picture end up."""
        fractions = points / self.tile.size
        if self.flips & FLIP_DIAGONAL:
            fractions = fractions[:, ::-1]
        mirrored = [bool(self.flips & FLIP_X), bool(self.flips & FLIP_Y)]
        fractions = np.where(mirrored, 1 - fractions, fractions)
        return np.asarray(fractions * (self.width, self.height) + (self.left, self.top))

    def frames(self) -> Sheet:
        """Return the tile's (frames, height, width) pixels, as large as it is drawn."""
        size = max(1, nearest(self.width)), max(1, nearest(self.height))
        return flipped_frames(self.tile, self.flips, size)


def durations(tile: Tile) -> tuple[int, ...]:
    """Return the milliseconds of each frame. As in Tiled, a frame of 0 stays for good."""
    times = [duration for _, duration in tile.frames]
    if 0 in times:
        return (*times[: times.index(0)], _FOREVER)
    return tuple(times) or (_FOREVER,)


def flipped_frames(tile: Tile, flips: int, size: tuple[int, int] | None = None) -> Sheet:
    """Return (frames, height, width) pixels, a frame for each of `durations`.

    Args:
        size: The (width, height) to scale them to, if not the tile's own.
    """
    if size and flips & FLIP_DIAGONAL:
        size = size[1], size[0]
    width, height = size or tile.size
    ids = [tile_id for tile_id, _ in tile.frames[: len(durations(tile))]] or [tile.id]
    limits.STACK_PIXELS.check(len(ids) * width * height, tile.where)
    frames = np.zeros((len(ids), height, width), np.uint32)
    for number, tile_id in enumerate(ids):
        if frame := tile.tileset.tile(tile_id):
            left, top, right, bottom = frame.box
            pixels = frame.sheet[top:bottom, left:right]
            if pixels.shape != (height, width):
                rows, columns = (
                    (2 * np.arange(want) + 1) * have // (2 * want)
                    for have, want in zip(pixels.shape, (height, width), strict=True)
                )
                pixels = pixels[rows[:, None], columns]
            frames[number] = pixels
    if flips & FLIP_DIAGONAL:
        frames = frames.swapaxes(1, 2)
    return frames[:, :: -1 if flips & FLIP_Y else 1, :: -1 if flips & FLIP_X else 1]


def sprite_of(tile: Tile, frames: Sheet, tint: tuple[float, ...], rotation: float = 0) -> Sprite:
    """Return a tile's frames as a sprite, tinted and turned clockwise."""
    images = tuple(
        unpack(frame).rotate(-rotation, expand=True)
        for frame in tinted(premultiplied(frames), tint)
    )
    if len(images) == 1:
        return Sprite((images,))
    return Sprite((images,), tuple(duration / 1000 for duration in durations(tile)))
