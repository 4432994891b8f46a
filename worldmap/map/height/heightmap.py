"""A grey picture to heights."""

import math

import numpy as np
from PIL import Image

from worldmap.core.arrays import Float32s
from worldmap.core.grids import padded
from worldmap.core.topology import Topology
from worldmap.document.model import Properties
from worldmap.document.properties.ground import HEIGHT_SCALE, HEIGHT_SMOOTHING
from worldmap.errors import MapError

_SEAM_SLOPE = 0.5


def read_heightmap(
    image: Image.Image, settings: Properties, extent: Topology, where: str
) -> Float32s:
    """Return (rows, columns) heights in tiles, smoothed, with no cliff at a seam."""
    if image.mode == "F":
        white = 1.0
    elif image.mode.startswith("I"):
        white = 65535
    else:
        white = 255
        if image.mode != "L":
            image = image.convert("RGBA").convert("L")
    heights = np.array(image, np.float32)
    if not np.isfinite(heights).all():
        raise MapError(f"{where}: the heightmap has pixels that are not numbers. Save it as PNG.")
    low, high = min(float(heights.min()), 0), float(heights.max())
    if low < 0 or high > white:  # Measurements, such as metres, and not shades of grey.
        heights, white = heights - low, high - low or 1
    heights /= white
    heights *= HEIGHT_SCALE.read(settings, where)
    if extent.wrap_x:
        _join_edges(heights.T, extent.width)
    if extent.wrap_y:
        _join_edges(heights, extent.height)
    for _ in range(HEIGHT_SMOOTHING.read(settings, where)):
        heights = smoothed(heights, extent)
    return heights


def smoothed(heights: Float32s, extent: Topology) -> Float32s:
    """Replace each sample by the mean of its eight neighbours."""
    around = padded(heights, extent)
    sides = around[:, :-2] + around[:, 2:]
    around = around[:, 1:-1] + sides
    total: Float32s = around[:-2] + around[2:]
    total += sides[1:-1]
    total /= 8
    return total


def _join_edges(heights: Float32s, tiles: int) -> None:
    """Bend the first and last rows towards each other, if the picture was not made to wrap.

    A step over the seam that is no steeper than one elsewhere in the picture is left alone.
    """
    rows = len(heights)
    jump = heights[0] - heights[-1]
    largest = float(np.abs(jump).max())
    gentle = _SEAM_SLOPE * tiles / rows
    if largest <= gentle or rows < 4 or largest <= np.abs(np.diff(heights, axis=0)).max() * 1.01:
        return
    margin = min(math.ceil(largest / gentle / 2), max(rows // 8, 1))
    shares = (np.arange(margin, 0, -1, dtype=np.float32) / (2 * margin + 1))[:, None]
    heights[:margin] -= shares * jump
    heights[-margin:] += shares[::-1] * jump
