"""A generated layer, such as rock or deep water, drawn among the author's own."""

from collections.abc import Iterator, Mapping
from typing import Protocol

import numpy as np

from worldmap.core.arrays import Float32s, Indices, Mask
from worldmap.core.boxes import Box
from worldmap.core.grids import Grid, map_distinct, widened
from worldmap.core.noise import chance
from worldmap.core.pixels import GRAINED, Pixels
from worldmap.document.model import Document, Layer
from worldmap.map.picture.layers import Timeline
from worldmap.map.tile_pieces import Cells, Stroke, read


class Design(Protocol):
    """What an overlay shows."""

    def keys(self, box: Box) -> Grid | None:
        """Return a number for each cell that says how it looks. 0, or None for all, is clear."""

    def draw(self, keys: Indices) -> Pixels:
        """Return (n, height, width) pixels."""


class Overlay:
    """A layer whose pieces come from a `Design`. It is false until it has something on it.

    Attributes:
        over: The layer just under it, or None if it is over them all.
    """

    def __init__(self, document: Document, design: Design, over: Layer | None = None) -> None:
        self.layer, self.over = Layer("", str(document.path), mode="cover"), over
        self.timelines: dict[int, Timeline] = {}
        self._design, self._shape = design, (document.height, document.width)
        self._pieces: Grid | None = None
        self._numbers = {0: 0}
        self._pixels: Pixels = np.zeros((1, *document.tile_size[::-1]), np.uint32)
        self._opaque = np.zeros(1, bool)

    def update(self, box: Box) -> Indices:
        """Bring a box up to date with the design, and return the flat cells that changed."""
        keys, numbers = self._design.keys(box), self._numbers
        if self._pieces is None:
            if keys is None:
                return np.empty(0, np.intp)
            self._pieces = np.zeros(self._shape, np.uint8)
        pieces: Grid = np.zeros((1, 1), np.uint8)
        if keys is not None:
            pieces = np.zeros(keys.shape, np.uint32)
            painted = keys != 0
            pieces[painted] = map_distinct(
                keys[painted], lambda found: [numbers.setdefault(k, len(numbers)) for k in found]
            )
        rows, columns = np.nonzero(pieces != self._pieces[box.slices])
        self._pieces = widened(self._pieces, pieces)
        self._pieces[box.slices] = pieces
        return (rows + box.rows.start) * self._shape[1] + columns + box.columns.start

    def __bool__(self) -> bool:
        return self._pieces is not None

    def strokes(self, cells: Cells) -> Iterator[Stroke]:
        """Yield what it lays on some cells."""
        if self._pieces is not None:
            self._draw_new_pieces()
            pieces = read(self._pieces, cells)
            places = np.flatnonzero(pieces)
            yield places, pieces[places]

    def opaque(self, pieces: Grid) -> Mask:
        """Return which pieces hide all that is under them."""
        return self._opaque.take(pieces)

    def pixels(self, pieces: Grid, frames: Mapping[Timeline, int]) -> Pixels:
        """Return (n, height, width) pixels."""
        return self._pixels.take(pieces, axis=0)

    def _draw_new_pieces(self) -> None:
        if len(self._numbers) > len(self._pixels):
            fresh = self._design.draw(np.array(list(self._numbers)[len(self._pixels) :]))
            self._pixels = np.concatenate([self._pixels, fresh])
            self._opaque = np.append(self._opaque, fresh.min(axis=(1, 2)) >= GRAINED)


def spread_over_tile(points: Float32s, size: tuple[int, int]) -> Float32s:
    """Interpolate (..., n, n) values, on a lattice from corner to corner, to a tile's pixels."""
    count = points.shape[-1]

    def weights(side: int) -> Float32s:
        centres = (np.arange(side) + 0.5)[:, None] / side * (count - 1)
        return np.asarray(np.maximum(1 - abs(centres - range(count)), 0), np.float32)

    return np.asarray(weights(size[1]) @ points @ weights(size[0]).T)


def speckle(size: tuple[int, int], salt: int) -> Float32s:
    """Return blots from -1 to 1, an eighth of a tile wide, that match from tile to tile."""
    rows, columns = np.indices((9, 9)) % 8
    return spread_over_tile(2 * chance(columns, rows, salt) - 1, size)
