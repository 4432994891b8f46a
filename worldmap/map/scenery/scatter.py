"""Grows trees on painted forest, and scatters whatever `scatter` names."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from worldmap.core.arrays import Indices, Mask
from worldmap.core.boxes import Box, blurred, most_nearby
from worldmap.core.grids import Grid, union
from worldmap.core.noise import chance
from worldmap.core.sprite import Sprite
from worldmap.core.topology import Topology
from worldmap.document.model import Document
from worldmap.document.properties.ground import FOREST, MOUNTAIN, PAVED, WATER
from worldmap.map.conventions.guesses import Guesses
from worldmap.map.land.palette import Palette
from worldmap.map.objects.map_object import MapObject
from worldmap.map.picture.tile_image import flipped_frames, sprite_of
from worldmap.map.scenery.figure import ScatteredFigure
from worldmap.map.scenery.trees import LEAF_GREEN, SPECIES, tree_sprites
from worldmap.map.surfaces.data_texture import DataTexture
from worldmap.map.surfaces.scatter_list import ScatterList

MARGIN = 2
"""How far what grows in a cell depends on its neighbours."""
_WOODS: ScatterList = (("", 0.8),)  # Our own trees, in the colours of the forest's tile.
_NUDGES = ((-0.22, 0.2), (0.2, -0.08), (0.06, 0.3), (-0.1, -0.26), (0.26, 0.12))
_CLEARING = 1.2  # Tiles kept clear round a place.


class Scatter:
    """Chooses what stands in each cell, from nothing but the cell's position and its neighbours.

    Attributes:
        forests: Whether forest with no `scatter` of its own grows trees.
        places: The objects that have a clearing.
    """

    def __init__(
        self,
        document: Document,
        extent: Topology,
        data: DataTexture,
        objects: list[MapObject],
        guesses: Guesses,
    ) -> None:
        self._document, self._extent, self._data = document, extent, data
        self.forests = guesses.enabled
        self.places = [each for each in objects if each.is_a("place") or each.sprite]
        self.palette = Palette(document, extent, FOREST, LEAF_GREEN)
        self._figures: dict[tuple[str, int | None], list[ScatteredFigure]] = {}

    def __bool__(self) -> bool:
        return any(self._lists())

    def grow(
        self, box: Box, taken: Mask
    ) -> Iterator[tuple[Indices, Indices, Indices, list[ScatteredFigure]]]:
        """Yield columns and rows in a box, and for each a choice among some figures."""
        lists = self._lists()
        kinds = {each: number for number, each in enumerate(dict.fromkeys(lists))}
        ids = self._data.ids_in(box.grown(MARGIN))
        kind_of = np.array([kinds[each] for each in lists]).take(ids)
        own = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]
        here = union([kind_of[own].ravel()]).tolist()
        if not (wanted := [each for each in kinds if each and kinds[each] in here]):
            return
        free = ~(taken | self._near(ids, WATER | PAVED, 1) | self._clearings(box))
        rows, columns = np.ix_(*box)
        luck = chance(columns, rows, 0)
        for entries in wanted:
            inside = kind_of == kinds[entries]
            # Deep inside, the weight is 1. At a straight edge it is a little over a half.
            weight = np.maximum(blurred(blurred(inside.astype(np.float32))) ** 1.2, 0.45)
            ends = np.cumsum([share for _, share in entries])
            chosen = ends.searchsorted(luck / weight * max(ends[-1], 1), "right")
            for number, (name, _) in enumerate(entries):
                grows = inside[own] & free & (chosen == number)
                for cells, figures in self._species(name, box, ids, grows):
                    y, x = np.nonzero(cells)
                    x, y = x + box.columns.start, y + box.rows.start
                    if figures:
                        yield x, y, (chance(x, y, 1) * len(figures)).astype(np.intp), figures

    def sprites(self, name: str) -> list[Sprite]:
        """Return the pictures of the map's tiles of a class or, if it has none, of our own."""
        tilesets = dict.fromkeys(self._document.tilesets.by_first_gid.values())
        tiles = [tile for tileset in tilesets for _, tile in sorted(tileset.tiles.items())]
        found = [
            sprite_of(tile, flipped_frames(tile, 0), (1, 1, 1, 1))
            for tile in tiles
            if tile.kind.strip().lower() == name
        ]
        return found or (tree_sprites(name, self._document.tile_size[0]) if name in SPECIES else [])

    def _lists(self) -> list[ScatterList]:
        """Return what is scattered on each of the map's surfaces."""
        usual = {FOREST: _WOODS} if self.forests else {}
        return [
            usual.get(each.terrain, ()) if each.scatter is None else each.scatter
            for each in self._data.surfaces
        ]

    def _species(
        self, name: str, box: Box, ids: Grid, cells: Mask
    ) -> Iterator[tuple[Mask, list[ScatteredFigure]]]:
        """Split the cells of one entry by what stands in them."""
        if name:
            yield cells, self._variants(name)
            return
        colors, upland = self.palette.in_box(box), self._near(ids, {MOUNTAIN}, MARGIN)
        for color in union([colors[cells]]).tolist():
            yield cells & (colors == color) & ~upland, self._variants("oak", color)
            yield cells & (colors == color) & upland, self._variants("pine", color)

    def _variants(self, name: str, color: int | None = None) -> list[ScatteredFigure]:
        """Return the figures of a class, or of our own trees in one of the palette's colours."""
        if (name, color) not in self._figures:
            width = self._document.tile_size[0]
            if color is None:
                sprites = self.sprites(name)
            else:
                sprites = tree_sprites(name, width, self.palette.colors[color])
            self._figures[name, color] = [
                ScatteredFigure(sprite, (0.5 + x, 0.5 + y), width)
                for sprite in sprites
                for x, y in _NUDGES
            ]
        return self._figures[name, color]

    def _near(self, ids: Grid, terrains: set[str] | frozenset[str], reach: int) -> Mask:
        """Return the cells within reach of some terrains, but not those that ask for their own."""
        surfaces = self._data.surfaces
        found = np.array([s.terrain in terrains and not s.scatter for s in surfaces]).take(ids)
        for step in range(MARGIN):
            found = most_nearby(found) if step < reach else found[1:-1, 1:-1]
        return found

    def _clearings(self, box: Box) -> Mask:
        extent = self._extent
        x, y, half_width, half_height = self._place_boxes
        rows, columns = np.array(box.rows) + extent.top, np.array(box.columns) + extent.left
        east, south = extent.shortest(columns + 0.5 - x[:, None], rows + 0.5 - y[:, None])
        across, down = abs(east) < half_width[:, None], abs(south) < half_height[:, None]
        near = np.flatnonzero(across.any(axis=1) & down.any(axis=1)).tolist()
        near = [number for number in near if self.places[number].present]
        return np.asarray(down[near].T @ across[near])

    @cached_property
    def _place_boxes(self) -> Grid:
        """(4, n) the middle of each clearing, and half of its width and height."""
        boxes = []
        for each in self.places:
            left, top, right, bottom = each.bounds
            margin = _CLEARING if each.is_a("place") else 0
            # A standing picture needs room in front of it, not behind.
            x, y, deep = (*each.foot, right - left) if each.sprite else (*each.centre, bottom - top)
            boxes.append((x, y, (right - left) / 2 + margin, deep / 2 + margin))
        return np.reshape(boxes, (-1, 4)).T
