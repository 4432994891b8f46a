"""Advances the camera's blends, fly-overs and shakes."""

import math
from dataclasses import dataclass

import esper
import numpy as np

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.actions.director import Director
from worldmap.ecs.events import EventQueue
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.state import Stage
from worldmap.projection.camera_move import EASES, Move

LOOK_AROUND = 3.0  # A fly-over faces along this many tiles of its path, which rounds its corners.


@dataclass(eq=False)
class CameraMoves(esper.Processor):
    """Writes the camera."""

    stage: Stage
    camera: CameraState
    events: EventQueue
    director: Director

    def process(self, seconds: float) -> None:
        camera, moves = self.camera.camera, self.camera.moves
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
                self._fly(move, done)
            if move.shake:
                camera.shake_x += move.shake * (1 - done) * math.sin(move.elapsed * 71)
                camera.shake_y += move.shake * (1 - done) * math.cos(move.elapsed * 53)
            if (over and (move.settings or move.path)) or (starting and move.path):
                self.camera.cut()
            if over:
                if move.resume is not None:
                    self.director.follow(move.resume)
                moves[:] = [other for other in moves if other is not move]
                self.events.emit("on_camera_move_end", move.name)

    def _fly(self, move: Move, done: float) -> None:
        camera, topology = self.camera.camera, self.stage.map.topology
        points = np.array([complex(x, y * topology.aspect) for x, y in move.path])
        marks = np.append(0, np.cumsum(abs(np.diff(points))))
        along = done * marks[-1] + np.array([0, -LOOK_AROUND, LOOK_AROUND])
        here, behind, ahead = np.interp(along, marks, points).tolist()
        camera.x, camera.y = topology.wrap(here.real, here.imag / topology.aspect)
        if move.turn and ahead != behind:
            camera.heading = SCALAR.heading(ahead - behind) % 360
        if not any("z" in other.settings for other in self.camera.moves):
            camera.z = self.stage.map.heights.at(camera.x, camera.y)
