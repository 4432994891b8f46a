"""Shows the camera between two steps, so that it is smooth at any frame rate."""

import math
from dataclasses import dataclass
from operator import add

from worldmap.core.topology import Topology
from worldmap.core.vector_ops import turn_between
from worldmap.ecs.systems.camera_follow import SETTINGS, settings_of
from worldmap.projection.camera import Camera

Settings = tuple[float, float, float, float, float, float, float]
_STILL: Settings = (0.0,) * 7


@dataclass
class Smoothing:
    """Between updates the camera holds what is drawn, and during them what is simulated.

    Attributes:
        exact: The `SETTINGS` after the last step.
        change: What that step added to them.
        shown: What the camera was given. A setting that differs now was set by the game.
        follow: What the camera was following then.
    """

    exact: Settings = _STILL
    change: Settings = _STILL
    shown: Settings | None = None
    follow: int | None = None

    def take_back(self, camera: Camera) -> None:
        """Give the camera its simulated settings again, apart from those that the game has set."""
        now = settings_of(camera)
        if not math.isfinite(sum(now)):
            raise ValueError(f"the camera has a setting that is not finite: {camera}")
        if self.shown is None:
            return
        if camera.follow is None and self.follow is not None:
            self.cut()  # The game has taken the camera over, just as it stands.
        elif now == self.shown:
            self._write(camera, self.exact)
        else:
            kept = [value == shown for value, shown in zip(now, self.shown, strict=True)]
            self._write(
                camera, [e if k else n for k, e, n in zip(kept, self.exact, now, strict=True)]
            )
            self.change = settings_of(
                Camera(*(c * k for c, k in zip(self.change, kept, strict=True)))
            )
        self.shown = None

    def record(self, camera: Camera, before: Settings, topology: Topology) -> None:
        """Note what a step has done to the camera."""
        x, y, z, heading, pitch, distance, fov = before
        dx, dy = topology.shortest(camera.x - x, camera.y - y)
        self.change = (
            dx, dy, camera.z - z, turn_between(heading, camera.heading),
            camera.pitch - pitch, camera.distance - distance, camera.fov - fov,
        )  # fmt: skip

    def add(self, name: str, amount: float) -> None:
        """Note that a setting has been moved by this much, as if it had always been there."""
        gains = [amount * (each == name) for each in SETTINGS]
        self.exact = settings_of(Camera(*map(add, self.exact, gains)))
        self.shown = self.shown and settings_of(Camera(*map(add, self.shown, gains)))

    def cut(self) -> None:
        """Show the camera exactly where it is, as after a jump."""
        self.change = _STILL

    def show(self, camera: Camera, lag: float) -> None:
        """Wind the camera back by this much of the last step."""
        if self.shown is None:
            self.exact, self.follow = settings_of(camera), camera.follow
            self._write(camera, [e - c * lag for e, c in zip(self.exact, self.change, strict=True)])
            self.shown = settings_of(camera)

    @staticmethod
    def _write(camera: Camera, values: "Settings | list[float]") -> None:
        for name, value in zip(SETTINGS, values, strict=True):
            setattr(camera, name, value)
