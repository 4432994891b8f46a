"""The outlines of Tiled's shapes, and which samples of a grid they cover."""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Indices, Point
from worldmap.core.graph import ranges
from worldmap.document.model import Shape

Points = NDArray[np.float64]
"""(n, 2) x and y."""

Runs = NDArray[np.intp]
"""(3, n): each run's row, its first column, and the column after its last."""


@lru_cache(maxsize=4096)
def turn(degrees: float) -> Point:
    """Return the cosine and sine, rounded so that right angles are exact on every platform."""
    angle = math.radians(degrees)
    return round(math.cos(angle), 14), round(math.sin(angle), 14)


def corners(shape: Shape) -> list[Point]:
    """Return a shape's outline in pixels from its position, before rotation."""
    width, height = shape.width, shape.height
    if shape.shape in ("point", "polygon", "polyline"):
        return shape.points or [(0, 0)]
    if shape.shape in ("ellipse", "capsule"):
        return _rounded(width, height, *radii(shape))
    left, top = 0.0, 0.0
    if shape.tile:
        left, top = -shape.tile.tileset.anchor[0] * width, -shape.tile.tileset.anchor[1] * height
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def radii(shape: Shape) -> Point:
    """Return the radii of an ellipse, or of a capsule's ends."""
    if shape.shape == "capsule":
        return (min(shape.width, shape.height) / 2,) * 2
    return shape.width / 2, shape.height / 2


def placed(shape: Shape, points: list[Point]) -> list[Point]:
    """Rotate points about a shape's position and move them there."""
    cos, sin = turn(shape.rotation) if shape.rotation else (1, 0)
    return [(shape.x + x * cos - y * sin, shape.y + x * sin + y * cos) for x, y in points]


def _rounded(width: float, height: float, radius_x: float, radius_y: float) -> list[Point]:
    steps = min(max(round(math.sqrt(abs(radius_x) + abs(radius_y))), 4), 128)
    points = []
    for quarter, (right, low) in enumerate([(1, 1), (0, 1), (0, 0), (1, 0)]):
        x, y = width - radius_x if right else radius_x, height - radius_y if low else radius_y
        for step in range(steps + 1):
            cos, sin = turn(90 * (quarter + step / steps))
            points.append((x + radius_x * cos, y + radius_y * sin))
    return points


def counted(first: Indices, counts: Indices) -> tuple[Indices, Indices]:
    """Return which run each number is in, and the numbers, for runs with starts and lengths."""
    return np.repeat(np.arange(len(counts)), counts), ranges(first, counts)


def inside(outlines: list[Points], top: int, bottom: int) -> Runs:
    """Return the unit squares between two rows that have their centre inside an outline."""
    start, sizes = np.concatenate(outlines), np.array([len(outline) for outline in outlines])
    following, ends = np.arange(1, len(start) + 1), np.cumsum(sizes)
    following[ends - 1] -= sizes
    end = start[following]
    rows = np.ceil(np.sort([start[:, 1], end[:, 1]], axis=0) - 0.5).clip(top, bottom)
    edge, row = counted(rows[0].astype(np.intp), (rows[1] - rows[0]).astype(np.intp))
    (x, y), (dx, dy) = start[edge].T, (end - start)[edge].T
    column = np.ceil(x + (row + 0.5 - y) * dx / dy - 0.5).astype(np.intp)
    # Along a row, the edges of one outline lead in and out by turns.
    order = np.lexsort((column, row, np.searchsorted(ends, edge, "right")))
    return np.array([row[order[::2]], column[order[::2]], column[order[1::2]]])


def fill(outline: Points, left: int, top: int, right: int, bottom: int) -> NDArray[np.bool_]:
    """Return which unit squares of a window have their centre inside an outline."""
    runs = inside([outline], top, bottom)
    toggles = np.zeros((bottom - top, right - left + 1), bool)
    np.logical_xor.at(toggles, (runs[0] - top, runs[1:].clip(left, right) - left), True)
    return np.logical_xor.accumulate(toggles, axis=1)[:, :-1]


def trace(path: Points, left: int, top: int, right: int, bottom: int) -> NDArray[np.intp]:
    """Return (n, 2) columns and rows of the window's unit squares that a path goes through."""
    found = [np.empty((0, 2))]
    for start, end in pairwise(path.tolist()):
        # Cut the edge where it crosses the grid. The middle of each part names a square.
        cuts = [np.array([0.0, 1.0])]
        for a, b, low, high in zip(start, end, (left, top), (right, bottom), strict=True):
            first, last = max(math.ceil(min(a, b)), low), min(math.floor(max(a, b)), high)
            if a != b:
                cuts.append((np.arange(first, last + 1) - a) / (b - a))
        along = np.sort(np.concatenate(cuts))
        middles = ((along[1:] + along[:-1]) / 2)[:, None]
        found.append(np.floor(start + middles * np.subtract(end, start)))
    squares = np.concatenate(found).astype(np.intp)
    return np.asarray(squares[((squares >= (left, top)) & (squares < (right, bottom))).all(axis=1)])
