"""A small sample of a map's tiles, by which the same ground is found again after a resize."""

from itertools import product

import numpy as np

from worldmap.core.grids import Grid
from worldmap.document.model import Document

_SIDE = 24
_MOST_COMPARISONS = 2**29


def fingerprint(document: Document) -> bytes:
    """Return a number for each cell of a lattice over the map."""
    return _signatures(document, np.ix_(*_lattice(document.width, document.height))).tobytes()


def matches(sample: bytes, size: tuple[int, int], document: Document) -> Grid:
    """Count how much of an earlier map's fingerprint fits, wherever the resize may have put it.

    Returns:
        Counts by row and column. [0, 0] is the old map as far north-west as it can lie.
    """
    more_x, more_y = document.width - size[0], document.height - size[1]
    counts = np.zeros((abs(more_y) + 1, abs(more_x) + 1), np.uint16)
    grid = np.pad(_signatures(document, np.s_[:]), [(max(-n, 0),) * 2 for n in (more_y, more_x)])
    points = list(zip(product(*_lattice(*size)), sample, strict=False))
    for (row, column), signature in points[:: 1 + len(points) * counts.size // _MOST_COMPARISONS]:
        counts += grid[row:, column:][: len(counts), : counts.shape[1]] == signature
    return counts


def _lattice(width: int, height: int) -> list[Grid]:
    return [np.linspace(0, side - 1, min(side, _SIDE)).astype(int) for side in (height, width)]


def _signatures(document: Document, cells: tuple[Grid, ...] | slice) -> Grid:
    """Hash the tiles' own ids, which outlast changes to the layers' names and to other tilesets."""
    total: Grid = np.broadcast_to(np.uint8(0), (document.height, document.width))[cells].copy()
    for layer in document.tile_layers:
        tiles = map(document.tilesets.tile, layer.gids)
        table = [tile.id * 37 % 255 + 1 if tile else 0 for tile in tiles]
        total += np.array(table, np.uint8)[layer.cells[cells]]
    return total
