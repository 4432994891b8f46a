"""How Tiled draws one tile: scaled, flipped, offset, tinted and animated."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from worldmap.map.blending import tinted
from worldmap.map.plane import pack, unpack
from worldmap.map.sprite import Sprite
from worldmap.tiled.document import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Point, Tile

_FOREVER = 2**50
_TURNS = (
    (FLIP_DIAGONAL, Image.Transpose.TRANSPOSE),
    (FLIP_X, Image.Transpose.FLIP_LEFT_RIGHT),
    (FLIP_Y, Image.Transpose.FLIP_TOP_BOTTOM),
)


def nearest(value: float) -> int:
    """Round to a pixel as Tiled does."""
    return math.floor(value + 0.5)


@dataclass(frozen=True)
class Placement:
    """Where a tile's picture lies, in pixels from the bottom left of its cell or object."""

    tile: Tile
    flips: int
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def in_box(cls, tile: Tile, flips: int, box: Point) -> "Placement":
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
    def in_cell(cls, tile: Tile, flips: int, cell: tuple[int, int]) -> "Placement":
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

    def frames(self) -> list[Image.Image]:
        """Return each frame of the tile, as large as it is drawn."""
        size = max(1, nearest(self.width)), max(1, nearest(self.height))
        return [_resized(image, size) for image in flipped_frames(self.tile, self.flips)]


def durations(tile: Tile) -> tuple[int, ...]:
    """Return the milliseconds of each frame. As in Tiled, a frame of 0 stays for good."""
    times = [duration for _, duration in tile.frames]
    if 0 in times:
        return (*times[: times.index(0)], _FOREVER)
    return tuple(times) or (_FOREVER,)


def flipped_frames(tile: Tile, flips: int) -> list[Image.Image]:
    """Return a picture for each of `durations`."""
    images = []
    for tile_id, _ in tile.frames[: len(durations(tile))] or [(tile.id, 0)]:
        frame = tile.tileset.tile(tile_id)
        image = frame.sheet.crop(frame.box) if frame else Image.new("RGBA", tile.size)
        for bit, turn in _TURNS:
            if flips & bit:
                image = image.transpose(turn)
        images.append(image)
    return images


def sprite_of(tile: Tile, images: list[Image.Image], tint: tuple[float, ...]) -> Sprite:
    """Return a tile's frames as a sprite."""
    images = [_resized(image, images[0].size) for image in images]
    if min(tint) < 1:
        images = [unpack(tinted(pack(image), tint)) for image in images]
    if len(images) == 1:
        return Sprite((tuple(images),))
    return Sprite((tuple(images),), tuple(duration / 1000 for duration in durations(tile)))


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image if image.size == size else image.resize(size, Image.Resampling.NEAREST)
