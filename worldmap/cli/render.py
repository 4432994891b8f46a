"""Write a picture of a map, with no window and no GL."""

import argparse

from PIL import Image

from worldmap.cli import options
from worldmap.map.model import load_map


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's arguments."""
    options.add_map(parser)
    add = parser.add_argument
    add("-o", "--output", required=True, type=options.picture_path, metavar="FILE")
    options.add_size(parser)
    add("--at", type=options.position, metavar="X,Y", help="the tile to look at (default: start)")
    add("--heading", type=options.number, metavar="D", help="degrees clockwise from north")
    add("--pitch", type=options.number, metavar="D", help="degrees down from level")
    add("--distance", type=options.number, metavar="T", help="tiles from the eye")
    add("--time", type=options.seconds, default=0.0, metavar="S", help="for animation and sky")
    add("--top-down", action="store_true", help="the tile and image layers at 1:1")


def run(arguments: argparse.Namespace) -> int:
    """Run the command."""
    world_map = load_map(arguments.map)
    if arguments.top_down:
        options.save_picture(world_map.top_down(arguments.time), arguments.output)
        return 0
    from worldmap.ecs.world import World
    from worldmap.render.numpy_renderer import NumpyRenderer

    world = World(world_map)
    camera = world.camera
    if arguments.at:
        camera.follow = None
        camera.x, camera.y = arguments.at
        camera.z = world_map.height_at(*arguments.at)
    for name in ("heading", "pitch", "distance"):
        if getattr(arguments, name) is not None:
            setattr(camera, name, getattr(arguments, name))
    frame = NumpyRenderer(world, arguments.size).render()
    options.save_picture(Image.fromarray(frame), arguments.output)
    return 0
