"""Linked maps, and their one save."""

import gc
import json
import math
import shutil
import weakref
from dataclasses import dataclass

import pytest
from journeys import Log, field, hold, spot, vehicle, world_of
from mapkit import thing, write_map

from worldmap import Body, MapError, Minimap, SaveError, Transform, World, load_map


@dataclass
class Chest:
    gold: int


def realm(folder):
    """Two maps with one file name."""
    inside = [
        thing("player", 2.5, 2.5),
        thing("place", 5, 9, 1, 1, name="Gate", to="../land/map.tmx"),
        thing("character", 7.5, 2.5, name="Smith"),
    ]
    write_map(folder / "town", field(10), inside, wrap="none")
    outside = [
        thing("place", 8, 6, 1, 1, name="Town", to="../town/map.tmx", at="Gate"),
        thing("place", 20, 4, 2, 2, name="Hole", to="../town/map.tmx", by="airship"),
        thing("place", 12, 6, 1, 1, name="Lost", to="lost.tmx", sets="lost"),
        thing("character", 3.5, 3.5, name="Wolf"),
        vehicle("airship", 21, 9),
        vehicle("mount", 14.5, 14.5),
    ]
    world = world_of(folder / "land", field(32), (8.5, 8.5), outside, day_length=240)
    world.register(Chest)
    return world


def name_of(world):
    return world.map.path.parent.name


def test_a_door_takes_the_party_flags_clock_handlers_and_systems_along(tmp_path):
    world, steps = realm(tmp_path), []
    log, friend, world.flags["brave"] = Log(world), world.add_follower(), True
    world.add_system(lambda world, _: steps.append(name_of(world)))
    world.move(0, 1)
    world.advance(2, until=lambda: log.of("on_map_change"))
    assert log.of("on_map_change") == [world.map] and spot(world) == (5.5, 9.5)
    world.advance(0.5)
    assert name_of(world) == steps[-1] == "town" and log.names("on_enter_place") == ["Town"]
    assert world.party == [friend] and math.dist(spot(world, friend), spot(world)) < 1.2
    assert world.flags["brave"] and world.hour == pytest.approx(12 + world.time / 10, abs=0.01)
    world.move(0, -1)
    world.advance(2, until=lambda: name_of(world) == "land")
    hold(world, 0, 0, 1)
    assert name_of(world) == "land" and math.dist(spot(world), (8.5, 6.5)) < 1.2
    assert [place.name for place in world.visited] == ["Town"]


def test_a_door_for_the_airship_takes_it_through_and_is_nothing_to_a_walker(tmp_path):
    world = realm(tmp_path)
    world.teleport(21, 7)
    hold(world, 0, 1, 1)
    assert name_of(world) == "land"
    world.board(world.find("airship"))
    world.advance(4, until=lambda: name_of(world) == "town")
    assert (name_of(world), world.vehicle.kind, spot(world)) == ("town", "airship", (2.5, 2.5))
    world.disembark(5, 5)
    world.change_map("../land/map.tmx")
    assert not world.has(world.find("airship"), Body)
    (other := World(tmp_path / "land/map.tmx")).load_state(world.state())
    other.change_map("../town/map.tmx")
    assert spot(other) == (5, 5) and spot(other, other.find("airship")) == (2.5, 2.5)


def leave_marks(world):
    world.map.set_tile("ground", 1, 1, 2)
    world.teleport(25.5, 25.5, world.find("mount"))
    world.delete(world.find("Wolf"))
    world.add_component(world.find("airship"), Chest(1))
    Minimap(world, hide_unexplored=True)
    hold(world, -1, 0, 1)
    hold(world, 0, 0, 1)
    return world.spawn(5, 20, Chest(7), Body())


def marks(world, chest):
    assert not world.has(world.find("Wolf"), Body)
    world.get(world.player, Transform).heading = 0
    return (
        world.map.surface_at(1.5, 1.5).solid,
        spot(world, world.find("mount")),
        world.get(world.find("airship"), Chest),
        (world.get(chest, Chest), spot(world, chest)),
        spot(world),
        Minimap(world, hide_unexplored=True).render().tobytes(),
    )


@pytest.mark.parametrize("begin_on", ["land", "town"])
def test_each_map_keeps_its_changes_in_play_and_in_one_save_that_can_be_moved(tmp_path, begin_on):
    world = realm(tmp_path / "game")
    chest = leave_marks(world)
    left = marks(world, chest)
    world.change_map("../town/map.tmx")
    assert not world.has(chest, Transform) and not world.map.surface_at(1.5, 1.5).solid
    world.delete(world.find("Smith"))
    world.save(tmp_path / "save.json")
    world.change_map("../land/map.tmx")
    assert marks(world, chest) == left
    assert str(tmp_path) not in (tmp_path / "save.json").read_text()
    shutil.move(tmp_path / "game", tmp_path / "moved")
    other = World(tmp_path / "moved" / begin_on / "map.tmx")
    other.register(Chest)
    other.restore(tmp_path / "save.json")
    assert not other.has(other.find("Smith"), Body)
    assert name_of(other) == "town"
    other.change_map("../land/map.tmx")
    assert marks(other, chest) == left


def test_restoring_an_earlier_save_forgets_what_was_done_on_other_maps(tmp_path):
    world = realm(tmp_path)
    early = world.state()
    leave_marks(world)
    world.change_map("../town/map.tmx")
    world.delete(world.find("Smith"))
    log = Log(world)
    world.load_state(early)
    assert world.state() | {"next_entity": early["next_entity"]} == early
    world.update(0)
    assert log.of("on_map_change") == [world.map]
    world.change_map("../town/map.tmx")
    assert world.has(world.find("Smith"), Body)


@pytest.mark.parametrize(
    ("path", "at", "cause"),
    [("lost.tmx", None, "lost.tmx"), ("../town/map.tmx", "Gat", "Gat"), ("tiles", None, "tiles")],
)
def test_a_door_to_nowhere_is_an_error_that_changes_nothing(tmp_path, path, at, cause):
    world = realm(tmp_path)
    leave_marks(world)
    before = world.state()
    with pytest.raises(MapError, match=cause):
        world.change_map(path, at)
    assert world.state() == before


def test_walking_into_a_broken_door_raises_once_and_sets_nothing(tmp_path):
    world = realm(tmp_path)
    world.teleport(12.5, 7.5)
    with pytest.raises(MapError, match=r"lost\.tmx"):
        hold(world, 0, 1, 1)
    world.advance(1)
    assert name_of(world) == "land" and not world.flags["lost"]


def test_a_save_whose_map_has_gone_is_refused_and_changes_nothing(tmp_path):
    world = realm(tmp_path)
    world.change_map("../town/map.tmx")
    save = world.state()
    shutil.rmtree(tmp_path / "town")
    before = (other := World(tmp_path / "land/map.tmx")).state()
    with pytest.raises(SaveError, match="town"):
        other.load_state(save)
    assert other.state() == before


def test_old_maps_are_let_go_and_still_keep_their_changes(tmp_path):
    world, maps = realm(tmp_path), []
    chest = leave_marks(world)
    left = marks(world, chest)
    for number in range(8):
        world.change_map(write_map(tmp_path / f"cave{number}", field(8)))
        maps.append(weakref.ref(world.map))
    gc.collect()
    assert [each() is not None for each in maps] == [False] * 4 + [True] * 4
    world.load_state(json.loads(json.dumps(world.state())))
    world.change_map("../land/map.tmx")
    assert marks(world, chest) == left


def test_a_live_reload_on_the_second_map_keeps_the_first(tmp_path):
    world = realm(tmp_path)
    chest = leave_marks(world)
    left = marks(world, chest)
    world.change_map("../town/map.tmx")
    world.delete(world.find("Smith"))
    world.replace_map(load_map(world.map.path))
    assert not world.has(world.find("Smith"), Body)
    world.change_map("../land/map.tmx")
    assert marks(world, chest) == left


def test_the_player_is_put_outside_a_gate_facing_away(tmp_path):
    world = world_of(tmp_path, field(16), (8.5, 9.5), [thing("place", 7, 5, 3, 3, name="Town")])
    log = Log(world)
    world.move(0, 1)
    world.advance(2, until=lambda: log.of("on_enter_place"))
    world.move(0, 0)
    world.put_outside()
    assert 8 < spot(world)[1] < 9.1 and world.get(world.player, Transform).heading == 180
    hold(world, 0, 1, 0.6)
    assert log.names("on_enter_place") == ["Town", "Town"]


def test_components_come_and_go_without_activate(tmp_path):
    world = realm(tmp_path)
    world.add_component(wolf := world.find("Wolf"), Chest(3))
    assert world.remove_component(wolf, Chest) == Chest(3) and not world.has(wolf, Chest)
    with pytest.raises(KeyError, match="Chest"):
        world.remove_component(wolf, Chest)
    with pytest.raises(ValueError, match="player"):
        world.delete(world.player)
    with pytest.raises((KeyError, ValueError), match="ehicle"):
        world.board(wolf)


def test_a_save_made_on_entering_a_door_goes_on_through_it(tmp_path):
    write_map(tmp_path / "town", field(8))
    door = thing("place", 2, 2, 1, 1, name="Town", to="../town/map.tmx", sets="came")
    world = world_of(tmp_path / "land", field(8), (2.5, 4.5), [door])
    twin = World(world.map.path)
    world.push_handlers(on_enter_place=lambda _: world.save(tmp_path / "save.json"))
    hold(world, 0, 1, 0.6)
    twin.restore(tmp_path / "save.json")
    twin.advance(0)
    assert name_of(twin) == name_of(world) == "town" and twin.flags["came"]
