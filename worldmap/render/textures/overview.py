"""The ground at less than one texel to a tile, for a camera that is very far away."""

from weakref import WeakKeyDictionary

import numpy as np

from worldmap.core import pixels
from worldmap.core.plane import Plane
from worldmap.projection.table import Source
from worldmap.render.textures.tile_atlas import atlas_of

_OVERVIEWS: WeakKeyDictionary[Plane, tuple[object, dict[int, Plane]]] = WeakKeyDictionary()


def overview(source: Source, halvings: int) -> Source:
    """Return a plane whose cells are the mean colours of blocks of a source's cells."""
    plane, version = source.plane, (source.plane.cell_changes.revision, source.backdrop)
    if plane not in _OVERVIEWS or _OVERVIEWS[plane][0] != version:
        _OVERVIEWS[plane] = version, {}
    if halvings not in (levels := _OVERVIEWS[plane][1]):
        means = atlas_of(source).level(source.top_level).ravel() | np.uint32(pixels.OPAQUE)
        rows, columns = (max(side >> halvings, 1) for side in plane.cells.shape)
        colors = pixels.shrink(means.take(plane.cells), columns, rows).ravel()
        # Tile 0 stays empty, and tile 1 is what fills the world past an edge.
        tiles = np.concatenate([np.array([0, means[max(source.fill, 0)]], np.uint32), colors])
        cells = np.arange(2, len(tiles), dtype=np.uint32).reshape(rows, columns)
        levels[halvings] = Plane(cells, tiles.reshape(-1, 1, 1))
    return source._replace(plane=levels[halvings], fill=min(source.fill, 1), grained=False)


def cells_to_a_tile(coarse: Source, source: Source) -> tuple[float, float]:
    """Return how many of an overview's cells make one of its source's, east and south."""
    south, east = np.divide(coarse.plane.cells.shape, source.plane.cells.shape).tolist()
    return east, south
