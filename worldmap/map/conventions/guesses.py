"""Walls and water, guessed from a map's names and colours."""

from collections import defaultdict
from functools import cache

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float64s
from worldmap.document.model import Document, Layer, ObjectLayer, Tile, TileLayer
from worldmap.document.properties.ground import HEIGHTMAP, INFER, SOLID, TERRAIN, WATER
from worldmap.map.conventions import words as vocabulary
from worldmap.map.conventions.colors import channels_of, is_blue, is_mark
from worldmap.map.conventions.words import is_overhead, layer_words, says, tile_words, words
from worldmap.map.surfaces.surface import NOTHING, SurfaceOverride, is_collision_layer

_BLOCKING = vocabulary.WALL - {"solid", "wall", "physic"}
_MARK_SHEETS = (_BLOCKING | vocabulary.UNSEEN) - {"obstacle", "barrier"}
_LEAST_COVER = 0.35  # Of a cell, for a tile over water to make it land.
_SAME_SEA = 60  # The most by which a channel of two tiles of one sea differs.


class Guesses:
    """What a map seems to mean. Our own properties are laid over all of it.

    Attributes:
        enabled: False if the map has turned guessing off, and then nothing is guessed.
        land_rises: Whether painted mountains and hills rise. A heightmap or a ridge turns that off.
        notes: For each thing guessed, what it was guessed from.
    """

    def __init__(self, document: Document) -> None:
        self.enabled: bool = INFER.read(document.properties, str(document.path))
        self.notes: dict[str, dict[str, None]] = defaultdict(dict)
        self._document = document
        self._unseen = {layer for layer in document.layers if not layer.shown}
        # Where an author has classed the water on a layer, the rest of that layer is not water.
        self._classed = {
            layer
            for layer in document.tile_layers
            for tile in filter(None, map(document.tilesets.tile, layer.gids))
            if tile.kind.strip().lower() in WATER
        }
        object_layers = (layer for layer in document.layers if isinstance(layer, ObjectLayer))
        shapes = [shape for layer in object_layers for shape in layer.shapes]
        has_ridges = any(shape.kind.strip().lower() == "ridge" for shape in shapes)
        self.land_rises = self.enabled and not (has_ridges or HEIGHTMAP.name in document.pictures)
        # A class that a vehicle's `terrain` names is a terrain of the author's own.
        self._terrains = words(*{str(shape.properties.get(TERRAIN.name, "")) for shape in shapes})
        self._has_blue = cache(self._any_tile_is_blue)
        self._sea = _sea_color(document) if self.enabled else None
        self._has_water = self._sea is not None or _mentions_water(document)

    def is_wall_layer(self, layer: Layer) -> bool:
        """Whether all that is on a layer is solid, though no name or property of ours says so."""
        if not self.enabled:
            return False
        for each in layer.lineage():
            if SOLID.find(each.properties, each.where) is not None:
                break
            named = words(each.name, each.kind)
            stated = says(each.properties, _BLOCKING)
            if stated or (
                stated is None and named & vocabulary.WALL and not named & vocabulary.OVERHEAD
            ):
                return not is_collision_layer(layer) and self.note("walls", f"layer {each.name!r}")
            if stated is False:
                break
        return False

    def override(self, layer: TileLayer, tile: Tile) -> SurfaceOverride:
        """Return what a tile on a layer seems to make of its cell."""
        if not self.enabled:
            return NOTHING
        solid = None
        if says(tile.properties, vocabulary.PASSABLE) is False or (
            says(tile.properties, _BLOCKING) and not tile.shapes
        ):
            solid = self.note("walls", f"the properties of tiles in {tile.tileset.name!r}")
        if not self._has_water or self.is_hidden(layer, tile):
            return SurfaceOverride(solid)
        if layer in self._unseen and self._blocks(layer):
            return SurfaceOverride(solid)
        colors = channels_of(tile)
        if source := self._water_source(layer, tile, colors):
            return SurfaceOverride(solid, wet=self.note("water", source))
        if tile_words(layer, tile) & vocabulary.BRIDGE and not self._classed:
            return SurfaceOverride(solid, bridged=True)
        painted = np.count_nonzero(colors[..., 3] > 200 / max(layer.tint[3], 0.01))
        covers = painted >= _LEAST_COVER * colors[..., 3].size
        return SurfaceOverride(solid, wet=False if covers and not is_overhead(layer) else None)

    def is_hidden(self, layer: TileLayer, tile: Tile) -> bool:
        """Whether a tile on a layer is a mark for the author, which play does not draw."""
        if not self.enabled:
            return False
        if not (self._blocks(layer) or layer_words(layer) & vocabulary.UNSEEN):
            return False
        is_marked = words(tile.tileset.name) & _MARK_SHEETS or layer.tint[3] < 0.9 or is_mark(tile)
        if is_marked and layer.shown and channels_of(tile)[..., 3].any():
            self.note("hidden marks", f"layer {layer.name!r}")
        return bool(is_marked)

    def _water_source(self, layer: TileLayer, tile: Tile, colors: NDArray[np.uint8]) -> str:
        """Say why a tile is water, or return "" if it is not."""
        if layer in self._classed or words(tile.kind) & self._terrains:
            return ""
        if _names_water(words(_class_unless_water(tile))):
            return f"the class {tile.kind!r}"
        if tile.kind or np.mean(colors[..., 3] > 60) < 0.5:
            return ""
        looks_blue = is_blue(colors).mean() >= 0.5
        if wet := [name for name in tile.wang if _names_water(words(name))]:
            corners_needed = 2 if looks_blue else 3
            return f"the terrain brush {wet[0]!r}" if len(wet) >= corners_needed else ""
        # Shores are painted with the water. Water with no blue in it is taken on trust.
        if _names_water(layer_words(layer)) and (looks_blue or not self._has_blue(layer)):
            return f"layer {layer.name!r}"
        if looks_blue and _names_water(words(tile.tileset.name)):
            return f"tileset {tile.tileset.name!r}"
        if looks_blue and self._sea is not None:
            like_sea = abs(colors - self._sea).max(axis=2) < _SAME_SEA
            if like_sea.mean() >= 0.6:
                return "the blue tiles round the map's edge"
        return ""

    def _blocks(self, layer: Layer) -> bool:
        return is_collision_layer(layer) or self.is_wall_layer(layer)

    def _any_tile_is_blue(self, layer: TileLayer) -> bool:
        tiles = filter(None, map(self._document.tilesets.tile, layer.gids))
        return any(is_blue(channels_of(tile)).mean() >= 0.5 for tile in tiles)

    def note(self, what: str, source: str) -> bool:
        """Record a guess, and return True."""
        self.notes[what][source] = None
        return True


def _sea_color(document: Document) -> Float64s | None:
    """Return the colour of the sea, if blue tiles with no class surround other land."""
    layers = document.tile_layers
    lowest = next((layer for layer in layers if layer.shown), None)
    if lowest is None:
        return None
    tiles, cells = [document.tilesets.tile(gid) for gid in lowest.gids], lowest.cells
    rim = np.concatenate([cells[0], cells[-1], cells[:, 0], cells[:, -1]])
    counts = np.bincount(rim, minlength=len(tiles))
    colors = np.zeros((len(tiles), 4))
    for index in np.flatnonzero(counts):
        if (tile := tiles[index]) and not tile.kind:
            colors[index] = channels_of(tile).mean(axis=(0, 1))
    counts *= is_blue(colors)
    is_all_sea = np.count_nonzero(counts) == sum(len(layer.gids) - 1 for layer in layers)
    if counts.sum() < 0.6 * len(rim) or is_all_sea:
        return None
    return np.asarray(counts @ colors / counts.sum())


def _mentions_water(document: Document) -> bool:
    """Whether the name of any layer, tileset, class or terrain brush suggests water."""
    names = {name for layer in document.layers for name in (layer.name, layer.kind)}
    for tileset in document.tilesets.by_first_gid.values():
        names.add(tileset.name)
        for tile in tileset.tiles.values():
            names.update((_class_unless_water(tile), *tile.wang))
    return any(_names_water(words(name)) for name in names)


def _class_unless_water(tile: Tile) -> str:
    """Return a tile's class, or "" if it is one of our water terrains, which needs no guess."""
    return "" if tile.kind.strip().lower() in WATER else tile.kind


def _names_water(named: frozenset[str]) -> bool:
    return bool(
        named & vocabulary.WATER
        and not named & (vocabulary.BRIDGE | vocabulary.OVERHEAD | vocabulary.TALL)
    )
