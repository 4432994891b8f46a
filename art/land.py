"""A canvas on which shapes are typed in, and scenery is planted by script."""

import numpy as np
from numpy.typing import NDArray

from art.sketch import Sketch, line
from worldmap.core.arrays import Mask
from worldmap.formats.tiled.writer import MapFile, Tileset
from worldmap.generate.canvas import Canvas, corners
from worldmap.map.scenery.trees import VARIANTS


class Land(Canvas, Sketch):
    """A square map being painted."""

    def __init__(self, size: int, terrain: Tileset, trees: Tileset) -> None:
        super().__init__((size, size), terrain)
        self.size, self._trees = size, trees
        self._random = np.random.default_rng(size)
        self._uprights = np.zeros(self.shape, np.int64)

    def plant(self, species: str, where: Mask, chance: float | NDArray[np.floating]) -> None:
        """Stand scenery on a share of the free, dry cells that are mostly within a mask."""
        paved = self.covered_by("Water", "Roads", "Track", "Mountains")
        free = ~corners(paved).any(0) & (self._uprights == 0) & (self.decks == 0)
        lucky = self._random.random(free.shape) < chance
        chosen = free & lucky & (corners(where).sum(0) >= 3)
        variants = self._random.integers(VARIANTS, size=chosen.sum())
        self._uprights[chosen] = self._trees.gid(species) + variants

    def stand(self, species: str, cells: str) -> None:
        """Stand scenery on exactly these cells, typed as "x,y x,y", taking the variants in turn."""
        for index, (x, y) in enumerate(line(cells)):
            self._uprights[int(y), int(x)] = self._trees.gid(species) + index % VARIANTS

    def add_layers(self, file: MapFile, *spare: str) -> None:
        """Add the layers that have tiles to a map, and the empty ones named."""
        for name, gids in self.tiles(self._random):
            if gids.any() or name in (*spare, "Bridges"):
                file.add_tiles(name, gids)
        file.add_tiles("Trees", self._uprights, upright=True)
