"""The one palette: ramps from dark to light, cool in the shade and warm in the sun."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint8]
"""A picture as (rows, columns, 4) RGBA."""


def _ramp(colours: str) -> Pixels:
    return np.array([[*bytes.fromhex(colour), 255] for colour in colours.split()], np.uint8)


INK = _ramp("1c1830")[0]
GRASS = _ramp("2c6238 3d7d3a 4f9440 62a845 7aba4e 9ccf60 c4e282")
HEATH = _ramp("5c6e3c 7c8c44 9cac50 b8c266 d4d684")
POOL = _ramp("28484c 366460 54887a")
LEAF = _ramp("122c2c 18422f 215a33 2f7538 47913d 6eb048 a2d060")
PINE = _ramp("0f2430 143838 1b4e42 27684a 3c8554 62a566")
SEA = _ramp("16337c 1a3f90 1f4ea4 2660b6 2e76c6 3a90d2 4eaeda 72cce0 aae6ea f0fcfa")
SAND = _ramp("8a6240 b08650 cca464 e0be7a eed494 f8e8b8")
EARTH = _ramp("3a2830 58402f 7a5a3a 9a7848 b8965c d2b478")
ROCK = _ramp("3a3044 584850 786460 988068 b89e7c d6c09a")
TARMAC = _ramp("505468 5a5e72 666a7c")
STONE = _ramp("3a3a5a 5c5e7e 8488a2 acb0c0 d4d4d8 f4f0e6")
SNOW = _ramp("6c7cb0 92a6d0 b6c8e6 d4e2f4 e8f0fa ffffff")
BOG = _ramp("1e2a30 2c3e38 3e5440 526a46 6c8250 8e9c60")
WOOD = _ramp("38202a 5c3430 844e34 ac7040 d09a56 ecc47c")
RED = _ramp("4c1830 842434 b83638 e05842 f48a58 fcbc84")
BLUE = _ramp("1e2258 283c8c 3560c0 4c8ae0 7cb6f4 b8e0fc")
GOLD = _ramp("6a3c24 a8642a dc982c f8c840 fce878 fffac4")
CLOTH = _ramp("6a5468 9c8488 c8b4a4 e8d8bc f8f0d8 fffef4")
VIOLET = _ramp("261a44 402a6c 62409a 8c5cc0 b888e0 e4c0f8")
SKIN = _ramp("7c4040 b86c54 e8a078 fcd0a0")


def shade(ramp: Pixels, level: NDArray[np.floating]) -> Pixels:
    """Return the ramp's colour nearest to each level, which counts from its dark end."""
    return np.asarray(ramp.take(np.rint(level).astype(np.intp), axis=0, mode="clip"))


def blank(width: int, height: int) -> Pixels:
    """Return a transparent picture."""
    return np.zeros((height, width, 4), np.uint8)


def stamp(canvas: Pixels, picture: Pixels, x: int, y: int) -> None:
    """Draw a picture's opaque pixels with its top left at (x, y), cut at the canvas's edge."""
    picture = picture[max(-y, 0) :, max(-x, 0) :]
    window = canvas[max(y, 0) :, max(x, 0) :][: picture.shape[0], : picture.shape[1]]
    picture = picture[: window.shape[0], : window.shape[1]]
    np.copyto(window, picture, where=picture[..., 3:] > 0)


def from_text(drawing: str, colours: dict[str, Pixels]) -> Pixels:
    """Return a picture typed as rows of letters, in which a dot is transparent."""
    key = {".": np.zeros(4, np.uint8), "#": INK, **colours}
    return np.array([[key[letter] for letter in row] for row in drawing.split()], np.uint8)


def sheet(rows: list[list[Pixels]]) -> Image.Image:
    """Lay frames of one size out as a sheet."""
    return Image.fromarray(np.vstack([np.hstack(row) for row in rows]))
