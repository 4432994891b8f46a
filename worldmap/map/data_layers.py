"""Each kind of layer as blocks of data."""

import math
from collections.abc import Iterator

import numpy as np

from worldmap.map.blocks import DETAIL, Blocks
from worldmap.map.geometry import Points, corners, fill, placed, trace
from worldmap.map.objects import MapObject
from worldmap.map.shapes import spans
from worldmap.map.strokes import Cells, Indices, Painted, Step, Stroke, TileStrokes, cut, read
from worldmap.map.surface import NOTHING, WALL, Patch, is_collision_layer, marks_collision
from worldmap.map.tile_art import Placement, nearest
from worldmap.map.topology import Topology
from worldmap.map.vocabulary.ground import SOLID
from worldmap.tiled.document import Document, ObjectLayer, Properties, Tile, TileLayer
from worldmap.tiled.grids import Grid, bands, narrow, widened

# Their pictures may have collision shapes, but they move or are walked into.
_NOT_OBSTACLES = ("player", "vehicle", "place", "character", "region", "ridge")
_NO_GRID = np.empty((0, 0), np.uint8)
_Mark = tuple[Points, bool, Patch]
"""An outline, whether it is closed, and what it sets."""


def tile_patch(tile: Tile) -> Patch:
    """Return what a tile's own properties set all over its cell."""
    patch = Patch.read(tile.properties, tile.where) if tile.properties else NOTHING
    if tile.shapes:  # `collides` only says that the shapes are meant.
        patch = patch._replace(solid=SOLID.find(tile.properties, tile.where))
    return patch


def _collision_marks(drawn: Placement) -> Iterator[_Mark]:
    """Yield a tile's collision shapes, in pixels from the bottom left of its cell or object."""
    for shape in drawn.tile.shapes:
        if shape.shape != "point" and (shape.width or shape.height):
            own = Patch.read(shape.properties, shape.where)
            patch = own if shape.kind.strip().lower() == "surface" else own.over(WALL)
            outline = drawn.place(np.array(placed(shape, corners(shape))))
            yield outline, shape.shape != "polyline", patch.laid()


def _cover(outline: Points, closed: bool, left: int, top: int, right: int, bottom: int) -> Grid:
    """Return which samples of a window a shape covers. A thin shape still makes a wall."""
    if closed and not _is_thin(outline):
        return fill(outline, left, top, right, bottom)
    covered = np.zeros((bottom - top, right - left), bool)
    path = np.concatenate([outline, outline[:1]]) if closed else outline
    # A line on the grid's far edge, or a sliver that ends on it, belongs to the sample before.
    path = np.minimum(path, np.maximum(path.max(axis=0) - 1e-6, path.min(axis=0)))
    columns, rows = (trace(path, left, top, right, bottom) - (left, top)).T
    covered[rows, columns] = True
    return covered


def _is_thin(outline: Points) -> bool:
    following = np.concatenate([outline[1:], outline[:1]])
    edges, from_first = following - outline, outline - outline[0]
    area = np.abs(from_first[:, 0] * edges[:, 1] - from_first[:, 1] * edges[:, 0]).sum() / 2
    return bool(area < 0.999 * np.ptp(outline, axis=0).max())


class TileData(TileStrokes):
    """The blocks of a tile layer: a tile's values on its own cell, and its shapes where drawn."""

    def __init__(self, layer: TileLayer, document: Document, blocks: Blocks) -> None:
        super().__init__(layer, document.render_order, self._cut_tile)
        self._document, self._blocks = document, blocks
        self._patch = Patch.of_layer(layer)
        self._wall = WALL if is_collision_layer(layer) else NOTHING

    def _cut_tile(self, gid: int) -> dict[Step, int]:
        tile, cell = self._document.tilesets.tile(gid), self._document.tile_size
        if tile is None:
            return {}
        by_class = Patch(terrain=tile.kind.strip().lower() or None)
        patch = self._wall.over(tile_patch(tile)).over(self._patch).over(by_class).laid()
        scale = DETAIL / cell[0], DETAIL / cell[1]
        x, y = nearest(self.layer.offset[0] * scale[0]), nearest(self.layer.offset[1] * scale[1])
        if not tile.shapes and x == y == 0:
            return (
                {(0, 0): self._blocks.uniform(self._blocks.patch(patch))}
                if patch != NOTHING
                else {}
            )
        whole = np.full((DETAIL, DETAIL), self._blocks.patch(patch))
        stamps = [(whole, x, y)]
        drawn = Placement.in_cell(tile, gid, cell)
        # Shapes may stick out of the picture, but not without bound.
        reach = math.ceil(max(drawn.width * scale[0], drawn.height * scale[1])) + 16 * DETAIL
        for pixels, closed, mark in _collision_marks(drawn):
            outline = pixels * scale + (0, DETAIL)
            outline -= 1e-6 * (np.ptp(outline, axis=0) == 0) * (outline[0] == DETAIL)
            left, top = np.floor(outline.min(axis=0).clip(-reach, reach)).astype(int).tolist()
            right, bottom = (
                np.floor(outline.max(axis=0).clip(-reach, reach) + 1).astype(int).tolist()
            )
            covered = _cover(outline, closed, left, top, right, bottom)
            stamps.append((covered * self._blocks.patch(mark), left + x, top + y))
        pieces: dict[Step, int] = {}
        for stamp, left, top in stamps:
            for step, samples in cut(stamp, left, top, (DETAIL, DETAIL)):
                below, above = narrow([pieces.get(step, 0)]), narrow(self._blocks.numbers(samples))
                pieces[step] = self._blocks.lay(below, above).item()
        return pieces


class ObjectData:
    """The blocks of an object layer's solid and `surface` objects."""

    def __init__(
        self, layer: ObjectLayer, objects: list[MapObject], topology: Topology, blocks: Blocks
    ) -> None:
        self.layer, self._topology, self._blocks = layer, topology, blocks
        self._grid: Grid | None = None
        # An object layer's `speed` or `grip` may be meant for what its objects stand for.
        is_solid = is_collision_layer(layer) or any(
            Patch.read(_solidity(each.properties), each.where).solid for each in layer.lineage()
        )
        for each in objects:
            for outline, closed, patch in _object_marks(each, is_solid):
                self._draw(outline, closed, blocks.patch(patch))
        self._painted = Painted(_NO_GRID if self._grid is None else self._grid)

    def covered(self) -> Indices:
        """Return the cells that the objects touch."""
        return self._painted.find(_NO_GRID if self._grid is None else self._grid)

    def strokes(self, cells: Cells) -> Iterator[Stroke]:
        """Yield what the layer lays on some cells."""
        if self._grid is not None:
            yield slice(None), read(self._grid, cells)

    def _draw(self, outline: Points, closed: bool, patch: int) -> None:
        extent = self._topology
        outline = outline - (extent.left, extent.top)
        (left, top), (right, bottom) = outline.min(axis=0).tolist(), outline.max(axis=0).tolist()
        for shift_x, west, east in spans(left, right, 0, extent.width, extent.wrap_x):
            for shift_y, north, south in spans(top, bottom, 0, extent.height, extent.wrap_y):
                window = (
                    math.floor(west),
                    math.floor(north),
                    min(math.floor(east) + 1, extent.width),
                    min(math.floor(south) + 1, extent.height),
                )
                if window[0] < window[2] and window[1] < window[3]:
                    self._draw_window(outline - (shift_x, shift_y), closed, patch, window)

    def _draw_window(
        self, outline: Points, closed: bool, patch: int, window: tuple[int, int, int, int]
    ) -> None:
        left, top, right, bottom = window
        if self._grid is None:
            self._grid = np.zeros((self._topology.height, self._topology.width), np.uint8)
        whole = self._blocks.uniform(patch)
        for band in bands(bottom - top, (right - left) * DETAIL):
            north, south = top + band.start, top + band.stop
            samples = _cover(
                outline * DETAIL, closed, *(DETAIL * n for n in (left, north, right, south))
            )
            # A row of eight samples reads as one number, and so does a cell's eight rows of bits.
            rows = np.packbits(samples, axis=1).reshape(south - north, DETAIL, right - left)
            masks = np.ascontiguousarray(rows.swapaxes(1, 2)).view(np.uint64)[..., 0]
            above = np.where(masks == 2**64 - 1, whole, 0)
            partial = (masks != 0) & (above == 0)
            bits = np.unpackbits(masks[partial].view(np.uint8))
            above[partial] = self._blocks.numbers(bits * np.uint32(patch))
            laid = self._blocks.lay(self._grid[north:south, left:right], above)
            self._grid = widened(self._grid, laid)
            self._grid[north:south, left:right] = laid


def _solidity(properties: Properties) -> Properties:
    return {k: v for k, v in properties.items() if k.strip().lower() in ("solid", "collides")}


def _object_marks(each: MapObject, layer_is_solid: bool) -> Iterator[_Mark]:
    """Yield what an object sets, with outlines in tiles."""
    source, closed = each.source, each.shape != "polyline"
    if not (source.width or source.height) or each.shape == "point":
        return
    marked = marks_collision(each.name, each.kind)
    if each.is_a("surface") or marked:
        own = Patch.read(each.properties, each.where)
        yield each.points, closed, (own.over(WALL) if marked or layer_is_solid else own).laid()
        return
    if each.kind.strip().lower() in _NOT_OBSTACLES:
        return
    solid = Patch.read(_solidity(each.properties), each.where).solid
    if solid is False:
        return
    if source.tile and source.tile.shapes and not layer_is_solid:
        drawn = Placement.in_box(source.tile, source.flips, (source.width, source.height))
        bottom_left = corners(source)[3]
        for pixels, shape_closed, patch in _collision_marks(drawn):
            outline = placed(source, (pixels + bottom_left).tolist())
            yield np.array([each.in_tiles(point) for point in outline]), shape_closed, patch
    elif solid or layer_is_solid:
        yield each.points, closed, WALL
