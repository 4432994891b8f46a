"""Finding and opening the files that a map names."""

import io
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import cast
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from worldmap.document import limits
from worldmap.errors import MapError
from worldmap.formats.tiled.json_tree import parse_json, tree_from_json
from worldmap.formats.tiled.xml_tree import parse_xml
from worldmap.paths import resolve


def join(folder: Path, name: str) -> Path:
    """Return the path that a file in `folder` means by `name`."""
    return Path(os.path.normpath(folder / name.replace("\\", "/")))


class Files:
    """Opens the files of one map.

    Attributes:
        read: Every file opened so far, in order.
    """

    def __init__(self) -> None:
        self.read: dict[Path, None] = {}
        self._images: dict[Path, Image.Image] = {}
        self._pixels = 0

    def find(self, name: str, folder: Path, where: str) -> Path:
        """Return the existing file that `where` calls `name`."""
        try:
            path = resolve(name) if name.startswith(":") else join(folder, name)
            if not path.is_file() and join(folder.resolve(), name).is_file():
                path = join(folder.resolve(), name)  # ".." out of a linked folder.
            if path.is_file():
                return path
        except (OSError, ValueError) as error:
            raise MapError(f"{where}: cannot find {name}: {error}") from None
        if PureWindowsPath(name).drive or name.startswith("/"):
            raise MapError(
                f"{where}: cannot find {name}. It is an absolute path, perhaps from another "
                "computer. Put the file near the map and choose it again in Tiled."
            )
        raise MapError(
            f"{where}: cannot find {name} (tried {path}). "
            "Put the file there, check its letter case, or choose it again in Tiled."
        )

    def contents(self, path: Path) -> bytes:
        """Return the bytes of a file that is not empty."""
        self.read[path] = None
        try:
            limits.FILE_BYTES.check(path.stat().st_size, str(path))
            contents = path.read_bytes()
        except OSError as error:
            raise MapError(f"{path}: cannot be read: {error.strerror}.") from None
        if not contents or contents.isspace():
            raise MapError(f"{path}: the file is empty. Save it again from Tiled.")
        return contents

    def tree(self, path: Path, wanted: str) -> Element:
        """Return a "map", "tileset" or "template", in XML or JSON, as TMX elements."""
        contents = self.contents(path)
        # Both kinds are saved under any extension. JSON opens with a brace; XML never does.
        if contents[:256].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] in (b"{", b"["):
            root = tree_from_json(parse_json(contents, path), path)
        else:
            root = parse_xml(contents, path)
        if root.tag != wanted:
            raise MapError(
                f"{path}: this is a Tiled {root.tag}, not a {wanted}. Choose the {wanted}'s file."
                if root.tag in ("map", "tileset", "template", "world", "project")
                else f"{path}: this is not a Tiled {wanted}. Choose a file that Tiled saved."
            )
        return root

    def image(self, path: Path, where: str) -> Image.Image:
        """Return a picture in its file's own mode."""
        if path not in self._images:
            self.read[path] = None
            self._images[path] = self.decode(path, f"{where}: {path}")
        return self._images[path]

    def decode(self, source: Path | io.BytesIO, where: str) -> Image.Image:
        """Decode a picture, if it is within the limits."""
        with _picture_errors(where), Image.open(source) as image:
            limits.IMAGE_PIXELS.check(image.width * image.height, where)
            self._pixels += image.width * image.height
            limits.ALL_PIXELS.check(self._pixels, where)
            image.load()
            return cast(Image.Image, image)


@contextmanager
def _picture_errors(where: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            yield
    except MapError:
        raise
    except Image.DecompressionBombError:
        limit = limits.IMAGE_PIXELS
        raise MapError(f"{where}: over the limit of {limit.most} pixels. {limit.fix}.") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise MapError(
            f"{where}: the picture is damaged or of an unknown kind ({error}). Save it as PNG."
        ) from None


def to_rgba(image: Image.Image) -> Image.Image:
    """Return a picture of any mode as RGBA, without a copy if it already is."""
    if image.mode.startswith("I"):  # Pillow would clip 16-bit greys to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image if image.mode == "RGBA" else image.convert("RGBA")
