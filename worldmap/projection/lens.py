"""The one pinhole behind every camera, table, sprite and click."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.core.topology import Coordinate
from worldmap.core.vector_ops import ARRAY, Ops, Values
from worldmap.projection.camera import Camera, Frustum, LevelEye

NEAREST = 0.02
"""Tiles in front of the eye within which nothing is drawn."""


class Lens(NamedTuple):
    """A camera's optics, in its own terms: `right` and `ahead` of the eye's foot, and `z` up.

    Lengths are in tile widths, and pixels count from the top left. A lens does not know where
    on the map it is, so what is computed from one holds while the camera travels and turns.

    Attributes:
        eye_z: The eye's height.
        sine: Of the pitch.
        cosine: Of the pitch.
        focal: Pixels from the eye to the screen.
        centre_x: Where the line of sight meets the screen.
        centre_y: Where the line of sight meets the screen.
        focus: How far ahead the point looked at is.
        sag: The ground drops by this times the square of its distance past the focus.
        flare: Depth added for widths only, which bends a frustum's ground.
    """

    width: float
    height: float
    eye_z: float
    sine: float
    cosine: float
    focal: float
    centre_x: float
    centre_y: float
    focus: float = 0.0
    sag: float = 0.0
    flare: float = 0.0

    def depth_and_drop(self, ahead: Coordinate, z: Coordinate) -> tuple[Coordinate, Coordinate]:
        """Return a point's depth along the line of sight, and its screen row times that depth."""
        above = z - self.eye_z
        if self.sag:
            above = above - self.sag * (ahead - self.focus) ** 2
        depth = ahead * self.cosine - above * self.sine
        return depth, self.centre_y * depth - self.focal * (ahead * self.sine + above * self.cosine)

    def project(self, right: Values, ahead: Values, z: Values, ops: Ops = ARRAY) -> Values:
        """Return pixel x, pixel y and pixels per tile. The last is 0 behind the eye."""
        depth, drop = self.depth_and_drop(ahead, z)
        in_front = depth > NEAREST
        depth = ops.maximum(depth, NEAREST)
        scale = self.focal / (depth + self.flare) * in_front
        return self.centre_x + right * scale, drop / depth, scale

    def ray(self, row: Coordinate) -> tuple[Coordinate, Coordinate]:
        """Return how far ahead and up a row's rays go for each tile of depth."""
        up = (self.centre_y - row) / self.focal
        return self.cosine + up * self.sine, up * self.cosine - self.sine

    def depth_of_plane(self, rows: Float64s, z: float) -> Float64s:
        """Return the depth at which each row first meets the level at `z`, or NaN if never."""
        forward, rise = self.ray(rows)
        # The ray's height over the level is a*depth^2 + b*depth + c.
        a = self.sag * forward**2
        b = rise - 2 * self.sag * self.focus * forward
        c = self.eye_z - z + self.sag * self.focus**2
        with np.errstate(invalid="ignore", divide="ignore"):
            # This form of the root stays exact as the sag goes to 0.
            depth = 2 * c / (np.copysign(np.sqrt(b * b - 4 * a * c), c) - b)
        return np.where((depth > 0) & (depth < np.inf), depth, np.nan)

    @lru_cache(maxsize=4)  # noqa: B019 (a lens is a small tuple)
    def edges_at(self, z: float) -> tuple[float, float]:
        """Return how far ahead the screen's top and bottom meet the level at `z`; NaN if never."""
        rows = np.array([0, self.height + 1])
        top, bottom = (self.depth_of_plane(rows, z) * self.ray(rows)[0]).tolist()
        return top, bottom

    def skyline(self, z: float) -> float:
        """Return how far ahead the level at `z` curves out of sight."""
        if self.sag <= 0:
            return math.inf
        return math.sqrt(self.focus**2 + max(self.eye_z - z, 0) / self.sag)

    def shrunk(self, block: int) -> "Lens":
        """Return the same view on a screen whose pixels are `block` times as large."""
        lengths = ("width", "height", "focal", "centre_x", "centre_y")
        return self._replace(**{name: getattr(self, name) / block for name in lengths})


def lens_of(camera: Camera, size: tuple[int, int], tile_width: int) -> Lens:
    """Return a camera's optics. Its position is `focus` tiles ahead of the eye's foot."""
    camera.check()
    width, height = size
    centre_x = width / 2 + camera.shake_x * height
    jolt = camera.shake_y * height
    match camera.classic:
        case LevelEye(h, d):
            eye_z = camera.z + h / tile_width
            return Lens(*size, eye_z, 0.0, 1.0, d, centre_x, height - h + jolt, d / tile_width)
        case Frustum(near, far, fov, horizon):
            half = math.radians(fov / 2)
            focal = width / 2 / math.tan(half)
            eye_z = camera.z + (1 - horizon) * height * (far - near) * math.cos(half) / focal
            flare = near * math.cos(half)
            centre_y = horizon * height + jolt
            return Lens(*size, eye_z, 0.0, 1.0, focal, centre_x, centre_y, -flare, flare=flare)
    sine, cosine = math.sin(math.radians(camera.pitch)), math.cos(math.radians(camera.pitch))
    focal = height / 2 / math.tan(math.radians(camera.fov / 2))
    eye_z, focus = camera.z + camera.distance * sine, camera.distance * cosine
    return Lens(*size, eye_z, sine, cosine, focal, centre_x, height / 2 + jolt, focus)
