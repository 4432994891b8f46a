"""The camera, and all that is moving it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import add, attrgetter
from typing import cast

import esper

from worldmap.core.topology import Topology
from worldmap.core.vector_ops import turn_between
from worldmap.ecs.components.core import Transform
from worldmap.projection.camera import Camera
from worldmap.projection.camera_move import SETTINGS, Move

settings_of = attrgetter(*SETTINGS)
Settings = tuple[float, float, float, float, float, float, float]
_STILL: Settings = (0.0,) * 7


def _settings(values: Iterable[float]) -> Settings:
    return cast(Settings, tuple(values))


@dataclass
class Rig:
    """What the follow camera has done to the camera, and has yet to undo.

    Attributes:
        behind: How far the camera still is from its entity, after a jump that it glides over.
        swing: The degrees that it has yet to turn, to give back the heading that a fly-over took.
        zoom: The factor now in the camera's distance.
        tilt: The degrees now in its pitch for the vehicle, and `lift` those for hills.
        widen: The degrees now in its field of view, and `bank` those in its roll.
    """

    behind: tuple[float, float, float] = (0.0, 0.0, 0.0)
    zoom: float = 1.0
    tilt: float = 0.0
    lift: float = 0.0
    widen: float = 0.0
    swing: float = 0.0
    bank: float = 0.0

    def without_offsets(self, camera: Camera) -> dict[str, float]:
        """Return a camera's own settings, less what the vehicle and the hills have added."""
        return {
            "heading": camera.heading % 360,
            "pitch": camera.pitch - self.tilt - self.lift,
            "distance": camera.distance / self.zoom,
            "fov": camera.fov - self.widen,
        }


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
            exact, change = list(self.exact), list(self.change)
            for index, value in enumerate(now):
                if value != self.shown[index]:
                    exact[index], change[index] = value, 0.0
            self._write(camera, exact)
            self.change = _settings(change)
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
        gains = [amount if each == name else 0 for each in SETTINGS]
        self.exact = _settings(map(add, self.exact, gains))
        if self.shown is not None:
            self.shown = _settings(map(add, self.shown, gains))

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
    def _write(camera: Camera, values: Iterable[float]) -> None:
        for name, value in zip(SETTINGS, values, strict=True):
            setattr(camera, name, value)


@dataclass
class CameraState:
    """The camera that a game sees, with the offsets and the moves that are changing it.

    Attributes:
        jumped: It has jumped in this step.
    """

    camera: Camera
    rig: Rig = field(default_factory=Rig)
    smoothing: Smoothing = field(default_factory=Smoothing)
    moves: list[Move] = field(default_factory=list)
    jumped: bool = False

    def cut(self) -> None:
        """Say that the camera has jumped, and is not to be drawn on the way."""
        self.jumped = True
        self.smoothing.cut()

    def glide(self, topology: Topology) -> None:
        """Have the camera glide from where it is to the entity that it follows."""
        camera = self.camera
        if camera.follow is not None and (at := esper.try_component(camera.follow, Transform)):
            dx, dy = topology.shortest(camera.x - at.x, camera.y - at.y)
            self.rig.behind = dx, dy, camera.z - at.z
