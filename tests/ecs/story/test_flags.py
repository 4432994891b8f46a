"""Flags, `when`, `sets` and the hour."""

import json
import random

import pytest
from journeys import Log, field, hold, spot, vehicle, world_of
from mapkit import TILES, thing, write_map
from viewkit import numpy_frame

from worldmap import MapError, World, load_map
from worldmap.document.conditions import Condition, read_sets, read_when, reader

FLAGS = {"built": True, "chapter": 2, "ally": "Cid"}
PLANKS = TILES | {"=": ((150, 100, 40), "", {"solid": False})}


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("built and chapter >= 2", True),
        ("built AND NOT night", True),
        ("unset", False),
        ("unset == 0 and unset < 1 and not unset", True),
        ("1 < chapter < 3", True),
        ("ally == \u201cCid\u201d", True),
        ("ally in ('Kain', 'Rosa')", False),
        ("built == true", True),
        ("vehicle == 'ship' and 9 <= hour < 9.6", True),
        ("built\n  and chapter % 2 == 0", True),
        ("ally > 3", False),
        ("chapter / unset", False),
    ],
)
def test_a_condition_reads_as_it_is_written(text, holds):
    assert Condition(text).holds(reader(FLAGS, 9.5, "ship")) is holds


@pytest.mark.parametrize(
    "text",
    ["open('x')", "ally.upper", "a[0]", "built && b", "chapter = 2", "9 ** 9 ** 9", "a, b",
     "lambda: 1", "[x for x in y]", "a if b else c", "f'{a}'", "not " * 99 + "a", "a # b"],
)  # fmt: skip
def test_anything_else_is_an_error_that_names_what_it_is_on(tmp_path, text):
    with pytest.raises(MapError, match=r"Crypt.*when is"):
        load_map(write_map(tmp_path, field(4), [thing("place", 1, 1, name="Crypt", when=text)]))
    with pytest.raises(MapError, match=r"Flood.*when is"):
        load_map(write_map(tmp_path, field(4), layers=[("Flood", field(4), {"when": text})]))


def test_sets_takes_names_denials_and_values():
    text = 'built, not locked; chapter = 2\nally = "Cid, the old", pay=-1.5, done = False,'
    assert read_sets({"sets": text}, "") == {
        "built": True, "locked": False, "chapter": 2, "ally": "Cid, the old", "pay": -1.5,
        "done": False,
    }  # fmt: skip


@pytest.mark.parametrize("text", ["a b", "a == 2", "ally = Cid", "a += 1", "night", "a = 1e999"])
def test_a_faulty_sets_names_its_object(tmp_path, text):
    with pytest.raises(MapError, match=r"Crypt.*sets is"):
        world_of(tmp_path, field(4), things=[thing("place", 1, 1, name="Crypt", sets=text)])


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_an_answer_or_a_map_error(seed):
    chance, answers = random.Random(seed), set()
    words = "a ally hour not and or in ( ) [ ] , = == < - * % / . 0 2 1e308 9999999 'x' \" \0 é :"
    for _ in range(1500):
        text = " ".join(chance.choices(words.split(" "), k=chance.randint(1, 6)))
        try:
            answers.add(read_when({"when": text}, "").holds(reader(FLAGS, 3, "")))
            json.dumps(read_sets({"sets": text}, ""), allow_nan=False)
        except MapError:
            answers.add("error")
    assert answers == {True, False, "error"}


def test_flags_are_a_mapping_of_plain_values_and_are_saved(tmp_path):
    world = world_of(tmp_path, field(4))
    world.flags.update(FLAGS)
    world.flags["gold"] += 5
    for name, value in (("a", [1]), ("a", None), ("a", float("nan")), (3, 1), ("night", True)):
        with pytest.raises((TypeError, ValueError)):
            world.flags.update({"fine": 1, name: value})
    (other := World(world.map.path)).load_state(json.loads(json.dumps(world.state())))
    assert dict(other.flags) == FLAGS | {"gold": 5} and other.flags["built"] is True


def test_a_layer_is_wholly_absent_until_its_flag_is_set(tmp_path):
    layers = [("bridge", ["  =  "], {"when": "built"})]
    things = [thing("place", 1, 0, 1, 1, name="Yard", sets="built, chapter = 2")]
    world = world_of(
        tmp_path, ["..r.."], (0.5, 0.5), things, tiles=PLANKS, layers=layers, wrap="none"
    )

    def seen_and_crossed(world):
        seen = world.map.top_down().getpixel((40, 8))[:3] == (150, 100, 40)
        return seen, world.travel_to(4.5, 0.5)

    before = world.state()
    assert seen_and_crossed(world) == (False, False)
    hold(world, 1, 0, 1)
    assert dict(world.flags) == {"built": True, "chapter": 2}
    assert seen_and_crossed(world) == (True, True)
    world.replace_map(load_map(world.map.path))
    (fresh := World(world.map.path)).load_state(world.state())
    assert seen_and_crossed(world) == seen_and_crossed(fresh) == (True, True)
    world.load_state(before)
    assert seen_and_crossed(world) == (False, False)


@pytest.mark.parametrize(
    "make",
    [
        lambda **when: thing("place", 8, 7, 1, 1, name="Inn", gid=7, **when),
        lambda **when: thing("character", 8.5, 6.5, name="Guard", **when),
        lambda **when: thing("collision", 7, 6, 3, 1, **when),
        lambda **when: thing("surface", 7, 5, 3, 3, speed=0.3, **when),
        lambda **when: thing("region", 0, 0, 16, 8, name="Moor", encounters="imp", **when),
        lambda **when: thing("", 8, 7, 1, 1, gid=2, solid=True, **when),
        lambda **when: vehicle("airship", 8.5, 7.5, **when),
    ],
)
def test_an_object_plays_as_if_it_were_not_there_and_then_as_if_it_had_no_when(tmp_path, make):
    def played(things, **flags):
        world = world_of(tmp_path, field(16), (8.5, 8.5), things, encounter_steps=1)
        numpy_frame(world, (96, 54))
        world.flags.update(flags)
        log, first = Log(world), numpy_frame(world, (96, 54)).tobytes()
        world.interact()
        hold(world, 0, 1, 1.5)
        return first, spot(world), [event[0] for event in log.events]

    without, plain = played([]), played([make()])
    assert without != plain
    assert played([make(when="open")]) == played([make(when="not shut")], shut=True) == without
    assert played([make(when="open")], open=True) == plain


def test_a_condition_is_worked_out_only_when_what_it_reads_changes(tmp_path, monkeypatch):
    things = [thing("place", 1, 1, when=text) for text in ("a", "b", "night")]
    world, asked = world_of(tmp_path, field(8), (5, 5), things, day_length=24, hour=12), []
    holds = Condition.holds
    monkeypatch.setattr(Condition, "holds", lambda c, v: asked.append(c.text) or holds(c, v))
    world.advance(5)
    world.flags["a"] = world.flags["a"] = world.flags["c"] = True
    world.advance(2)
    assert asked == ["a", "night"]


def test_the_hour_runs_on_from_where_it_is_set_and_tells_of_dusk_and_dawn(tmp_path):
    things = [thing("region", 0, 0, 8, 8, name="Haunt", when="night")]
    world = world_of(tmp_path, field(8), (5, 5), things, day_length=24)
    log, world.hour = Log(world), 17
    world.advance(0.9)
    assert world.hour == pytest.approx(17.9) and not log.of("on_dusk")
    world.advance(0.2)
    assert len(log.of("on_dusk")) == 1 and log.of("on_region_change")[-1] == ["Haunt"]
    (other := World(world.map.path)).load_state(world.state())
    log = Log(other)
    other.advance(12)
    assert other.hour == pytest.approx(6.1) and not other.map.regions_at(5, 5)
    assert (len(log.of("on_dusk")), len(log.of("on_dawn"))) == (0, 1)


def test_a_condition_can_read_the_vehicle(tmp_path):
    things = [vehicle("mount", 2.5, 2.5), thing("collision", 6, 6, 1, 1, when="vehicle == 'mount'")]
    world = world_of(tmp_path, field(8), (5, 5), things)
    world.board(world.find("mount"))
    assert world.map.surface_at(6.5, 6.5).solid
    world.disembark(1, 1)
    assert not world.map.surface_at(6.5, 6.5).solid
