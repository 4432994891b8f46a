"""The scanline table as effects see it, before it is traced over the map."""

import math
from collections.abc import Callable, Iterable, Sequence
from copy import copy

import numpy as np
from numpy.typing import ArrayLike

from worldmap.projection.camera import Camera
from worldmap.projection.lens import Floats, lens_of


class Scanlines:
    """What one frame will show. An effect changes any of these, and both samplers obey.

    Attributes:
        time: The world's time in seconds.
        camera: A copy of the camera, for this frame only.
        curvature: One over the world's radius in tiles. Negative curves upwards.
        block: The side, in pixels, of the squares that share one colour.
        shift: For each row, top first, how many pixels it is moved to the right.
        gain: For each row, what its colours are multiplied by, from 0 to 1.
        glow: (3, rows) red, green and blue then added, from 0 to 255 * (1 - gain).
    """

    def __init__(
        self, size: tuple[int, int], time: float, camera: Camera, tile_width: int = 1
    ) -> None:
        self.width, self.height = size
        self.time = time
        self.camera = copy(camera)
        self.curvature = 0.0
        self.block = 1
        self.shift = np.zeros(self.height)
        self.gain = np.ones(self.height)
        self.glow = np.zeros((3, self.height))
        self.plain = True
        self._tile_width = tile_width

    @property
    def y(self) -> Floats:
        """Each row's centre, from 0 at the top of the screen to 1 at the bottom."""
        return (np.arange(self.height, dtype=np.float64) + 0.5) / self.height

    @property
    def horizon(self) -> float:
        """Where a flat world's horizon lies, on the scale of `y`."""
        lens = lens_of(self.camera, (self.width, self.height), self._tile_width)
        return (lens.centre_y - lens.focal * lens.sine / max(lens.cosine, 1e-6)) / self.height

    def mix(self, color: Sequence[float], amount: ArrayLike) -> None:
        """Blend towards an RGB colour, by one amount from 0 to 1 or by one for each row."""
        share = np.clip(np.asarray(amount, np.float64), 0, 1)
        self.gain = self.gain * (1 - share)
        self.glow = self.glow * (1 - share) + np.array(color[:3])[:, None] * share
        self.plain = False

    def mix_beneath(self, color: Sequence[float], amount: float) -> None:
        """Like `mix`, but as if it had come before every effect."""
        self.glow = self.glow + np.array(color[:3])[:, None] * (self.gain * amount)
        self.gain = self.gain * (1 - amount)
        self.plain = False

    def finish(self, effects: Iterable["Effect"]) -> None:
        """Run the effects in order, and keep one row for each row of blocks."""
        for effect in effects:
            effect(self)
            self.plain = False
            self._check(effect)
        self.block = min(int(self.block), max(self.width, self.height))
        if self.block > 1:
            tops = np.arange(0, self.height, self.block)
            middles = np.minimum(tops + self.block // 2, self.height - 1)
            self.shift = self.shift[middles] / self.block
            self.gain, self.glow = self.gain[middles], self.glow[:, middles]

    @property
    def size_in_blocks(self) -> tuple[int, int]:
        """The width and height that a sampler draws."""
        return -(-self.width // self.block), -(-self.height // self.block)

    def _check(self, effect: "Effect") -> None:
        rows = (self.height,)
        shapes = (np.shape(self.shift), np.shape(self.gain), np.shape(self.glow))
        if shapes != (rows, rows, (3, *rows)):
            raise ValueError(f"{effect} changed the shape of shift, gain or glow: {shapes}")
        total = np.abs(self.shift).max() + self.gain.sum() + self.glow.sum()
        if not (total < 1e9 and abs(self.curvature) <= 1 and 1 <= self.block < math.inf):
            raise ValueError(f"{effect} left a value in the table that is out of range")
        self.gain, self.glow = self.gain.clip(0, 1), self.glow.clip(0, 255)


Effect = Callable[[Scanlines], None]
