"""Findings about getting around: the start, vehicles, and spots with no way back."""

from collections.abc import Iterator

import numpy as np

from worldmap.authoring.check.areas import NOWHERE
from worldmap.authoring.check.findings import Finding, cell_at, written
from worldmap.authoring.check.fleets import Fleet, Parked
from worldmap.authoring.check.reachability import Reachability
from worldmap.core.arrays import Mask, Point
from worldmap.core.graph import components
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.level.level import Level
from worldmap.map.objects.map_object import MapObject

MOST_TRAPS = 20


def check_start(level: Level, reach: Reachability) -> Iterator[Finding]:
    """Find a start that is inside something, shut in, or not the only one."""
    players = [thing for thing in level.map.objects if thing.is_a("player") and thing.present]
    problem = _misplaced(level, players[0], level.walker, reach.start) if players else ""
    foot = reach.foot
    if not problem and not foot.reached.any():
        problem = "there is no ground on this map that the player can stand on"
    elif not problem and foot.areas.fits_one_cell(foot.reached):
        leaves = any(fleet.reached.any() for fleet in reach.fleets)
        problem = "" if leaves else "the player is shut in, and cannot leave this cell"
    if problem and players:
        yield Finding.about(players[0], "error", "blocked-start", problem)
    elif problem:
        yield Finding("error", "blocked-start", "the start", problem, cell_at(*reach.start))
    for extra in players[1:]:
        message = f"this is ignored: the game starts at object {players[0].id}"
        yield Finding.about(extra, "warning", "extra-start", message)


def check_vehicles(level: Level, reach: Reachability) -> Iterator[Finding]:
    """Find vehicles that cannot move or cannot be left."""
    for fleet in reach.fleets:
        can_land = fleet.moorings(np.ones(reach.foot.areas.count, bool))
        roomy: dict[int, bool] = {}
        for vehicle in fleet.vehicles:
            thing, kind = vehicle.thing, vehicle.kind
            if problem := _stuck(level, fleet, vehicle, roomy):
                yield Finding.about(thing, "error", "stuck-vehicle", problem)
            elif reach.boardable(vehicle) and not can_land[vehicle.part]:
                docks = " or ".join(kind.docks)
                message = f"it strands its rider, who can get off nowhere: it stops only at {docks}"
                yield Finding.about(thing, "error", "stranded", message)
        origins = fleet.areas.only([vehicle.part for vehicle in fleet.vehicles])
        traps = fleet.areas.onward.spread(origins & can_land & fleet.reached) & ~can_land
        problem = "it can be driven down to here, where it can neither climb out nor be left"
        yield from _traps(reach, fleet, traps, f"the {fleet.kind.name}", problem)


def check_traps(reach: Reachability) -> Iterator[Finding]:
    """Find ground that can be entered and not left."""
    problem = "the player can get down to here and is stranded: the way back is too steep"
    yield from _traps(reach, reach.foot, reach.stranded(), "the ground", problem)


def _misplaced(level: Level, thing: MapObject, kind: VehicleKind, actual: Point) -> str:
    """Say why the game could not put a body in the cell where the author did."""
    x, y = thing.start
    if level.collision.settle(kind, x, y) is not None:
        return ""
    who = "the player" if thing.is_a("player") else f"the {kind.name}"
    problem = f"{who} is blocked here, on {ground_at(level, x, y)}"
    if not level.collision.blocked(kind, np.array(x), np.array(y)):
        problem = f"{who} is blocked here, being too wide for the gap"
    if level.collision.settle(kind, *actual) is None:
        return f"{problem}, and everywhere else on the map"
    return f"{problem}, so the game moves it to cell {written(cell_at(*actual))}"


def ground_at(level: Level, x: float, y: float) -> str:
    surface = level.map.surface_at(x, y)
    if surface.terrain == "edge":
        return "no cell of the map"
    return ("solid " if surface.solid else "") + (surface.terrain or "ground")


def _stuck(level: Level, fleet: Fleet, vehicle: Parked, roomy: dict[int, bool]) -> str:
    kind, areas = vehicle.kind, fleet.areas
    if problem := _misplaced(level, vehicle.thing, kind, vehicle.position):
        return problem + ("" if kind.flies else f"; it crosses only {', '.join(kind.terrain)}")
    if not kind.speed:
        return f"the {kind.name} cannot move: its speed is 0"
    if vehicle.part not in roomy:
        within = areas.onward.spread(areas.only(vehicle.part))
        roomy[vehicle.part] = not areas.fits_one_cell(within)
    return "" if roomy[vehicle.part] else f"the {kind.name} is shut in, and cannot move"


def _traps(
    reach: Reachability, fleet: Fleet, parts: Mask, subject: str, problem: str
) -> Iterator[Finding]:
    """Yield a finding for each hollow, largest first, however many parts its slopes make."""
    if not parts.any():
        return
    areas = fleet.areas
    sources, targets = areas.slopes[:, parts[areas.slopes].all(axis=0)]
    members, hollows = np.flatnonzero(parts), components(areas.count, sources, targets)
    cells = np.bincount(reach.cells(fleet).reshape(-1), minlength=areas.count)
    cells[NOWHERE] = 0
    sizes = np.bincount(hollows[members], cells[members]).astype(int)
    found = np.unique(hollows[members])
    for rank, hollow in enumerate(found[np.argsort(-sizes[found], kind="stable")][:MOST_TRAPS], 1):
        within = members[hollows[members] == hollow]
        cell, size = areas.cell_of(within[cells[within].argmax()]), max(sizes[hollow], 1)
        message = f"{problem} ({size} {'cell' if size == 1 else 'cells'})"
        if rank == MOST_TRAPS < len(found):
            message += f"; and {len(found) - rank} smaller spots"
        yield Finding("warning", "stranded", subject, message, cell)
