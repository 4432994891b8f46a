"""Findings about edges that do not meet where the map wraps."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.authoring.findings import Finding, written
from worldmap.authoring.samples import Mask, runs_of
from worldmap.map.model import Map

DEPTH = 3  # Cells looked at on each side of a seam.
OTHER_COLOR = 60  # The least change in a channel of a tile's mean colour that shows as a line.
CLIFF = 1.0  # Tiles of height.


def check_seams(world_map: Map) -> Iterator[Finding]:
    """Find, for each axis that wraps, ground that changes abruptly and only on the seam."""
    extent = world_map.topology
    for eastward, wraps in ((True, extent.wrap_x), (False, extent.wrap_y)):
        across, along = (extent.width, extent.height)[:: 1 if eastward else -1]
        if not wraps or across < 2 * DEPTH:
            continue
        # Shaped (along the seam, across it), whichever way it runs.
        steps, lines = np.arange(-DEPTH, DEPTH) % across, np.arange(along)[:, None]
        columns, rows = (steps, lines) if eastward else (lines, steps)
        xs, ys = np.broadcast_arrays(columns + extent.left + 0.5, rows + extent.top + 0.5)
        for what, stretches in (
            ("ground", _cuts(_changes(world_map, xs, ys, world_map.ground.cells[rows, columns]))),
            ("height", _cliffs(world_map, xs, ys, eastward)),
        ):
            if stretches:
                first, last = max(stretches, key=lambda each: each[1] - each[0])
                far, near = (
                    (int(xs[first, side] // 1), int(ys[first, side] // 1))
                    for side in (DEPTH - 1, DEPTH)
                )
                total = sum(end - start for start, end in stretches)
                message = (
                    f"its {what} does not meet that of cell {written(far)} over the seam, for "
                    f"{last - first} cells from here and {total} in all. Match the edges, or set "
                    "the map's wrap so that they are not joined"
                )
                subject = f"the {'west' if eastward else 'north'} edge"
                yield Finding("warning", "seam", subject, message, near)


def mean_colors(world_map: Map, tiles: NDArray[Any]) -> NDArray[np.float32]:
    """Return the mean RGB of some of the ground's tiles, with one more axis than `tiles`."""
    used = np.flatnonzero(np.bincount(tiles.reshape(-1)))
    pixels = world_map.ground.tiles[used].view(np.uint8).reshape(len(used), -1, 4)
    table = np.zeros((used[-1] + 1, 3), np.float32)
    table[used] = pixels.mean(axis=1, dtype=np.float32)[:, :3]
    return table[tiles]


def _changes(world_map: Map, xs: Any, ys: Any, tiles: NDArray[Any]) -> Mask:
    """Return where the terrain, the solidity or the colour changes between neighbouring cells."""
    numbers: dict[tuple[str, bool], int] = {}
    kinds = [
        numbers.setdefault((s.terrain, s.solid), len(numbers)) for s in world_map.data.surfaces
    ]
    ground = np.array(kinds)[world_map.data.ids_at(xs, ys)]
    colors = abs(np.diff(mean_colors(world_map, tiles), axis=1)).max(axis=2)
    return np.asarray((np.diff(ground, axis=1) != 0) | (colors >= OTHER_COLOR))


def _cuts(changes: Mask) -> list[tuple[int, int]]:
    """Return the stretches that change on the seam. A coast that crosses it changes nearby too."""
    on_seam = changes[:, DEPTH - 1]
    nearby = changes.sum(axis=1) - on_seam
    cuts = []
    for start, end in _stretches(on_seam):
        margin = max(2, (end - start) // 2)
        around = nearby[max(start - margin, 0) : end + margin].sum()
        if end - start > 2 * around:
            cuts.append((start, end))
    return cuts


def _cliffs(world_map: Map, xs: Any, ys: Any, eastward: bool) -> list[tuple[int, int]]:
    """Return the stretches where the seam is much steeper than the land on either side."""
    # A heightmap's edges blend over a few of its pixels, which may be larger than cells.
    pixel = (world_map.width, world_map.height)[not eastward] / world_map.heights.grid.shape[
        eastward
    ]
    offsets = np.array([-3, -1, 1, 3]) * max(2.0, 2 * pixel)
    x, y = xs[:, DEPTH, None], ys[:, DEPTH, None]
    points = (x - 0.5 + offsets, y) if eastward else (x, y - 0.5 + offsets)
    heights = world_map.heights.at_points(*np.broadcast_arrays(*points))
    before, over, after = abs(np.diff(heights, axis=1)).T
    steep = over > CLIFF + 4 * np.maximum(before, after)
    return [(start, end) for start, end in _stretches(steep) if end - start >= DEPTH]


def _stretches(mask: Mask) -> list[tuple[int, int]]:
    _, starts, ends = runs_of(np.packbits(mask)[None])
    return list(zip(starts.tolist(), ends.tolist(), strict=True))
