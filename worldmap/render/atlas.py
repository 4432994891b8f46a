"""A plane's tiles at every level of detail, in one flat array that both samplers address."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from worldmap.map import pixels
from worldmap.map.plane import Changes, Pixels, Plane
from worldmap.projection.rows import Source

_ATLASES: WeakKeyDictionary[Plane, dict[tuple[int, ...] | None, "Atlas"]] = WeakKeyDictionary()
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
        if self._backdrop is not None and column.min() < pixels.OPAQUE:
            column = pixels.over(column, np.full_like(column, pixels.packed(self._backdrop)))
        for level in range(len(self.widths)):
            width, height = int(self.widths[level]), int(self.heights[level])
            if level:
                column = pixels.shrink(column, width, height * len(indices))
            self.level(level)[indices] = column.reshape(-1, height, width)


def atlas_of(source: Source) -> Atlas:
    """Return a source's atlas, up to date. Every renderer of one plane shares it."""
    atlases = _ATLASES.setdefault(source.plane, {})
    atlas = atlases.pop(source.backdrop, None) or Atlas(source)
    atlases[source.backdrop] = atlas
    if len(atlases) > _BACKDROPS_KEPT:
        del atlases[next(iter(atlases))]
    atlas.catch_up(source.plane)
    return atlas


def window(
    grid: NDArray[Any], columns: range, rows: range, wrap_x: bool, wrap_y: bool, fill: int
) -> NDArray[Any]:
    """Return a rectangle of a grid that repeats, or is `fill`, past its edges. It may be a view."""
    spans = ((0, rows, wrap_y), (1, columns, wrap_x))
    inside = [span.start >= 0 and span.stop <= grid.shape[axis] for axis, span, _ in spans]
    grid = grid[tuple(slice(s.start, s.stop) if inside[a] else slice(None) for a, s, _ in spans)]
    for axis, span, wraps in spans:
        if not inside[axis]:
            indices, size = np.arange(span.start, span.stop), grid.shape[axis]
            grid = grid.take(indices % size, axis)
            if not wraps:
                grid.swapaxes(0, axis)[(indices < 0) | (indices >= size)] = fill
    return grid
