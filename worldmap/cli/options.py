"""Arguments that several commands take."""

import argparse
import io
import math
from pathlib import Path
from typing import Any

from PIL import Image

from worldmap.paths import SAMPLE_MAP, write_whole


def add_map(parser: argparse.ArgumentParser) -> None:
    """Add the optional MAP."""
    help_text = "a Tiled map, or any picture (default: the sample overworld)"
    parser.add_argument("map", nargs="?", default=SAMPLE_MAP, metavar="MAP", help=help_text)


def number(text: str) -> float:
    """Read a finite number."""
    value = float(text)
    if not math.isfinite(value):
        raise ValueError(text)
    return value


def seconds(text: str) -> float:
    """Read a time."""
    if not 0 <= number(text) <= 1e9:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to 1e9 seconds")
    return float(text)


def count(text: str) -> int:
    """Read a whole number above zero."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def size(text: str) -> tuple[int, int]:
    """Read WIDTHxHEIGHT."""
    sides = text.lower().split("x")
    if len(sides) != 2 or not all(side.strip().isdecimal() for side in sides):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return count(sides[0]), count(sides[1])


def position(text: str) -> tuple[float, float]:
    """Read X,Y."""
    try:
        x, y = (number(part) for part in text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a position such as 12.5,40") from None
    return x, y


def picture_path(text: str) -> Path:
    """Read the name of a picture to write, so that a bad one fails before the work is done."""
    path = Path(text)
    if Image.registered_extensions().get(path.suffix.lower()) not in Image.SAVE:
        raise argparse.ArgumentTypeError(f"{text!r} must end in a picture type such as .png")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {str(path.parent)!r}")
    return path


def save_picture(image: Image.Image, path: Path, **settings: Any) -> None:
    """Write a picture, without its alpha if the format has none."""
    kind, file = Image.registered_extensions()[path.suffix.lower()], io.BytesIO()
    picture = image.convert("RGB") if kind == "JPEG" else image
    picture.save(file, kind, compress_level=2, quality=90, **settings)
    write_whole(path, file.getvalue())
