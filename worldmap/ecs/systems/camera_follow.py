"""Keeps the followed entity in view.

Vehicle modes, speed and hills change the camera by adding and later removing offsets, so whatever
a game or the player has set stays theirs.
"""

import math
from dataclasses import dataclass

import esper
import numpy as np

from worldmap.core.vector_ops import ARRAY, SCALAR, Values, turn_between
from worldmap.ecs.components.core import Body, Player, Transform
from worldmap.ecs.components.vehicle_kind import VehicleKind, kind_of
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.state import Party, Stage
from worldmap.ecs.resources.story import Story
from worldmap.projection.camera import FARTHEST

MODE_RATE = 3.0  # Each rate is of the gap still left, each second.
GLIDE_RATE = 7.0
CHASE_RATE = 4.0
SIGHT_COMFORT = 0.16  # The gradient by which the line of sight clears the hills behind.
BANK = 9.0  # Degrees of the camera's roll in a hard turn,
_WELL_BANKED = 6.0  # and the flier's own roll at which it has three quarters of that.
FASTEST_LIFT = 27.0  # Degrees a second.
_EYE_ROOM = 0.7  # Tiles that the eye would rather have under it.
_TURNS: Values = np.linspace(-165, 180, 24)[:, None]
_LIFT_FOR_A_TURN = 0.2  # The degrees that the eye can rise while the stick turns it by one.
_FARTHEST_SIGHT = 1e6
_FEW_POINTS = 16  # Up to this many heights are quicker to read one at a time.
_SIGHT = np.linspace(0, 1, 33)[1:]


@dataclass(eq=False)
class CameraFollow(esper.Processor):
    """Reads Transform, Body and VehicleKind. Writes the camera."""

    stage: Stage
    party: Party
    story: Story
    camera: CameraState

    def process(self, seconds: float) -> None:
        camera = self.camera.camera
        if camera.follow is None or (at := esper.try_component(camera.follow, Transform)) is None:
            return
        self._glide_to(at, seconds)
        entity = self.party.traveller if camera.follow == self.party.player else camera.follow
        kind = kind_of(entity)
        if body := esper.try_component(entity, Body):
            self._blend_mode(kind, body, seconds)
            self._chase(kind, at, body, seconds)
        self._bank(kind, entity, seconds)
        if camera.classic is None and (self.camera.rig.lift or not self.stage.map.heights.flat):
            self._clear_hills(seconds)

    def _glide_to(self, at: Transform, seconds: float) -> None:
        camera, rig = self.camera.camera, self.camera.rig
        if any(rig.behind):
            x, y, z = (_ease(gap, 0.0, GLIDE_RATE, seconds) for gap in rig.behind)
            rig.behind = x, y, z
        if rig.swing:
            left = _ease(rig.swing, 0.0, MODE_RATE, seconds)
            camera.heading = (camera.heading + rig.swing - left) % 360
            rig.swing = left
        dx, dy, dz = rig.behind
        camera.x, camera.y = self.stage.map.topology.wrap(at.x + dx, at.y + dy)
        camera.z = at.z + dz

    def _bank(self, kind: VehicleKind, entity: int, seconds: float) -> None:
        camera, rig = self.camera.camera, self.camera.rig
        wanted = 0.0
        if kind.flies and self.stage.look.show_banking:
            roll = esper.component_for_entity(entity, Transform).roll
            wanted = BANK * math.tanh(roll / _WELL_BANKED)
        bank = _ease(rig.bank, wanted, MODE_RATE, seconds)
        camera.roll, rig.bank = camera.roll + bank - rig.bank, bank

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
        camera = self.camera.camera
        player = Player() if self.story.scenes else self.party.get(Player)
        if player.turn or not (kind.steers or kind.flies):
            return
        if kind.steers or body.patience > 0:
            haste = min(math.hypot(body.velocity_x, body.velocity_y) / 2, 1)
            turn = turn_between(camera.heading, at.heading) * haste * (1 if kind.steers else 0.3)
        elif camera.follow == self.party.player:
            right, forward = player.stick
            turn = 30 * right * max(forward, 0)
        else:
            return
        if turn:
            camera.heading = (camera.heading + turn * CHASE_RATE * seconds) % 360

    def _clear_hills(self, seconds: float) -> None:
        """Raise the eye until nothing stands between it and what it looks at."""
        camera, rig, heights = self.camera.camera, self.camera.rig, self.stage.map.heights
        own_pitch = camera.pitch - rig.lift
        is_low = camera.z < heights.high
        wanted = 0.0
        if is_low and camera.distance > 0 and own_pitch < 90:
            if (gradient := self._steepest_sight(math.radians(max(own_pitch, 0)))) > 0:
                wanted = math.degrees(math.atan(gradient + SIGHT_COMFORT)) - own_pitch
            wanted = max(wanted, self._pitch_to_turn_freely(own_pitch) - own_pitch, 0.0)
        lift = max(wanted, rig.lift)  # After a jump, at once.
        if seconds:
            eased = _ease(rig.lift, wanted, 8.0 if wanted > rig.lift else 1.5, seconds)
            most = FASTEST_LIFT * seconds
            lift = rig.lift + SCALAR.clamp(eased - rig.lift, -most, most)
        lift = _within(camera.pitch, rig.lift, lift, -90, 90)
        camera.pitch, rig.lift = camera.pitch + lift - rig.lift, lift
        while is_low and rig.lift and camera.pitch < 89.5 and self._is_buried():
            camera.pitch, rig.lift = camera.pitch + 0.1, rig.lift + 0.1

    def _is_buried(self) -> bool:
        x, y, z = self.camera.camera.eye(self.stage.map.topology.aspect)
        return z < self.stage.map.heights.at(x, y) + 0.05

    def _pitch_to_turn_freely(self, own_pitch: float) -> float:
        """Return the pitch from which the eye can clear, in time, any hill that it turns to."""
        camera = self.camera.camera
        heights = self.stage.map.heights
        aspect = self.stage.map.topology.aspect
        far = min(camera.distance, _FARTHEST_SIGHT)
        box = camera.x - far, camera.y - far / aspect, camera.x + far, camera.y + far / aspect
        eye_height = camera.z + far * math.sin(math.radians(max(own_pitch, 0)))
        if heights.ceiling(*box) + _EYE_ROOM < eye_height:
            return own_pitch
        pitches = np.radians(np.linspace(max(own_pitch, 0), 80, 10))
        back = ARRAY.forward(camera.heading + _TURNS) * -far * np.cos(pitches)
        ground = heights.at_points(camera.x + back.real, camera.y + back.imag / aspect)
        needed = np.arcsin(((ground + _EYE_ROOM - camera.z) / far).clip(-1, 1))
        # As the eye rises it comes nearer, so each height counts only up to the next pitch.
        next_pitches = pitches + pitches[1] - pitches[0]
        needed = np.where(needed > pitches, np.minimum(needed, next_pitches), -2)
        gained_on_the_way = _LIFT_FOR_A_TURN * np.maximum(abs(_TURNS) - 15, 0)
        return float((np.degrees(needed) - gained_on_the_way).max())

    def _steepest_sight(self, pitch: float) -> float:
        """Return the gradient up to the ground behind, if any of it is near the line of sight."""
        camera, heights = self.camera.camera, self.stage.map.heights
        # Raising the eye only brings it nearer, so only the ground out to here can matter.
        reach = min(camera.distance * math.cos(pitch), _FARTHEST_SIGHT)
        ahead = SCALAR.forward(camera.heading)
        x, y, z = camera.x, camera.y, camera.z
        dx, dy = -ahead.real, -ahead.imag / self.stage.map.topology.aspect
        # On open land the line of sight is soon above everything, which leaves few points.
        rise = heights.ceiling(x, y, x + dx * reach, y + dy * reach) - z
        back = _SIGHT * reach
        back = back[back * (math.tan(pitch) - SIGHT_COMFORT) < rise]
        if len(back) > _FEW_POINTS:
            return float(((heights.at_points(x + back * dx, y + back * dy) - z) / back).max())
        gradients = ((heights.at(x + b * dx, y + b * dy) - z) / b for b in back.tolist() if b)
        return max(gradients, default=0.0)


def _ease(value: float, target: float, rate: float, seconds: float) -> float:
    if abs(target - value) < 1e-4:
        return target
    return value + (target - value) * (1 - math.exp(-rate * seconds))


def _within(setting: float, offset: float, wanted: float, low: float, high: float) -> float:
    """Return the offset nearest to the one wanted that takes a setting no further out of range."""
    return min(max(wanted, offset + min(low - setting, 0)), offset + max(high - setting, 0))
