"""Keeps the followed entity in view.

Vehicle modes, speed and hills change the camera by adding and later removing offsets, so whatever
a game or the player has set stays theirs.
"""

import math
from dataclasses import dataclass

import esper
import numpy as np

from worldmap.core.vector_ops import SCALAR, turn_between
from worldmap.ecs.components.core import Body, Player, Transform
from worldmap.ecs.components.vehicle_kind import VehicleKind, kind_of
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.state import Party, Stage
from worldmap.ecs.resources.story import Story
from worldmap.projection.camera import FARTHEST

MODE_RATE = 3.0  # Each rate is of the gap still left, each second.
GLIDE_RATE = 7.0
CHASE_RATE = 4.0
SIGHT_MARGIN = 0.06  # The gradient by which the line of sight clears the hills behind.
SIGHT_COMFORT = 0.16  # What it eases towards, so that it is seldom forced.
_FARTHEST_SIGHT, _FEW_POINTS = 1e6, 16
_SIGHT = np.linspace(0, 1, 33)[1:]


@dataclass(eq=False)
class CameraFollow(esper.Processor):
    """Reads Transform, Body and VehicleKind. Writes the camera."""

    stage: Stage
    party: Party
    story: Story
    camera: CameraState

    def process(self, seconds: float) -> None:
        camera, rig, entity = self.camera.camera, self.camera.rig, self.camera.camera.follow
        if entity is None or (at := esper.try_component(entity, Transform)) is None:
            return
        if any(rig.behind):
            x, y, z = (_ease(gap, 0.0, GLIDE_RATE, seconds) for gap in rig.behind)
            rig.behind = x, y, z
        if rig.swing:
            left = _ease(rig.swing, 0.0, MODE_RATE, seconds)
            camera.heading, rig.swing = (camera.heading + rig.swing - left) % 360, left
        camera.x, camera.y = self.stage.map.topology.wrap(
            at.x + rig.behind[0], at.y + rig.behind[1]
        )
        camera.z = at.z + rig.behind[2]
        entity = self.party.traveller if entity == self.party.player else entity
        if body := esper.try_component(entity, Body):
            self._blend_mode(kind_of(entity), body, seconds)
            self._chase(kind_of(entity), at, body, seconds)
        if camera.classic is None and (rig.lift or not self.stage.map.heights.flat):
            self._clear_hills(seconds)

    def _blend_mode(self, kind: VehicleKind, body: Body, seconds: float) -> None:
        camera, rig = self.camera.camera, self.camera.rig
        haste = min(math.hypot(body.velocity_x, body.velocity_y) / (kind.speed or 1), 1)
        zoom = _ease(rig.zoom, kind.camera_zoom, MODE_RATE, seconds)
        tilt = _ease(rig.tilt, kind.camera_tilt, MODE_RATE, seconds)
        widen = _ease(rig.widen, kind.camera_widen * haste, MODE_RATE, seconds)
        # No offset may take the camera past what can be drawn.
        tilt = _within(camera.pitch, rig.tilt, tilt, -90, 90)
        widen = _within(camera.fov, rig.widen, widen, 1, 150)
        zoom = min(zoom, rig.zoom * max(0.9 * FARTHEST / (camera.distance or 1), 1))
        camera.distance *= zoom / rig.zoom
        camera.pitch += tilt - rig.tilt
        camera.fov += widen - rig.widen
        rig.zoom, rig.tilt, rig.widen = zoom, tilt, widen

    def _chase(self, kind: VehicleKind, at: Transform, body: Body, seconds: float) -> None:
        """Swing behind a kart that is rolling, or a flier that is veering."""
        camera, player = (
            self.camera.camera,
            Player() if self.story.scenes else self.party.get(Player),
        )
        if player.turn or not (kind.steers or kind.flies):
            return
        if kind.steers or body.patience > 0:
            haste = min(math.hypot(body.velocity_x, body.velocity_y) / 2, 1)
            turn = turn_between(camera.heading, at.heading) * haste * (1 if kind.steers else 0.3)
        else:
            turn = (
                30
                * player.stick[0]
                * max(player.stick[1], 0)
                * (camera.follow == self.party.player)
            )
        if turn:
            camera.heading = (camera.heading + turn * CHASE_RATE * seconds) % 360

    def _clear_hills(self, seconds: float) -> None:
        """Raise the eye until nothing stands between it and what it looks at."""
        camera, rig, heights = self.camera.camera, self.camera.rig, self.stage.map.heights
        own_pitch, least, wanted = camera.pitch - rig.lift, 0.0, 0.0
        if camera.z < heights.high and camera.distance > 0 and own_pitch < 90:
            gradient = self._steepest_sight(math.radians(max(own_pitch, 0)))
            if gradient > 0:
                least = math.degrees(math.atan(gradient + SIGHT_MARGIN)) - own_pitch
                wanted = math.degrees(math.atan(gradient + SIGHT_COMFORT)) - own_pitch
        rate = 6.0 if wanted > rig.lift else 1.5
        lift = max(_ease(rig.lift, max(wanted, 0.0), rate, seconds), least)
        lift = _within(camera.pitch, rig.lift, lift, -90, 90)
        camera.pitch += lift - rig.lift
        rig.lift = lift

    def _steepest_sight(self, pitch: float) -> float:
        """Return the gradient up to the ground behind, if any of it is near the line of sight."""
        camera, heights = self.camera.camera, self.stage.map.heights
        # Raising the eye only brings it nearer, so only the ground out to here can matter.
        reach = min(camera.distance * math.cos(pitch), _FARTHEST_SIGHT)
        ahead = SCALAR.forward(camera.heading)
        x, y, dx, dy = camera.x, camera.y, -ahead.real, -ahead.imag / self.stage.map.topology.aspect
        # On open land the line of sight is soon above everything, which leaves few points.
        rise = heights.ceiling(x, y, x + dx * reach, y + dy * reach) - camera.z
        back = _SIGHT * reach
        back = back[back * (math.tan(pitch) - SIGHT_COMFORT) < rise]
        if len(back) > _FEW_POINTS:
            return float(
                ((heights.at_points(x + back * dx, y + back * dy) - camera.z) / back).max()
            )
        gradients = (
            (heights.at(x + b * dx, y + b * dy) - camera.z) / b for b in back.tolist() if b
        )
        return max(gradients, default=0.0)


def _ease(value: float, target: float, rate: float, seconds: float) -> float:
    if abs(target - value) < 1e-4:
        return target
    return value + (target - value) * (1 - math.exp(-rate * seconds))


def _within(setting: float, offset: float, wanted: float, low: float, high: float) -> float:
    """Return the offset nearest to the one wanted that takes a setting no further out of range."""
    return min(max(wanted, offset + min(low - setting, 0)), offset + max(high - setting, 0))
