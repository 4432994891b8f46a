"""Mode 7 with no camera: a matrix for the frame, or for each row, over a map or any picture."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from worldmap.map.model import Map
from worldmap.map.plane import Plane, pack
from worldmap.map.sprite import Picture, open_picture
from worldmap.projection.lens import Floats
from worldmap.projection.rows import Rows, Shading, Source
from worldmap.projection.detail import plan
from worldmap.projection.scanlines import Effect, Scanlines

Outside = Literal["wrap", "transparent"] | tuple[int, int] | Picture
_LARGEST = 1e9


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

    def lines(self, table: Scanlines) -> Floats:
        """Return `Rows.lines` for a table's rows of blocks."""
        block, height = table.block, table.height
        kept = np.minimum(np.arange(0, height, block) + block // 2, height - 1)
        matrix = _for_each_row("matrix", self.matrix, (height, 2, 2))[kept]
        origin = _for_each_row("origin", self.origin, (height, 2))[kept]
        scroll = _for_each_row("scroll", self.scroll, (height, 2))[kept]
        first = np.stack([block * (0.5 - table.shift), kept + 0.5], axis=1) + scroll - origin
        start = (matrix @ first[:, :, None])[:, :, 0] + origin
        across, down = matrix[:, :, 0] * block, matrix[:, :, 1] * block
        return np.concatenate([start.T, across.T, down.T, 0 * down.T])

    def rows(self, table: Scanlines) -> Rows:
        """Return the finished table."""
        if self.map:
            self.map.animate(self.time)
        lines = self.lines(table)
        across, down = np.hypot(*lines[2:4]), np.hypot(*lines[4:6])
        nowhere = np.zeros(len(across), bool)
        detail = plan(across, down, self.source.top_level, self.smooth, nowhere)
        return Rows(self.source, 0, lines, detail, Shading.of(table.gain, table.glow))


def turn_and_zoom(degrees: ArrayLike = 0, zoom: ArrayLike = 1) -> Floats:
    """Return the matrix, or one for each row, that turns the picture clockwise and enlarges it."""
    angle, size = np.broadcast_arrays(np.radians(degrees), zoom)
    cosine, sine = np.cos(angle) / size, np.sin(angle) / size
    return np.moveaxis(np.array([[cosine, sine], [-sine, cosine]]), (0, 1), (-2, -1))


def _for_each_row(name: str, values: ArrayLike, shape: Sequence[int]) -> Floats:
    array = np.asarray(values, np.float64)
    if array.shape not in (tuple(shape), tuple(shape[1:])):
        raise ValueError(f"{name} has shape {array.shape}, not {shape[1:]} or {shape}")
    if not (np.abs(array) < _LARGEST).all():
        raise ValueError(f"{name} must hold numbers within {_LARGEST:g} of zero")
    return np.broadcast_to(array, shape)


def _source(source: Map | Picture, outside: Outside) -> Source:
    wraps = isinstance(outside, str) and outside == "wrap"
    if wraps or (isinstance(outside, str) and outside == "transparent"):
        plane = source.ground if isinstance(source, Map) else Plane.of_picture(open_picture(source))
        return Source(plane, wraps, wraps)
    if isinstance(source, Map) and isinstance(outside, tuple):
        column, row = outside[0] - source.topology.left, outside[1] - source.topology.top
        if not (0 <= column < source.width and 0 <= row < source.height):
            raise ValueError(f"the cell {outside} is not on the map")
        return Source(source.ground, False, False, int(source.ground.cells[row, column]))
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
