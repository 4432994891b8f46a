import math

import numpy as np
import pytest
from viewkit import aim, patterned_world

from worldmap import Frustum, LevelEye, NumpyRenderer, effects


@pytest.fixture
def world(tmp_path):
    world = patterned_world(tmp_path, (300, 200))
    aim(world, x=150.0, y=100.0)
    return world


@pytest.mark.parametrize("pitch", [3, 21, 60, 90])
@pytest.mark.parametrize("heading", [0, 77, 200, -45])
def test_the_point_looked_at_is_at_the_centre(world, pitch, heading):
    aim(world, pitch=pitch, heading=heading)
    renderer = NumpyRenderer(world, (401, 230))
    assert renderer.project(150, 100) == pytest.approx((200.5, 115))
    assert renderer.pick(200.5, 115) == pytest.approx((150, 100))


def test_heading_90_has_east_ahead_and_south_to_the_right(world):
    aim(world, heading=90, pitch=90, distance=10, fov=90)
    renderer = NumpyRenderer(world, (200, 200))
    assert renderer.project(151, 100) == pytest.approx((100, 90))
    assert renderer.project(150, 102) == pytest.approx((120, 100))


def test_a_level_camera_gives_the_floor_mapping(world):
    h, d = 100, 200
    aim(world, pitch=0, z=h / 16, distance=d / 16, fov=math.degrees(2 * math.atan(h / d)))
    x, y = NumpyRenderer(world, (300, 2 * h)).pick(150 + 30, 2 * h - 60)
    assert ((x - 150) * 16, (100 - y) * 16 + d) == pytest.approx((75, 500))


def test_the_level_eye_gives_the_floor_mapping(world):
    aim(world, classic=LevelEye(h=100, d=200))
    renderer = NumpyRenderer(world, (300, 240))
    x, y = renderer.pick(150 + 30, 240 - 60)
    assert ((x - 150) * 16, (100 - y) * 16 + 200) == pytest.approx((75, 500))
    assert renderer.pick(150, 240 - 100.5) is None


@pytest.mark.parametrize("near", [0, 2])
@pytest.mark.parametrize("s", [0.2, 0.5, 1])
def test_a_frustums_rows_join_its_edge_rays(world, near, s):
    aim(world, heading=30, classic=Frustum(near=near, far=6, fov=70))
    renderer, distance = NumpyRenderer(world, (320, 200)), near + (6 - near) / s
    for column, ray in ((0, math.radians(30 - 35)), (320, math.radians(30 + 35))):
        end = (150 + distance * math.sin(ray), 100 - distance * math.cos(ray))
        assert renderer.pick(column, 100 + 100 * s) == pytest.approx(end)


def test_pick_undoes_project_under_any_camera_and_effect(world):
    random, checked = np.random.default_rng(1), 0
    looks = [[], [effects.Globe(60)], [effects.Barrel(40)], [effects.Ripple()], [effects.Mosaic(3)]]
    for trial in range(200):
        world.effects = looks[trial % len(looks)]
        pitch, heading, fov, distance = random.uniform((5, 0, 20, 3), (90, 360, 100, 30))
        aim(world, pitch=pitch, heading=heading, fov=fov, distance=distance)
        renderer, pixel = NumpyRenderer(world, (480, 270)), random.uniform(0, (480, 270))
        place = renderer.pick(*pixel)
        if place and math.dist(place, (150, 100)) < 40 and renderer.pick(pixel[0], pixel[1] - 25):
            assert renderer.project(*place) == pytest.approx(pixel, abs=1e-4)
            checked += 1
    assert checked > 120


def test_there_is_no_pixel_for_a_point_behind_the_eye_and_no_point_for_the_sky(world):
    renderer = NumpyRenderer(world, (320, 180))
    assert renderer.project(150, 140) is None
    assert renderer.pick(160, 2) is None


def test_a_point_over_the_seam_is_projected_the_short_way(world):
    renderer = NumpyRenderer(world, (320, 180))
    inland = renderer.project(152, 97)
    aim(world, x=299.0, y=1.0)
    assert renderer.project(1, 198) == pytest.approx(inland)
    assert renderer.pick(*inland) == pytest.approx((1, 198))


def test_a_globe_hides_what_is_over_its_curve_unless_it_is_tall(world):
    world.effects.append(effects.Globe(50))
    renderer = NumpyRenderer(world, (320, 180))
    assert renderer.project(150, 50) is None
    assert renderer.project(150, 50, z=30) is not None


def test_tall_tiles_are_not_distorted(tmp_path):
    world = patterned_world(tmp_path, tile=(8, 20))
    aim(world, x=10.0, y=10.0, pitch=90, heading=33)
    renderer = NumpyRenderer(world, (200, 200))
    east, south = (math.dist(renderer.project(*to), (100, 100)) for to in ((11, 10), (10, 11)))
    assert south / east == pytest.approx(20 / 8)


@pytest.mark.parametrize(
    ("name", "value"),
    [("x", math.nan), ("heading", math.inf), ("fov", 0), ("fov", 200), ("distance", -1)],
)
def test_a_senseless_camera_is_named_and_does_no_lasting_harm(world, name, value):
    renderer, sensible = NumpyRenderer(world, (64, 36)), getattr(world.camera, name)
    before = renderer.render()
    aim(world, **{name: value})
    with pytest.raises(ValueError, match=f"camera.{name} is {value}"):
        renderer.render()
    aim(world, **{name: sensible})
    assert (renderer.render() == before).all()


@pytest.mark.parametrize("size", [(0, 10), (10, -1), (10**6, 10), (10.5, 10), (math.nan, 1)])
def test_a_senseless_size_is_refused(world, size):
    with pytest.raises(ValueError, match="pixels"):
        NumpyRenderer(world, size)


@pytest.mark.parametrize("value", [math.nan, math.inf, 1e300])
def test_a_senseless_point_is_refused(world, value):
    renderer = NumpyRenderer(world, (64, 36))
    with pytest.raises(ValueError, match="cannot pick"):
        renderer.pick(value, -value)
    with pytest.raises(ValueError, match="cannot project"):
        renderer.project(value, -value)
