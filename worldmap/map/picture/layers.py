"""Each kind of layer as cell-sized pieces of picture."""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Indices
from worldmap.core.grids import Grid, bands, map_distinct
from worldmap.core.pixels import Pixels, pack
from worldmap.document import limits
from worldmap.document.model import Document, ImageLayer, TileLayer
from worldmap.map.picture.blending import premultiplied, tinted
from worldmap.map.picture.tile_image import TilePlacement, durations, nearest
from worldmap.map.tile_pieces import Cells, Step, Stroke, TileStrokes, cut

Timeline = tuple[int, ...]
"""The milliseconds of each frame. Tiles with equal timelines change frame together."""


class TilePainter(TileStrokes):
    """The pieces of a tile layer.

    Attributes:
        timelines: The timeline of each piece that is animated.
    """

    def __init__(self, layer: TileLayer, document: Document) -> None:
        super().__init__(layer, document.render_order, self._cut_tile)
        self.timelines: dict[int, Timeline] = {}
        self._document = document
        self._frames: list[Pixels] = [np.zeros((1, *document.tile_size[::-1]), np.uint32)]
        self._known: dict[tuple[bytes, Timeline], int] = {}
        self._opaque = [False]
        self._opaque_table = np.array(self._opaque)
        self._pixels = 0

    def opaque(self, pieces: Grid) -> NDArray[np.bool_]:
        """Return which pieces hide all that is under them."""
        if len(self._opaque_table) < len(self._opaque):
            self._opaque_table = np.array(self._opaque)
        return self._opaque_table.take(pieces)

    def pixels(self, pieces: Grid, frames: Mapping[Timeline, int]) -> Pixels:
        """Return (n, height, width) pixels, given the frame that each timeline is at."""
        blocks: list[Pixels] = []

        def collect(distinct: list[int]) -> range:
            blocks.extend(
                self._frames[piece][frames.get(self.timelines.get(piece, ()), 0)]
                for piece in distinct
            )
            return range(len(distinct))

        places = map_distinct(pieces, collect)
        return np.array(blocks).take(places, axis=0)

    def _cut_tile(self, gid: int) -> dict[Step, int]:
        layer, cell = self.layer, self._document.tile_size
        if (tile := self._document.tilesets.tile(gid)) is None:
            return {}
        placed, timeline = TilePlacement.in_cell(tile, gid, cell), durations(tile)
        area = int(max(placed.width, cell[0]) * max(placed.height, cell[1]))
        self._pixels += len(timeline) * area
        limits.STACK_PIXELS.check(self._pixels, layer.where)
        limits.STACKS.check(self._pixels // (cell[0] * cell[1]), layer.where)
        stamp = tinted(premultiplied(placed.frames()), layer.tint)
        left = nearest(placed.left + layer.offset[0])
        top = nearest(placed.top + layer.offset[1]) + cell[1]
        return {step: self._piece(piece, timeline) for step, piece in cut(stamp, left, top, cell)}

    def _piece(self, frames: Pixels, timeline: Timeline) -> int:
        if len(frames) == 1 or (frames == frames[0]).all():
            frames, timeline = frames[:1], ()
        contents = frames.tobytes()
        piece = self._known.setdefault((contents, timeline), len(self._frames))
        if piece == len(self._frames):
            self._frames.append(np.frombuffer(contents, np.uint32).reshape(frames.shape))
            self._opaque.append(self.layer.mode == "normal" and frames.min() >= 0xFF000000)
            if timeline:
                self.timelines[piece] = timeline
        return piece


class _Axis:
    """How one axis of a picture falls on the grid.

    Attributes:
        codes: For each cell, which span of the picture it shows, or -1.
        spans: (spans, tile side) pixel coordinates; those off the picture are its size.
        whole: Whether each span lies wholly on the picture.
    """

    def __init__(self, cells: range, side: int, offset: float, size: int, repeats: bool) -> None:
        starts = np.arange(cells.start, cells.stop) * side - nearest(offset)
        starts = starts % size if repeats else starts
        covered = (starts > -side) & (starts < size)
        distinct = np.array(sorted(set(starts[covered].tolist())), np.intp)
        self.codes = np.where(covered, np.searchsorted(distinct, starts), -1)
        spans = distinct[:, None] + np.arange(side)
        off_picture = (spans < 0) | (spans > size)
        self.spans = spans % size if repeats else np.where(off_picture, size, spans)
        self.whole: Grid = self.spans.max(axis=1) < size


class ImagePainter:
    """The pieces of an image layer, which are cut from its picture only when they are drawn."""

    def __init__(self, layer: ImageLayer, document: Document) -> None:
        self.layer = layer
        self.timelines: dict[int, Timeline] = {}
        cells = (
            range(document.left, document.left + document.width),
            range(document.top, document.top + document.height),
        )
        self._x, self._y = map(
            _Axis, cells, document.tile_size, layer.offset, layer.image.size, layer.repeats
        )
        self._across = max(1, len(self._x.spans))
        least_alpha = layer.image.getchannel("A").getextrema()[0]
        self._covers = layer.mode == "normal" and layer.tint[3] == 1 and least_alpha == 255
        self._picture: Pixels | None = None

    def covered(self) -> Indices:
        """Return the cells that the picture touches."""
        rows, columns = np.flatnonzero(self._y.codes >= 0), np.flatnonzero(self._x.codes >= 0)
        return (rows[:, None] * len(self._x.codes) + columns).reshape(-1)

    def strokes(self, cells: Cells) -> Iterator[Stroke]:
        """Yield what the layer lays on some cells."""
        limits.STACKS.check(len(self._y.spans) * len(self._x.spans), self.layer.where)
        if isinstance(cells, slice):
            rows, columns = self._y.codes[cells, None], self._x.codes
        else:
            row, column = np.divmod(cells, len(self._x.codes))
            rows, columns = self._y.codes[row], self._x.codes[column]
        pieces = np.where((rows >= 0) & (columns >= 0), rows * self._across + columns + 1, 0)
        if pieces.any():
            yield slice(None), pieces.reshape(-1)

    def opaque(self, pieces: Grid) -> NDArray[np.bool_]:
        """Return which pieces hide all that is under them."""
        rows, columns = np.divmod(pieces - 1, self._across)
        is_whole = self._y.whole[rows] & self._x.whole[columns]
        return np.asarray((pieces > 0) & is_whole & self._covers)

    def pixels(self, pieces: Grid, frames: Mapping[Timeline, int]) -> Pixels:
        """Return (n, height, width) pixels."""
        image = self.layer.image
        if self._picture is None:
            # One more row and column, left empty, stand for everything off the picture.
            self._picture = np.zeros((image.height + 1, image.width + 1), np.uint32)
            for band in bands(image.height, image.width):
                strip = pack(image.crop((0, band.start, image.width, band.stop)))
                self._picture[band, :-1] = tinted(strip, self.layer.tint)
        rows, columns = np.divmod(pieces.astype(np.intp) - 1, self._across)
        starts = self._y.spans[rows][:, :, None] * (image.width + 1)
        return np.asarray(self._picture.take(starts + self._x.spans[columns][:, None, :]))


Painter = TilePainter | ImagePainter
