"""Turn a model of solids into pixel art: ramp shading, cast shadows and outlines."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from art.palette import INK, Pixels, blank, shade, stamp
from art.solids import Floats, Solid, turning

_SUN = np.array([-0.58, -0.5, 0.64])
_REACH = 70.0
_TOUCH = 0.08
_CREASE = 3.5
"""A pixel this far behind its neighbour is darkened, to part the two."""


@dataclass(frozen=True)
class Part:
    """A solid and its paint.

    Attributes:
        grain: From (3, n) points on the surface to steps up or down the ramp: planks, bricks.
        tone: Steps up or down the ramp for the whole part.
    """

    solid: Solid
    ramp: Pixels
    grain: Callable[[Floats], Floats] | None = None
    tone: float = 0


def stripes(axis: int, period: float, depth: float = 1) -> Callable[[Floats], Floats]:
    """Return a grain of dark lines, one pixel wide, across an axis."""
    return lambda points: -depth * (points[axis] % period < 1).astype(np.float64)


def _distances(model: list[Part], points: Floats) -> Floats:
    return np.stack([part.solid.distance(points) for part in model])


def _march(model: list[Part], starts: Floats, direction: Floats) -> Floats:
    """Return how far each ray goes before it meets the model, or infinity."""
    depth = np.zeros(starts.shape[1])
    live = np.arange(len(depth))
    while live.size:
        gap = _distances(model, starts[:, live] + direction[:, None] * depth[live]).min(0)
        depth[live] += np.where(gap > _TOUCH, np.maximum(gap, 0.2), 0)
        live = live[(gap > _TOUCH) & (depth[live] < 2 * _REACH)]
    return np.where(depth < 2 * _REACH, depth, np.inf)


def _light(model: list[Part], points: Floats, sun: Floats) -> Floats:
    """Return the brightness, from 0 to 1, of points on the model."""
    normals = np.stack(
        [
            _distances(model, points + nudge).min(0) - _distances(model, points - nudge).min(0)
            for nudge in np.eye(3)[:, :, None] * 0.2
        ]
    )
    normals /= np.linalg.norm(normals, axis=0) + 1e-9
    shadowed = np.isfinite(_march(model, points + normals * 0.8, sun))
    return np.asarray(0.44 + 0.46 * (sun @ normals) - 0.18 * (shadowed & (sun @ normals > 0)))


def _creases(depth: Floats) -> NDArray[np.bool_]:
    cross = ndimage.generate_binary_structure(2, 1)
    return np.asarray(depth > ndimage.minimum_filter(depth, footprint=cross) + _CREASE)


def outlined(picture: Pixels, colour: Pixels = INK) -> Pixels:
    """Return a picture with a one-pixel line round it."""
    body = picture[..., 3] > 0
    return np.where((ndimage.binary_dilation(body) & ~body)[..., None], colour, picture)


def photograph(
    model: list[Part], size: int, turn: float = 0, pitch: float = 22, outline: Pixels = INK
) -> Pixels:
    """Draw a model, turned clockwise from facing away, on a square `size` pixels wide.

    The model's origin is three quarters of the way down the middle.
    """
    cos, sin = np.cos(np.radians(pitch)), np.sin(np.radians(pitch))
    to_model = turning(turn).T
    right, up, ahead = (to_model @ axis for axis in ([1, 0, 0], [0, sin, cos], [0, cos, -sin]))
    rows, columns = np.mgrid[:size, :size].reshape(2, -1) + 0.5
    starts = np.outer(right, columns - size / 2) + np.outer(up, size * 0.75 - rows)
    starts -= ahead[:, None] * _REACH
    depth = _march(model, starts, ahead)
    hit = np.flatnonzero(np.isfinite(depth))
    points = starts[:, hit] + ahead[:, None] * depth[hit]
    light = _light(model, points, to_model @ _SUN)
    creases = _creases(depth.reshape(size, size)).ravel()[hit]
    owners = _distances(model, points).argmin(0)
    picture = blank(size, size)
    for index, part in enumerate(model):
        mine = owners == index
        level = light[mine] * (len(part.ramp) - 1) + part.tone - 1.5 * creases[mine]
        if part.grain:
            level += part.grain(points[:, mine])
        picture.reshape(-1, 4)[hit[mine]] = shade(part.ramp, level)
    return outlined(picture, outline)


def standing(picture: Pixels, width: int, height: int) -> Pixels:
    """Reframe a picture about its middle, with its lowest pixel on the bottom row."""
    rows, columns = np.nonzero(picture[..., 3])
    left, top = (width - picture.shape[1]) // 2, height - 1 - int(rows.max())
    if rows.min() + top < 0 or columns.min() + left < 0 or columns.max() + left >= width:
        needed = f"{np.ptp(columns) + 1}x{np.ptp(rows) + 1}"
        raise ValueError(f"a {needed} picture does not fit a {width}x{height} frame")
    frame = blank(width, height)
    stamp(frame, picture, left, top)
    return frame
