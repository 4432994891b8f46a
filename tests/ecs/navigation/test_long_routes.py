"""Searches that take several steps. Shares are made small, so that a small map needs them."""

import json
from itertools import product

import pytest
from journeys import Log, go, spot, vehicle, world_of
from mapkit import thing

from worldmap import World, cutscene
from worldmap.ecs.components.core import STEP, Route
from worldmap.ecs.navigation import search
from worldmap.ecs.world import resources_of

# Two ways lead east, through gaps in a wall. The last rows are an island.
ROWS = ["." * 20 + ("." if y in (2, 17) else "#") + "." * 19 for y in range(20)]
ROWS += ["~" * 40, *["." * 40] * 12]
GOAL = 37.5, 4.5


@pytest.fixture
def world(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "FIRST_SHARE", 700)
    guard = thing("character", 3.5, 12.5, name="guard", when="not asleep")
    return world_of(tmp_path, ROWS, (1.5, 4.5), [guard, vehicle("mount", 1.5, 18.5)], wrap="none")


def route_of(world, entity=None):
    return world.get(entity or world.traveller, Route)


def found_way(world):
    while route_of(world).waited:
        world.update(STEP)
    return route_of(world).points


@pytest.mark.parametrize("rides", [False, True])
def test_a_traveller_waits_for_the_same_way_that_is_found_at_once(world, monkeypatch, rides):
    if rides:
        world.board(world.find("mount"))
    start = spot(world)
    with monkeypatch.context() as patch:
        patch.setattr(search, "FIRST_SHARE", 10**9)
        assert world.travel_to(*GOAL) and not route_of(world).waited
        at_once = route_of(world).points
    assert world.travel_to(*GOAL) and route_of(world).waited
    world.update(2 * STEP)
    assert route_of(world).waited == 3 and spot(world) == start
    assert found_way(world) == at_once
    assert go(world, *GOAL) and spot(world) == pytest.approx(GOAL, abs=0.01)


def test_a_goal_with_no_way_is_refused_at_once(world):
    log = Log(world)
    assert not world.travel_to(30.5, 28.5)
    assert log.of("on_refuse") and not world.has(world.player, Route)


def test_a_save_made_while_waiting_plays_on_alike(world):
    world.travel_to(*GOAL)
    world.update(2 * STEP)
    twin = World(world.map.path)
    twin.load_state(json.loads(json.dumps(world.state())))
    assert route_of(twin).waited == 3
    for each in world, twin:
        each.advance(3)
    assert spot(twin) == spot(world) != (1.5, 4.5)


def test_a_wall_built_while_waiting_is_gone_round(world):
    world.travel_to(*GOAL)
    world.update(2 * STEP)
    world.map.set_tile("ground", 20, 2, world.map.get_tile("ground", 20, 3))
    assert any(y > 16 for _, y in found_way(world))


def test_a_route_is_given_up_if_its_last_way_closes_while_waiting(world):
    log = Log(world)
    world.travel_to(*GOAL)
    for row in 2, 17:
        world.map.set_tile("ground", 20, row, world.map.get_tile("ground", 20, 3))
    world.advance(1)
    assert log.of("on_route_end") == [(world.player, False)]


def test_the_stick_cancels_a_search(world):
    log = Log(world)
    world.travel_to(*GOAL)
    world.move(0, 1)
    world.advance(0.5)
    assert log.of("on_route_end") == [(world.player, False)] and spot(world)[0] == 1.5


def test_only_one_search_is_put_off_at_a_time(world):
    guard = world.find("guard")
    assert world.travel_to(*GOAL) and world.travel_to(37.5, 12.5, guard)
    assert route_of(world).waited and not route_of(world, guard).waited


def test_a_cut_scene_waits_for_the_search(world):
    world.play_cutscene([cutscene.Travel(*GOAL)])
    world.advance(1)
    assert world.cutscene is not None and 1.5 < spot(world)[0] < 10
    world.skip_cutscene()
    assert spot(world) == pytest.approx(GOAL, abs=0.01)


def test_a_traveller_who_is_walled_in_while_waiting_sets_out_from_the_new_spot(world):
    world.travel_to(*GOAL)
    for cell in product((0, 1, 2), (3, 4, 5)):
        world.map.set_tile("ground", *cell, world.map.get_tile("ground", 20, 3))
    world.advance(20)
    assert spot(world) == pytest.approx(GOAL, abs=0.01)


def test_one_who_comes_back_still_waiting_does_not_take_turns_with_another(world):
    guard = world.find("guard")
    world.travel_to(37.5, 12.5, guard)
    world.flags["asleep"] = True
    world.travel_to(*GOAL)
    world.flags["asleep"] = False
    world.update(STEP)
    assert not (route_of(world).waited and route_of(world, guard).waited)
    world.advance(40)
    assert spot(world) == pytest.approx(GOAL, abs=0.01)
    assert spot(world, guard) == pytest.approx((37.5, 12.5), abs=0.01)


def test_the_search_of_a_deleted_entity_is_freed(world):
    guard = world.find("guard")
    world.travel_to(37.5, 12.5, guard)
    world.delete(guard)
    world.update(STEP)
    assert resources_of(world).stage.search is None
