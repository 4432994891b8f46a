"""Object layers as blocks of data."""

import math
from collections.abc import Iterator
from itertools import groupby, product
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Indices
from worldmap.core.grids import BATCH, Grid, bands, union, widened
from worldmap.core.topology import Topology
from worldmap.document.model import ObjectLayer, Properties
from worldmap.map.objects.geometry import Points, Runs, corners, counted, inside, placed
from worldmap.map.objects.index import spans
from worldmap.map.objects.map_object import MapObject
from worldmap.map.picture.tile_image import TilePlacement
from worldmap.map.surfaces.blocks import DETAIL, Blocks
from worldmap.map.surfaces.from_tiles import Mark, collision_marks, is_thin, wall_along
from worldmap.map.surfaces.surface import WALL, SurfaceOverride, is_collision_layer, marks_collision
from worldmap.map.tile_pieces import Cells, Painted, Stroke, read

# Their pictures may have collision shapes, but they move or are walked into.
_NOT_OBSTACLES = ("player", "vehicle", "place", "character", "region", "ridge")
_NO_GRID = np.empty((0, 0), np.uint8)


class _Part(NamedTuple):
    """A shape in samples from the map's corner, the rows of cells it spans, and its box's cells."""

    outline: Points
    closed: bool
    top: int
    bottom: int
    cells: int


class ObjectData:
    """The blocks of an object layer's solid and `surface` objects."""

    def __init__(
        self,
        layer: ObjectLayer,
        objects: list[MapObject],
        topology: Topology,
        blocks: Blocks,
        seems_solid: bool,
    ) -> None:
        self.layer, self._topology, self._blocks = layer, topology, blocks
        self._objects = objects
        # An object layer's `speed` or `grip` may be meant for what its objects stand for.
        stated = (_says_solid(each.properties, each.where) for each in layer.lineage())
        self._is_solid = seems_solid or is_collision_layer(layer) or any(stated)
        self._draw_all()

    def overrides(self, thing: MapObject) -> set[SurfaceOverride]:
        """Return what one of its objects sets."""
        return {patch for _, _, patch in _object_marks(thing, self._is_solid)}

    def redraw(self) -> Indices:
        """Leave out the objects that are now absent, and return the cells that have changed."""
        before, old = self.covered(), self._grid
        self._draw_all()
        cells = union([before, self.covered()])
        if old is None or self._grid is None:
            return cells
        return cells.compress(old.take(cells) != self._grid.take(cells))

    def _draw_all(self) -> None:
        self._grid: Grid | None = None
        present = (each for each in self._objects if not each.absent)
        marks = (mark for each in present for mark in _object_marks(each, self._is_solid))
        for patch, alike in groupby(marks, itemgetter(2)):
            # Shapes that set the same values are drawn together, as many as memory allows.
            parts, cells = [], 0
            for outline, closed, _ in alike:
                for part in self._parts(outline, closed):
                    parts.append(part)
                    cells += part.cells
                    if cells * DETAIL > BATCH:
                        self._draw(parts, self._blocks.patch(patch))
                        parts, cells = [], 0
            if parts:
                self._draw(parts, self._blocks.patch(patch))
        self._painted = Painted(_NO_GRID if self._grid is None else self._grid)

    def covered(self) -> Indices:
        """Return the cells that the objects touch."""
        return self._painted.find(_NO_GRID if self._grid is None else self._grid)

    def strokes(self, cells: Cells) -> Iterator[Stroke]:
        """Yield what the layer lays on some cells."""
        if self._grid is not None:
            yield slice(None), read(self._grid, cells)

    def _parts(self, outline: Points, closed: bool) -> Iterator[_Part]:
        """Yield a shape once for each side of the seams that it lies on."""
        extent = self._topology
        xs, ys = outline.T.tolist()
        across = spans(min(xs), max(xs), extent.left, extent.width, extent.wrap_x)
        down = spans(min(ys), max(ys), extent.top, extent.height, extent.wrap_y)
        for (shift_x, west, east), (shift_y, north, south) in product(across, down):
            top = math.floor(north - extent.top)
            bottom = min(math.floor(south - extent.top) + 1, extent.height)
            columns = math.floor(east) - math.floor(west) + 1
            if top < bottom:
                moved = (outline - (extent.left + shift_x, extent.top + shift_y)) * DETAIL
                yield _Part(moved, closed, top, bottom, columns * (bottom - top))

    def _draw(self, parts: list[_Part], patch: int) -> None:
        width, height = self._topology.width, self._topology.height
        if self._grid is None:
            self._grid = np.zeros((height, width), np.uint8)
        top, bottom = min(part.top for part in parts), max(part.bottom for part in parts)
        per_row = math.ceil(sum(part.cells for part in parts) / (bottom - top))
        for band in bands(bottom - top, per_row * DETAIL):
            north, south = top + band.start, top + band.stop
            near = [part for part in parts if part.top < south and part.bottom > north]
            cells, masks = _masks(_runs(near, width, north, south), width)
            above = np.full(len(cells), self._blocks.uniform(patch))
            partial = masks != 2**64 - 1
            distinct, which = np.unique(masks[partial], return_inverse=True)
            bits = np.unpackbits(distinct.view(np.uint8))
            above[partial] = np.array(self._blocks.numbers(bits * np.uint32(patch)))[which]
            laid = self._blocks.lay(self._grid.take(cells), above)
            self._grid = widened(self._grid, laid)
            self._grid.put(cells, laid)


def _runs(parts: list[_Part], width: int, top: int, bottom: int) -> Runs:
    """Return the samples that shapes cover, between two rows of cells."""
    window = 0, top * DETAIL, width * DETAIL, bottom * DETAIL
    runs, filled = [np.empty((3, 0), np.intp)], []
    for outline, closed, *_ in parts:
        if is_thin(outline, closed):
            column, row = wall_along(outline, closed, *window).T
            runs.append(np.array([row, column, column + 1]))
        else:
            filled.append(outline)
    if filled:
        runs.append(inside(filled, top * DETAIL, bottom * DETAIL))
    return np.concatenate(runs, axis=1)


def _masks(runs: Runs, width: int) -> tuple[Indices, NDArray[np.uint64]]:
    """Return the cells that runs of samples touch, and a bit for each sample of each."""
    first, stop = runs[1:].clip(0, width * DETAIL)
    row, first, stop = (values[first < stop] for values in (runs[0], first, stop))
    west, spanned = first // DETAIL, (stop - 1) // DETAIL - first // DETAIL + 1
    run, cell = counted(row // DETAIL * width + west, spanned)
    # A row of eight samples is one byte, and a cell's eight rows are one number.
    bits, ends = np.full(len(cell), 0xFF, np.uint8), np.cumsum(spanned)
    bits[ends - spanned] = 0xFF >> first % DETAIL
    bits[ends - 1] &= (0xFF << -stop % DETAIL).astype(np.uint8)
    # Asking for indices makes np.unique merge sorted runs, which these are.
    cells, _, which = np.unique(cell, return_index=True, return_inverse=True)
    masks = np.zeros(len(cells) * DETAIL, np.uint8)
    np.bitwise_or.at(masks, which * DETAIL + (row % DETAIL)[run], bits)
    return cells, masks.view(np.uint64)


def _says_solid(properties: Properties, where: str) -> bool | None:
    """Read only `solid` and `collides`."""
    kept = {k: v for k, v in properties.items() if k.strip().lower() in ("solid", "collides")}
    return SurfaceOverride.read(kept, where).solid


def _object_marks(each: MapObject, layer_is_solid: bool) -> Iterator[Mark]:
    """Yield what an object sets, with outlines in tiles."""
    source, closed = each.source, each.shape != "polyline"
    if not (source.width or source.height) or each.shape == "point":
        return
    marked = marks_collision(each.name, each.kind)
    if each.is_a("surface") or marked:
        own = SurfaceOverride.read(each.properties, each.where)
        yield each.points, closed, (own.over(WALL) if marked or layer_is_solid else own).laid()
        return
    if each.kind.strip().lower() in _NOT_OBSTACLES:
        return
    solid = _says_solid(each.properties, each.where)
    if solid is False:
        return
    if source.tile and source.tile.shapes:
        drawn = TilePlacement.in_box(source.tile, source.flips, (source.width, source.height))
        bottom_left = corners(source)[3]
        for pixels, shape_closed, patch in collision_marks(drawn):
            outline = placed(source, (pixels + bottom_left).tolist())
            yield np.array([each.in_tiles(point) for point in outline]), shape_closed, patch
    elif solid or layer_is_solid:
        yield each.points, closed, WALL
