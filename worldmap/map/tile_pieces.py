"""Which piece each layer lays on each cell, for a whole band of the map or for a few cells.

A tile that is large or offset is cut along the grid into pieces, which land on its neighbours.
The picture and the data texture are both built by laying such pieces from the bottom up.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Indices
from worldmap.core.grids import Grid, bands, narrow, union, widened
from worldmap.document.model import Document, Layer, TileLayer

Cells = slice | Indices
"""A band of rows, or flat indices of cells."""

Stroke = tuple[slice | Indices, Grid]
"""Places among some `Cells`, none twice, and the piece laid on each. Piece 0 is nothing."""

Step = tuple[int, int]
"""(columns, rows) from a tile's own cell."""


def count(cells: Cells, width: int) -> int:
    """Return how many cells there are."""
    return (cells.stop - cells.start) * width if isinstance(cells, slice) else len(cells)


def read(grid: Grid, cells: Cells) -> Grid:
    """Return a grid's values at some cells, in one dimension."""
    return grid[cells].reshape(-1) if isinstance(cells, slice) else grid.take(cells)


def build_grid(document: Document, values: Callable[[Cells], Grid]) -> Grid:
    """Return a value for every cell of the map, asking for a band at a time."""
    grid: Grid = np.zeros((document.height, document.width), np.uint8)
    for band in bands(*grid.shape):
        found = values(band)
        grid = widened(grid, found)
        grid[band] = found.reshape(-1, document.width)
    return grid


def cut(stamp: Grid, left: int, top: int, cell: tuple[int, int]) -> Iterator[tuple[Step, Grid]]:
    """Cut (..., rows, columns) samples along the grid, leaving out pieces that are all zero.

    `left` and `top` count samples from the top left of the tile's own cell.
    """
    (width, height), (rows, columns) = cell, stamp.shape[-2:]
    x, y = left % width, top % height
    if (x, y, columns, rows) == (0, 0, width, height):
        if np.count_nonzero(stamp):
            yield (left // width, top // height), stamp
        return
    across, down = -(-(x + columns) // width), -(-(y + rows) // height)
    if (x, y, columns, rows) != (0, 0, across * width, down * height):
        padded = np.zeros((*stamp.shape[:-2], down * height, across * width), stamp.dtype)
        padded[..., y : y + rows, x : x + columns] = stamp
        stamp = padded
    for row in range(down):
        for column in range(across):
            piece = stamp[..., row * height :, column * width :][..., :height, :width]
            if piece.any():
                yield (left // width + column, top // height + row), piece


class Painted:
    """Finds a grid's cells that are not 0, at a cost that follows their number."""

    def __init__(self, grid: Grid) -> None:
        sparse = np.count_nonzero(grid) < grid.size // 16
        self._first = np.flatnonzero(grid != 0) if sparse else None
        self.edited: set[int] = set()

    def find(self, grid: Grid) -> Indices:
        """Return flat indices. Cells written since the start must have been added to `edited`."""
        if self._first is None:
            return np.flatnonzero(grid != 0)
        return np.concatenate([self._first, np.fromiter(self.edited, np.intp)])


class TileStrokes:
    """The pieces that one tile layer lays.

    Args:
        pieces_of: Returns a gid's piece for each step that has one.
    """

    def __init__(
        self, layer: TileLayer, render_order: str, pieces_of: Callable[[int], dict[Step, int]]
    ) -> None:
        self.layer = layer
        self.shown_cells: Mapping[TileLayer, Grid] = {}
        self._pieces_of = pieces_of
        self._order = (-1 if "right" in render_order else 1, -1 if "down" in render_order else 1)
        self._steps: dict[Step, dict[int, int]] = {}
        self._by_index: list[dict[Step, int]] = [{}]
        self._home: Grid = np.zeros(1, np.uint8)

    @property
    def grid(self) -> Grid:
        """The layer's cells, or those in `shown_cells` that stand in for them."""
        return self.shown_cells.get(self.layer, self.layer.cells)

    def reach(self, cells: Indices, indices: Grid) -> Indices:
        """Return the cells on which pieces land when `cells` hold any of these gid indices."""
        self._catch_up()
        steps = {step for index in union([indices]).tolist() for step in self._by_index[index]}
        moved, inside = self._moved(cells, np.array(list(steps), np.intp).reshape(-1, 2))
        return moved[inside]

    def pieces(self) -> list[int]:
        """Return every piece that its tiles have."""
        self._catch_up()
        return [piece for pieces in self._by_index for piece in pieces.values()]

    def strokes(self, cells: Cells) -> Iterator[Stroke]:
        """Yield what the layer lays on some cells, in the order that Tiled draws."""
        self._catch_up()
        if not self._steps:
            return
        if self._steps.keys() == {(0, 0)}:
            yield slice(None), self._home.take(read(self.grid, cells))
        elif isinstance(cells, slice):
            yield from self._scatter(cells)
        else:
            yield from self._gather(cells)

    def _catch_up(self) -> None:
        """Cut the tiles that the layer has gained."""
        if len(self._by_index) == len(self.layer.gids):
            return
        for index in range(len(self._by_index), len(self.layer.gids)):
            self._by_index.append(self._pieces_of(self.layer.gids[index]))
            for step, piece in self._by_index[index].items():
                self._steps.setdefault(step, {})[index] = piece
        x, y = self._order
        self._steps = dict(sorted(self._steps.items(), key=lambda s: (y * s[0][1], x * s[0][0])))
        self._home = narrow([pieces.get((0, 0), 0) for pieces in self._by_index])

    def _moved(self, cells: Indices, steps: Indices) -> tuple[Indices, NDArray[np.bool_]]:
        """Return (steps, cells) flat indices, and which of them are on the map."""
        height, width = self.grid.shape
        rows, columns = cells // width + steps[:, 1:], cells % width + steps[:, :1]
        inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
        return rows * width + columns, inside

    def _gather(self, cells: Indices) -> Iterator[Stroke]:
        """Look back from each of a few cells to every neighbour that could reach it."""
        steps = list(self._steps)
        for batch in bands(len(steps), max(1, len(cells))):
            sources, inside = self._moved(cells, -np.array(steps[batch], np.intp))
            indices = self.grid.take(sources, mode="clip") * inside
            for row in np.flatnonzero(indices.any(axis=1)).tolist():
                pieces = self._steps[steps[batch][row]]
                table = np.zeros(len(self._by_index), np.intp)
                table[list(pieces)] = list(pieces.values())
                yield slice(None), table.take(indices[row])

    def _scatter(self, band: slice) -> Iterator[Stroke]:
        """Send pieces out from the tiles that have them, so that rare large tiles cost little."""
        grid, width = self.grid, self.grid.shape[1]
        down = [row for _, row in self._steps]
        first = max(0, band.start - max(down))
        near = grid[first : max(0, band.stop - min(down))].reshape(-1)
        spills = np.array([bool(pieces.keys() - {(0, 0)}) for pieces in self._by_index])
        sources = np.flatnonzero(spills.take(near))
        sources = sources[np.argsort(near[sources], kind="stable")]
        starts = np.searchsorted(near[sources], np.arange(len(spills) + 1)).tolist()
        for step, pieces in self._steps.items():
            if step == (0, 0):
                yield slice(None), self._home.take(read(grid, band))
                continue
            groups = [sources[starts[index] : starts[index + 1]] for index in pieces]
            laid = np.repeat(list(pieces.values()), [len(group) for group in groups])
            moved, inside = self._moved(np.concatenate(groups) + first * width, np.array([step]))
            places = moved[0] - band.start * width
            keep = inside[0] & (places >= 0) & (places < count(band, width))
            if keep.any():
                yield places[keep], laid[keep]


Change = tuple[Any, Indices, Grid]
"""A layer, the cells written, and the gid indices that they held or hold."""


def reached(sources: Mapping[Layer, Any], changes: list[Change]) -> Indices:
    """Return the cells that some changes reach, given what lays each layer's pieces."""
    parts = []
    for layer, cells, indices in changes:
        if (source := sources.get(layer)) is not None:
            is_tiled = isinstance(source, TileStrokes)
            parts.append(source.reach(cells, indices) if is_tiled else source.covered())
    return union(parts)
