"""Tiled's JSON to the elements that the same file would have in XML."""

import json
import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from worldmap.document import limits
from worldmap.errors import MapError
from worldmap.formats.tiled.xml_tree import damaged

_CELL_LIST = re.compile(r'"data"(\s*:\s*)\[(\s*\d[\d,\s]*)\]', re.ASCII)
_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def parse_json(contents: bytes, path: Path) -> Any:
    """Return the values in a JSON file, with each list of cells left as CSV text."""
    try:
        text = contents.decode(json.detect_encoding(contents))
        # As a Python list, a large layer would take ten times the time and memory.
        return json.loads(_CELL_LIST.sub(r'"data"\1"\2"', text), strict=False)
    except RecursionError:
        raise MapError(f"{path}: its nesting is over the limit. Use fewer groups.") from None
    except ValueError as error:
        raise damaged(path, error) from None


def tree_from_json(values: Any, path: Path) -> Element:
    """Return a map, tileset or template as elements."""
    try:
        if "layers" in values:
            root = _element("map", values, skip=("type",))
            # Given a generator, `extend` would hide any error inside it behind a TypeError.
            root.extend([_tileset(tileset) for tileset in values.get("tilesets", ())])
            root.extend([_layer(layer, str(path), 1) for layer in values["layers"]])
            return root
        if "object" in values:
            root = Element("template")
            if "tileset" in values:
                root.append(_tileset(values["tileset"]))
            root.append(_object(values["object"]))
            return root
        if "tilewidth" in values and values.get("type") != "map":
            return _tileset(values)
        return Element("world" if "maps" in values else "project" if "folders" in values else "")
    except (AttributeError, KeyError, TypeError, RecursionError) as error:
        raise damaged(path, f"a field is missing or of the wrong kind: {error}") from None


def property_element(item: dict[str, Any], tag: str = "property") -> Element:
    """Return a custom property, a class's member or a list's item as an element."""
    value = item.get("value")
    node = Element(tag, name=str(item.get("name", "")))
    node.set("type", str(item.get("type") or _TYPES.get(type(value), "string")))
    if "type" not in item:
        node.set("guessed", "1")  # Members of a class value: only the project has their types.
    if kind := item.get("propertytype") or item.get("propertyType"):
        node.set("propertytype", str(kind))
    if isinstance(value, dict):
        members = SubElement(node, "properties")
        members.extend([property_element({"name": k, "value": v}) for k, v in value.items()])
    elif isinstance(value, list):
        items = (each if isinstance(each, dict) else {"value": each} for each in value)
        node.extend([property_element(each, "item") for each in items])
    elif value is not None:
        node.set("value", _text(value))
    return node


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _element(tag: str, values: dict[str, Any], skip: tuple[str, ...] = ()) -> Element:
    scalars = {k: v for k, v in values.items() if isinstance(v, (str, int, float))}
    node = Element(tag, {k: _text(v) for k, v in scalars.items() if k not in skip})
    properties = values.get("properties") or []
    if isinstance(properties, dict):  # Before Tiled 1.2.
        types = values.get("propertytypes") or {}
        properties = [{"name": k, "value": v, "type": types.get(k)} for k, v in properties.items()]
    if properties:
        SubElement(node, "properties").extend([property_element(item) for item in properties])
    if values.get("image"):
        image = SubElement(node, "image", source=str(values["image"]))
        image.set("trans", str(values.get("transparentcolor") or ""))
    return node


def _tileset(values: dict[str, Any]) -> Element:
    node = _element("tileset", values, skip=("type",))
    if "tileoffset" in values:
        node.append(_element("tileoffset", values["tileoffset"]))
    tiles = values.get("tiles") or {}
    if isinstance(tiles, dict):  # Before Tiled 1.2.
        properties = values.get("tileproperties") or {}
        types = values.get("tilepropertytypes") or {}
        tiles = [
            {"id": key, "properties": properties.get(key), "propertytypes": types.get(key)}
            | tiles.get(key, {})
            for key in tiles | properties
        ]
    node.extend([_element("terrain", each) for each in values.get("terrains") or ()])
    for wangset in values.get("wangsets") or ():
        child = SubElement(node, "wangset")
        child.extend([_element("wangcolor", each) for each in wangset.get("colors", ())])
        for tile in wangset.get("wangtiles", ()):
            child.append(_element("wangtile", tile))
            child[-1].set("wangid", ",".join(map(str, tile.get("wangid", ()))))
    for tile in tiles:
        child = _element("tile", tile)
        if isinstance(tile.get("terrain"), list):
            child.set("terrain", ",".join(map(str, tile["terrain"])))
        if tile.get("objectgroup"):
            shapes = tile["objectgroup"].get("objects", ())
            SubElement(child, "objectgroup").extend([_object(shape) for shape in shapes])
        if tile.get("animation"):
            SubElement(child, "animation").extend([_element("frame", f) for f in tile["animation"]])
        node.append(child)
    return node


def _layer(values: dict[str, Any], where: str, depth: int) -> Element:
    tag = "layer" if values["type"] == "tilelayer" else values["type"]
    if tag not in ("layer", "objectgroup", "imagelayer", "group"):
        raise MapError(
            f"{where}: layer {values.get('name')!r}: its type is {tag!r}, "
            "but must be tilelayer, objectgroup, imagelayer or group."
        )
    node = _element(tag, values, skip=("type", "data"))
    if tag == "group":
        limits.GROUP_DEPTH.check(depth, f"{where}: group {node.get('name')!r}")
        node.extend([_layer(layer, where, depth + 1) for layer in values.get("layers", ())])
    elif tag == "objectgroup":
        node.extend([_object(shape) for shape in values.get("objects", ())])
    elif tag == "layer":
        data = SubElement(node, "data", encoding=node.get("encoding", "csv"))
        data.set("compression", node.get("compression", ""))
        data.text = _cells(values)
        for chunk in values.get("chunks", ()):
            data.append(_element("chunk", chunk, skip=("data",)))
            data[-1].text = _cells(chunk)
    return node


def _cells(values: dict[str, Any]) -> str:
    cells = values.get("data", "")
    return cells if isinstance(cells, str) else ",".join(map(str, cells))


def _object(values: dict[str, Any]) -> Element:
    node = _element("object", values)
    for shape in ("ellipse", "capsule", "point"):
        if values.get(shape):
            SubElement(node, shape)
    for shape in ("polygon", "polyline"):
        if shape in values:
            SubElement(node, shape, points=" ".join(f"{p['x']},{p['y']}" for p in values[shape]))
    if "text" in values:
        SubElement(node, "text").text = str(values["text"].get("text", ""))
    return node
