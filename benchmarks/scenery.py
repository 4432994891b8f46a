"""What it costs to infer the scenery of a dense forest, and to draw it."""

import shutil
import tempfile
from pathlib import Path

import numpy as np
from report import costs, measure, row
from scenes import flight, tile_layer

import worldmap

SIZE = 1280, 720
_ART = worldmap.SAMPLE_MAP.parent / "hamlet" / "stamps.png"
_COLUMNS, _OAK, _MARK = 13, 8, 13  # The sheet's width in tiles, and two of its gids.


def _setting(name: str, value: str) -> str:
    return f'<properties><property name="{name}" value="{value}"/></properties>'


def forest(folder: Path, side: int, infer: bool = True, upright: bool = False) -> Path:
    """Write a map on which nine cells in ten are part of a tree of six tiles, on two layers."""
    shutil.copy(_ART, folder)
    kinds = np.random.default_rng(0).choice(
        [0, _OAK, _OAK + 2], (side // 3 + 1, side // 2), p=[0.1, 0.45, 0.45]
    )
    y, x = np.ogrid[:side, :side]
    first = kinds[y // 3, x // 2]
    gids, is_foot = (first + y % 3 * _COLUMNS + x % 2) * (first > 0), y % 3 == 2
    stated = _setting("upright", "true") * upright
    path, tiles = folder / f"{side}-{infer}-{upright}.tmx", 'tilewidth="16" tileheight="16"'
    path.write_text(
        f'<map orientation="orthogonal" width="{side}" height="{side}" {tiles}>'
        f"{_setting('infer', str(infer).lower())}"
        f'<tileset firstgid="1" name="stamps" {tiles}><image source="stamps.png"/></tileset>'
        f"{tile_layer('Ground', np.full_like(gids, _MARK))}"
        f"{tile_layer('World', gids * is_foot, stated)}"
        f"{tile_layer('Above Player', gids * ~is_foot, stated)}</map>"
    )
    return path


def _first_frame(path: Path) -> None:
    world = worldmap.World(path)
    worldmap.NumpyRenderer(world, SIZE).render()
    world.close()


def _everywhere(path: Path) -> None:
    world_map = worldmap.load_map(path)
    world_map.scenery.within(0, 0, world_map.width - 1, world_map.height - 1)


def _frames(path: Path):
    world = worldmap.World(path)
    renderer, move = worldmap.NumpyRenderer(world, SIZE), flight(world, pitch=21, z=0, distance=13)
    return measure(lambda _: renderer.render(), 300, move)


def run() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        inferred, flat = forest(folder, 1024), forest(folder, 1024, infer=False)
        stated, huge = forest(folder, 1024, infer=False, upright=True), forest(folder, 3238)
        for name, work in ("load", worldmap.load_map), ("first frame", _first_frame):
            plain, usual, large = (
                measure(lambda _, path=path, work=work: work(path), runs)
                for path, runs in ((flat, 9), (inferred, 9), (huge, 3))
            )
            costs(f"{name}, 1024x1024 forest, against infer = false", usual, plain.median, 1.5)
            costs(f"{name}, ten times the cells", large, usual.median, 10)
        whole = measure(lambda _: _everywhere(inferred), 1)
        row("load, and find every tree of the 1024x1024", whole, "")
        costs("numpy frame, against upright layers", _frames(inferred), _frames(stated).median, 1.1)
        small, large = (_edits(path) for path in (forest(folder, 128), huge))
        costs("set_tile and scenery_at, 3238x3238 against 128x128", large, small.median, 1.3)


def _edits(path: Path):
    world_map = worldmap.load_map(path)
    return measure(lambda i: (world_map.set_tile("World", i, 32, 0), world_map.scenery_at(i, 32)))


if __name__ == "__main__":
    run()
