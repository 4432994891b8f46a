"""Loose curves as distance fields over a wrapping map, sampled at the corners of its cells."""

import itertools
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw
from scipy import interpolate, ndimage, spatial

from art.solids import Floats
from worldmap.core.arrays import Mask
from worldmap.formats.tiled.writer import Line
from worldmap.generate.fields import depth_in


def line(text: str) -> Line:
    """Read points typed as Tiled writes them: "x,y x,y"."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def curve(points: Line, closed: bool = False) -> Floats:
    """Return (n, 2) points, about a tenth of a tile apart, on a smooth curve through `points`."""
    knots = np.array([*points, points[0]] if closed else points, float)
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(knots, axis=0).T))]
    steps = np.linspace(0, along[-1], int(along[-1] * 10) + 2)
    if closed:
        return np.asarray(interpolate.CubicSpline(along, knots, bc_type="periodic")(steps))
    return np.asarray(interpolate.PchipInterpolator(along, knots)(steps))


class Sketch:
    """A square map to draw on. Every result is a (size, size) array, and distances are tiles."""

    size: int
    noise: Callable[[float, int], Floats]

    def to_points(self, points: Line | Floats) -> Floats:
        """Return the distance to the nearest of some points."""
        tree = spatial.KDTree(np.mod(np.round(points, 6), self.size), boxsize=self.size)
        rows, columns = np.indices((self.size, self.size))
        return np.asarray(tree.query(np.stack([columns, rows], axis=-1))[0])

    def to_lines(self, *lines: str) -> Floats:
        """Return the distance to the nearest of some smooth curves."""
        return self.to_points(np.vstack([curve(line(text))[::3] for text in lines]))

    def discs(self, text: str) -> Floats:
        """Return the distance inside some discs, typed as "x,y,radius"; negative outside."""
        discs = (map(float, disc.split(",")) for disc in text.split())
        return np.asarray(np.max([r - self.to_points([(x, y)]) for x, y, r in discs], axis=0))

    def warped(self, field: Floats, reach: float | Floats, seed: int) -> Floats:
        """Return a field pushed about by some tiles, so that drawn shapes look grown."""
        push = [
            self.noise(4, seed + axis) + 0.45 * self.noise(1.6, seed + 2 + axis) for axis in (0, 1)
        ]
        samples = np.indices(field.shape) + reach * np.array(push)
        return np.asarray(ndimage.map_coordinates(field, samples, order=1, mode="grid-wrap"))

    def inside(self, *outlines: str) -> Floats:
        """Return the distance inside some smooth outlines, which is negative outside."""
        canvas = Image.new("1", (3 * self.size, 3 * self.size))
        for text in outlines:
            points = curve(line(text), closed=True) + self.size + 0.5
            ImageDraw.Draw(canvas).polygon(points.ravel().tolist(), fill=1)
        mask = np.asarray(np.array(canvas).reshape(3, self.size, 3, self.size).any((0, 2)))
        return np.where(mask, depth_in(mask) - 0.5, 0.5 - depth_in(~mask))

    def trail(self, *lines: str) -> Mask:
        """Return the thinnest unbroken run of corners along some polylines."""
        mask = np.zeros((self.size, self.size), bool)
        for text in lines:
            for start, end in itertools.pairwise(np.array(line(text))):
                steps = int(np.abs(end - start).max()) + 1
                x, y = np.rint(np.linspace(start, end, steps)).astype(int).T % self.size
                mask[y, x] = mask[y[:-1], x[1:]] = True
        return mask
