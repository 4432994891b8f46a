"""A plane's tiles at every level of detail, in one flat array that both samplers address."""

from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.pixels import Pixels
from worldmap.core.plane import Changes, Plane
from worldmap.projection.table import Source

_ATLASES: WeakKeyDictionary[Plane, dict[object, "Atlas"]] = WeakKeyDictionary()
_BACKDROPS_KEPT = 3
_TEXELS_AT_ONCE = 1 << 20


class Atlas:
    """At each level, a tile's texel (x, y) is at `start + (tile * height + y) * width + x`.

    Each tile is shrunk on its own and read without filtering, so none can bleed into another.

    Attributes:
        changes: The tiles rewritten. `texels` is a new array whenever the count of tiles changes.
    """

    def __init__(self, source: Source) -> None:
        self._backdrop = source.backdrop
        self._opaque = pixels.GRAINED if source.grained else pixels.OPAQUE
        halvings = 2 ** np.arange(source.top_level + 1)
        self.widths, self.heights = (-(-side // halvings) for side in source.tile_size)
        self.changes = Changes()
        self.count = 0
        self._revision = -1

    def level(self, level: int) -> Pixels:
        """Return one level, shaped (tiles, height, width)."""
        shape = (self.count, self.heights[level], self.widths[level])
        return self.texels[self.starts[level] : self.starts[level + 1]].reshape(shape)

    def catch_up(self, plane: Plane) -> None:
        """Copy and shrink the tiles that have changed."""
        if self._revision == plane.tile_changes.revision:
            return
        changed = plane.tile_changes.since(self._revision)
        if self.count != len(plane.tiles):
            self._grow(len(plane.tiles))
        if changed is None:
            changed = np.arange(self.count)
        batch = max(_TEXELS_AT_ONCE // plane.tiles[0].size, 1)
        for first in range(0, len(changed), batch):
            self._write(changed[first : first + batch], plane.tiles)
        self._revision = plane.tile_changes.revision
        self.changes.record(changed)

    def _grow(self, count: int) -> None:
        kept = [self.level(level) for level in range(len(self.widths))] if self.count else []
        self.count = count
        self.starts: NDArray[np.intp] = np.cumsum([0, *(count * self.widths * self.heights)])
        self.texels: Pixels = np.zeros(self.starts[-1], np.uint32)
        for level, tiles in enumerate(kept):
            self.level(level)[: len(tiles)] = tiles

    def _write(self, indices: NDArray[np.intp], tiles: Pixels) -> None:
        # Stacked in one column, the tiles' edges fall on whole texels at every level.
        column = tiles[indices].reshape(-1, tiles.shape[2])
        if self._backdrop is not None and column.min() < self._opaque:
            backed = pixels.over(column, np.full_like(column, pixels.packed(self._backdrop)))
            column = np.where(column >= self._opaque, column, backed)
        for level in range(len(self.widths)):
            width, height = int(self.widths[level]), int(self.heights[level])
            if level:
                column = pixels.shrink(column, width, height * len(indices))
            self.level(level)[indices] = column.reshape(-1, height, width)


def atlas_of(source: Source) -> Atlas:
    """Return a source's atlas, up to date. Every renderer of one plane shares it."""
    atlases = _ATLASES.setdefault(source.plane, {})
    atlas = atlases.pop(key := (source.backdrop, source.grained), None) or Atlas(source)
    atlases[key] = atlas
    if len(atlases) > _BACKDROPS_KEPT:
        del atlases[next(iter(atlases))]
    atlas.catch_up(source.plane)
    return atlas
