"""Encounters: draws a monster from the region's table every so many tiles travelled.

Reads the player's Transform and VehicleKind. Writes Journey.
"""

from __future__ import annotations

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import esper

from worldmap.ecs.components import Journey, Transform
from worldmap.ecs.crowd import kind_of
from worldmap.ecs.events import Encounter
from worldmap.errors import MapError
from worldmap.map.model import Map
from worldmap.map.vocabulary.travel import ENCOUNTER_STEPS, ENCOUNTERS

if TYPE_CHECKING:
    from worldmap.ecs.world import World

USUAL_STEPS = 24.0
Table = tuple[tuple[str, float], ...]


def meet_monsters(world: World, seconds: float) -> None:
    """Count the tiles travelled, and emit `on_encounter` when they are enough."""
    at = esper.component_for_entity(world.player, Transform)
    journey = esper.component_for_entity(world.player, Journey)
    travelled = math.hypot(at.step_x, at.step_y) * kind_of(world.traveller).encounter_rate
    if not travelled or world.plan.places.shelter(journey.places):
        return
    region, table, steps = world.plan.tables.at(at.x, at.y, journey.terrain)
    if not table or not steps:
        return
    journey.danger += travelled / steps
    wait, choice = _dice(world.seed, journey.encounters)
    # It waits for a step with no other event, since either may make the game switch views.
    if journey.danger >= 0.5 + wait and (not world.pending or journey.danger > 2):
        journey.danger, journey.encounters = 0.0, journey.encounters + 1
        names, weights = zip(*table, strict=True)
        (name,) = random.Random(choice).choices(names, weights)
        world.emit("on_encounter", Encounter(name, region, journey.terrain, at.x, at.y))


@lru_cache(maxsize=8)
def _dice(seed: int, encounter: int) -> tuple[float, float]:
    """Two numbers that nothing else in the world can disturb."""
    dice = random.Random(f"{seed}:{encounter}")
    return dice.random(), dice.random()


@dataclass(frozen=True)
class _Zone:
    name: str
    tables: dict[str, Table]  # By terrain; "" is for any.
    steps: float | None


class Tables:
    """The encounter tables of a map and its regions."""

    def __init__(self, world_map: Map) -> None:
        self._regions = world_map.regions
        self._everywhere = _read_zone("", world_map.properties, world_map.path.name)
        self._zones = {
            id(thing): _read_zone(thing.name, thing.properties, thing.where)
            for thing in world_map.objects
            if thing.is_a("region")
        }

    def at(self, x: float, y: float, terrain: str) -> tuple[str, Table, float]:
        """Return the innermost region with a table here, that table, and the mean tiles between."""
        name, table, steps = "", Table(), USUAL_STEPS
        for zone in (self._everywhere, *(self._zones[id(r)] for r in self._regions.at(x, y))):
            if (found := zone.tables.get(terrain, zone.tables.get(""))) is not None:
                name, table = zone.name, found
            if zone.steps is not None:
                steps = zone.steps
        return name, table, steps


def _read_zone(name: str, properties: Mapping[str, Any], where: str) -> _Zone:
    tables = {}
    for key, value in properties.items():
        word = key.strip().lower()
        prefix, _, terrain = word.partition("_")
        if prefix == ENCOUNTERS.name:
            text = ", ".join(map(str, value)) if isinstance(value, list) else value
            if text := replace(ENCOUNTERS, name=word).find({key: text}, where):
                tables[terrain] = _read_table(text, f"{where}: {key}")
    return _Zone(name, tables, ENCOUNTER_STEPS.find(properties, where))


def _read_table(text: str, where: str) -> Table:
    if text.lower() == "none":
        return ()
    table = []
    for entry in filter(str.strip, text.replace(";", ",").replace("\n", ",").split(",")):
        name, colon, number = (part.strip() for part in entry.partition(":"))
        try:
            weight = float(number) if colon else 1.0
        except ValueError:
            weight = math.nan
        # A name that is only digits after a weight is half of a decimal comma: "slime:0,5".
        split_number = name.isdigit() and not colon and f",{name}" in text and ":" in text
        if not name or not 0 <= weight < 1e12 or split_number:
            raise MapError(
                f"{where} has {entry.strip()!r}, but each entry must be a name, or a name and a "
                "weight of 0 or more, as in 'slime:3, wolf, dragon:0.5'"
            )
        if weight:
            table.append((name, weight))
    return tuple(table)
