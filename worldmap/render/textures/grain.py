"""The block of stone that rock is carved from. Its texels are cubes, so no slope stretches them."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from worldmap.core import pixels
from worldmap.core.grids import Grid
from worldmap.core.pixels import Light, Pixels
from worldmap.core.topology import Topology
from worldmap.paths import ART

BITS = 6
SIDE = 1 << BITS
LEVELS = 5
_SHADE, _SHINE = (30, 26, 72), (255, 246, 226)
_FINEST, _COARSEST = 32, 8  # Texels to a tile.


class Grain(NamedTuple):
    """How the block lies on a map.

    Attributes:
        scale: Its texels in one tile east, south and up.
        finer: How many levels finer than it the ground's texels are.
    """

    scale: tuple[float, float, float]
    finer: int

    @classmethod
    def of(cls, extent: Topology, tile_width: int) -> "Grain":
        """Match a map's pixels, with a whole number of blocks from seam to seam."""
        up = min(max(tile_width, _COARSEST), _FINEST)
        east, south = (
            max(round(cells * each / SIDE), 1) * SIDE / cells
            for cells, each in ((extent.width, up), (extent.height, up * extent.aspect))
        )
        return cls((east, south, up), (tile_width // up).bit_length() - 1)


@cache
def stone() -> NDArray[np.uint8]:
    """Return tones, shaped (level, up, south, east). Each level is twice as coarse."""
    with Image.open(ART / "stone.png") as picture:
        block = np.asarray(picture).reshape(SIDE, SIDE, SIDE)
    coarse: Grid = block.astype(np.uint16)
    levels = [block]
    for level in range(1, LEVELS):
        coarse = coarse[::2] + coarse[1::2]
        coarse = coarse[:, ::2] + coarse[:, 1::2]
        coarse = (coarse[..., ::2] + coarse[..., 1::2]) >> 3
        step = 1 << level
        levels.append(coarse.astype(np.uint8).repeat(step, 2).repeat(step, 1).repeat(step, 0))
    return np.array(levels)


@lru_cache(maxsize=2)
def tones(light: Light) -> Pixels:
    """Return the colour that each tone lays over the rock: cool under 128, and warm above it."""
    tone = np.arange(256) - 128
    colors = np.where(tone < 0, pixels.packed(_SHADE), pixels.packed(_SHINE)).astype(np.uint32)
    pixels.tint(colors, light)
    return pixels.scale(colors, abs(tone).astype(np.uint32))
