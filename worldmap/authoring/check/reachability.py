"""Where chains of walking, boarding and landing lead from the start, and where they end badly."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import numpy as np

from worldmap.authoring.check.areas import NOWHERE, Areas, span_of
from worldmap.authoring.check.fleets import NEVER, Fleet, Parked, Spot
from worldmap.authoring.check.free_runs import Samples, changes
from worldmap.core.arrays import Ints, Mask
from worldmap.core.grids import bands
from worldmap.ecs.actions.boarding import boarding_reach
from worldmap.ecs.components.core import Body, Transform
from worldmap.ecs.components.vehicle_kind import LAND, VehicleKind
from worldmap.ecs.level.level import Level
from worldmap.ecs.navigation.obstacles import Obstacle, Obstacles
from worldmap.ecs.navigation.slopes import Slopes
from worldmap.map.surfaces.blocks import DETAIL

FINEST = 1 / 16
"""Tiles between the positions that are tried round a vehicle or in a place."""


class Reachability:
    """Every position that a player can get to, by each way of travelling.

    Attributes:
        start: Where the game puts the player.
        foot: The walker.
        fleets: The vehicles.
        order: The walker, and then the fleets as the player comes to them.
    """

    def __init__(self, level: Level) -> None:
        ground = level.collision
        self._level = level
        self._obstacles = Obstacles(_standing_characters(level), level.map.topology)
        detail = max(ground.data.detail, DETAIL if self._obstacles.all else 1)
        self._samples = Samples(level.map, ground.cell_ids(), detail)
        self._samples.block(self._obstacles.all)
        self._whole_cells = Samples(level.map, ground.cell_ids(), 1)
        self._slopes = None if ground.heights.flat else Slopes(ground.heights)
        self._areas_by_body: dict[tuple[Any, ...], Areas] = {}
        walker, at = level.walker, level.start
        if level.walking == "cells" and (detail > 1 or walker.size > 1):
            anywhere = Areas.free(self._samples, self._free(walker), walker.radius, None)
            walking = anywhere.by_cells(self._barred(walker))
        else:
            walking = self._areas(walker)
        self.start = at.x, at.y
        self._home = walking.only(walking.parts_at(*self.start))
        self.foot = Fleet(walker, walking, walking.onward.spread(self._home))
        self.fleets: list[Fleet] = []
        self._fleets: dict[tuple[Any, ...], Fleet] = {}
        self.order = [self.foot]
        self._gather_vehicles()

    def cells(self, fleet: Fleet, slack: float = 0.5) -> Ints:
        """Return (height, width): a part in each cell with room within `slack` of its centre."""
        cells, parts, _, _ = fleet.areas.off_centre(self._mixed(fleet.kind), slack)
        grid = fleet.areas.centres.copy()
        grid.put(cells, parts)
        return grid

    def boardable(self, vehicle: Parked) -> bool:
        """Whether the player can get within reach of a vehicle."""
        return bool(self.foot.reached[vehicle.boarded_from].any())

    def stranded(self) -> Mask:
        """Return the walker's parts that can be entered, but give no way back."""
        walking = self.foot.areas
        safe = self._leading_home()
        fallen = walking.onward.spread(safe & self.foot.reached) & ~safe
        # Elsewhere a vehicle brought the player, and waits where it was left.
        for fleet in self.fleets:
            origins = fleet.areas.only([v.part for v in fleet.vehicles if self.boardable(v)])
            safe[fleet.shores(fleet.reached & fleet.areas.backward.spread(origins))] = True
        return fallen | (self.foot.reached & ~walking.backward.spread(safe))

    def _leading_home(self) -> Mask:
        """Return the walker's parts with a way to the start, with every vehicle still parked."""
        safe = self._home
        while True:
            safe = self.foot.areas.backward.spread(safe)
            more = safe.copy()
            for fleet in self.fleets:
                moorings = fleet.moorings(safe)
                for vehicle in fleet.vehicles:
                    more[vehicle.boarded_from] |= moorings[vehicle.part]
            if np.array_equal(more, safe):
                return safe
            safe = more

    def explore(self, arrivals: Iterable[Spot], left: Iterable[Spot], cells: Mask | None) -> None:
        """Start again, boarding one fleet after another, and what flies last of all.

        Args:
            arrivals: Where the player may be.
            left: Vehicles that may have been left at any shore that they can reach from here.
            cells: A mask of more cells where the player may be, on foot.
        """
        aboard, moored = ([self._part(spot) for spot in spots] for spots in (arrivals, left))
        foot, fleets = self.foot, sorted(self.fleets, key=lambda fleet: fleet.kind.flies)
        for fleet in (foot, *fleets):
            fleet.reached, fleet.stage = fleet.areas.only([]), np.full(fleet.areas.count, NEVER)
        foot.reached = foot.areas.only([part for fleet, part in aboard if fleet is foot])
        if cells is not None:
            foot.reached |= foot.areas.only(foot.areas.centres[cells])
        foot.reached = foot.areas.onward.spread(foot.reached)
        foot.stage = np.where(foot.reached, 0, NEVER)
        self.order = [foot]
        while True:
            for fleet in fleets:
                parts = [vehicle.part for vehicle in fleet.vehicles if self.boardable(vehicle)]
                parts += [part for each, part in aboard if each is fleet]
                if left_at := [part for each, part in moored if each is fleet]:
                    can_fetch = fleet.moorings(foot.reached)
                    parts += [part for part in left_at if can_fetch[part]]
                if ((origins := fleet.areas.only(parts)) & ~fleet.reached).any():
                    break
            else:
                return
            fleet.reached = fleet.areas.onward.spread(origins)
            foot.reached[fleet.shores(fleet.reached)] = True
            foot.reached = foot.areas.onward.spread(foot.reached)
            for each in (fleet, foot):
                each.stage = np.minimum(each.stage, np.where(each.reached, len(self.order), NEVER))
            self.order.append(fleet)

    def _part(self, spot: Spot) -> tuple[Fleet, int]:
        """Return where the game puts one who arrives. A vehicle that has no room is left behind."""
        fits = spot.kind is not None and self._level.has_room(spot.kind, spot.x, spot.y)
        fleet = self._fleet_of(spot.kind) if spot.kind and fits else self.foot
        self._level.collision.place(fleet.kind, at := Transform(), spot.x, spot.y)
        return fleet, int(fleet.areas.parts_at(at.x, at.y))

    def _free(self, kind: VehicleKind) -> Mask:
        return self._level.collision.open_surfaces(kind)

    def _mixed(self, kind: VehicleKind) -> Ints:
        return self._samples.mixed(self._free(kind))

    def _barred(self, kind: VehicleKind) -> Mask | None:
        return self._slopes.barred(kind) if self._slopes and kind.rests_on_land else None

    def _areas(self, kind: VehicleKind) -> Areas:
        free = self._free(kind)
        fine = not kind.flies and (kind.size > 1 or self._samples.partly(free).any())
        samples = self._samples if fine else self._whole_cells
        steepest = kind.steepest if self._slopes and kind.rests_on_land else None
        key = free.tobytes(), samples, span_of(kind.radius, samples.detail), steepest
        if key not in self._areas_by_body:
            self._areas_by_body[key] = Areas.free(samples, free, kind.radius, self._barred(kind))
        return self._areas_by_body[key].resized(kind.radius)

    def _stays_on_paths(self, kind: VehicleKind) -> bool:
        """Whether it goes only where its rider could walk, and can be left anywhere."""
        walker = self.foot.kind
        return (
            kind.rests_on_land
            and LAND in kind.docks
            and self._level.walking == "free"
            and kind.size >= walker.size
            and kind.steepest <= walker.steepest
            and not (self._free(kind) & ~self._free(walker)).any()
        )

    @cached_property
    def _standing(self) -> Ints:
        """The walker's part in each cell where a rider who gets off has room."""
        return self.cells(self.foot, max(0.5 - self.foot.kind.radius, 0))

    def _gather_vehicles(self) -> None:
        for entity, thing in self._level.objects.items():
            if thing.is_a("vehicle") and thing.present:
                usual, kind = (self._level.usual(entity)[each] for each in (Transform, VehicleKind))
                self._level.collision.place(kind, at := Transform(), usual.x, usual.y)
                fleet = self._fleet_of(kind)
                part = int(fleet.areas.parts_at(at.x, at.y))
                beside = self._beside(kind, at.x, at.y)
                fleet.vehicles.append(Parked(thing, kind, (at.x, at.y), part, beside))

    def _fleet_of(self, kind: VehicleKind) -> Fleet:
        key = kind.name, kind.terrain, kind.docks, kind.size, kind.flies, kind.steepest
        if key not in self._fleets:
            areas = self._areas(kind)
            fleet = self._fleets[key] = Fleet(kind, areas, areas.only([]))
            on_the_spot = self._stays_on_paths(kind)
            fleet.landings = areas.within(self.foot.areas) if on_the_spot else self._landings(fleet)
            self.fleets.append(fleet)
        return self._fleets[key]

    def _beside(self, kind: VehicleKind, x: float, y: float) -> Ints:
        """Return the walker's parts from which a vehicle here can be boarded."""
        aspect = self._level.map.topology.aspect
        far = kind.radius + boarding_reach(aspect)
        xs, ys = lattice(x - far, y - far / aspect, x + far, y + far / aspect)
        parts = self.foot.areas.parts_at(xs, ys)
        dx, dy = np.broadcast_arrays(xs - x, ys - y)
        distance = np.hypot(dx, dy * aspect)
        found = []
        for part in set(parts[distance <= far].tolist()) - {NOWHERE}:
            spots = np.flatnonzero((parts == part) & (distance <= far))
            spots = spots[distance.take(spots).argsort()]
            # The nearest spot nearly always settles it.
            for some in (spots[:1], spots[1 :: 1 + len(spots) // 2000]):
                way = x, y, dx.take(some), dy.take(some)
                barred = self._level.collision.fenced(kind, *way)
                if not (barred | self._obstacles.between(self.foot.kind.radius, *way)).all():
                    found.append(part)
                    break
        return np.array(found, np.intp)

    def _landings(self, fleet: Fleet) -> Ints:
        """Pair the parts as a rider gets off: on the spot if that can be, or else to one side."""
        kind, extent = fleet.kind, self._level.map.topology
        surfaces = self._level.map.data.surfaces
        docks = np.array([kind.docks_at(each.terrain) for each in surfaces])[self._samples.centres]
        if kind.flies and self._slopes:
            docks &= self._slopes.gentle(kind)
        cells, parts, xs, ys = fleet.areas.off_centre(self._mixed(kind), 0.5)
        off_centre = cells, xs, ys
        # For each cell: the vehicle's part, and the walker's on stepping into it or down in it.
        aboard = fleet.areas.centres.copy()
        aboard.put(cells, parts)
        shore = self._standing * docks
        underfoot = shore.copy()
        exactly = self.foot.areas.parts_at(xs, ys) * docks.take(cells)
        underfoot.put(cells[exactly != NOWHERE], exactly[exactly != NOWHERE])
        cells = np.concatenate([[0], changes(aboard.reshape(-1)), changes(underfoot.reshape(-1))])
        pairs = [(aboard.take(cells), underfoot.take(cells))]
        if not kind.flies:
            afloat, dry = (aboard != NOWHERE) & (underfoot == NOWHERE), shore != NOWHERE
            far = kind.stride
            for dx, dy in ((far, 0), (-far, 0), (0, far), (0, -far)):
                cells = np.flatnonzero(afloat & np.roll(dry, (-dy, -dx), (0, 1)))
                rows, columns = cells // extent.width + dy, cells % extent.width + dx
                inside = extent.wrap_x | (columns == columns % extent.width)
                inside &= extent.wrap_y | (rows == rows % extent.height)
                inside &= self._can_step(kind, cells, dx, dy, off_centre)
                beside = shore[rows % extent.height, columns % extent.width]
                pairs.append((aboard.take(cells), beside * inside))
        found = np.concatenate([np.array(pair, np.intp) for pair in pairs], axis=1)
        return np.asarray(found[:, (found != NOWHERE).all(axis=0)])

    def _can_step(
        self, kind: VehicleKind, cells: Ints, dx: int, dy: int, off_centre: tuple[Ints, Any, Any]
    ) -> Mask:
        """Return whether nothing bars the step from vehicles in some cells to cells beside them."""
        ground, extent = self._level.collision, self._level.map.topology
        if self._samples.detail == 1 and abs(dx + dy) == 1:
            return np.ones(len(cells), bool)
        x, y = cells % extent.width + extent.left + 0.5, cells // extent.width + extent.top + 0.5
        to_x, to_y = x + dx, y + dy
        _, mine, theirs = np.intersect1d(cells, off_centre[0], return_indices=True)
        x[mine], y[mine] = off_centre[1][theirs], off_centre[2][theirs]
        barred = self._obstacles.touch(self.foot.kind.radius, to_x, to_y)
        across, down = to_x - x, to_y - y
        for some in bands(len(cells), 512):
            barred[some] |= ground.fenced(kind, x[some], y[some], across[some], down[some])
        return ~barred


def _standing_characters(level: Level) -> Iterator[Obstacle]:
    for entity, thing in level.objects.items():
        usual = level.usual(entity) if thing.is_a("character") and thing.present else None
        if usual and usual[Body].parked:
            yield usual[Transform].x, usual[Transform].y, usual[VehicleKind].radius


def lattice(left: float, top: float, right: float, bottom: float) -> tuple[Any, Any]:
    """Return a row of x and a column of y over a box, `FINEST` apart unless it is large."""
    step = FINEST
    while ((right - left) / step + 1) * ((bottom - top) / step + 1) > 40_000:
        step *= 2
    offset = 0.5 if step >= 1 else 0.0  # Keep the cells' centres among them.
    xs, ys = (
        np.arange(math.floor(low / step), math.ceil(high / step) + 1) * step + offset
        for low, high in ((left, right), (top, bottom))
    )
    return xs, ys[:, None]
