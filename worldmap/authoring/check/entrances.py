"""Where a player can make a place or a character fire."""

from collections.abc import Iterator

import numpy as np

from worldmap.authoring.check.fleets import NEVER, Fleet, Spot
from worldmap.authoring.check.reachability import Reachability, lattice
from worldmap.ecs.actions.meeting import TALKING_REACH
from worldmap.ecs.components.core import Transform
from worldmap.ecs.components.vehicle_kind import WALKER, VehicleKind
from worldmap.ecs.level.level import Level
from worldmap.ecs.level.places import ARM

_ARMS = [(0.0, 0.0), *((ARM * np.cos(a), ARM * np.sin(a)) for a in np.arange(8) * np.pi / 4)]
_MOST_TRIED = 400

Entrance = tuple[int, Spot]
"""How far along `Reachability.order` it is reached, and where the player then is."""


def place_entrances(
    level: Level, reach: Reachability, number: int, every: bool
) -> Iterator[Entrance]:
    """Yield each fleet's earliest way into a place. Unless `every`, only ever earlier ones."""
    places, latest = level.places, NEVER
    x, y = places.objects[number].centre
    for fleet in (reach.foot, *reach.fleets):
        kind = None if fleet is reach.foot else fleet.kind
        if not places.fires_for(number, kind or WALKER) or fleet.stage.min() >= latest:
            continue
        stage = int(fleet.stages_at(np.array(x), np.array(y)))
        found = None
        if stage < latest and number in places.at(x, y):
            found = stage, Spot(x, y, kind)
        if not found or stage > fleet.stage.min():
            found = _off_centre(level, fleet, number, kind, stage if found else latest) or found
        if found:
            latest = NEVER if every else found[0]
            yield found


def _off_centre(
    level: Level, fleet: Fleet, number: int, kind: VehicleKind | None, latest: int
) -> Entrance | None:
    """Return the earliest way in from anywhere in or before a place, if it is before `latest`."""
    thing, knocks = level.places.objects[number], level.places.all[number].interact
    arms = _ARMS if knocks else _ARMS[:1]
    margin = (0 if thing.area else 1) + (ARM if knocks else 0)
    left, top, right, bottom = thing.bounds
    xs, ys = lattice(left - margin, top - margin, right + margin, bottom + margin)
    xs, ys, stages = np.broadcast_arrays(xs, ys, fleet.stages_at(xs, ys))
    xs, ys, stages = (each[stages < latest] for each in (xs, ys, stages))
    for spot in np.lexsort((np.hypot(xs - thing.centre[0], ys - thing.centre[1]), stages)).tolist():
        x, y = xs.item(spot), ys.item(spot)
        if any(number in level.places.at(x + dx, y + dy) for dx, dy in arms):
            return int(stages[spot]), Spot(x, y, kind)
    return None


def talking_spots(level: Level, reach: Reachability, entity: int) -> Iterator[Entrance]:
    """Yield a spot from which a walker can talk to a character, in each area that has one."""
    at, kind = (level.usual(entity)[each] for each in (Transform, VehicleKind))
    far = TALKING_REACH + kind.radius + level.walker.radius
    xs, ys = np.broadcast_arrays(*lattice(at.x - far, at.y - far, at.x + far, at.y + far))
    parts, distance = reach.foot.areas.parts_at(xs, ys), np.hypot(xs - at.x, ys - at.y)
    for part in np.unique(parts[(distance <= far) & reach.foot.reached[parts]]).tolist():
        spots = np.flatnonzero((parts == part) & (distance <= far))
        spots = spots[distance.take(spots).argsort()][:: 1 + len(spots) // _MOST_TRIED]
        dx, dy = xs.take(spots) - at.x, ys.take(spots) - at.y
        clear = spots[~level.collision.fenced(kind, at.x, at.y, dx, dy)]
        if clear.size:
            yield int(reach.foot.stage[part]), Spot(xs.item(clear[0]), ys.item(clear[0]))
