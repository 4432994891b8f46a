from collections import Counter

import pytest
from journeys import Log, at, field, hold, vehicle, world_of
from mapkit import thing

from worldmap.ecs.components.core import Body
from worldmap.errors import MapError


@pytest.mark.parametrize(
    "town",
    [
        thing("place", 5, 1, 1, 1, name="town"),
        thing("Place", 5.2, 1.9, name="town"),
        thing("place", 5, 2, 1, 1, name="town", gid=7),
        thing("place", 25, 1, 1, 1, name="town"),
    ],
)
def test_a_place_fires_once_on_entry_and_stops_the_update(tmp_path, town):
    world = world_of(tmp_path, field(20, 3), (2.5, 1.5), [town])
    log = Log(world)
    world.push_handlers(on_enter_place=lambda _: world.interrupt())
    hold(world, 1, 0, 3)
    assert 5 <= at(world).x < 5 + 4 / 60
    hold(world, 0, 0, 1)
    hold(world, 1, 0, 1)
    assert log.names("on_enter_place") == log.names("on_leave_place") == ["town"]
    hold(world, -1, 0, 2)
    assert log.names("on_enter_place") == ["town"] * 2


def test_coming_out_of_a_cave_does_not_enter_it(tmp_path):
    world = world_of(tmp_path, field(20, 3), (2.5, 1.5), [thing("place", 9, 1, 1, 1, name="cave")])
    log = Log(world)
    world.teleport(9.5, 1.5)
    hold(world, 1, 0, 1)
    assert not log.of("on_enter_place")


def test_a_door_in_a_wall_opens_only_to_a_knock(tmp_path):
    world = world_of(
        tmp_path, ["...#"], (0.5, 0.5), [thing("place", 3, 0, 1, 1, name="door", interact=True)]
    )
    log = Log(world)
    assert not world.interact()
    hold(world, 1, 0, 1)
    assert not log.of("on_enter_place")
    assert world.interact() and log.names("on_enter_place") == ["door"]


def test_no_speed_skips_a_place(tmp_path):
    world = world_of(tmp_path, field(200, 1), (2.5, 0.5), [thing("place", 70, 0, 1, 1, name="hut")])
    log = Log(world)
    world.get(world.player, Body).pace = 250
    hold(world, 1, 0, 0.15)
    assert log.names("on_enter_place") == ["hut"]


def test_regions_nest_and_terrain_changes_are_told(tmp_path):
    things = [thing("region", 4, 0, 2, 1, name="wood"), thing("region", 0, 0, 8, 1, name="isle")]
    world = world_of(tmp_path, ["....ff....#"], (0.5, 0.5), things)
    log = Log(world)
    hold(world, 1, 0, 4)
    assert log.of("on_region_change") == [["isle"], ["isle", "wood"], ["isle"], []]
    assert log.of("on_terrain_change") == ["grass", "forest", "grass"]


def met(folder, things, seconds, rows=("." * 20,), seed=0, ride=False):
    world = world_of(folder, rows, (0.5, 0.5), things, seed)
    log = Log(world)
    if ride:
        world.interact()
    world.get(world.player, Body).pace = 4
    hold(world, 1, 0, seconds)
    return log.of("on_encounter")


def test_encounters_come_by_distance_in_the_tables_proportions(tmp_path):
    wild = thing("region", 0, 0, 20, 1, name="wild", encounters="slime:3, wolf", encounter_steps=4)
    counts = Counter(each.name for each in met(tmp_path, [wild], 100))
    assert counts.total() == pytest.approx(16 * 100 / 4, rel=0.08)
    assert counts["slime"] / counts.total() == pytest.approx(0.75, abs=0.06)


def test_the_seed_decides_the_encounters(tmp_path):
    wild = [thing("region", 0, 0, 20, 1, encounters="slime, wolf", encounter_steps=4)]
    assert met(tmp_path, wild, 3) == met(tmp_path, wild, 3) != met(tmp_path, wild, 3, seed=1)


def test_the_innermost_table_for_the_terrain_is_used(tmp_path):
    things = [
        thing(
            "region",
            0,
            0,
            20,
            1,
            name="isle",
            encounters="slime",
            Encounters_Forest="wolf",
            encounter_steps=1,
        ),
        thing("region", 0, 0, 4, 1, name="tomb", encounters="ghost"),
        thing("region", 4, 0, 4, 1, name="meadow"),
        thing("region", 12, 0, 8, 1, name="haven", encounters="none"),
    ]
    found = met(tmp_path, things, 8, ["........ffff........"])
    assert {(e.name, e.region, e.x // 4) for e in found} == {
        ("ghost", "tomb", 0), ("slime", "isle", 1), ("wolf", "isle", 2),
    }  # fmt: skip


def test_nothing_attacks_a_mount_or_a_player_pushing_at_a_wall(tmp_path):
    wild = thing("region", 0, 0, 20, 1, encounters="slime", encounter_steps=1)
    assert not met(tmp_path, [wild, vehicle("mount", 0.5, 0.5)], 3, ride=True)
    assert not met(tmp_path, [wild], 3, [".#"])


@pytest.mark.parametrize("table", ["slime:many", "slime:-1", ":3", "slime:nan", "slime:0,5"])
def test_a_senseless_table_is_an_error_that_names_the_region(tmp_path, table):
    with pytest.raises(MapError, match=r"wild.*encounters has"):
        met(tmp_path, [thing("region", 0, 0, 9, 1, name="wild", encounters=table)], 0)


def test_nothing_attacks_inside_a_town(tmp_path):
    town = thing("place", 0, 0, 5, 20, name="town")
    world = world_of(tmp_path, field(20), (2.5, 9.5), [town], encounters="wolf", encounter_steps=2)
    log = Log(world)
    hold(world, 0, 1, 10)
    assert log.of("on_encounter") == []
    world.teleport(9.5, 9.5)
    hold(world, 0, 1, 10)
    assert 40 / 3 <= len(log.of("on_encounter")) <= 40  # 40 tiles, in gaps of 1 to 3.
