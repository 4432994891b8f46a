"""Arithmetic on packed pixels, two channels to a multiply."""

from functools import lru_cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint32]
"""Premultiplied RGBA, one uint32 a pixel, with red in the low byte."""

Light = tuple[int, int, int]
"""What red, green and blue are multiplied by, out of 256."""
DAYLIGHT: Light = (256, 256, 256)
FULL_GAINS = 0x0100_0100_0100_0100
"""A gain of 256 for each channel, in 16 bits each."""
OPAQUE = 0xFF000000
GRAINED = 0xFE000000
"""The alpha that marks opaque ground as rock, to which relief adds a grain."""
Packed = TypeVar("Packed", int, Pixels)

_RED_BLUE = 0x00FF00FF
_GREEN_ALPHA = 0xFF00FF00
_TINTED_AT_ONCE = 1 << 16
_BYTE_PLACES = np.array([1, 1 << 8, 1 << 16, 1 << 24], np.float64)


def packed(color: tuple[int, ...]) -> int:
    """Return an RGB colour as an opaque pixel."""
    return color[0] | color[1] << 8 | color[2] << 16 | OPAQUE


def packed_channels(channels: NDArray[np.float64]) -> Pixels:
    """Return premultiplied (4, n) red, green, blue and alpha, from 0 to 255, as n pixels."""
    return np.asarray(_BYTE_PLACES @ np.rint(np.minimum(channels, channels[3])), np.uint32)


def scale(pixels: Packed, gain: Any, in_place: bool = False) -> Packed:
    """Multiply all four channels by `gain` out of 256, which must broadcast to `pixels`."""
    green_alpha: Any = pixels >> 8
    green_alpha &= _RED_BLUE
    green_alpha *= gain
    green_alpha &= _GREEN_ALPHA
    red_blue: Any = pixels if in_place else pixels & _RED_BLUE
    if in_place:
        red_blue &= _RED_BLUE
    red_blue *= gain
    red_blue >>= 8
    red_blue &= _RED_BLUE
    red_blue |= green_alpha
    scaled: Packed = red_blue
    return scaled


@lru_cache(maxsize=4)
def _channel_gains(light: Light) -> NDArray[np.uint16]:
    """Return the gains of (red, blue, ...) and of (green, alpha, ...), as two long rows."""
    return (
        np.array([[light[0] | light[2] << 16], [light[1] | 256 << 16]], np.uint32)
        .repeat(_TINTED_AT_ONCE, 1)
        .view(np.uint16)
    )


def tint(pixels: Pixels, light: Light) -> None:
    """Multiply red, green and blue, each by its own gain, in a contiguous array."""
    if light == DAYLIGHT:
        return
    halves, gains = pixels.reshape(-1).view(np.uint16), _channel_gains(light)
    for start in range(0, len(halves), gains.shape[1]):
        low = halves[start : start + gains.shape[1]]
        high = low >> 8
        high *= gains[1, : len(low)]
        high &= 0xFF00
        low &= 0xFF
        low *= gains[0, : len(low)]
        low >>= 8
        low |= high


def dimmed(gains: Any, light: Light) -> Any:
    """Return gains, packed as `FULL_GAINS` is, under one more light."""
    red, green, blue = ((gains >> 16 * n & 0xFFFF) * light[n] >> 8 << 16 * n for n in range(3))
    return red | green | blue | 256 << 48


def multiply(pixels: Pixels, gains: NDArray[Any]) -> None:
    """Multiply each channel of each pixel by its own gain out of 256. The gains are overwritten."""
    channels, products = pixels.view(np.uint8), gains.view(np.uint16)
    products *= channels.astype(np.uint16)  # numpy is slow at mixed types.
    products >>= 8
    channels[...] = products


def transparency(pixels: Packed) -> Packed:
    """Return the gain that pixels leave to what is behind them."""
    return 256 - (pixels >> 24)


def over(pixels: Any, behind: Packed, in_place: bool = False) -> Packed:
    """Return pixels drawn over others, to whose shape they must broadcast."""
    total: Any = scale(behind, transparency(pixels), in_place)
    total += pixels
    blended: Packed = total
    return blended


def atop(overlay: Any, pixels: Pixels) -> Pixels:
    """Like `over`, but the overlay covers each pixel only as far as that pixel is opaque."""
    clipped = scale(
        np.broadcast_to(np.asarray(overlay, np.uint32), pixels.shape), (pixels >> 24) + 1
    )
    clipped += scale(pixels, transparency(overlay))
    return clipped


def mix(first: Pixels, second: Pixels, share: Any) -> Pixels:
    """Return a blend with `share` of the second, out of 256. Equal channels stay as they are."""
    rest = 256 - share
    red_blue = (first & _RED_BLUE) * rest + (second & _RED_BLUE) * share
    green_alpha = (first >> 8 & _RED_BLUE) * rest + (second >> 8 & _RED_BLUE) * share
    return np.asarray(red_blue >> 8 & _RED_BLUE | green_alpha & _GREEN_ALPHA)


def average(first: Pixels, second: Pixels) -> None:
    """Leave the mean of two arrays of pixels in the first, with no carry between channels."""
    difference = first ^ second
    difference &= np.uint32(0xFEFEFEFE)
    difference >>= np.uint32(1)
    first |= second
    first -= difference


def shrink(pixels: Pixels, width: int, height: int) -> Pixels:
    """Return pixels resized by averaging."""
    if pixels.shape == (2 * height, 2 * width):  # Several times as fast as Pillow.
        average(pairs := pixels[:, ::2].copy(), pixels[:, 1::2].copy())
        average(halved := pairs[::2].copy(), pairs[1::2].copy())
        return halved
    image = Image.frombytes("RGBa", pixels.shape[::-1], pixels.tobytes())
    return np.asarray(image.resize((width, height), Image.Resampling.BOX)).view(np.uint32)[..., 0]


def pack(image: Image.Image) -> Pixels:
    """Return an image's pixels, shaped (height, width)."""
    return np.array(image.convert("RGBA").convert("RGBa")).view(np.uint32)[..., 0]


def unpack(pixels: Pixels) -> Image.Image:
    """Return pixels shaped (height, width) as an RGBA image."""
    return Image.frombytes("RGBa", pixels.shape[::-1], pixels.tobytes()).convert("RGBA")
