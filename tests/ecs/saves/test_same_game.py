"""A save gives back the game that was saved, or refuses before it writes."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import esper
import pytest
from tinymap import (
    BRIDGE,
    GRASS,
    WALL,
    WATER,
    at,
    color_of,
    hold,
    listen,
    picture,
    thing,
    write_map,
)

import worldmap
from worldmap import Billboard, World

START = thing(1, "player", 5.5, 9.5)


@dataclass
class Item:
    name: str


@dataclass
class Sword(Item):
    damage: int = 1


@dataclass
class Bag:
    items: list[Item]


@dataclass
class Loose:
    table: dict
    things: list


@dataclass
class Health:
    most: int
    points: int = field(init=False, default=0)

    def __post_init__(self):
        self.points = self.most


def hurt():
    health = Health(10)
    health.points = 3
    return health


@pytest.mark.parametrize("immediate", [False, True])
def test_a_sunk_vehicle_leaves_its_rider_on_foot_and_the_save_opens(immediate):
    path = write_map(START, thing(2, "vehicle", 5.5, 9.5, "mount"))
    world = World(path)
    assert world.interact()
    with world.activate():
        esper.delete_entity(world.traveller, immediate=immediate)
    world.save("slot.json")
    world.teleport(1.5, 1.5)
    later = World(path)
    later.restore("slot.json")
    assert (later.vehicle, at(later), at(world)) == (None, (5.5, 9.5), (1.5, 1.5))


@pytest.mark.parametrize(
    "component",
    [Bag([Sword("Brand", 99)]), Loose({7: True}, []), Loose({}, [Item("potion")]), hurt()],
    ids=["subclass", "number-key", "bare-list", "post-init"],
)
def test_a_component_comes_back_equal_or_is_refused(component):
    world, later = World(write_map()), World(write_map())
    for each in (world, later):
        each.register(type(component))
    entity = world.spawn(1, 1, component)
    try:
        world.save("slot.json")
    except ValueError as error:
        assert type(component).__name__ in str(error) and not Path("slot.json").exists()
    else:
        later.restore("slot.json")
        assert later.get(entity, type(component)) == component


def test_a_restore_leaves_other_entities_alone():
    world, later = World(write_map()), World(write_map())
    for each in (world, later):
        each.register(Item)
    chest = world.spawn(3, 3, Item("gold"), picture("red"))
    sign = later.spawn(9, 9, picture("blue"))
    later.load_state(world.state())
    assert (at(later, sign), color_of(later.get(sign, Billboard))) == ((9, 9), (0, 0, 255))
    assert (at(later, chest), color_of(later.get(chest, Billboard))) == ((3, 3), (255, 0, 0))


def test_the_saved_party_replaces_the_new_games():
    world, later = World(write_map()), World(write_map())
    friend = world.add_follower(picture("red"))
    later.add_follower(picture("blue"))
    later.load_state(world.state())
    assert color_of(later.get(friend, Billboard)) == (255, 0, 0)


def test_changed_pictures_are_saved():
    path = write_map(START, thing(2, "place", 3, 3, "Tower", w=1, h=1, gid=WALL))
    world, later = World(path), World(path)
    with world.activate():
        esper.add_component(world.player, picture("red"))
    world.get(world.find("Tower"), Billboard).visible = False
    later.load_state(world.state())
    assert color_of(later.get(later.player, Billboard)) == (255, 0, 0)
    assert not later.get(later.find("Tower"), Billboard).visible


def test_what_the_game_changed_in_the_look_is_saved():
    world, later = World(write_map()), World(write_map(view_distance=50))
    world.look = replace(world.look, hour=22, cloud_height=30)
    later.load_state(world.state())
    assert (later.look.hour, later.look.cloud_height, later.look.view_distance) == (22, 30, 50)


def test_a_component_on_the_collision_maps_entity_is_saved():
    world, later = World(write_map()), World(write_map())
    for each in (world, later):
        each.register(Item)
    with world.activate():
        esper.add_component(esper.get_component(worldmap.CollisionMap)[0][0], Item("story"))
    later.load_state(world.state())
    with later.activate():
        assert [item for _, item in esper.get_component(Item)] == [Item("story")]


def test_an_older_save_keeps_a_component_that_the_game_has_since_gained():
    state, later = World(write_map()).state(), World(write_map())
    later.register(Item)
    with later.activate():
        esper.add_component(later.player, Item("lamp"))
    later.load_state(state)
    assert later.get(later.player, Item) == Item("lamp")


def test_a_save_made_in_a_handler_keeps_the_events_behind_it():
    path = write_map(
        START,
        thing(2, "region", 4, 4, "Realm", w=3, h=3),
        thing(3, "place", 4, 4, "Town", w=3, h=3),
    )
    world, later = World(path), World(path)
    entered, entered_later = listen(world, "on_enter_place"), listen(later, "on_enter_place")
    world.push_handlers(on_region_change=lambda names: world.save("auto.json") if names else None)
    hold(world, 0, 1, 0.9)
    later.restore("auto.json")
    later.advance(world.time - later.time)
    assert entered_later == entered == ["Town"]


def test_the_region_is_announced_after_a_restore():
    path = write_map(START, thing(2, "region", 0, 6, "South", w=12, h=6))
    world, later = World(path), World(path)
    world.advance(1)
    heard = listen(later, "on_region_change")
    later.load_state(world.state())
    later.advance(0.1)
    assert [list(names) for names in heard] == [["South"]]


def test_the_minimap_shows_the_restored_slots_ground():
    def game():
        world = World(write_map(thing(1, "player", 48.5, 48.5), size=96))
        return world, worldmap.Minimap(world, hide_unexplored=True)

    for slot, x in (("west", 20), ("east", 76)):
        world, _minimap = game()
        for stop in (x, 48.5):
            world.teleport(stop, 48.5)
            world.update(0.1)
        world.save(slot)
    (world, minimap), (fresh, wanted) = game(), game()
    world.restore("west")
    minimap.render()
    world.restore("east")
    fresh.restore("east")
    assert (minimap.render() == wanted.render()).all()


def test_an_older_save_does_not_build_a_bridge_that_it_never_knew():
    river = {"Ground": lambda x, y: WATER if x == 6 else GRASS}
    state = World(write_map(START, layers=river)).state()
    world = World(
        write_map(START, layers=river | {"Bridges": lambda x, y: BRIDGE * ((x, y) == (6, 9))})
    )
    world.map.set_layer_visible("Bridges", False)
    world.load_state(state)
    hold(world, 1, 0, 0.7)
    assert at(world)[0] < 6


def test_what_play_never_moved_is_where_the_author_now_puts_it():
    def objects(x):
        return (
            thing(2, "character", x, 2.5, "King"),
            thing(3, "vehicle", x, 4.5, "mount"),
            thing(4, "character", x, 6.5, "Guard", line=[(0, 0), (2, 0)]),
        )

    towns = thing(5, "place", 0.5, 0.5, "Ashby"), thing(6, "place", 11.5, 0.5, "Brill")
    state = World(write_map(START, *towns, *objects(1.5))).state()
    world = World(write_map(START, *towns, *objects(8.5)))
    world.load_state(state)
    world.advance(6)
    assert (at(world, "King"), at(world, "mount")) == ((8.5, 2.5), (8.5, 4.5))
    assert at(world, "Guard")[0] > 8 and at(world) == (5.5, 9.5)


def test_a_save_follows_a_map_that_was_enlarged_to_the_north_west():
    def padded(by):
        things = [thing(1, "player", 5.5 + by, 9.5 + by)]
        things += [
            thing(2 + i, "place", x + by, 1.5 + by, f"Town {i}") for i, x in enumerate((1.5, 9.5))
        ]
        return World(write_map(*things, size=12 + 2 * by))

    world = padded(0)
    world.teleport(3.5, 6.5)
    world.map.set_tile("Ground", 7, 7, WALL)
    later = padded(10)
    later.load_state(world.state())
    assert (at(later), later.map.get_tile("Ground", 17, 17)) == ((13.5, 16.5), WALL)


def test_changed_tiles_survive_a_layers_change_of_case():
    world = World(write_map(layers={"ground": lambda x, y: GRASS}))
    world.map.set_tile("ground", 2, 2, WALL)
    later = World(write_map())
    later.load_state(world.state())
    assert later.map.get_tile("Ground", 2, 2) == WALL


def test_another_maps_save_is_refused():
    cave = World(write_map(thing(1, "place", 3, 3, "Troll"), name="cave/maps/world"))
    tower = World(write_map(thing(1, "place", 9, 9, "Wizard"), name="tower/maps/world", size=64))
    with pytest.raises(worldmap.SaveError):
        tower.load_state(cave.state())
