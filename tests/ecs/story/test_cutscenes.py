"""Cut-scenes play, skip and save."""

import json
import math

import pytest
from journeys import Log, field, hold, spot, vehicle, world_of
from mapkit import thing, write_map
from viewkit import numpy_frame

from worldmap import Body, MapError, World
from worldmap.cutscene import (
    Blend,
    Board,
    ChangeMap,
    Disembark,
    Face,
    Fade,
    FlyOver,
    Follow,
    Say,
    Set,
    Shake,
    Together,
    Travel,
    Wait,
)


def staged(folder, **properties):
    write_map(folder / "moon", field(12), [thing("", 3.5, 3.5, name="Pad")])
    things = [thing("character", 4.5, 4.5, name="King"), vehicle("airship", 20.5, 20.5)]
    return world_of(folder, field(32), (8.5, 8.5), things, **properties)


def whole_scene(friend):
    return [
        Together(Travel(12.5, 8.5), [Wait(0.2), Travel(30.5, 4.5, "King")], Blend(1, pitch=40)),
        Travel(10.5, 10.5, friend), Face(90, friend), Follow("King"),
        Say("Go.", "King", seconds=0.3), Set(sent=True, chapter=2),
        FlyOver([(1, 1), (9, 9)], 0.5), Shake(seconds=0.2), Follow(),
        Board("airship"), Travel(24, 20), Fade(1, 0.3, (9, 9, 9)),
        ChangeMap("moon/map.tmx", "Pad"), Fade(0, 0.3), Wait(1), Disembark(),
    ]  # fmt: skip


def playing(folder):
    world = staged(folder)
    world.play_cutscene(whole_scene(world.add_follower()), "off")
    return world, Log(world)


def finish(world):
    for _ in range(3600):
        if world.cutscene is None:
            return world.state()
        world.update(1 / 60)
    raise AssertionError("the scene has not ended")


def test_a_scene_plays_to_its_end_and_a_skipped_one_has_the_same_end(tmp_path):
    world, log = playing(tmp_path)
    end = finish(world)
    assert log.of("on_cutscene_end") == ["off"] and dict(world.flags) == {"sent": 1, "chapter": 2}
    assert world.map.path.parent.name == "moon" and world.vehicle is None
    assert math.dist(spot(world), (3.5, 3.5)) < 2 and not world.has(world.party[0], Body)
    for frames in (0, 70, 300):
        other, heard = playing(tmp_path)
        other.advance(frames / 60)
        other.skip_cutscene()
        # Reading takes no time.
        assert other.cutscene is None and other.state() | {"steps": end["steps"]} == end
        assert [event[0] for event in heard.events] == [event[0] for event in log.events]


def test_a_scene_saved_at_any_moment_goes_on_the_same(tmp_path):
    world, saves = playing(tmp_path)[0], []
    while world.cutscene:
        saves.append((json.dumps(world.state()), numpy_frame(world, (64, 36))))
        for _ in range(23):
            world.update(1 / 60 * bool(world.cutscene))
    assert len(saves) > 20
    for save, picture in saves:
        (other := World(tmp_path / "map.tmx")).load_state(json.loads(save))
        assert (numpy_frame(other, (64, 36)) == picture).all()
        assert finish(other) == world.state()


def test_input_and_encounters_are_off_until_the_end(tmp_path):
    world = staged(tmp_path, encounters="imp", encounter_steps=1)
    log = Log(world)
    world.play_cutscene([Travel(16.5, 8.5), Wait(5)])
    world.turn(1)
    hold(world, 0, 1, 5)
    assert spot(world) == pytest.approx((16.5, 8.5), abs=0.1) and world.camera.heading == 0
    assert not world.interact() and not log.of("on_encounter")
    world.turn(0)
    world.advance(5)
    assert log.of("on_cutscene_end") == [""] and log.of("on_encounter")


def test_words_wait_for_the_player_and_scenes_for_each_other(tmp_path):
    world = staged(tmp_path)
    log = Log(world)
    world.play_cutscene([Say("One.\n\nTwo.")], "first")
    world.play_cutscene([Wait(3600), Say("Three.")], "second")
    for page in ("One.", "Two."):
        world.advance(5)
        assert world.dialogue.text == page and world.interact()
    world.advance(0.1)
    assert world.cutscene == "second"
    world.skip_cutscene()
    assert log.of("on_cutscene_end") == ["first", "second"] and world.dialogue is None


def test_a_step_that_cannot_be_played_is_told_once_and_the_scene_goes_on(tmp_path):
    world = staged(tmp_path)
    world.play_cutscene([Travel(1, 1, "Nobody"), ChangeMap("lost.tmx"), Set(done=True)])
    with pytest.raises(KeyError, match="Nobody"):
        world.advance(1)
    with pytest.raises(MapError, match="lost"):
        world.advance(1)
    world.advance(1)
    assert world.flags["done"] and world.cutscene is None


@pytest.mark.parametrize(
    "steps",
    [lambda: [Wait(-1)], lambda: [Travel(math.nan, 1)], lambda: ["wait"], lambda: [Set(a=[])],
     lambda: [Fade(2)], lambda: [Together([print])], lambda: [FlyOver([(1, 1)])],
     lambda: [Blend(ease="snap")], lambda: [Blend(pich=3)]],
)  # fmt: skip
def test_a_faulty_step_is_refused_before_anything_plays(tmp_path, steps):
    world = staged(tmp_path)
    with pytest.raises((TypeError, ValueError)):
        world.play_cutscene(steps())
    assert world.cutscene is None
