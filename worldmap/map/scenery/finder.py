"""Finds the scenery in a window of the map, and the ground that is left when it has stood up."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from worldmap.core.arrays import Indices, Mask
from worldmap.core.grids import Grid, union
from worldmap.document.model import Document, ImageLayer
from worldmap.document.properties.ground import WATER
from worldmap.map.scenery.catalogue import Catalogue
from worldmap.map.scenery.grouping import LARGEST, Parts
from worldmap.map.scenery.judge import Judge
from worldmap.map.scenery.tiles import Role, Tiles
from worldmap.map.surfaces.data_texture import DataTexture
from worldmap.map.surfaces.surface import Surface

_FILL_STEPS = LARGEST // 2


class Found(NamedTuple):
    """What a window holds.

    Attributes:
        standing: (3, n) each thing's bottom left cell, as a column and a row, and its figure.
        ground: (layers, rows, columns) indices into each layer's gids, of what is left lying.
    """

    standing: Indices
    ground: Grid


class Finder:
    """Groups a window's tiles, has them judged, and lifts those that stand.

    Attributes:
        catalogue: The figures that it has met.
    """

    def __init__(self, document: Document, tiles: Tiles, data: DataTexture) -> None:
        self._document, self._tiles, self._data = document, tiles, data
        self._layers = document.tile_layers
        self.catalogue = Catalogue(document, tiles)
        self._judge = Judge(self.catalogue, data, self._layers)
        self._has_water = any(surface.terrain in WATER for surface in data.surfaces)

    def find(self, part: Callable[[Grid], Grid]) -> Found:
        """Look at the window that `part` cuts from any grid of the map."""
        ground = np.array([part(layer.cells) for layer in self._layers])
        numbers = np.array(
            [self._tiles.numbers(a)[g] * a.shown for a, g in zip(self._layers, ground, strict=True)]
        )
        role = self._tiles.traits["role"][numbers]
        ground[(role == Role.NONE) & (numbers > 0)] = 0
        # What has nothing under it is the ground.
        on_picture = self._over_pictures()
        raised = _has_below(role != Role.NONE) | on_picture
        candidates = numbers * ((role == Role.UPRIGHT) | ((role == Role.UNDECIDED) & raised))
        if not candidates.any():
            return Found(np.empty((3, 0), np.intp), ground)

        # The ground's looks matter only where there is a guess to make or a hole to fill.
        needs_ground = (candidates > 0) & (
            (role == Role.UNDECIDED) | ~_has_below(role == Role.FLAT)
        )
        self._tiles.describe(numbers if needs_ground.any() else candidates)
        opaque, blue = (self._tiles.traits[name][numbers] for name in ("opaque", "blue"))
        solid = ~self._cells(lambda surface: not surface.solid, part)
        dry = self._cells(lambda surface: surface.terrain not in WATER, part)
        on_blue = (blue & (candidates == 0)).any(axis=0) & (~solid | self._has_water)
        based = dry & ~on_blue & (opaque.any(axis=0) | on_picture.any())
        parts = Parts(candidates, self._tiles, solid | (not self._judge.has_walls))
        patches = parts.blend_into(numbers[0] * (candidates[0] == 0))
        standing = self._judge.standing(parts, solid, ~based, ground[0], patches)
        parts.absorb_decals(standing)

        lifted = np.flatnonzero(standing[parts.group])
        ground[parts.layer[lifted], parts.row[lifted], parts.column[lifted]] = 0
        holes = np.zeros(solid.shape, bool)
        holes.put(parts.cell[lifted], not on_picture.any())
        holes &= ~((ground > 0) & (numbers > 0)).any(axis=0)
        if holes.any():
            _fill(ground, holes, opaque & (ground > 0) & dry)
        groups, box = union([parts.group[lifted]]), parts.box
        figures = self.catalogue.numbers(parts, groups)
        return Found(np.array([box.left[groups], box.bottom[groups], figures]), ground)

    def _over_pictures(self) -> Mask:
        """Return (layers, 1, 1) whether each lies over an image layer."""
        every = self._document.layers
        pictures = (n for n, a in enumerate(every) if isinstance(a, ImageLayer) and a.shown)
        first = next(pictures, len(every))
        return np.array([every.index(layer) > first for layer in self._layers])[:, None, None]

    def _cells(self, test: Callable[[Surface], bool], part: Callable[[Grid], Grid]) -> Mask:
        return self._data.cells_wholly(np.array(list(map(test, self._data.surfaces))), part)


def _has_below(painted: Mask) -> Mask:
    """Return which of (layers, rows, columns) are painted on any lower layer."""
    below = np.zeros_like(painted)
    for layer in range(1, len(painted)):
        below[layer] = below[layer - 1] | painted[layer - 1]
    return below


def _fill(ground: Grid, holes: Mask, usable: Mask) -> None:
    """Spread the nearest dry, opaque tile of the lowest layer that has one into each hole."""
    for cells, known in zip(ground, usable, strict=True):
        spread = cells * known
        for _ in range(_FILL_STEPS if known.any() and holes.any() else 0):
            around = np.pad(spread, 1)
            north, south = around[:-2, 1:-1], around[2:, 1:-1]
            west, east = around[1:-1, :-2], around[1:-1, 2:]
            for beside in (south, west, east, north):
                spread = np.where(spread > 0, spread, beside)
        filled = holes & (spread > 0)
        cells[filled], holes = spread[filled], holes & ~filled
