"""The data texture: what is solid, how much grip, how fast, which terrain."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from worldmap.core.arrays import Indices, Mask
from worldmap.core.boxes import Box
from worldmap.core.grids import Grid, bands, map_distinct, narrow, union, widened
from worldmap.core.plane import Changes
from worldmap.core.topology import Topology
from worldmap.document.model import Document, Layer, ObjectLayer, TileLayer
from worldmap.map.conventions.guesses import Guesses
from worldmap.map.objects.map_object import MapObject
from worldmap.map.surfaces.blocks import DETAIL, Blocks
from worldmap.map.surfaces.from_objects import ObjectData
from worldmap.map.surfaces.from_tiles import TileData
from worldmap.map.surfaces.surface import EDGE, Surface, SurfaceOverride
from worldmap.map.tile_pieces import Cells, build_grid, count, read

_CENTRE = DETAIL // 2 * (DETAIL + 1)


class DataTexture:
    """Each cell points at a block of 8x8 surfaces. A painted picture lies over them all.

    Attributes:
        surfaces: The distinct surfaces. It only grows.
        detail: Samples along a tile's side that solidity needs; 1 if none is finer than a cell.
        changes: Flat indices of the cells written.
        layers: What each layer gives, from the bottom up.
    """

    def __init__(
        self,
        document: Document,
        topology: Topology,
        objects: Mapping[Layer, list[MapObject]],
        painting: Image.Image | None,
        guesses: Guesses,
    ) -> None:
        self._topology, self._land_rises = topology, guesses.land_rises
        self._blocks = Blocks(str(document.path))
        self.surfaces = [EDGE]
        self._ids = {EDGE: 0}
        self.detail = 1
        self.changes = Changes()
        self.layers: dict[Layer, TileData | ObjectData] = {}
        for layer in document.layers:
            if isinstance(layer, TileLayer):
                self.layers[layer] = TileData(layer, document, self._blocks, guesses)
            elif isinstance(layer, ObjectLayer):
                self.layers[layer] = ObjectData(
                    layer, objects[layer], topology, self._blocks, guesses.is_wall_layer(layer)
                )

        self._paint: Grid | None = None
        self._colors: list[tuple[bool, float] | None] = [None]  # Solid and grip, or None for clear.
        if painting is not None:
            self._read_painting(painting)
        self._samples: Grid = np.zeros((0, DETAIL**2), np.uint8)
        self._resolved = 0
        self._painted: Grid = np.zeros((1, len(self._colors)), np.uint8)
        self._cells = build_grid(document, self._stack)
        self._resolve()

    @property
    def revision(self) -> int:
        """A number that rises whenever the data changes."""
        return self.changes.revision

    def surface_at(self, x: float, y: float) -> Surface:
        """Return the surface at one position. Off an unwrapped edge it is solid."""
        extent = self._topology
        x, y = x - extent.left, y - extent.top
        try:
            column, row = math.floor(x * DETAIL), math.floor(y * DETAIL)
        except (ValueError, OverflowError):
            raise ValueError(f"a position must be finite, not ({x}, {y})") from None
        width, height = extent.width, extent.height
        if not (extent.wrap_x or 0 <= x < width) or not (extent.wrap_y or 0 <= y < height):
            return EDGE
        block = self._cells.item((row >> 3) % height, (column >> 3) % width)
        found = self._samples.item(block, (row & 7) << 3 | column & 7)
        if self._paint is not None:
            rows, columns = self._paint.shape
            row, column = math.floor(y * rows / height), math.floor(x * columns / width)
            found = self._painted.item(found, self._paint.item(row % rows, column % columns))
        return self.surfaces[found]  # type: ignore[no-any-return]

    def ids_at(self, xs: Any, ys: Any) -> Grid:
        """Return indices into `surfaces` for arrays of positions, which broadcast together."""
        extent = self._topology
        width, height = extent.width, extent.height
        x, y = np.subtract(xs, extent.left, dtype=float), np.subtract(ys, extent.top, dtype=float)
        column, row = _floor(x * DETAIL), _floor(y * DETAIL)
        blocks = self._cells.take(_wrapped(row >> 3, height) * width + _wrapped(column >> 3, width))
        ids = self._samples.take(blocks.astype(np.intp) << 6 | (row & 7) << 3 | column & 7)
        if self._paint is not None:
            rows, columns = self._paint.shape
            row, column = _floor(y * rows / height), _floor(x * columns / width)
            colors = self._paint.take(_wrapped(row, rows) * columns + _wrapped(column, columns))
            ids = self._painted.take(ids.astype(np.intp) * len(self._colors) + colors)
        if not extent.wrap_x:
            ids = ids * ((x >= 0) & (x < width))
        if not extent.wrap_y:
            ids = ids * ((y >= 0) & (y < height))
        return np.asarray(ids)

    def cell_ids(self) -> Grid:
        """Return (height, width) indices into `surfaces`, at the centres of the cells."""
        extent = self._topology
        ids = np.empty(self._cells.shape, np.min_scalar_type(len(self.surfaces)))
        xs, ys = np.arange(extent.width) + extent.left, np.arange(extent.height) + extent.top
        for band in bands(*ids.shape):
            if self._paint is None:
                ids[band] = self.centre_ids(band).reshape(-1, extent.width)
            else:
                ids[band] = self.ids_at(xs + 0.5, ys[band, None] + 0.5)
        return ids

    def cells_wholly(self, chosen: Mask, part: Callable[[Grid], Grid] = np.asarray) -> Mask:
        """Return the cells, or some part of them, in which every surface is among those chosen."""
        found = np.asarray(chosen[self._samples].all(axis=1))[part(self._cells)]
        return np.asarray(found if self._paint is None else found & chosen[part(self.cell_ids())])

    def likeness(self) -> NDArray[Any]:
        """Return (height, width) numbers, equal only for cells alike in terrain and solidity."""
        if self._paint is None:
            return self._cells
        keys = self._cells.astype(np.intp)
        # One bit each for clear, free and solid paint, gathered over the samples of each cell.
        paints = [4 if color is None else 1 + color[0] for color in self._colors]
        found = np.array(paints, np.uint8).take(self._paint)
        for axis, cells in enumerate(keys.shape):
            samples = cells * self.detail
            pixels = ((np.arange(samples) + 0.5) * found.shape[axis] / samples).astype(np.intp)
            looks = [found.take(each, axis) for each in pixels.reshape(cells, -1).T]
            found = np.bitwise_or.reduce(looks)
        keys = keys * 8 + found
        varied = found & (found - 1) != 0  # More than one bit is set.
        keys[varied] = keys.max() + 1 + np.arange(np.count_nonzero(varied))
        return keys

    def centre_ids(self, cells: Cells) -> Grid:
        """Return the surfaces that the layers give the centres of some cells, without paint."""
        return np.asarray(self._samples[read(self._cells, cells), _CENTRE])

    def ids_in(self, box: Box) -> Grid:
        """Like `centre_ids`, for a box of cells."""
        return np.asarray(self._samples[:, _CENTRE].take(box.of(self._cells, self._topology)))

    def refresh(self, cells: Indices) -> Indices:
        """Bring some cells up to date with the layers, and return those that changed."""
        parts = [self._stack(cells[batch]) for batch in bands(len(cells), 1)]
        blocks = np.concatenate([np.empty(0, np.uint8), *parts])
        changed = blocks != self._cells.take(cells)
        if changed.any():
            self._resolve()
            self._cells = widened(self._cells, blocks)
            self._cells.put(cells, blocks)
            self.changes.record(cells[changed])
        return np.asarray(cells[changed])

    def overrides(self, holder: Layer | MapObject) -> set[SurfaceOverride]:
        """Return all that a tile layer or an object sets anywhere."""
        source = self.layers.get(holder.home if isinstance(holder, MapObject) else holder)
        if isinstance(source, ObjectData) and isinstance(holder, MapObject):
            return source.overrides(holder)
        pieces = source.pieces() if isinstance(source, TileData) else []
        return {self._blocks.patches[n] for n in set(self._blocks.samples(pieces).ravel().tolist())}

    def changed_by(self, layer: Layer) -> Iterator[tuple[int, Surface]]:
        """Yield a cell, and its surface, for each way in which a layer changes the ground."""
        source = self.layers[layer]
        cells = np.flatnonzero(source.grid) if isinstance(source, TileData) else source.covered()
        blocks = self._cells.take(cells).astype(np.int64) << 32 | self._stack(cells, without=layer)
        for pair, first in zip(*np.unique(blocks, return_index=True), strict=True):
            now, otherwise = self._blocks.samples([pair >> 32, pair & 0xFFFFFFFF]).tolist()
            for patches in set(zip(now, otherwise, strict=True)):
                has, would_have = map(self._surface, patches)
                if has != would_have:
                    yield int(cells[first]), has

    def _stack(self, cells: Cells, without: Layer | None = None) -> Grid:
        blocks = np.zeros(count(cells, self._topology.width), np.uint32)
        for layer, source in self.layers.items():
            if layer.gives_data and layer is not without:
                for places, pieces in source.strokes(cells):
                    blocks[places] = self._blocks.lay(blocks[places], pieces)
        return blocks

    def _surface(self, patch: int) -> Surface:
        return self._blocks.patches[patch].surface(self._land_rises)

    def _id(self, surface: Surface) -> int:
        found = self._ids.setdefault(surface, len(self.surfaces))
        if found == len(self.surfaces):
            self.surfaces.append(surface)
        return found

    def _resolve(self) -> None:
        """Turn the patches of new blocks into surfaces."""
        fresh = range(self._resolved, len(self._blocks.blocks))
        if not fresh:
            return
        patches = self._blocks.samples(fresh)
        ids = map_distinct(patches, lambda found: [self._id(self._surface(n)) for n in found])
        self._samples = _stored(self._samples, fresh.start, ids)
        self._resolved = fresh.stop
        if (ids != ids[:, :1]).any():
            self.detail = max(self.detail, DETAIL)
        if self._paint is not None:
            for found in union([ids.reshape(-1)]).tolist():
                if found >= len(self._painted) or not self._painted[found, 0]:
                    row = [self._id(_repainted(self.surfaces[found], c)) for c in self._colors]
                    self._painted = _stored(self._painted, found, narrow([row]))

    def _read_painting(self, painting: Image.Image) -> None:
        numbers = {0: 0}

        def number(codes: list[int]) -> list[int]:
            return [numbers.setdefault(code, len(numbers)) for code in codes]

        parts = []
        for band in bands(painting.height, painting.width):
            pixels = np.asarray(painting.crop((0, band.start, painting.width, band.stop)))
            red, green, _, alpha = np.moveaxis(pixels.astype(np.uint16), -1, 0)
            solid, painted = red >> 7, alpha >> 7
            parts.append(map_distinct((1 + (solid << 8) + green) * painted, number))
        self._paint = np.concatenate(parts)
        self._colors += [(code > 256, (code - 1) % 256 / 255) for code in numbers if code]
        width, height = self._topology.width, self._topology.height
        if width % painting.width or height % painting.height:
            finest = max(painting.width / width, painting.height / height)
            self.detail = DETAIL if finest <= DETAIL else 2 * DETAIL


def _repainted(surface: Surface, color: tuple[bool, float] | None) -> Surface:
    if color is None:
        return surface
    solid, grip = color
    return replace(surface, solid=solid, grip=grip, wall=solid and bool(surface.terrain))


def _stored(table: Grid, start: int, rows: Grid) -> Grid:
    """Write rows into a table, which grows by doubling."""
    if start + len(rows) > len(table):
        table = np.pad(table, ((0, max(start + len(rows) - len(table), len(table))), (0, 0)))
    table = widened(table, rows)
    table[start : start + len(rows)] = rows
    return table


def _floor(values: NDArray[np.float64]) -> Any:
    return np.floor(values).astype(np.intp)


def _wrapped(indices: Any, size: int) -> Any:
    # numpy divides by a constant far faster than it takes %.
    return indices - indices // size * size
