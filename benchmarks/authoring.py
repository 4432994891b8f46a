"""What `check` costs beside loading the same map, through Python and the command line."""

import base64
import subprocess
import sys
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from report import costs, measure

import worldmap
from worldmap.authoring.check.report import check_map

TILES = (
    '<tile id="0" type="sea"/><tile id="1" type="grass"/><tile id="2" type="rock">'
    '<properties><property name="solid" value="true"/></properties></tile>'
)
FENCE = (
    '<tile id="3" type="grass"><objectgroup><object x="6" y="0" width="4" height="16"/>'
    "</objectgroup></tile>"
)


def _noise(side: int, features: int, random: np.random.Generator) -> np.ndarray:
    coarse = Image.fromarray(random.random((features, features), np.float32))
    return np.asarray(coarse.resize((side, side), Image.Resampling.BICUBIC))


def write_world(folder: Path, side: int, style: str) -> Path:
    """Write continents with every vehicle and 200 places, plain or with `style` added."""
    random = np.random.default_rng(0)
    land = _noise(side, side // 64, random) + 0.3 * _noise(side, side // 12, random)
    gids = np.digitize(land, [0.65, 1.05]) + 1
    if style == "rubble":
        gids[(gids == 2) & (random.random(gids.shape) < 0.3)] = 3
    if style == "fences":
        gids[(gids == 2) & (random.random(gids.shape) < 0.05)] = 4
    properties = ""
    if style == "hills":
        grey = 160 * land.clip(0, 1.3) + 40 * _noise(side, side // 4, random).clip(0, 1)
        Image.fromarray(grey.astype(np.uint8)).save(folder / "hills.png")
        properties = '<property name="heightmap" value="hills.png"/>'
        properties += '<property name="height_scale" value="30"/>'
    objects = ""
    things = [("player", "", 2), *[("place", "", 2)] * 200, ("vehicle", "ship", 1)]
    things += [("vehicle", kind, 2) for kind in ("airship", "mount", "cart")]
    cells = {gid: np.argwhere(gids == gid) for gid in (1, 2)}
    for number, (kind, name, gid) in enumerate(things, 1):
        y, x = cells[gid][random.integers(len(cells[gid]))] * 16 + 8
        objects += f'<object id="{number}" name="{name}" type="{kind}" x="{x}" y="{y}"/>'
    Image.fromarray(random.integers(0, 255, (16, 64, 3), np.uint8)).save(folder / "tiles.png")
    data = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
    size = 'tilewidth="16" tileheight="16"'
    (path := folder / "map.tmx").write_text(
        f'<map orientation="orthogonal" width="{side}" height="{side}" {size}>'
        f'<properties>{properties}</properties><tileset firstgid="1" name="tiles" {size}>'
        f'<image source="tiles.png"/>{TILES}{FENCE}</tileset><layer name="ground">'
        f'<data encoding="base64" compression="zlib">{data}</data></layer>'
        f'<objectgroup name="things">{objects}</objectgroup></map>'
    )
    return path


def _compare(name: str, path: Path, at_most: float | None) -> None:
    def python(*arguments: str) -> None:
        done = subprocess.run([sys.executable, *arguments, str(path)], capture_output=True)
        assert not done.stderr, done.stderr

    load = measure(lambda _: worldmap.load_map(path), 5).median
    costs(f"check_map with its load, {name}", measure(lambda _: check_map(path), 5), load, at_most)
    script = "import sys, worldmap; worldmap.load_map(sys.argv[1])"
    load = measure(lambda _: python("-c", script), 3).median
    command = measure(lambda _: python("-m", "worldmap", "check"), 3)
    costs(f"worldmap check, {name}", command, load, at_most)


def run() -> None:
    """Print the rows."""
    _compare("the sample", worldmap.SAMPLE_MAP, None)
    with TemporaryDirectory() as folder:
        for style in ("plain", "rubble", "fences", "hills"):
            _compare(f"1024x1024 {style}", write_world(Path(folder), 1024, style), 5)


if __name__ == "__main__":
    run()
