"""Two-dimensional land from slope profiles laid across each other.

Only sums, products and square roots are used, which every platform rounds alike.
"""

import hashlib
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float32s
from worldmap.map.height.slope_profile import SlopeProfile
from worldmap.map.objects.geometry import turn

_RUNS = 1024
_RUNS_A_WAVE = 16
_SAMPLES_A_RUN = 32
_CROSSING = 7


def _random_bytes(name: object, count: int) -> bytes:
    return hashlib.shake_128(str(name).encode()).digest(count)


def _averaged(values: NDArray[np.float64], reach: int) -> NDArray[np.float64]:
    """Return a moving average round a loop."""
    sums = np.cumsum(np.pad(values, (reach + 1, reach), "wrap"))
    return (sums[2 * reach + 1 :] - sums[: len(values)]) / (2 * reach + 1)


@cache
def _waves(roughness: int) -> Float32s:
    """Return a loop of a profile's ups and downs at one scale, with a spread of about 1."""
    profile = SlopeProfile.from_noise(_random_bytes("land", _RUNS), max(roughness, 16))
    slopes = np.diff(profile.height_at(np.arange(_RUNS + 1.0)))
    # A profile wanders without bound. Taking out its trend leaves the hills on the way.
    slopes -= _averaged(slopes, _RUNS_A_WAVE // 4)
    heights = np.cumsum(slopes)
    heights -= _averaged(heights, _RUNS_A_WAVE // 2)
    heights /= np.sqrt(_averaged(heights * heights, _RUNS_A_WAVE).clip(0) + 1e-6)
    fine = np.repeat(_averaged(heights, 1), _SAMPLES_A_RUN)
    return _averaged(_averaged(fine, _SAMPLES_A_RUN), _SAMPLES_A_RUN // 2).astype(np.float32)


class Noise:
    """Land with no grain in any direction. Positions are in tiles, and broadcast together.

    Args:
        spacing: Tiles between the samples that will be asked for. Finer waves are left out.
    """

    def __init__(self, seed: object, roughness: int, spacing: float) -> None:
        self._seed, self._waves, self._spacing = seed, _waves(roughness), spacing

    def swell(self, x: Float32s, y: Float32s, wavelength: float, crossing: int = _CROSSING) -> Any:
        """Return rounded ups and downs of one size, with a spread of about 1."""
        draws = np.frombuffer(_random_bytes((self._seed, wavelength), 32), "<u2").tolist()
        scale = _RUNS_A_WAVE * _SAMPLES_A_RUN / wavelength
        total: Any = np.float32(0)
        for number in range(crossing):
            cos, sin = turn(draws[-1] + 180 * (number + draws[number] / 2**18) / crossing)
            along = x * np.float32(cos * scale) + (y * np.float32(sin * scale) + draws[number])
            total = total + self._waves.take(along.astype(np.intp) & len(self._waves) - 1)
        return total / np.sqrt(np.float32(crossing))

    def bent(
        self, x: Float32s, y: Float32s, wavelength: float, push: float
    ) -> tuple[Float32s, Float32s]:
        """Return positions moved by about `push` tiles, so that no line runs straight."""
        return (
            x + push * self.swell(x, y, wavelength * 1.1, 3),
            y + push * self.swell(x, y, wavelength * 1.2, 3),
        )

    def land(self, x: Float32s, y: Float32s, wavelength: float, sharpness: float) -> Float32s:
        """Return heights from 0 to about 1, with rounded tops at sharpness 0 and crests at 1."""
        x, y = self.bent(x, y, wavelength, wavelength / 40)
        total: Any = np.float32(0)
        weight: Any = np.float32(0.62)
        for _ in range(4):
            wave = self.swell(x, y, wavelength)
            rounded = 0.5 + 0.5 * wave / np.sqrt(2 + wave * wave)
            folded = np.sqrt(wave * wave + 0.004)
            crest = 1 / (1 + 0.9 * folded + 0.6 * folded * folded)
            level = rounded + (crest - rounded) * np.float32(sharpness)
            total = total + weight * level
            # Detail gathers on high ground, as it does where valleys fill with silt.
            weight = weight * (0.14 + 0.4 * level)
            wavelength *= 0.46
            if wavelength < 4 * self._spacing:
                break
        return np.asarray(total, np.float32)
