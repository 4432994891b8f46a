"""A picture stored as a grid of indices into a set of tiles."""

from collections import deque
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from worldmap.core.grids import union
from worldmap.core.pixels import Pixels, pack

REMEMBERED_WRITES = 4096


class Changes:
    """Which items of an array were written lately, so that any number of copies can catch up."""

    def __init__(self) -> None:
        self.revision = 0
        self._writes: deque[NDArray[np.intp]] = deque(maxlen=REMEMBERED_WRITES)

    def record(self, indices: NDArray[np.intp]) -> None:
        """Note that these items were written."""
        self._writes.appendleft(indices)
        self.revision += 1

    def since(self, revision: int) -> NDArray[np.intp] | None:
        """Return the sorted items written after `revision`, or None if that is too long ago."""
        missed = self.revision - revision
        if missed > len(self._writes):
            return None
        return union(list(islice(self._writes, missed)))


class Plane:
    """What a scanline table samples: the ground, the sky, or any picture.

    Attributes:
        cells: (rows, columns) unsigned indices into `tiles`. Change them with `write_cells`.
        tiles: (count, tile height, tile width) pixels. Tile 0 is always empty, and spare tiles
            may follow the last one in use. Change them with `write_tiles`.
        cell_changes: Flat indices of the cells written.
        tile_changes: Indices of the tiles written.
    """

    def __init__(self, cells: NDArray[np.unsignedinteger[Any]], tiles: Pixels) -> None:
        self.cells = np.ascontiguousarray(cells)
        self.tiles = tiles
        self.cell_changes = Changes()
        self.tile_changes = Changes()

    @classmethod
    def of_picture(cls, image: Image.Image, tile_size: tuple[int, int] | None = None) -> "Plane":
        """Return a picture as one cell, or cut into tiles of a size that divides it."""
        width, height = tile_size or image.size
        rows, columns = image.height // height, image.width // width
        tiles = np.zeros((1 + rows * columns, height, width), np.uint32)
        cut = pack(image).reshape(rows, height, columns, width).swapaxes(1, 2)
        tiles[1:] = cut.reshape(-1, height, width)
        return cls(np.arange(1, len(tiles), dtype=np.uint32).reshape(rows, columns), tiles)

    def write_cells(self, flat_indices: NDArray[np.intp], values: NDArray[Any]) -> None:
        """Point cells, given as row * columns + column, at other tiles."""
        if values.size and values.max() > np.iinfo(self.cells.dtype).max:
            self.cells = self.cells.astype(np.uint32)
        self.cells.reshape(-1)[flat_indices] = values
        self.cell_changes.record(flat_indices)

    def write_tiles(self, indices: NDArray[np.intp], pixels: Pixels) -> None:
        """Repaint tiles, or add them past the end."""
        count = len(self.tiles)
        if indices.size and indices.max() >= count:
            spare = int(indices.max()) + 1 - count + count // 4 + 16
            self.tiles = np.pad(self.tiles, ((0, spare), (0, 0), (0, 0)))
        self.tiles[indices] = pixels
        self.tile_changes.record(indices)


def mean_colors(plane: Plane, tiles: NDArray[Any]) -> NDArray[np.float32]:
    """Return the mean RGBA of some of a plane's tiles, with one more axis than `tiles`."""
    used = np.flatnonzero(np.bincount(tiles.reshape(-1)))
    pixels = plane.tiles[used].view(np.uint8).reshape(len(used), -1, 4)
    table = np.zeros((used[-1] + 1, 4), np.float32)
    table[used] = pixels.mean(axis=1, dtype=np.float32)
    return table.take(tiles, axis=0)
