"""Any damaged value in a save's story, weather or other maps is refused whole, or plays."""

import json
import random

import pytest
from journeys import field, vehicle, world_of
from mapkit import thing, write_map

from worldmap import Body, Light, MapError, NumpyRenderer, SaveError, World
from worldmap.cutscene import Blend, Fade, FlyOver, Say, Set, Together, Travel, Wait

WRONG = [None, "x", -1, 0, 1e300, float("nan"), [], {}, True, 10**30, 10**8]


def told(folder):
    write_map(folder / "cave", field(8), [thing("character", 2, 2, name="Bat", chase=4)])
    things = [vehicle("cart", 4, 4), thing("place", 1, 1, when="a > 1", light=3)]
    world = world_of(folder, field(16), (8, 8), things, weather="rain", hour=23)
    world.change_map("cave/map.tmx")
    world.spawn(3, 3, Body(), Light())
    world.map.set_tile("ground", 1, 1, 2)
    world.advance(0.5)
    world.change_map("../map.tmx")
    world.board(world.find("cart"))
    world.flags.update(a=2, b="two")
    moves = Together(Travel(4, 12), [Say("Hm"), Wait(1)], Fade(0.5, 2), Blend(2, roll=5))
    world.play_cutscene([moves, Set(c=1), FlyOver([(1, 1), (2, 2)], 0.1)], "scene")
    world.advance(1.2)
    return json.dumps(world.state())


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], (dict, list)) and key not in ("map", "random"):
            yield from slots(value[key])


@pytest.mark.parametrize("part", ["story", "ambience", "other_maps"])
def test_a_damaged_story_is_refused_whole_or_plays(tmp_path, part, tries=150):
    good, chance, refused = told(tmp_path), random.Random(1), 0
    world = World(tmp_path / "map.tmx")
    renderer = NumpyRenderer(world, (32, 18))
    for _ in range(tries):
        world.load_state(state := json.loads(good))
        before, state = world.state(), json.loads(good)
        holder, key = chance.choice(list(slots(state[part])))
        holder[key] = chance.choice(WRONG)
        try:
            world.load_state(state)
        except SaveError:
            refused += 1
            assert world.state() == before
            continue
        try:
            world.update(0.1)
            renderer.render()
            world.skip_cutscene()
            world.change_map("cave/map.tmx")
        except MapError as error:  # Another map's part of a save is read when it is opened.
            assert "no longer fits" in str(error)
        except (KeyError, ValueError) as error:
            assert "cut-scene needs" in str(error) or "named 'x'" in str(error)
        world.update(0)
        assert renderer.render().shape == (18, 32, 4)
    assert refused > tries / 3
