"""The built-in systems can be removed and replaced, and obey the CollisionMap component."""

from dataclasses import dataclass

import esper
import pytest
from tinymap import GRASS, WALL, at, hold, listen, thing, write_map

import worldmap
from worldmap import CollisionMap, World, systems

START = thing(1, "player", 5.5, 9.5)
WALLED = {"Ground": lambda x, y: WALL if y == 7 else GRASS}


def test_without_the_encounters_system_nothing_attacks_until_it_is_put_back():
    world = World(write_map(encounters="wolf", encounter_steps=2))
    met = listen(world, "on_encounter")
    world.remove_system(systems.Encounters)
    hold(world, 0, 1, 5)
    assert met == []
    with pytest.raises(ValueError, match="Encounters is not one of"):
        world.remove_system(systems.Encounters)
    world.add_system(systems.Encounters)
    hold(world, 0, 1, 5)
    assert set(met) == {"wolf"}


def test_a_replacement_runs_in_the_place_of_the_system_that_it_replaces():
    def always_east(world, seconds):
        world.get(world.player, worldmap.Body).stick_x = 1

    world = World(write_map(START))
    world.replace_system(systems.PlayerInput, always_east)
    hold(world, 0, 1, 1)
    assert at(world) == (pytest.approx(9.4, abs=0.05), 9.5)


def test_a_subclass_is_given_the_resources_of_its_base():
    @dataclass(eq=False)
    class Twice(systems.Encounters):
        times: int = 2

        def process(self, seconds):
            for _ in range(self.times):
                super().process(seconds)

    counts = []
    for system in (systems.Encounters, Twice):
        world = World(write_map(encounters="wolf", encounter_steps=4))
        world.replace_system(systems.Encounters, system)
        met = listen(world, "on_encounter")
        hold(world, 0, 1, 60)
        counts.append(len(met))
    assert counts == pytest.approx([60, 120], rel=0.15)  # 240 tiles, at one in 4 and one in 2.


@pytest.mark.parametrize("name", systems.__all__)
def test_a_world_runs_and_saves_without_any_one_system(name):
    world = World(write_map(START, thing(2, "vehicle", 5.5, 9.5, "mount")))
    world.remove_system(getattr(systems, name))
    assert world.interact()
    hold(world, 0, 1, 0.5)
    world.load_state(world.state())
    assert world.vehicle.kind == "mount"


def test_bodies_obey_whichever_collision_map_its_entity_has():
    world, walls = World(write_map(START)), worldmap.load_map(write_map(layers=WALLED))
    with world.activate():
        ((ground, _),) = esper.get_component(CollisionMap)
        esper.add_component(ground, CollisionMap(walls))
    hold(world, 0, 1, 1)
    assert at(world) == (5.5, 8.3) and world.collision.map is walls


def test_with_no_collision_map_there_are_no_walls():
    world = World(write_map(START, layers=WALLED))
    with world.activate():
        esper.remove_component(esper.get_component(CollisionMap)[0][0], CollisionMap)
    hold(world, 0, 1, 1)
    assert at(world)[1] < 6
