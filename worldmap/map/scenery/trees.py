"""The trees, bushes and rocks that we ship, at any map's pixel size and in any green."""

from colorsys import rgb_to_hsv
from functools import cache, lru_cache

import numpy as np
from PIL import Image

from worldmap.core.sprite import Sprite, open_picture
from worldmap.document.model import Color
from worldmap.paths import ART

SPECIES = (
    "oak", "maple", "pine", "snowy pine", "palm", "cactus", "snag", "bush", "boulder", "flowers",
)  # fmt: skip
"""The rows of a sheet."""
VARIANTS = 6
"""Its columns."""
TILE_SIZES = (16, 32, 48)
"""There is a sheet for each."""
LEAF_GREEN = (47, 117, 56)
_USUAL_HUE = 0.33


@lru_cache(maxsize=64)
def tree_sprites(species: str, tile_width: int, leaves: Color = LEAF_GREEN) -> list[Sprite]:
    """Return the variants of a species, for a map whose tiles are so many pixels wide."""
    drawn_for = next((size for size in TILE_SIZES if size >= tile_width), TILE_SIZES[-1])
    sheet, zoom = _sheet(drawn_for), min(tile_width / drawn_for, 4)
    width, height = sheet.width // VARIANTS, sheet.height // len(SPECIES)
    top = SPECIES.index(species) * height
    row = sheet.crop((0, top, sheet.width, top + height))
    if np.abs(np.subtract(leaves, LEAF_GREEN)).max() > 30:
        row = _recolored(row, leaves)
    size = max(round(width * zoom), 1), max(round(height * zoom), 1)
    boxes = ((left, 0, left + width, height) for left in range(0, sheet.width, width))
    return [Sprite(((row.resize(size, Image.Resampling.NEAREST, box),),)) for box in boxes]


@cache
def _sheet(tile_size: int) -> Image.Image:
    return open_picture(ART / f"trees_{tile_size}.png")


def _recolored(picture: Image.Image, leaves: Color) -> Image.Image:
    """Move the greens as far as `leaves` is from `LEAF_GREEN`, and keep their light and shade."""
    ours, theirs = (rgb_to_hsv(*(c / 255 for c in color)) for color in (LEAF_GREEN, leaves))
    hue, saturation, value = np.moveaxis(np.asarray(picture.convert("HSV")) / 255, -1, 0)
    is_leaf = (hue > 0.18) & (hue < 0.62)
    moved = [
        (theirs[0] + (hue - _USUAL_HUE) * 0.35) % 1,
        np.minimum(saturation * min(theirs[1] / ours[1], 1.25), 1),
        np.minimum(value * min(max(theirs[2] / ours[2], 0.8), 1.45), 1),
    ]
    channels = (np.stack(moved, axis=-1) * 255).astype(np.uint8)
    tinted = Image.frombytes("HSV", picture.size, channels.tobytes()).convert("RGBA")
    tinted.putalpha(picture.getchannel("A"))
    return Image.composite(tinted, picture, Image.fromarray(is_leaf))
