import copy
import enum
import json
import os
import random
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import esper
import numpy as np
import pytest
from journeys import Log, at, field, hold, spot, vehicle, world_of
from mapkit import thing, write_map
from PIL import Image

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.world import World
from worldmap.errors import SaveError
from worldmap.projection.camera import Frustum
from worldmap.render.numpy_renderer import NumpyRenderer

FIXTURE = Path(__file__).with_name("save_version_1.json")
ROWS = ["......~~~~~~..if"] * 12
THINGS = [
    vehicle("ship", 6.5, 2.5),
    vehicle("airship", 2.5, 8.5),
    thing("character", 3.5, 5.5, name="hen", wander=2),
    thing("region", 0, 0, 16, 12, name="wild", encounters="slime:3, wolf", encounter_steps=2),
    thing("", 1, 11, 1, 1, name="oak", gid=5),
]


class Metal(enum.Enum):
    GOLD = "gold"


@dataclass(frozen=True)
class Coin:
    metal: Metal
    found_at: tuple[float, float]


@dataclass
class Purse:
    coins: list[Coin]
    debts: dict[int, set[str]]
    seen: bytes = b""


@dataclass
class Chart:
    cells: np.ndarray


def purse():
    return Purse([Coin(Metal.GOLD, (1.0, 2.0))], {7: {"inn"}}, b"\0\xff")


def fresh(folder, rows=ROWS, things=THINGS, **properties):
    world = world_of(folder, rows, (5.5, 2.5), things, heading=90.0, **properties)
    world.register(Purse)
    return world


def played(folder):
    """A world in the middle of everything that a save must hold."""
    world = fresh(folder, seed=5)
    world.add_follower()
    world.spawn(1, 1, purse(), Billboard(Image.new("RGBA", (2, 3), "red"), height=2))
    world.map.set_tile("ground", 0, 0, 2)
    with world.activate():
        esper.delete_entity(world.find("oak"))
        esper.add_component(world.player, replace(world.kind("walker"), speed=5))
    world.interact()
    world.travel_to(11.5, 9.5)
    world.director.blend(3, pitch=50)
    world.director.shake(0.01, 2)
    world.update(0.71)
    return world


def rest_of_the_journey(world):
    log = Log(world)
    world.advance(3)
    world.interact()
    hold(world, 1, 0.3, 2.345)
    return world.state(), log.events, world.camera, world.time


def test_a_restored_world_continues_exactly_as_the_original(tmp_path):
    original, restored = played(tmp_path), fresh(tmp_path)
    original.save(tmp_path / "slots" / "one.json")
    restored.restore(tmp_path / "slots" / "one.json")
    assert restored.state() == original.state()
    restored.update(0)  # It announces the region and the terrain.
    expected = rest_of_the_journey(original)
    assert rest_of_the_journey(restored) == expected
    assert {"on_encounter", "on_disembark", "on_camera_move_end"} <= {e[0] for e in expected[1]}


def test_going_back_to_an_earlier_save_undoes_everything_since(tmp_path):
    world = fresh(tmp_path)
    chest = world.spawn(
        1, 1, purse(), Billboard(Image.new("RGBA", (2, 3), "red"), see_through=True)
    )
    world.camera.classic = Frustum(1, 4)
    position, earlier = at(world), world.state()
    assert json.loads(json.dumps(earlier)) == earlier
    with world.activate():
        esper.delete_entity(chest)
        esper.delete_entity(world.find("oak"))
        esper.add_component(world.find("hen"), purse())
    world.spawn_vehicle("cart", 3, 3)
    world.map.set_tile("ground", 0, 0, 2)
    world.camera.classic = None
    rest_of_the_journey(world)
    world.load_state(earlier)
    assert world.state() == earlier | {"next_entity": earlier["next_entity"] + 1}
    assert position is at(world) and spot(world, world.find("oak")) == (1.5, 11)
    assert world.get(chest, Purse) == purse() and world.get(chest, Billboard).see_through
    assert world.get(chest, Billboard).sprite.frames[0][0].getpixel((1, 2)) == (255, 0, 0, 255)


def test_a_missing_save_raises_an_os_error_and_changes_nothing(tmp_path):
    world = played(tmp_path)
    before = world.state()
    with pytest.raises(FileNotFoundError):
        world.restore(tmp_path / "never_saved.json")
    assert world.state() == before


def test_the_save_of_version_1_still_opens(tmp_path):
    world = fresh(tmp_path)
    world.restore(FIXTURE)
    assert world.vehicle.kind == "ship" and world.time == pytest.approx(0.71)
    assert world.map.surface_at(0.5, 0.5).solid and world.get(world.player, VehicleKind).speed == 5
    with world.activate():
        assert [found for _, found in esper.get_component(Purse)] == [purse()]
    world.advance(3)
    assert spot(world) == pytest.approx((11.5, 9.5), abs=0.02)


def test_a_route_in_a_save_of_version_1_is_followed_to_its_end(tmp_path):
    world = fresh(tmp_path)
    log = Log(world)
    world.restore(FIXTURE)
    world.advance(3)
    assert log.of("on_route_end") == [(world.player, True)]


def test_a_component_registered_late_is_kept_until_then(tmp_path):
    first, second, third = (fresh(tmp_path) for _ in range(3))
    first.register(Chart)
    with first.activate():
        esper.add_component(first.player, Chart(np.eye(3, dtype=bool)))
    second.load_state(first.state())
    third.load_state(second.state())
    third.register(Chart)
    assert (third.get(third.player, Chart).cells == np.eye(3)).all()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_rewrote_still_opens(tmp_path, encoding):
    state, world = played(tmp_path).state(), fresh(tmp_path)
    text = json.dumps(state, indent=2, sort_keys=True).replace("\n", "\r\n")
    (tmp_path / "save.json").write_bytes(text.encode(encoding))
    world.restore(tmp_path / "save.json")
    assert world.state() == state


def test_the_author_may_edit_the_map(tmp_path):
    world = fresh(tmp_path)
    world.teleport(1.5, 1.5)
    world.teleport(9.5, 9.5, world.find("ship"))
    rows = ["####..~~~~~~..if.."] * 14
    edited = fresh(tmp_path, rows, [vehicle("mount", 13, 1), *THINGS])
    edited.load_state(world.state())
    assert spot(edited) == (17.5, 1.5) == (edited.camera.x, edited.camera.y)
    assert spot(edited, edited.find("ship")) == (9.5, 9.5)
    assert spot(edited, edited.find("mount")) == (13, 1)


def test_a_player_whose_ship_the_author_removed_is_put_ashore(tmp_path):
    edited = fresh(tmp_path, things=THINGS[1:])
    edited.load_state(played(tmp_path / "old").state())
    assert edited.vehicle is None and at(edited).x == 5.5
    edited.advance(3)
    assert at(edited).x == 5.5 and edited.get(edited.player, Billboard).visible


def test_a_newer_cut_short_or_foreign_save_is_explained(tmp_path):
    world, path = fresh(tmp_path / "here"), tmp_path / "save.json"
    before = world.state()
    cave = World(write_map(tmp_path / "here", ROWS).rename(tmp_path / "here" / "cave.tmx"))
    for text, why in [
        (json.dumps(before | {"version": 3}), "newer release"),
        (json.dumps(before)[:-40], "damaged"),
        ("[]", "not a worldmap save"),
        (json.dumps(cave.state()), "another map"),
        (json.dumps(world_of(tmp_path / "elsewhere", field(5)).state()), "another map"),
    ]:
        path.write_text(text)
        with pytest.raises(SaveError, match=f"save.json.*{why}"):
            world.restore(path)
    assert world.state() == before


def test_a_save_id_outlasts_a_renamed_file(tmp_path):
    state = world_of(tmp_path, field(5), (1.5, 1.5)).state()
    renamed = World(write_map(tmp_path, field(5), save_id="map").rename(tmp_path / "gaia.tmx"))
    renamed.load_state(state)
    assert spot(renamed) == (1.5, 1.5)


def test_any_damaged_value_is_refused_whole_or_gives_a_world_that_runs(tmp_path):
    good, chance, refused = played(tmp_path).state(), random.Random(1), 0
    world = fresh(tmp_path)
    blank, renderer = world.state(), NumpyRenderer(world, (32, 18))

    def slots(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], (dict, list)):
                yield from slots(value[key])

    for _ in range(500):
        state = copy.deepcopy(good)
        holder, key = chance.choice(list(slots(state)))
        holder[key] = chance.choice([None, "x", -1, 0, 1e300, float("nan"), [], {}, True, 10**30])
        if chance.random() < 0.2:
            del holder[key]
        world.load_state(blank)
        before = world.state()
        try:
            world.load_state(state)
        except SaveError:
            refused += 1
            assert world.state() == before
        else:
            world.update(0.1)
            world.interact()
            assert 0 <= at(world).x < 16
            assert renderer.render().shape == (18, 32, 4)
    assert refused > 200


def test_a_full_disk_or_an_unsavable_value_leaves_the_earlier_save_whole(tmp_path, monkeypatch):
    world, path = fresh(tmp_path), tmp_path / "saves" / "save.json"
    world.save(path)
    earlier = path.read_bytes()
    world.update(1)

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", full)
        world.save(path)
    world.get(world.player, Body).pace = float("nan")
    with pytest.raises(ValueError, match="Body of entity 1"):
        world.save(path)
    assert path.read_bytes() == earlier and list(path.parent.iterdir()) == [path]


def test_a_save_killed_part_way_leaves_the_earlier_one_whole(tmp_path):
    world, path = fresh(tmp_path), tmp_path / "save.json"
    world.save(path)
    earlier = path.read_bytes()
    script = (
        "import os, sys; from worldmap.ecs.saves.format import write;"
        "os.fsync = lambda file: (os.ftruncate(file, 5), os._exit(9));"
        "write(sys.argv[1], {'later': True})"
    )
    for _ in range(3):
        assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert path.read_bytes() == earlier and len(list(tmp_path.glob("*.partial"))) == 1
    world.save(path)
    assert not list(tmp_path.glob("*.partial"))


@pytest.mark.parametrize("flips", range(1, 8))
def test_a_changed_tile_keeps_its_flips(tmp_path, flips):
    world, later = fresh(tmp_path), fresh(tmp_path)
    world.map.set_tile("ground", 3, 4, 2 | flips << 29)
    later.load_state(world.state())
    assert later.map.get_tile("ground", 3, 4) == 2 + flips * 2**29
