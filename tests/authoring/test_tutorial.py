"""The tutorial's edits, as Tiled makes them, give a town, a ship and a mountain."""

import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from worldmap.authoring.check.report import check_map
from worldmap.cli import main
from worldmap.ecs.world import World

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text("utf-8")
TOWN, SHIP, ROCK_FROM, ROCK_TO, RIDGE_FROM, RIDGE_TO = (
    np.array(cell, int) + 0.5 for cell in re.findall(r"cell \((\d+), (\d+)\)", PAGE)
)


def paint_mountain(root, folder):
    tileset = root.find("tileset[@source='tilesets/terrain.tsx']")
    brush = ElementTree.parse(folder / tileset.get("source")).find(".//wangset[@name='Mountains']")
    assert brush.find("wangcolor").get("name") == "mountain"
    whole = brush.find("wangtile[@wangid='0,1,0,1,0,1,0,1']")
    gids = np.zeros((int(root.get("height")), int(root.get("width"))), int)
    (left, top), (right, bottom) = ROCK_FROM.astype(int), ROCK_TO.astype(int)
    gids[top : bottom + 1, left : right + 1] = int(tileset.get("firstgid")) + int(
        whole.get("tileid")
    )
    data = root.find("layer[@name='Mountains']/data")
    data.attrib, data.text = {"encoding": "csv"}, ",".join(map(str, gids.flat))


def follow_tutorial(folder, ship=SHIP):
    main(["new", str(folder)])
    tree = ElementTree.parse(path := folder / "maps" / "world.tmx")
    root = tree.getroot()
    castle = root.find("tileset[@source='tilesets/landmarks.tsx']").get("firstgid")
    # Insert Tile centres the picture on the pointer, and stores the middle of its foot.
    (x, y), (ship_x, ship_y), (ridge_x, ridge_y) = TOWN * 16, ship * 16, RIDGE_FROM * 16
    dx, dy = (RIDGE_TO - RIDGE_FROM) * 16
    for text in (
        f'<object id="50" name="Eastgate" type="place" gid="{castle}" x="{x}" y="{y + 43}"/>',
        f'<object id="51" name="ship" type="vehicle" x="{ship_x}" y="{ship_y}"><point/></object>',
        f'<object id="52" type="ridge" x="{ridge_x}" y="{ridge_y}">'
        f'<polyline points="0,0 {dx},{dy}"/></object>',
    ):
        root.find("objectgroup[@name='Objects']").append(ElementTree.fromstring(text))
    paint_mountain(root, path.parent)
    tree.write(path)
    return path


def test_the_reader_can_enter_the_town_sail_the_ship_and_not_cross_the_mountain(tmp_path):
    world = World(path := follow_tutorial(tmp_path))
    assert check_map(path).findings == []
    entered = []
    world.push_handlers(on_enter_place=lambda place: entered.append(place.name))
    assert world.travel_to(*TOWN)
    world.advance(10)
    assert entered[-1] == "Eastgate"

    assert world.travel_to(*SHIP - (1, 0))
    world.advance(10)
    world.move(1, 0)
    world.advance(0.3)
    assert world.interact()
    assert world.vehicle.kind == "ship"
    assert world.travel_to(3, 3)

    peak = max(
        world.map.height_at(x, RIDGE_FROM[1]) for x in np.linspace(RIDGE_FROM, RIDGE_TO)[:, 0]
    )
    assert peak == pytest.approx(5, abs=2)
    assert world.map.surface_at(*(RIDGE_FROM + RIDGE_TO) / 2).solid


def test_the_ship_on_the_grass_is_a_finding(tmp_path):
    (finding,) = check_map(follow_tutorial(tmp_path, ship=np.array([29.5, 31.5]))).findings
    assert (finding.code, finding.name, finding.cell) == ("stuck-vehicle", "ship", (29, 31))
