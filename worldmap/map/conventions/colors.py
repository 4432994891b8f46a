"""What a tile's colours suggest."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Mask
from worldmap.document.model import Tile


def channels_of(tile: Tile) -> NDArray[np.uint8]:
    """Return a tile's (height, width, 4) straight RGBA."""
    left, top, right, bottom = tile.box
    return tile.sheet[top:bottom, left:right, None].view(np.uint8)


def is_blue(colors: NDArray[Any]) -> Mask:
    """Return which of some (..., 4) colours anyone would take for water."""
    red, green, blue, alpha = np.moveaxis(colors.astype(np.int16), -1, 0)
    is_bluish = (blue > red + 35) & (blue > green - 12) & (green > red)
    return np.asarray(is_bluish & (red < 175) & (alpha > 100))  # Anything paler is snow.


def is_mark(tile: Tile) -> bool:
    """Whether a tile looks like an author's note: flat or hatched, and garish or see-through."""
    pixels = channels_of(tile).reshape(-1, 4)
    pixels = pixels[pixels[:, 3] > 0].astype(np.int16)
    if not len(pixels) or np.mean(pixels[:, 3] < 230) > 0.6:
        return True
    shades = np.bincount(pixels[:, :3] // 24 @ [121, 11, 1])
    # Marks often have a sheet to themselves.
    most = 3 if tile.sheet.size <= 32 * len(pixels) else 2
    if np.sort(shades)[-most:].sum() < 0.92 * len(pixels):
        return False
    red, green, _ = pixels[:, :3].T
    garish = ((red > 160) & (green < red / 3)) | (np.ptp(pixels[:, :3], axis=1) > 230)
    hatched = shades.max() == len(pixels) < 0.8 * tile.size[0] * tile.size[1] and _is_striped(tile)
    return bool(garish.mean() > 0.3 or hatched)


def _is_striped(tile: Tile) -> bool:
    """Whether what is painted of a tile is thin lines, not a shape with an inside."""
    painted = channels_of(tile)[..., 3] > 0
    return bool(np.mean(painted[:, 1:] != painted[:, :-1]) > 3 / tile.size[0])
