"""The built-in pictures of the sky, grown from noise. Each repeats with no seam."""

from functools import cache

import numpy as np
from PIL import Image

from worldmap.core.arrays import Float64s
from worldmap.core.plane import Plane
from worldmap.map.height.slope_profile import SlopeProfile
from worldmap.projection.films import Sheet

CLOUD_TEXELS = 1024
_SLANT = 800, 384  # Texels from a cloud to its shadow. These start the sample in the sun.
_RING_SIZE = (4096, 64)
_MOUNTAINS = 85
# Each range, farthest first: its height, then the colours of its lit and its shaded faces.
_RANGES = (
    (0.98, (176, 198, 234), (150, 176, 224)),
    (0.66, (146, 174, 218), (118, 148, 204)),
)


def _noise_bytes(seed: int, count: int) -> Float64s:
    # A bit generator's raw stream is the only one that numpy promises never to change.
    return (np.random.PCG64(seed).random_raw(count) >> np.uint64(56)).astype(np.float64)


def _billows(seed: int, height: int, width: int, largest: float) -> Float64s:
    """Return noise with a deviation of 1, whose features are `largest` texels wide and smaller."""
    spectrum = np.fft.rfft2(_noise_bytes(seed, height * width).reshape(height, width) - 127.5)
    frequency = np.hypot(np.fft.fftfreq(height)[:, None], np.fft.rfftfreq(width)) * largest
    spectrum *= frequency**2 / (1 + frequency**2) ** 1.95 * np.exp(-frequency / 22)
    noise = np.fft.irfft2(spectrum, (height, width))
    return np.asarray(noise / noise.std())


def _cloud_picture(thickness: Float64s) -> Image.Image:
    """Colour thicknesses from 0 to 2, at twice the size so that no texel's edge shows."""
    steps = np.linspace(0, 2, 256)
    cover, shade = np.minimum(steps, 1), np.clip((steps - 0.9) * 0.9, 0, 1)
    alpha = 255 * cover**2 * (3 - 2 * cover)
    palette = np.stack([255 - 44 * shade, 255 - 34 * shade, 255 - 12 * shade, alpha], axis=-1)
    grey = Image.fromarray(np.pad(thickness * 127.5, 1, "wrap").clip(0, 255).astype(np.uint8))
    height, width = thickness.shape
    box = (1, 1, width + 1, height + 1)
    picture = grey.resize((2 * width, 2 * height), Image.Resampling.BILINEAR, box)
    picture.putpalette(palette.astype(np.uint8).tobytes(), "RGBA")
    return picture


@cache
def clouds() -> Plane:
    """Return clouds seen from above or below, with clear air between them."""
    side = CLOUD_TEXELS // 2
    return Plane.of_picture(_cloud_picture(_billows(7, side, side, 200) * 0.75 + 0.15))


@cache
def cloud_shade() -> Sheet:
    """Return how much light `clouds` stop."""
    cover = np.roll(clouds().tiles[1] >> 24, _SLANT, (0, 1))
    return Sheet(cover.astype(np.uint8), repeats=True)


@cache
def cloud_panorama() -> Plane:
    """Return banks of cloud that stand round the horizon."""
    height, width = 192, 2048
    altitude = np.linspace(1, 0, height)[:, None]
    banks = _billows(11, 2 * height, width, 420)[::2] * 0.8
    return Plane.of_picture(
        _cloud_picture(banks * np.minimum(5 - 5 * altitude, 1) + 0.9 - 2.4 * altitude)
    )


def _skyline(seed: int, width: int) -> Float64s:
    """Return heights from 0 to 1 round a ring."""
    profile = SlopeProfile.from_noise(_noise_bytes(seed, width).astype(np.uint8), _MOUNTAINS)
    slopes = np.diff(profile.height_at(np.arange(width + 1.0)))
    # Dropping the longest waves closes the ring and keeps the land on the horizon.
    waves = np.arange(width // 2 + 1)
    heights = np.fft.irfft(np.fft.rfft(slopes) * (waves > 5) / (1 + waves / 24) ** 0.75, width)
    return np.asarray((heights - heights.min()) / np.ptp(heights))


@cache
def mountain_ring() -> Plane:
    """Return far ranges, transparent above, whose feet dissolve into the fog."""
    width, height = _RING_SIZE
    picture = np.zeros((height, width, 4), np.uint8)
    altitude = np.arange(height, 0, -1)[:, None] - 0.5
    for seed, (tallest, lit, shaded) in enumerate(_RANGES):
        skyline = _skyline(seed, width) * tallest * height
        below = skyline - altitude
        # A face keeps the slope of the crest above it, leaning as it falls.
        crest = (np.arange(width) - below * 0.6).astype(np.intp) % width
        faces_sun = (np.roll(skyline, -9) > np.roll(skyline, 9))[crest]
        picture[(below > 0) & faces_sun] = (*lit, 255)
        picture[(below > 0) & ~faces_sun] = (*shaded, 255)
    return Plane.of_picture(Image.fromarray(picture))
