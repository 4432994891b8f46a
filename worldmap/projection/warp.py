"""Tilts and bends the finished picture, for a camera that rolls and a world that is round."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.core.vector_ops import Values

_MARGIN_STEP = 16  # Pixels. A canvas that seldom changes size keeps its tables.
_STEEPEST = 0.96  # Of the radius. Past it, the horizon goes straight on.


class Warp(NamedTuple):
    """The layers are drawn on a larger canvas, from which each screen pixel takes one.

    Attributes:
        size: Of the screen.
        roll: Radians.
        radius: Of the horizon, in pixels.
    """

    size: tuple[int, int]
    roll: float
    radius: float

    @lru_cache(maxsize=2)  # noqa: B019 (a warp is a small tuple)
    def canvas(self) -> tuple[int, int, int, int]:
        """Return the canvas's margins at the left and the top, and its width and height."""
        width, height = self.size
        x, y = self._moved(np.linspace(0, width, 9)[:, None], np.array([0, height]))
        left, top, right, bottom = (
            max(math.ceil((over - 1e-6) / _MARGIN_STEP), 0) * _MARGIN_STEP
            for over in (-x.min(), -y.min(), x.max() - width, y.max() - height)
        )
        return left, top, left + width + right, top + height + bottom

    @lru_cache(maxsize=2)  # noqa: B019
    def offsets(self) -> tuple[Float64s, Float64s]:
        """Return (2, width) and (2, height). A pixel's column and row sum to its canvas x and y."""
        (width, height), middle = self.size, np.array(self.to_canvas(self.size[0] / 2, 0))
        columns = np.array(self.to_canvas(np.arange(width) + 0.5, 0.5))
        rows = (
            np.array(self.to_canvas(np.full(height, width / 2), np.arange(height)))
            - middle[:, None]
        )
        return columns, rows

    def to_canvas(self, x: Values, y: Values) -> tuple[Values, Values]:
        """Return what screen positions show."""
        (left, top, _, _), (x, y) = self.canvas(), self._moved(x, y)
        return x + left, y + top

    def to_screen(self, x: Values, y: Values) -> tuple[Values, Values]:
        """Undo `to_canvas`."""
        (left, top, _, _), (width, height) = self.canvas(), self.size
        sine, cosine = math.sin(self.roll), math.cos(self.roll)
        x, y, across = x - left - width / 2, y - top - height / 2, 0.0
        for _ in range(24 if sine and self.radius < math.inf else 1):
            across = x * cosine + (y + self._drop(across)) * sine
        return across + width / 2, (y + self._drop(across)) * cosine - x * sine + height / 2

    def _moved(self, x: Values, y: Values) -> tuple[Values, Values]:
        (width, height), sine, cosine = self.size, math.sin(self.roll), math.cos(self.roll)
        x, y = x - width / 2, y - height / 2
        return x * cosine - y * sine + width / 2, x * sine + y * cosine - self._drop(x) + height / 2

    def _drop(self, across: Values) -> Values:
        """Return how far the horizon has curved down, this far from the middle."""
        if self.radius == math.inf:
            return 0.0
        on_circle = np.minimum(abs(across), _STEEPEST * self.radius)
        depth = np.sqrt(self.radius**2 - on_circle**2)
        drop = self.radius - depth + (abs(across) - on_circle) * on_circle / depth
        return np.minimum(drop, self.size[1])
