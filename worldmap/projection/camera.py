"""Where the world is seen from."""

import math
from dataclasses import dataclass

from worldmap.document.properties.look import CAMERA_DISTANCE, CAMERA_FOV, CAMERA_PITCH

FARTHEST = 1e6


@dataclass(frozen=True)
class LevelEye:
    """The textbook floor camera: an eye `h` pixels up looks level through a screen `d` away.

    The screen stands on the camera's position, and one screen pixel there is one map pixel.
    """

    h: float
    d: float


@dataclass(frozen=True)
class Frustum:
    """The classic kart camera, standing at the camera's position.

    A row at fraction `s` of the way from the horizon to the bottom shows the ground at
    `near + (far - near) / s` tiles along the two edge rays, which are `fov` degrees apart.

    Attributes:
        horizon: How far down the screen the horizon lies, from 0 to 1.
    """

    near: float
    far: float
    fov: float = 90.0
    horizon: float = 0.5


@dataclass
class Camera:
    """An eye that orbits the point (x, y, z), which is drawn at the centre of the screen.

    Attributes:
        heading: Degrees clockwise from north.
        pitch: Degrees down from level; 90 is top-down.
        distance: Tiles from the eye to the point.
        fov: The vertical field of view, in degrees.
        follow: The entity to keep in view, or None to set the rest yourself.
        classic: A camera that replaces pitch, distance and fov.
        shake_x: A sideways jolt of the picture, as a fraction of its height.
        shake_y: A downward jolt of the picture, as a fraction of its height.
        roll: Degrees that it leans to the right, which lifts the horizon's right end.
    """

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    heading: float = 0.0
    pitch: float = CAMERA_PITCH.default
    distance: float = CAMERA_DISTANCE.default
    fov: float = CAMERA_FOV.default
    follow: int | None = None
    classic: LevelEye | Frustum | None = None
    shake_x: float = 0.0
    shake_y: float = 0.0
    roll: float = 0.0

    def eye(self, aspect: float = 1.0) -> tuple[float, float, float]:
        """Return the orbiting eye's position, on a map whose tiles have this aspect."""
        heading, pitch = math.radians(self.heading), math.radians(self.pitch)
        back = self.distance * math.cos(pitch)
        return (
            self.x - back * math.sin(heading),
            self.y + back * math.cos(heading) / aspect,
            self.z + self.distance * math.sin(pitch),
        )

    def check(self) -> None:
        """Raise a `ValueError` if it could not be drawn."""
        far = FARTHEST
        ranges = [
            ("x", self.x, -1e15, 1e15),
            ("y", self.y, -1e15, 1e15),
            ("z", self.z, -far, far),
            ("heading", self.heading, -1e15, 1e15),
            ("pitch", self.pitch, -90 - 1e-6, 90 + 1e-6),
            ("distance", self.distance, 0, far),
            ("fov", self.fov, 0.01, 179),
            ("roll", self.roll, -1e15, 1e15),
            ("shake_x", self.shake_x, -10, 10),
            ("shake_y", self.shake_y, -10, 10),
        ]
        match self.classic:
            case LevelEye(h, d):
                ranges += [("classic.h", h, 0.01, far), ("classic.d", d, 1, far)]
            case Frustum(near, beyond, fov, horizon):
                ranges += [
                    ("classic.near", near, 0, far),
                    ("classic.far", beyond, near + 0.001, far),
                ]
                ranges += [("classic.fov", fov, 0.01, 179), ("classic.horizon", horizon, 0, 0.99)]
        for name, value, low, high in ranges:
            if not low <= value <= high:
                raise ValueError(f"camera.{name} is {value}, but must be from {low:g} to {high:g}")
