"""The ground's picture: each cell points at the tile that its stack of layers makes."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import repeat

import numpy as np
from PIL import Image

from worldmap.core.arrays import Indices
from worldmap.core.grids import Grid, bands, map_distinct, map_pairs, union
from worldmap.core.pixels import Pixels, unpack
from worldmap.core.plane import Plane
from worldmap.document import limits
from worldmap.document.model import Document, ImageLayer, Layer, TileLayer
from worldmap.errors import MapError
from worldmap.map.picture.animation import Animation
from worldmap.map.picture.blending import MODES, blend
from worldmap.map.picture.layers import ImagePainter, Painter, TilePainter, Timeline
from worldmap.map.picture.overlay import Overlay
from worldmap.map.tile_pieces import Cells, Change, build_grid, count, reached

_STILL: frozenset[Timeline] = frozenset()


class Ground:
    """Builds a `Plane` from tile and image layers, and keeps it current.

    A stack is one piece on top of a smaller stack, and stack 0 is empty. Only the stacks that end
    up on top of some cell are drawn into tiles.

    Args:
        shown_cells: Cells to draw in place of some layers' own.
        overlays: Layers of our own.

    Attributes:
        painters: Each layer's painter, from the bottom up.
    """

    def __init__(
        self,
        document: Document,
        shown_cells: Mapping[TileLayer, Grid],
        overlays: Sequence[Overlay] = (),
    ) -> None:
        self._document = document
        self.painters: dict[Layer, Painter] = {}
        for layer in document.layers:
            if isinstance(layer, TileLayer):
                self.painters[layer] = painter = TilePainter(layer, document)
                painter.shown_cells = shown_cells
            elif isinstance(layer, ImageLayer):
                self.painters[layer] = ImagePainter(layer, document)
            if layer.mode not in MODES:
                modes = ", ".join(MODES)
                raise MapError(f"{layer.where}: mode is {layer.mode!r}, but must be one of {modes}")
        self._order: list[Painter | Overlay] = list(self.painters.values())
        for overlay in overlays:
            under = self._order.index(self.painters[overlay.over]) if overlay.over else None
            self._order.insert(len(self._order) if under is None else under + 1, overlay)
        # For each stack: the stack below, and the painter and piece on top.
        self._below, self._painter, self._piece = [0], [0], [0]
        self._timelines = [_STILL]
        self._known: list[dict[int, int]] = [{} for _ in self._order]
        self._tile_of = {0: 0}
        self._stack_of = [0]

        stacks = build_grid(document, self._stacks)
        used = [np.flatnonzero(np.bincount(stacks[band].ravel())) for band in bands(*stacks.shape)]
        groups = self._number(union(used).tolist())
        self.plane = self._first_plane(stacks)
        self.animation = Animation(self.plane, self._draw)
        for timelines, members in groups.items():
            self.animation.add(timelines, members)

    def repaint(self, changes: list[Change], *more: Indices) -> None:
        """Bring the cells that some changes reach, and any more, up to date with the layers."""
        cells = union([reached(self.painters, changes), *more])
        for batch in bands(len(cells), 1):
            tiles = map_distinct(self._stacks(cells[batch]), self._tiles)
            changed = tiles != self.plane.cells.take(cells[batch])
            if changed.any():
                self.plane.write_cells(cells[batch][changed], tiles[changed])

    def picture(self) -> Image.Image:
        """Return the whole plane at 1:1."""
        (rows, columns), (_, height, width) = self.plane.cells.shape, self.plane.tiles.shape
        size = columns * width, rows * height
        limits.TOP_DOWN_PIXELS.check(size[0] * size[1], str(self._document.path))
        image = Image.new("RGBA", size)
        for band in bands(rows, size[0] * height):
            pixels = self.plane.tiles[self.plane.cells[band]].swapaxes(1, 2).reshape(-1, size[0])
            image.paste(unpack(pixels), (0, band.start * height))
        return image

    def _first_plane(self, stacks: Grid) -> Plane:
        """Draw every tile that has a number, and point each cell at its stack's."""
        drawn = len(self._stack_of)
        # With no spare tiles, the first edit would have every copy of them made again.
        tiles = np.zeros((drawn + drawn // 16, *self._document.tile_size[::-1]), np.uint32)
        table = np.zeros(len(self._below), np.uint16 if drawn <= 2**16 else np.uint32)
        table[self._stack_of] = np.arange(drawn)
        cells = np.empty(stacks.shape, table.dtype)
        for band in bands(*stacks.shape):
            cells[band] = table.take(stacks[band])
        for batch in bands(drawn, 8 * tiles[0].size):
            tiles[batch] = self._draw(np.arange(batch.start, batch.stop), {})
        return Plane(cells, tiles)

    def _stacks(self, cells: Cells) -> Grid:
        stacks = np.zeros(count(cells, self._document.width), np.uint32)
        for number, painter in enumerate(self._order):
            if painter.layer.shown:
                for places, pieces in painter.strokes(cells):
                    # Forgetting what is hidden keeps the distinct stacks few.
                    below = stacks[places] * ~painter.opaque(pieces)
                    stacks[places] = map_pairs(below, pieces, partial(self._push, number))
        return stacks

    def _push(self, painter: int, stacks: Grid, pieces: Grid) -> Grid:
        """Return the stacks that these pieces make on those stacks. No pair comes twice."""
        known, where = self._known[painter], self._order[painter].layer.where
        laid = np.flatnonzero(pieces)
        keys = stacks[laid].astype(np.int64) << 32 | pieces[laid]
        found = np.zeros(len(keys), np.intp)
        if known:
            found[:] = list(map(known.get, keys.tolist(), repeat(0)))
        if (fresh := np.flatnonzero(found == 0)).size:
            first = len(self._below)
            limits.STACKS.check(first - 1 + len(fresh), where)
            found[fresh] = np.arange(first, first + len(fresh))
            known.update(zip(keys[fresh].tolist(), range(first, first + len(fresh)), strict=True))
            self._below += stacks[laid[fresh]].tolist()
            self._piece += pieces[laid[fresh]].tolist()
            self._painter += [painter] * len(fresh)
            self._timelines += map(self._timelines.__getitem__, self._below[first:])
            if timelines := self._order[painter].timelines:
                for stack, piece in enumerate(self._piece[first:], first):
                    if piece in timelines:
                        self._timelines[stack] |= {timelines[piece]}
        result = stacks.copy()
        result[laid] = found
        return result

    def _number(self, stacks: list[int]) -> dict[frozenset[Timeline], Indices]:
        """Give tiles to the stacks that have none, and return them by what animates them."""
        fresh = [stack for stack in stacks if stack not in self._tile_of]
        pixels = (len(self._stack_of) + len(fresh)) * math.prod(self._document.tile_size)
        limits.STACK_PIXELS.check(pixels, str(self._document.path))
        groups = defaultdict(list)
        for stack in fresh:
            groups[self._timelines[stack]].append(stack)
        numbered = {}
        for timelines in sorted(groups, key=sorted):
            tiles = range(len(self._stack_of), len(self._stack_of) + len(groups[timelines]))
            self._tile_of.update(zip(groups[timelines], tiles, strict=True))
            self._stack_of += groups[timelines]
            numbered[timelines] = np.array(tiles, np.intp)
        return numbered

    def _tiles(self, stacks: list[int]) -> list[int]:
        """Return each stack's tile, drawing those that are new."""
        for timelines, tiles in self._number(stacks).items():
            for batch in bands(len(tiles), 8 * self.plane.tiles[0].size):
                self.plane.write_tiles(tiles[batch], self._draw(tiles[batch], {}))
            self.animation.add(timelines, tiles)
        return [self._tile_of[stack] for stack in stacks]

    def _draw(self, tiles: Indices, frames: Mapping[Timeline, int]) -> Pixels:
        """Return (n, height, width) pixels, given the frame that each timeline is at."""
        levels = []
        stacks = [self._stack_of[tile] for tile in tiles.tolist()]
        while any(stacks):
            levels.append(stacks)
            stacks = [self._below[stack] for stack in stacks]
        pixels = np.zeros((len(tiles), *self._document.tile_size[::-1]), np.uint32)
        for depth, stacks in enumerate(reversed(levels)):
            painters = np.array([self._painter[stack] for stack in stacks])
            pieces = np.array([self._piece[stack] for stack in stacks])
            for number in set(painters[pieces > 0].tolist()):
                painter, rows = self._order[number], (painters == number) & (pieces > 0)
                above = painter.pixels(pieces[rows], frames)
                pixels[rows] = blend(pixels[rows], above, painter.layer.mode) if depth else above
        return pixels
