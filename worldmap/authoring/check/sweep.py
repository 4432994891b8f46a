"""Plays a story in every order that could matter, and notes what is reached."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from worldmap.authoring.check import travel
from worldmap.authoring.check.entrances import Entrance, place_entrances, talking_spots
from worldmap.authoring.check.findings import Finding
from worldmap.authoring.check.fleets import Spot
from worldmap.authoring.check.plot import Effect, Plot
from worldmap.authoring.check.reachability import Reachability
from worldmap.core.arrays import Mask
from worldmap.document.conditions import Value, reader
from worldmap.ecs.actions.placement import gate_of
from worldmap.ecs.components.vehicle_kind import WALKER
from worldmap.ecs.level.level import Level
from worldmap.map.objects.map_object import MapObject

MOST_STATES = 300
_GROUNDS_KEPT = 12

Spots = dict[Level, set[Spot]]
Boarded = tuple[Level, Spot, MapObject | None]
"""A vehicle that the player has had, with its object if it began on that map."""
Choices = dict[MapObject, tuple[Level, list[Spot]]]
"""What could be fired, but may shut something off, and the spots from which it could."""


@dataclass
class State:
    """One point in the story.

    Attributes:
        flags: Those that matter, and the hour and the vehicle if they do.
        arrivals: Where the player is.
        cells: More of that, for a flag that changes wherever the player may be.
        exits: Where the player has left each map.
    """

    flags: dict[str, Value]
    arrivals: Spots
    cells: dict[Level, Mask] = field(default_factory=dict)
    vehicles: frozenset[Boarded] = frozenset()
    exits: frozenset[tuple[Level, Spot]] = frozenset()


class Grounds:
    """Keeps what has been worked out about each map, for each way that its ground has been."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self.latest: dict[Level, Reachability] = {}
        self._known: dict[tuple[Any, ...], Reachability] = {}

    def of(self, level: Level, flags: dict[str, Value]) -> Reachability:
        """Bring a map's conditions into line with some flags."""
        hour, vehicle = flags.get("hour", level.look.hour), flags.get("vehicle", "")
        level.map.follow_conditions(reader(flags, float(hour), str(vehicle)))
        effects, shapes = self._plot.effects, Effect.OPENS | Effect.BLOCKS
        holders = level.map.conditional.conditions
        key = level, *(each.absent for each in holders if effects.get(each, Effect.NONE) & shapes)
        self._known[key] = self._known.pop(key) if key in self._known else Reachability(level)
        if len(self._known) > _GROUNDS_KEPT + len(self._plot.levels):
            del self._known[next(iter(self._known))]
        self.latest[level] = self._known[key]
        return self._known[key]


class Sweep:
    """Searches the story's states until everything has been reached, or nothing more can be.

    Args:
        given: Flags that the player has from the start.

    Attributes:
        reached: The places and characters that have fired, and the vehicles boarded.
        journey: Each kind in the order found, with the places that it opened.
        findings: What is wrong with each vehicle, where it first appears.
        is_whole: False if there were too many states to try them all.
    """

    def __init__(self, plot: Plot, grounds: Grounds, given: dict[str, Value] | None = None) -> None:
        self._plot, self._grounds, self._given = plot, grounds, given or {}
        self.reached: set[MapObject] = set()
        self.journey: list[tuple[str, list[str]]] = [(WALKER.name, [])]
        self.findings: dict[tuple[Any, ...], Finding] = {}
        self._checked: set[MapObject] = set()
        self._fresh: set[MapObject] = set()
        self._new_kinds: set[str] = set()
        self.is_whole = True

    def run(self, wanted: set[MapObject]) -> "Sweep":
        """Search until all of these are reached."""
        waiting, seen = [self.first_state()], set[object]()
        while waiting and (not seen or wanted - self.reached):
            state = waiting.pop()
            spots = frozenset((a, spot) for a, spots in state.arrivals.items() for spot in spots)
            cells = sum(int(mask.sum()) for mask in state.cells.values())
            if (key := (frozenset(state.flags.items()), spots, cells)) not in seen:
                if len(seen) == MOST_STATES:
                    self.is_whole = False
                    break
                seen.add(key)
                waiting += self.play(state)
        return self

    def first_state(self) -> State:
        """Return the start, with whatever code may set that can only help."""
        plot, first = self._plot, next(iter(self._plot.levels.values()))
        offered = [*((name, True) for name in plot.by_code), *self._given.items()]
        flags = {name: value for name, value in offered if plot.is_harmless({name: value})}
        return State(self._that_matter(flags), {first: {Spot(first.start.x, first.start.y)}})

    def play(self, state: State) -> list[State]:
        """Do all that can do no harm, and return the states that anything else leads to."""
        settled, choices, walked = self._do_the_harmless(state)
        following = []
        if changes := list(self._free_changes(settled)):
            cells = {a: reach.foot.reached[reach.foot.areas.centres] for a, reach in walked.items()}
            following += [replace(settled, flags=settled.flags | c, cells=cells) for c in changes]
        # The last is tried first, so put what has been new in this state there.
        for thing in sorted(choices, key=lambda thing: thing in self._fresh):
            level, spots = choices[thing]
            following += [self._after(settled, thing, level, spot) for spot in spots]
        self._fresh = set()
        return following

    def _after(self, state: State, thing: MapObject, level: Level, spot: Spot) -> State:
        """Return the state once the player has fired a place or a character from a spot."""
        flags = state.flags | self._that_matter(self._plot.sets[thing])
        if thing not in self._plot.doors:
            return replace(state, flags=flags, arrivals={level: {spot}})
        exits = state.exits | {(level, spot)}
        other, there = self._beyond(thing, spot, exits)
        return replace(state, flags=flags, arrivals={other: there}, exits=exits)

    def _do_the_harmless(self, state: State) -> tuple[State, Choices, dict[Level, Reachability]]:
        """Return the state afterwards, with no arrivals; the choices left; and what is reached."""
        flags = dict(state.flags)
        arrivals = defaultdict(set, {a: set(s) for a, s in state.arrivals.items()})
        vehicles, exits = set(state.vehicles), set(state.exits)
        choices: Choices = {}
        walked: dict[Level, Reachability] = {}
        done: dict[Level, object] = {}

        def is_due(level: Level) -> bool:
            return done.get(level) != (flags, arrivals[level])

        while due := list(filter(is_due, {**arrivals, **state.cells})):
            level = due[0]
            done[level] = dict(flags), set(arrivals[level])
            reach = walked[level] = self._grounds.of(level, flags)
            left = [s for a, s, thing in vehicles if a is level and (not thing or thing.present)]
            reach.explore(arrivals[level], left, state.cells.get(level))
            vehicles |= {(level, spot, None) for spot in arrivals[level] if spot.kind}
            vehicles |= self._board(level, reach)
            for thing, spots in self._fire(level, reach).items():
                sets = self._that_matter(self._plot.sets.get(thing, {}))
                if not self._plot.is_harmless(sets) and flags | sets != flags:
                    choices[thing] = level, spots
                    continue
                flags |= sets
                for spot in spots if thing in self._plot.doors else ():
                    exits.add((level, spot))
                    other, there = self._beyond(thing, spot, exits)
                    arrivals[other] |= there
        return State(flags, {}, {}, frozenset(vehicles), frozenset(exits)), choices, walked

    def _that_matter(self, flags: dict[str, Value]) -> dict[str, Value]:
        return {name: value for name, value in flags.items() if name in self._plot.read}

    def _free_changes(self, state: State) -> Iterator[dict[str, Value]]:
        """Yield what code, the clock or a change of vehicle could do at any moment."""
        plot = self._plot
        risky = [n for n in plot.by_code if n in plot.read and not plot.is_harmless({n: True})]
        choices = {name: plot.choices(name) for name in risky}
        choices |= {name: [value] for name, value in self._that_matter(self._given).items()}
        if plot.read & {"hour", "night"}:
            hours = (each % 24 for each in plot.choices("hour") if not isinstance(each, str))
            choices["hour"] = [12, *hours]
        if "vehicle" in plot.read:
            kinds = {spot.kind.name for _, spot, _ in state.vehicles if spot.kind}
            choices["vehicle"] = ["", *sorted(kinds)]
        for name, values in choices.items():
            yield from ({name: value} for value in values if state.flags.get(name) != value)

    def _beyond(
        self, door: MapObject, spot: Spot, exits: Iterable[tuple[Level, Spot]]
    ) -> tuple[Level, set[Spot]]:
        """Return the map that a door leads to, and where the player may arrive there."""
        level, thing = self._plot.doors[door]
        points = [gate_of(thing)] if thing else [each[:2] for a, each in exits if a is level]
        points = points or [(level.start.x, level.start.y)]
        return level, {Spot(x, y, spot.kind) for x, y in points}

    def _board(self, level: Level, reach: Reachability) -> set[Boarded]:
        """Return the vehicles that can be boarded. Check each when first seen and first boarded."""
        parked = [vehicle for fleet in reach.fleets for vehicle in fleet.vehicles]
        boarded = [vehicle for vehicle in parked if reach.boardable(vehicle)]
        first_seen = {each.thing for each in parked} - self._checked
        first_boarded = {each.thing for each in boarded} - self.reached
        if due := {thing.id for thing in first_seen | first_boarded}:
            for finding in travel.check_vehicles(level, reach):
                if finding.object_id is None or finding.object_id in due:
                    key = level, finding.subject, finding.cell
                    self.findings[key] = self._plot.located(finding, level)
        self._checked |= first_seen
        self._new_kinds = {each.kind.name for each in boarded if each.thing in first_boarded}
        self.reached |= first_boarded
        return {(level, Spot(*each.position, each.kind), each.thing) for each in boarded}

    def _fire(self, level: Level, reach: Reachability) -> dict[MapObject, list[Spot]]:
        """Return what can be made to fire, and from where."""
        plot = self._plot
        found: dict[MapObject, list[Entrance]] = {}
        for number, thing in enumerate(level.places.objects):
            is_door = thing in plot.doors
            if thing.present and (is_door or thing in plot.sets or thing not in self.reached):
                found[thing] = list(place_entrances(level, reach, number, every=is_door))
        for thing in level.sets:
            if thing.is_a("character") and thing.present and thing in plot.sets:
                found[thing] = list(talking_spots(level, reach, level.entities[thing]))
        new = {
            thing: min(stage for stage, _ in ways)
            for thing, ways in found.items()
            if ways and thing not in self.reached
        }
        self._extend_journey(level, reach, new)
        self.reached.update(new)
        self._fresh.update(new)
        return {thing: [spot for _, spot in ways] for thing, ways in found.items() if ways}

    def _extend_journey(
        self, level: Level, reach: Reachability, stages: dict[MapObject, int]
    ) -> None:
        """List each newly reached place under the kind of vehicle that led to it."""
        map_name = self._plot.map_name(level)
        where = f" ({map_name})" if map_name else ""
        for stage, fleet in enumerate(reach.order):
            if stage and fleet.kind.name in self._new_kinds:
                self.journey.append((fleet.kind.name, []))
            _, places = self.journey[-1]
            for thing in stages:
                if stages[thing] == stage and thing.is_a("place"):
                    places.append((thing.name or f"object {thing.id}") + where)
