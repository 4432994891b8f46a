"""Write a picture of a map, or a fly-over as GIF or WebP, with no window and no GL."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from worldmap.cli import options

if TYPE_CHECKING:
    from worldmap.ecs.world import World

_FILMS = (".gif", ".webp")
_MOST_FILM_PIXELS = 400_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's arguments."""
    options.add_map(parser)
    add, number = parser.add_argument, options.number
    add("-o", "--output", required=True, type=options.picture_path, metavar="FILE")
    add("--size", type=options.size, metavar="WxH", help="default: 1280x720; a fly-over, 640x360")
    add("--at", type=options.position, metavar="X,Y", help="the tile to look at (default: start)")
    add("--heading", type=number, metavar="D", help="degrees clockwise from north")
    add("--pitch", type=number, metavar="D", help="degrees down from level")
    add("--distance", type=number, metavar="T", help="tiles from the eye")
    add("--time", type=options.seconds, default=0.0, metavar="S", help="for animation and sky")
    add("--top-down", action="store_true", help="the tile and image layers at 1:1")
    add("--path", metavar="NAME", help="the polyline to fly (default: `tour`, or a circle)")
    add("--seconds", type=options.seconds, metavar="S", help="a fly-over's length; 0 for a still")
    add("--fps", type=options.count, default=20, metavar="N", help="default: 20")


def run(arguments: argparse.Namespace) -> int:
    """Run the command."""
    from PIL import Image

    from worldmap.map.map import load_map

    is_film = arguments.output.suffix.lower() in _FILMS and arguments.seconds != 0
    if (arguments.path or arguments.seconds) and (arguments.top_down or not is_film):
        raise ValueError("a fly-over is written to a .gif or .webp file, without --top-down")
    if arguments.top_down:
        options.save_picture(load_map(arguments.map).top_down(arguments.time), arguments.output)
    elif is_film:
        _write_film(_world(arguments), arguments)
    else:
        from worldmap.render.numpy_renderer import NumpyRenderer

        frame = NumpyRenderer(_world(arguments), arguments.size or (1280, 720)).render()
        options.save_picture(Image.fromarray(frame), arguments.output)
    return 0


def _world(arguments: argparse.Namespace) -> World:
    from worldmap.ecs.components.core import STEP
    from worldmap.ecs.world import World, resources_of

    world = World(arguments.map)
    # Only the clock jumps: simulating a day to draw its sunset would take minutes.
    clock, camera = resources_of(world).clock, world.camera
    clock.steps, clock.spare = int(arguments.time / STEP), arguments.time / STEP % 1
    if arguments.at:
        camera.follow = None
        camera.x, camera.y = arguments.at
        camera.z = world.map.height_at(*arguments.at)
    for name in ("heading", "pitch", "distance"):
        if getattr(arguments, name) is not None:
            setattr(camera, name, getattr(arguments, name))
    return world


def _write_film(world: World, arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from worldmap.render.flyover import flight_path, flight_seconds, fly_over

    size, fps = arguments.size or (640, 360), arguments.fps
    path = flight_path(world, arguments.path)
    count = max(round((arguments.seconds or flight_seconds(path)) * fps), 1)
    if count * size[0] * size[1] > _MOST_FILM_PIXELS or count > 10_000 or fps > 50:
        raise ValueError(
            f"{count} frames of {size[0]}x{size[1]} at {fps} a second pass a fly-over's limits of "
            f"{_MOST_FILM_PIXELS:,} pixels, 10,000 frames and 50 a second; ask for less"
        )
    frames = iter(tqdm(fly_over(world, size, path, count, fps), "flying", count, unit="frame"))
    settings = {"save_all": True, "duration": round(1000 / fps), "loop": 0, "method": 1}
    options.save_picture(next(frames), arguments.output, append_images=frames, **settings)
