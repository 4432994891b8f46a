"""The data texture, regions, and changes made during a game."""

import json

import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from PIL import Image

from worldmap import Scenery, load_map
from worldmap.map.objects.index import ShapeIndex

PLANK = {"=": ((150, 100, 50), "", {"solid": False, "elevation": 0.5})}


def solid(world, *points):
    return [world.surface_at(x, y).solid for x, y in points]


def test_the_topmost_value_wins(tmp_path):
    layers = [("mud", ["i== "], {"Speed": "0.25"})]
    world = load_map(write_map(tmp_path, ["##rf"], tiles=TILES | PLANK, layers=layers, wrap="x"))
    ice, plank, bridge, forest = (world.surface_at(x - 4, 0.5) for x in range(4))
    assert (ice.solid, ice.grip, ice.speed, ice.terrain) == (True, 0.1, 0.25, "ice")
    assert (plank.solid, plank.bridged, bridge.terrain, bridge.bridged) == (
        False,
        False,
        "river",
        True,
    )
    assert (forest.speed, world.surface_at(0, -0.01).terrain) == (0.5, "edge")


def test_objects_are_solid_to_a_fraction_of_a_tile_and_over_the_seam(tmp_path):
    things = [
        thing("Collision", 7.5, 1, 1, 1),
        thing("surface", 2, 2, points=[(0, 0), (4, 0), (0, 4)], closed=True, terrain="Bog"),
        thing("collision", 1, 7, points=[(0, 0), (3, 0)]),
        thing("collision", 6, 5, 0.02, 2),
    ]
    world = load_map(write_map(tmp_path, ["." * 8] * 8, things))
    assert solid(world, (7.4, 1.5), (7.6, 1.5), (0.4, 1.5), (0.6, 1.5)) == [
        False,
        True,
        True,
        False,
    ]
    assert solid(world, (2, 7.01), (6.01, 6), (6.2, 6)) == [True, True, False]
    assert [world.surface_at(x, x).terrain for x in (3.8, 4.2)] == ["bog", "grass"]
    assert world.data.detail == 8


def test_a_painted_texture_decides_where_it_is_opaque(tmp_path):
    paint = [[(200, 255, 0, 255), (127, 51, 0, 255), (0, 0, 0, 0)]]
    Image.fromarray(np.array(paint, np.uint8)).save(tmp_path / "data.png")
    world = load_map(write_map(tmp_path, [".#", "i."], data_texture="data.png", wrap="y"))
    assert solid(world, (0.66, 0), (0.67, 0), (1.3, 0), (1.4, 0)) == [True, False, False, True]
    assert world.surface_at(1, 0).grip == 0.2
    xs, ys = np.random.default_rng(0).uniform(-1, 3, (2, 500))
    by_array = [world.data.surfaces[n] for n in world.data.ids_at(xs, ys)]
    assert by_array == [world.surface_at(x, y) for x, y in zip(xs, ys, strict=True)]


def test_regions_nest_over_the_seam(tmp_path):
    things = [thing("region", -1, 0, 2, 2, "cove"), thing("Region", 4, 0, 7, 4, "coast")]
    world = load_map(write_map(tmp_path, ["." * 8] * 8, things))
    found = [world.regions_at(x, 1) for x in (0.5, 7.5, 2, 3.5)]
    assert found == [["coast", "cove"], ["coast", "cove"], ["coast"], []]


def test_a_hidden_layer_gives_its_data_until_the_game_takes_it_out(tmp_path):
    path = write_map(tmp_path, [".."], layers=[("Collisions", ["x "], {})])
    path.write_text(path.read_text().replace('"Collisions"', '"Collisions" visible="0"'))
    world = load_map(path)

    def state():
        return world.surface_at(0, 0).solid, world.top_down().getpixel((0, 0)) == (255, 0, 0, 255)

    assert state() == (True, False)
    world.set_layer_visible("collisions", False)
    assert state() == (False, False)
    world.set_layer_visible("collisions", True)
    assert state() == (True, True)
    world.restore_edits({})
    assert state() == (True, False)


def test_upright_tiles_stand_and_still_give_data(tmp_path):
    world = load_map(write_map(tmp_path, [".."], layers=[("trees", ["# "], {"upright": True})]))
    assert world.ground.cells[0, 0] == world.ground.cells[0, 1] and world.surface_at(0, 0).solid
    assert world.top_down().getpixel((0, 0)) == (90, 90, 90, 255)
    world.set_tile("trees", 1, 0, 7)
    assert world.scenery_at(1.5, 0.5) == [Scenery(1.5, 0.5, 1, 1)]
    world.set_layer_visible("trees", False)
    assert world.scenery_at(0.5, 0.5) == world.scenery_at(1.5, 0.5) == []


@pytest.mark.parametrize("seed", range(4))
def test_an_edited_map_equals_one_painted_that_way(tmp_path, seed):
    rng, tiles = np.random.default_rng(seed), TILES | PLANK
    names = np.array([" ", *tiles])
    ground, top = rng.integers(0, len(names), (2, 7, 9))

    def load(folder):
        rows = [["".join(row) for row in names[gids]] for gids in (ground, top)]
        layers = [("top", rows[1], {})]
        return load_map(write_map(tmp_path / folder, rows[0], tiles=tiles, layers=layers))

    edited, restored = load("a"), load("a")
    for x, y, gid in rng.integers(0, (9, 7, len(names)), (30, 3)).tolist():
        edited.set_tile("top", x - 9, y, gid)
        top[y, x] = gid
    restored.set_tile("ground", 0, 0, 2)
    restored.restore_edits(json.loads(json.dumps(edited.edits())))
    painted = load("b")
    for world in edited, restored:
        np.testing.assert_array_equal(world.top_down(), painted.top_down())
        np.testing.assert_array_equal(world.heights.grid, painted.heights.grid)
        assert all(world.surface_at(x, y) == painted.surface_at(x, y) for y, x in np.ndindex(7, 9))


def test_many_tiles_are_set_as_one_by_one_or_not_at_all(tmp_path):
    singly, together = (load_map(write_map(tmp_path / name, ["....", "...."])) for name in "ab")
    gids = {(0, 0): 2, (3.5, 1.5): 3, (-2, 0): 0}
    for (x, y), gid in gids.items():
        singly.set_tile("ground", x, y, gid)
    with pytest.raises(ValueError, match="tile 99"):
        together.set_tiles("ground", gids | {(1, 1): 99})
    assert not together.edits()["tiles"]
    together.set_tiles("ground", gids)
    assert together.edits() == singly.edits() and together.top_down() == singly.top_down()


def test_edits_survive_renumbered_tilesets_and_bad_ones_change_nothing(tmp_path):
    path = write_map(tmp_path, ["  "])
    world = load_map(path)
    world.set_tile("ground", 1, 0, 2)
    saved = world.edits()
    with pytest.raises(ValueError, match="damaged"):
        world.restore_edits({"tiles": [{"layer": ["ground", 0], "cells": [["x", 0]]}]})
    with pytest.raises(ValueError, match="tile 99"):
        world.set_tile("ground", 0, 0, 99)
    assert world.edits() == saved
    path.write_text(path.read_text().replace('firstgid="1"', 'firstgid="51"'))
    world = load_map(path)
    world.restore_edits(saved | {"layers": [{"layer": ["gone", 0], "visible": True}]})
    assert world.get_tile("ground", 1, 0) == 52


def test_many_overlapping_shapes_cover_what_each_contains_over_the_seams_too(tmp_path):
    chance = np.random.default_rng(5)
    things = [
        thing("collision", x, y, points=chance.uniform(-3, 3, (5, 2)).tolist(), closed=True)
        for x, y in chance.uniform(0, 24, (60, 2)).tolist()
    ]
    world_map = load_map(write_map(tmp_path, ["." * 24] * 24, things))
    shapes = ShapeIndex(world_map.objects, world_map.topology)
    for x, y in ((chance.integers(0, 24 * 8, (3000, 2)) + 0.5) / 8).tolist():
        assert world_map.surface_at(x, y).solid == bool(shapes.at(x, y))
