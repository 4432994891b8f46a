"""Writes Tiled's XML."""

import base64
import os
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

TILE = 16
"""The pixels along a side of the tiles of the maps that we write."""

Properties = Mapping[str, bool | int | float | str | Path]
Line = Sequence[tuple[float, float]]
_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def element(parent: ET.Element | None, tag: str, **attributes: object) -> ET.Element:
    """Add an element, leaving out empty attributes."""
    text = {
        name: f"{value:.10g}" if isinstance(value, float) else str(value)
        for name, value in attributes.items()
        if value != ""
    }
    return ET.Element(tag, text) if parent is None else ET.SubElement(parent, tag, text)


def add_properties(parent: ET.Element, properties: Properties) -> None:
    """Add custom properties, typed as their values are."""
    if properties:
        group = element(parent, "properties")
        for name, value in sorted(properties.items()):
            text = str(value).lower() if isinstance(value, bool) else value
            text = text.as_posix() if isinstance(text, Path) else text
            element(group, "property", name=name, type=_TYPES.get(type(value), "file"), value=text)


def to_bytes(root: ET.Element) -> bytes:
    """Return a file indented as Tiled does it."""
    ET.indent(root, " ")
    return bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


@dataclass(frozen=True)
class Tileset:
    """A tileset that has been written.

    Attributes:
        first_gid: The same in every map, which lists all the tilesets in one order.
        ids: The local id of each tile that has a name.
        sizes: The width and height in pixels of those tiles that are placed as objects.
    """

    path: Path
    first_gid: int
    ids: Mapping[str, int]
    sizes: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    def gid(self, name: str) -> int:
        """Return the number by which a map refers to a named tile."""
        return self.first_gid + self.ids[name]


@dataclass(frozen=True)
class Thing:
    """An object, in tiles: a point, a picture standing at one, a line, or a closed outline."""

    kind: str
    name: str
    points: Line
    properties: Properties = field(default_factory=dict)
    picture: str = ""
    closed: bool = False


class MapFile:
    """A .tmx file being put together, from the bottom layer up."""

    def __init__(self, size: tuple[int, int], tilesets: Sequence[Tileset], path: Path) -> None:
        self.path, self._tilesets = path, tilesets
        self._layers = self._objects = 0
        self._root = element(
            None,
            "map",
            version="1.8",
            orientation="orthogonal",
            renderorder="right-down",
            width=size[0],
            height=size[1],
            tilewidth=TILE,
            tileheight=TILE,
            infinite=0,
        )

    def begin(self, properties: Properties) -> None:
        """Give the map's own properties, which come before its layers."""
        add_properties(self._root, properties)
        for tileset in self._tilesets:
            source = Path(os.path.relpath(tileset.path, self.path.parent)).as_posix()
            element(self._root, "tileset", firstgid=tileset.first_gid, source=source)

    def add_tiles(self, name: str, gids: NDArray[np.integer], **properties: bool | str) -> None:
        """Add a tile layer."""
        layer = self._layer("layer", name, width=gids.shape[1], height=gids.shape[0])
        add_properties(layer, properties)
        level = 9 if gids.size < 2**17 else 4  # The best compression is slow on a large map.
        packed = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes(), level))
        element(layer, "data", encoding="base64", compression="zlib").text = packed.decode()

    def add_things(self, name: str, things: Sequence[Thing]) -> None:
        """Add an object layer."""
        layer = self._layer("objectgroup", name)
        for thing in things:
            self._add_thing(layer, thing)

    def finished(self) -> ET.Element:
        """Return the whole map."""
        self._root.set("nextlayerid", str(self._layers + 1))
        self._root.set("nextobjectid", str(self._objects + 1))
        return self._root

    def _layer(self, tag: str, name: str, **size: int) -> ET.Element:
        self._layers += 1
        return element(self._root, tag, id=self._layers, name=name, **size)

    def _add_thing(self, layer: ET.Element, thing: Thing) -> None:
        self._objects += 1
        points = np.array(thing.points, float) * TILE
        x, y = points[0].tolist()
        node = element(
            layer, "object", id=self._objects, name=thing.name, type=thing.kind, x=x, y=y
        )
        add_properties(node, thing.properties)
        if thing.picture:
            tileset = next(each for each in self._tilesets if thing.picture in each.sizes)
            width, height = tileset.sizes[thing.picture]
            gid = tileset.gid(thing.picture)
            node.attrib.update(gid=str(gid), width=str(width), height=str(height))
        elif len(points) == 1:
            element(node, "point")
        else:
            offsets = " ".join(f"{dx:g},{dy:g}" for dx, dy in points - points[0])
            element(node, "polygon" if thing.closed else "polyline", points=offsets)
