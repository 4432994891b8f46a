"""A Mode 7 RPG world map for the Arcade engine.

Each name is imported when it is first used, so nothing loads Arcade or GL until a name needs it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

_HOMES = {
    "errors": "MapError SaveError",
    "paths": "SAMPLE_MAP",
    "map.model": "Map load_map",
    "map.profile": "SlopeProfile",
    "map.sprite": "Sprite",
    "projection.camera": "Camera Frustum LevelEye",
    "projection.look": "Look",
    "projection.affine": "Affine turn_and_zoom",
    "projection.scanlines": "Scanlines",
    "ecs.world": "World",
    "ecs.billboard": "Billboard",
    "ecs.components": "Transform Player Vehicle Body",
    "ecs.collision_map": "CollisionMap",
    "render.numpy_renderer": "NumpyRenderer",
    "plugin.renderer": "ArcadeRenderer",
    "plugin.view": "WorldMapView",
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module("worldmap." + module), name)
    raise AttributeError(name)
