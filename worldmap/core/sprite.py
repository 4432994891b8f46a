"""The pictures of something that stands upright."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from PIL import Image

from worldmap.paths import resolve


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
        durations: The seconds for which each frame shows.
        file: The sheet that it was cut from, which saves go back to.
    """

    frames: tuple[tuple[Image.Image, ...], ...]
    durations: tuple[float, ...] = (1.0,)
    file: Path | None = field(default=None, repr=False)

    @classmethod
    def from_sheet(
        cls, picture: Picture, facings: int = 1, frames: int = 1, fps: float = 8
    ) -> "Sprite":
        """Cut a sheet with one row for each facing and one column for each frame."""
        sheet = open_picture(picture)
        if facings not in (1, 4, 8):
            raise ValueError(f"facings must be 1, 4 or 8, not {facings}")
        if frames < 1 or not fps > 0:
            raise ValueError(f"frames and fps must be positive, not {frames} and {fps}")
        if sheet.width % frames or sheet.height % facings or 0 in sheet.size:
            raise ValueError(
                f"a {sheet.width}x{sheet.height} sheet does not divide into "
                f"{frames} columns of frames and {facings} rows of facings"
            )
        width, height = sheet.width // frames, sheet.height // facings
        cut = tuple(
            tuple(sheet.crop((x, y, x + width, y + height)) for x in range(0, sheet.width, width))
            for y in range(0, sheet.height, height)
        )
        return cls(cut, (1 / fps,) * frames, _file_of(picture, sheet))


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
