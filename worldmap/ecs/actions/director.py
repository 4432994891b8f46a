"""Camera moves: eased blends, fly-overs and shakes. They are plain data, so saves keep them."""

from collections.abc import Sequence
from dataclasses import dataclass

from worldmap.core.arrays import Point
from worldmap.core.vector_ops import turn_between
from worldmap.ecs.esper_context import EsperContext
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.state import Party, Stage
from worldmap.projection.camera_move import Move


@dataclass
class Director:
    """Starts camera moves. Each emits `on_camera_move_end(name)` when it has run its course."""

    context: EsperContext
    stage: Stage
    party: Party
    state: CameraState

    def blend(
        self, seconds: float = 1.0, *, ease: str = "smooth", name: str = "blend", **settings: float
    ) -> None:
        """Ease any of x, y, z, heading, pitch, roll, distance and fov to new values.

        Blending x, y or z stops the camera following, until `follow` is called.
        """
        camera, topology = self.state.camera, self.stage.map.topology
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
            self.state.rig.swing = 0.0
            for earlier in self.state.moves:
                earlier.heading = None
        for earlier in self.state.moves:
            earlier.settings = {k: v for k, v in earlier.settings.items() if k not in spans}
        self.state.moves.append(move)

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
        points = self.stage.map.polyline(path) if isinstance(path, str) else self._unwrapped(path)
        name = name or (path if isinstance(path, str) else "fly_over")
        move = Move(name, seconds, ease, path=points, turn=turn)
        if len(points) < 2:
            raise ValueError(f"a fly-over needs two points or more, not {len(points)}")
        move.resume, rig = self._release(), self.state.rig
        if turn:
            move.heading, rig.swing = self.state.camera.heading + rig.swing, 0.0
        self.state.moves.append(move)

    def shake(self, strength: float = 0.02, seconds: float = 0.5, *, name: str = "shake") -> None:
        """Jolt the picture by up to this fraction of its height, dying away."""
        self.state.moves.append(Move(name, seconds, "linear", shake=strength))

    def follow(self, entity: int | None = None) -> None:
        """Glide to an entity, by default the player, and follow it."""
        self._release()
        self.state.camera.follow = self.party.player if entity is None else entity
        with self.context:
            self.state.glide(self.stage.map.topology)

    def stop(self) -> None:
        """Abandon every move where it is. A fly-over gives the camera back."""
        resume = next((move.resume for move in self.state.moves if move.path), None)
        if resume is not None:
            self.follow(resume)
        self.state.moves.clear()
        self.state.camera.shake_x = self.state.camera.shake_y = 0.0

    def _release(self) -> int | None:
        """Free the camera's position from whatever drives it, and return what it followed."""
        camera = self.state.camera
        followed = next((move.resume for move in self.state.moves if move.path), camera.follow)
        for move in self.state.moves:
            if move.heading is not None:
                self.state.rig.swing = turn_between(camera.heading, move.heading)
        self.state.moves[:] = [move for move in self.state.moves if not move.path]
        for move in self.state.moves:
            move.settings = {k: v for k, v in move.settings.items() if k not in ("x", "y", "z")}
        camera.follow = None
        return followed

    def _unwrapped(self, path: Sequence[Point]) -> list[Point]:
        points = [(float(x), float(y)) for x, y in path]
        for index in range(1, len(points)):
            (x, y), (next_x, next_y) = points[index - 1], points[index]
            dx, dy = self.stage.map.topology.shortest(next_x - x, next_y - y)
            points[index] = x + dx, y + dy
        return points
