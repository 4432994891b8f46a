"""Findings about edges that do not meet where the map wraps."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.authoring.check.findings import Finding, cell_at, written
from worldmap.authoring.check.free_runs import runs_of
from worldmap.core.arrays import Indices, Mask
from worldmap.core.plane import mean_colors
from worldmap.document.model import TileLayer
from worldmap.document.properties.ground import PAVED
from worldmap.map.map import Map
from worldmap.map.surfaces.from_objects import ObjectData

DEPTH = 8  # Cells looked at on each side of a seam.
SHORT = 3  # Cells along a seam.
OTHER_COLOR = 60  # The least change in a channel of a tile's mean colour that shows as a line.


def check_seams(world_map: Map) -> Iterator[Finding]:
    """Find, for each axis that wraps, ground that changes abruptly and only on the seam."""
    extent = world_map.topology
    for eastward, wraps in ((True, extent.wrap_x), (False, extent.wrap_y)):
        across, along = (extent.width, extent.height) if eastward else (extent.height, extent.width)
        if not wraps or across < 2 * SHORT:
            continue
        # Shaped (along the seam, across it), whichever way it runs.
        depth = min(DEPTH, across // 2)
        steps, lines = np.arange(-depth, depth) % across, np.arange(along)[:, None]
        columns, rows = (steps, lines) if eastward else (lines, steps)
        xs, ys = np.broadcast_arrays(columns + extent.left + 0.5, rows + extent.top + 0.5)
        changes = _changes(world_map, xs, ys, world_map.ground.cells[rows, columns])
        pairs = (rows * extent.width + columns)[:, depth - 1 : depth + 1]
        changes[:, depth - 1] &= ~_brushed_as_one(world_map, pairs, eastward)
        if cuts := _cuts(changes):
            first, last = max(cuts, key=lambda cut: cut[1] - cut[0])
            far, near = (cell_at(xs[first, side], ys[first, side]) for side in (depth - 1, depth))
            message = (
                f"it does not meet cell {written(far)} over the seam. Cells that differ: "
                f"{last - first} from here, {sum(end - start for start, end in cuts)} in all. "
                "Match the edges, or set the map's wrap so that they are not joined"
            )
            subject = f"the {'west' if eastward else 'north'} edge"
            yield Finding("warning", "seam", subject, message, near)


def _changes(world_map: Map, xs: Any, ys: Any, tiles: NDArray[Any]) -> Mask:
    """Return where terrain, solidity, elevation or colour changes from cell to cell."""
    numbers: dict[tuple[str, bool, float], int] = {}
    kinds = [
        numbers.setdefault((s.terrain, s.solid, s.elevation), len(numbers))
        for s in world_map.data.surfaces
    ]
    ground = np.array(kinds)[world_map.data.ids_at(xs, ys)]
    colors = abs(np.diff(mean_colors(world_map.ground, tiles)[..., :3], axis=1)).max(axis=2)
    return np.asarray((np.diff(ground, axis=1) != 0) | (colors >= OTHER_COLOR))


def _brushed_as_one(world_map: Map, pairs: Indices, eastward: bool) -> Mask:
    """Return which pairs of cells terrain brushes alone have painted, with corners that match."""
    numbers = {"": 0}
    corners, plain = np.zeros((*pairs.shape, 4), np.intp), np.zeros(pairs.shape, bool)
    for layer, source in world_map.data.layers.items():
        if isinstance(source, ObjectData):
            plain |= np.isin(pairs, source.covered())
        elif isinstance(layer, TileLayer) and layer.gives_data:
            tiles = [world_map.document.tilesets.tile(gid) for gid in layer.gids]
            colors = [tile.wang if tile and len(tile.wang) == 4 else ("",) * 4 for tile in tiles]
            table = [[numbers.setdefault(c, len(numbers)) for c in each] for each in colors]
            cells = layer.cells.take(pairs)
            found = np.array(table)[cells]
            corners = np.where(found > 0, found, corners)
            # A bridge may well run along the seam.
            is_ground = np.array([bool(tile and tile.kind not in PAVED) for tile in tiles])
            plain |= is_ground[cells] & ~found.any(axis=2)
    # Corners run clockwise from the top right.
    mine, theirs = ([0, 1], [3, 2]) if eastward else ([1, 2], [0, 3])
    matching = (corners[:, 0, mine] == corners[:, 1, theirs]).all(axis=1)
    return np.asarray(matching & corners.any(axis=(1, 2)) & ~plain.any(axis=1))


def _cuts(changes: Mask) -> list[tuple[int, int]]:
    """Return the stretches that change on the seam. A coast that crosses it changes nearby too."""
    seam, cuts = changes.shape[1] // 2, []
    _, starts, ends = runs_of(np.packbits(changes[:, seam])[None])
    for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
        # A coast that crosses at a shallow angle makes short steps, far apart.
        along, across = max(2, (end - start) // 2), DEPTH if end - start < SHORT else 2
        around = changes[max(start - along, 0) : end + along]
        nearby = around[:, max(seam - across, 0) : seam + across + 1].sum() - around[:, seam].sum()
        if end - start > 2 * nearby:
            cuts.append((start, end))
    return cuts
