"""The map from straight above, as tables for a sampler: what a minimap shows under its marks."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from worldmap.core.grids import padded
from worldmap.core.pixels import packed
from worldmap.core.plane import Plane
from worldmap.core.topology import Coordinate
from worldmap.ecs.components.core import Explored
from worldmap.ecs.world import World
from worldmap.projection.atmosphere import sky_textures
from worldmap.projection.atmosphere.clouds import cloud_scale
from worldmap.projection.table import Detail, Rows, Source, Table
from worldmap.render.layers import AMBIENT, BRIGHTEST, Layer, Scene
from worldmap.render.scene.builder import ground_source
from worldmap.render.textures.height_pyramid import Pyramid, pyramid_of

_UNEXPLORED = (22, 26, 40)
_CLOUD_OPACITY = 72
_LARGEST_SHADE = 1024


class Chart(NamedTuple):
    """A frame centred on (x, y), with `heading` up and `zoom` pixels to a tile's width."""

    size: tuple[int, int]
    x: float
    y: float
    zoom: float
    heading: float
    aspect: float

    def offset_on_map(self, right: float, down: float) -> tuple[float, float]:
        """Return an offset in pixels as one in tiles."""
        sine, cosine = math.sin(math.radians(self.heading)), math.cos(math.radians(self.heading))
        east, south = right * cosine - down * sine, right * sine + down * cosine
        return east / self.zoom, south / self.zoom / self.aspect

    def pixel(self, east: Coordinate, south: Coordinate) -> tuple[Coordinate, Coordinate]:
        """Return the pixel at an offset in tiles from the centre."""
        sine, cosine = math.sin(math.radians(self.heading)), math.cos(math.radians(self.heading))
        east, south = east * self.zoom, south * self.zoom * self.aspect
        right, down = east * cosine + south * sine, south * cosine - east * sine
        return right + self.size[0] / 2, down + self.size[1] / 2

    def rows(
        self,
        source: Source,
        texels: tuple[float, float],
        corner: tuple[float, float],
        opacity: int = 256,
    ) -> Rows:
        """Return a plane with `texels` to a tile, whose first texel is at a map position."""
        across, down = self.offset_on_map(1, 0), self.offset_on_map(0, 1)
        (east, south), x, y = texels, self.x - corner[0], self.y - corner[1]
        eastward = across[0] * east, down[0] * east, x * east
        southward = across[1] * south, down[1] * south, y * south
        level = min(round(math.log2(max(east / self.zoom, 1))), source.top_level)
        return Rows(_table(self.size, level, opacity), source, (*eastward, *southward))


@lru_cache(maxsize=16)
def _table(size: tuple[int, int], level: int, opacity: int) -> Table:
    """Return rows whose (p, q) are pixels from the centre of the frame."""
    width, height = size
    lines = np.array(
        [(0.5 - width / 2, 0.5 + y - height / 2, 1, 0, 0, 1, 0, 0) for y in range(height)]
    ).T
    clear = np.zeros(height, np.uint32)
    faint = clear + opacity if opacity < 256 else None
    return Table(0, lines, Detail.uniform(height, level=level), clear, faint)


class ChartLayers:
    """Makes a chart's scene, and keeps the planes of hill shading and of the unexplored."""

    def __init__(self) -> None:
        self._shade: tuple[object, Plane] | None = None
        self._hidden: Plane | None = None

    def scene(self, world: World, chart: Chart, clouds: bool, explored: Explored | None) -> Scene:
        """Return the ground, with relief, clouds and the unexplored laid over it."""
        world_map, extent = world.map, world.map.topology
        corner, wraps = (extent.left, extent.top), (extent.wrap_x, extent.wrap_y)
        ground = ground_source(world, world_map.painted(world.time, animated=False))
        ground = ground._replace(fill=max(ground.fill, 0))  # A chart shows where the map ends.
        layers: list[Layer] = [chart.rows(ground, ground.tile_size, corner)]
        if not world_map.heights.flat:
            shade = self._hill_shade(pyramid_of(world_map.heights))
            rows, columns = shade.cells.shape
            texels = (columns / extent.width, rows / extent.height)
            layers.append(chart.rows(Source(shade, *wraps), texels, corner))
        if clouds:
            drift = (world.look.wind[0] * world.time, world.look.wind[1] * world.time)
            sky = Source(sky_textures.clouds())
            layers.append(chart.rows(sky, cloud_scale(extent), drift, _CLOUD_OPACITY))
        if explored:
            rows, columns = explored.seen.shape
            texels = (columns / extent.width, rows / extent.height)
            layers.append(chart.rows(Source(self._unexplored(explored), *wraps, 1), texels, corner))
        return Scene(chart.size, 1, layers)

    def _hill_shade(self, pyramid: Pyramid) -> Plane:
        """Each cell of this plane is one sample of light, and each tile one strength of it."""
        version = (pyramid, pyramid.changes.revision)
        if self._shade is None or self._shade[0] != version:
            land = next(a for a in pyramid.levels if max(a.shape) <= _LARGEST_SHADE)
            heights = padded(land.real, pyramid.topology)
            run = pyramid.topology.width / land.shape[1]
            # The light is from the west.
            rise = (heights[1:-1, :-2] - heights[1:-1, 2:]) / (2 * run)
            light = (AMBIENT + (1 - AMBIENT) * (1 - rise) * land.imag).clip(AMBIENT, BRIGHTEST)
            excess = np.arange(256) / 128 - 1
            alpha = (np.abs(excess) * 255).astype(np.uint32)
            tiles = np.where(excess > 0, alpha * 0x01010101, alpha << 24).astype(np.uint32)
            cells = np.rint(light * 128).astype(np.uint8) + 1
            self._shade = version, Plane(cells, np.insert(tiles, 0, 0).reshape(-1, 1, 1))
        return self._shade[1]

    def _unexplored(self, explored: Explored) -> Plane:
        cells = (~explored.seen).view(np.uint8)
        if self._hidden is None or not np.array_equal(self._hidden.cells, cells):
            tiles = np.array([0, packed(_UNEXPLORED)], np.uint32).reshape(2, 1, 1)
            self._hidden = Plane(cells, tiles)
        return self._hidden
