"""Terrain painted on the corners of cells, turned into tile layers as Tiled's brushes would."""

import numpy as np
from numpy.typing import NDArray

from art.sketch import Mask, Sketch, depth_in, grown, line, shrunk, tidied
from art.terrain import BRUSHES, Brush, tile_name
from art.tiled import MapFile, Tileset
from art.trees import VARIANTS

Gids = NDArray[np.int64]
_BRUSH_OF = {terrain: brush for brush in BRUSHES for terrain in brush.terrains}


def _corners(grid: NDArray[np.generic]) -> NDArray[np.generic]:
    """Return each cell's four corners along a last axis."""
    shifts = ((0, 0), (0, -1), (-1, 0), (-1, -1))
    return np.stack([np.roll(grid, shift, (0, 1)) for shift in shifts], axis=-1)


class Land(Sketch):
    """A map being painted. It starts as grass."""

    def __init__(self, size: int, terrain: Tileset, trees: Tileset) -> None:
        super().__init__(size)
        self._terrain, self._trees = terrain, trees
        self._random = np.random.default_rng(size)
        self._layers = {brush.name: np.full((size, size), "", "U8") for brush in BRUSHES}
        self._layers["Grass"][:] = "grass"
        self._decks, self._uprights = np.zeros((2, size, size), np.int64)

    def has(self, *terrains: str) -> Mask:
        """Return the corners painted with any of some terrains."""
        masks = [self._layers[_BRUSH_OF[name].name] == name for name in terrains]
        return np.asarray(np.any(masks, axis=0))

    def covered_by(self, *layers: str) -> Mask:
        """Return the corners with anything painted on some layers."""
        return np.asarray(np.any([self._layers[name] != "" for name in layers], axis=0))

    @property
    def wet(self) -> Mask:
        """The corners under any water."""
        return self.covered_by("Water")

    def paint(self, terrain: str, where: Mask) -> None:
        """Paint corners, except where the brush has no tile to join them to their neighbours."""
        brush = _BRUSH_OF[terrain]
        friends = [name for group in brush.meetings if terrain in group for name in group]
        layer = self._layers[brush.name]
        layer[where & shrunk(np.isin(layer, friends))] = terrain

    def flood(self, sea: Mask, rivers: Mask) -> None:
        """Paint the sea, deeper away from the shore, its beaches, and rivers."""
        offshore = depth_in(sea) + 0.7 * self.noise(2, 1)
        self.paint("beach", depth_in(~sea) < np.maximum(1.8 + 0.6 * self.noise(4, 2), 1.5))
        self.paint("river", rivers)
        self.paint("water", sea)
        self.paint("sea", tidied(offshore > 2.8))
        self.paint("ocean", tidied(offshore + self.noise(5, 3) > 7.5))

    def mottle(self, hills: Mask) -> None:
        """Vary the green of the grass away from the water, and paint hills."""
        inland = shrunk(~self.wet)
        tone = self.noise(3, 4) + 0.5 * self.noise(1.2, 5)
        self.paint("meadow", inland & ((tone > 0.45) | grown(hills)))
        self.paint("hills", hills)
        self.paint("lush", inland & ((tone < -0.8) | grown(self.has("forest"))))

    def span(self, deck: str, start: tuple[int, int], end: tuple[int, int]) -> None:
        """Lay a "bridge" or "dock" between two corners, west to east or north to south."""
        (left, top), (right, bottom) = start, end
        if left == right:
            self.put(f"{deck} west", np.s_[top:bottom, left - 1])
            self.put(f"{deck} east", np.s_[top:bottom, left])
        else:
            self.put(f"{deck} north", np.s_[top - 1, left:right])
            self.put(f"{deck} south", np.s_[top, left:right])

    def put(self, tile: str, cells: tuple[slice | int, slice | int]) -> None:
        """Lay one named tile on some (rows, columns)."""
        self._decks[cells] = self._terrain.gid(tile)

    def plant(self, species: str, where: Mask, chance: float | NDArray[np.floating]) -> None:
        """Stand scenery on a share of the free, dry cells that are mostly within a mask."""
        paved = self.covered_by("Water", "Roads", "Track", "Mountains")
        free = ~_corners(paved).any(-1) & (self._uprights == 0) & (self._decks == 0)
        lucky = self._random.random(free.shape) < chance
        chosen = free & lucky & (_corners(where).sum(-1) >= 3)
        variants = self._random.integers(VARIANTS, size=chosen.sum())
        self._uprights[chosen] = self._trees.gid(species) + variants

    def stand(self, species: str, cells: str) -> None:
        """Stand scenery on exactly these cells, typed as "x,y x,y", taking the variants in turn."""
        for index, (x, y) in enumerate(line(cells)):
            self._uprights[int(y), int(x)] = self._trees.gid(species) + index % VARIANTS

    def add_layers(self, file: MapFile, *spare: str) -> None:
        """Add the layers that have tiles to a map, and the empty ones named."""
        for name, gids in self._tiles().items():
            if gids.any() or name in spare:
                file.add_tiles(name, gids)
        file.add_tiles("Bridges", self._decks)
        file.add_tiles("Trees", self._uprights, upright=True)

    def _tiles(self) -> dict[str, Gids]:
        # Only a cell's top tile varies, and nothing is left under a full one but plain grass:
        # the library keeps a picture for each distinct stack.
        variants = self._random.integers(8, size=self._decks.shape)
        covered = np.zeros(variants.shape, bool)
        layers = {}
        for brush in reversed(BRUSHES):
            corners = _corners(self._layers[brush.name])
            corners[covered] = "grass" if brush.name == "Grass" else ""
            layers[brush.name] = self._look_up(brush, corners, variants)
            variants = np.where((corners != "").any(-1), 0, variants)
            if brush.name != "Roads":
                covered |= (corners != "").all(-1)
        return dict(reversed(layers.items()))

    def _look_up(self, brush: Brush, corners: NDArray[np.generic], variants: Gids) -> Gids:
        choices: dict[tuple[str, ...], list[int]] = {("",) * 4: [0]}
        for patch in brush.patches():
            gid = self._terrain.gid(tile_name(patch.corners, patch.variant))
            choices.setdefault(patch.corners, []).append(gid)
        cells = (choices[tuple(cell)] for cell in corners.reshape(-1, 4).tolist())
        gids = [
            each[variant % len(each)] for each, variant in zip(cells, variants.flat, strict=True)
        ]
        return np.reshape(gids, variants.shape)
