"""Walls and water, guessed from a map's names and colours."""

from collections import defaultdict
from functools import cache

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float64s
from worldmap.document.model import Document, Layer, ObjectLayer, Tile, TileLayer
from worldmap.document.properties.ground import HEIGHTMAP, INFER, SOLID, TERRAIN, WATER
from worldmap.map.conventions import words as said
from worldmap.map.conventions.colors import channels_of, is_blue, is_mark
from worldmap.map.conventions.words import is_overhead, layer_words, says, tile_words, words
from worldmap.map.surfaces.surface import NOTHING, SurfaceOverride, is_collision_layer

_BLOCKING = said.WALL - {"solid", "wall", "physic"}
_LEAST_COVER = 0.35  # Of a cell, for a tile over water to make it land.
_SAME_SEA = 60  # The most by which a channel of two tiles of one sea differs.


class Guesses:
    """What a map seems to mean. Our own properties are laid over all of it.

    Attributes:
        enabled: False if the map has turned guessing off, and then nothing is guessed.
        land_rises: Whether painted land rises unasked, as it does unless the map shapes its own.
        notes: For each thing guessed, what it was guessed from.
    """

    def __init__(self, document: Document) -> None:
        self.enabled: bool = INFER.read(document.properties, str(document.path))
        self.notes: dict[str, dict[str, None]] = defaultdict(dict)
        self._document, self._sea = document, self._rim_color(document) if self.enabled else None
        self._unseen = {layer for layer in document.layers if not layer.shown}
        # Where an author has classed the water on a layer, the rest of that layer is not water.
        self._classed = {
            layer
            for layer in document.layers
            if isinstance(layer, TileLayer)
            for tile in filter(None, map(document.tilesets.tile, layer.gids))
            if tile.kind != _strange_class(tile)
        }
        # A class that a vehicle's `terrain` names is a terrain of the author's own.
        shapes = [
            shape for a in document.layers if isinstance(a, ObjectLayer) for shape in a.shapes
        ]
        has_ridges = any(shape.kind.strip().lower() == "ridge" for shape in shapes)
        self.land_rises = self.enabled and not (has_ridges or HEIGHTMAP.name in document.pictures)
        self._terrains = words(*{str(shape.properties.get(TERRAIN.name, "")) for shape in shapes})
        tilesets = document.tilesets.by_first_gid.values()
        tiles = (tile for tileset in tilesets for tile in tileset.tiles.values())
        names = {name for tile in tiles for name in (_strange_class(tile), *tile.wang)}
        names |= (
            {each.name for each in tilesets}
            | {layer.name for layer in document.layers}
            | {a.kind for a in document.layers}
        )
        self._has_blue = cache(self._any_tile_is_blue)
        self._has_water = self._sea is not None or any(_names_water(words(n)) for n in names)

    def is_wall_layer(self, layer: Layer) -> bool:
        """Whether all that is on a layer is solid, though no name or property of ours says so."""
        for each in layer.lineage() if self.enabled else ():
            if SOLID.find(each.properties, each.where) is not None:
                break
            named = words(each.name, each.kind)
            stated = says(each.properties, _BLOCKING)
            if stated or (stated is None and named & said.WALL and not named & said.OVERHEAD):
                return not is_collision_layer(layer) and self.note("walls", f"layer {each.name!r}")
            if stated is False:
                break
        return False

    def override(self, layer: TileLayer, tile: Tile) -> SurfaceOverride:
        """Return what a tile on a layer seems to make of its cell."""
        if not self.enabled:
            return NOTHING
        solid = None
        if says(tile.properties, said.PASSABLE) is False or (
            says(tile.properties, _BLOCKING) and not tile.shapes
        ):
            solid = self.note("walls", f"the properties of tiles in {tile.tileset.name!r}")
        if not self._has_water or self.is_hidden(layer, tile) or self._is_unseen_wall(layer):
            return SurfaceOverride(solid)
        colors = channels_of(tile)
        if source := self._water_source(layer, tile, colors):
            return SurfaceOverride(solid, wet=self.note("water", source))
        named = tile_words(layer, tile)
        if named & said.BRIDGE and not self._classed:
            return SurfaceOverride(solid, bridged=True)
        painted = np.count_nonzero(colors[..., 3] > 200 / max(layer.tint[3], 0.01))
        covers = painted >= _LEAST_COVER * colors[..., 3].size
        return SurfaceOverride(solid, wet=False if covers and not is_overhead(layer) else None)

    def is_hidden(self, layer: TileLayer, tile: Tile) -> bool:
        """Whether a tile on a layer is a mark for the author, which play does not draw."""
        if not self.enabled:
            return False
        if not (
            is_collision_layer(layer)
            or self.is_wall_layer(layer)
            or layer_words(layer) & said.UNSEEN
        ):
            return False
        for_marks = words(tile.tileset.name) & (_BLOCKING | said.UNSEEN) - {"obstacle", "barrier"}
        is_marked = for_marks or layer.tint[3] < 0.9 or is_mark(tile)
        if is_marked and layer.shown and channels_of(tile)[..., 3].any():
            self.note("hidden marks", f"layer {layer.name!r}")
        return bool(is_marked)

    def _water_source(self, layer: TileLayer, tile: Tile, colors: NDArray[np.uint8]) -> str:
        """Say why a tile is water, or return "" if it is not."""
        if layer in self._classed or words(tile.kind) & self._terrains:
            return ""
        if _names_water(words(_strange_class(tile))):
            return f"the class {tile.kind!r}"
        if tile.kind or np.mean(colors[..., 3] > 60) < 0.5:
            return ""
        blue = is_blue(colors).mean()
        wet = [name for name in tile.wang if _names_water(words(name))]
        if len(wet) + (blue >= 0.5) > 2 and wet:
            return f"the terrain brush {wet[0]!r}"
        if wet:
            return ""
        # Shores are painted with the water. Water with no blue in it is taken on trust.
        if _names_water(layer_words(layer)) and (blue >= 0.5 or not self._has_blue(layer)):
            return f"layer {layer.name!r}"
        if _names_water(words(tile.tileset.name)) and blue >= 0.5:
            return f"tileset {tile.tileset.name!r}"
        if (
            self._sea is not None
            and np.mean(abs(colors - self._sea).max(axis=2) < _SAME_SEA) >= 0.6
            and blue >= 0.5
        ):
            return "the blue tiles round the map's edge"
        return ""

    def _is_unseen_wall(self, layer: Layer) -> bool:
        return layer in self._unseen and (is_collision_layer(layer) or self.is_wall_layer(layer))

    def _any_tile_is_blue(self, layer: TileLayer) -> bool:
        tiles = filter(None, map(self._document.tilesets.tile, layer.gids))
        return any(is_blue(channels_of(tile)).mean() >= 0.5 for tile in tiles)

    def note(self, what: str, source: str) -> bool:
        """Record a guess, and return True."""
        self.notes[what][source] = None
        return True

    @staticmethod
    def _rim_color(document: Document) -> Float64s | None:
        """Return the colour of the sea, if blue tiles with no class surround other land."""
        layer = next((a for a in document.layers if isinstance(a, TileLayer) and a.shown), None)
        if layer is None:
            return None
        tiles, cells = [document.tilesets.tile(gid) for gid in layer.gids], layer.cells
        rim = np.concatenate([cells[0], cells[-1], cells[:, 0], cells[:, -1]])
        counts = np.bincount(rim, minlength=len(tiles))
        colors = np.zeros((len(tiles), 4))
        for index in np.flatnonzero(counts):
            if (tile := tiles[index]) and not tile.kind:
                colors[index] = channels_of(tile).mean(axis=(0, 1))
        counts *= is_blue(colors)
        painted = sum(len(a.gids) - 1 for a in document.layers if isinstance(a, TileLayer))
        if counts.sum() < 0.6 * len(rim) or painted == np.count_nonzero(counts):
            return None
        return np.asarray(counts @ colors / counts.sum())


def _strange_class(tile: Tile) -> str:
    return "" if tile.kind.strip().lower() in WATER else tile.kind


def _names_water(named: frozenset[str]) -> bool:
    return bool(named & said.WATER and not named & (said.BRIDGE | said.OVERHEAD | said.TALL))
