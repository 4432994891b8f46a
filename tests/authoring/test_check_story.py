"""`check` follows doors and flags."""

import pytest
from mapkit import thing, write_map

from worldmap.authoring.check.report import check_map
from worldmap.cli import main

ROAD = ["." * 24]
START = thing("player", 0.5, 0.5)
THRONE = thing("place", 22, 0, 1, 1, name="Throne")


def gate(x, when):
    return thing("collision", x, 0, 1, 1, name=f"Gate{x}", when=when)


def key(x, sets, **more):
    return thing("place", x, 0, 1, 1, name=f"Key{x}", sets=sets, **more)


def checked(folder, *things, **options):
    return check_map(write_map(folder, ROAD, [START, *things], wrap="none"), **options)


def codes(report):
    return sorted((each.code, each.name) for each in report.findings)


def test_keys_before_their_gates_open_the_way(tmp_path):
    guard = thing("character", 12.5, 0.5, name="Guard", when="not paid", sets="paid")
    things = key(2, "a"), gate(4, "not a"), key(6, "chapter = 2"), gate(8, "chapter < 2"), guard
    assert codes(checked(tmp_path, *things, THRONE)) == []


def test_a_key_behind_its_own_lock_names_both(tmp_path):
    report = checked(tmp_path, gate(4, "not a"), key(6, "a"), THRONE)
    assert codes(report) == [("locked-key", "Key6"), ("unreachable-place", "Throne")]
    assert "Gate4" in next(each.message for each in report.findings if each.name == "Key6")


def test_two_keys_behind_each_others_locks_are_found(tmp_path):
    report = checked(tmp_path, key(2, "a", when="b"), key(6, "b", when="a"))
    assert codes(report) == [("locked-key", "Key2"), ("locked-key", "Key6")]


def test_an_order_that_works_is_found_among_those_that_do_not(tmp_path):
    # The first key shuts off the second, so the second must be taken first.
    things = key(2, "a"), key(4, "b", when="not a"), gate(8, "not (a and b)"), THRONE
    assert codes(checked(tmp_path, *things)) == []
    either = key(2, "a", when="not b"), *things[1:]
    assert codes(checked(tmp_path, *either)) == [("unreachable-place", "Throne")]


def test_the_journey_names_the_map_of_a_place_beyond_a_door(tmp_path, capsys):
    back = thing("place", 0, 0, 1, 1, name="Gate", to="../map.tmx")
    write_map(tmp_path / "cave", ROAD, [back], wrap="none")
    report = checked(tmp_path, thing("place", 2, 0, 1, 1, name="Gate", to="cave/map.tmx"))
    main(["check", report.path])
    assert "on foot: Gate, Gate (cave/map.tmx)\n" in capsys.readouterr().out


def test_night_comes_by_itself(tmp_path):
    assert codes(checked(tmp_path, gate(4, "not night"), gate(8, "night"), THRONE)) == []


@pytest.mark.parametrize(("by", "faults"), [("", 0), ("airship", 3)])
def test_a_key_on_another_map_opens_a_gate_on_this_one(tmp_path, by, faults):
    back = thing("place", 0, 0, 1, 1, name="Out", to="../map.tmx")
    write_map(tmp_path / "cave", ROAD, [back, key(9, "a")], wrap="none")
    door = thing("place", 2, 0, 1, 1, name="Cave", to="cave/map.tmx", at="Out", by=by)
    report = checked(tmp_path, door, gate(4, "not a"), THRONE)
    assert len([each for each in report.findings if each.name != "Cave"]) == faults
    assert {each.map for each in report.findings if each.name == "Key9"} <= {"cave/map.tmx"}


@pytest.mark.parametrize("door", [{"to": "lost.tmx"}, {"to": "map.tmx", "at": "Nothing"}])
def test_a_door_to_nowhere_is_an_error(tmp_path, door):
    report = checked(tmp_path, thing("place", 2, 0, 1, 1, name="Cave", **door))
    assert codes(report) == [("broken-door", "Cave")] and report.errors == 1


def test_flags_that_no_object_sets_are_listed_and_slips_are_warned_of(tmp_path, capsys):
    report = checked(tmp_path, key(2, "built"), gate(4, "not biult"), gate(6, "not won"), THRONE)
    assert (report.set_by_code, codes(report)) == (["biult", "won"], [("misspelt", "Gate4")])
    main(["check", report.path])
    assert "biult, won" in capsys.readouterr().out


def test_a_flag_that_code_sets_too_can_be_named(tmp_path):
    things = key(2, "chapter = 1"), gate(4, "chapter < 2"), THRONE
    assert checked(tmp_path, *things).errors == 1
    assert checked(tmp_path, *things, set_by_code=["chapter"]).errors == 0
