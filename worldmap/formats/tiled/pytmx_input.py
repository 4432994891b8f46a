"""Lets pytmx build tilesets and objects, from elements that hold only what it reads rightly."""

import logging
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from worldmap.errors import MapError
from worldmap.formats.tiled.xml_tree import flag, number, whole

# Importing pytmx logs an error when pygame, which we do not use, is missing.
logging.getLogger("pytmx.util_pygame").disabled = True
import pytmx  # noqa: E402


class _Host(pytmx.TiledMap):  # type: ignore[misc]
    """A map that keeps gids as they are, and loads no images."""

    def register_gid(self, tiled_gid: int, flags: object = None) -> int:
        return tiled_gid

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        return tiled_gid


_OBJECT_HOST = _Host()


def build_tileset(node: Element, where: str) -> tuple[Any, dict[int, list[tuple[int, int]]]]:
    """Return a `pytmx.TiledTileset`, and each animated tile's (tile id, milliseconds)."""
    least = 0 if node.find("image") is None else 1
    plain = Element("tileset", name=node.get("name", ""))
    for name in ("tilewidth", "tileheight"):
        plain.set(name, str(whole(node, name, where, least, None if least else 0)))
    for name in ("margin", "spacing"):
        plain.set(name, str(whole(node, name, where, default=0)))
    for tile in node.iterfind("tile[animation]"):
        tile_id = str(whole(tile, "id", where))
        animation = SubElement(SubElement(plain, "tile", id=tile_id), "animation")
        for frame in tile.iterfind("animation/frame"):
            values = {
                k: whole(frame, k, f"{where}: tile {tile_id}") for k in ("tileid", "duration")
            }
            SubElement(animation, "frame", {k: str(v) for k, v in values.items()})
    host = _Host()
    tileset = pytmx.TiledTileset(host, plain)
    return tileset, {tile: entry["frames"] for tile, entry in host.tile_properties.items()}


def build_object(node: Element, outline: Element | None, where: str) -> Any:
    """Return a `pytmx.TiledObject`, whose points are those of a polygon or polyline."""
    plain = Element("object", name=node.get("name", ""), visible=str(flag(node, "visible", True)))
    for name in ("x", "y", "width", "height", "rotation"):
        if name in node.attrib:
            plain.set(name, repr(number(node, name, where)))
    plain.set("id", str(whole(node, "id", where, default=0)))
    plain.set("gid", str(whole(node, "gid", where, -(2**31), 0) % 2**32))
    if outline is not None and outline.tag in ("polygon", "polyline"):
        SubElement(plain, outline.tag, points=outline.get("points", ""))
    try:
        built = pytmx.TiledObject(_OBJECT_HOST, plain, None)
        if all(abs(value) <= 2**32 for point in vars(built).get("points", ()) for value in point):
            return built
    except ValueError:
        pass
    raise MapError(f"{where}: its points are damaged. They must be numbers, such as '0,0 8,4'.")
