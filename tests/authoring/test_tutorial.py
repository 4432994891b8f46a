"""The tutorial's edits, as Tiled makes them, give a range, a wood, a bay, a town and a horse."""

import base64
import re
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

import worldmap
from worldmap.cli import main

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text("utf-8")


def paint(root, folder, name, terrain, cells):
    """Fill cells of a layer with a terrain of the set of the same name."""
    assert f"**{name}**" in PAGE
    brush = ElementTree.parse(folder / "tilesets/terrain.tsx").find(f".//wangset[@name='{name}']")
    assert brush.find("wangcolor").get("name") == terrain
    data = root.find(f"layer[@name='{name}']/data")
    gids = (
        np.frombuffer(zlib.decompress(base64.b64decode(data.text)), "<u4").reshape(256, 256).copy()
    )
    gids[cells] = 1 + int(brush.find("wangtile[@wangid='0,1,0,1,0,1,0,1']").get("tileid"))
    data.attrib, data.text = {"encoding": "csv"}, ",".join(map(str, gids.flat))


def test_the_readers_edits_come_out_as_the_tutorial_says(tmp_path):
    main(["new", str(tmp_path), "--seed", re.search(r"--seed (\d+)", PAGE)[1]])
    tree = ElementTree.parse(path := tmp_path / "maps" / "world.tmx")
    root = tree.getroot()
    x, y = (int(root.find(".//object[@name='Start']").get(axis)) // 16 for axis in "xy")
    paint(root, path.parent, "Mountains", "mountain", np.s_[y : y + 10, x + 4 : x + 12])
    paint(root, path.parent, "Forest", "forest", np.s_[y + 5 : y + 10, x : x + 4])
    paint(root, path.parent, "Water", "water", np.s_[y + 5 : y + 15, x - 16 : x - 8])
    for text in (
        f'<object id="900" name="Eastgate" type="place" x="{16 * x}" y="{16 * y - 32}"/>',
        f'<object id="901" name="mount" type="vehicle" x="{16 * x + 8}" y="{16 * y + 8}"/>',
    ):
        root.find("objectgroup[@name='Objects']").append(ElementTree.fromstring(text))
    tree.write(path)

    report, world = worldmap.check_map(path), worldmap.World(path)
    assert report.findings == []
    assert "Eastgate" in report.journey[0][1]
    assert max(world.map.height_at(x + 8, y + down) for down in range(10)) > 3
    assert any(world.map.scenery_at(x + 1, y + down) for down in range(6, 9))
    assert world.map.surface_at(x - 12, y + 10).terrain == "water"
    assert world.interact()
    assert world.vehicle.kind == "mount"
