"""Worlds and frames for the tests that look at pictures."""

import numpy as np
from mapkit import write_map
from PIL import Image

import worldmap

MAGENTA = (255, 0, 255, 255)


def patterned_world(folder, size=(37, 29), tile=(16, 16), heights=None, things=(), **properties):
    """Return a world of blotchy tiles, with a free camera and the player out of sight.

    `heights(x, y)` gives the land's height, from 0 to 10 tiles.
    """
    random = np.random.default_rng(5)
    tiles = {}
    for name in "abcdef":
        pixels = random.integers(30, 170, 3) + random.integers(0, 70, (tile[1], tile[0], 1))
        tiles[name] = (pixels, "grass", {})
    rows = ["".join(random.choice(list(tiles), size[0])) for _ in range(size[1])]
    if heights:
        x, y = np.meshgrid(*((np.arange(4 * side) + 0.5) / 4 for side in size))
        folder.mkdir(parents=True, exist_ok=True)
        grey = np.rint(heights(x, y) / 10 * 65535).astype(np.uint16)
        Image.fromarray(grey).save(folder / "heights.png")
        properties |= {"heightmap": "heights.png", "height_scale": 10.0, "height_smoothing": 0}
    return freed(worldmap.World(write_map(folder, rows, things, tile, tiles, **properties)))


def freed(world):
    world.camera.follow = None
    world.get(world.player, worldmap.Billboard).visible = False
    return world


def aim(world, **settings):
    for name, value in settings.items():
        setattr(world.camera, name, value)


def post(world, x, y, color=MAGENTA, **settings):
    """Stand a plain rectangle, one tile wide and two tall, on the ground."""
    settings = {"height": 2, "shadow": 0} | settings
    return world.spawn(x, y, worldmap.Billboard(Image.new("RGBA", (8, 16), color), **settings))


def box_of(frame, color=MAGENTA, tolerance=40):
    """Return the left, top, right and bottom of the pixels of about this colour, or None."""
    rows, columns = np.nonzero(np.abs(frame.astype(int) - color).max(axis=2) <= tolerance)
    return (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) if rows.size else None


def numpy_frame(subject, size=(320, 180)):
    return worldmap.NumpyRenderer(subject, size).render()


def gl_frame(window, renderer, size=(320, 180)):
    """Return what an `ArcadeRenderer`, or a new one of a world, draws on a clear framebuffer."""
    if not isinstance(renderer, worldmap.ArcadeRenderer):
        renderer = worldmap.ArcadeRenderer(renderer)
    target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
    with target.activate():
        target.clear()
        renderer.draw()
    pixels = np.frombuffer(target.read(components=4), np.uint8)
    return pixels.reshape(size[1], size[0], 4)[::-1]


def difference(first, second):
    """Return each pixel's largest difference in any channel."""
    return np.abs(first.astype(int) - second).max(axis=2)
