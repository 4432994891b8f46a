"""Solid shapes as signed distances, in pixels: x right, y forward, z up."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Point = tuple[float, float, float]


@dataclass(frozen=True)
class Solid:
    """A shape that combines with `|` (both), `&` (overlap) and `-` (carve).

    Attributes:
        distance: From (3, n) points to their distance outside the shape, or an underestimate.
    """

    distance: Callable[[Floats], Floats]

    def __or__(self, other: "Solid") -> "Solid":
        return Solid(lambda p: np.minimum(self.distance(p), other.distance(p)))

    def __and__(self, other: "Solid") -> "Solid":
        return Solid(lambda p: np.maximum(self.distance(p), other.distance(p)))

    def __sub__(self, other: "Solid") -> "Solid":
        return Solid(lambda p: np.maximum(self.distance(p), -other.distance(p)))

    def paired(self) -> "Solid":
        """Return the shape, which lies to the right, with its mirror image on the left."""
        return Solid(lambda p: self.distance(np.stack([np.abs(p[0]), p[1], p[2]])))

    def scaled(self, factor: float) -> "Solid":
        """Return the shape enlarged about the origin."""
        return Solid(lambda p: self.distance(p / factor) * factor)

    def placed(self, at: Point, turn: float = 0) -> "Solid":
        """Return the shape turned clockwise about the upright axis, in degrees, then moved."""
        return Solid(lambda p: self.distance(turning(turn).T @ _from(at, p)))


def turning(degrees: float) -> Floats:
    """Return the matrix that turns points clockwise, seen from above."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])


def _from(origin: Point, points: Floats) -> Floats:
    return np.asarray(points - np.array(origin)[:, None])


def _length(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt((vectors * vectors).sum(0)))


def ball(centre: Point, radii: Point | float) -> Solid:
    """Return a sphere, or an ellipsoid with a radius for each axis."""
    scale = np.broadcast_to(radii, 3)[:, None]
    return Solid(lambda p: (_length(_from(centre, p) / scale) - 1) * scale.min())


def box(centre: Point, half: Point) -> Solid:
    """Return a box that reaches `half` each way from its centre."""
    return Solid(lambda p: (np.abs(_from(centre, p)) - np.array(half)[:, None]).max(0))


def rod(start: Point, end: Point, radius: float, end_radius: float | None = None) -> Solid:
    """Return a round-ended rod, which tapers if it has an end radius."""
    axis = np.subtract(end, start)
    taper = 0 if end_radius is None else end_radius - radius

    def distance(points: Floats) -> Floats:
        offset = _from(start, points)
        along = np.clip(axis @ offset / (axis @ axis), 0, 1)
        return np.asarray(_length(offset - axis[:, None] * along) - radius - taper * along)

    return Solid(distance)


def drum(base: Point, height: float, radius: float, top_radius: float | None = None) -> Solid:
    """Return an upright cylinder, or a cone if it has a top radius."""
    slope = 0 if top_radius is None else (top_radius - radius) / height

    def distance(points: Floats) -> Floats:
        x, y, z = _from(base, points)
        side = (np.hypot(x, y) - radius - slope * z) / np.hypot(1, slope)
        return np.asarray(np.maximum(side, np.maximum(-z, z - height)))

    return Solid(distance)


def wheel(centre: Point, radius: float, half_width: float) -> Solid:
    """Return a disc on an axle that runs from left to right."""

    def distance(points: Floats) -> Floats:
        x, y, z = _from(centre, points)
        return np.asarray(np.maximum(np.hypot(y, z) - radius, np.abs(x) - half_width))

    return Solid(distance)


def gable(base: Point, half: Point) -> Solid:
    """Return a pitched roof whose ridge runs forward; `half` is (half width, half length, rise)."""
    width, length, rise = half

    def distance(points: Floats) -> Floats:
        x, y, z = _from(base, points)
        pitch = (np.abs(x) * rise + (z - rise) * width) / np.hypot(rise, width)
        return np.asarray(np.maximum(pitch, np.maximum(np.abs(y) - length, -z)))

    return Solid(distance)


def layer(low: float, high: float) -> Solid:
    """Return everything between two heights."""
    return Solid(lambda p: np.maximum(low - p[2], p[2] - high))
