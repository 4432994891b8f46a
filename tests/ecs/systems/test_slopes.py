import math

import numpy as np
import pytest
from journeys import at, go, hilly, hold, spot, vehicle

import worldmap

approx = pytest.approx


def ramp(folder, degrees, things=(), **options):
    rise = math.tan(math.radians(degrees))
    return hilly(folder, lambda x, y: x * rise, 40, (20, 20), things, wrap="none", **options)


@pytest.mark.parametrize(("heading", "pitch", "roll"), [(90.0, 20, 0), (0.0, 0, -20)])
def test_a_vehicle_leans_on_a_ramp_parked_or_ridden(tmp_path, heading, pitch, roll):
    world = ramp(tmp_path, 20, [vehicle("cart", 20, 20, heading=heading)])
    cart = at(world, world.find("cart"))
    assert (cart.pitch, cart.roll) == approx((pitch, roll), abs=0.05)
    world.interact()
    hold(world, 0, 1, 0.5)
    assert (at(world).pitch, at(world).roll) == approx((pitch, roll), abs=0.05)
    assert at(world).z == approx(world.map.height_at(*spot(world)))


def test_uphill_slows_and_downhill_speeds(tmp_path):
    world, drag = ramp(tmp_path, 20), 0.8 * math.tan(math.radians(20))
    for east in (1, -1):
        hold(world, east, 0, 1)
        assert at(world).step_x * 60 == approx(east * 4 * (1 - east * drag), abs=0.01)
        assert at(world).z == approx(at(world).x * math.tan(math.radians(20)), abs=0.001)
        assert at(world).pitch == 0


def test_ice_slides_downhill_where_grass_holds_and_parked_vehicles_stay(tmp_path):
    grass, ice = ramp(tmp_path, 20), ramp(tmp_path, 20, [vehicle("mount", 30, 9)], ground="i")
    grass.advance(2)
    ice.advance(2)
    assert spot(grass) == (20, 20) and at(ice).x < 17
    assert spot(ice, ice.find("mount")) == (30, 9)


def test_a_cliff_is_not_climbed_and_routes_go_by_the_pass(tmp_path):
    def ridge(x, y):
        return np.maximum(4 - 2 * abs(x - 20), 0) * np.clip((30 - y) / 4, 0, 1)

    world = hilly(tmp_path, ridge, 40, (15.5, 10.5), wrap="none")
    hold(world, 1, 0, 4)
    assert at(world).x < 18.6
    assert go(world, 25.5, 10.5) and world.time > 4 + 36 / 4


def test_a_fast_cart_leaves_the_ground_over_a_crest_and_a_mount_does_not(tmp_path):
    gaps = {}
    for kind in ("cart", "mount"):
        things = [vehicle(kind, 5, 20, heading=90.0)]
        world = hilly(
            tmp_path, lambda x, y: np.maximum(2 - abs(x - 20) / 3, 0), 60, (5, 20), things
        )
        world.interact()
        world.camera.heading = 90
        world.move(0, 1)
        gaps[kind] = []
        for _ in range(240):
            world.update(1 / 60)
            gaps[kind].append(at(world).z - world.map.height_at(*spot(world)))
    assert max(gaps["cart"]) > 0.5 and min(gaps["cart"]) == gaps["cart"][-1] == 0
    assert max(gaps["mount"]) == 0


def waves(x, y):
    return 2.5 + 2.5 * np.sin(x * math.tau / 20) * np.sin(y * math.tau / 20)


def test_the_airship_clears_the_peaks(tmp_path):
    world = hilly(tmp_path, waves, 40, (15, 5), [vehicle("airship", 15, 5)])
    world.interact()
    world.move(1, 0)
    for _ in range(180):
        world.update(1 / 60)
        assert at(world).z > world.map.height_at(*spot(world))
    assert at(world).z == approx(world.map.heights.high + 2.5)


def test_the_camera_rises_over_hills_gently_and_never_enters_one(tmp_path):
    world = hilly(tmp_path, waves, 40, (5, 5))
    camera, along, pitches, seen = world.camera, np.linspace(0.05, 1, 50)[:, None], [], []
    camera.pitch = 10
    world.teleport(5, 5)
    world.move(0.3, 1)
    world.turn(0.2)
    for _ in range(750):
        world.update(1 / 60)
        target = np.array([camera.x, camera.y, camera.z])
        x, y, z = (target + along * (np.array(camera.eye()) - target)).T
        clear = z > world.map.heights.at_points(x, y)
        assert clear[-1]
        pitches.append(camera.pitch)
        seen.append(clear.all())
    assert np.abs(np.diff(pitches)).max() < 0.5 and np.mean(seen) > 0.9
    assert max(pitches) > 30 and min(pitches) >= 10


@pytest.mark.parametrize("spot", [(101.7, 121), (106.5, 127.5)])
def test_the_camera_does_not_nod_as_it_turns_in_the_samples_pass(spot):
    world, pitches = worldmap.World(worldmap.SAMPLE_MAP), []
    world.teleport(*spot)
    world.turn(1)
    for _ in range(400):
        world.update(1 / 60)
        x, y, z = world.camera.eye()
        assert z > world.map.height_at(x, y)
        pitches.append(world.camera.pitch)
    assert np.abs(np.diff(pitches)).max() < 0.5
