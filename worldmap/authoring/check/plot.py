"""A story's maps, doors and flags, as they can be known without playing it."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Flag, auto
from pathlib import Path

from worldmap.authoring.check.findings import Finding
from worldmap.document.conditions import GIVEN, Condition, Value
from worldmap.document.properties.ground import ROUGHNESS, WATER
from worldmap.ecs.components.core import Body
from worldmap.ecs.level.level import Level
from worldmap.errors import MapError
from worldmap.map.conditional import Holder
from worldmap.map.map import load_map
from worldmap.map.objects.map_object import MapObject
from worldmap.map.surfaces.surface import SurfaceOverride
from worldmap.paths import relative


class Effect(Flag):
    """What being present does to a player's way."""

    NONE = 0
    LEADS_ON = auto()  # It is somewhere to go, or somebody who sets a flag.
    OPENS = auto()
    BLOCKS = auto()


class Plot:
    """Opens every map that a door leads to.

    Args:
        by_code: Flags that the game's code sets as well as its objects.

    Attributes:
        levels: By file, the first map first.
        faults: The doors that lead nowhere.
        doors: For each of the others, its level and its object there.
        effects: What each thing with a condition does, if anything.
        setters: The objects that set each flag.
        by_code: The flags that conditions read, and that code is taken to set.
        named: The names that any condition reads.
        read: Those of them on which the player's way depends.
        readers: For each of those, the things in `effects` whose conditions read it.
    """

    def __init__(self, first: Level, by_code: Iterable[str] = ()) -> None:
        self.levels = {first.file: first}
        self.faults: list[Finding] = []
        self.doors: dict[MapObject, tuple[Level, MapObject | None]] = {}
        waiting = [first]
        while waiting:
            waiting += self._follow_doors(waiting.pop())
        self.sets = {o: flags for a in self.levels.values() for o, flags in a.sets.items() if flags}
        self.setters: dict[str, list[MapObject]] = defaultdict(list)
        for thing, flags in self.sets.items():
            for name in flags:
                self.setters[name].append(thing)
        objects = (each for level in self.levels.values() for each in level.map.objects)
        self._has_vehicles = any(each.is_a("vehicle") for each in objects)
        self.conditions: dict[Holder, Condition] = {}
        self.effects: dict[Holder, Effect] = {}
        for level in self.levels.values():
            self.conditions |= level.map.conditional.conditions
            found = ((each, self._effect(level, each)) for each in level.map.conditional.conditions)
            self.effects |= {holder: effect for holder, effect in found if effect}
        self.named = {name for condition in self.conditions.values() for name in condition.names}
        only_by_objects = self.setters.keys() - set(by_code)
        self.by_code = sorted(self.named.difference(only_by_objects, GIVEN))
        self.readers: dict[str, list[Holder]] = {}
        for holder in self.effects:
            for name in self.conditions[holder].names:
                self.readers.setdefault(name, []).append(holder)
        self.read = set(self.readers)
        self._harmless = set(filter(self._only_helps, self.read.difference(GIVEN)))

    def is_harmless(self, flags: dict[str, Value]) -> bool:
        """Whether setting these can never shut anything off, so that order does not matter."""
        return all(name in self._harmless for name in flags.keys() & self.read)

    def choices(self, name: str) -> list[Value]:
        """Return enough values for a name to try both sides of every comparison with it."""
        found: list[Value] = [False, True]
        step = 1 / 60 if name == "hour" else 1
        for holder in self.readers.get(name, ()):
            for node in ast.walk(self.conditions[holder].tree):
                match node:
                    case ast.Constant(str(text)):
                        found.append(text)
                    case ast.Constant(int(number) | float(number)):
                        found += number - step, number, number + step
        return list(dict.fromkeys(found))

    def _follow_doors(self, level: Level) -> Iterator[Level]:
        """Yield the levels that this one's doors are the first to lead to."""
        for number, (path, at) in level.places.doors.items():
            door, file = level.places.objects[number], Path(path).resolve()
            try:
                if file not in self.levels:
                    self.levels[file] = opened(Level(load_map(path), level.kinds))
                    yield self.levels[file]
                self.doors[door] = self.levels[file], self.levels[file].named(at) if at else None
            except MapError as error:
                fault = Finding.about(door, "error", "broken-door", f"it leads nowhere: {error}")
                self.faults.append(self.located(fault, level))

    def map_name(self, level: Level) -> str:
        """Return a level's file from the first map's folder, or "" for the first map."""
        first = next(iter(self.levels))
        return "" if level.file == first else relative(level.file, first.parent)

    def located(self, finding: Finding, level: Level) -> Finding:
        """Return a finding with its map's name."""
        return replace(finding, map=self.map_name(level))

    def _effect(self, level: Level, holder: Holder) -> Effect:
        things = [holder]
        if not isinstance(holder, MapObject):
            things = [a for a in level.map.document.layers if holder in a.lineage()]
            things += [each for each in level.map.objects if holder in each.home.lineage()]
        effect = Effect.NONE
        for thing in things:
            for patch in level.map.data.overrides(thing):
                effect |= _ground_effect(patch, self._has_vehicles)
            if isinstance(thing, MapObject):
                effect |= self._object_effect(level, thing)
        return effect

    def _object_effect(self, level: Level, thing: MapObject) -> Effect:
        effect = Effect.NONE
        if thing.is_a("place") or thing in self.sets:
            effect |= Effect.LEADS_ON
        if thing.is_a("vehicle"):
            effect |= Effect.OPENS
        if thing.is_a("character") and level.usual(level.entities[thing])[Body].parked:
            effect |= Effect.BLOCKS
        if thing.is_a("ridge") or (thing.is_a("region") and ROUGHNESS.find(thing.properties, "")):
            effect |= Effect.OPENS | Effect.BLOCKS
        return effect

    def _only_helps(self, name: str) -> bool:
        setters = self.setters.get(name, [])
        values = {self.sets[each][name] for each in setters}
        if len(values) > 1 or not all(values):
            return False
        for holder in self.readers[name]:
            effect = self.effects[holder]
            if setters == [holder] and holder not in self.doors:  # It goes once its job is done.
                effect &= ~Effect.LEADS_ON
            signs = set(_signs(self.conditions[holder].tree, name, True))
            helps = bool(effect & (Effect.LEADS_ON | Effect.OPENS))
            if (False in signs and helps) or (True in signs and Effect.BLOCKS in effect):
                return False
        return True


def opened(level: Level) -> Level:
    """Return a level once its characters have been read too, or raise a `MapError`."""
    for entity, thing in level.objects.items():
        if thing.is_a("character") or thing.is_a("vehicle"):
            level.usual(entity)
    return level


def _ground_effect(patch: SurfaceOverride, has_vehicles: bool) -> Effect:
    if patch.elevation or isinstance(patch.rise, float):
        return Effect.OPENS | Effect.BLOCKS
    effect = Effect.NONE
    is_wet = patch.wet or patch.terrain in WATER
    if patch.solid or patch.rocky or is_wet or (has_vehicles and patch.terrain):
        effect |= Effect.BLOCKS
    if patch.solid is False or patch.terrain or patch.wet is not None or patch.bridged:
        effect |= Effect.OPENS
    return effect


def _signs(node: ast.AST, name: str, sign: bool) -> Iterator[bool]:
    """Yield True where a flag's being set makes a condition truer, and False where falser."""
    match node:
        case ast.Name(found) if found == name:
            yield sign
        case ast.UnaryOp(ast.Not(), operand):
            yield from _signs(operand, name, not sign)
        case ast.BoolOp(_, operands):
            for operand in operands:
                yield from _signs(operand, name, sign)
        case _ if any(isinstance(each, ast.Name) and each.id == name for each in ast.walk(node)):
            yield from (True, False)
