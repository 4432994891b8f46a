"""Walls, guards and story changes hold, however the player comes at them."""

import esper
import pytest
from PIL import Image
from tinymap import GRASS, SPARE, WALL, WATER, at, frame, hold, listen, props, thing, write_map

import worldmap
from worldmap import World

START = thing(1, "player", 5.5, 9.5)


@pytest.mark.parametrize(
    ("things", "layers"),
    [
        ((), {"collision": lambda x, y: y == 6}),
        ((), {"Rocks": lambda x, y: WALL * (y == 6)}),
        ((thing(3, "collision", 5, 6, w=6, h=1),), {}),
    ],
    ids=["layer", "tiles", "object"],
)
def test_a_wall_on_water_stops_a_boat(things, layers):
    river = {"Ground": lambda x, y: WATER if 6 <= x < 10 else GRASS}
    world = World(
        write_map(START, thing(2, "vehicle", 6.5, 9.5, "boat"), *things, layers=river | layers)
    )
    hold(world, 1, 0, 0.2)
    assert world.interact()
    hold(world, 0, 1, 1.6)
    assert 7 < at(world)[1] < 9


def test_nobody_boards_through_a_fence():
    fence = thing(3, "collision", 7.5, 0, line=[(0, 0), (0, 12)])
    world = World(write_map(START, thing(2, "vehicle", 8.5, 9.5, "mount"), fence))
    hold(world, 1, 0, 1)
    assert not world.interact()


def test_nobody_gets_off_through_a_fence():
    fence = thing(3, "collision", 4, 6, line=[(0, 0), (8, 0)])
    sea = {"Ground": lambda x, y: WATER if y < 6 else GRASS}
    world = World(
        write_map(
            thing(1, "player", 1.5, 6.5), thing(2, "vehicle", 1.5, 5.5, "boat"), fence, layers=sea
        )
    )
    assert world.interact()
    world.teleport(8.5, 5.5)
    assert not world.interact()


@pytest.mark.parametrize("walking", ["free", "cells"])
@pytest.mark.parametrize("x", [5.5, 6.0, 6.5])
def test_two_guards_shut_a_pass_two_cells_wide(walking, x):
    guards = thing(2, "character", 5.5, 5.5), thing(3, "character", 6.5, 5.5)
    wall = {"Ground": lambda x, y: WALL if 3 <= y < 8 and x not in (5, 6) else GRASS}
    world = World(
        write_map(thing(1, "player", x, 9.5), *guards, layers=wall, walking=walking, wrap="none")
    )
    hold(world, 0, 1, 3)
    assert at(world)[1] > 5.5


def test_a_guard_stops_a_mount():
    gate = {"Ground": lambda x, y: WALL if y == 5 and x != 5 else GRASS}
    things = START, thing(2, "vehicle", 5.5, 9.5, "mount"), thing(3, "character", 5.5, 5.5)
    world = World(write_map(*things, layers=gate, wrap="none"))
    assert world.interact()
    hold(world, 0, 1, 5)
    assert at(world)[1] > 5.5


def test_a_route_goes_round_a_place_that_is_not_its_goal():
    world = World(write_map(START, thing(2, "place", 10.5, 9.5, "Cave"), size=40))
    entered = listen(world, "on_enter_place")
    assert world.travel_to(15.5, 9.5)
    world.advance(6)
    assert (entered, at(world)) == ([], (15.5, 9.5))


def test_a_route_ends_under_the_name_that_started_it():
    world = World(write_map(START, thing(2, "vehicle", 5.5, 9.5, "mount")))
    ended = listen(world, "on_route_end")
    assert world.interact() and world.travel_to(5.5, 6.5, world.find("mount"))
    world.advance(5)
    assert ended == [world.find("mount")]


def test_a_patrol_keeps_to_a_line_longer_than_half_the_map():
    world = World(
        write_map(START, thing(2, "character", 2.5, 2.5, "Guard", line=[(0, 0), (24, 0)]), size=30)
    )
    columns = set()
    for _ in range(400):
        world.advance(0.1)
        columns.add(int(at(world, "Guard")[0]))
    assert columns == set(range(2, 27))


def test_a_fly_over_gives_the_heading_back():
    world = World(write_map(START))
    world.director.fly_over([(2, 2), (8, 2), (10, 8)], 2)
    world.advance(10)
    assert abs((world.camera.heading + 180) % 360 - 180) < 1


def test_an_object_layer_that_the_game_takes_out_is_gone():
    castle = thing(2, "place", 5, 6, "Castle", w=1, h=1, gid=WALL)
    world = World(write_map(START, extra=f'<objectgroup name="Story">{castle}</objectgroup>'))
    empty, entered = World(write_map(START)), listen(world, "on_enter_place")
    world.map.set_layer_visible("Story", False)
    for each in (world, empty):
        each.advance(0.1)
    assert (frame(world) == frame(empty)).all()
    hold(world, 0, 1, 1.2)
    assert entered == []


def test_a_reload_does_not_bring_back_a_deleted_character():
    path = write_map(START, thing(2, "character", 2.5, 2.5, "Troll"))
    world = World(path)
    with world.activate():
        esper.delete_entity(world.find("Troll"), immediate=True)
    world.replace_map(worldmap.load_map(path))
    with world.activate():
        assert [entity for entity, _ in esper.get_component(worldmap.Body)] == [world.player]


def codes(world_or_path):
    return [
        f.code for f in worldmap.check_map(getattr(world_or_path, "map", world_or_path)).findings
    ]


def test_water_that_is_itself_solid_carries_a_boat_and_a_painted_wall_stops_it():
    solid_water = props(terrain="water", solid=True)
    paint = Image.new("RGBA", (12, 12))
    paint.paste((255, 255, 0, 255), (0, 3, 12, 4))
    paint.save("data.png")
    river = {"Ground": lambda x, y: SPARE if 6 <= x < 10 else GRASS}
    boat = thing(2, "vehicle", 6.5, 9.5, "boat")
    world = World(write_map(START, boat, layers=river, spare=solid_water, data_texture="data.png"))
    hold(world, 1, 0, 0.2)
    assert world.interact()
    hold(world, 0, 1, 3)
    assert at(world)[1] == pytest.approx(4.4, abs=0.01)


GATE = {"layers": {"Ground": lambda x, y: WALL if y == 5 and x != 5 else GRASS}, "wrap": "none"}
GUARD, CAVE = thing(3, "character", 5.5, 5.5, "Guard"), thing(4, "place", 5.5, 1.5, "Cave")


def test_a_guard_in_a_gate_stops_routes_boarding_and_the_checker_until_he_is_taken_out():
    mount = thing(2, "vehicle", 5.5, 4.8, "mount")
    world = World(
        write_map(
            START, mount, CAVE, extra=f'<objectgroup name="Watch">{GUARD}</objectgroup>', **GATE
        )
    )
    hold(world, 0, 1, 2)
    world.interact()
    assert world.vehicle is None and not world.travel_to(5.5, 1.5)
    assert codes(world) == ["unreachable-place", "unreachable-vehicle"]
    world.map.set_layer_visible("Watch", False)
    assert world.travel_to(5.5, 1.5) and codes(world) == []


@pytest.mark.parametrize("count", [1, 30])
def test_no_speed_and_no_crowd_gets_past_a_guard(count):
    world = World(write_map(START, GUARD, **GATE))
    runners = [world.spawn(5.5, 8.5, worldmap.Body(pace=50, stick_y=-1)) for _ in range(count)]
    world.advance(2)
    assert min(at(world, runner)[1] for runner in runners) == 6.1


def test_a_patrol_and_a_route_go_round_somebody_in_the_open():
    patrol = thing(2, "character", 2.5, 5.5, "Scout", line=[(0, 0), (5, 0)])
    world = World(write_map(START, GUARD, patrol, size=30))
    assert world.travel_to(5.5, 2.5)
    world.advance(3.2)
    assert at(world) == (5.5, 2.5) and at(world, "Scout")[0] > 6.5


def test_a_route_to_a_character_ends_beside_them():
    world = World(write_map(START, GUARD))
    assert world.travel_to(5.5, 5.5)
    world.advance(3)
    assert at(world) == (5.5, 6.5)


def test_a_route_goes_through_a_place_if_there_is_no_way_round():
    world = World(write_map(START, thing(2, "place", 5.5, 5.5, "Toll"), **GATE))
    entered = listen(world, "on_enter_place")
    assert world.travel_to(5.5, 1.5)
    world.advance(4)
    assert (entered, at(world)) == (["Toll"], (5.5, 1.5))


def test_a_patrol_that_is_blocked_turns_back_along_its_line():
    wall = {"Ground": lambda x, y: WALL if (x, y) == (5, 2) else GRASS}
    world = World(
        write_map(
            START,
            thing(2, "character", 2.5, 2.5, "Guard", line=[(0, 0), (5, 0), (5, 4)]),
            layers=wall,
            size=30,
        )
    )
    for _ in range(100):
        world.advance(0.1)
        assert at(world, "Guard")[1] == 2.5


def test_the_checker_knows_that_fences_stop_boarding_and_getting_off():
    fence = thing(3, "collision", 7.5, 0, line=[(0, 0), (0, 12)])
    assert codes(write_map(START, thing(2, "vehicle", 8.3, 9.5, "mount"), fence, wrap="none")) == [
        "unreachable-vehicle"
    ]
    lake = {"Ground": lambda x, y: WATER if 6 <= x < 9 else GRASS}
    things = START, thing(2, "vehicle", 6.5, 9.5, "boat"), thing(4, "place", 10.5, 2.5, "Far")
    assert codes(write_map(*things, layers=lake, wrap="none")) == []
    fence = thing(3, "collision", 9, 0, line=[(0, 0), (0, 12)])
    assert codes(write_map(*things, fence, layers=lake, wrap="none")) == ["unreachable-place"]


def test_a_group_that_is_taken_out_leaves_nothing_and_comes_back_as_it_was():
    story = thing(2, "vehicle", 5.5, 9.5, "mount") + thing(3, "place", 2.5, 2.5, "Keep")
    story += thing(4, "region", 0, 0, "Realm", w=12, h=12) + thing(
        5, "ridge", 1, 4, line=[(0, 0), (8, 0)]
    )
    path = write_map(START, extra=f'<group name="Act 2"><objectgroup>{story}</objectgroup></group>')
    world, later = World(path), World(path)
    minimap, hill = worldmap.Minimap(world), world.map.height_at(5, 4)
    assert world.interact()
    world.teleport(8.5, 10.5)
    world.map.set_layer_visible("Act 2", False)
    assert (world.vehicle, world.map.regions_at(1, 1), minimap.known_places()) == (None, [], [])
    assert hill > 0.5 and world.map.height_at(5, 4) == 0 and not world.interact()
    later.load_state(world.state())
    later.map.set_layer_visible("Act 2", True)
    assert (at(later, "mount"), later.map.height_at(5, 4)) == ((8.5, 10.5), hill)


def test_a_hidden_object_layer_that_the_game_shows_is_drawn():
    tower = thing(2, "", 5, 6, "Tower", w=1, h=1, gid=WALL)
    world = World(
        write_map(START, extra=f'<objectgroup name="Story" visible="0">{tower}</objectgroup>')
    )
    world.map.set_layer_visible("Story", True)
    assert world.get(world.find("Tower"), worldmap.Billboard).visible


@pytest.mark.parametrize(("gid", "found"), [(WALL, []), (WATER, ["hidden-layer"])])
def test_the_checker_names_a_hidden_layer_that_does_more_than_add_walls(gid, found):
    path = write_map(
        START, layers={"Ground": lambda x, y: GRASS, "Draft": lambda x, y: gid * (x == y == 2)}
    )
    path.write_text(path.read_text().replace('name="Draft"', 'name="Draft" visible="0"'))
    assert codes(path) == found
