"""A tile layer's text to a grid, in batches, so that memory stays near a byte a cell."""

import base64
import gzip
import io
import warnings
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np

from worldmap.core.grids import BATCH, Grid, map_distinct
from worldmap.document import limits
from worldmap.document.model import FLIP_SHIFT, TILE_BITS
from worldmap.errors import MapError
from worldmap.formats.tiled.xml_tree import whole

Box = tuple[int, int, int, int]
"""(left, top, right, bottom), in cells."""

_ANYWHERE = -(2**31)


@dataclass
class Block:
    """A rectangle of indices into its layer's gids."""

    left: int
    top: int
    cells: Grid

    @property
    def box(self) -> Box:
        return self.left, self.top, self.left + self.cells.shape[1], self.top + self.cells.shape[0]


def parts(layer: Element, where: str, infinite: bool) -> list[tuple[Element, Box]]:
    """Return the elements that hold a layer's cells, and the box that each says it fills."""
    data = layer.find("data")
    if data is None or (infinite and len(data) == 0 and not (data.text or "").strip()):
        return []
    found = []
    for holder, sized in [(chunk, chunk) for chunk in data.findall("chunk")] or [(data, layer)]:
        left, top = (whole(sized, name, where, _ANYWHERE, 0) for name in "xy")
        width, height = whole(sized, "width", where), whole(sized, "height", where)
        limits.check_size(width, height, where)
        found.append((holder, (left, top, left + width, top + height)))
    return found


def decode(
    layer: Element, pieces: list[tuple[Element, Box]], where: str
) -> tuple[list[Block], list[int]]:
    """Return a layer's blocks, and the gids that their cells point at."""
    if not pieces:
        return [], [0]
    data = layer.findall("data")[0]
    index = {0: 0}

    def number(codes: list[int]) -> list[int]:
        limits.STACKS.check(len(index) + len(codes), where)
        return [index.setdefault(code, len(index)) for code in codes]

    stream = (gids for holder, box in pieces for gids in _checked(data, holder, box, where))
    # Rotating the flip bits to the bottom keeps the codes small enough for a table.
    codes = ((gids & TILE_BITS) << 3 | gids >> FLIP_SHIFT for gids in _batched(stream))
    cells = np.concatenate([np.empty(0, np.uint8), *(map_distinct(each, number) for each in codes)])
    blocks, start = [], 0
    for _, (left, top, right, bottom) in pieces:
        stop = start + (right - left) * (bottom - top)
        blocks.append(Block(left, top, cells[start:stop].reshape(bottom - top, right - left)))
        start = stop
    return blocks, [code >> 3 | (code & 7) << FLIP_SHIFT for code in index]


def painted_box(blocks: Iterable[Block]) -> Box | None:
    """Return the smallest box that holds every painted cell."""
    box = None
    for block in blocks:
        left, top, right, bottom = block.box
        if box and box[0] <= left and box[1] <= top and right <= box[2] and bottom <= box[3]:
            continue
        if block.cells.any():
            columns, rows = (np.flatnonzero(block.cells.any(axis)).tolist() for axis in (0, 1))
            own = left + columns[0], top + rows[0], left + columns[-1] + 1, top + rows[-1] + 1
            box = box or own
            box = min(box[0], own[0]), min(box[1], own[1]), max(box[2], own[2]), max(box[3], own[3])
    return box


def assemble(blocks: list[Block], box: Box) -> Grid:
    """Return the cells inside `box`."""
    if len(blocks) == 1 and blocks[0].box == box:
        return blocks[0].cells
    grid = np.zeros((box[3] - box[1], box[2] - box[0]), blocks[0].cells.dtype if blocks else "u1")
    for block in blocks:
        x, y = block.left - box[0], block.top - box[1]
        inside = block.cells[max(-y, 0) :, max(-x, 0) :]
        target = grid[max(y, 0) :, max(x, 0) :][: inside.shape[0], : inside.shape[1]]
        target[:] = inside[: target.shape[0], : target.shape[1]]
    return grid


def _batched(stream: Iterable[Grid]) -> Iterator[Grid]:
    waiting, count = [], 0
    for gids in stream:
        waiting.append(gids)
        count += gids.size
        if count >= BATCH // 2:
            yield np.concatenate(waiting)
            waiting, count = [], 0
    if waiting:
        yield np.concatenate(waiting)


def _checked(data: Element, holder: Element, box: Box, where: str) -> Iterator[Grid]:
    """Yield one part's gids, stopping soon after there are too many."""
    width, height = box[2] - box[0], box[3] - box[1]
    text, holder.text = holder.text or "", None
    encoding = data.get("encoding") or "csv"
    found, more = 0, ""
    try:
        if encoding not in ("csv", "base64"):
            raise ValueError(f"the encoding {encoding!r} is unknown")
        for gids in _csv(text) if encoding == "csv" else _binary(text, data.get("compression")):
            if found > width * height:
                more = " or more"
                break
            found += gids.size
            yield gids
    except (ValueError, OSError, EOFError, zlib.error) as error:
        raise MapError(
            f"{where}: its cells are damaged ({error}). Save the map again from Tiled."
        ) from None
    if found != width * height:
        raise MapError(
            f"{where}: {width * height} cells expected ({width}x{height}), {found}{more} found. "
            "The file was cut or edited by hand: restore it, or correct the layer's size."
        )


def _csv(text: str) -> Iterator[Grid]:
    start = 0
    while start < len(text):
        stop = text.find(",", start + 2 * BATCH) + 1 or len(text)
        if batch := text[start:stop].strip():
            # Older numpy only warns about text that is not a number.
            with warnings.catch_warnings(action="error", category=DeprecationWarning):
                try:
                    gids = np.fromstring(batch, np.int64, sep=",")
                except (ValueError, DeprecationWarning):
                    raise ValueError("they must be whole numbers between commas") from None
            if gids.min() < -(2**31) or gids.max() >= 2**32:
                raise ValueError("a tile number is out of range")
            yield gids.astype(np.uint32)  # Some exporters write flipped tiles as negative.
        start = stop


def _binary(text: str, compression: str | None) -> Iterator[Grid]:
    for raw in _inflate(base64.b64decode(text), compression):
        yield np.frombuffer(raw, "<u4")


def _inflate(packed: bytes, compression: str | None) -> Iterator[bytes]:
    size = 4 * BATCH
    if compression == "zlib":
        inflater = zlib.decompressobj()
        while raw := inflater.decompress(packed, size):
            yield raw
            packed = inflater.unconsumed_tail
        if not inflater.eof:
            raise EOFError("the compressed data is cut short")
    elif compression == "zstd":
        import zstandard

        try:
            reader = zstandard.ZstdDecompressor().stream_reader(packed)
            yield from iter(lambda: reader.read(size), b"")
        except zstandard.ZstdError as error:
            raise ValueError(error) from None
    elif not compression or compression == "gzip":
        stream = gzip.GzipFile(fileobj=io.BytesIO(packed)) if compression else io.BytesIO(packed)
        yield from iter(lambda: stream.read(size), b"")
    else:
        raise ValueError(f"the compression {compression!r} is unknown")
