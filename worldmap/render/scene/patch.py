"""A sheet that covers the ground round the camera, and moves with it a stride at a time."""

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float64s
from worldmap.projection.films import Film, Sheet
from worldmap.projection.view import View


class Patch:
    """Its texels lie still on the map.

    Attributes:
        corner: Its top left, in whole tiles. It may be past a seam.
        tiles: Along its side.
    """

    def __init__(self, side: int, scale: int, stride: int, channels: tuple[int, ...] = ()) -> None:
        self.sheet = Sheet(np.zeros((side, side, *channels), np.uint8))
        self.scale, self.tiles, self._stride = scale, side // scale, stride
        self.corner = 0, 0

    def follow(self, view: View) -> tuple[int, int]:
        """Move to what the camera looks at, and return the corner."""
        x, y = (round(at / self._stride) * self._stride - self.tiles // 2 for at in view.centre)
        self.corner = x, y
        return self.corner

    def film(self, view: View, ramp: tuple[float, float, float, float]) -> Film:
        """Return it as it lies in one frame."""
        eye = (view.x - self.corner[0]) * self.scale, (view.y - self.corner[1]) * self.scale
        return Film(self.sheet, (self.scale, self.scale), eye, ramp)

    def stamp(self, x: Float64s, y: Float64s, mark: NDArray[np.uint8]) -> None:
        """Brighten it to a square mark at each position, unless that would touch its rim."""
        texels, reach = self.sheet.texels, len(mark) // 2
        column, row = (
            np.floor((at - corner) * self.scale).astype(np.intp) - reach
            for at, corner in zip((x, y), self.corner, strict=True)
        )
        fits = (np.minimum(column, row) > 0) & (np.maximum(column, row) + len(mark) < len(texels))
        places = np.nonzero(mark)
        first = (row * len(texels) + column)[fits, None] * texels[0, 0].size
        every = first + np.ravel_multi_index(places, texels.shape)
        np.maximum.at(texels.reshape(-1), every.ravel(), np.tile(mark[places], len(first)))

    def rewritten(self) -> None:
        """Note that all of it has changed."""
        self.sheet.changes.record(np.arange(len(self.sheet.texels)))
