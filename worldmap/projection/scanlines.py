"""The scanline table as effects see it, before it is traced over the map."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from worldmap.core import pixels
from worldmap.core.arrays import Float64s
from worldmap.core.pixels import Pixels
from worldmap.projection.camera import Camera
from worldmap.projection.lens import lens_of
from worldmap.projection.table import Table


class Scanlines:
    """What one frame will show. An effect changes any of these, and both samplers obey.

    Attributes:
        time: The world's time in seconds.
        camera: A copy of the camera, for this frame only.
        curvature: One over the world's radius in tiles. Negative curves upwards.
        block: The side, in pixels, of the squares that share one colour.
        shifts: After `finish`, `shift` for each row of blocks, or None if nothing moves.
        overlays: After `finish`, the colour that `mix` has laid over each row of blocks, or None.
    """

    def __init__(
        self, size: tuple[int, int], time: float, camera: Camera, tile_width: int = 1
    ) -> None:
        self.width, self.height = size
        self.time = time
        self.camera = camera
        self.curvature = 0.0
        self.block = 1
        self.shifts: Float64s | None = None
        self.overlays: Pixels | None = None
        self._mixed: Float64s | None = None
        self._tile_width = tile_width
        self._canvas: tuple[int, int] | None = None

    @property
    def y(self) -> Float64s:
        """Each row's centre, from 0 at the top of the screen to 1 at the bottom."""
        return (np.arange(self.height, dtype=np.float64) + 0.5) / self.height

    @property
    def horizon(self) -> float:
        """Where a flat world's horizon lies, on the scale of `y`."""
        lens = lens_of(self.camera, (self.width, self.height), self._tile_width)
        return (lens.centre_y - lens.focal * lens.sine / max(lens.cosine, 1e-6)) / self.height

    @property
    def shift(self) -> Float64s:
        """For each row, top first, how many pixels it is moved to the right."""
        if self.shifts is None:
            self.shifts = np.zeros(self.height)
        return self.shifts

    @shift.setter
    def shift(self, pixels: ArrayLike) -> None:
        self.shift[:] = pixels

    def mix(self, color: Sequence[float], amount: ArrayLike) -> None:
        """Blend towards an RGB colour, by one amount from 0 to 1 or by one for each row."""
        share = np.broadcast_to(np.clip(np.asarray(amount, np.float64), 0, 1), self.height)
        overlay = np.clip([*color[:3], 255], 0, 255)[:, None] * share
        self._mixed = overlay if self._mixed is None else self._mixed * (1 - share) + overlay

    def finish(self, effects: Iterable["Effect"]) -> None:
        """Run the effects in order, and keep one row for each row of blocks."""
        for effect in effects:
            self.camera = replace(self.camera)
            effect(self)
            arrays = (array for array in (self.shifts, self._mixed) if array is not None)
            sensible = all(np.abs(array).max() <= 1e5 for array in arrays)
            if not (sensible and abs(self.curvature) <= 1 and 1 <= self.block < math.inf):
                raise ValueError(f"{effect} left a value in the table that is out of range")
        self.block = min(int(self.block), max(self.width, self.height))
        if self.shifts is not None:
            self.shifts = self.shifts[self.kept_rows] / self.block
        if self._mixed is not None:
            self.overlays = pixels.packed_channels(self._mixed)[self.kept_rows]

    @property
    def kept_rows(self) -> np.ndarray:
        """The middle row of each row of blocks."""
        return np.minimum(np.arange(0, self.height, self.block) + self.block // 2, self.height - 1)

    @property
    def size_in_blocks(self) -> tuple[int, int]:
        """The width and height that a sampler draws."""
        return self._canvas or (-(-self.width // self.block), -(-self.height // self.block))

    @property
    def fade(self) -> tuple[int, int, int, int]:
        """The colour that `mix` has laid over the picture as a whole, as straight RGBA."""
        if self._mixed is None or not (mean := self._mixed.mean(axis=1))[3]:
            return 0, 0, 0, 0
        red, green, blue = np.rint(255 * mean[:3] / mean[3]).astype(int).tolist()
        return red, green, blue, round(mean[3])

    def widen(self, top: int, size: tuple[int, int]) -> None:
        """After `finish`, draw on a larger canvas, with this many rows above the screen's."""
        rows = (np.arange(size[1]) - top).clip(0, self.size_in_blocks[1] - 1)
        self._canvas = size
        self.shifts = None if self.shifts is None else self.shifts[rows]
        self.overlays = None if self.overlays is None else self.overlays[rows]

    def put_beneath(self, overlay: int) -> None:
        """After `finish`, overlay the whole picture as if that had come before every effect."""
        beneath = np.full(self.size_in_blocks[1], overlay, np.uint32)
        self.overlays = beneath if self.overlays is None else pixels.over(self.overlays, beneath)

    def applied_to(self, table: Table) -> Table:
        """Return a table with the rows' shifts and overlays."""
        if self.overlays is not None:
            overlays = pixels.over(self.overlays[table.rows], table.overlays)
            table = replace(table, overlays=overlays, original=table)
        if self.shifts is not None:
            lines = table.lines.copy()
            lines[:2] -= lines[2:4] * self.shifts[table.rows]
            table = replace(table, lines=lines, original=None)
        return table


Effect = Callable[[Scanlines], None]
