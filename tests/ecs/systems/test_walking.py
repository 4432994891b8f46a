import math

import numpy as np
import pytest
from journeys import at, field, hold, spot, world_of
from mapkit import TILES, thing
from PIL import Image

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Patrol
from worldmap.ecs.resources.bodies import ARRAYS_FROM

approx = pytest.approx


def test_a_walker_makes_four_tiles_a_second_relative_to_the_camera(tmp_path):
    world = world_of(tmp_path, field(40), (20.5, 20.5))
    world.camera.heading = 90
    hold(world, 0, 1, 0.5)
    x = at(world).x
    world.update(1.0)
    assert spot(world) == approx((x + 4, 20.5))
    assert at(world).heading == approx(90)


def test_a_diagonal_is_no_faster(tmp_path):
    world = world_of(tmp_path, field(40), (20.5, 20.5))
    hold(world, 1, 1, 1)
    assert math.hypot(at(world).step_x, at(world).step_y) == approx(4 / 60)


def test_tall_tiles_take_longer_to_cross(tmp_path):
    world = world_of(tmp_path, field(40), (20.5, 20.5), tile=(16, 32))
    hold(world, 0, 1, 1)
    assert at(world).step_y == approx(-2 / 60)


def test_forest_halves_the_speed_and_hides_the_legs(tmp_path):
    world = world_of(tmp_path, field(20, ground="f"), (10.5, 10.5))
    hold(world, 1, 0, 1)
    assert at(world).step_x == approx(2 / 60)
    assert world.get(world.player, Billboard).sink == 0.3


@pytest.mark.parametrize("barrier", "#~r")
def test_a_walker_stops_a_radius_from_rock_and_water_and_slides_along_it(tmp_path, barrier):
    world = world_of(tmp_path, [f"....{barrier}."] * 30, (2.5, 20.5))
    hold(world, 1, 1, 3)
    assert at(world).x == approx(3.7, abs=0.002)
    assert at(world).y < 14


def test_a_walker_slides_along_a_slanting_wall(tmp_path):
    wall = thing("collision", 2, 12, points=[(0, 0), (10, -10), (0, -10)], closed=True)
    world = world_of(tmp_path, field(20), (4.5, 12.5), [wall])
    hold(world, 0, 1, 2)
    assert at(world).x > 6
    assert at(world).x + at(world).y == approx(14.6, abs=0.2)


def test_a_walker_who_clips_a_doorpost_gets_through_the_door(tmp_path):
    world = world_of(tmp_path, [".....", "##.##", ".....", "....."], (2.85, 2.5), wrap="none")
    hold(world, 0, 1, 1)
    assert at(world).y < 1


def test_a_plank_marked_not_solid_bridges_a_river(tmp_path):
    tiles = TILES | {"=": ((120, 80, 0), "", {"solid": False})}
    layers = [("planks", ["  =  "], {})]
    world = world_of(tmp_path, ["..r.#"], (0.5, 0.5), tiles=tiles, layers=layers)
    hold(world, 1, 0, 2)
    assert at(world).x == approx(3.7, abs=0.002)


def test_ice_slides_for_the_distance_that_its_grip_gives(tmp_path):
    world = world_of(tmp_path, field(40, ground="i"), (5.5, 5.5))
    hold(world, 1, 0, 1)
    x = at(world).x
    hold(world, 0, 0, 2)
    assert at(world).x - x == approx(4**2 / (2 * 60 * 0.1), abs=0.05)


def test_the_seam_is_crossed_and_an_unwrapped_edge_is_solid(tmp_path):
    world = world_of(tmp_path, field(10), (1.5, 1.5), wrap="x")
    hold(world, -1, 1, 1)
    assert 8 < at(world).x < 10
    assert at(world).y == approx(0.3, abs=0.002)


@pytest.mark.parametrize("bodies", [0, ARRAYS_FROM])
def test_a_fence_an_eighth_of_a_tile_thick_stops_a_thousand_tiles_a_second(tmp_path, bodies):
    world = world_of(tmp_path, field(100, 40), (2.5, 2.5), [thing("collision", 80, 0, 0.125, 40)])
    for index in range(bodies):
        world.spawn(2.5, 5.5 + index, Body(pace=250, stick_x=1))
    world.get(world.player, Body).pace = 250
    hold(world, 1, 0, 4 / 60)
    assert at(world).step_x == approx(1000 / 60)
    world.update(0.3)
    assert at(world).x == approx(79.7, abs=0.002)


def test_a_painted_wall_of_any_resolution_stops_a_walker(tmp_path):
    paint = np.zeros((37, 53, 4), np.uint8)
    paint[:, 30] = 255
    Image.fromarray(paint).save(tmp_path / "data.png")
    world = world_of(tmp_path, field(10), (2.5, 2.5), data_texture="data.png")
    hold(world, 1, 0, 2)
    assert at(world).x == approx(30 / 5.3 - 0.3, abs=1 / 16)


def test_a_crowd_moves_by_the_same_rules_as_one_body(tmp_path):
    rows = ["..f..i#.", "........"] * 40
    ends = []
    for count in (1, ARRAYS_FROM):
        world = world_of(tmp_path, rows, (0.5, 79.5))
        walkers = [
            world.spawn(0.5, 0.4 + 4 * n, Body(stick_x=0.9, stick_y=0.02)) for n in range(count)
        ]
        world.advance(4)
        ends.append(spot(world, walkers[0]))
    assert ends[0] == approx(ends[1])
    assert ends[0][0] == approx(5.7, abs=0.002)


@pytest.mark.parametrize("bystanders", [0, 60])
def test_bodies_that_meet_head_on_step_round_each_other(tmp_path, bystanders):
    world = world_of(tmp_path, field(80), (40.5, 40.5))
    for index in range(bystanders):
        world.spawn(index + 0.5, 60.5, Body())
    one = world.spawn(77.5, 5.5, Body(pace=0.5), Patrol([(3.5, 5.5)]))
    other = world.spawn(3.5, 5.5, Body(pace=0.5), Patrol([(77.5, 5.5)]))
    gaps = []
    for _ in range(360):
        world.update(1 / 60)
        gaps.append(abs(world.collision.offset(*spot(world, one), *spot(world, other))))
    assert min(gaps) > 0.5
    assert spot(world, one) == approx((3.5, 5.5), abs=0.15)


def test_cell_by_cell_a_tap_is_one_cell_and_a_hold_is_smooth(tmp_path):
    world = world_of(tmp_path, ["..........#"] * 9, (1.5, 4.5), walking="cells")
    hold(world, 1, 0.4, 0.05)
    hold(world, 0, 0, 1)
    assert spot(world) == approx((2.5, 4.5))
    hold(world, 1, 0, 0.2)
    for _ in range(60):
        world.update(1 / 60)
        assert at(world).step_x == approx(4 / 60)
    world.advance(2)
    assert spot(world) == approx((9.5, 4.5))
    hold(world, 0, 1, 0.3)
    hold(world, -1, 0, 0.3)
    hold(world, 0, 0, 1)
    assert (at(world).x % 1, at(world).y % 1) == approx((0.5, 0.5))


def test_the_party_follows_round_a_corner_and_over_the_seam(tmp_path):
    world = world_of(tmp_path, field(20), (17.5, 10.5))
    second, third = world.add_follower(gap=1), world.add_follower(gap=2)
    hold(world, 1, 0, 0.8)
    hold(world, 0, 0, 0.2)
    corner = at(world).x
    hold(world, 0, 1, 0.5)
    walked = 10.5 - at(world).y
    assert spot(world, second) == approx((corner, at(world).y + 1), abs=0.01)
    assert spot(world, third) == approx(((corner - (3 - walked)) % 20, 10.5), abs=0.1)
    assert at(world, third).heading == approx(90)


def test_without_a_start_the_player_takes_the_free_cell_nearest_the_centre(tmp_path):
    assert spot(world_of(tmp_path, [".####", "#####", "####.", "#####", "#####"])) == (4.5, 2.5)


def test_a_teleport_into_a_wall_lands_beside_it(tmp_path):
    world = world_of(tmp_path, [".###~..."], (0.5, 0.5), wrap="none")
    world.teleport(4.2, 0.5)
    assert spot(world) == (5.5, 0.5) == (world.camera.x, world.camera.y)
    world.teleport(5.05, 0.5)
    assert spot(world) == approx((5.3, 0.5))


def test_a_wall_built_on_the_player_moves_them_out(tmp_path):
    world = world_of(tmp_path, ["#..#"], (1.5, 0.5), wrap="none")
    world.map.set_tile("ground", 1, 0, 2)
    world.update(1 / 60)
    assert spot(world) == (2.5, 0.5)
