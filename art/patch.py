"""What a tile's painter is given: corner weights and noise that match from tile to tile."""

from dataclasses import dataclass

import numpy as np

from art.solids import Floats
from worldmap.formats.tiled.writer import TILE
from worldmap.generate.fields import smooth_noise

Y, X = np.mgrid[:TILE, :TILE] + 0.5
_INSIDE = np.clip((np.minimum(np.minimum(X, TILE - X), np.minimum(Y, TILE - Y)) - 0.5) / 3, 0, 1)

Corners = tuple[str, ...]
"""The terrain at the top left, top right, bottom left and bottom right; "" is none."""


@dataclass(frozen=True)
class Patch:
    """One tile to paint. Variants differ inside and agree at the rim, so any two can meet."""

    corners: Corners
    variant: int = 0
    frame: int = 0

    def blend(self, **values: float) -> Floats:
        """Spread a value for each corner's terrain over the tile; those not named count as 0."""
        a, b, c, d = (values.get(corner, 0) for corner in self.corners)
        across, down = X / TILE, Y / TILE
        # Folding the tile along a diagonal keeps diagonal edges straight; a pure blend scallops.
        by_a_d = a > b if a == d and b == c else abs(a - d) < abs(b - c)
        fold = np.minimum(across, down) if by_a_d else np.maximum(across + down - 1, 0)
        twist = (a - b - c + d) * (0.8 * fold + 0.2 * across * down)
        return np.asarray(a + (b - a) * across + (c - a) * down + twist)

    def ragged(self, fray: float, blur: float, **values: float) -> Floats:
        """Like `blend` for values of 1, but with wandering contours between 0 and 1."""
        weight = self.blend(**values)
        return weight + 4 * weight * (1 - weight) * fray * self.noise(blur, 99)

    def noise(self, blur: float | tuple[float, float], seed: int) -> Floats:
        """Return noise of deviation 1."""
        rim = smooth_noise((TILE, TILE), blur, seed)
        own = smooth_noise((TILE, TILE), blur, seed, self.variant + 1)
        return np.asarray(rim * np.sqrt(1 - _INSIDE**2) + own * _INSIDE)

    def speckle(self, blur: float | tuple[float, float], seed: int) -> Floats:
        """Return noise so fine that it needs no shared rim, which would show as a grid."""
        return smooth_noise((TILE, TILE), blur, seed, self.variant + 1)

    def spots(self, count: int, seed: int, margin: int = 2) -> list[tuple[int, int]]:
        """Return (x, y) pixels clear of the rim."""
        random = np.random.default_rng([seed, self.variant])
        return [(x, y) for x, y in random.integers(margin, TILE - margin, (count, 2)).tolist()]

    def cobbles(self, seed: int) -> tuple[Floats, Floats, Floats]:
        """Split the tile into lumps, and return each pixel's (x, y) from its lump's centre.

        The third array is the pixel's distance from the crack between two lumps.
        """
        on_rim = [(1, 1), (9.5, -1), (-0.5, 9)]
        shifts = (-TILE, 0, TILE)
        centres = [(x + dx, y + dy) for x, y in on_rim for dx in shifts for dy in shifts]
        centres += self.spots(1 + self.variant % 2, seed, margin=5)
        dx, dy = np.array([(X - x, Y - y) for x, y in centres]).swapaxes(0, 1)
        distances = np.hypot(dx, dy)
        nearest = distances.argmin(0)[None]
        first, second = np.sort(distances, axis=0)[:2]
        return (
            np.take_along_axis(dx, nearest, 0)[0],
            np.take_along_axis(dy, nearest, 0)[0],
            second - first,
        )
