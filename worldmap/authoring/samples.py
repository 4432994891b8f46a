"""The data texture as rows of bits, and those as runs, so that work follows walls and not area."""

import numpy as np
from numpy.typing import NDArray

from worldmap.map.model import Map
from worldmap.tiled.grids import bands

Mask = NDArray[np.bool_]
Ints = NDArray[np.intp]


class Samples:
    """Each cell as one of the map's few distinct patterns of surfaces.

    Attributes:
        detail: Samples along a cell's side.
        centres: (height, width) surface ids at the cells' centres.
        cells: (height, width) indices into `patterns`.
        patterns: (count, detail, detail) surface ids.
    """

    def __init__(self, world_map: Map, centres: NDArray[np.integer]) -> None:
        data, extent = world_map.data, world_map.topology
        self.detail, self.centres, self.topology = data.detail, centres, extent
        if self.detail == 1:
            self.cells, self.patterns = centres, np.arange(len(data.surfaces)).reshape(-1, 1, 1)
            return
        keys = _likeness(world_map).reshape(-1)
        examples = np.full(keys.max() + 1, -1)
        examples[keys] = np.arange(keys.size)
        self.cells = (np.cumsum(examples >= 0) - 1).astype(np.int32)[keys].reshape(centres.shape)
        rows, columns = np.divmod(examples[examples >= 0, None, None], extent.width)
        within = (np.arange(self.detail) + 0.5) / self.detail
        xs, ys = columns + extent.left + within, rows + extent.top + within[:, None]
        self.patterns = np.concatenate(
            [data.ids_at(xs[band], ys[band]) for band in bands(len(xs), self.detail**2)]
        )

    def mixed(self, free: Mask) -> Ints:
        """Return the flat indices of the cells that are partly free, given which surfaces are."""
        patterns = free[self.patterns]
        partly = patterns.any(axis=(1, 2)) & ~patterns.all(axis=(1, 2))
        return np.flatnonzero(partly.take(self.cells)) if partly.any() else np.empty(0, np.intp)

    def runs(self, free: Mask, span: int) -> tuple[Ints, Ints]:
        """Return the runs of samples round which a square of `span` samples is all free."""
        extent, detail = self.topology, self.detail
        margin = -(-span // detail)
        cells = np.pad(self.cells, margin, "wrap")
        wall = len(self.patterns)
        cells = cells.astype(np.promote_types(cells.dtype, np.min_scalar_type(wall)), copy=False)
        if not extent.wrap_x:
            cells[:, :margin] = cells[:, -margin:] = wall
        if not extent.wrap_y:
            cells[:margin] = cells[-margin:] = wall
        patterns = np.pad(free[self.patterns], ((0, 1), (0, 0), (0, 0)))
        if detail == 1:
            bits = np.packbits(patterns.reshape(-1).take(cells), axis=1)
        else:
            lines = np.packbits(patterns, axis=2).take(cells, axis=0)
            bits = lines.swapaxes(1, 2).reshape(len(cells) * detail, -1)
        first = margin * detail - span // 2
        tall = bits[first:][: extent.height * detail].copy()
        for row in range(first + 1, first + span):
            tall &= bits[row : row + len(tall)]
        rows, starts, ends = runs_of(tall)
        width = extent.width * detail
        starts, ends = (starts - first).clip(0), (ends - first - span + 1).clip(max=width)
        kept = starts < ends
        return (rows * width + starts)[kept], (rows * width + ends)[kept]


def runs_of(bits: NDArray[np.uint8]) -> tuple[Ints, Ints, Ints]:
    """Return the row, the first column and the column after the last of each run of set bits."""
    padded = np.pad(bits, ((0, 0), (0, 1)))
    flat = padded.reshape(-1)
    flips = flat ^ (flat >> 1)
    flips[1:] ^= flat[:-1] * np.uint8(128)
    found = np.flatnonzero(flips != 0)
    within = np.flatnonzero(np.unpackbits(flips[found]).view(bool))
    places, width = found[within >> 3] * 8 + (within & 7), padded.shape[1] * 8
    rows = places[::2] // width
    return rows, places[::2] - rows * width, places[1::2] - rows * width


def _likeness(world_map: Map) -> Ints:
    """Return (height, width) numbers, equal only for cells of the same terrains and solidity."""
    data = world_map.data
    keys = data._cells.astype(np.intp)
    if data._paint is None:
        return keys
    # One bit each for clear, free and solid paint, gathered over the samples of each cell.
    paints = np.array(
        [4 if colour is None else 1 + colour[0] for colour in data._colours], np.uint8
    )
    found = paints.take(data._paint)
    for axis, cells in enumerate(keys.shape):
        count = cells * data.detail
        pixels = ((np.arange(count) + 0.5) * found.shape[axis] / count).astype(np.intp)
        looks = [found.take(each, axis) for each in pixels.reshape(cells, -1).T]
        found = np.bitwise_or.reduce(looks)
    keys = keys * 8 + found
    varied = found & (found - 1) != 0
    keys[varied] = keys.max() + 1 + np.arange(np.count_nonzero(varied))
    return keys
