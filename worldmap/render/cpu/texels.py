"""Fetching texels with numpy, from fixed-point coordinates on the part of a plane in view."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.grids import CLAMP, window
from worldmap.core.pixels import DAYLIGHT, Light, Pixels, tint
from worldmap.projection.table import Source
from worldmap.render.cpu.workers import scratch
from worldmap.render.textures.tile_atlas import Atlas, atlas_of

Box = tuple[int, int, int, int]
"""Left, top, right and bottom in cells, the last two excluded."""
Fixed = NDArray[np.uint32]
Levels = NDArray[np.intp]

_LONGEST_SIDE = 8192
_TEXELS_FOR_A_LOOKUP = 10
_CHEAP_TEXELS = 200_000
_MOST_WINDOW_CELLS = 1 << 22


class FlattenedRegion:
    """A box of cells flattened at one level, so that a texel costs a single lookup.

    Attributes:
        units: (2,) the fixed-point length of a cell, east and south.
    """

    def __init__(self, source: Source, atlas: Atlas, box: Box, level: int, light: Light) -> None:
        self.box, self.light, tiles = box, light, atlas.level(level)
        _, tile_height, tile_width = tiles.shape
        # Each row of each tile is one block copy.
        rows = _cells(source, box).astype(np.intp)[:, None] * tile_height
        rows = rows + np.arange(tile_height)[:, None]
        if few_tiles := tiles.size < rows.size * tile_width and light != DAYLIGHT:
            tint(tiles := tiles.copy(), light)
        self._texels = tiles.reshape(-1, tile_width).take(rows, 0).reshape(rows[..., 0].size, -1)
        if not few_tiles:
            tint(self._texels, light)
        # The whole numbers fill the top bits, so a patch whose sides are powers of two repeats.
        self._bits = [32 - (side - 1).bit_length() for side in self._texels.shape[::-1]]
        self.units = np.array([tile_width << self._bits[0], tile_height << self._bits[1]], float)

    def fetch(self, coordinates: Fixed, levels: Levels | None, out: Pixels) -> None:
        """Look up coordinates shaped (2, *out.shape), which this overwrites."""
        u, v = coordinates[0], coordinates[1]
        u >>= self._bits[0]
        v >>= self._bits[1]
        v *= self._texels.shape[1]
        v += u
        # "wrap" is the fastest mode that writes straight to `out`.
        self._texels.take(_indices(v), out=out, mode="wrap")


class CellRegion:
    """A box of cells, through which a texel of any level costs two lookups."""

    def __init__(self, source: Source, atlas: Atlas, box: Box, light: Light) -> None:
        self.box, self._atlas, self.light = box, atlas, light
        self._cells = _cells(source, box).astype(np.uint32)
        self._bits = 32 - max(*self._cells.shape, *source.tile_size).bit_length()
        self.units = np.full(2, float(1 << self._bits))
        self._layout = np.array([atlas.widths, atlas.heights, atlas.starts[:-1]], np.uint32)

    def fetch(self, coordinates: Fixed, levels: Levels, out: Pixels) -> None:
        """Like `FlattenedRegion.fetch`, at levels that broadcast to the shape of `out`."""
        column, row = np.right_shift(
            coordinates, self._bits, out=scratch("cells", coordinates.shape)
        )
        row *= self._cells.shape[1]
        row += column
        address = self._cells.take(_indices(row), out=column, mode="clip")
        width, height, start = self._layout.take(levels, 1)
        coordinates &= (1 << self._bits) - 1
        x, y = coordinates[0], coordinates[1]
        x *= width
        y *= height
        coordinates >>= self._bits
        address *= height
        address += y
        address *= width
        address += x
        address += start
        self._atlas.texels.take(_indices(address), out=out, mode="wrap")
        tint(out, self.light)


class DirectRegion:
    """A box of cells too large to copy. It is read straight from the plane, which is slow."""

    def __init__(self, source: Source, box: Box, light: Light) -> None:
        self.box, self._source, self.light = box, source, light
        self.units = 2.0**31 / np.array([box[2] - box[0], box[3] - box[1]])

    def fetch(self, coordinates: Fixed, levels: Levels, out: Pixels) -> None:
        """Like `CellRegion.fetch`."""
        x, y = (
            (coordinates[axis] / self.units[axis] + self.box[axis]) * self._source.tile_size[axis]
            for axis in (0, 1)
        )
        out[...] = fetch_anywhere(self._source, x, y, levels, self.light)


class RegionCache:
    """Keeps patches and windows while the camera stays over them and their plane is unchanged."""

    def __init__(self) -> None:
        self._kept: dict[object, Any] = {}
        self._used: dict[object, Any] = {}

    def next_frame(self) -> None:
        """Drop what the last frame did without."""
        self._kept, self._used = self._used, {}

    def patch(
        self, source: Source, box: Box, level: int, light: Light, lookups: int
    ) -> FlattenedRegion | None:
        """Return a patch that covers `box`, or None if it would cost more than it saves."""
        atlas = atlas_of(source)
        key = (source, light, source.plane.cell_changes.revision, level, atlas.changes.revision)
        if not (patch := self._recall(key, box)):
            box = _padded(box)
            width = int(atlas.widths[level]) * (box[2] - box[0])
            height = int(atlas.heights[level]) * (box[3] - box[1])
            if (
                max(width, height) > _LONGEST_SIDE
                or width * height > _TEXELS_FOR_A_LOOKUP * lookups + _CHEAP_TEXELS
            ):
                return None
            patch = self._used[key] = FlattenedRegion(source, atlas, box, level, light)
        assert isinstance(patch, FlattenedRegion)
        return patch

    def whole(self, source: Source, level: int) -> FlattenedRegion | None:
        """Return a plane of one tile as a patch. With sides that are powers of two, it repeats.

        The light is left for later, since a few texels are read of very many.
        """
        return self.patch(source, (0, 0, 1, 1), level, DAYLIGHT, math.prod(source.tile_size))

    def window(self, source: Source, box: Box, light: Light) -> CellRegion | None:
        """Return a window that covers `box`, or None if that is too large."""
        atlas = atlas_of(source)
        key = (source, light, source.plane.cell_changes.revision, atlas, atlas.count)
        if not (found := self._recall(key, box)):
            width, height = box[2] - box[0], box[3] - box[1]
            if max(width, height) > _LONGEST_SIDE or width * height > _MOST_WINDOW_CELLS:
                return None
            found = self._used[key] = CellRegion(source, atlas, _padded(box), light)
        assert isinstance(found, CellRegion)
        return found

    def _recall(self, key: object, box: Box) -> FlattenedRegion | CellRegion | None:
        found: FlattenedRegion | CellRegion | None = self._used.get(key) or self._kept.get(key)
        if found is None:
            return None
        left, top, right, bottom = found.box
        if box[0] < left or box[1] < top or box[2] > right or box[3] > bottom:
            return None
        self._used[key] = found
        return found


def fetch_anywhere(source: Source, x: Any, y: Any, levels: Levels, light: Light) -> Pixels:
    """Look up float positions in full-detail texels, however far apart. Exact, and slow."""
    atlas, cells = atlas_of(source), source.plane.cells
    (width, height), (rows, columns) = source.tile_size, cells.shape
    column, x, inside_x = _split(x, width, columns, source.wrap_x)
    row, y, inside_y = _split(y, height, rows, source.wrap_y)
    tile = cells.take(row * columns + column).astype(np.intp)
    if not (source.wrap_x and source.wrap_y) and source.fill != CLAMP:
        tile = np.where(inside_x & inside_y, tile, source.fill)
    if levels.any():
        x, y = x * atlas.widths[levels] // width, y * atlas.heights[levels] // height
    address = (tile * atlas.heights[levels] + y) * atlas.widths[levels] + x + atlas.starts[levels]
    colors: Pixels = atlas.texels.take(address)
    tint(colors, light)
    return colors


def _split(position: Any, tile: int, cells: int, wraps: bool) -> tuple[Any, Any, Any]:
    texel = np.floor(position).astype(np.int64)
    # Dividing by a scalar is vectorised in numpy, and taking a remainder is not.
    cell = texel // tile
    laps = cell // cells
    return (
        cell - laps * cells if wraps else cell.clip(0, cells - 1),
        texel - cell * tile,
        wraps or laps == 0,
    )


def _indices(values: Fixed) -> NDArray[np.intp]:
    indices = scratch("indices", values.shape, np.intp)
    indices[...] = values
    return indices


def _cells(source: Source, box: Box) -> NDArray[Any]:
    columns, rows = range(box[0], box[2]), range(box[1], box[3])
    return window(source.plane.cells, columns, rows, source.wrap_x, source.wrap_y, source.fill)


def _padded(box: Box) -> Box:
    """Leave room for the camera to move."""
    margin = (box[2] - box[0] + box[3] - box[1]) // 32
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin
