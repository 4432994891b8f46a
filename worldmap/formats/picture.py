"""Any picture as a map of one image layer."""

from pathlib import Path

from PIL import Image

from worldmap.document import limits
from worldmap.document.model import Document, ImageLayer, Tilesets


def picture_document(path: Path, image: Image.Image) -> Document:
    """Return an endless floor that shows a picture."""
    tile_size = _tile_side(image.width), _tile_side(image.height)
    width, height = round(image.width / tile_size[0]), round(image.height / tile_size[1])
    limits.check_size(width, height, str(path))
    size = width * tile_size[0], height * tile_size[1]
    if size != image.size:  # Stretching by a few pixels leaves no gap at the seam.
        image = image.resize(size, Image.Resampling.NEAREST)
    layer = ImageLayer("picture", str(path), image=image)
    return Document(path, width, height, tile_size, Tilesets({}), [layer])


def _tile_side(pixels: int) -> int:
    """Return a side near 16 that divides a picture's, if there is one."""
    divisors = [side for side in range(10, 26) if pixels % side == 0]
    return min(divisors, key=lambda side: abs(side - 16), default=pixels if pixels < 32 else 16)
