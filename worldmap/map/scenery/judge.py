"""Gathers the evidence about the groups in a window, and says which stand."""

from functools import cached_property

import numpy as np

from worldmap.core.arrays import Indices, Mask
from worldmap.core.grids import Grid, map_distinct
from worldmap.document.model import TileLayer
from worldmap.map.scenery.catalogue import Catalogue
from worldmap.map.scenery.grouping import Parts
from worldmap.map.scenery.tiles import EAST, NORTH, SOUTH, WEST, Role
from worldmap.map.scenery.verdict import Setting, stands
from worldmap.map.surfaces.data_texture import DataTexture

_WALL_HEIGHT = 5  # The most cells from a roof down to the foot of its house.
_SAMPLES = 256  # Along each side of the map.


class Judge:
    """Remembers its verdict on each figure in each setting."""

    def __init__(self, catalogue: Catalogue, data: DataTexture, layers: list[TileLayer]) -> None:
        self._catalogue, self._data, self._layers = catalogue, data, layers
        self._verdicts: dict[int, bool] = {}
        self.has_walls = any(surface.solid for surface in data.surfaces[1:])

    def standing(
        self, parts: Parts, solid: Mask, baseless: Mask, floor: Grid, patches: Mask
    ) -> Mask:
        """Return which groups stand.

        Args:
            solid: The window's cells that stop a walker.
            baseless: Its cells that have water or nothing for a foot to stand on.
            floor: Its cells of the lowest layer.
            patches: The groups that are painted like the ground under them.
        """
        overhead, lowest = parts.trait("overhead"), parts.lowest
        upright = parts.any(parts.trait("role") == Role.UPRIGHT)
        near_foot = parts.row >= parts.box.bottom[parts.group] - 1
        tall = parts.any(parts.trait("oversize") | parts.trait("named_tall"))
        settings = (  # In the order of a `Setting`.
            upright,
            parts.any(near_foot & solid.take(parts.drawn_at)),
            ~parts.any(lowest & ~baseless.take(parts.drawn_at)),
            parts.any(overhead),
            parts.most(lowest, overhead),
            tall,
            parts.any(parts.runs_on[WEST] | parts.runs_on[EAST]),
            parts.any(parts.runs_on[NORTH] | parts.runs_on[SOUTH]),
        )
        figures = self._catalogue.numbers(parts, np.arange(len(upright)))
        cases = figures << 8 | np.packbits(settings, axis=0, bitorder="little")[0]
        standing = map_distinct(cases, lambda found: [self._verdict(case) for case in found]) > 0
        # The corner of a cliff can look like a rock, but it runs on into the rest of the cliff.
        is_slight = ~(tall | parts.any(overhead)) & (np.bincount(parts.group) <= 3)
        standing &= ~(is_slight & parts.running_into(~standing) & ~parts.running_into(standing))
        doubtful = standing & self._on_flat_houses(parts, standing, solid, floor)
        known = self._catalogue.figures
        standing[doubtful] = [known[n].looks.like_tree for n in figures[doubtful].tolist()]
        return (standing & ~patches) | upright

    def _verdict(self, case: int) -> bool:
        if case not in self._verdicts:
            where = Setting(*(bool(case >> bit & 1) for bit in range(8)))
            self._verdicts[case] = stands(self._catalogue.figures[case >> 8], where, self.has_walls)
        return self._verdicts[case]

    def _on_flat_houses(self, parts: Parts, standing: Mask, solid: Mask, floor: Grid) -> Mask:
        """Return the groups that belong to a house whose walls are painted on the ground."""
        roofs = parts.any(parts.trait("overhead")) & (parts.box.width > 2) & self.has_walls
        if not roofs.any():
            return roofs
        walls = solid & (floor > 0) & ~np.isin(floor, self._lawns)
        under = walls.take(parts.cell + solid.shape[1], mode="clip")
        roofs &= ~standing | parts.most(parts.lowest, under)
        house = np.zeros(solid.shape, bool)
        house.put(parts.cell[roofs[parts.group]], True)
        for _ in range(_WALL_HEIGHT if house.any() else 0):
            house[1:] |= house[:-1] & solid[1:]
            house[:, 1:-1] |= (house[:, 2:] | house[:, :-2]) & walls[:, 1:-1]
        house[1:] |= house[:-1]  # Its doorstep, its corner posts and its shadow.
        house[:, 1:-1] |= house[:, 2:] | house[:, :-2]
        return parts.most(parts.lowest, house.take(parts.cell))

    @cached_property
    def _lawns(self) -> Indices:
        """The tiles of the lowest layer that are often walked on."""
        cells = self._layers[0].cells
        some = tuple(slice(None, None, -(-side // _SAMPLES) | 1) for side in cells.shape)
        passable = np.array([not surface.solid for surface in self._data.surfaces])
        free = self._data.cells_wholly(passable, lambda grid: grid[some])
        return np.flatnonzero(np.bincount(cells[some].ravel(), free.ravel() - free.mean() / 4) > 0)
