"""Opening maps, from small to huge, and changing them afterwards."""

import base64
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np
from drawing import window
from PIL import Image
from report import Timing, costs, faster, measure, row

import worldmap
from worldmap.formats.tiled.pytmx_input import pytmx

SIZE = 1280, 720
_PEAK = """
import re, sys, time, worldmap
start = time.perf_counter()
worldmap.NumpyRenderer(worldmap.World(sys.argv[1]), (1280, 720)).render()
seconds = time.perf_counter() - start
print(seconds, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def write_map(folder: Path, side: int, encoding: str = "zlib", extra: str = "") -> Path:
    """Write random ground, sparse decoration, and a few cells on top. Two tiles are animated."""
    random = np.random.default_rng(1)
    sheet = random.integers(0, 256, (128, 128, 4), np.uint8)
    sheet[:64, :, 3], sheet[64:, :, 3] = 255, 255 * (sheet[64:, :, 3] > 127)
    Image.fromarray(sheet).save(folder / "tiles.png")
    frames = '<frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>'
    tiles = "".join(f'<tile id="{n}"><animation>{frames}</animation></tile>' for n in (0, 1))
    tiles += '<tile id="40"><properties><property name="solid" value="true"/></properties></tile>'
    layers = ""
    for name, low, high, share in ("ground", 1, 33, 100), ("trees", 33, 57, 25), ("top", 57, 65, 2):
        gids = random.integers(low, high, (side, side), np.uint32)
        gids *= random.integers(0, 100, (side, side), np.uint8) < share
        if encoding == "csv":
            data = '"csv">' + ",\n".join(",".join(map(str, line.tolist())) for line in gids)
        else:
            packed = base64.b64encode(zlib.compress(gids, 1)).decode()
            data = '"base64" compression="zlib">' + packed
        size = f'width="{side}" height="{side}"'
        layers += f'<layer name="{name}" {size}><data encoding={data}</data></layer>'
    path = folder / f"{side}-{encoding}-{len(extra)}.tmx"
    path.write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="64" '
        f'columns="8"><image source="tiles.png" width="128" height="128"/>{tiles}</tileset>'
        f"{layers}{extra}</map>",
        encoding="utf-8",
    )
    return path


def first_frame(path: Path) -> None:
    world = worldmap.World(path)
    worldmap.NumpyRenderer(world, SIZE).render()
    world.close()


def peak(name: str, path: Path, most_mb: float | None = None) -> Timing:
    """Print the time to the first frame and the peak memory of a fresh process. Linux only."""
    command = [sys.executable, "-c", _PEAK, str(path)]
    seconds, kilobytes = map(float, subprocess.check_output(command).split())
    timing, megabytes = Timing(1000 * seconds, 1000 * seconds), kilobytes / 1000
    target = f"{most_mb:g} MB: {'met' if megabytes < most_mb else 'missed'}" if most_mb else ""
    row(f"{name}, to first frame in a new process", timing, f"peak {megabytes:.0f} MB", target)
    return timing


def against_pytmx(folder: Path) -> None:
    for encoding in ("csv", "zlib"):
        path = write_map(folder, 1024, encoding)
        bare = measure(lambda _, path=path: pytmx.TiledMap(str(path)), 1)
        ours = measure(lambda _, path=path: first_frame(path), 5)
        faster(f"1024x1024x3 {encoding} to first frame, against pytmx", ours, bare.median, 4)


def growth(folder: Path) -> None:
    small, huge = write_map(folder, 1024), write_map(folder, 4096)
    usual = measure(lambda _: worldmap.load_map(small), 5)
    large = measure(lambda _: worldmap.load_map(huge), 1)
    costs("load 4096x4096x3, against 16 times 1024x1024x3", large, 16 * usual.median, 1.2)
    if sys.platform != "linux":
        return
    peak("4096x4096x3 zlib", huge, 1000)
    peak("4096x4096x3 csv", write_map(folder, 4096, "csv"), 1000)
    wall = '<object x="99" y="99" width="60000" height="60000"><ellipse/></object>'
    walled = write_map(folder, 4096, extra=f'<objectgroup name="collision">{wall}</objectgroup>')
    peak("4096x4096x3 with one vast collision ellipse", walled, 1000)
    peak("8192x8192x3 zlib", write_map(folder, 8192))
    noise = np.random.default_rng(2).integers(0, 256, (4096, 4096, 3), np.uint8)
    Image.fromarray(noise).save(folder / "painted.bmp")
    peak("a 4096x4096 picture", folder / "painted.bmp")


def frames_and_changes(folder: Path) -> None:
    small, huge = (_timings(write_map(folder, side)) for side in (128, 4096))
    for name, timing in huge.items():
        at_most = 1.3 if "frame" in name else None
        costs(f"{name}, 4096x4096 against 128x128", timing, small[name].median, at_most)


def _timings(path: Path) -> dict[str, Timing]:
    ctx, world = window().ctx, worldmap.World(path)
    in_numpy, in_gl = worldmap.NumpyRenderer(world, SIZE), worldmap.ArcadeRenderer(world)

    def turn(i: int) -> None:
        world.camera.heading = 7 * i

    timings = {
        "numpy frame": measure(lambda _: in_numpy.render(), 50, turn),
        "GL frame": measure(lambda _: (in_gl.draw(), ctx.finish()), 50, turn),
        "animate, no change": measure(lambda _: world.map.animate(0.01)),
        "animate, a change": measure(lambda i: world.map.animate(i / 10)),
        "set_tile": measure(lambda i: world.map.set_tile("trees", i, 5, 41)),
        "surface_at": measure(lambda i: world.map.surface_at(i, 5.5), 1000),
    }
    in_gl.close()
    world.close()
    return timings


def run() -> None:
    sample = measure(lambda _: worldmap.load_map(worldmap.SAMPLE_MAP), 10)
    row("load the sample overworld", sample, "")
    with tempfile.TemporaryDirectory() as scratch:
        against_pytmx(Path(scratch))
        growth(Path(scratch))
        frames_and_changes(Path(scratch))


if __name__ == "__main__":
    run()
