"""The same map in any format is the same map; a damaged or oversize one is a MapError."""

import base64
import gzip
import json
import random
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
import zstandard
from mapkit import thing, write_map
from PIL import Image

from worldmap import MapError, load_map

CASES = Path(__file__).parent / "cases"
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
SHEET = '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="t.png"/>{}</tileset>'


def tmx(folder, body, size=(1, 1), attributes=""):
    path = folder / "map.tmx"
    sizes = f'width="{size[0]}" height="{size[1]}" tilewidth="8" tileheight="8"'
    path.write_text(f"<map {sizes} {attributes}>{body}</map>")
    return path


def packed(gids, compression):
    return base64.b64encode(PACKERS[compression](gids.astype("<u4").tobytes())).decode()


def every_format(folder, gids):
    height, width = gids.shape
    flat, size = gids.ravel().tolist(), f'width="{width}" height="{height}"'
    solid = '<tile id="1"><properties><property name="solid" value="true"/></properties></tile>'
    texts = {
        "": "\n".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in flat),
        'encoding="csv"': ",\r\n".join(map(str, flat)),
    } | {f'encoding="base64" compression="{name}"': packed(gids, name) for name in PACKERS}
    for form, text in texts.items():
        for infinite, cells in enumerate([text, f'<chunk x="0" y="0" {size}>{text}</chunk>']):
            body = SHEET.format(solid) + f"<layer {size}><data {form}>{cells}</data></layer>"
            yield tmx(folder, body, (width, height), f'infinite="{infinite}"')
    tileset = {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "t.png"}
    modern = {"tiles": [{"id": 1, "properties": [{"name": "Solid", "value": True}]}]}
    forms = [{"encoding": "base64", "compression": c, "data": packed(gids, c)} for c in PACKERS]
    for form in [{"data": flat}, *forms]:
        for tiles in modern, {"tileproperties": {"1": {"solid": True}}}:
            values = {"width": width, "height": height, "tilewidth": 8, "tileheight": 8}
            values |= {"tilesets": [tileset | tiles], "layers": [{"type": "tilelayer"} | form]}
            (folder / "map.json").write_text(json.dumps(values, indent=1), "utf-8-sig")
            yield folder / "map.json"


@pytest.mark.parametrize("seed", range(4))
def test_every_format_gives_the_same_arrays(tmp_path, seed):
    rng = np.random.default_rng(seed)
    Image.fromarray(rng.integers(0, 256, (16, 16, 4), np.uint8)).save(tmp_path / "t.png")
    ids = rng.integers(0, 5, rng.integers(1, 20, 2))
    ids[0, 0] = ids[-1, -1] = 1
    gids = ids | (rng.integers(0, 8, ids.shape) << 29) * (ids > 0)
    first, *others = (load_map(path) for path in every_format(tmp_path, gids))
    for world in others:
        np.testing.assert_array_equal(world.ground.cells, first.ground.cells)
        np.testing.assert_array_equal(world.ground.tiles, first.ground.tiles)
        solid = np.array([surface.solid for surface in world.data.surfaces])
        np.testing.assert_array_equal(solid[world.data.cell_ids()], ids == 2)


@pytest.mark.parametrize("folder", sorted(CASES.iterdir()), ids=lambda path: path.name)
def test_a_damaged_file_gives_a_map_or_a_map_error(tmp_path, folder):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    rng, path = random.Random(folder.name), next(tmp_path.glob("map.*"))
    files = sorted(p for p in tmp_path.rglob("*.*") if not p.name.startswith("expected"))
    junk = [b"", b"-", b"0", b"999999", b"nan", b"1e99", b'"', b"<", b"\xff", b",", b"[]", b".5"]
    for _ in range(20):
        victim = rng.choice([path, rng.choice(files)])
        whole = victim.read_bytes()
        at = rng.choice([i for i, byte in enumerate(whole) if byte in b"0123456789"])
        victim.write_bytes(whole[:at] + rng.choice(junk) + whole[at + rng.choice([0, 1, 1, 9]) :])
        try:
            assert load_map(path).ground.cells.size
        except MapError as error:
            assert str(tmp_path) in str(error)
        victim.write_bytes(whole)


@pytest.mark.parametrize(
    ("mode", "expected"),
    {  # The W3C's formulas, for 0.2 on 0.6 and 0.8 on 0.4.
        "add": (0.8, 1),
        "multiply": (0.12, 0.32),
        "screen": (0.68, 0.88),
        "overlay": (0.36, 0.64),
        "darken": (0.2, 0.4),
        "lighten": (0.6, 0.8),
        "color-dodge": (0.75, 1),
        "color-burn": (0, 0.25),
        "hard-light": (0.24, 0.76),
        "soft-light": (0.456, 0.5395),
        "difference": (0.4, 0.4),
        "exclusion": (0.56, 0.56),
    }.items(),
)
def test_blend_modes(tmp_path, mode, expected):
    Image.new("RGB", (8, 8), (153, 102, 0)).save(tmp_path / "a.png")
    Image.new("RGB", (8, 8), (51, 204, 0)).save(tmp_path / "b.png")
    layer = '<imagelayer mode="{}"><image source="{}.png"/></imagelayer>'
    world = load_map(tmx(tmp_path, layer.format("normal", "a") + layer.format(mode, "b")))
    assert world.top_down().getpixel((0, 0))[:2] == pytest.approx(255 * np.array(expected), abs=1)


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_large_tiles_overlap_in_the_render_order(tmp_path, order):
    rng = np.random.default_rng(0)
    sheet, gids = rng.integers(0, 256, (20, 60, 3), np.uint8), rng.integers(0, 4, (5, 6))
    Image.fromarray(sheet).save(tmp_path / "t.png")
    cells = f'<data encoding="base64">{packed(gids, "")}</data>'
    body = SHEET.format("").replace('"8"', '"20"') + f'<layer name="a" offsetx="-3">{cells}</layer>'
    world = load_map(tmx(tmp_path, body, (6, 5), f'renderorder="{order}"'))
    for x, y, gid in (0, 0, gids[0, 0]), (2, 3, 0), (3, 3, 2), (5, 0, 1):
        world.set_tile("a", x, y, gid)
        gids[y, x], expected = gid, Image.new("RGBA", (48, 40))
        for row in range(5)[:: 1 if "down" in order else -1]:
            for column in range(6)[:: 1 if "right" in order else -1]:
                if n := gids[row, column]:
                    tile = Image.fromarray(sheet[:, 20 * n - 20 : 20 * n])
                    expected.paste(tile, (8 * column - 3, 8 * row - 12))
        np.testing.assert_array_equal(world.top_down(), expected)


def test_half_clear_pixels_are_tinted_as_tiled_tints_them(tmp_path):
    Image.new("RGBA", (8, 8), (0, 0, 0, 128)).save(tmp_path / "a.png")
    layer = '<imagelayer tintcolor="#ff0000"><image source="a.png"/></imagelayer>'
    pixel = load_map(tmx(tmp_path, layer)).top_down().getpixel((0, 0))
    assert pixel == pytest.approx((127, 0, 0, 128), abs=2)


def test_json_groups_have_the_same_limit(tmp_path):
    groups = '{"type": "group", "layers": [' * 70 + "]}" * 70
    (tmp_path / "map.tmj").write_text(f'{{"layers": [{groups}]}}')
    with pytest.raises(MapError, match="65 groups inside each other"):
        load_map(tmp_path / "map.tmj")


def test_a_fitted_tile_can_keep_its_shape(tmp_path):
    Image.new("RGB", (16, 8), "red").save(tmp_path / "t.png")
    fitted = 'tilewidth="16" tilerendersize="grid" fillmode="preserve-aspect-fit"'
    body = SHEET.format("").replace('tilewidth="8"', fitted)
    world = load_map(tmx(tmp_path, body + '<layer><data encoding="csv">1</data></layer>'))
    assert world.top_down().getbbox() == (0, 2, 8, 6)


def test_a_project_gives_class_defaults_and_a_json_template_works(tmp_path):
    members = [{"name": "grip", "type": "float", "value": 0.25}]
    members += [{"name": "speed", "type": "float", "value": 0.75}]
    types = [{"name": name, "type": "class", "members": members} for name in ("Forest", "Town")]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))
    template = '<object template="t.tj" x="16"/>'
    path = write_map(tmp_path / "maps", ["f."], [lambda *_: template])
    own = [{"name": "Speed", "type": "int", "value": 3}]
    (path.parent / "t.tj").write_text(json.dumps({"object": {"type": "town", "properties": own}}))
    world = load_map(path)
    assert (world.surface_at(0, 0).grip, world.surface_at(0, 0).speed) == (0.25, 0.5)
    assert world.objects[0].properties == {"grip": 0.25, "Speed": 3}
    assert {tmp_path / "game.tiled-project", path.parent / "t.tj"} < set(world.files)


@pytest.mark.parametrize("size", [(64, 48), (100, 30), (101, 67), (1, 1)])
def test_a_picture_is_an_endless_floor_with_no_gap(tmp_path, size):
    Image.new("RGB", size, "teal").save(tmp_path / "floor.png")
    world = load_map(tmp_path / "floor.png")
    assert world.topology.wrap_x and world.topology.wrap_y
    assert (np.asarray(world.top_down()) == (0, 128, 128, 255)).all()
    assert world.top_down().size == pytest.approx(size, abs=8)


_CAPPED = """
import resource, sys, time
from worldmap import MapError, load_map
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**28,) * 2)
for path in sys.argv[1:]:
    start = time.process_time()
    try:
        load_map(path)
    except MapError as error:
        print(time.process_time() - start, error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory through /proc")
def test_limits_refuse_at_once_under_a_memory_cap(tmp_path):
    def layer(text, form='encoding="csv"', attributes=""):
        return f"<layer {attributes}><data {form}>{text}</data></layer>"

    def folder(name):
        (tmp_path / name).mkdir()
        Image.new("RGBA", (2048, 8), (1, 2, 3, 4)).save(tmp_path / name / "t.png")
        return tmp_path / name

    sheet, chunk = SHEET.format(""), '<chunk x="{}" y="0" width="1" height="1">1</chunk>'
    squeezer = zstandard.ZstdCompressor().compressobj()
    zeros = b"".join(squeezer.compress(bytes(2**24)) for _ in range(64)) + squeezer.flush()
    bomb = layer(base64.b64encode(zeros).decode(), 'encoding="base64" compression="zstd"')
    picture = '<imagelayer {}><image source="{}"/></imagelayer>'
    paths = {
        "cells a side": tmx(folder("a"), "", (20000, 1)),
        "all layers": tmx(folder("b"), layer("0") * 9, (8192, 8192)),
        "or more found": tmx(folder("c"), bomb),
        "groups inside": tmx(folder("d"), "<group>" * 9999 + "</group>" * 9999),
        "templates inside": tmx(
            folder("e"), '<objectgroup><object template="t.tx"/></objectgroup>'
        ),
        "painted area": tmx(
            folder("f"),
            sheet + layer(chunk.format(0) + chunk.format(10**9)),
            (1, 1),
            'infinite="1"',
        ),
        "entities": tmx(folder("g"), '<layer name="&e9;"/>'),
        "Scale the picture": tmx(folder("h"), picture.format("", "t.pgm")),
        "distinct stacks": tmx(
            folder("i"), picture.format('repeatx="1" repeaty="1"', "t.gif"), (4096, 4096)
        ),
    }
    (tmp_path / "e/t.tx").write_text('<template><object template="t.tx"/></template>')
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    laughs = f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]>'
    paths["entities"].write_text(laughs + paths["entities"].read_text())
    (tmp_path / "h/t.pgm").write_bytes(b"P5 12000 12000 255 ")
    Image.new("L", (1201, 1201)).save(tmp_path / "i/t.gif")
    command = [sys.executable, "-c", _CAPPED, *paths.values()]
    lines = subprocess.check_output(command, text=True).splitlines()
    for words, line in zip(paths, lines, strict=True):
        assert words in line and float(line.split()[0]) < 1


def test_a_senseless_value_names_its_place(tmp_path):
    tiles = {".": ((0, 0, 0), "", {}), "i": ((9, 9, 9), "", {"grip": "0,5"})}
    with pytest.raises(MapError, match=r"tile 1: grip is '0,5'"):
        load_map(write_map(tmp_path, [".i"], tiles=tiles))
    with pytest.raises(MapError, match=r"object 1 'bog': speed is -1"):
        load_map(write_map(tmp_path, ["."], [thing("surface", 0, 0, 1, 1, "bog", speed=-1)]))
