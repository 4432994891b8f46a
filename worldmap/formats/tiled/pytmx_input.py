"""Hands tilesets and object groups to pytmx, cut down to what it reads rightly."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import Element

from worldmap.errors import MapError
from worldmap.formats.tiled.xml_tree import LARGEST, class_of, number, whole

# Importing pytmx logs an error when pygame, which we do not use, is missing.
logging.getLogger("pytmx.util_pygame").disabled = True
import pytmx  # noqa: E402

# For each element that pytmx is given: its whole numbers, its other numbers, and its text.
# It refuses many properties and any picture of unstated size, so it never sees those.
_KEPT = {
    "tileset": ("tilewidth tileheight margin spacing", "", "name"),
    "tileoffset": ("", "x y", ""),
    "tile": ("id", "", ""),
    "animation": ("", "", ""),
    "frame": ("tileid duration", "", ""),
    "objectgroup": ("", "", ""),
    "object": ("id gid", "x y width height rotation opacity", "name visible"),
    "polygon": ("", "", "points"),
    "polyline": ("", "", "points"),
}
_WHOLE = re.compile(r"(?<=\d)\.0*$")  # Some exporters write 16 as 16.0.


class _Host(pytmx.TiledMap):  # type: ignore[misc]
    """A map that keeps gids as they are, and loads no images."""

    def register_gid(self, tiled_gid: int, flags: object = None) -> int:
        return tiled_gid

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        return tiled_gid % 2**32  # Some exporters write flipped tiles as negative.


def parse_tileset(node: Element, where: str) -> tuple[Any, dict[int, dict[str, Any]]]:
    """Return a `pytmx.TiledTileset`, and each tile's "type", "frames" and "colliders" by id."""
    host = _Host()
    with _explained(node, where):
        tileset = pytmx.TiledTileset(host, _normalised(node))
        tileset.offset = tuple(map(float, tileset.offset))
        tiles = host.tile_properties
        frames = [value for tile in tiles.values() for frame in tile["frames"] for value in frame]
        sides = tileset.tilewidth, tileset.tileheight
        _check([*sides, tileset.margin, tileset.spacing, *tiles, *frames], least=0)
        _check(tileset.offset)
        for tile in tiles.values():
            _check_objects(tile.get("colliders", ()))
    return tileset, tiles


def parse_objects(nodes: list[Element], where: str) -> Any:
    """Return some objects as a `pytmx.TiledObjectGroup`."""
    group = Element("objectgroup")
    group.extend(nodes)
    with _explained(group, where):
        objects = pytmx.TiledObjectGroup(_Host(), _normalised(group), None)
        _check_objects(objects)
    return objects


def object_name(node: Element) -> str:
    """Return what errors call an object."""
    return f"object {node.get('id', 0)}" + (f" {node.get('name')!r}" if node.get("name") else "")


def _normalised(node: Element) -> Element:
    wholes, numbers, texts = map(str.split, _KEPT[node.tag])
    values = {name: node.attrib[name] for name in (*numbers, *texts) if name in node.attrib}
    values |= {name: _WHOLE.sub("", node.attrib[name]) for name in wholes if name in node.attrib}
    plain = Element(node.tag, values, type=class_of(node))
    plain.extend([_normalised(child) for child in node if child.tag in _KEPT])
    return plain


def _check_objects(objects: Any) -> None:
    for each in objects:
        corners = [value for point in vars(each).get("points", ()) for value in point]
        sizes = each.width, each.height, each.rotation, vars(each).get("opacity", 1)
        _check([each.x, each.y, *sizes, *corners])
        _check([each.id], least=0)


def _check(values: Any, least: int = -LARGEST) -> None:
    if not all(least <= value <= LARGEST for value in values):
        raise ValueError("a number is out of range")


@contextmanager
def _explained(node: Element, where: str) -> Iterator[None]:
    """pytmx does not say which value it could not read, so find that one."""
    try:
        yield
    except (ValueError, TypeError, IndexError, AttributeError) as error:
        _find_fault(node, where)
        raise MapError(f"{where}: it is damaged ({error}). Save it again from Tiled.") from None


def _find_fault(node: Element, where: str) -> None:
    wholes, numbers, _ = map(str.split, _KEPT[node.tag])
    if node.tag in ("tile", "object"):
        where += f": {object_name(node)}" if node.tag == "object" else f": tile {node.get('id')}"
    for name in wholes:
        optional = node.tag in ("tileset", "object")
        whole(node, name, where, -(2**31) if name == "gid" else 0, 0 if optional else None)
    for name in numbers:
        number(node, name, where, 0)
    try:
        for point in node.get("points", "").split():
            x, y = point.split(",")
            _check([float(x), float(y)])
    except ValueError:
        problem = "its points are damaged. They must be numbers, such as '0,0 8,4'."
        raise MapError(f"{where}: {problem}") from None
    for child in node:
        if child.tag in _KEPT:
            _find_fault(child, where)
