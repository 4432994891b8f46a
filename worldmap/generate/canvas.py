"""Terrain painted on the corners of cells, and turned into tiles as Tiled's brushes would."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from worldmap.core.arrays import Ints, Mask
from worldmap.formats.files import Files
from worldmap.formats.tiled.writer import Tileset
from worldmap.generate.fields import depth_in, grown, shrunk, smooth_noise, tidied

_VARIANTS = 8
_BASE = 8  # A brush has fewer terrains than this.


def corners(grid: Any) -> Any:
    """Return (4, rows, columns): each cell's top right, bottom right, bottom left and top left."""
    return np.stack([np.roll(grid, to, (0, 1)) for to in ((0, -1), (-1, -1), (-1, 0), (0, 0))])


class Brush:
    """One of a tileset's terrain sets.

    Attributes:
        terrains: Its colours' names, after "" for none.
    """

    def __init__(self, wangset: Element, first_gid: int) -> None:
        self.terrains = ["", *(each.attrib["name"] for each in wangset.iter("wangcolor"))]
        choices: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for tile in wangset.iter("wangtile"):
            colors = tuple(map(int, tile.attrib["wangid"].split(",")[1::2]))
            choices[colors].append(first_gid + int(tile.attrib["tileid"]))
        self._gids = np.zeros((_BASE,) * 4 + (_VARIANTS,), np.uint16)
        self._meets = np.zeros((_BASE, _BASE), bool)
        for colors, gids in choices.items():
            self._gids[colors] = np.resize(gids, _VARIANTS)
            self._meets[np.ix_(colors, colors)] = True

    def paint(self, layer: Ints, terrain: str, where: Mask) -> None:
        """Paint corners, except where there is no tile to join them to their neighbours."""
        color = self.terrains.index(terrain)
        layer[where & shrunk(self._meets[color].take(layer))] = color

    def gids(self, colors: Ints, variants: Ints) -> Ints:
        """Return the tile for each cell's four corners."""
        return np.asarray(self._gids[(*colors, variants)])


class Canvas:
    """A map being painted, with a layer for each brush. It starts as grass, and wraps.

    Args:
        copies: More layers, each with the name of the layer under it whose brush paints it.
    """

    def __init__(self, shape: tuple[int, int], tileset: Tileset, *seed: int, **copies: str) -> None:
        self.shape, self._tileset, self._seed = shape, tileset, seed
        self._brushes: dict[str, Brush] = {}
        for wangset in Files().tree(tileset.path, "tileset").iter("wangset"):
            name, brush = wangset.attrib["name"], Brush(wangset, tileset.first_gid)
            names = name, *(copy for copy, original in copies.items() if original == name)
            self._brushes |= dict.fromkeys(names, brush)
        self._layers = {name: np.zeros(shape, np.uint8) for name in self._brushes}
        self._layers["Grass"][:] = 1
        self.decks = np.zeros(shape, np.uint16)

    def noise(self, blur: float, seed: int) -> Any:
        """Return noise of deviation 1, in blots about `blur` tiles in radius."""
        return smooth_noise(self.shape, blur, seed, *self._seed)

    def has(self, *terrains: str) -> Mask:
        """Return the corners painted with any of some terrains."""
        found = np.zeros(self.shape, bool)
        for name, brush in self._brushes.items():
            if any(wanted := [each in terrains for each in brush.terrains]):
                found |= np.take(wanted, self._layers[name])
        return found

    def covered_by(self, *layers: str) -> Mask:
        """Return the corners with anything painted on some layers."""
        return np.asarray(np.any([self._layers[name] for name in layers], axis=0))

    @property
    def wet(self) -> Mask:
        """The corners under any water."""
        return self.covered_by("Water")

    def paint(self, terrain: str, where: Mask, layer: str = "") -> None:
        """Paint corners of a layer, by default the first that has the terrain."""
        layer = layer or next(n for n, brush in self._brushes.items() if terrain in brush.terrains)
        self._brushes[layer].paint(self._layers[layer], terrain, where)

    def flood(self, sea: Mask, rivers: Mask, deeper: Any = 0) -> None:
        """Paint rivers, beaches and the sea, which is deeper away from the shore."""
        offshore = depth_in(sea) + 0.7 * self.noise(2, 1) + deeper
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

    def span(self, deck: str, rows: Any, columns: Any, eastward: bool) -> None:
        """Lay a "bridge" or a "dock" for one step, east or south, from each of some corners."""
        before = (rows - 1, columns) if eastward else (rows, columns - 1)
        sides = ("north", "south") if eastward else ("west", "east")
        for side, cells in zip(sides, (before, (rows, columns)), strict=True):
            self.decks[cells] = self._tileset.gid(f"{deck} {side}")

    def tiles(self, random: np.random.Generator) -> Iterator[tuple[str, Ints]]:
        """Return each layer's name and gids, from the bottom up."""
        # Only a cell's top tile varies, and nothing is left under a full one but plain grass:
        # the library keeps a picture for each distinct stack.
        variants = random.integers(_VARIANTS, size=self.shape)
        covered = np.zeros(self.shape, bool)
        layers = [("Bridges", self.decks)]
        for name, brush in reversed(self._brushes.items()):
            colors = np.where(covered, np.uint8(name == "Grass"), corners(self._layers[name]))
            layers.append((name, brush.gids(colors, variants)))
            variants *= ~colors.any(axis=0)
            if name != "Roads":
                covered |= colors.all(axis=0)
        return reversed(layers)
