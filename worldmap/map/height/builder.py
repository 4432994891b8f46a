"""The land's height: a heightmap, generated land, painted land and elevation, added up."""

import math
from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Any

import numpy as np
from PIL import Image

from worldmap.core.arrays import Float32s, Indices
from worldmap.core.boxes import Box, blocks, boxes_near
from worldmap.core.grids import Grid, bands, union
from worldmap.core.topology import Topology
from worldmap.document.model import Document
from worldmap.document.properties.ground import ELEVATION, RISE, TERRAIN, WATER
from worldmap.document.properties.term import Term
from worldmap.errors import MapError
from worldmap.map.height.field import HeightField, between, pairs
from worldmap.map.height.heightmap import read_heightmap
from worldmap.map.height.ridges import Land
from worldmap.map.height.water_level import banked, shores
from worldmap.map.land.rise import REACH, USUAL_RISE, Peaks, Rise
from worldmap.map.objects.map_object import MapObject
from worldmap.map.surfaces.data_texture import DataTexture

_FINE_CELLS = 2**20
"""Maps with more cells than this get one sample of height for each."""


class _Stretch:
    """Interpolates a grid stretched over the map at some rows and columns of another such grid.

    Attributes:
        needed: Flat indices, shaped (rows, columns), of the samples that it reads.
    """

    def __init__(
        self, source: tuple[int, ...], target: tuple[int, ...], window: Any, extent: Topology
    ) -> None:
        used, self._axes = [], []
        for have, want, part, wraps in zip(
            source, target, window, (extent.wrap_y, extent.wrap_x), strict=True
        ):
            centres = (np.arange(want)[part].reshape(-1) + 0.5) / want
            first, second, share = pairs(centres, have, wraps)
            used.append(union([first, second]))
            self._axes.append((*np.searchsorted(used[-1], [first, second]), np.round(share, 9)))
        self.needed: Indices = used[0][:, None] * source[1] + used[1]

    def __call__(self, values: Grid) -> Any:
        """Interpolate values shaped like `needed`."""
        (north, south, down), (west, east, across) = self._axes
        rows = between(values.astype(np.float64), west, east, across, 1)
        return between(rows, north, south, down[:, None], 0)


class Relief:
    """Builds a map's `HeightField`, and keeps it current as cells change."""

    def __init__(
        self,
        document: Document,
        extent: Topology,
        objects: list[MapObject],
        data: DataTexture,
        rise: Rise,
        heightmap: Image.Image | None,
    ) -> None:
        self._extent, self._data, self._rise = extent, data, rise
        self._cells = extent.height, extent.width
        self._land = land = Land(objects, extent)
        picture = None
        if heightmap is not None:
            picture = read_heightmap(heightmap, document.properties, extent, str(document.path))
        raised = any(surface.elevation for surface in data.surfaces)
        # Whether the map has, or an edit could bring, any `elevation` and any rising ground.
        self._elevated = raised or _may_have(document, ELEVATION)
        terrains = USUAL_RISE if rise.by_terrain else ()
        self._rises = bool(rise.table().any()) or _may_have(document, RISE, terrains)
        self._base: Float32s | None = None
        self._levels: Float32s | None = None
        self._sources: tuple[Float32s | None, Grid] | None = None
        self._shape = (1, 1)
        if land or picture is not None:
            wet = self._wet().take(data.cell_ids())
            follows_cells = bool(land or self._elevated or self._rises or wet.any())
            self._shape = self._choose_shape(picture, follows_cells)
            self._base = self._build_base(picture, land, wet)
            self._sources = (picture, wet) if land else None
        elif self._elevated or self._rises:
            self._shape = self._choose_shape(None, follows_cells=True)
        self._peaks = Peaks(self._shape, extent)
        self._follows_cells = self._elevated or self._rises or self._levels is not None
        grid = self._base
        if grid is None or self._follows_cells:
            grid = np.zeros(self._shape, np.float32)
            if raised or rise.table().any() or self._base is not None:
                for box in blocks(extent):
                    grid[self._window(box)] = self._heights(box)
        self.heights = HeightField(grid, extent)

    def refresh(self, cells: Indices) -> None:
        """Bring the heights around some cells up to date with the data texture."""
        if self._follows_cells:
            self._rewrite(boxes_near(cells, REACH if self._rises else 1, self._extent))

    def reshape(self, things: list[MapObject]) -> bool:
        """Bring the heights up to date if any of these are ridges or rough regions, and say so."""
        if not (self._sources and self._land.objects.intersection(things)):
            return False
        picture, wet = self._sources
        self._base = self._build_base(picture, self._land, wet)
        self._rewrite(blocks(self._extent))
        return True

    def _rewrite(self, boxes: Iterable[Box]) -> None:
        samples, values = [], []
        for box in boxes:
            window, heights = self._window(box), self._heights(box)
            rows, columns = np.nonzero(heights != self.heights.grid[window])
            samples.append((rows + window[0].start) * self._shape[1] + columns + window[1].start)
            values.append(heights[rows, columns])
        if any(part.size for part in samples):
            self.heights.write(np.concatenate(samples), np.concatenate(values))

    def _choose_shape(self, picture: Float32s | None, follows_cells: bool) -> tuple[int, int]:
        # An odd number of samples to a cell or pixel puts one on its centre, which stays exact.
        density = 1 if math.prod(self._cells) > _FINE_CELLS else 3 if self._elevated else 2
        rows, columns = (density * cells if follows_cells else 0 for cells in self._cells)
        if picture is not None:
            rows, columns = (
                pixels * (math.ceil(wanted / pixels) | 1) if density > 1 else max(pixels, wanted)
                for pixels, wanted in zip(picture.shape, (rows, columns), strict=True)
            )
        return rows, columns

    def _build_base(self, picture: Float32s | None, land: Land, wet: Grid) -> Float32s:
        """Return the heights that `set_tile` does not change."""
        base = land.heights(self._shape)
        if picture is not None:
            base += self._resized(picture, self._shape)
        if wet.any():
            self._levels, distance = shores(wet, self._resized(base, self._cells), self._extent)
            for band in bands(self._shape[0], 8 * self._shape[1]):
                stretch = _Stretch(self._cells, self._shape, (band, slice(None)), self._extent)
                level = stretch(self._levels.take(stretch.needed))
                far = stretch(distance.take(stretch.needed))
                base[band] = banked(base[band], level, far)
        return base

    def _resized(self, grid: Float32s, shape: tuple[int, int]) -> Float32s:
        if grid.shape == shape:
            return grid
        resized = np.empty(shape, np.float32)
        for band in bands(shape[0], 8 * max(shape[1], grid.shape[1])):
            stretch = _Stretch(grid.shape, shape, (band, slice(None)), self._extent)
            resized[band] = stretch(grid.take(stretch.needed))
        return resized

    def _window(self, box: Box) -> tuple[slice, ...]:
        """Return the samples that lie in a box of cells."""
        return tuple(
            slice(*((2 * edge * count + cells - 1) // (2 * cells) for edge in (s.start, s.stop)))
            for s, count, cells in zip(box, self._shape, self._cells, strict=True)
        )

    def _heights(self, box: Box) -> Float32s:
        """Return the heights of the samples in a box."""
        window = self._window(box)
        y, x = (
            (np.arange(part.start, part.stop) + 0.5) * cells / count
            for part, count, cells in zip(window, self._shape, self._cells, strict=True)
        )
        base = np.zeros((len(y), len(x)), np.float32) if self._base is None else self._base[window]
        if not base.size:
            return base
        risen = self._rise.heights(box, y, x, self._peaks) if self._rises else None
        if not self._elevated and self._levels is None:
            return base if risen is None else base + risen
        stretch = _Stretch(self._cells, self._shape, window, self._extent)
        ids = self._data.centre_ids(stretch.needed)
        elevation = np.array([surface.elevation for surface in self._data.surfaces]).take(ids)
        heights = base + stretch(elevation) + (0 if risen is None else risen)
        wet = self._wet().take(ids)
        if wet.any():
            # Every sample that touches a cell of water takes only the water's height.
            if self._levels is not None:
                base, elevation = base * 0, elevation + self._levels.take(stretch.needed)
            share = stretch(wet)
            water = base + stretch(elevation * wet) / np.maximum(share, 1e-6)
            heights = np.where(share > 1e-6, water, heights)
        return np.asarray(heights, np.float32)

    def _wet(self) -> Grid:
        return np.array([surface.terrain in WATER for surface in self._data.surfaces])


def _may_have(document: Document, term: Term, terrains: Container[str] = ()) -> bool:
    """Return whether a later edit could bring a property, or one of some terrains, to the map."""
    tilesets = document.tilesets.by_first_gid.values()
    tiles = [tile for tileset in tilesets for tile in tileset.tiles.values()]
    holders: list[Any] = [*tiles, *(s for tile in tiles for s in tile.shapes), *document.layers]
    for each in holders:
        with suppress(MapError):  # A tile with an invalid value cannot be set.
            terrain = TERRAIN.find(each.properties, each.where) or each.kind
            if terrain.strip().lower() in terrains or term.find(each.properties, each.where):
                return True
    return False
