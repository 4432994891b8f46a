"""The height of painted land: crags on the mountains, rolling hills, and level water."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage, spatial

from art.land import Land
from art.solids import Floats
from worldmap.core.arrays import Mask
from worldmap.formats.tiled.writer import Properties
from worldmap.generate.fields import depth_in, grown

_DETAIL = 2
"""Heightmap pixels to a tile's side."""


def _inland(land: Land) -> Floats:
    """Return a weight that eases from 0 at water and ice to 1 six tiles away."""
    away = np.clip(depth_in(~grown(land.wet | land.has("ice"))) / 6, 0, 1)
    return away * away * (3 - 2 * away)


def refined(corners: Floats, detail: int = _DETAIL) -> Floats:
    """Interpolate values at cell corners to the pixels of a picture stretched over the map."""
    samples = (np.indices([side * detail for side in corners.shape]) + 0.5) / detail
    return np.asarray(ndimage.map_coordinates(corners, samples, order=1, mode="grid-wrap"))


def at_corners(heights: Floats) -> Floats:
    """Return the heights nearest to the corners of cells."""
    return heights[::_DETAIL, ::_DETAIL]


def _pyramids(size: int, spacing: int, seed: int) -> Floats:
    """Return a field of faceted peaks about `spacing` tiles apart, from 0 to about 1."""
    grid = np.mgrid[:size:spacing, :size:spacing].reshape(2, -1).T
    peaks = grid + np.random.default_rng(seed).uniform(0, 0.8 * spacing, grid.shape)
    pixels = np.moveaxis(np.indices((size * _DETAIL,) * 2) + 0.5, 0, -1) / _DETAIL
    distances = spatial.KDTree(peaks % size, boxsize=size).query(pixels, k=2)[0]
    return np.asarray((distances[..., 1] - distances[..., 0]) / spacing)


def crags(land: Land, rock: Mask) -> Floats:
    """Return heights that rise from the rim of the rock into sharp peaks, spurs and gullies."""
    depth = refined(np.maximum(depth_in(rock) - 0.6, 0))
    mass = 5.5 * np.tanh(depth / 4.2)
    peaks = mass * (0.55 + 1.05 * _pyramids(land.size, 7, 40))
    peaks += np.minimum(mass, 2) * 0.7 * _pyramids(land.size, 3, 41)
    foothills = ndimage.gaussian_filter(peaks, 2.5 * _DETAIL, mode="wrap") * refined(_inland(land))
    return np.asarray(0.82 * peaks + 0.3 * foothills)


def hollows(heights: Floats) -> Mask:
    """Return the corners in gullies or on slopes that face east, away from the sun."""
    sunken = ndimage.gaussian_filter(heights, 2 * _DETAIL, mode="wrap") - heights
    return at_corners(sunken - 1.5 * np.gradient(heights, axis=1)) > 0.12


def lowlands(land: Land) -> Floats:
    """Return the heights of hills, dunes and plains, which sink to nothing at water and ice."""
    hills, dunes = (
        ndimage.gaussian_filter(land.has(name).astype(float), 1.5, mode="wrap")
        for name in ("hills", "dunes")
    )
    rolling = 0.35 * (1 + np.tanh(land.noise(5, 42)))
    rolling += hills * (0.9 + 0.7 * np.tanh(land.noise(1.8, 43)))
    rolling += dunes * 1.3 * np.exp(-np.abs(land.noise(2.4, 44)))
    return refined(rolling * _inland(land))


def write_heightmap(heights: Floats, path: Path) -> Properties:
    """Write heights, given in tiles, and return the map's properties for them."""
    scale = float(np.ceil(heights.max()))
    # Sixteen bits, as eight would shade gentle slopes in terraces. The lowest five only cost space.
    grey = np.rint(heights / scale * 2047).astype(np.uint16) << 5
    Image.fromarray(grey).save(path, optimize=True)
    return {"heightmap": Path(path.name), "height_scale": scale, "height_smoothing": 0}
