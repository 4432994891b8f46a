"""Walls, water and the start, in maps that use none of our words."""

import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from townkit import GREEN, write_town
from viewkit import aim, difference, freed

from worldmap import Transform, World, load_map


def solids(world_map):
    return "".join(".#"[world_map.surface_at(x + 0.5, 0.5).solid] for x in range(world_map.width))


def waters(world_map):
    terrains = (world_map.surface_at(x + 0.5, 0.5).terrain for x in range(world_map.width))
    return "".join(".~"[terrain == "water"] for terrain in terrains)


def start(path):
    world = World(path)
    at = world.get(world.player, Transform)
    return at.x, at.y


@pytest.mark.parametrize(
    ("name", "properties", "blocks"),
    [
        *((name, {}, True) for name in ("MAP_COLLISION_LAYER", "obstacle", "Physics", "walls")),
        *((name, {}, True) for name in ("trees_blocking", "WallsLevel2")),
        *((name, {}, False) for name in ("trees_nonblocking", "non-blocking", "Wallpaper")),
        ("things", {"collidable": True}, True),
        ("things", {"Collision": "true"}, True),
        ("walls", {"collision": False}, False),
        ("walls", {"solid": False}, False),
    ],
)
def test_wall_layers_are_known_by_whole_words(tmp_path, name, properties, blocks):
    layers = [(name, [" p "], properties)]
    assert solids(load_map(write_town(tmp_path, layers))) == (".#." if blocks else "...")
    assert solids(load_map(write_town(tmp_path, layers, infer=False))) == "..."


def test_a_tile_that_is_not_walkable_is_a_wall_unless_we_are_told_otherwise(tmp_path):
    tiles = {"p": {"walkable": False}, "o": {"walkable": False, "solid": False}}
    assert (
        solids(load_map(write_town(tmp_path, [], ground=[".po"], tile_properties=tiles))) == ".#."
    )


@pytest.mark.parametrize("name", ["Collision", "obstacles"])
def test_marks_are_not_drawn_in_play_and_art_is(tmp_path, name):
    world_map = load_map(write_town(tmp_path, [(name, [" xp"])]))
    assert solids(world_map) == ".##"
    for plane in world_map.ground, world_map.painted():
        colors = plane.tiles[plane.cells[0], 8, 8][:, None].view(np.uint8)[:, :3].tolist()
        assert colors == [list(GREEN), list(GREEN), [200, 170, 110]]
    assert world_map.top_down().getpixel((24, 8)) == (255, 0, 0, 255)


def test_water_counts_only_where_it_shows(tmp_path):
    layers = [("Deep Sea", ["~~~~ "]), ("land", [" .   "]), ("Bridges", ["  =  "])]
    world_map = load_map(write_town(tmp_path, layers))
    assert waters(world_map)[:2] + waters(world_map)[3:] == "~.~."
    assert world_map.surface_at(2.5, 0.5).bridged
    world_map.set_tile("land", 1, 0, 0)
    assert waters(world_map)[1] == "~"
    assert waters(load_map(write_town(tmp_path, layers, infer=False))) == "....."
    assert waters(load_map(write_town(tmp_path, [("Seasons", ["~ "])]))) == ".."
    assert waters(load_map(write_town(tmp_path, [("Sea", ["~ "], {"terrain": "ice"})]))) == ".."


def test_where_the_author_has_classed_the_water_no_more_is_guessed(tmp_path):
    tiles = TILES | {"s": ((20, 60, 200), "", {})}
    world_map = load_map(write_map(tmp_path, [".."], tiles=tiles, layers=[("Water", ["~s"], {})]))
    assert [world_map.surface_at(x, 0).terrain for x in (0, 1)] == ["sea", "grass"]


def test_blue_round_the_rim_is_sea_and_the_player_starts_on_the_largest_island(tmp_path):
    ground = ["~" * 13, "~...~~~~~~~~~", "~...~~.~~~..~", "~...~~~~~~~~~", "~" * 13]
    path = write_town(tmp_path, [], ground=ground)
    assert waters(load_map(path)) == "~" * 13 and start(path) == (2.5, 2.5)


def test_pale_snow_round_the_rim_is_not_sea(tmp_path):
    tiles = {"s": ((190, 215, 245), "", {}), ".": (GREEN, "", {})}
    assert waters(load_map(write_map(tmp_path, ["sss", "s.s", "sss"], tiles=tiles))) == "..."


@pytest.mark.parametrize("words", ["spawn", "Start", "Spawn Point", "player_start", "PlayerSpawn"])
def test_the_start_is_found_by_name_or_class(tmp_path, words):
    ground, others = (
        ["." * 9] * 9,
        [thing("", 7, 7, name="enemy spawn"), thing("", 7, 1, name="Restart")],
    )
    for marker in thing("", 1.5, 2.5, name=words), thing(words, 1.5, 2.5):
        assert start(write_town(tmp_path, [], [*others, marker], ground)) == (1.5, 2.5)
        assert start(write_town(tmp_path, [], [marker], ground, infer=False)) == (4.5, 4.5)
        assert start(write_town(tmp_path, [], [marker, thing("player", 6, 6)], ground)) == (6, 6)


def test_spawns_of_named_creatures_are_not_the_start(tmp_path):
    things = [thing("spawn", 1, 1, 3, 3, name="Squirrel"), thing("spawn", 7, 7, name="Butterfly")]
    assert start(write_town(tmp_path, [], things, ["." * 9] * 9)) == (4.5, 4.5)


@pytest.mark.parametrize("infer", [True, False])
def test_the_ground_at_an_unwrapped_edge_carries_on(tmp_path, draw, infer):
    world = freed(World(write_map(tmp_path, ["~..i"] * 3, wrap="none", infer=infer)))
    aim(world, x=2.0, y=1.5, pitch=90, distance=20)
    frame = draw(world, (100, 100))
    for (row, column), letter in {(50, 2): "~", (2, 50): ".", (97, 97): "i"}.items():
        assert (difference(frame, np.array((*TILES[letter][0], 255)))[row, column] <= 2) == infer


def test_a_class_that_names_water_is_water_unless_a_vehicle_has_it_as_its_own_terrain(tmp_path):
    tiles = {"l": ((20, 60, 200), "Lake", {}), ".": (GREEN, "", {})}
    raft = thing("vehicle", 0.5, 0.5, kind_="boat", terrain="lake")
    for things, terrain in ([], "water"), ([raft], "lake"):
        assert (
            load_map(write_map(tmp_path, ["l.."], things, tiles=tiles)).surface_at(0, 0).terrain
            == terrain
        )


def test_land_is_found_far_from_the_middle_of_a_large_sea(tmp_path):
    ground = ["~" * 700, *["~....." + "~" * 694] * 5, "~" * 700]
    assert start(write_town(tmp_path, [], ground=ground)) == (3.5, 3.5)
