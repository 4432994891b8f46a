"""The pictures of something that stands upright."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from PIL import Image

from worldmap.core.sheet_layouts import Layout, layout_of
from worldmap.paths import resolve

UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)
"""What opening a picture may raise."""


class HasImage(Protocol):
    """An `arcade.Texture`, named without importing Arcade."""

    @property
    def image(self) -> Image.Image: ...


Picture = str | os.PathLike[str] | Image.Image | HasImage


def open_picture(picture: Picture) -> Image.Image:
    """Return a path, a PIL image or an `arcade.Texture` as an RGBA image."""
    if isinstance(picture, (str, os.PathLike)):
        with Image.open(resolve(picture)) as image:
            return open_picture(image)
    return (picture if isinstance(picture, Image.Image) else picture.image).convert("RGBA")


@dataclass(frozen=True, eq=False)
class Sprite:
    """Frames that any number of billboards can share.

    Attributes:
        frames: RGBA images, as `frames[facing][frame]`. Facing 0 is seen from behind, and the
            rest turn clockwise: with four, they face away, right, towards the viewer and left.
        durations: The seconds for which each frame shows. The first is also the one at rest.
        file: The sheet that it was cut from, which saves go back to.
        layout: The `layout` and `index` by which it was cut, if any.
    """

    frames: tuple[tuple[Image.Image, ...], ...]
    durations: tuple[float, ...] = (1.0,)
    file: Path | None = field(default=None, repr=False)
    layout: tuple[str, int] | None = field(default=None, repr=False)

    @classmethod
    def from_sheet(
        cls,
        picture: Picture,
        facings: int = 1,
        frames: int = 1,
        fps: float = 8,
        *,
        layout: str | None = None,
        index: int = 0,
    ) -> "Sprite":
        """Cut a sheet with one row for each facing and one column for each frame.

        Args:
            layout: "rpgmaker", "xp" or "lpc", in place of `facings` and `frames`.
            index: Which of an "rpgmaker" sheet's eight characters, from 0.
        """
        sheet = open_picture(picture)
        file = _file_of(picture, sheet)
        if facings not in (1, 4, 8):
            raise ValueError(f"facings must be 1, 4 or 8, not {facings}")
        if frames < 1 or not fps > 0:
            raise ValueError(f"frames and fps must be positive, not {frames} and {fps}")
        if layout is not None:
            grid = layout_of(layout.strip().lower(), sheet, index, file.name if file else "")
        elif sheet.width % frames or sheet.height % facings or 0 in sheet.size:
            raise ValueError(
                f"a {sheet.width}x{sheet.height} sheet does not divide into "
                f"{frames} columns of frames and {facings} rows of facings"
            )
        else:
            grid = Layout(frames, facings, tuple(range(facings)), tuple(range(frames)), 0)
        width, height = sheet.width // grid.columns, sheet.height // grid.rows
        # A standing frame that is no part of the walk goes first, and lasts no time.
        still = () if grid.standing == grid.walk[0] else (grid.standing,)
        boxes = [[(x * width, y * height) for x in (*still, *grid.walk)] for y in grid.facings]
        cut = tuple(
            tuple(sheet.crop((x, y, x + width, y + height)) for x, y in row) for row in boxes
        )
        durations = (0.0,) * len(still) + (1 / fps,) * len(grid.walk)
        return cls(cut, durations, file, (layout, index) if layout else None)


def _file_of(picture: Picture, image: Image.Image) -> Path | None:
    """Return a picture's file, unless the game has cropped or painted what it read from there."""
    if isinstance(picture, (str, os.PathLike)):
        return resolve(picture)
    name = getattr(picture, "file_path", None) or getattr(picture, "filename", None)
    if name:
        with suppress(OSError), Image.open(name) as stored:
            if stored.size == image.size and open_picture(stored).tobytes() == image.tobytes():
                return resolve(name)
    return None
