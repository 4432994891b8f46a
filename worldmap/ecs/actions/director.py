"""Camera moves: eased blends, fly-overs and shakes. They are plain data, so saves keep them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from worldmap.core.arrays import Point
from worldmap.core.vector_ops import SCALAR, turn_between
from worldmap.ecs.systems.camera_follow import SETTINGS
from worldmap.projection.camera import Camera

if TYPE_CHECKING:
    from worldmap.ecs.world import World

EASES: dict[str, Callable[[float], float]] = {
    "smooth": lambda t: t * t * (3 - 2 * t),
    "linear": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: t * (2 - t),
}
LOOK_AROUND = 3.0  # A fly-over faces along this many tiles of its path, which rounds its corners.


@dataclass
class Move:
    """One move in progress.

    Attributes:
        settings: For a blend, where each setting starts and ends.
        path: For a fly-over, its points, unwrapped so that each is near the last.
        turn: The fly-over turns the camera along its path.
        resume: The entity that the camera goes back to following.
        heading: The heading that a fly-over gives back.
        shake: For a shake, its first strength.
    """

    name: str
    seconds: float
    ease: str = "smooth"
    elapsed: float = 0.0
    settings: dict[str, tuple[float, float]] = field(default_factory=dict)
    path: list[Point] = field(default_factory=list)
    turn: bool = True
    resume: int | None = None
    shake: float = 0.0
    heading: float | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.seconds < math.inf:
            raise ValueError(f"a camera move must last 0 seconds or more, not {self.seconds}")
        if self.ease not in EASES:
            raise ValueError(f"ease is {self.ease!r}, but must be one of {', '.join(EASES)}")
        if unknown := self.settings.keys() - SETTINGS:
            raise ValueError(f"the camera blends {', '.join(SETTINGS)}, not {', '.join(unknown)}")
        if not np.isfinite([*self.settings.values(), *self.path, (self.shake, 0)]).all():
            raise ValueError(f"a camera move needs finite numbers: {self}")
        for end in (0, 1):
            spans: dict[str, Any] = {key: span[end] for key, span in self.settings.items()}
            Camera(**spans, shake_x=self.shake).check()


class Director:
    """Starts camera moves. Each emits `on_camera_move_end(name)` when it has run its course."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.moves: list[Move] = []

    def blend(
        self, seconds: float = 1.0, *, ease: str = "smooth", name: str = "blend", **settings: float
    ) -> None:
        """Ease any of x, y, z, heading, pitch, distance and fov to new values.

        Blending x, y or z stops the camera following, until `follow` is called.
        """
        camera, topology = self._world.camera, self._world.map.topology
        spans = {key: (getattr(camera, key, 0.0), float(end)) for key, end in settings.items()}
        move = Move(name, seconds, ease, settings=spans)
        dx, dy = topology.shortest(settings.get("x", 0) - camera.x, settings.get("y", 0) - camera.y)
        turn = turn_between(camera.heading, settings.get("heading", 0))
        for key, change in {"x": dx, "y": dy, "heading": turn}.items():
            if key in spans:
                spans[key] = spans[key][1] - change, spans[key][1]
        if spans.keys() & {"x", "y", "z"}:
            self._release()
        if "heading" in spans:  # The game has chosen another heading to end on.
            self._world.rig.swing = 0.0
            for earlier in self.moves:
                earlier.heading = None
        for earlier in self.moves:
            earlier.settings = {k: v for k, v in earlier.settings.items() if k not in spans}
        self.moves.append(move)

    def fly_over(
        self,
        path: str | Sequence[Point],
        seconds: float = 5.0,
        *,
        ease: str = "smooth",
        turn: bool = True,
        name: str | None = None,
    ) -> None:
        """Carry the camera along a named Tiled polyline, or some points, and then back."""
        points = self._drawn(path) if isinstance(path, str) else self._unwrapped(path)
        name = name or (path if isinstance(path, str) else "fly_over")
        move = Move(name, seconds, ease, path=points, turn=turn)
        if len(points) < 2:
            raise ValueError(f"a fly-over needs two points or more, not {len(points)}")
        move.resume, rig = self._release(), self._world.rig
        if turn:
            move.heading, rig.swing = self._world.camera.heading + rig.swing, 0.0
        self.moves.append(move)

    def shake(self, strength: float = 0.02, seconds: float = 0.5, *, name: str = "shake") -> None:
        """Jolt the picture by up to this fraction of its height, dying away."""
        self.moves.append(Move(name, seconds, "linear", shake=strength))

    def follow(self, entity: int | None = None) -> None:
        """Glide to an entity, by default the player, and follow it."""
        self._release()
        self._world.camera.follow = self._world.player if entity is None else entity
        with self._world.activate():
            self._world.rig.glide(self._world)

    def stop(self) -> None:
        """Abandon every move where it is. A fly-over gives the camera back."""
        resume = next((move.resume for move in self.moves if move.path), None)
        if resume is not None:
            self.follow(resume)
        self.moves.clear()
        self._world.camera.shake_x = self._world.camera.shake_y = 0.0

    def _release(self) -> int | None:
        """Free the camera's position from whatever drives it, and return what it followed."""
        camera = self._world.camera
        followed = next((move.resume for move in self.moves if move.path), camera.follow)
        for move in self.moves:
            if move.heading is not None:
                self._world.rig.swing = turn_between(camera.heading, move.heading)
        self.moves[:] = [move for move in self.moves if not move.path]
        for move in self.moves:
            move.settings = {k: v for k, v in move.settings.items() if k not in ("x", "y", "z")}
        camera.follow = None
        return followed

    def _drawn(self, name: str) -> list[Point]:
        lines = [o for o in self._world.map.objects if o.shape in ("polyline", "polygon")]
        for line in lines:
            if line.name.lower() == name.lower():
                points = [(x, y) for x, y in line.points.tolist()]
                return points + points[:1] if line.shape == "polygon" else points
        names = ", ".join(sorted({line.name for line in lines if line.name})) or "none"
        raise ValueError(f"the map has no polyline named {name!r}; it has: {names}")

    def _unwrapped(self, path: Sequence[Point]) -> list[Point]:
        points = [(float(x), float(y)) for x, y in path]
        for index in range(1, len(points)):
            (x, y), (next_x, next_y) = points[index - 1], points[index]
            dx, dy = self._world.map.topology.shortest(next_x - x, next_y - y)
            points[index] = x + dx, y + dy
        return points


def play_moves(world: World, seconds: float) -> None:
    """The system that advances every move."""
    camera, moves = world.camera, world.director.moves
    if any(move.shake for move in moves):
        camera.shake_x = camera.shake_y = 0.0
    for move in list(moves):
        starting = move.elapsed == 0
        move.elapsed += seconds
        over = move.elapsed >= move.seconds - 1e-9
        done = 1.0 if over else EASES[move.ease](move.elapsed / move.seconds)
        for key, (start, end) in move.settings.items():
            setattr(camera, key, end - (end - start) * (1 - done))
        if move.path:
            _fly(world, move, done)
        if move.shake:
            camera.shake_x += move.shake * (1 - done) * math.sin(move.elapsed * 71)
            camera.shake_y += move.shake * (1 - done) * math.cos(move.elapsed * 53)
        if (over and (move.settings or move.path)) or (starting and move.path):
            world.cut()
        if over:
            if move.resume is not None:
                world.director.follow(move.resume)
            moves[:] = [other for other in moves if other is not move]
            world.emit("on_camera_move_end", move.name)


def _fly(world: World, move: Move, done: float) -> None:
    camera, topology = world.camera, world.map.topology
    points = np.array([complex(x, y * topology.aspect) for x, y in move.path])
    marks = np.append(0, np.cumsum(abs(np.diff(points))))
    along = done * marks[-1] + np.array([0, -LOOK_AROUND, LOOK_AROUND])
    here, behind, ahead = np.interp(along, marks, points).tolist()
    camera.x, camera.y = topology.wrap(here.real, here.imag / topology.aspect)
    if move.turn and ahead != behind:
        camera.heading = SCALAR.heading(ahead - behind) % 360
    if not any("z" in other.settings for other in world.director.moves):
        camera.z = world.map.heights.at(camera.x, camera.y)
