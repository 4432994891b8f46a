"""Land without painting: rough regions and mountain ranges."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from worldmap.core.arrays import Float32s
from worldmap.core.grids import bands
from worldmap.core.topology import Topology
from worldmap.core.vector_ops import eased
from worldmap.document.properties.ground import RIDGE_HEIGHT, RIDGE_WIDTH, ROUGHNESS, SEED
from worldmap.map.height.noise import Noise
from worldmap.map.objects.geometry import Points, fill
from worldmap.map.objects.index import spans
from worldmap.map.objects.map_object import MapObject

_MOUNTAINS = 85
_MOUNTAIN_HEIGHT = 6.5
_WAVELENGTH = 38
_FADE = 9
_MOST_STEPS = 1024
_Window = tuple[tuple[slice, slice], Float32s, Float32s]


class Land:
    """Raises land from `objects`: a map's ridges, and its regions that have a `roughness`."""

    def __init__(self, objects: list[MapObject], topology: Topology) -> None:
        self._topology = topology
        regions = sorted((o for o in objects if o.is_a("region") and o.area), key=lambda o: -o.area)
        settings = [(o, ROUGHNESS.find(o.properties, o.where)) for o in regions]
        self._regions = [(o, roughness) for o, roughness in settings if roughness is not None]
        self._ridges = [o for o in objects if o.is_a("ridge")]
        self.objects = {*self._ridges, *(region for region, _ in self._regions)}

    def __bool__(self) -> bool:
        return bool(self._ridges) or any(roughness for _, roughness in self._regions)

    def heights(self, shape: tuple[int, int]) -> Float32s:
        """Return the land on a (rows, columns) grid stretched over the map."""
        land, ranges = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        for region, roughness in self._regions:
            if region.present:
                self._raise_region(land, region, roughness)
        for ridge in self._ridges:
            if ridge.present:
                self._raise_ridge(ranges, ridge)
        if self._ridges:
            land += ranges
        return land

    def _raise_region(self, grid: Float32s, region: MapObject, roughness: int) -> None:
        """Blend a region's land over what is there, so that an inner region replaces an outer."""
        noise = self._noise(grid, region, roughness)
        outline = region.points - (region.x, region.y)
        left, top, right, bottom = region.bounds
        fade = min(_FADE, region.area / max(right - left, bottom - top) / 2.5)
        share = roughness / _MOUNTAINS
        height = _MOUNTAIN_HEIGHT * share * math.sqrt(math.sqrt(share))
        step = self._topology.width / grid.shape[1], self._topology.height / grid.shape[0]
        for window, x, y in self._windows(grid, region, 0):
            inside = fill((outline - (x[0], y[0, 0])) / step + 0.5, 0, 0, x.size, y.size)
            depth = _distance(np.concatenate([outline, outline[:1]]), x, y, 1.5 * fade) / fade
            # An uneven fade keeps the border's straight lines out of the land.
            depth -= 0.25 + 0.25 * np.clip(noise.swell(x, y, 23, 3) / 1.5, -1, 1)
            own = height * noise.land(x, y, _WAVELENGTH, min(share * share, 0.9))
            grid[window] += (own - grid[window]) * eased(depth) * inside

    def _raise_ridge(self, grid: Float32s, ridge: MapObject) -> None:
        """Raise a range along a path. Where ranges meet, the higher one counts."""
        height = RIDGE_HEIGHT.read(ridge.properties, ridge.where)
        reach = RIDGE_WIDTH.read(ridge.properties, ridge.where) / 2
        noise = self._noise(grid, ridge, _MOUNTAINS)
        path = ridge.points - (ridge.x, ridge.y)
        path = np.concatenate([path, path[-1:] if ridge.shape == "polyline" else path[:1]])
        path = _wandering(path, noise, reach)
        for window, x, y in self._windows(grid, ridge, 2 * reach):
            away = _distance(path, x, y, reach) / reach
            near = away < 1
            xs, ys = (np.broadcast_to(axis, near.shape)[near] for axis in (x, y))
            crags = noise.land(xs, ys, 3 * reach, 0.85)
            # Spurs reach out to the range's foot, and valleys cut in between them.
            rise = np.maximum(1 - away[near] * (1.75 - 0.75 * np.minimum(crags, 1)), 0)
            body = 0.45 * eased(1 - away[near]) + 0.55 * rise * np.sqrt(rise)
            own = np.minimum(body * (0.2 + 0.85 * crags), 1)
            grid[window][near] = np.maximum(grid[window][near], height * own)

    def _noise(self, grid: Float32s, source: MapObject, roughness: int) -> Noise:
        seed = source.id, SEED.read(source.properties, source.where)
        return Noise(seed, roughness, self._topology.width / grid.shape[1])

    def _windows(self, grid: Float32s, source: MapObject, margin: float) -> Iterator[_Window]:
        """Yield the parts of the grid near an object, with their samples' x and y from it."""
        extent, (left, top, right, bottom) = self._topology, source.bounds
        across = _runs(
            left - margin, right + margin, extent.left, extent.width, extent.wrap_x, grid.shape[1]
        )
        down = _runs(
            top - margin, bottom + margin, extent.top, extent.height, extent.wrap_y, grid.shape[0]
        )
        for column, x in across:
            for row, y in down:
                for band in bands(len(y), 8 * len(x)):
                    yield (
                        np.s_[row + band.start : row + band.stop, column : column + len(x)],
                        (x - source.x).astype(np.float32),
                        (y[band, None] - source.y).astype(np.float32),
                    )


def _wandering(path: Points, noise: Noise, reach: float) -> Points:
    """Return a path cut into short steps that stray a little to either side."""
    parts = [path[:1]]
    for start, end in pairwise(path):
        steps = min(int(np.abs(end - start).max() / reach * 2) + 1, _MOST_STEPS)
        parts.append(start + (end - start) * (np.arange(1, steps + 1)[:, None] / steps))
    x, y = np.concatenate(parts).astype(np.float32).T
    return np.stack(noise.bent(x, y, 5 * reach, reach / 9), axis=1).astype(np.float64)


def _runs(
    low: float, high: float, start: int, size: int, wraps: bool, samples: int
) -> list[tuple[int, Points]]:
    """Return each run of samples inside an interval: its first index, and its own coordinates."""
    runs = []
    for shift, first, last in spans(low, high, start, size, wraps):
        begin, end = (math.ceil((edge - start) * samples / size - 0.5) for edge in (first, last))
        if begin < end:
            runs.append((begin, (np.arange(begin, end) + 0.5) * size / samples + start + shift))
    return runs


def _distance(path: Points, x: Float32s, y: Float32s, reach: float) -> Float32s:
    """Return each sample's distance to a path, or `reach` if it is further."""
    squared = np.full((y.size, x.size), reach * reach, np.float32)
    lows, highs = np.minimum(path[:-1], path[1:]) - reach, np.maximum(path[:-1], path[1:]) + reach
    wests, easts = np.searchsorted(x, [lows[:, 0], highs[:, 0]]).tolist()
    norths, souths = np.searchsorted(y[:, 0], [lows[:, 1], highs[:, 1]]).tolist()
    for ((x0, y0), (x1, y1)), west, east, north, south in zip(
        pairwise(path.tolist()), wests, easts, norths, souths, strict=True
    ):
        if west < east and north < south:
            px, py = x[west:east] - x0, y[north:south] - y0
            dx, dy = x1 - x0, y1 - y0
            along = np.clip((px * dx + py * dy) / max(dx * dx + dy * dy, 1e-12), 0, 1)
            px, py = px - along * dx, py - along * dy
            window = squared[north:south, west:east]
            np.minimum(window, px * px + py * py, out=window)
    return np.where(squared < np.float32(reach * reach), np.sqrt(squared), np.float32(reach))
