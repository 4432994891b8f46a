"""Mode 7 as the SNES computes it, to the pixel."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from worldmap.core.arrays import Float64s
from worldmap.core.sprite import Picture
from worldmap.map.map import Map
from worldmap.projection.affine import Affine, Outside
from worldmap.projection.scanlines import Scanlines

SIZE = (256, 224)
"""The console's screen. Its columns are 0 to 255, and its rows 1 to 224."""

Pair = tuple[ArrayLike, ArrayLike]
Integers = NDArray[np.int64]


@dataclass
class Registers:
    """The console's settings. Each number may be an array with one value for each of 224 rows.

    Attributes:
        a: The matrix, as signed 16-bit numbers in which 256 is 1.0. So are `b`, `c` and `d`.
        centre: (X0, Y0), as signed 13-bit numbers.
        scroll: (H, V), as signed 13-bit numbers.
    """

    a: ArrayLike = 256
    b: ArrayLike = 0
    c: ArrayLike = 0
    d: ArrayLike = 256
    centre: Pair = (0, 0)
    scroll: Pair = (0, 0)
    flip_x: bool = False
    flip_y: bool = False

    def position(self, x: ArrayLike, y: ArrayLike) -> tuple[Integers, Integers]:
        """Return where screen pixels fall on the plane, in 256ths of a texel."""
        a, b, c, d = (_signed(value, 16) for value in (self.a, self.b, self.c, self.d))
        x0, y0, h, v = (_signed(value, 13) for value in (*self.centre, *self.scroll))
        column = 255 - _whole(x) if self.flip_x else _whole(x)
        row = 255 - _whole(y) if self.flip_y else _whole(y)
        p, r = _fold(h - x0), _fold(v - y0)
        return (
            _coarse(a * p) + _coarse(b * r) + _coarse(b * row) + 256 * x0 + a * column,
            _coarse(c * p) + _coarse(d * r) + _coarse(d * row) + 256 * y0 + c * column,
        )


def texel(
    x: ArrayLike,
    y: ArrayLike,
    *,
    a: ArrayLike,
    b: ArrayLike,
    c: ArrayLike,
    d: ArrayLike,
    centre: Pair = (0, 0),
    scroll: Pair = (0, 0),
    flip_x: bool = False,
    flip_y: bool = False,
) -> tuple[Any, Any]:
    """Return the texel under screen pixel (x, y), before any wrapping: two ints, or two arrays."""
    u, v = Registers(a, b, c, d, centre, scroll, flip_x, flip_y).position(x, y)
    if np.ndim(u) == np.ndim(v) == 0:
        return int(u) >> 8, int(v) >> 8
    return u >> 8, v >> 8


class Screen(Affine):
    """A picture or map under the console's registers. Give one to either renderer.

    A frame that is 224 rows tall is the console's. A taller one enlarges it by a whole number.
    """

    def __init__(
        self, source: Map | Picture, registers: Registers | None = None, outside: Outside = "wrap"
    ) -> None:
        super().__init__(source, outside=outside)
        self.registers = registers or Registers()

    def block_for(self, size: tuple[int, int]) -> int:
        """Return the largest whole enlargement that fits."""
        return max(min(size[0] // SIZE[0], size[1] // SIZE[1]), 1)

    def lines(self, table: Scanlines) -> Float64s:
        rows = np.arange(1, SIZE[1] + 1)
        first = np.array(self.registers.position(0, rows)) / 256
        step = np.array(self.registers.position(1, rows)) / 256 - first
        # Under a mosaic, one block is several of the console's pixels.
        skip = table.block // self.block_for((table.width, table.height))
        kept = np.minimum(np.arange(table.size_in_blocks[1]) * skip, SIZE[1] - 1)
        first, step = first[:, kept], step[:, kept] * skip
        return np.concatenate([first, step, np.zeros((4, len(kept)))])


def _whole(value: ArrayLike) -> Integers:
    array = np.asarray(value)
    if not (np.abs(array) < 2**31).all() or (array != np.floor(array)).any():
        raise ValueError(f"the console's registers and pixels are whole numbers, not {value!r}")
    return array.astype(np.int64)


def _signed(value: ArrayLike, bits: int) -> Integers:
    """Keep a register's low bits, so that 0xFF00 and -256 are the same."""
    half = 1 << (bits - 1)
    return (_whole(value) + half) % (2 * half) - half


def _fold(offset: Integers) -> Integers:
    return offset % 1024 - 1024 * (offset < 0)


def _coarse(product: Integers) -> Integers:
    """The multiplier drops its six lowest bits."""
    return product // 64 * 64
