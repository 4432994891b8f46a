"""The ground with its data painted over it, for the debug overlay."""

import math
import zlib
from colorsys import hsv_to_rgb

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.arrays import Indices
from worldmap.core.pixels import Pixels
from worldmap.core.plane import Plane
from worldmap.map.map import Map
from worldmap.map.scenery.grouping import LARGEST
from worldmap.map.surfaces.surface import Surface

_MOST_TEXELS = 1 << 20
_SOLID, _SLIPPERY, _SLOW = (255, 32, 32), (0, 255, 255), (40, 20, 0)
_SCENERY = (255, 255, 255)
_TERRAIN_SHARE = 100
_SIDES = {
    (1, 0): np.s_[:, -2:],
    (-1, 0): np.s_[:, :2],
    (0, 1): np.s_[-2:, :],
    (0, -1): np.s_[:2, :],
}


def color_of(name: str) -> tuple[int, ...]:
    """Return a bright colour that a terrain's or a region's name always gets."""
    return tuple(round(255 * c) for c in hsv_to_rgb(zlib.crc32(name.encode()) / 2**32, 0.8, 1))


class DebugGround:
    """A copy of the ground in which the cells round a point show their data.

    Each terrain has a tint. Solid ground is hatched red, low grip striped cyan, slow ground dotted,
    each region outlined in its colour, and the cells of each piece of scenery in white.
    """

    def __init__(self, world_map: Map) -> None:
        self.map = world_map
        area = world_map.tile_width * world_map.tile_height
        self._side = min(max(math.isqrt(_MOST_TEXELS // area), 4), 64)
        self._revision: object = None

    def plane_around(self, x: float, y: float) -> Plane:
        """Return the plane, painting only the cells that have come into range."""
        ground, extent = self.map.ground, self.map.topology
        reach = self._side / 2 + LARGEST + 1
        scenery = self.map.scenery.within(x - reach, y - reach, x + reach, y + reach, exactly=True)
        revision = ground.cell_changes.revision, self.map.data.revision, self.map.scenery.revision
        if revision != self._revision:
            self._revision, self._first = revision, len(ground.tiles)
            room = ((0, self._side**2), (0, 0), (0, 0))
            self._plane = Plane(ground.cells.astype(np.uint32), np.pad(ground.tiles, room))
            self._painted = np.empty(0, np.intp)
        columns, rows = (
            range(start := math.floor(centre) - self._side // 2, start + self._side)
            for centre in extent.wrap(x, y)
        )
        wanted = np.unique(extent.flat_index(*np.meshgrid(columns, rows)))
        gone, new = np.setdiff1d(self._painted, wanted), np.setdiff1d(wanted, self._painted)
        if new.size:
            kept = self._plane.cells.take(np.intersect1d(wanted, self._painted))
            slots = np.setdiff1d(np.arange(self._side**2) + self._first, kept)[: len(new)]
            self._plane.write_tiles(slots, self._outlined(self._paint(new), new, scenery))
            self._plane.write_cells(gone, ground.cells.take(gone))
            self._plane.write_cells(new, slots)
            self._painted = wanted
        return self._plane

    def _paint(self, cells: NDArray[np.intp]) -> Pixels:
        world_map, extent = self.map, self.map.topology
        row, column = np.divmod(cells, extent.width)
        x, y = column + extent.left, row + extent.top
        down, across = ((np.arange(n) + 0.5) / n for n in world_map.ground.tiles.shape[1:])
        ids = world_map.data.ids_at(x[:, None, None] + across, y[:, None, None] + down[:, None])
        marks = np.array([_marks(s, across, down[:, None]) for s in world_map.data.surfaces])
        overlay = marks[ids, np.arange(len(down))[:, None], np.arange(len(across))]
        tiles = pixels.over(overlay, world_map.ground.tiles[world_map.ground.cells.take(cells)])
        for tile, east, south in zip(tiles, (x + 0.5).tolist(), (y + 0.5).tolist(), strict=True):
            here = set(world_map.regions.at(east, south))
            for (dx, dy), side in _SIDES.items() if here else ():
                for region in here.difference(world_map.regions.at(east + dx, south + dy)):
                    tile[side] = pixels.packed(color_of(region.name))
        return tiles

    def _outlined(self, tiles: Pixels, cells: Indices, scenery: Indices) -> Pixels:
        extent, (x, y, numbers) = self.map.topology, scenery
        for (dx, dy), side in _SIDES.items():
            rim = [cells[:0]]
            for number in set(numbers.tolist()):
                covered, here = self.map.scenery.figures[number].cells, numbers == number
                across, down = np.transpose(
                    [c for c in covered if (c[0] + dx, c[1] + dy) not in covered]
                )
                rim.append(extent.flat_index(x[here, None] + across, y[here, None] + down).ravel())
            tiles[(np.isin(cells, np.concatenate(rim)), *side)] = pixels.packed(_SCENERY)
        return tiles


def _marks(surface: Surface, across: NDArray[np.floating], down: NDArray[np.floating]) -> Pixels:
    tint = pixels.packed(color_of(surface.terrain)) if surface.terrain else 0
    marks = pixels.scale(np.full((len(down), len(across)), tint, np.uint32), _TERRAIN_SHARE)
    for color, where in (
        (_SLOW, np.maximum(across * 2 % 1, down * 2 % 1) < 0.6 * (1 - surface.speed)),
        (_SLIPPERY, (across - down) * 2 % 1 < 0.5 * (1 - surface.grip)),
        (_SOLID, (across + down) * 2 % 1 < 0.6 * surface.solid),
    ):
        marks[where] = pixels.packed(color)
    return marks
