"""Reads what a map may keep in other files: tilesets, templates and pictures."""

import base64
import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from worldmap.document import limits
from worldmap.document.model import (
    FLIPS,
    TILE_BITS,
    Properties,
    Shape,
    Sheet,
    Tile,
    Tileset,
    Tilesets,
)
from worldmap.errors import MapError
from worldmap.formats.files import Files, to_rgba
from worldmap.formats.tiled.properties import PropertyReader, merged
from worldmap.formats.tiled.pytmx_input import object_name, parse_objects, parse_tileset
from worldmap.formats.tiled.wang import corner_colors
from worldmap.formats.tiled.xml_tree import class_of, color, whole

_OUTLINES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_BOX = Element("rectangle")
_NO_TILESETS = Tilesets({})


@dataclass
class _Resolved:
    """An object's element with its templates applied, and the tilesets that its gid counts in."""

    node: Element
    properties: Properties
    tilesets: Tilesets


class LinkedFiles:
    """Reads each tileset, template and picture of one map once."""

    def __init__(self, files: Files, map_path: Path) -> None:
        self.files = files
        self.properties = PropertyReader(files, map_path)
        self._tilesets: dict[Path, Tileset] = {}
        self._templates: dict[tuple[Path, str], _Resolved] = {}
        self._sheets: dict[int, Sheet] = {}
        self._pictures: dict[tuple[Path, str, str], Image.Image] = {}

    def tilesets(self, root: Element, path: Path) -> Tilesets:
        """Return the tilesets that a map or a template lists."""
        found = {}
        for node in root.findall("tileset"):
            first_gid = whole(node, "firstgid", f"{path}: a tileset", 1, 1)
            try:
                found[first_gid] = self._listed_tileset(node, path)
            except MapError as error:  # It matters only if one of its tiles is used.
                found[first_gid] = Tileset("", str(path), (1, 1), faults={None: str(error)})
        return Tilesets(found)

    def _listed_tileset(self, node: Element, path: Path) -> Tileset:
        if not (source := node.get("source")):
            return self._tileset(node, path)
        file = self.files.find(source, path.parent, f"{path}: a tileset")
        if file not in self._tilesets:
            self._tilesets[file] = self._tileset(self.files.tree(file, "tileset"), file)
        return self._tilesets[file]

    def picture(self, owner: Element, folder: Path, where: str) -> Image.Image | None:
        """Return the RGBA picture of a tileset, tile or layer, if one has been chosen."""
        node = owner.find("image")
        if node is None:
            return None
        source, embedded = node.get("source"), node.findtext("data")
        if not source and not embedded:
            return None
        key = folder, source or embedded or "", node.get("trans", "")
        if key not in self._pictures:
            if source:
                image = self.files.image(self.files.find(source, folder, where), where)
            else:
                try:
                    image = self.files.decode(io.BytesIO(base64.b64decode(key[1])), where)
                except ValueError as error:
                    raise MapError(f"{where}: its embedded picture is damaged: {error}") from None
            self._pictures[key] = _without(to_rgba(image), color(key[2], where))
        return self._pictures[key]

    def shapes(self, group: Element, path: Path, tilesets: Tilesets, where: str) -> list[Shape]:
        """Return the objects of a layer of the file at `path`."""
        nodes = group.findall("object")
        places = [f"{where}: {object_name(node)}" for node in nodes]
        resolved = [
            self._resolve(node, path, tilesets, place)
            for node, place in zip(nodes, places, strict=True)
        ]
        parsed = parse_objects([each.node for each in resolved], where)
        return list(map(self._shape, parsed, resolved, places))

    def _shape(self, parsed: Any, resolved: _Resolved, where: str) -> Shape:
        tile, outline = resolved.tilesets.tile(parsed.gid), _outline(resolved.node)
        if tile is None and parsed.gid & TILE_BITS:
            raise MapError(
                f"{where}: tile {parsed.gid & TILE_BITS} is in none of the tilesets. "
                "Give the object another tile in Tiled."
            )
        kind, inherited = parsed.type, {}
        if tile:  # An object with a class of its own does without the defaults of its tile's.
            inherited = tile.own_properties if kind else tile.properties
            kind = kind or tile.kind
        width, height = tile.size if tile else (0, 0)
        defaults = self.properties.defaults(kind, "object")
        return Shape(
            id=parsed.id,
            name=parsed.name or "",
            kind=kind,
            where=where,
            shape="tile" if tile else outline.tag,
            x=parsed.x,
            y=parsed.y,
            width=parsed.width or width,
            height=parsed.height or height,
            rotation=parsed.rotation,
            visible=bool(parsed.visible),
            opacity=min(max(vars(parsed).get("opacity", 1), 0), 1),
            properties=merged(defaults, inherited, resolved.properties),
            points=[(x - parsed.x, y - parsed.y) for x, y in vars(parsed).get("points", ())],
            text=(outline.text or "") if outline.tag == "text" else "",
            tile=tile,
            flips=parsed.gid & FLIPS,
        )

    def _resolve(
        self, node: Element, path: Path, tilesets: Tilesets, where: str, depth: int = 0
    ) -> _Resolved:
        properties = self.properties.own(node, path.parent, where)
        source = node.get("template")
        if not source:
            return _Resolved(node, properties, tilesets)
        if (path, source) not in self._templates:
            limits.TEMPLATE_DEPTH.check(depth + 1, f"{where}: template {source}")
            file = self.files.find(source, path.parent, where)
            root = self.files.tree(file, "template")
            inner = root.find("object")
            if inner is None:
                raise MapError(f"{file}: the template holds no object. Save it again from Tiled.")
            own_tilesets = self.tilesets(root, file)
            template = self._resolve(inner, file, own_tilesets, str(file), depth + 1)
            self._templates[path, source] = template
        template = self._templates[path, source]
        whole_object = Element("object", template.node.attrib | node.attrib)
        whole_object.set("class", class_of(node) or class_of(template.node))
        whole_object.append(_outline(template.node if _outline(node) is _BOX else node))
        return _Resolved(
            whole_object,
            merged(template.properties, properties),
            tilesets if "gid" in node.attrib else template.tilesets,
        )

    def _tileset(self, node: Element, path: Path) -> Tileset:
        where = f"{path}: tileset {node.get('name', '')!r}"
        parsed, tiles = parse_tileset(node, where)
        alignment = node.get("objectalignment", "unspecified")
        sheet = self._sheet(node, path.parent, where)
        if sheet is not None and not (parsed.tilewidth and parsed.tileheight):
            raise MapError(f"{where}: tilewidth and tileheight must be whole numbers from 1 up.")
        tileset = Tileset(
            parsed.name or "",
            where,
            (parsed.tilewidth, parsed.tileheight),
            parsed.margin,
            parsed.spacing,
            parsed.offset,
            anchor=_anchor("bottomleft" if alignment == "unspecified" else alignment),
            fits_grid=node.get("tilerendersize") == "grid",
            keeps_aspect=node.get("fillmode") == "preserve-aspect-fit",
            sheet=sheet,
        )
        for child in node.findall("tile"):
            tile_id = whole(child, "id", where)
            try:
                self._describe_tile(tileset, tiles[tile_id], child, path)
            except MapError as error:
                tileset.faults[tile_id] = str(error)
        for tile_id, colors in corner_colors(node):
            if tile_id not in tileset.faults and (painted := tileset.tile(tile_id)):
                painted.wang = colors
        for tile in tileset.tiles.values():
            if faults := [tileset.faults[n] for n, _ in tile.frames if n in tileset.faults]:
                tileset.faults[tile.id] = faults[0]
        return tileset

    def _sheet(self, owner: Element, folder: Path, where: str) -> Sheet | None:
        image = self.picture(owner, folder, where)
        if image is not None and id(image) not in self._sheets:
            self._sheets[id(image)] = np.asarray(image).view(np.uint32)[..., 0]
        return self._sheets.get(id(image))

    def _describe_tile(
        self, tileset: Tileset, parsed: dict[str, Any], node: Element, path: Path
    ) -> None:
        tile_id = parsed["id"]
        where = f"{tileset.where}: tile {tile_id}"
        if (sheet := self._sheet(node, path.parent, where)) is not None:
            left, top = whole(node, "x", where, default=0), whole(node, "y", where, default=0)
            height, width = sheet.shape
            right = min(left + (whole(node, "width", where, default=0) or width), width)
            bottom = min(top + (whole(node, "height", where, default=0) or height), height)
            if right <= left or bottom <= top:
                raise MapError(f"{where}: its image rect is off its picture. Correct it in Tiled.")
            tileset.tiles[tile_id] = Tile(tileset, tile_id, sheet, (left, top, right, bottom))
        # Tiled keeps what was said about tiles that a smaller sheet no longer has.
        if (tile := tileset.tile(tile_id)) is None:
            return
        tile.kind, tile.frames = parsed["type"], parsed["frames"]
        tile.own_properties = self.properties.own(node, path.parent, where)
        tile.properties = merged(self.properties.defaults(tile.kind, "tile"), tile.own_properties)
        shapes = node.iterfind("objectgroup/object")
        for collider, shape in zip(parsed.get("colliders", ()), shapes, strict=False):
            place = f"{where}: {object_name(shape)}"
            own = self.properties.own(shape, path.parent, place)
            tile.shapes.append(self._shape(collider, _Resolved(shape, own, _NO_TILESETS), place))


def _outline(node: Element) -> Element:
    return next((child for child in node if child.tag in _OUTLINES), _BOX)


def _anchor(alignment: str) -> tuple[float, float]:
    x = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    y = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    return x, y


def _without(image: Image.Image, key: tuple[int, ...] | None) -> Image.Image:
    """Return a picture in which the colour `key` is transparent."""
    if key is None:
        return image
    pixels = np.array(image)
    pixels[(pixels[..., :3] == key[:3]).all(axis=-1)] = 0
    return Image.fromarray(pixels)
