"""Arithmetic on packed pixels, two channels to a multiply."""

import numpy as np
from PIL import Image

from worldmap.map.plane import Pixels
from worldmap.projection.rows import DAYLIGHT, Gains, Light

OPAQUE = np.uint32(0xFF000000)
_RED_BLUE = np.uint32(0x00FF00FF)
_GREEN_ALPHA = np.uint32(0xFF00FF00)
_EIGHT = np.uint32(8)
_ALPHA_SHIFT = np.uint32(24)
_FULL = np.uint32(256)


def packed(color: tuple[int, ...]) -> np.uint32:
    """Return an RGB colour as an opaque pixel."""
    return np.uint32(color[0] | color[1] << 8 | color[2] << 16) | OPAQUE


def scale(pixels: Pixels, gain: Gains | np.uint32, out: Pixels | None = None) -> Pixels:
    """Multiply all four channels by `gain` out of 256, which must broadcast to `pixels`."""
    green_alpha = pixels >> _EIGHT
    green_alpha &= _RED_BLUE
    green_alpha *= gain
    green_alpha &= _GREEN_ALPHA
    out = np.bitwise_and(pixels, _RED_BLUE, out=out)
    out *= gain
    out >>= _EIGHT
    out &= _RED_BLUE
    out |= green_alpha
    return out


def tint(pixels: Pixels, light: Light) -> None:
    """Multiply red, green and blue, each by its own gain, in place."""
    if light == DAYLIGHT:
        return
    lit = np.zeros_like(pixels)
    for shift, gain in zip((0, 8, 16), light, strict=True):
        channel = pixels & np.uint32(0xFF << shift)
        channel *= np.uint32(gain)
        channel &= np.uint32(0xFF00 << shift)
        lit |= channel
    lit >>= _EIGHT
    pixels &= OPAQUE
    pixels |= lit


def shade_translucent(pixels: Pixels, gain: Gains | np.uint32, glow: Pixels | np.uint32) -> Pixels:
    """Apply a gain and a glow, where each pixel takes only as much glow as it has alpha."""
    coverage = (pixels >> _ALPHA_SHIFT) + np.uint32(1)
    return scale(pixels, gain) + scale(np.broadcast_to(glow, pixels.shape), coverage)


def transparency(pixels: Pixels) -> Gains:
    """Return the gain that pixels leave to what is behind them."""
    return _FULL - (pixels >> _ALPHA_SHIFT)


def over(pixels: Pixels, behind: Pixels) -> Pixels:
    """Return pixels drawn over others of the same shape."""
    blended = scale(behind, transparency(pixels))
    blended += pixels
    return blended


def average(first: Pixels, second: Pixels) -> None:
    """Leave the mean of two arrays of pixels in the first, with no carry between channels."""
    difference = first ^ second
    difference &= np.uint32(0xFEFEFEFE)
    difference >>= np.uint32(1)
    first |= second
    first -= difference


def shrink(pixels: Pixels, width: int, height: int) -> Pixels:
    """Return pixels resized by averaging."""
    image = Image.frombytes("RGBa", pixels.shape[::-1], pixels.tobytes())
    return np.asarray(image.resize((width, height), Image.Resampling.BOX)).view(np.uint32)[..., 0]
