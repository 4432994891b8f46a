"""Mode 7 with no camera: a matrix for the frame, or for each row, over a map or any picture."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from worldmap.core.arrays import Float64s
from worldmap.core.pixels import pack
from worldmap.core.plane import Plane
from worldmap.core.sprite import Picture, open_picture
from worldmap.map.map import Map
from worldmap.projection.mip_levels import plan
from worldmap.projection.scanlines import Effect, Scanlines
from worldmap.projection.table import Rows, Source, Table

Outside = Literal["wrap", "transparent"] | tuple[int, int] | Picture
_LARGEST_STEP = 32768
_FARTHEST = 1e9


class Affine:
    """Give one to either renderer in place of a world.

    The screen point `r` shows the plane at `matrix @ (r + scroll - origin) + origin`. Both are in
    pixels from the top left, and a pixel is sampled at its centre.

    Args:
        source: A `Map`, or a path, PIL image or `arcade.Texture`.
        outside: What lies past the edge: "wrap", "transparent", or a tile to repeat. For a map,
            that tile is the (x, y) of a cell; for a picture, a smaller picture that divides it.

    Attributes:
        matrix: (2, 2), or (rows, 2, 2) with one for each screen row.
        origin: (2,) or (rows, 2).
        scroll: (2,) or (rows, 2).
        smooth: Whether to filter where the plane shrinks. False is point sampling.
        time: Seconds, for a map's animated tiles and for effects.
        effects: Those that change rows apply; those that change the camera have nothing to move.
    """

    def __init__(
        self,
        source: Map | Picture,
        matrix: ArrayLike = ((1, 0), (0, 1)),
        origin: ArrayLike = (0, 0),
        scroll: ArrayLike = (0, 0),
        *,
        outside: Outside = "wrap",
        smooth: bool = False,
    ) -> None:
        self.matrix, self.origin, self.scroll, self.smooth = matrix, origin, scroll, smooth
        self.time = 0.0
        self.effects: list[Effect] = []
        self.map = source if isinstance(source, Map) else None
        self.source = _source(source, outside)

    def block_for(self, size: tuple[int, int]) -> int:
        """Return how many pixels of a frame this size make one of the table's."""
        return 1

    def lines(self, table: Scanlines) -> Float64s:
        """Return `Table.lines`, in texels, for a table's rows of blocks."""
        block, height, kept = table.block, table.height, table.kept_rows
        matrix = _for_each_row("matrix", self.matrix, (height, 2, 2), _LARGEST_STEP)[kept]
        origin = _for_each_row("origin", self.origin, (height, 2), _FARTHEST)[kept]
        scroll = _for_each_row("scroll", self.scroll, (height, 2), _FARTHEST)[kept]
        first = np.stack([0 * kept + block / 2, kept + 0.5], axis=1) + scroll - origin
        start = (matrix @ first[:, :, None])[:, :, 0] + origin
        across, down = matrix[:, :, 0] * block, matrix[:, :, 1] * block
        return np.concatenate([start.T, across.T, down.T, 0 * down.T])

    def rows(self, table: Scanlines) -> Rows:
        """Return the finished table."""
        if self.map:
            self.map.painted(self.time)
        lines = self.lines(table)
        self._bring_near(lines, table.size_in_blocks[0])
        across, down = np.hypot(*lines[2:4]), np.hypot(*lines[4:6])
        detail = plan(across, down, self.source.top_level, self.smooth, np.zeros(len(down), bool))
        return Rows(Table(0, lines, detail, np.zeros(len(down), np.uint32)), self.source)

    def _bring_near(self, lines: Float64s, width: int) -> None:
        """Move each line to an equal one near the plane, where a GPU's floats are still exact."""
        source = self.source
        cells, wraps = source.plane.cells.shape[::-1], (source.wrap_x, source.wrap_y)
        for axis, tile in enumerate(source.tile_size):
            start, period = lines[axis], cells[axis] * tile
            if wraps[axis]:
                start -= np.rint(start / period) * period
            else:  # A line that misses the plane shows the same fill from nearer by.
                ends = np.sort([start, start + lines[2 + axis] * width], axis=0)
                gap = np.maximum(ends[0] - 2 * period, 0) + np.minimum(ends[1] + period, 0)
                start -= np.trunc(gap / tile) * tile


def turn_and_zoom(degrees: ArrayLike = 0, zoom: ArrayLike = 1) -> Float64s:
    """Return the matrix, or one for each row, that turns the picture clockwise and enlarges it."""
    angle, size = np.broadcast_arrays(np.radians(degrees), zoom)
    cosine, sine = np.cos(angle) / size, np.sin(angle) / size
    return np.moveaxis(np.array([[cosine, sine], [-sine, cosine]]), (0, 1), (-2, -1))


def _for_each_row(name: str, values: ArrayLike, shape: Sequence[int], largest: float) -> Float64s:
    array = np.asarray(values, np.float64)
    if array.shape not in (tuple(shape), tuple(shape[1:])):
        raise ValueError(f"{name} has shape {array.shape}, not {shape[1:]} or {shape}")
    if not (np.abs(array) <= largest).all():
        raise ValueError(f"{name} must hold numbers within {largest:g} of zero")
    return np.broadcast_to(array, shape)


def _source(source: Map | Picture, outside: Outside) -> Source:
    wraps = isinstance(outside, str) and outside == "wrap"
    if wraps or (isinstance(outside, str) and outside == "transparent"):
        plane = (
            source.painted() if isinstance(source, Map) else Plane.of_picture(open_picture(source))
        )
        return Source(plane, wraps, wraps)
    if isinstance(source, Map) and isinstance(outside, tuple):
        column, row = outside[0] - source.topology.left, outside[1] - source.topology.top
        if not (0 <= column < source.width and 0 <= row < source.height):
            raise ValueError(f"the cell {outside} is not on the map")
        plane = source.painted()
        return Source(plane, False, False, int(plane.cells[row, column]))
    if isinstance(source, Map) or isinstance(outside, tuple):
        raise ValueError(
            'outside must be "wrap", "transparent", a cell of a map, or a tile for a picture'
        )
    picture, fill = open_picture(source), open_picture(outside)
    if picture.width % fill.width or picture.height % fill.height:
        raise ValueError(f"a fill tile of {fill.size} does not divide a picture of {picture.size}")
    plane = Plane.of_picture(picture, fill.size)
    index = len(plane.tiles)
    plane.write_tiles(np.array([index]), pack(fill)[None])
    return Source(plane, False, False, index)
