"""Fly the sample's airship from day into night. `python -m art.film` writes docs/flight.webp."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

import worldmap

_FPS, _SECONDS, _SIZE = 16, 10, (640, 360)
_HOURS = {0: 14.5, 2: 16.3, 5.5: 18.2, 8: 20.5, 10: 23.4}  # By the second.
_STICK = {0: 0, 1.6: 0, 2.1: -0.2, 4.2: -0.2, 4.7: 0, 6: 0, 6.5: 0.3, 8.3: 0.3, 8.8: 0, 10: 0}


def frames() -> Iterator[Image.Image]:
    """Yield the flight."""
    world = worldmap.World(worldmap.SAMPLE_MAP)
    renderer = worldmap.NumpyRenderer(world, _SIZE)
    world.board(world.find("Zephyr"))
    world.camera.heading, world.camera.pitch = 345, 17
    world.look = replace(world.look, cloud_height=0)
    world.teleport(157, 219)
    world.move(0, 0.45)
    world.advance(2)
    for frame in range(_FPS * _SECONDS):
        hour, stick = (
            np.interp(frame / _FPS, *zip(*a.items(), strict=True)) for a in (_HOURS, _STICK)
        )
        world.move(2 * stick, 0.45)
        world.update(1 / _FPS)
        world.hour = hour
        yield Image.fromarray(renderer.render()).convert("RGB")


if __name__ == "__main__":
    first, *rest = frames()
    path = Path(__file__).resolve().parents[1] / "docs" / "flight.webp"
    first.save(path, save_all=True, append_images=rest, duration=1000 // _FPS, quality=50, method=5)
