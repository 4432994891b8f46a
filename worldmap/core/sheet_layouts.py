"""Where the common character sheets keep each frame."""

from typing import NamedTuple

import numpy as np
from PIL import Image


class Layout(NamedTuple):
    """A sheet's grid, and the part of it that shows one character walking.

    Attributes:
        facings: The rows that face north, east, south and west.
        walk: The columns of the walk, in order.
        standing: The column that stands still.
    """

    columns: int
    rows: int
    facings: tuple[int, ...]
    walk: tuple[int, ...]
    standing: int


def layout_of(name: str, sheet: Image.Image, index: int, file_name: str) -> Layout:
    """Return a sheet's layout, or raise a `ValueError` that gives the size expected."""
    if name not in _LAYOUTS:
        raise ValueError(f"layout is {name!r}, but must be one of {', '.join(_LAYOUTS)}")
    fitting, expected = _LAYOUTS[name]
    fits = [
        each for each in fitting if not (sheet.width % each.columns or sheet.height % each.rows)
    ]
    if name == "lpc":  # Its frames are square.
        fits = [each for each in fits if sheet.width // each.columns == sheet.height // each.rows]
    if not fits:
        raise ValueError(
            f"a {sheet.width}x{sheet.height} sheet does not fit {name}, which is {expected}"
        )
    # RPG Maker marks the file of a lone character with a $.
    eight = _EIGHT in fits and "$" not in file_name[:2] and (index > 0 or _holds_eight(sheet))
    if index not in range(8 if eight else 1):
        raise ValueError(
            f"index is {index}, but must be {'0 to 7' if eight else '0 on this sheet'}"
        )
    if not eight:
        return fits[0]
    left, top = index % 4 * 3, index // 4 * 4
    facings, walk = (top + row for row in _EIGHT.facings), (left + column for column in _EIGHT.walk)
    return Layout(12, 8, tuple(facings), tuple(walk), left + _EIGHT.standing)


def _holds_eight(sheet: Image.Image) -> bool:
    """Twelve columns of figures leave the lines between them clear, and three do not."""
    opaque = np.asarray(sheet.getchannel("A")) > 0
    lines = opaque[:, :: sheet.width // 12].mean()
    return bool(lines < opaque.mean() / 2 if opaque.mean() < 0.9 else sheet.width > sheet.height)


_EIGHT = Layout(12, 8, (3, 2, 0, 1), (1, 2, 1, 0), 1)
_LPC_WALK = tuple(range(1, 9))
_LAYOUTS = {
    "rpgmaker": (
        (_EIGHT._replace(columns=3, rows=4), _EIGHT),
        "3x4 frames, such as 144x192 pixels, or 12x8 frames, such as 576x384",
    ),
    "xp": ((Layout(4, 4, (3, 2, 0, 1), (0, 1, 2, 3), 0),), "4x4 frames, such as 128x192 pixels"),
    "lpc": (
        (
            *(Layout(13, rows, (8, 11, 10, 9), _LPC_WALK, 0) for rows in (21, 54)),
            Layout(9, 4, (0, 3, 2, 1), _LPC_WALK, 0),
        ),
        "832x1344 or 832x3456 pixels, or 576x256 for the walk alone",
    ),
}
