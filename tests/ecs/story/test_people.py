"""Talking, touching and chasing."""

import math

import pytest
from journeys import Log, at, field, hold, spot, vehicle, world_of
from mapkit import thing

from worldmap import Body, Dialogue, World


def test_interact_talks_to_the_character_ahead_who_turns_and_waits(tmp_path):
    says = "Hello {you}.\n\nGood <b>bye</b>."
    elder = thing("character", 8.5, 7.3, name="Elder", says=says, sets="met", wander=4, gift="key")
    behind = thing("character", 8.5, 9.4, name="Child")
    world = world_of(tmp_path, field(16), (8.5, 8.5), [elder, behind])
    log, entity = Log(world), world.find("Elder")
    assert world.interact() and world.flags["met"]
    [character] = log.of("on_talk")
    assert (character.name, character.entity) == ("Elder", entity)
    assert character.properties["gift"] == "key"
    world.advance(20)
    assert (spot(world, entity), at(world, entity).heading) == ((8.5, pytest.approx(7.3)), 180)
    (other := World(world.map.path)).load_state(world.state())
    assert other.dialogue == Dialogue("Hello {you}.", "Elder")
    assert other.interact() and other.dialogue.text == "Good <b>bye</b>."
    assert other.interact() and other.dialogue is None
    other.advance(20)
    assert math.dist(spot(other, entity), (8.5, 7.3)) > 0.1


def test_nobody_answers_from_behind_or_far_off_and_walking_away_ends_a_talk(tmp_path):
    things = [thing("character", 8.5, 15.5, name="Elder", says="Hm.")]
    world = world_of(tmp_path, field(16), (8.5, 4.5), things)
    assert not world.interact()
    world.teleport(8.5, 14.5)
    assert not world.interact()
    world.teleport(8.5, 0.6)  # The elder is ahead, over the seam.
    assert world.interact() and world.dialogue
    hold(world, 0, -1, 1.5)
    assert world.dialogue is None


@pytest.mark.parametrize("walking", ["free", "cells"])
@pytest.mark.parametrize("aside", [0, 0.2])
def test_walking_at_a_character_stops_there_and_touches_once(tmp_path, aside, walking):
    things = [thing("character", 8.5 + aside, 5.5, name="Guard")]
    world = world_of(tmp_path, field(16), (8.5, 8.5), things, walking=walking)
    log = Log(world)
    hold(world, 0, 1, 3)
    assert spot(world)[0] == pytest.approx(8.5) and 5.9 < spot(world)[1] < 6.6
    assert log.names("on_touch") == ["Guard"]
    hold(world, 0, -1, 1)
    hold(world, 0, 1, 2)
    assert log.names("on_touch") == ["Guard"] * 2


def hunted(folder, rows, start, lair, things=(), **properties):
    wolf = thing("character", *lair, name="Wolf", chase=6, sets="bitten")
    world = world_of(folder, rows, start, [wolf, *things], **properties)
    return world, Log(world), world.find("Wolf")


@pytest.mark.parametrize("walking", ["free", "cells"])
def test_a_chaser_comes_round_a_wall_and_over_the_seam(tmp_path, walking):
    rows = field(32)
    rows[13:20] = ["#" + "." * 31] * 7
    world, log, _ = hunted(tmp_path, rows, (2.5, 16.5), (30.5, 16.5), walking=walking)
    world.advance(1)
    (other := World(world.map.path)).load_state(world.state())
    for each in (world, other):
        each.advance(12)
    assert log.names("on_touch") == ["Wolf"] and world.flags["bitten"]
    assert other.state() == world.state()


def test_a_chaser_sees_only_so_far_and_goes_home_when_it_loses_the_player(tmp_path):
    world, log, wolf = hunted(tmp_path, field(64), (20.5, 27.5), (20.5, 20.5))
    world.advance(3)
    assert spot(world, wolf) == (20.5, 20.5)
    world.teleport(20.5, 26)
    world.advance(1)
    assert spot(world, wolf)[1] > 22
    world.teleport(50, 50)
    world.advance(10)
    assert spot(world, wolf) == pytest.approx((20.5, 20.5), abs=0.3) and not log.of("on_touch")


def test_nothing_on_foot_chases_an_airship(tmp_path):
    airship = [vehicle("airship", 20.5, 24.5)]
    world, log, wolf = hunted(tmp_path, field(64), (50, 50), (20.5, 20.5), airship)
    world.board(world.find("airship"))
    world.advance(5)
    assert spot(world, wolf) == (20.5, 20.5) and not log.of("on_touch")


def test_a_monster_deleted_as_it_touches_stays_deleted(tmp_path):
    world, _, wolf = hunted(tmp_path, field(32), (20.5, 24.5), (20.5, 20.5))
    world.push_handlers(on_touch=lambda character: world.delete(character.entity))
    assert world.object_of(wolf).name == "Wolf"
    world.advance(4)
    (other := World(world.map.path)).load_state(world.state())
    assert not other.has(other.find("Wolf"), Body)
