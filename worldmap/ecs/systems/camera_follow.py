"""Camera: keeps the followed entity in view.

Reads Transform, Body and VehicleKind. Writes the camera.

Vehicle modes, speed and hills change the camera by adding and later removing offsets, so whatever
a game or the player has set stays theirs.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING

import esper
import numpy as np

from worldmap.core.vector_ops import SCALAR, turn_between
from worldmap.ecs.components.core import Body, Player, Transform
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.resources.bodies import kind_of
from worldmap.projection.camera import FARTHEST, Camera

if TYPE_CHECKING:
    from worldmap.ecs.world import World

SETTINGS = ("x", "y", "z", "heading", "pitch", "distance", "fov")
settings_of = attrgetter(*SETTINGS)

MODE_RATE = 3.0  # Each rate is of the gap still left, each second.
GLIDE_RATE = 7.0
CHASE_RATE = 4.0
SIGHT_MARGIN = 0.06  # The gradient by which the line of sight clears the hills behind.
SIGHT_COMFORT = 0.16  # What it eases towards, so that it is seldom forced.
_FARTHEST_SIGHT, _FEW_POINTS = 1e6, 16
_SIGHT = np.linspace(0, 1, 33)[1:]


@dataclass
class Rig:
    """What the follow camera has done to the camera, and has yet to undo.

    Attributes:
        behind: How far the camera still is from its entity, after a jump that it glides over.
        swing: The degrees that it has yet to turn, to give back the heading that a fly-over took.
        zoom: The factor now in the camera's distance.
        tilt: The degrees now in its pitch for the vehicle, and `lift` those for hills.
        widen: The degrees now in its field of view.
    """

    behind: tuple[float, float, float] = (0.0, 0.0, 0.0)
    zoom: float = 1.0
    tilt: float = 0.0
    lift: float = 0.0
    widen: float = 0.0
    swing: float = 0.0

    def without_offsets(self, camera: Camera) -> dict[str, float]:
        """Return a camera's own settings, less what the vehicle and the hills have added."""
        return {
            "heading": camera.heading % 360,
            "pitch": camera.pitch - self.tilt - self.lift,
            "distance": camera.distance / self.zoom,
            "fov": camera.fov - self.widen,
        }

    def glide(self, world: World) -> None:
        """Have the camera glide from where it is to its entity."""
        camera = world.camera
        if camera.follow is not None and (at := esper.try_component(camera.follow, Transform)):
            dx, dy = world.map.topology.shortest(camera.x - at.x, camera.y - at.y)
            self.behind = dx, dy, camera.z - at.z


def follow(world: World, seconds: float = 0.0) -> None:
    """Move the camera with the entity that it follows, if there is one."""
    camera, rig, entity = world.camera, world.rig, world.camera.follow
    if entity is None or (at := esper.try_component(entity, Transform)) is None:
        return
    if any(rig.behind):
        x, y, z = (_ease(gap, 0.0, GLIDE_RATE, seconds) for gap in rig.behind)
        rig.behind = x, y, z
    if rig.swing:
        left = _ease(rig.swing, 0.0, MODE_RATE, seconds)
        camera.heading, rig.swing = (camera.heading + rig.swing - left) % 360, left
    camera.x, camera.y = world.map.topology.wrap(at.x + rig.behind[0], at.y + rig.behind[1])
    camera.z = at.z + rig.behind[2]
    entity = world.traveller if entity == world.player else entity
    if body := esper.try_component(entity, Body):
        _blend_mode(world, kind_of(entity), body, seconds)
        _chase(world, kind_of(entity), at, body, seconds)
    if camera.classic is None and (rig.lift or not world.map.heights.flat):
        _clear_hills(world, seconds)


def _ease(value: float, target: float, rate: float, seconds: float) -> float:
    if abs(target - value) < 1e-4:
        return target
    return value + (target - value) * (1 - math.exp(-rate * seconds))


def _within(setting: float, offset: float, wanted: float, low: float, high: float) -> float:
    """Return the offset nearest to the one wanted that takes a setting no further out of range."""
    return min(max(wanted, offset + min(low - setting, 0)), offset + max(high - setting, 0))


def _blend_mode(world: World, kind: VehicleKind, body: Body, seconds: float) -> None:
    camera, rig = world.camera, world.rig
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


def _chase(world: World, kind: VehicleKind, at: Transform, body: Body, seconds: float) -> None:
    """Swing behind a kart that is rolling, or a flier that is veering."""
    camera, player = world.camera, esper.component_for_entity(world.player, Player)
    if player.turn or not (kind.steers or kind.flies):
        return
    if kind.steers or body.patience > 0:
        haste = min(math.hypot(body.velocity_x, body.velocity_y) / 2, 1)
        turn = turn_between(camera.heading, at.heading) * haste * (1 if kind.steers else 0.3)
    else:
        turn = 30 * player.stick[0] * max(player.stick[1], 0) * (camera.follow == world.player)
    if turn:
        camera.heading = (camera.heading + turn * CHASE_RATE * seconds) % 360


def _clear_hills(world: World, seconds: float) -> None:
    """Raise the eye until nothing stands between it and what it looks at."""
    camera, rig, heights = world.camera, world.rig, world.map.heights
    own_pitch, least, wanted = camera.pitch - rig.lift, 0.0, 0.0
    if camera.z < heights.high and camera.distance > 0 and own_pitch < 90:
        gradient = _steepest_sight(world, math.radians(max(own_pitch, 0)))
        if gradient > 0:
            least = math.degrees(math.atan(gradient + SIGHT_MARGIN)) - own_pitch
            wanted = math.degrees(math.atan(gradient + SIGHT_COMFORT)) - own_pitch
    rate = 6.0 if wanted > rig.lift else 1.5
    lift = max(_ease(rig.lift, max(wanted, 0.0), rate, seconds), least)
    lift = _within(camera.pitch, rig.lift, lift, -90, 90)
    camera.pitch += lift - rig.lift
    rig.lift = lift


def _steepest_sight(world: World, pitch: float) -> float:
    """Return the gradient up to the ground behind, if any of it comes near the line of sight."""
    camera, heights = world.camera, world.map.heights
    # Raising the eye only brings it nearer, so the ground out to here is all that can matter.
    reach = min(camera.distance * math.cos(pitch), _FARTHEST_SIGHT)
    ahead = SCALAR.forward(camera.heading)
    x, y, dx, dy = camera.x, camera.y, -ahead.real, -ahead.imag / world.map.topology.aspect
    # On open land the line of sight is soon above everything, which leaves few points to look at.
    rise = heights.ceiling(x, y, x + dx * reach, y + dy * reach) - camera.z
    back = _SIGHT * reach
    back = back[back * (math.tan(pitch) - SIGHT_COMFORT) < rise]
    if len(back) > _FEW_POINTS:
        return float(((heights.at_points(x + back * dx, y + back * dy) - camera.z) / back).max())
    gradients = ((heights.at(x + b * dx, y + b * dy) - camera.z) / b for b in back.tolist() if b)
    return max(gradients, default=0.0)
