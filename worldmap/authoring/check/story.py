"""Findings about the story: what is never reached, why not, and flags that look misspelt."""

from collections.abc import Iterator

from worldmap.authoring.check.findings import Finding, subject_of
from worldmap.authoring.check.plot import Effect, Plot
from worldmap.authoring.check.spelling import nearest
from worldmap.authoring.check.sweep import MOST_STATES, Grounds, Sweep
from worldmap.authoring.check.travel import ground_at
from worldmap.document.conditions import GIVEN
from worldmap.ecs.level.level import Level
from worldmap.map.conditional import Holder
from worldmap.map.objects.map_object import MapObject

_MOST_KEYS_TRIED = 12


def goals(plot: Plot) -> dict[MapObject, Level]:
    """Return the places, the vehicles and the characters who set flags, bar those taken out."""
    return {
        thing: level
        for level in plot.levels.values()
        for thing in level.map.objects
        if (thing.is_a("place") or thing.is_a("vehicle") or thing in plot.sets)
        and not any(layer.switched_off for layer in thing.home.lineage())
    }


def check_unreached(plot: Plot, grounds: Grounds, sweep: Sweep) -> Iterator[Finding]:
    """Find what no order of play reaches."""
    stuck = {(finding.map, finding.object_id) for finding in sweep.findings.values()}
    missed = {thing: level for thing, level in goals(plot).items() if thing not in sweep.reached}
    keys = [thing for thing in missed if plot.sets.get(thing, {}).keys() & plot.read]
    for thing, level in missed.items():
        if not sweep.is_whole:
            message = f"it was not reached in the first {MOST_STATES} states of the story"
            finding = Finding.about(thing, "warning", "unproven", message)
        elif thing in keys[:_MOST_KEYS_TRIED] and (problem := _own_lock(plot, grounds, thing)):
            finding = Finding.about(thing, "error", "locked-key", problem)
        elif thing.is_a("place"):
            message = _why_not(plot, level, thing)
            finding = Finding.about(thing, "error", "unreachable-place", message)
        else:
            kind, verb = ("vehicle", "board") if thing.is_a("vehicle") else ("character", "talk to")
            message = f"the player cannot get near enough to {verb} it"
            finding = Finding.about(thing, "warning", f"unreachable-{kind}", message)
        if (plot.map_name(level), thing.id) not in stuck:
            yield plot.located(finding, level)


def check_flags(plot: Plot) -> Iterator[Finding]:
    """Find flags that no object sets, and that are a slip away from another."""
    for name in set(plot.by_code) - plot.setters.keys():
        # Of two that only code sets, one is warned of.
        others = [*plot.setters, *GIVEN, *(other for other in plot.named if other < name)]
        by_case = {other.lower(): other for other in others}
        near = nearest(name, tuple(by_case), is_flag=True) or name.lower()
        if meant := by_case.get(near):
            holder = next(each for each in plot.conditions if name in plot.conditions[each].names)
            level = next(a for a in plot.levels.values() if holder in a.map.conditional.conditions)
            message = f"no object sets the flag {name!r}. Did you mean {meant!r}?"
            if isinstance(holder, MapObject):
                yield plot.located(Finding.about(holder, "warning", "misspelt", message), level)
            else:
                yield plot.located(Finding("warning", "misspelt", _title(holder), message), level)


def _own_lock(plot: Plot, grounds: Grounds, key: MapObject) -> str:
    """Say which lock a key is behind, if having its flags already would lead to it."""
    for name, value in plot.sets[key].items():
        if name in plot.read and key in Sweep(plot, grounds, {name: value}).run({key}).reached:
            readers = plot.readers[name]
            in_the_way = {each for each in readers if plot.effects[each] != Effect.LEADS_ON}
            in_the_way |= {key, *plot.doors}
            locks = [each for each in readers if each in in_the_way] or readers
            named = (f"{_title(each)}, when {plot.conditions[each].text}" for each in locks[:3])
            return f"it sets {name!r}, but is itself behind what {name!r} opens: {'; '.join(named)}"
    return ""


def _why_not(plot: Plot, level: Level, place: MapObject) -> str:
    message = "no chain of walking, boarding and landing reaches it"
    if holders := [each for each in (place, *place.home.lineage()) if each in plot.conditions]:
        message += f" while {' and '.join(plot.conditions[each].text for each in holders)}"
    if level.collision.settle(level.walker, *place.centre) is None:
        message += f"; it is on {ground_at(level, *place.centre)}"
    return message


def _title(holder: Holder) -> str:
    if isinstance(holder, MapObject):
        return subject_of(holder)
    return f"layer {holder.name!r}"
