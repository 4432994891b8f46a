"""Tilts and bends a finished canvas with numpy."""

from functools import partial

import numpy as np

from worldmap.core.pixels import Pixels
from worldmap.projection.warp import Warp
from worldmap.render.cpu.workers import LOOKUPS_AT_ONCE, Workers, scratch


def warped(canvas: Pixels, warp: Warp, workers: Workers) -> Pixels:
    """Return the screen. Columns and rows are rounded apart, so that a pixel costs one addition."""
    (width, height), (columns, rows) = warp.size, warp.offsets()
    across, down = (
        np.floor(each).astype(np.intp).T @ (1, canvas.shape[1]) for each in (columns, rows + 0.5)
    )
    screen, batch = np.empty((height, width), np.uint32), max(LOOKUPS_AT_ONCE // 2 // width, 1)

    def copy(some: slice) -> None:
        places = np.add(
            down[some, None], across, out=scratch("indices", screen[some].shape, np.intp)
        )
        canvas.take(places, out=screen[some], mode="clip")

    for top in range(0, height, batch):
        workers.add(partial(copy, slice(top, top + batch)), batch * width)
    workers.finish()
    return screen
