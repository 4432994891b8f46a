"""The encounter tables of a map and its regions."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from worldmap.document.model import GamesOwn
from worldmap.document.properties.term import NO, YES, refusal
from worldmap.document.properties.travel import ENCOUNTER_STEPS, ENCOUNTERS
from worldmap.map.map import Map

USUAL_STEPS = 24.0
_NOT_A_NAME = re.compile(r"""[=|\[\]{}"\uff1a]|^'""")
# A weight that is written some other way: "slime 3", "slime x3", "slime (3)", "3 slime", "30%".
_WEIGHTED = re.compile(r"[\s*(]x?[\d.]+[%)]*$|^[\d.]+[x%]?[\s*]|%")
Weights = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class _Zone:
    name: str
    tables: dict[str, Weights]  # By terrain; "" is for any.
    steps: float | None


class EncounterTables:
    """Finds the table for a position. Reading them raises any `MapError`."""

    def __init__(self, world_map: Map) -> None:
        self._regions = world_map.regions
        terrains = {surface.terrain for surface in world_map.data.surfaces}
        self._everywhere = _read_zone("", world_map.properties, world_map.path.name, terrains)
        self._zones = {
            id(thing): _read_zone(thing.name, thing.properties, thing.where, terrains)
            for thing in world_map.objects
            if thing.is_a("region")
        }

    def at(self, x: float, y: float, terrain: str) -> tuple[str, Weights, float]:
        """Return the innermost region with a table here, that table, and the mean tiles between."""
        name, table, steps = "", Weights(), USUAL_STEPS
        for zone in (self._everywhere, *(self._zones[id(r)] for r in self._regions.at(x, y))):
            if (found := zone.tables.get(terrain, zone.tables.get(""))) is not None:
                name, table = zone.name, found
            if zone.steps is not None:
                steps = zone.steps
        return name, table, steps


def _read_zone(name: str, properties: Mapping[str, Any], where: str, terrains: set[str]) -> _Zone:
    tables = {}
    for key, value in properties.items():
        prefix, _, terrain = key.strip().lower().partition("_")
        if prefix != ENCOUNTERS.name or isinstance(key, GamesOwn) or value is None:
            continue
        text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        try:
            if text.strip():
                tables[terrain] = _read_table(text)
        except ValueError as error:
            if not terrain or terrain in terrains:
                raise refusal(f"{where}: {key} {error}", key) from None
    return _Zone(name, tables, ENCOUNTER_STEPS.find(properties, where))


def _read_table(text: str) -> Weights:
    entries = [entry.strip() for entry in re.split("[,;\n\uff0c\u3001]", text) if entry.strip()]
    if len(entries) == 1 and entries[0].lower() in (*NO, "0"):
        return ()
    if re.search(r":\s*\d+,\d+\s*([,;\n]|$)", text):
        raise ValueError(f"has {text!r}, with a decimal comma. Write a weight like 0.5")
    table = [_read_entry(entry) for entry in entries]
    return tuple(entry for entry in table if entry[1])


def _read_entry(entry: str) -> tuple[str, float]:
    name, colon, number = (part.strip() for part in entry.partition(":"))
    try:
        weight = float(number) if colon else 1.0
    except ValueError:
        weight = math.nan
    unclear = name.lower() in (*YES, *NO) or _NOT_A_NAME.search(name)
    if not name or not 0 <= weight < 1e12 or unclear or (not colon and _WEIGHTED.search(name)):
        raise ValueError(
            f"has {entry!r}, but each entry must be a name, or a name, a colon and a weight, as in "
            "'slime:3, wolf, dragon:0.5'. A name with a number in it needs its weight: 'Imp 2:1'"
        )
    return name, weight
