"""A map's file to a `Document`."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from worldmap.document import limits
from worldmap.document.model import (
    TILE_BITS,
    Document,
    ImageLayer,
    Layer,
    ObjectLayer,
    TileLayer,
    Tilesets,
)
from worldmap.errors import MapError
from worldmap.formats.files import Files
from worldmap.formats.tiled import cells
from worldmap.formats.tiled.linked_files import LinkedFiles
from worldmap.formats.tiled.properties import merged
from worldmap.formats.tiled.xml_tree import class_of, color, flag, number, whole

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_tiled(path: Path, files: Files) -> Document:
    """Read a Tiled map."""
    root, where = files.tree(path, "map"), str(path)
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise MapError(
            f"{where}: this map is {orientation}, and only orthogonal maps work. Paint it "
            "from straight above on an orthogonal map: the camera adds the perspective."
        )
    tile_size = whole(root, "tilewidth", where, 1), whole(root, "tileheight", where, 1)
    limits.TILE_SIDE.check(max(tile_size), where)
    infinite = flag(root, "infinite")
    width, height = (1, 1) if infinite else (whole(root, k, where, 1) for k in ("width", "height"))
    limits.check_size(width, height, where)

    linked = LinkedFiles(files, path)
    linked.properties.ignore_listed(root, path.parent, where)
    document = Document(path, width, height, tile_size, linked.tilesets(root, path), [])
    document.kind = class_of(root)
    own = linked.properties.own(root, path.parent, where)
    document.properties = merged(linked.properties.defaults(document.kind, "map"), own)
    document.background = color(root.get("backgroundcolor"), f"{where}: background")
    if root.get("renderorder") in _RENDER_ORDERS:
        document.render_order = root.attrib["renderorder"]
    layers = list(_layers(root, None, document, linked))
    document.layers = [layer for layer, _ in layers]
    _fill(document, [(a, node) for a, node in layers if isinstance(a, TileLayer)], infinite)
    return document


def _layers(
    parent: Element, group: Layer | None, document: Document, linked: LinkedFiles
) -> Iterator[tuple[Layer, Element]]:
    path = document.path
    for node in parent:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        layer = _common(node, group, document, linked)
        if node.tag == "layer":
            for name in ("width", "height"):
                node.attrib.setdefault(name, str(getattr(document, name)))
            layer = TileLayer(**vars(layer), cells=np.empty((0, 0), np.uint8), gids=[0])
        elif node.tag == "objectgroup":
            shapes = linked.shapes(node, path, document.tilesets, layer.where)
            layer = ObjectLayer(**vars(layer), shapes=shapes)
        elif image := _layer_picture(layer, node, path.parent, linked):
            repeats = flag(node, "repeatx"), flag(node, "repeaty")
            layer = ImageLayer(**vars(layer), image=image, repeats=repeats)
        yield layer, node
        if node.tag == "group":
            yield from _layers(node, layer, document, linked)


def _layer_picture(
    layer: Layer, node: Element, folder: Path, linked: LinkedFiles
) -> Image.Image | None:
    try:
        return linked.picture(node, folder, layer.where)
    except MapError as error:
        if layer.shown:
            raise
        layer.fault = str(error)  # A hidden sketch is often left behind.
        return None


def _common(node: Element, group: Layer | None, document: Document, linked: LinkedFiles) -> Layer:
    name, kind = node.get("name", ""), class_of(node)
    where = f"{document.path}: layer {name!r}"
    outer = group or Layer("", "")
    x, y = (number(node, _offset_name(node, axis), where, 0) for axis in "xy")
    tint = [value / 255 for value in color(node.get("tintcolor"), where) or (255,) * 4]
    tint[3] *= min(max(number(node, "opacity", where, 1), 0), 1)
    own = linked.properties.own(node, document.path.parent, where)
    return Layer(
        name,
        where,
        kind,
        merged(linked.properties.defaults(kind, "layer"), own),
        group,
        flag(node, "visible", True),
        (outer.offset[0] + x, outer.offset[1] + y),
        tuple(a * b for a, b in zip(outer.tint, tint, strict=True)),
        node.get("mode", "normal"),
    )


def _offset_name(node: Element, axis: str) -> str:
    """Return the attribute with a layer's offset. Before Tiled 0.15, an image's was x or y."""
    is_old = node.tag == "imagelayer" and "offsetx" not in node.attrib and axis in node.attrib
    return axis if is_old else "offset" + axis


def _fill(document: Document, layers: list[tuple[TileLayer, Element]], infinite: bool) -> None:
    """Decode every tile layer's cells, and find an infinite map's extent."""
    where = str(document.path)
    pieces = [cells.parts(node, layer.where, infinite) for layer, node in layers]
    boxes = (box for each in pieces for _, box in each)
    declared = sum((right - left) * (bottom - top) for left, top, right, bottom in boxes)
    limits.LAYER_CELLS.check(max(declared, len(layers) * document.width * document.height), where)
    blocks = []
    for (layer, node), layer_pieces in zip(layers, pieces, strict=True):
        layer_blocks, layer.gids = cells.decode(node, layer_pieces, layer.where)
        _check_gids(layer, layer_blocks, document.tilesets)
        blocks.append(layer_blocks)
    box = (0, 0, document.width, document.height)
    if infinite:
        box = cells.painted_box(b for each in blocks for b in each) or _picture_box(document)
        document.left, document.top = box[:2]
        document.width, document.height = box[2] - box[0], box[3] - box[1]
        limits.check_size(document.width, document.height, f"{where}: its painted area")
        limits.LAYER_CELLS.check(len(layers) * document.width * document.height, where)
    for (layer, _), layer_blocks in zip(layers, blocks, strict=True):
        layer.cells = cells.assemble(layer_blocks, box)


def _check_gids(layer: TileLayer, blocks: list[cells.Block], tilesets: Tilesets) -> None:
    for index, gid in enumerate(layer.gids):
        if gid & TILE_BITS and tilesets.tile(gid) is None:
            block = next(block for block in blocks if (block.cells == index).any())
            row, column = divmod(int((block.cells == index).argmax()), block.cells.shape[1])
            raise MapError(
                f"{layer.where}: cell ({block.left + column},{block.top + row}) holds tile "
                f"{gid & TILE_BITS}, which is in none of the tilesets. A tileset was removed or "
                "its picture made smaller: restore it, or repaint the cell."
            )


def _picture_box(document: Document) -> cells.Box:
    """Return the cells under the image layers: the extent of an infinite map with no tiles."""
    layers = [layer for layer in document.layers if isinstance(layer, ImageLayer)]
    if not layers:
        return 0, 0, 1, 1
    starts = np.array([layer.offset for layer in layers])
    stops = starts + [layer.image.size for layer in layers]
    left, top = np.floor(starts.min(axis=0) / document.tile_size)
    right, bottom = np.ceil(stops.max(axis=0) / document.tile_size)
    return int(left), int(top), int(right), int(bottom)
