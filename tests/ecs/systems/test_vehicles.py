import math
from dataclasses import replace

import esper
import pytest
from journeys import Log, at, field, go, hold, spot, vehicle, world_of
from mapkit import TILES, thing, write_map

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Transform, Vehicle
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.world import World
from worldmap.errors import MapError

approx = pytest.approx
STRAIT = ["..~~~~~~r.#"] * 5


def afloat(folder, rows=STRAIT, tiles=TILES, **properties):
    ship = vehicle("ship", 2.5, 2.5, **properties)
    world = world_of(folder, rows, (1.5, 2.5), [ship], heading=90.0, tiles=tiles)
    log = Log(world)
    assert world.interact()
    return world, log


def test_a_ship_cannot_leave_the_sea_even_for_a_river(tmp_path):
    world, log = afloat(tmp_path)
    hold(world, 1, 0, 3)
    assert spot(world) == spot(world, world.vehicle) == approx((7.55, 2.5), abs=0.002)
    assert [each.kind for each in log.of("on_board")] == ["ship"]
    assert not world.get(world.player, Billboard).visible


def test_the_rider_is_seen_in_the_saddle_only_while_riding(tmp_path):
    world = world_of(tmp_path, field(9), (4, 4), [vehicle("mount", 4, 4)])
    hero = world.get(world.player, Billboard).sprite

    def heights_of_the_hero():
        with world.activate():
            drawn = [pair for _, pair in esper.get_components(Transform, Billboard)]
        return [t.z for t, board in drawn if board.sprite is hero and board.visible]

    on_foot = world.state()
    world.interact()
    hold(world, 1, 0, 0.5)
    assert heights_of_the_hero() == [0.85]
    world.load_state(on_foot)
    assert heights_of_the_hero() == [0]


def test_a_boat_keeps_to_rivers(tmp_path):
    world = world_of(tmp_path, [".rrr~~"], (0.5, 0.5), [vehicle("boat", 1.5, 0.5)], heading=90.0)
    world.interact()
    hold(world, 1, 0, 3)
    assert at(world).x == approx(3.6, abs=0.002)


def test_a_vehicle_behind_or_far_off_is_not_boarded(tmp_path):
    world = world_of(tmp_path, STRAIT, (1.5, 2.5), [vehicle("ship", 2.5, 2.5)], heading=270.0)
    assert not world.interact()
    world.teleport(0.5, 2.5)
    at(world).heading = 90
    assert not world.interact()


def test_a_vehicle_alongside_is_boarded_unless_there_is_a_door_ahead(tmp_path):
    ship = vehicle("ship", 2.5, 2.5)
    world = world_of(tmp_path, STRAIT, (1.5, 2.5), [ship])
    assert world.interact()
    assert world.vehicle.kind == "ship"

    door = thing("place", 1.5, 1.5, name="Inn", interact=True)
    log = Log(world := world_of(tmp_path, STRAIT, (1.5, 2.5), [ship, door]))
    assert world.interact()
    assert (world.vehicle, log.names("on_enter_place")) == (None, ["Inn"])


def test_nobody_gets_off_at_sea_and_the_ship_stays_where_it_was_left(tmp_path):
    world, log = afloat(tmp_path)
    assert go(world, 5.5, 1.5)
    assert not world.interact()
    assert log.of("on_refuse") == ["Cannot get off here: there is no shore within reach."]
    hold(world, -1, 0, 2)
    moored = spot(world)
    assert world.interact()
    assert spot(world) == (1.5, 1.5) and world.vehicle is None
    world.advance(2)
    assert spot(world, world.find("ship")) == moored
    hold(world, 1, 0, 2)
    assert world.interact() and world.vehicle.name == "ship"


def test_a_ship_with_docks_lands_only_there(tmp_path):
    tiles = TILES | {"d": ((99, 60, 0), "Dock", {})}
    world, log = afloat(tmp_path, ["..~~~~d#"] * 5, tiles, docks="dock")
    assert not world.interact()
    assert "only at dock" in log.of("on_refuse")[0]
    hold(world, 1, 0, 2)
    assert world.interact() and spot(world) == (6.5, 2.5)


def test_nobody_is_put_on_another_vehicle(tmp_path):
    world, log = afloat(tmp_path)
    world.spawn_vehicle("mount", 1.5, 2.5)
    assert not world.interact()
    assert "the mount is in the way" in log.of("on_refuse")[0]


def test_the_airship_climbs_banks_crosses_everything_and_says_why_it_cannot_land(tmp_path):
    things = [vehicle("airship", 1.5, 1.5), thing("place", 8, 0, 2, 4, name="town")]
    world = world_of(tmp_path, ["...###~~~~" + "." * 40] * 4, (1.5, 1.5), things)
    log = Log(world)
    world.interact()
    hold(world, 1, 0, 0.3)
    assert 0 < at(world).z < 2.5 and at(world).roll > 10
    world.advance(2)
    assert at(world).z == 2.5 and at(world).x > 12 and not log.of("on_enter_place")
    for x, terrain in ((4.5, "rock"), (7.5, "sea")):
        assert go(world, x, 1.5) and not world.interact()
        assert log.of("on_refuse")[-1] == f"Cannot land here: nobody can stand on {terrain}."
    assert go(world, 20.5, 1.5) and world.interact()
    hold(world, 0, 0, 2)
    assert world.vehicle is None and len(log.of("on_disembark")) == 1
    assert (*spot(world), at(world, world.find("airship")).z) == approx((20.5, 1.5, 0), abs=0.02)


def test_the_airship_climbs_above_the_clouds_and_dives_no_lower_than_its_floor(tmp_path):
    world = world_of(tmp_path, field(9), (4, 4), [vehicle("airship", 4, 4)], cloud_height=30.0)
    world.interact()
    world.climb(1)
    world.advance(15)
    assert at(world).z == approx(50)
    world.climb(-1)
    world.advance(15)
    assert at(world).z == approx(2.5)


def test_a_landing_is_called_off_if_the_ground_floods(tmp_path):
    world = world_of(tmp_path, field(9), (4.5, 4.5), [vehicle("airship", 4.5, 4.5)])
    log = Log(world)
    world.interact()
    world.advance(2)
    world.interact()
    world.map.set_tile("ground", 4, 4, 3)
    world.advance(4)
    assert world.vehicle and at(world).z == 2.5 and "sea" in log.of("on_refuse")[0]


def test_a_cart_steers_and_drifts_more_on_ice(tmp_path):
    slips = []
    for ground in ".i":
        world = world_of(tmp_path, field(30, ground=ground), (9, 9), [vehicle("cart", 9, 9)])
        world.interact()
        hold(world, 0, 1, 12)
        hold(world, 1, 1, 0.5)
        body = world.get(world.vehicle, Body)
        assert at(world).heading == approx(65)
        assert 0 < world.camera.heading < 65
        slips.append(
            at(world).heading - math.degrees(math.atan2(body.velocity_x, -body.velocity_y))
        )
    assert 0 < slips[0] < 10 and slips[1] > 50


def test_the_camera_blends_to_the_vehicle_and_back_to_the_games_own_settings(tmp_path):
    world = world_of(tmp_path, field(30), (9, 9), [vehicle("airship", 9, 9)])
    camera = world.camera
    camera.distance, camera.pitch, camera.fov, camera.heading = 20, 40, 60, 33
    world.interact()
    world.update(0.1)
    assert 20 < camera.distance < 23
    hold(world, 0, 1, 6)
    assert (camera.distance, camera.pitch, camera.fov) == approx((30, 45, 70))
    world.interact()
    hold(world, 0, 0, 8)
    assert (camera.distance, camera.pitch, camera.fov, camera.heading) == approx((20, 40, 60, 33))


def test_kinds_come_from_tiled_and_from_python(tmp_path):
    things = [
        thing("player", 0.5, 0.5),
        thing("Vehicle", 0.5, 0.5, kind_="Drill", Terrain="Land, rock", speed="2"),
        thing("vehicle", 6.5, 0.5, name="hover", kind_="hovercraft"),
        thing("vehicle", 7.5, 0.5, name="junk", kind_="junk", based_on="ship"),
    ]
    hovercraft = VehicleKind("hovercraft", terrain=("land", "sea"))
    world = World(write_map(tmp_path, ["..##.~~~"], things), kinds=[hovercraft])
    world.interact()
    hold(world, 1, 0, 4)
    assert at(world).x == approx(4.6, abs=0.002)
    assert world.get(world.find("hover"), VehicleKind) == hovercraft
    assert world.get(world.find("junk"), VehicleKind) == replace(world.kind("ship"), name="junk")


@pytest.mark.parametrize("wrong", [{"size": 99.0}, {"based_on": "shp"}, {"image": "none.png"}])
def test_a_senseless_vehicle_is_an_error_that_names_it(tmp_path, wrong):
    with pytest.raises(MapError, match=rf"'cart'.*{next(iter(wrong))}"):
        world_of(tmp_path, field(4), things=[vehicle("cart", 1, 1, **wrong)])


def test_a_bare_vehicle_component_can_be_boarded_and_sinking_it_puts_the_player_ashore(tmp_path):
    world = world_of(tmp_path, STRAIT, (1.5, 2.5), heading=90.0)
    with world.activate():
        ship = esper.create_entity(Transform(2.5, 2.5), Vehicle("ship"))
    assert world.interact() and go(world, 3.5, 2.5)
    with world.activate():
        esper.delete_entity(ship)
    world.update(0.1)
    assert world.vehicle is None and spot(world) == (1.5, 2.5)


def test_the_party_rides_out_of_sight(tmp_path):
    world = world_of(tmp_path, field(20), (5.5, 9.5), [vehicle("mount", 5.5, 5.5)])
    friend = world.get(world.add_follower(), Billboard)
    hold(world, 0, 1, 1)
    assert friend.visible and world.interact()
    for _ in range(30):
        world.update(1 / 60)
        assert not friend.visible
