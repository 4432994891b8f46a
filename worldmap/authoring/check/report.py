"""Finds what a playtest would miss."""

import os
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from worldmap.authoring.check import story, travel
from worldmap.authoring.check.findings import Finding
from worldmap.authoring.check.hidden_layers import check_hidden_layers
from worldmap.authoring.check.inferred import inferred
from worldmap.authoring.check.plot import Plot, opened
from worldmap.authoring.check.reachability import Reachability
from worldmap.authoring.check.seams import check_seams
from worldmap.authoring.check.spelling import check_spelling
from worldmap.authoring.check.sweep import Grounds, Sweep
from worldmap.ecs.components.vehicle_kind import BUILT_IN, VehicleKind
from worldmap.ecs.level.level import Level
from worldmap.errors import MapError
from worldmap.map.map import Map, load_map


@dataclass(frozen=True)
class Report:
    """What `check_map` found.

    Attributes:
        findings: Errors first.
        map: None if it could not be opened, as is `reach`.
        inferred: Each kind of thing that was guessed, with the evidence for it.
        journey: "walker" and then each kind of vehicle, in the order that the player can find
            them, with the names of the places that each one opens.
        set_by_code: The flags that the game's code is taken to set.
    """

    path: str
    findings: list[Finding]
    map: Map | None = None
    reach: Reachability | None = None
    inferred: dict[str, list[str]] = field(default_factory=dict)
    journey: list[tuple[str, list[str]]] = field(default_factory=list)
    set_by_code: list[str] = field(default_factory=list)

    @property
    def errors(self) -> int:
        """How many of the findings are errors."""
        return sum(finding.severity == "error" for finding in self.findings)

    def as_json(self) -> dict[str, Any]:
        """Return the report as a JSON-ready dict."""
        return {
            "map": self.path,
            "errors": self.errors,
            "warnings": len(self.findings) - self.errors,
            "findings": [asdict(finding) for finding in self.findings],
            "inferred": self.inferred,
            "journey": [{"by": kind, "places": places} for kind, places in self.journey],
            "set_by_code": self.set_by_code,
        }


def check_map(
    map_or_path: Map | str | os.PathLike[str],
    kinds: Iterable[VehicleKind] = (),
    set_by_code: Iterable[str] = (),
) -> Report:
    """Check a map as it is now, and those that its doors lead to.

    One that cannot be opened gives a finding, not an exception.

    Args:
        kinds: The game's own vehicle kinds, as `World` takes them.
        set_by_code: Flags that the game's code sets as well as its objects.
    """
    path = os.fspath(map_or_path.path if isinstance(map_or_path, Map) else map_or_path)
    by_name = {kind.name: kind for kind in (*BUILT_IN, *kinds)}
    spelling: list[Finding] = []
    try:
        world_map = map_or_path if isinstance(map_or_path, Map) else load_map(map_or_path)
        spelling += check_spelling(world_map, by_name)  # First, as a slip may be why it fails.
        if world_map.conditional.conditions and world_map is map_or_path:
            world_map = world_map.copy()  # The sweep brings things in and out.
        first = opened(Level(world_map, by_name))
    except MapError as error:
        return Report(path, [Finding("error", "cannot-open", "the map", str(error)), *spelling])
    plot = Plot(first, set_by_code)
    grounds = Grounds(plot)
    sweep = Sweep(plot, grounds).run(set(story.goals(plot)))
    unreached = list(story.check_unreached(plot, grounds, sweep))
    reach = _at_the_start(plot, grounds, first)
    findings = [
        *travel.check_start(first, reach),
        *plot.faults,
        *sweep.findings.values(),
        *unreached,
        *travel.check_traps(reach),
    ]
    for level in plot.levels.values():
        slips = spelling if level is first else check_spelling(level.map, by_name)
        found = (*check_hidden_layers(level.map), *slips, *check_seams(level.map))
        findings += (plot.located(finding, level) for finding in found)
    findings += sorted(story.check_flags(plot), key=str)
    findings.sort(key=lambda finding: finding.severity)
    return Report(
        path, findings, world_map, reach, inferred(world_map), sweep.journey, plot.by_code
    )


def _at_the_start(plot: Plot, grounds: Grounds, first: Level) -> Reachability:
    """Return what is reached on the first map before any choice that matters has been made."""
    if len(plot.levels) > 1 or plot.read:
        opening = Sweep(plot, grounds)
        opening.play(opening.first_state())
    return grounds.latest[first]
