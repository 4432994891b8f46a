"""More of what a save must give back, refuse, or leave to the author."""

import shutil
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import esper
import pytest
from PIL import Image
from tinymap import GRASS, WALL, WATER, at, color_of, hold, listen, picture, thing, write_map

import worldmap
from worldmap import Billboard, Body, SaveError, World

START = thing(1, "player", 5.5, 9.5)


@dataclass
class Item:
    name: str


@dataclass
class Tally:
    counts: dict[str, int]
    note: Any = None


class Glow:
    """Not saved."""


def game(*things, **settings):
    world = World(write_map(*things, **settings))
    world.register(Item)
    return world


@pytest.mark.parametrize(
    ("component", "field"),
    [(Tally(defaultdict(int)), "counts"), (Tally({}, (1, 2)), "note"), (Tally({}, len), "note")],
)
def test_a_refusal_names_the_component_and_its_field(component, field):
    world = game()
    world.register(Tally)
    world.spawn(1, 1, component)
    with pytest.raises(ValueError, match=f"Tally.*{field}"):
        world.state()


def test_a_camera_that_cannot_be_drawn_is_not_saved():
    world = game()
    world.camera.pitch = 200
    with pytest.raises(ValueError, match=r"camera\.pitch"):
        world.state()


def test_what_the_game_sets_up_alike_keeps_its_numbers_and_its_unsaved_components():
    def set_up():
        world = game()
        return (
            world,
            world.spawn(2, 2, picture("red"), Glow()),
            world.spawn(3, 3, Item("a"), Glow()),
        )

    (world, statue, chest), (later, *numbers) = set_up(), set_up()
    with world.activate():
        esper.add_component(statue, Body())
    world.teleport(7.5, 7.5, statue)
    later.load_state(world.state())
    assert numbers == [statue, chest] and at(later, statue) == (7.5, 7.5)
    assert later.get(statue, Glow) and later.get(chest, Glow)


def test_a_stranger_made_with_esper_makes_way_and_keeps_its_components():
    world, later = game(), game()
    with world.activate():
        chest = esper.create_entity(worldmap.Transform(3, 3), Item("gold"))
    with later.activate():
        assert esper.create_entity(worldmap.Transform(9, 9), Glow()) == chest
    later.load_state(world.state())
    with later.activate():
        ((stranger, _),) = esper.get_component(Glow)
    assert (at(later, stranger), at(later, chest)) == ((9, 9), (3, 3))


def test_entities_that_shared_a_component_each_get_their_own_back():
    world, shared = game(), Item("a")
    first, second = world.spawn(1, 1, Item("one")), world.spawn(2, 2, Item("two"))
    state = world.state()
    with world.activate():
        for entity in (first, second):
            esper.add_component(entity, shared)
    world.load_state(state)
    assert [world.get(entity, Item).name for entity in (first, second)] == ["one", "two"]


@pytest.mark.parametrize("opened", [str, Image.open])
def test_new_art_shows_in_an_old_save_after_the_game_has_moved(opened):
    world = World(write_map(name="old/world"))
    Image.new("RGB", (4, 4), "red").save("old/friend.png")
    friend = world.add_follower(Billboard(opened("old/friend.png")))
    state = world.state()
    shutil.copytree("old", "new")
    Image.new("RGB", (4, 4), "blue").save("new/friend.png")
    later = World("new/world.tmx")
    later.load_state(state)
    assert color_of(later.get(friend, Billboard)) == (0, 0, 255)
    Path("new/friend.png").unlink()
    later.load_state(state)
    assert color_of(later.get(friend, Billboard)) == (255, 0, 0)


def test_a_sky_whose_picture_has_gone_gives_way_to_the_maps():
    world = game()
    Image.new("RGB", (4, 4)).save("sky.png")
    world.look = replace(world.look, sky="sky.png", hour=3)
    state = world.state()
    Path("sky.png").unlink()
    world.load_state(state)
    assert (world.look.sky, world.look.hour) == ("clouds", 3)


def test_the_authors_new_settings_show_where_play_left_the_old_ones():
    world = game(camera_pitch=20)
    world.camera.distance = 30
    world.advance(0.11)
    later = game(camera_pitch=40, camera_distance=5, walking="cells")
    later.load_state(world.state())
    later.advance(0.1)
    assert (later.camera.pitch, later.camera.distance, later.walking) == (40, 30, "cells")


def test_a_patrol_takes_up_its_new_line_and_a_moved_vehicle_stays_where_it_was_left():
    def objects(y):
        return thing(2, "character", 1.5, y, "Guard", line=[(0, 0), (4, 0)]), thing(
            3, "vehicle", 8.5, y, "mount"
        )

    world, later = game(START, *objects(1.5)), game(START, *objects(5.5))
    world.teleport(10.5, 1.5, world.find("mount"))
    world.advance(1)
    later.load_state(world.state())
    assert (at(later, "Guard"), at(later, "mount")) == ((1.5, 5.5), (10.5, 1.5))


def test_a_bridge_that_play_built_is_gone_again_in_a_save_that_never_knew_it():
    state = game().state()
    world = game(layers={"Ground": lambda x, y: GRASS, "Bridges": lambda x, y: WALL * (x == 1)})
    world.map.set_layer_visible("Bridges", False)
    world.update(0.1)
    world.map.set_layer_visible("Bridges", True)
    world.load_state(state)
    assert not world.map.surface_at(1.5, 1.5).solid


def pond(west, north, size):
    return {
        "size": size,
        "layers": {
            "Ground": lambda x, y: WATER if (x - west, y - north) in ((2, 3), (7, 1)) else GRASS
        },
    }


@pytest.mark.parametrize(
    ("west", "north", "size"), [(5, 0, 20), (0, 0, 20), (3, 8, 20), (-1, -1, 11)]
)
@pytest.mark.parametrize("reloads", [False, True])
def test_a_resized_map_with_no_objects_keeps_everyone_on_the_same_ground(
    west, north, size, reloads
):
    world = game(**pond(0, 0, 12))
    chest = world.spawn(4.5, 4.5, Item("gold"))
    world.teleport(3.5, 3.5)
    world.travel_to(3.5, 7.5)
    state, path = world.state(), write_map(**pond(west, north, size))
    if reloads:
        world.replace_map(worldmap.load_map(path))
    else:
        world = World(path)
        world.load_state(state)
    assert (world.camera.x, world.camera.y) == (3.5 + west, 3.5 + north)
    world.advance(3)
    assert (at(world), at(world, chest)) == ((3.5 + west, 7.5 + north), (4.5 + west, 4.5 + north))


def test_a_map_whose_only_town_is_renamed_is_the_same_map_and_another_of_its_size_is_not():
    state = game(thing(1, "place", 3, 3, "Town")).state()
    game(thing(1, "place", 3, 3, "Ashby")).load_state(state)
    with pytest.raises(SaveError, match="none of its places"):
        game(thing(1, "place", 8, 2, "Crypt")).load_state(state)


def test_a_place_stepped_into_from_a_boat_fires_after_a_save_in_between():
    things = thing(2, "vehicle", 6.5, 9.5, "boat"), thing(3, "place", 5, 2, "Pier", w=1, h=1)
    world, later = (
        game(START, *things, layers={"Ground": lambda x, y: WATER if x > 5 else GRASS})
        for _ in "ab"
    )
    hold(world, 1, 0, 0.1)
    assert world.interact()
    world.teleport(6.5, 2.5)
    assert world.interact()
    entered = listen(later, "on_enter_place")
    later.load_state(world.state())
    later.update(0.1)
    assert entered == ["Pier"]


def test_two_worlds_on_one_map_each_have_their_own_ground():
    land = worldmap.load_map(write_map())
    land.set_tile("Ground", 1, 1, WATER)
    first, second = World(land), World(land)
    blank = second.state()
    first.map.set_tile("Ground", 2, 2, WALL)
    second.load_state(blank)
    assert first.map is land and land.get_tile("Ground", 2, 2) == WALL
    assert [second.map.get_tile("Ground", n, n) for n in (1, 2)] == [WATER, GRASS]
    second.map.restore_edits({})
    assert second.map.get_tile("Ground", 1, 1) == GRASS


def test_a_reload_keeps_what_the_story_did_to_the_maps_objects():
    path = write_map(
        START,
        thing(2, "character", 2.5, 2.5, "King"),
        thing(3, "", 7, 7, "Oak", w=1, h=1, gid=WALL),
    )
    world = World(path)
    world.teleport(4.5, 4.5, world.find("King"))
    world.get(world.find("Oak"), Billboard).visible = False
    world.replace_map(worldmap.load_map(path))
    assert at(world, "King") == (4.5, 4.5) and not world.get(world.find("Oak"), Billboard).visible
