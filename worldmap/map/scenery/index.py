"""A map's scenery, worked out a chunk at a time as it is needed."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from worldmap.core.arrays import Indices, Mask
from worldmap.core.boxes import Box, boxes_near
from worldmap.core.grids import Grid, runs, union, widened, window
from worldmap.core.topology import Topology
from worldmap.document.model import Document, ImageLayer, Layer, TileLayer
from worldmap.document.properties.ground import FOREST
from worldmap.map.conventions.guesses import Guesses
from worldmap.map.objects.map_object import MapObject
from worldmap.map.scenery.chunks import CHUNK, Chunk, chunks_under, laps_under
from worldmap.map.scenery.finder import Finder
from worldmap.map.scenery.grouping import LARGEST
from worldmap.map.scenery.scatter import Scatter
from worldmap.map.scenery.tiles import Role, Tiles
from worldmap.map.surfaces.data_texture import DataTexture
from worldmap.map.tile_pieces import Change

_MARGIN = LARGEST + 2  # So that a chunk sees the whole of anything that touches it.
_LOOK_AHEAD = 48  # Tiles beyond the view, within which one more chunk is done in each frame.
_MOST_CHANGES, _MOST_PATCHES = 256, 4  # Edits and boxes. Past these, whole chunks are quicker.
_OWN_TREES = 0.04  # The share of a forest's cells on which they must stand, for us to add none.
_MOST_SAMPLES = 20_000
_MAY_LIE = Role.FLAT, Role.UNDECIDED
_DRAWN = *_MAY_LIE, Role.UPRIGHT


@dataclass(frozen=True)
class Scenery:
    """A tree, a house or a piece of fence that stands up. Lengths are in tiles.

    Attributes:
        x: With `y`, the middle of its foot.
    """

    x: float
    y: float
    width: float
    height: float


class SceneryIndex:
    """What stands where, and what is left lying on the ground.

    Attributes:
        lying: For each layer that may have scenery or marks, the cells that the ground shows.
        unmarked: For each layer that has marks, its cells without them.
        figures: The pictures that things have.
        may_stand: False if the map can have no scenery as it is.
        on_lift: Called when `lying` has changed.
    """

    def __init__(
        self,
        document: Document,
        extent: Topology,
        data: DataTexture,
        guesses: Guesses,
        scatter: Scatter,
    ) -> None:
        self._extent, self._tiles = extent, Tiles(document, guesses)
        self._layers = document.tile_layers
        self._finder = Finder(document, self._tiles, data)
        self._catalogue, self.scatter = self._finder.catalogue, scatter
        self.figures = self._catalogue.figures
        self.on_lift: Callable[[list[Change]], None] = lambda changes: None
        self.lying: dict[TileLayer, Grid] = {}
        self.unmarked: dict[TileLayer, Grid] = {}
        self._floor = document.layers[:1]
        self._chunks: dict[Chunk, Indices] = {}
        self._changed: list[Indices] = []
        self._prepared: object = None
        self._gathered: tuple[object, Indices] = None, np.empty((3, 0), np.intp)
        self.revision = 0
        for layer in self._layers:
            self._watch(layer)
        scatter.forests &= not self._stands_own_trees(data)
        self.may_stand = bool(self.lying or scatter)

    def at(self, x: float, y: float) -> list[Scenery]:
        """Return the things whose tiles cover a position."""
        x, y = self._extent.wrap(x, y)
        column, row = math.floor(x), math.floor(y)
        near = self.within(x - _MARGIN, y - _MARGIN, x + _MARGIN, y + _MARGIN, exactly=True)
        found = []
        for left, bottom, number in near.T.tolist():
            figure = self.figures[number]
            if (column - left, row - bottom) in figure.cells:
                foot = self._extent.wrap(left + figure.foot[0], bottom + figure.foot[1])
                found.append(Scenery(*foot, *figure.size))
        return found

    def within(
        self, left: float, top: float, right: float, bottom: float, exactly: bool = False
    ) -> Indices:
        """Return (3, n) the x and y of each thing's bottom left cell in a box, and its figure.

        Things repeat over the seam. Unless `exactly`, some outside the box are included.
        """
        laps = self._laps(left, top, right, bottom)
        self._work_out({chunk for chunk, _ in laps})
        if self._gathered[0] != (key := (laps, self.revision)):
            moved = [self._chunks[chunk] + [[x], [y], [0]] for chunk, (x, y) in laps]
            self._gathered = key, np.hstack([np.empty((3, 0), np.intp), *moved])
        things = self._gathered[1]
        return things[:, _within(things, left, top, right, bottom)] if exactly else things

    def prepare(self, x: float, y: float, reach: float) -> None:
        """Clear the ground of all that stands within reach, and a little more beyond."""
        x, y, reach = x // 8 * 8, y // 8 * 8, reach // 8 * 8 + 16
        if self.may_stand and self._prepared != (x, y, reach, self.revision):
            near, far = (
                {chunk for chunk, _ in self._laps(x - side, y - side, x + side, y + side)}
                for side in (reach, reach + _LOOK_AHEAD)
            )
            self._prepared = x, y, reach, self.revision
            self._catch_up(_MOST_PATCHES)
            missing = near - self._chunks.keys()
            self._work_out(missing or set(sorted(far - self._chunks.keys())[:1]))

    def touch(self, layer: Layer, cells: Indices) -> None:
        """Note that some cells of a layer have changed, in their tiles or in their data."""
        if isinstance(layer, TileLayer):
            self._watch(layer)
            for grids, roles in ((self.lying, _MAY_LIE), (self.unmarked, _DRAWN)):
                if layer in grids:
                    grids[layer] = widened(grids[layer], len(layer.gids))
                    grids[layer].put(cells, self._only(roles, layer, layer.cells.take(cells)))
        elif isinstance(layer, ImageLayer):
            self._chunks.clear()
        self._note_change(cells)
        self.may_stand = self.may_stand or bool(self.lying or self.scatter)
        self.revision += 1

    def switch(self, things: list[MapObject]) -> None:
        """Note that some objects have come or gone, and their clearings with them."""
        for place in set(things).intersection(self.scatter.places) if self.scatter else ():
            left, top, right, bottom = map(math.floor, place.bounds)
            columns, rows = np.ix_(range(left, right + 1), range(top, bottom + 1))
            self._note_change(self._extent.flat_index(columns, rows).ravel())
            self.revision += 1

    def _note_change(self, cells: Indices) -> None:
        if self._chunks:
            self._changed.append(cells)
        if len(self._changed) > _MOST_CHANGES:
            self._catch_up(patches=0)

    def _catch_up(self, patches: int) -> None:
        """Redo a few small boxes round what has changed, and forget the chunks of the others."""
        if not self._changed:
            return
        changed, self._changed = self._changed, []
        for box in boxes_near(union(changed), _MARGIN, self._extent):
            done = self._chunks.keys() & chunks_under(box)
            if done and patches and len(box.rows) * len(box.columns) <= CHUNK**2:
                patches -= 1
                self._find(box, done)
            else:
                for chunk in done:
                    del self._chunks[chunk]

    def _stands_own_trees(self, data: DataTexture) -> bool:
        """Whether the map's forest already has more than a few standing trees of its own."""
        is_forest = np.array([surface.terrain == FOREST for surface in data.surfaces])
        if not is_forest.any():
            return False
        cells = np.flatnonzero(data.cells_wholly(is_forest))
        some = cells[:: len(cells) // _MOST_SAMPLES | 1]
        share = 0.0
        for layer in self._layers:
            numbers = self._tiles.numbers(layer).take(layer.cells.take(some))
            role = self._tiles.traits["role"][numbers]
            self._tiles.describe(numbers[role == Role.UNDECIDED])
            tall = self._tiles.traits["oversize"] | self._tiles.traits["named_tall"]
            stands = (role == Role.UPRIGHT) | ((role == Role.UNDECIDED) & tall[numbers])
            share += np.count_nonzero(stands) / max(len(some), 1)
        feet = [each.foot for each in self.scatter.places if not each.is_a("place")]
        x, y = np.reshape(feet, (-1, 2)).T
        share += np.count_nonzero(is_forest[data.ids_at(x, y - 0.01)]) / max(len(cells), 1)
        return bool(share >= _OWN_TREES)

    def _watch(self, layer: TileLayer) -> None:
        """Start keeping a layer's `lying` and `unmarked`, if it has a tile that needs them."""
        numbers = self._tiles.numbers(layer)[1:]
        roles = set(self._tiles.traits["role"][numbers].tolist())
        if Role.NONE in roles and layer not in self.unmarked:
            self.unmarked[layer] = self._only(_DRAWN, layer, layer.cells)
        if layer not in self.lying:
            if roles.difference(_MAY_LIE):
                self.lying[layer] = self._only(_MAY_LIE, layer, layer.cells)
            elif Role.UNDECIDED in roles and layer not in self._floor:
                self.lying[layer] = layer.cells.copy()

    def _only(self, roles: tuple[Role, ...], layer: TileLayer, cells: Grid) -> Grid:
        """Return some of a layer's cells, with those emptied whose tile has another role."""
        numbers = self._tiles.numbers(layer)
        kept = np.isin(self._tiles.traits["role"][numbers], roles)
        return np.asarray((np.arange(len(numbers)) * kept).astype(cells.dtype)[cells])

    def _laps(self, *bounds: float) -> list[tuple[Chunk, Chunk]]:
        return laps_under(self._extent, *bounds) if self.may_stand else []

    def _work_out(self, chunks: set[Chunk]) -> None:
        """Do the chunks that are not done, each run along a row of them at once."""
        self._catch_up(_MOST_PATCHES)
        missing, extent = chunks - self._chunks.keys(), self._extent
        for row in {row for _, row in missing}:
            rows = range(row * CHUNK, min((row + 1) * CHUNK, extent.height))
            for run in runs(np.array(sorted(i for i, j in missing if j == row))):
                box = Box(rows, range(run.start * CHUNK, min(run.stop * CHUNK, extent.width)))
                self._find(box, chunks_under(box))

    def _find(self, box: Box, chunks: set[Chunk]) -> None:
        """Give some chunks what stands in a box, and lift that from the ground."""
        extent, (rows, columns) = self._extent, box.grown(_MARGIN)
        found = self._finder.find(
            lambda grid: window(grid, columns, rows, extent.wrap_x, extent.wrap_y, 0)
        )
        things = found.standing + np.array([[columns.start], [rows.start], [0]])
        ground = found.ground[:, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
        things = np.hstack([things, *self._scattered(box, ground)])
        bounds = box.columns.start, box.rows.start, box.columns.stop, box.rows.stop
        things = things[:, _within(things, *bounds)]
        origin = np.array([[extent.left], [extent.top], [0]])
        for chunk in chunks:
            own = things[:, (things[0] // CHUNK == chunk[0]) & (things[1] // CHUNK == chunk[1])]
            had = self._chunks.get(chunk, things[:, :0]) - origin
            self._chunks[chunk] = np.hstack([had[:, ~_within(had, *bounds)], own]) + origin
        self.revision += 1
        self._lift(box, ground)

    def _lift(self, box: Box, ground: Grid) -> None:
        """Write what is left lying in a box into `lying`, and report what has changed."""
        changes = []
        for layer, cells in zip(self._layers, ground, strict=True):
            before = self.lying.get(layer, layer.cells)[box.slices]
            down, across = np.nonzero(cells != before)
            if down.size and layer.shown:
                both = np.concatenate([before[down, across], cells[down, across]])
                if layer not in self.lying:  # It has filled a hole.
                    self.lying[layer] = layer.cells.copy()
                self.lying[layer][box.slices] = cells
                row, column = down + box.rows.start, across + box.columns.start
                changes.append((layer, row * self._extent.width + column, both))
        self.on_lift(changes)

    def _scattered(self, box: Box, ground: Grid) -> Iterator[Indices]:
        """Yield (3, n) the column, row and figure of what is scattered on the free cells."""
        if not self.scatter:
            return
        taken, forest = np.zeros((2, len(box.rows), len(box.columns)), bool)
        for layer, lying in zip(self._layers, ground, strict=True):
            cells = layer.cells[box.slices] * layer.shown
            numbers = self._tiles.numbers(layer)
            drawn = self._tiles.traits["role"][numbers] != Role.NONE
            taken |= drawn.take(cells) & (cells != lying)
            # A road or a town may be painted on the forest, and have no class to say so.
            hides = drawn & ~self._tiles.traits["brushed"][numbers]
            is_forest = self.scatter.palette.numbers(layer).take(cells) > 0
            taken |= forest & ~is_forest & hides.take(cells)
            forest |= is_forest
        for x, y, choice, figures in self.scatter.grow(box, taken):
            yield np.array([x, y, choice + self._catalogue.first_of(figures)])


def _within(things: Indices, left: float, top: float, right: float, bottom: float) -> Mask:
    x, y, _ = things
    return np.asarray((left <= x) & (x < right) & (top <= y) & (y < bottom))
