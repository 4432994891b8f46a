"""Play at random, save at any moment, restore into another world, and compare what follows."""

import json
import random
from dataclasses import dataclass, field, replace

import esper
import pytest
from tinymap import BRIDGE, GRASS, HIGH, WALL, WATER, frame, picture, thing, write_map

import worldmap
from worldmap import Billboard, Body, Transform, World
from worldmap.cutscene import ChangeMap, Fade, Say, Together, Travel


@dataclass
class Loot:
    coins: int = 0
    finds: dict[int, tuple[str, ...]] = field(default_factory=dict)


@dataclass
class Mood:
    """Never registered."""


class Game(World):
    event_types = [*World.event_types, "on_gong"]  # noqa: RUF012


def island(walking, name, other):
    story = thing(20, "place", 6, 13, "Keep", w=1, h=1, gid=WALL)
    story += thing(21, "character", 4.5, 12.5, "Warden") + thing(22, "vehicle", 7.5, 10.5, "cart")
    story += thing(23, "region", 0, 10, "Marches", w=8, h=5, encounters="ghoul")
    story += thing(24, "character", 13.5, 13.5, "Wolf", chase=5, sets="bitten", says="Grr")
    story += thing(25, "character", 7.5, 8.5, "Ghost", when="night or bitten", says="Boo")
    story += thing(26, "collision", 5, 9, "Gate", w=1, h=3, when="not open")
    story += thing(27, "place", 9, 7, "Door", w=1, h=1, to=f"{other}.tmx", sets="open")
    layers = {
        "Ground": lambda x, y: WATER if 10 <= x < 13 else HIGH if (x, y) == (2, 2) else GRASS,
        "Bridges": lambda x, y: BRIDGE * (10 <= x < 13 and y == 4),
    }
    return write_map(
        thing(1, "player", 8.5, 8.5),
        thing(2, "vehicle", 10.5, 8.5, "boat"),
        thing(3, "vehicle", 8.5, 6.5, "airship"),
        thing(4, "vehicle", 6.5, 8.5, "mount"),
        thing(5, "character", 5.5, 5.5, "Hen", wander=3),
        thing(6, "character", 1.5, 7.5, "Guard", line=[(0, 0), (6, 0), (6, 4)]),
        thing(7, "character", 7.5, 4.5, "King"),
        thing(8, "place", 8, 9, "Town", w=2, h=2),
        thing(9, "region", 7, 7, "Vale", w=6, h=6, encounters="slime:2, bat"),
        thing(10, "", 3, 10, "Oak", w=1, h=2, gid=WALL),
        extra=f'<objectgroup name="Story">{story}</objectgroup>',
        size=16,
        name=name,
        layers=layers,
        walking=walking,
        encounters="wolf",
        encounter_steps=3,
    )


def own(world, component):
    with world.activate():
        return sorted(entity for entity, _ in esper.get_component(component))


def act(world, chance):
    """Do one of the things that a game or a player can."""
    x, y = chance.uniform(0, 16), chance.uniform(0, 16)
    body, drawn = chance.choice(own(world, Body)), chance.choice(saved_pictures(world))
    with world.activate():
        chance.choice(
            [
                lambda: world.move(chance.choice([-1, 0, 1]), chance.choice([-1, 0, 1])),
                lambda: world.turn(chance.choice([0, 0.5])),
                lambda: world.climb(chance.choice([-1, 1])),
                world.interact,
                lambda: board_something(world, chance),
                lambda: board_something(world, chance),
                lambda: world.teleport(x, y, body),
                lambda: world.teleport(x, y, drawn),
                lambda: world.travel_to(x, y),
                lambda: world.travel_to(x, y, body),
                lambda: world.map.set_tile("Ground", x, y, chance.choice([WALL, HIGH, GRASS])),
                lambda: world.map.set_layer_visible("Story", chance.random() < 0.5),
                lambda: world.map.set_layer_visible("Bridges", chance.random() < 0.5),
                lambda: world.spawn(x, y, Loot(3, {7: ("key",)}), picture("gold")),
                lambda: world.spawn(x, y, Body(), worldmap.Wander(x, y), picture("pink")),
                lambda: world.spawn_vehicle("mount", x, y),
                lambda: world.add_follower(picture("red")),
                lambda: esper.add_component(drawn, picture("blue", chance.randint(4, 9))),
                lambda: esper.add_component(body, Loot(chance.randrange(99))),
                lambda: esper.add_component(body, replace(world.kind("walker"), speed=7)),
                lambda: setattr(world.get(drawn, Billboard), "visible", False),
                lambda: body == world.player or esper.delete_entity(body),
                lambda: setattr(world, "look", replace(world.look, hour=x, cloud_height=y * 3)),
                lambda: world.director.blend(1, pitch=20 + x, heading=y * 20),
                lambda: world.director.fly_over([(x, y), (y, x)], 0.5),
                lambda: world.director.shake(0.02, 0.5),
                lambda: world.flags.update({chance.choice(["open", "bitten"]): x < 8}),
                lambda: setattr(world, "hour", x * 1.5),
                lambda: world.change_map(chance.choice(["a.tmx", "b.tmx"])),
                lambda: world.play_cutscene([Together(Travel(x, y), Fade(x / 16)), Say("Hm")]),
                lambda: world.play_cutscene([Travel(x, y, *world.party[:1]), ChangeMap("b.tmx")]),
                world.skip_cutscene,
                world.put_outside,
                lambda: world.disembark(x, y),
                lambda: world.emit("on_gong", (1, "two"), Loot(3)),
            ]
        )()


def saved_pictures(world):
    """A picture with nothing to save is the game's own affair, as is the rider's stand-in."""
    return [entity for entity in own(world, Billboard) if not 5e8 <= entity < 1e9]


def board_something(world, chance):
    if (vehicles := own(world, worldmap.Vehicle)) and not world.vehicle:
        at = world.get(chance.choice(vehicles), Transform)
        world.teleport(at.x, at.y)
    world.interact()


def play(world, chance, turns):
    for _ in range(turns):
        act(world, chance)
        world.update(chance.choice([0, 1 / 60, 0.07, 0.4]))


def what_follows(world, seed):
    events = []
    world.push_handlers(
        **{n: lambda *a, n=n: events.append(repr((n, a))) for n in world.event_types}
    )
    world.update(0)
    # A restore announces these whether or not they were waiting to be sent.
    events[:] = [e for e in events if "_change'" not in e]
    world.update(0.5)
    play(world, random.Random(seed), 12)
    return events, world.state(), frame(world, (96, 54)).tobytes()


@pytest.mark.parametrize("seed", range(40))
def test_a_restored_game_goes_on_as_the_saved_one_does(seed):
    chance, path = random.Random(seed), island("cells" if seed % 5 == 0 else "free", "a", "b")
    island("free", "b", "a")
    original, other, saves = Game(path, seed), Game(path), []
    for world in (original, other):
        world.register(Loot)
    other.spawn(1, 1, Loot(), Mood())
    play(other, random.Random(-seed), 10)
    for _ in range(20):  # A restore never hands out a number again, so stay ahead of the other.
        with original.activate():
            esper.delete_entity(esper.create_entity())
    play(original, chance, 45)

    def save(*_):
        saves.append(json.dumps(original.state()))
        original.interrupt()

    if seed % 2:  # Inside a handler, with other events perhaps still to come.
        original.push_handlers(**dict.fromkeys(original.event_types, save))
        while not saves:
            original.move(1, 0.3)
            original.teleport(7.5, 9.5)
            if not saves:
                original.update(1)
            if not saves:
                original.skip_cutscene()
        original.pop_handlers()
    else:
        act(original, chance)
        save()
    other.load_state(json.loads(saves[-1]))
    assert own(other, Mood) == [] and json.dumps(other.state()).count("worldmap.") > 3
    assert what_follows(other, seed) == what_follows(original, seed)
