"""Finds what a playtest would miss."""

import os
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from worldmap.authoring.check import travel
from worldmap.authoring.check.findings import Finding
from worldmap.authoring.check.hidden_layers import check_hidden_layers
from worldmap.authoring.check.inferred import inferred
from worldmap.authoring.check.reachability import Reachability
from worldmap.authoring.check.seams import check_seams
from worldmap.authoring.check.spelling import check_spelling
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
    """

    path: str
    findings: list[Finding]
    map: Map | None = None
    reach: Reachability | None = None
    inferred: dict[str, list[str]] = field(default_factory=dict)
    journey: list[tuple[str, list[str]]] = field(default_factory=list)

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
        }


def check_map(
    map_or_path: Map | str | os.PathLike[str], kinds: Iterable[VehicleKind] = ()
) -> Report:
    """Check a map as it is now. One that cannot be opened gives a finding, not an exception.

    Args:
        kinds: The game's own vehicle kinds, as `World` takes them.
    """
    path = os.fspath(map_or_path.path if isinstance(map_or_path, Map) else map_or_path)
    by_name = {kind.name: kind for kind in (*BUILT_IN, *kinds)}
    spelling: list[Finding] = []
    try:
        world_map = map_or_path if isinstance(map_or_path, Map) else load_map(map_or_path)
        spelling += check_spelling(world_map, by_name)  # First, as a slip may be why it fails.
        level = Level(world_map, by_name)
        for entity, thing in level.objects.items():
            if thing.is_a("character"):
                level.usual(entity)
        reach = Reachability(level)
    except MapError as error:
        return Report(path, [Finding("error", "cannot-open", "the map", str(error)), *spelling])
    stages = travel.place_stages(level, reach)
    findings = [
        *travel.check_start(level, reach),
        *travel.check_vehicles(level, reach),
        *travel.check_places(level, stages),
        *travel.check_traps(reach),
        *check_hidden_layers(world_map),
        *spelling,
        *check_seams(world_map),
    ]
    findings.sort(key=lambda finding: finding.severity)
    return Report(
        path, findings, world_map, reach, inferred(world_map), travel.journey(reach, stages)
    )
