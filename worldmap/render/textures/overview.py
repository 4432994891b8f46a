"""The ground at less than one texel to a tile, for a camera that is very far away."""

from weakref import WeakKeyDictionary

import numpy as np

from worldmap.core import pixels
from worldmap.core.grids import runs, union
from worldmap.core.plane import Plane
from worldmap.projection.table import Source
from worldmap.render.textures.tile_atlas import atlas_of

_OVERVIEWS: WeakKeyDictionary[Plane, dict[int, "_Overview"]] = WeakKeyDictionary()
_FIRST_BLOCK = 2  # Tile 0 stays empty, and tile 1 is what fills the world past an edge.


class _Overview:
    """A plane in which each cell has a tile of its own, one texel large."""

    def __init__(self, source: Source, halvings: int) -> None:
        rows, columns = (max(side >> halvings, 1) for side in source.plane.cells.shape)
        cells = np.arange(rows * columns, dtype=np.uint32).reshape(rows, columns) + _FIRST_BLOCK
        self.plane = Plane(cells, np.zeros((_FIRST_BLOCK + cells.size, 1, 1), np.uint32))
        self.surroundings, self._revision = (source.backdrop, source.fill), -1

    def catch_up(self, source: Source) -> None:
        """Shrink again the rows in which a cell has changed."""
        cells, changes = source.plane.cells, source.plane.cell_changes
        if self._revision == changes.revision:
            return
        changed, self._revision = changes.since(self._revision), changes.revision
        means = atlas_of(source).level(source.top_level).ravel() | np.uint32(pixels.OPAQUE)
        self.plane.write_tiles(np.array([1]), means[max(source.fill, 0)])
        rows, columns = self.plane.cells.shape
        edges = np.arange(rows + 1) * len(cells) // rows
        stale = np.arange(rows)
        if changed is not None:
            stale = union([edges.searchsorted(changed // cells.shape[1], "right") - 1])
        for run in runs(stale):
            own = edges[run.start : run.stop + 1]
            strip = means.take(cells[own[0] : own[-1]])
            channels = pixels.shrink(strip, columns, len(strip)).view(np.uint8)
            sums = np.add.reduceat(channels, own[:-1] - own[0], dtype=np.float32)
            colors = np.rint(sums / np.diff(own).astype(np.float32)[:, None]).astype(np.uint8)
            blocks = self.plane.cells[run.start : run.stop].ravel().astype(np.intp)
            self.plane.write_tiles(blocks, colors.view(np.uint32).reshape(-1, 1, 1))


def overview(source: Source, halvings: int) -> Source:
    """Return a plane whose cells are the mean colours of blocks of a source's cells."""
    levels = _OVERVIEWS.setdefault(source.plane, {})
    level = levels.get(halvings)
    if level is None or level.surroundings != (source.backdrop, source.fill):
        level = levels[halvings] = _Overview(source, halvings)
    level.catch_up(source)
    return source._replace(plane=level.plane, fill=min(source.fill, 1), grained=False)


def cells_to_a_tile(coarse: Source, source: Source) -> tuple[float, float]:
    """Return how many of an overview's cells make one of its source's, east and south."""
    south, east = np.divide(coarse.plane.cells.shape, source.plane.cells.shape).tolist()
    return east, south
