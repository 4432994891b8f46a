"""Reads and checks all of a save, and changes nothing. Saving does this too, before it writes."""

import random
import struct
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from worldmap.core.sprite import UNREADABLE
from worldmap.document.conditions import Value
from worldmap.document.properties.look import WEATHER
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Journey, Player, Transform, Vehicle
from worldmap.ecs.esper_context import STAND_IN
from worldmap.ecs.events import DOOR
from worldmap.ecs.level.level import Level
from worldmap.ecs.queries import Components
from worldmap.ecs.resources.ambience import Ambience
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.resources.story import Story
from worldmap.ecs.saves import codec, pictures
from worldmap.ecs.saves.camera import unpack_camera
from worldmap.ecs.saves.entities import NAMES, Packer, label_of
from worldmap.ecs.saves.events import GoneError, decode_argument
from worldmap.ecs.saves.format import Save, SavedEntity
from worldmap.ecs.saves.story import unpack_story
from worldmap.projection.camera import Camera
from worldmap.projection.look import Look

RANDOM_STATE = struct.Struct("<625I")
DAMAGE = (*UNREADABLE, TypeError, LookupError, AttributeError, ArithmeticError, struct.error)
"""What reading a damaged save may raise."""


@dataclass
class Reading:
    """A save in the terms of the world that is to take it.

    Attributes:
        rows: The saved entities, by the numbers that they have now.
        entities: The components of those that are not deleted.
        chance: The state of the random generator.
    """

    rows: dict[int, SavedEntity]
    entities: dict[int, Components]
    camera: Camera
    look: Look
    chance: tuple[Any, ...]
    events: list[tuple[str, tuple[object, ...]]]
    story: Story


def read(
    game: Resources, save: Save, packer: Packer, renumbered: dict[int, int] | None = None
) -> Reading:
    """Return what a save holds, or raise one of `DAMAGE`."""
    level = packer.level
    numbers = match_rows(level, save.entities) | (renumbered or {})
    rows = {numbers[row.id]: row for row in save.entities if row.id in numbers}
    ridden = rows[game.party.player].components[NAMES[Player]]["vehicle"]
    entities = {}
    for entity, row in rows.items():
        usual = level.usual_player if entity == game.party.player else {}
        if row.label:
            usual = level.usual(entity)
            if row.id != ridden:
                packer.follow_author(row, entity, always=False)
        if not (row.deleted and row.label):
            entities[entity] = packer.unpack(entity, row, usual)
    _check_player(entities, game.party.player, numbers)

    camera = unpack_camera(save.camera, level.camera, packer.shift)
    if camera.follow is not None:
        camera.follow = numbers.get(camera.follow, camera.follow)
    look = game.stage.look
    if save.look is not None:
        look = pictures.changed_look(save.look, level.look, level.map)
    chance = (3, RANDOM_STATE.unpack(save.random), None)
    random.Random().setstate(chance)
    events = _unsent_events(save, packer)
    _check_ambience(save.ambience)
    story = Story(dict(game.census.first_flags)) if save.story is None else unpack_story(save.story)
    return Reading(rows, entities, camera, look, chance, events, story)


def _unsent_events(save: Save, packer: Packer) -> list[tuple[str, tuple[object, ...]]]:
    events = []
    for event, saved in save.events:
        with suppress(GoneError):
            built = [decode_argument(a, packer.types, packer.level, packer.shift) for a in saved]
            if event == DOOR:  # The map, the object there, and the flags to put back if it fails.
                codec.decode(built, tuple[str, str | None, dict[str, Value | None]])
            events.append((event, tuple(built)))
    return events


def _check_ambience(ambience: Ambience) -> None:
    codec.check_numbers(codec.encode(ambience))
    for name, amount in ambience.amounts.items():
        if name not in WEATHER.choices or not 0 <= amount <= 1:
            raise ValueError(f"there cannot be {amount} of the weather {name!r}")


def match_rows(level: Level, rows: list[SavedEntity]) -> dict[int, int]:
    """Return the entity that each saved one is now. Objects since removed have none."""
    numbers = {row.id: row.id for row in rows if row.label is None}
    if not all(0 < number < codec.LARGEST and number != STAND_IN for number in numbers):
        raise ValueError("an entity's number is out of range")
    objects, labelled = level.objects, [(row.id, row.label) for row in rows if row.label]
    for entity, label in labelled:
        if entity in objects and label_of(objects[entity]) == label:
            numbers[entity] = entity
    if strays := [(entity, label) for entity, label in labelled if entity not in numbers]:
        taken = set(numbers.values())
        free = {e: label_of(thing) for e, thing in objects.items() if e not in taken}
        for entity, label in strays:
            # It has a new id but is otherwise the same, or has only been renamed.
            same = [other for other, now in free.items() if now == label and any(label[1:])]
            if same or (entity in free and free[entity][:2] == label[:2]):
                numbers[entity] = same[0] if same else entity
                del free[numbers[entity]]
    return numbers


def _check_player(entities: dict[int, Components], player: int, numbers: dict[int, int]) -> None:
    has = entities[player]
    if not has.keys() >= {Transform, Body, Player, Journey}:
        raise ValueError("part of the player is missing")
    ridden = has[Player].vehicle
    if ridden in numbers:
        has[Player].vehicle = numbers[ridden]
        if not entities.get(numbers[ridden], {}).keys() >= {Transform, Body, Vehicle}:
            raise ValueError("the player rides something that is not a vehicle")
    elif ridden is not None:  # The author has removed it, so the player walks.
        has[Player].vehicle, has[Body].parked = None, False
        if Billboard in has:
            has[Billboard].visible = True
