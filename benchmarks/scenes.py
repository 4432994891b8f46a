"""Generated maps, and a flight over them, for the drawing benchmarks."""

import base64
import zlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

import worldmap

TILE = 16
_SCRATCH = TemporaryDirectory()


def tile_layer(name: str, gids: np.ndarray, properties: str = "") -> str:
    data = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes(), 1)).decode()
    return (
        f'<layer name="{name}" width="{gids.shape[1]}" height="{gids.shape[0]}">{properties}'
        f'<data encoding="base64" compression="zlib">{data}</data></layer>'
    )


def generated(
    width: int = 203, height: int = 157, hills: bool = False, trees: int = 0
) -> worldmap.World:
    """Return a world of 200 kinds of speckled tile. Its hills are the relief baseline's."""
    folder, random = Path(_SCRATCH.name), np.random.default_rng(0)
    colors = random.integers(20, 170, (200, 1, 1, 3)) + random.integers(0, 80, (200, TILE, TILE, 1))
    Image.fromarray(colors.astype(np.uint8).reshape(-1, TILE, 3)).save(folder / "tiles.png")
    y, x = np.mgrid[:24, :16]
    crown = np.where((np.hypot(x - 7.5, (y - 10) * 0.75) < 7.6) | (abs(x - 7.5) < 2), 255, 0)
    tree = np.stack([x * 4, 90 + y * 3, y, crown], axis=-1).astype(np.uint8)
    Image.fromarray(tree).save(folder / "tree.png")
    layers, properties = tile_layer("ground", random.integers(1, 201, (height, width))), ""
    if trees:
        gids = np.zeros(height * width, int)
        gids[random.choice(len(gids), trees, replace=False)] = 201
        upright = '<properties><property name="upright" value="true"/></properties>'
        layers += tile_layer("trees", gids.reshape(height, width), upright)
    if hills:
        waves = [
            np.arange(2 * side) * np.pi * round(side * 6 / 64) / side for side in (height, width)
        ]
        grey = 127.5 + 127.5 * np.outer(np.sin(waves[0]), np.sin(waves[1]))
        Image.fromarray(grey.astype(np.uint8)).save(folder / "hills.png", compress_level=1)
        properties = '<property name="heightmap" value="hills.png"/>'
        properties += '<property name="height_scale" value="5"/>'
    size = f'tilewidth="{TILE}" tileheight="{TILE}"'
    (folder / "map.tmx").write_text(
        f'<map orientation="orthogonal" width="{width}" height="{height}" {size}>'
        f"<properties>{properties}</properties>"
        f'<tileset firstgid="1" name="tiles" {size}><image source="tiles.png"/></tileset>'
        '<tileset firstgid="201" name="tree" tilewidth="16" tileheight="24">'
        f'<image source="tree.png"/></tileset>{layers}</map>'
    )
    return worldmap.World(folder / "map.tmx")


def flight(world: worldmap.World, **settings: float) -> Callable[[int], None]:
    """Return a function that puts the camera at frame i of the baselines' flight."""
    camera, tile = world.camera, world.map.tile_width
    camera.follow = None
    for name, value in settings.items():
        setattr(camera, name, value)

    def place(i: int) -> None:
        camera.x, camera.y, camera.heading = 9 * i / tile, 5 * i / tile, np.degrees(0.1 * i).item()
        world.update(1 / 60)
        world.teleport(camera.x, camera.y)

    return place


HALF_SKY = {"pitch": 0.0, "z": 40 / TILE, "distance": 8.0}
"""The flat baseline's camera: level, 40 pixels up."""
OVER_HILLS = {"pitch": 12.0, "z": 130 / TILE, "distance": 0.0}
"""The relief baseline's camera: 130 pixels up, with the horizon 30 % of the way down."""
