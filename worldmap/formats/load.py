"""Picks a file's reader, and reads the pictures that its properties name."""

import os

from worldmap.document.model import Document
from worldmap.document.properties.ground import DATA_TEXTURE, HEIGHTMAP
from worldmap.document.properties.term import refusal
from worldmap.errors import MapError
from worldmap.formats.files import Files, to_rgba
from worldmap.formats.picture import picture_document
from worldmap.formats.tiled.reader import read_tiled
from worldmap.paths import resolve

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff")


def read_document(path: str | os.PathLike[str]) -> Document:
    """Read a Tiled map or a picture, or raise a `MapError`."""
    try:
        file = resolve(path)
        if ".." in file.parts:  # Otherwise the current folder would seem to be above the map.
            file = file.resolve()
        if not file.is_file():
            cause = "this is a folder" if file.is_dir() else "there is no such file"
            raise MapError(f"{file}: {cause}. Give the path of a .tmx or .tmj map.")
    except OSError as error:
        raise MapError(f"{path}: cannot be opened: {error}") from None
    files = Files()
    if file.suffix.lower() in _PICTURES:
        document = picture_document(file, to_rgba(files.image(file, "the map")))
    else:
        document = read_tiled(file, files)
    for term in (DATA_TEXTURE, HEIGHTMAP):
        if name := term.find(document.properties, str(file)):
            where = f"{file}: {term.name}"
            try:
                picture = files.image(files.find(str(name), file.parent, where), where)
            except MapError as error:
                raise refusal(str(error).rstrip("."), term.name) from None
            document.pictures[term.name] = picture
    document.files = list(files.read)
    return document
