"""Tile layers, and their tiles' collision shapes, as blocks of data."""

import math
from collections.abc import Iterator

import numpy as np

from worldmap.core.arrays import Indices
from worldmap.core.grids import Grid, narrow
from worldmap.document.model import Document, Tile, TileLayer
from worldmap.document.properties.ground import SOLID
from worldmap.map.conventions.guesses import Guesses
from worldmap.map.conventions.words import PASSABLE, says
from worldmap.map.objects.geometry import Points, corners, fill, placed, trace
from worldmap.map.picture.tile_image import TilePlacement, nearest
from worldmap.map.surfaces.blocks import DETAIL, Blocks
from worldmap.map.surfaces.surface import NOTHING, WALL, SurfaceOverride, is_collision_layer
from worldmap.map.tile_pieces import Step, TileStrokes, cut

Mark = tuple[Points, bool, SurfaceOverride]
"""An outline, whether it is closed, and what it sets."""


def tile_patch(tile: Tile) -> SurfaceOverride:
    """Return what a tile's own properties set all over its cell."""
    patch = SurfaceOverride.read(tile.properties, tile.where)
    if tile.shapes:  # `collides` only says that the shapes are meant.
        patch = patch._replace(solid=SOLID.find(tile.properties, tile.where))
    if tile.shapes or says(tile.properties, PASSABLE):
        patch = patch._replace(rocky=False)
    return patch


def stated_patch(layer: TileLayer, tile: Tile) -> SurfaceOverride:
    """Return what a tile on a layer is by its properties and its class, with nothing guessed."""
    return tile_patch(tile).over(SurfaceOverride.of_layer(layer)).over(_class_patch(tile))


def _class_patch(tile: Tile) -> SurfaceOverride:
    return SurfaceOverride(terrain=tile.kind.strip().lower() or None)


def collision_marks(drawn: TilePlacement) -> Iterator[Mark]:
    """Yield a tile's collision shapes, in pixels from the bottom left of its cell or object."""
    for shape in drawn.tile.shapes:
        if shape.shape != "point" and (shape.width or shape.height):
            own = SurfaceOverride.read(shape.properties, shape.where)
            patch = own if shape.kind.strip().lower() == "surface" else own.over(WALL)
            outline = drawn.place(np.array(placed(shape, corners(shape))))
            yield outline, shape.shape != "polyline", patch.laid()


def _cover(outline: Points, closed: bool, reach: int) -> tuple[Grid, int, int]:
    """Return which samples of its box a shape covers, and that box's left and top."""
    # A straight line on the cell's far edge belongs to this cell.
    outline = outline - 1e-6 * (np.ptp(outline, axis=0) == 0) * (outline[0] == DETAIL)
    bounded = outline.clip(-reach, reach)
    left, top = np.floor(bounded.min(axis=0)).astype(int).tolist()
    right, bottom = np.floor(bounded.max(axis=0) + 1).astype(int).tolist()
    if not is_thin(outline, closed):
        return fill(outline, left, top, right, bottom), left, top
    covered = np.zeros((bottom - top, right - left), bool)
    columns, rows = (wall_along(outline, closed, left, top, right, bottom) - (left, top)).T
    covered[rows, columns] = True
    return covered, left, top


def _fills_cell(covered: Grid, left: int, top: int) -> bool:
    return max(left, top) <= 0 and covered[-top:, -left:][:DETAIL, :DETAIL].sum() == DETAIL**2


def is_thin(outline: Points, closed: bool) -> bool:
    """Whether a shape could slip between samples, and must be made a wall along its outline."""
    xs, ys = (outline - outline[0]).T.tolist()
    area = sum(abs(xs[n - 1] * ys[n] - ys[n - 1] * xs[n]) for n in range(len(xs))) / 2
    return bool(not closed or area < 0.999 * max(max(xs) - min(xs), max(ys) - min(ys)))


def wall_along(outline: Points, closed: bool, *window: int) -> Indices:
    """Return (n, 2) columns and rows of the samples of a window that an outline goes through."""
    path = np.concatenate([outline, outline[:1]]) if closed else outline
    # A line on the grid's far edge, or a sliver that ends on it, belongs to the sample before.
    return trace(np.minimum(path, np.maximum(path.max(axis=0) - 1e-6, path.min(axis=0))), *window)


class TileData(TileStrokes):
    """The blocks of a tile layer: a tile's values on its own cell, and its shapes where drawn."""

    def __init__(
        self, layer: TileLayer, document: Document, blocks: Blocks, guesses: Guesses
    ) -> None:
        super().__init__(layer, document.render_order, self._cut_tile)
        self._document, self._blocks, self._guesses = document, blocks, guesses
        self._patch = SurfaceOverride.of_layer(layer)
        self._wall = WALL if is_collision_layer(layer) else NOTHING
        self._guessed_wall = WALL if guesses.is_wall_layer(layer) else NOTHING

    def _cut_tile(self, gid: int) -> dict[Step, int]:
        tile, cell = self._document.tilesets.tile(gid), self._document.tile_size
        if tile is None:
            return {}
        drawn = TilePlacement.in_cell(tile, gid, cell)
        marks = list(collision_marks(drawn))
        patch = self._cell_patch(tile, has_walls=any(mark.solid for _, _, mark in marks))
        scale = DETAIL / cell[0], DETAIL / cell[1]
        x, y = nearest(self.layer.offset[0] * scale[0]), nearest(self.layer.offset[1] * scale[1])
        number = self._blocks.patch(patch)
        if not tile.shapes and x == y == 0:
            return {} if patch == NOTHING else {(0, 0): self._blocks.uniform(number)}
        stamps = [(np.full((DETAIL, DETAIL), number), x, y)]
        # Shapes may stick out of the picture, but not without bound.
        reach = math.ceil(max(drawn.width * scale[0], drawn.height * scale[1])) + 16 * DETAIL
        is_terrain = (patch.terrain or patch.wet) and self._wall is NOTHING
        for pixels, closed, mark in marks:
            covered, left, top = _cover(pixels * scale + (0, DETAIL), closed, reach)
            if is_terrain and _fills_cell(covered, left, top):
                mark = mark._replace(wall=False)  # That is how some mark the terrain itself solid.
            stamps.append((covered * self._blocks.patch(mark), left + x, top + y))
        pieces: dict[Step, int] = {}
        for stamp, left, top in stamps:
            for step, samples in cut(stamp, left, top, (DETAIL, DETAIL)):
                below, above = narrow([pieces.get(step, 0)]), narrow(self._blocks.numbers(samples))
                pieces[step] = self._blocks.lay(below, above).item()
        return pieces

    def _cell_patch(self, tile: Tile, has_walls: bool) -> SurfaceOverride:
        """Return what a tile sets all over its cell. Solid shapes replace a solid layer's wall."""
        wall, guessed = (NOTHING, NOTHING) if has_walls else (self._wall, self._guessed_wall)
        own = wall.over(tile_patch(tile)).over(self._patch)
        guessed = guessed.over(self._guesses.override(self.layer, tile))
        if own.terrain or own.solid is False:
            guessed = guessed._replace(wet=None)
        return own.over(guessed).over(NOTHING if guessed.wet else _class_patch(tile)).laid()
