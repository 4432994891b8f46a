"""The camera in a save."""

import math
from dataclasses import asdict, replace
from typing import Any

from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.saves import codec
from worldmap.ecs.saves.format import SavedCamera
from worldmap.ecs.saves.identity import Shift, shifted
from worldmap.projection.camera import FARTHEST, Camera, Frustum, LevelEye
from worldmap.projection.camera_move import SETTINGS, Move

_CLASSIC = {"LevelEye": LevelEye, "Frustum": Frustum}
_SAVED = (*SETTINGS, "shake_x", "shake_y", "roll")
_FROM_MAP = ("heading", "pitch", "distance", "fov")


def pack_camera(state: CameraState, first: Camera) -> SavedCamera:
    """Return the camera's saved form. `first` is the camera that the map starts with."""
    camera = state.camera
    given = {name: getattr(first, name) for name in _FROM_MAP}
    settings = {name: getattr(camera, name) for name in _SAVED}
    classic = {type(camera.classic).__name__: asdict(camera.classic)} if camera.classic else {}
    return SavedCamera(
        settings, camera.follow, classic, state.rig, state.smoothing, state.moves, given
    )


def unpack_camera(saved: SavedCamera, first: Camera, shift: Shift) -> Camera:
    """Return the camera, or raise if it could not be drawn, and bring the rest of `saved` along.

    A setting that play left as the map had it becomes what the map has now.
    """
    codec.check_numbers(codec.encode(saved))
    settings: dict[str, Any] = {name: ({"roll": 0.0} | saved.settings)[name] for name in _SAVED}
    camera = Camera(**settings, follow=saved.follow)
    rig, smoothing = saved.rig, saved.smoothing
    for name, values in saved.classic.items():
        camera.classic = _CLASSIC[name](**values)
    if not (1e-3 < rig.zoom < 1e3 and max(map(abs, rig.behind)) < FARTHEST / 2):
        raise ValueError("the camera's rig makes no sense")
    gains: dict[str, float] = {"x": shift[0], "y": shift[1]}
    for name, own in rig.without_offsets(camera).items():
        if math.isclose(own, saved.first.get(name, math.nan), abs_tol=1e-6):
            scale = rig.zoom if name == "distance" else 1
            gains[name] = (getattr(first, name) - saved.first[name]) * scale
    for name, gain in gains.items():
        low, high = {"pitch": (-90, 90), "fov": (1, 179)}.get(name, (-math.inf, math.inf))
        value = getattr(camera, name)
        gain = min(max(gain, low - value), high - value) if gain else 0
        setattr(camera, name, value + gain)
        smoothing.add(name, gain)
    shift_moves(saved.moves, shift)
    camera.check()
    if smoothing.shown is not None:
        for lag in (0, 1):
            pairs = zip(SETTINGS, smoothing.exact, smoothing.change, strict=True)
            drawn: dict[str, Any] = {name: exact - change * lag for name, exact, change in pairs}
            replace(camera, **drawn).check()
    return camera


def shift_moves(moves: list[Move], shift: Shift) -> None:
    """Move the positions that camera moves lead to."""
    for move in moves:
        move.path = shifted({"path": move.path}, shift)["path"]
        for name, by in zip("xy", shift, strict=True):
            if span := move.settings.get(name):
                move.settings[name] = span[0] + by, span[1] + by
