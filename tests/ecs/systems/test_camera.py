from dataclasses import replace

import pytest
from journeys import Log, field, hold, spot, vehicle, world_of
from mapkit import thing

from worldmap.ecs.world import resources_of

approx = pytest.approx


@pytest.fixture
def world(tmp_path):
    tour = thing("", 10, 30, name="Tour", points=[(0, 0), (0, -20), (20, -20)])
    return world_of(tmp_path, field(40), (5.5, 5.5), [tour, vehicle("cart", 5.5, 5.5)])


def test_a_camera_that_follows_nothing_is_left_alone(world):
    world.interact()
    hold(world, 1, 1, 0.51)
    world.camera.follow = None
    before = replace(world.camera)
    world.update(1)
    world.teleport(20, 20)
    world.interact()
    world.update(1)
    assert world.camera == before


def test_a_blend_eases_the_short_way_round_and_says_when_it_is_over(world):
    log, camera = Log(world), world.camera
    camera.pitch, camera.heading = 20, 350
    world.director.blend(2, pitch=60, heading=30, name="look up")
    world.update(0.5 + 1 / 60)  # What is drawn is one step behind.
    assert (camera.pitch, camera.heading % 360) == approx((20 + 40 * 5 / 32, 350 + 40 * 5 / 32))
    assert not log.of("on_camera_move_end")
    world.advance(1.5 - 1 / 60)
    assert (camera.pitch, camera.heading) == (60, 30)
    assert log.of("on_camera_move_end") == ["look up"]


def test_a_pan_crosses_the_seam_and_stays_until_told_to_follow(world):
    world.director.blend(1, ease="linear", x=35.5)
    world.update(0.25 + 1 / 60)
    assert world.camera.x % 40 == approx(3)
    world.advance(2)
    assert world.camera.x == 35.5
    world.director.follow()
    world.update(0.05)
    assert 35.5 < world.camera.x % 40 < 40
    world.advance(3)
    assert (world.camera.x, world.camera.y) == spot(world)


def test_a_fly_over_follows_its_polyline_and_hands_the_camera_back(world):
    log, camera = Log(world), world.camera
    world.director.fly_over("tour", 4, ease="linear")
    world.advance(1 + 1 / 60)
    assert (camera.x, camera.y, camera.heading) == approx((10, 20, 0))
    world.advance(2)
    assert (camera.x, camera.y, camera.heading) == approx((20, 10, 90))
    world.advance(4)
    assert log.of("on_camera_move_end") == ["tour"]
    assert (camera.x, camera.y, camera.follow) == (5.5, 5.5, world.player)


def test_a_shake_dies_away_to_nothing(world):
    world.director.shake(0.05, 1)
    jolts = []
    for _ in range(60):
        world.update(1 / 60)
        jolts.append(abs(world.camera.shake_x) + abs(world.camera.shake_y))
    assert 0.1 > max(jolts[:20]) > 2 * max(jolts[40:]) > 0 == jolts[-1]


def test_a_mistaken_move_is_explained_and_changes_nothing(world):
    with pytest.raises(ValueError, match="it has: Tour"):
        world.director.fly_over("tuor")
    with pytest.raises(ValueError, match="not zoom"):
        world.director.blend(x=3, zoom=2)
    with pytest.raises(ValueError, match="smooth, linear"):
        world.director.fly_over("tour", ease="bouncy")
    assert world.camera.follow == world.player and not resources_of(world).camera.moves
