"""`new` and `types` write files that Tiled reads, and change nothing that is the author's."""

import importlib
import json
import runpy
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from PIL import Image

from worldmap.authoring import tiled_project
from worldmap.authoring.check.report import check_map
from worldmap.authoring.new_game import STARTER
from worldmap.authoring.property_docs import TERMS, with_current_table
from worldmap.cli import main
from worldmap.document.properties.look import PRESET
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.world import World, resources_of
from worldmap.map.map import load_map
from worldmap.paths import MAPS


def listing(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_new_game_is_the_starter_island_and_needs_nothing_outside_its_folder(tmp_path):
    assert main(["new", str(tmp_path / "a" / "game")]) == 0
    moved = Path(shutil.move(tmp_path / "a" / "game", tmp_path / "my 'new' gäme 100%"))
    world_map = load_map(moved / "maps" / "world.tmx")
    assert all(path.is_relative_to(moved) for path in world_map.files)
    assert world_map.top_down().tobytes() == load_map(STARTER).top_down().tobytes()
    assert check_map(world_map).findings == []
    assert "<wangset" in (moved / "maps" / "tilesets" / "terrain.tsx").read_text("utf-8")


def test_the_new_game_runs_from_another_folder(tmp_path, window, monkeypatch):
    main(["new", str(tmp_path / "game")])
    importlib.import_module("worldmap.plugin.view")  # Its annotations need the real Window.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("arcade.Window", lambda *_, **__: window)
    monkeypatch.setattr(window, "run", window.show_view)
    runpy.run_path("game/main.py", run_name="__main__")
    view = window.current_view
    view.world.travel_to(19.5, 23.5)
    view.world.advance(5)
    view.on_draw()
    assert window.caption == "Welcome to Hometown"
    view.close()


@pytest.mark.parametrize("name", ["main.py", "maps/tilesets/trees.png", "maps/tilesets"])
def test_new_writes_nothing_if_a_file_is_in_the_way(tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = listing(tmp_path)
    assert main(["new", str(tmp_path)]) == 1
    assert Path(name).name in capsys.readouterr().err
    assert listing(tmp_path) == before


def test_the_play_command_runs_this_python(tmp_path):
    main(["new", str(tmp_path)])
    play = json.loads((tmp_path / "game.tiled-project").read_bytes())["commands"][0]
    assert (play["name"], play["command"]) == ("Play", f'"{sys.executable}"')
    assert play["arguments"] == "-m worldmap play %mapfile"
    # As Tiled 1.8.2 was seen to run it.
    awkward = tiled_project.new_project('/a b/"c"/%mapfile/python')["commands"][0]
    assert awkward["command"] == '"/a b/"""c"""/%""mapfile/python"'


def test_every_term_is_a_member_with_its_own_default_or_none():
    classes = {each["name"]: each for each in tiled_project.property_types()}
    names = {"map": "worldmap", "layer": "worldmap_layer", "tile": "ground"}
    for holder, terms in TERMS.items():
        members = {m["name"]: m for m in classes[names.get(holder, holder)]["members"]}
        assert sorted(members) == sorted(term.name for term in terms)
        for term in terms:
            member = members[term.name]
            assert term.read({term.name: member["value"]}, "") == term.default
            if "propertyType" in member:
                assert member["value"] in classes[member["propertyType"]]["values"]


def everything(path):
    world = World(path)
    ys, xs = np.mgrid[0 : world.map.height : 0.5, 0 : world.map.width : 0.5]
    plan, data = resources_of(world).stage.level, world.map.data
    return (
        (world.look, world.camera, world.walking, world.map.topology, plan.walker),
        [data.surfaces[each] for each in data.ids_at(xs, ys).flat],
        (world.map.heights.grid.tobytes(), len(world.map.scenery.lying)),
        [[c for c in plan.usual(e).values() if type(c) is not Billboard] for e in plan.objects],
        [plan.tables.at(*each.centre, "") for each in world.map.objects],
        [place.interact for place in plan.places.all],
        world.state()["map"]["save_id"],
    )


@pytest.mark.parametrize(
    "settings", [*({"look": name} for name in PRESET.choices), {"panorama": "tiles.png"}]
)
def test_a_map_loads_the_same_with_our_project_as_without(tmp_path, settings):
    things = [
        thing("player", 1.5, 1.5),
        *(thing("vehicle", 2.5, 2.5, name=kind) for kind in ("ship", "airship", "cart")),
        thing("character", 3.5, 3.5),
        thing("place", 4, 4, 1, 1),
        thing("surface", 0, 0, 12, 2, grip=0.5),
        thing("collision", 9, 9, 1, 1),
        thing("region", 0, 0, 12, 12, roughness=60, encounters="bat", encounter_steps=5),
        thing("region", 2, 2, 6, 6),
        thing("ridge", 2, 8, points=[(0, 0), (6, 1)]),
    ]
    Image.fromarray(np.eye(12, dtype=np.uint8) * 255).save(tmp_path / "heights.png")
    layers = [("top", ["  f~ff~~    "] * 12, {}), ("trees", ["f           "] * 12, {})]
    tiles = TILES | {"f": ((0, 90, 0), "forest", {})}
    rows = ["..##ii....~~"] * 12
    path = write_map(
        tmp_path, rows, things, tiles=tiles, layers=layers, heightmap="heights.png", **settings
    )
    group = '<group><properties><property name="upright" value="true"/></properties>'
    text = path.read_text().replace("<map ", '<map class="worldmap" ')
    text = text.replace('<layer id="3"', group + '<layer id="3"')
    text = text.replace("</layer><objectgroup", "</layer></group><objectgroup")
    path.write_text(text.replace("<layer ", '<layer class="worldmap_layer" '))
    without = everything(path)
    (tmp_path / "a.tiled-project").write_bytes(
        tiled_project.project_bytes(tiled_project.new_project("py"))
    )
    assert "camera_pitch" in load_map(path).properties
    assert everything(path) == without


def test_the_sample_loads_the_same_too(tmp_path):
    shutil.copytree(MAPS, tmp_path / "maps")
    (tmp_path / "a.tiled-project").write_bytes(
        tiled_project.project_bytes(tiled_project.new_project("py"))
    )
    assert everything(tmp_path / "maps" / "overworld.tmx") == everything(MAPS / "overworld.tmx")


def test_types_keeps_all_that_a_project_has(tmp_path, capsys):
    chest = {"id": 7, "name": "chést", "type": "class", "members": []}
    music = {"name": "music", "type": "string", "value": "calm"}
    place = {"id": 3, "name": "Place", "type": "class", "members": [music], "color": "#ff010203"}
    region = {"id": 4, "name": "region", "type": "enum", "values": ["north"]}
    theirs = {"commands": [{"name": "Build"}], "folders": ["x"], "future": {"a": 1.5}}
    path = tmp_path / "old.tiled-project"
    path.write_text(json.dumps(theirs | {"propertyTypes": [chest, place, region]}), "utf-8-sig")
    assert main(["types", str(tmp_path)]) == 0
    assert "skipped region" in capsys.readouterr().out
    after = json.loads(written := path.read_bytes())
    types = after.pop("propertyTypes")
    interact = {"name": "interact", "type": "bool", "value": False}
    members = types[1]["members"]
    assert (after, types[:3]) == (theirs, [chest, place | {"members": members}, region])
    assert members[0] == music and interact in members
    assert [each["id"] for each in types[3:]] == list(range(8, len(types) + 5))
    assert "vehicle" in {each["name"] for each in types}
    assert main(["types", str(path)]) == 0
    assert listing(tmp_path) == {path: written}


@pytest.mark.parametrize("text", ["", "{", "[]", '{"propertyTypes": [1]}', '{"propertyTypes": 1}'])
def test_types_leaves_a_damaged_project_alone(tmp_path, capsys, text):
    (path := tmp_path / "a.tiled-project").write_text(text)
    assert main(["types", str(path)]) == 1
    assert "a.tiled-project" in capsys.readouterr().err
    assert listing(tmp_path) == {path: text.encode()}


def test_the_docs_table_is_current():
    page = (Path(__file__).parents[2] / "docs" / "tiled.md").read_text("utf-8")
    assert page == with_current_table(page), (
        "python -m worldmap.authoring.property_docs docs/tiled.md"
    )
