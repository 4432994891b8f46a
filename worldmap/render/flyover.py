"""Fly-overs, as frames for an animated picture."""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise

from PIL import Image

from worldmap.ecs.world import World
from worldmap.render.numpy_renderer import NumpyRenderer

TOUR = "tour"
"""The polyline that is flown unless another is named."""
_CIRCLE_RADIUS = 14.0
_CIRCLE_POINTS = 72
_ALTITUDE = 3.0
_TILES_A_SECOND = 16.0
_CLIMB_RATE = 2.5


def flight_path(world: World, name: str | None) -> list[tuple[float, float]]:
    """Return a named polyline, or else the map's tour, or else a circle from the camera."""
    if name or any(each.line and each.name.lower() == TOUR for each in world.map.objects):
        return world.map.polyline(name or TOUR)
    camera = world.camera
    outward = -cmath.rect(_CIRCLE_RADIUS, math.radians(camera.heading))
    turns = (1j ** (4 * step / _CIRCLE_POINTS) for step in range(_CIRCLE_POINTS + 1))
    circle = (complex(camera.x, camera.y) + outward * (turn - 1) for turn in turns)
    return [(point.real, point.imag) for point in circle]


def flight_seconds(path: list[tuple[float, float]]) -> float:
    """Return how long a path takes at an airship's pace, from 4 seconds to 30."""
    return min(max(sum(math.dist(*leg) for leg in pairwise(path)) / _TILES_A_SECOND, 4), 30)


def fly_over(
    world: World, size: tuple[int, int], path: list[tuple[float, float]], frames: int, fps: int
) -> Iterator[Image.Image]:
    """Yield the frames of a steady flight along a path, a little above the land."""
    renderer, camera = NumpyRenderer(world, size), world.camera
    # Short legs, so that the director takes none of them the other way round the world.
    steps = [
        (x + (to_x - x) * step / count, y + (to_y - y) * step / count)
        for (x, y), (to_x, to_y) in pairwise(path)
        for count in [math.ceil(math.dist((x, y), (to_x, to_y)) * 4) or 1]
        for step in range(count)
    ]
    world.director.fly_over([*steps, path[-1]], (frames + 1) / fps, ease="linear")
    altitude = None
    for _ in range(frames):
        world.advance(1 / fps)
        wanted = camera.z + _ALTITUDE
        eased = (
            wanted
            if altitude is None
            else altitude + (wanted - altitude) * min(_CLIMB_RATE / fps, 1)
        )
        camera.z = altitude = max(eased, camera.z)
        yield Image.fromarray(renderer.render()).convert("RGB")
