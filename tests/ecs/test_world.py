import gc
import math
import weakref
from dataclasses import dataclass

import esper
import numpy as np
import pytest
from journeys import Log, at, field, hold, spot, vehicle, world_of
from mapkit import thing, write_map

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Player, Transform
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.world import World, resources_of, run_render_phase
from worldmap.errors import MapError
from worldmap.map.map import load_map

approx = pytest.approx


@dataclass
class Holds:
    thing: object


def test_the_journey_is_the_same_however_time_is_cut(tmp_path):
    things = [
        thing("region", 0, 0, 30, 30, encounters="slime:2, wolf", encounter_steps=3),
        thing("character", 9.5, 9.5, wander=4),
    ]
    ends = []
    for frames in ([1 / 30] * 150, [1 / 240] * 1200, [1.0] * 5, [0.013, 0.237] * 20):
        world = world_of(tmp_path, ["..i.f#...."] * 5 + field(10, 5), (1.5, 1.5), things)
        log = Log(world)
        world.move(0.3, 1)
        world.turn(0.4)
        for frame in frames:
            world.update(frame)
        ends.append((world.state()["entities"], log.events, resources_of(world).clock.steps))
    assert ends[0] == ends[1] == ends[2] == ends[3]
    assert len(log.of("on_encounter")) > 2


@pytest.mark.parametrize("rate", [30, 144, 240])
def test_what_is_drawn_moves_evenly_at_any_frame_rate(tmp_path, rate):
    world = world_of(tmp_path, field(40), (5.5, 5.5))
    hold(world, 1, 0, 0.5)
    drawn = []
    for _ in range(40):
        world.update(1 / rate)
        drawn.append(at(world).x - at(world).step_x * world.lag)
        assert world.camera.x == approx(drawn[-1])
    assert np.diff(drawn) == approx(4 / rate)
    assert world.time == approx(0.5 + 40 / rate)


def test_a_stall_is_dropped_not_caught_up(tmp_path):
    world = world_of(tmp_path, field(8))
    world.update(1e300)
    world.update(1 / 60)
    assert resources_of(world).clock.steps == 61


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf])
def test_numbers_that_are_not_finite_are_refused_and_change_nothing(tmp_path, bad):
    world = world_of(tmp_path, field(8))
    before = world.state()
    calls = [world.update, world.turn, world.climb, world.director.shake, world.director.blend]
    calls += [
        lambda v, f=f: f(v, 0) for f in (world.move, world.teleport, world.travel_to, world.spawn)
    ]
    for call in calls:
        with pytest.raises(ValueError, match=r"nan|inf"):
            call(bad)
    with pytest.raises(ValueError, match="-1"):
        world.update(-1)
    assert world.state() == before


def test_a_poisoned_component_or_camera_is_named_and_can_be_put_right(tmp_path):
    world = world_of(tmp_path, field(8), (1.5, 1.5))
    world.move(0, 1)
    world.camera.heading = math.nan
    with pytest.raises(ValueError, match="camera"):
        world.update(0.1)
    world.camera.heading, at(world).x = 0, math.inf
    with pytest.raises(ValueError, match=f"entity {world.player}"):
        world.update(0.1)
    world.teleport(4.5, 4.5)
    world.update(0.5)
    assert spot(world) == approx((4.5, 2.6), abs=0.1)


@pytest.mark.parametrize("wrap", ["both", "none"])
@pytest.mark.parametrize("rows", [["."], ["#"], field(5, ground="~")])
def test_huge_values_tiny_maps_and_maps_with_no_room_stay_sane(tmp_path, rows, wrap):
    world = world_of(tmp_path, rows, things=[vehicle("ship", 0.5, 0.5)], wrap=wrap)
    world.teleport(1e300, -1e300)
    assert world.travel_to(-1e300, 0.5) == (rows == ["."] and wrap == "both")
    hold(world, 1e308, -1e308, 1)
    world.interact()
    world.load_state(world.state())
    assert 0 <= at(world).x < len(rows) and 0 <= at(world).y < len(rows)


def test_a_huge_velocity_is_held_to_the_top_speed(tmp_path):
    world = world_of(tmp_path, field(8), (1.5, 1.5))
    world.get(world.player, Body).velocity_x = 1e100
    world.update(1 / 60)
    assert at(world).step_x == approx(10_000 / 60)


def test_tile_objects_stand_on_their_feet(tmp_path):
    world = world_of(tmp_path, field(8), things=[thing("", 2, 5, 2, 3, name="oak", gid=5)])
    oak = world.find("oak")
    assert spot(world, oak) == (3, 5)
    assert (world.get(oak, Billboard).width, world.get(oak, Billboard).height) == (2, 3)


def test_two_worlds_and_the_hosts_esper_keep_apart_even_when_a_handler_raises(tmp_path):
    host, mine = esper.current_world, esper.create_entity(Holds("host"))
    one, other = (world_of(tmp_path, field(8), (1.5, 1.5)) for _ in range(2))

    def fail(terrain):
        assert esper.component_for_entity(mine, Holds).thing == "host"
        raise KeyError(terrain)

    one.push_handlers(on_terrain_change=fail)
    with pytest.raises(KeyError, match="grass"):
        hold(one, 1, 0, 1)
    with other.activate():
        one.update(0.5)
        assert not esper.get_component(Holds)
        assert len(esper.get_component(Player)) == len(esper.get_component(CollisionMap)) == 1
    assert at(one).x > 3 and spot(other) == (1.5, 1.5)
    assert esper.current_world == host
    esper.delete_entity(mine, immediate=True)


def test_a_hosts_esper_handler_may_die_while_our_world_is_active(tmp_path):
    world, handlers = world_of(tmp_path, field(4)), [lambda: None]
    esper.set_handler("ping", handlers[0])
    with world.activate():
        handlers.clear()
    assert "ping" not in esper.event_registry


def test_closed_and_dropped_worlds_leave_nothing_behind(tmp_path):
    world_map, names = load_map(write_map(tmp_path, field(4))), esper.list_worlds()
    alive = []
    for index in range(20):
        world = World(world_map)
        world.spawn(0, 0, Holds(world))
        world.update(0.1)
        alive.append(weakref.ref(world))
        if index % 2:
            world.close()
    with pytest.raises(RuntimeError, match="closed"):
        world.update(0.1)
    del world
    gc.collect()
    assert not any(ref() for ref in alive)
    assert esper.list_worlds() == names


def test_a_games_system_between_phases_can_change_the_velocity(tmp_path):
    world = world_of(tmp_path, field(20), (5.5, 5.5))

    def wind(world, seconds):
        world.get(world.player, Body).velocity_y = 3.0

    world.add_system(wind, "collision", before=True)
    world.update(1)
    assert spot(world) == approx((5.5, 8.5))
    world.remove_system(wind)
    world.update(1)
    assert at(world).y < 8.6


def test_esper_processors_run_each_step_and_survive_a_double_delete(tmp_path):
    world, calls = world_of(tmp_path, field(4)), []

    class Reaper(esper.Processor):
        def process(self, seconds):
            calls.append(seconds)
            esper.delete_entity(doomed)

    doomed = world.spawn(1, 1, Body())
    with world.activate():
        esper.add_processor(Reaper())
    world.update(0.1)
    assert calls == [1 / 60] * 6
    with pytest.raises(KeyError, match="Transform"):
        world.get(doomed, Transform)


def test_render_systems_run_only_when_asked(tmp_path):
    world, calls = world_of(tmp_path, field(4)), []
    world.add_system(lambda *_: calls.append(len(esper.get_component(Player))), "render")
    world.update(0.1)
    run_render_phase(world)
    assert calls == [1]


def test_a_reloaded_map_keeps_the_player_the_game_and_the_story(tmp_path):
    things = [vehicle("mount", 1.5, 1.5), thing("", 4, 4, 1, 1, name="oak", gid=5)]
    world = world_of(tmp_path, field(10), (1.5, 1.5), things)
    log, pet = Log(world), world.spawn(7, 7, Holds("pet"))
    world.map.set_tile("ground", 9, 9, 5)
    world.camera.pitch = 50
    world.interact()
    world.teleport(5.5, 0.5)
    things = [
        thing("player", 8, 8),
        vehicle("mount", 1.5, 1.5, speed=2.0),
        thing("place", 7, 0, 1, 1, name="inn"),
    ]
    world.replace_map(load_map(write_map(tmp_path, ["...###....", *field(10, 9, "#")], things)))
    assert spot(world) == (6.5, 0.5)
    assert world.get(world.vehicle, VehicleKind).speed == 2
    assert world.get(pet, Holds).thing == "pet" and world.camera.pitch == 50
    assert world.map.surface_at(9.5, 9.5).terrain == "forest"
    with pytest.raises(KeyError):
        world.find("oak")
    hold(world, 1, 0, 1)
    assert log.names("on_enter_place") == ["inn"]


def test_a_reload_that_fails_changes_nothing(tmp_path):
    world = world_of(tmp_path, field(10), (1.5, 1.5), [vehicle("mount", 3.5, 1.5)])
    before, old = world.state(), world.map
    with pytest.raises(MapError, match="speed"):
        world.replace_map(
            load_map(write_map(tmp_path, field(5), [vehicle("cart", 1, 1, speed="fast")]))
        )
    assert world.map is old and world.state() == before
