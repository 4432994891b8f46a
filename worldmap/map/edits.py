"""A game's changes to a map's layers: making them, listing them and making them again."""

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from worldmap.core.arrays import Indices, Point
from worldmap.core.grids import Grid, widened
from worldmap.core.topology import Topology
from worldmap.document.model import FLIP_SHIFT, FLIPS, TILE_BITS, Document, Layer, TileLayer
from worldmap.errors import MapError
from worldmap.map.surfaces.from_tiles import tile_patch
from worldmap.map.surfaces.surface import SurfaceOverride


class Editor:
    """Changes a document's layers, and remembers what they were.

    Args:
        on_tiles: Called with a layer, the cells written and the gid indices that they held or hold.
        on_switch: Called with the layers that have appeared or gone, in picture or in data.
    """

    def __init__(
        self,
        document: Document,
        topology: Topology,
        on_tiles: Callable[[TileLayer, Indices, Grid], None],
        on_switch: Callable[[list[Layer]], None],
    ) -> None:
        self._document, self._topology = document, topology
        self._on_tiles, self._on_switch = on_tiles, on_switch
        self._first_visible = {layer: layer.visible for layer in document.layers}
        self._switched: dict[Layer, bool] = {}
        self._first_gids: dict[TileLayer, dict[int, int]] = defaultdict(dict)
        self._indices: dict[TileLayer, dict[int, int]] = {}
        # Saves name a layer or tileset by its name and by how many namesakes come before it.
        self._layer_keys = _keys(document.layers)
        self._tileset_keys = _keys(dict.fromkeys(document.tilesets.by_first_gid.values()))

    def get_tile(self, name: str, x: float, y: float) -> int:
        """Return the gid in a cell."""
        layer = self._tile_layer(name)
        return _gid(layer, self._cell(x, y))

    def set_tiles(self, name: str, gids: Mapping[Point, int]) -> None:
        """Put gids in cells, or raise and change none."""
        layer = self._tile_layer(name)
        cells = {self._cell(x, y): operator.index(gid) for (x, y), gid in gids.items()}
        for gid in set(cells.values()):
            if gid and not (0 < gid < 2**32 and self._is_tile(gid)):
                raise ValueError(f"tile {gid} is in none of the map's tilesets")
        self._write(layer, {cell: gid & (FLIPS | TILE_BITS) for cell, gid in cells.items()})

    def set_visible(self, name: str, visible: bool) -> None:
        """Put every layer or group of this name into the world, or take it out."""
        layers = self._named(name, Layer)
        for layer in self._document.layers:
            if visible and layer.fault and all(a.visible or a in layers for a in layer.lineage()):
                raise MapError(layer.fault)
        self._switch(self._switched | dict.fromkeys(layers, bool(visible)))

    def unedited(self) -> Document:
        """Return a copy of the document as it was read."""
        twins: dict[Layer | None, Any] = {None: None}
        for layer in self._document.layers:
            twin = twins[layer] = copy(layer)
            twin.group = twins[layer.group]
            twin.switched_off = twin.absent = False
            twin.visible = self._first_visible[layer]
            if isinstance(twin, TileLayer) and isinstance(layer, TileLayer):
                twin.cells, twin.gids = layer.cells.copy(), layer.gids.copy()
                first = self._first_gids.get(layer, {})
                twin.cells.put(list(first), [self._indices[layer][gid] for gid in first.values()])
        return replace(self._document, layers=[twins[layer] for layer in self._document.layers])

    def edits(self) -> dict[str, Any]:
        """Return every change, ready for JSON."""
        tiles = []
        for layer, first_gids in self._first_gids.items():
            cells = []
            for cell in sorted(first_gids):
                row, column = divmod(cell, self._topology.width)
                gid = _gid(layer, cell)
                entry: list[Any] = [column + self._topology.left, row + self._topology.top]
                if tile := self._document.tilesets.tile(gid):
                    entry += [*self._tileset_keys[tile.tileset], tile.id, gid >> FLIP_SHIFT]
                cells.append(entry)
            if cells:
                tiles.append({"layer": list(self._layer_keys[layer]), "cells": cells})
        layers = [
            {"layer": list(self._layer_keys[layer]), "visible": visible}
            for layer, visible in self._switched.items()
        ]
        return {
            "tiles": sorted(tiles, key=operator.itemgetter("layer")),
            "layers": sorted(layers, key=operator.itemgetter("layer")),
        }

    def restore(self, edits: dict[str, Any]) -> None:
        """Replace the changes so far by those that `edits` lists."""
        tiles, switched = self._parse(edits)
        for layer in {**self._first_gids, **tiles}:
            self._write(layer, self._first_gids[layer] | tiles.get(layer, {}))
        self._switch(switched)

    def _parse(self, edits: Any) -> tuple[dict[TileLayer, dict[int, int]], dict[Layer, bool]]:
        from worldmap.map.edit_format import read_edits  # msgspec is slow to import.

        listed, extent = read_edits(edits), self._topology
        tiles: dict[TileLayer, dict[int, int]] = defaultdict(dict)
        gid_of = cache(self._saved_gid)
        for entry in listed.tiles:
            layer = _find(self._layer_keys, *entry.layer)
            for cell in entry.cells if isinstance(layer, TileLayer) else ():
                column, row = cell.x - extent.left, cell.y - extent.top
                gid = 0 if cell.tileset is None else gid_of(cell.tileset, cell.namesakes, cell.tile)
                if gid is not None and 0 <= column < extent.width and 0 <= row < extent.height:
                    tiles[layer][row * extent.width + column] = gid | cell.flips << FLIP_SHIFT
        switches = ((_find(self._layer_keys, *each.layer), each.visible) for each in listed.layers)
        return tiles, {layer: visible for layer, visible in switches if layer}

    def _saved_gid(self, name: str, namesakes: int, tile_id: int) -> int | None:
        """Return the gid that a tileset's tile has now, or None if it has gone."""
        tileset = _find(self._tileset_keys, name, namesakes)
        tilesets = self._document.tilesets
        for gid in (first + tile_id for first, s in tilesets.by_first_gid.items() if s is tileset):
            with suppress(MapError):
                tile = tilesets.tile(gid) if gid <= TILE_BITS else None
                if tile and tile.tileset is tileset and self._is_tile(gid):
                    return gid
        return None

    def _is_tile(self, gid: int) -> bool:
        """Whether a gid names a tile. One with an invalid value raises, before it is written."""
        if tile := self._document.tilesets.tile(gid):
            tile_patch(tile)
            for shape in tile.shapes:
                SurfaceOverride.read(shape.properties, shape.where)
        return tile is not None

    def _write(self, layer: TileLayer, gids: dict[int, int]) -> None:
        gids = {cell: gid for cell, gid in gids.items() if gid != _gid(layer, cell)}
        if not gids:
            return
        if layer not in self._indices:
            self._indices[layer] = {gid: index for index, gid in enumerate(layer.gids)}
        indices, first_gids = self._indices[layer], self._first_gids[layer]
        for cell, gid in gids.items():
            if first_gids.setdefault(cell, _gid(layer, cell)) == gid:
                del first_gids[cell]
            if indices.setdefault(gid, len(layer.gids)) == len(layer.gids):
                layer.gids.append(gid)
        cells = np.array(list(gids), np.intp)
        before, after = layer.cells.take(cells), [indices[gid] for gid in gids.values()]
        layer.cells = widened(layer.cells, after)
        layer.cells.put(cells, after)
        self._on_tiles(layer, cells, np.concatenate([before, after]))

    def _switch(self, switched: dict[Layer, bool]) -> None:
        layers = self._document.layers
        before = {layer: (layer.shown, layer.gives_data) for layer in layers}
        self._switched = switched
        for layer in layers:
            layer.visible = switched.get(layer, self._first_visible[layer])
            layer.switched_off = switched.get(layer) is False
        self._on_switch([a for a in layers if (a.shown, a.gives_data) != before[a]])

    def _named(self, name: str, kind: type[Layer]) -> list[Any]:
        layers = [layer for layer in self._document.layers if isinstance(layer, kind)]
        exact = [layer for layer in layers if layer.name == name]
        plain = str(name).strip().lower()
        found = exact or [layer for layer in layers if layer.name.strip().lower() == plain]
        if not found:
            names = ", ".join(repr(layer.name) for layer in layers) or "none"
            what = "tile layer" if kind is TileLayer else "layer"
            raise ValueError(f"the map has no {what} named {name!r}; it has {names}")
        return found

    def _tile_layer(self, name: str) -> TileLayer:
        topmost: TileLayer = self._named(name, TileLayer)[-1]
        return topmost

    def _cell(self, x: float, y: float) -> int:
        extent = self._topology
        if math.isfinite(x) and math.isfinite(y):
            column, row = extent.wrap(math.floor(x), math.floor(y))
            column, row = column - extent.left, row - extent.top
            if 0 <= column < extent.width and 0 <= row < extent.height:
                return int(row * extent.width + column)
        raise ValueError(f"({x}, {y}) is not on the map")


def _gid(layer: TileLayer, cell: int) -> int:
    return layer.gids[int(layer.cells.item(cell))]


def _keys(named: Iterable[Any]) -> dict[Any, tuple[str, int]]:
    keys, seen = {}, Counter[str]()
    for each in named:
        keys[each] = each.name, seen[each.name]
        seen[each.name] += 1
    return keys


def _find(keys: dict[Any, tuple[str, int]], name: str, namesakes: int) -> Any:
    """Return the layer or tileset with a key, though its name may have changed its letter case."""
    exact = [each for each, (own, _) in keys.items() if own == name]
    found = exact or [each for each, (own, _) in keys.items() if own.lower() == name.lower()]
    return found[namesakes] if namesakes < len(found) else None
