"""Where one kind of body can be, split into parts within which it moves freely.

A body is a square, so it has room wherever a square of samples is free, and it moves between
neighbouring squares. Those squares are kept as runs along each row of samples.
"""

import math
from copy import copy
from functools import cached_property
from typing import Any

import numpy as np

from worldmap.authoring.check.free_runs import Runs, Samples, runs_of
from worldmap.core.arrays import Ints, Mask
from worldmap.core.graph import Links, components, ranges
from worldmap.core.topology import Topology
from worldmap.ecs.navigation.slopes import EAST, NORTH, SOUTH, WEST

NOWHERE = 0
"""The part of every position at which the body has no room."""


class Areas:
    """The parts of a map for one body, and the slopes that lead one way between them.

    Args:
        barred: (4, height, width) steps between cells that cannot be taken, as in `Slopes`.

    Attributes:
        count: The number of parts, with `NOWHERE`. A set of parts is a mask of this length.
        slopes: (2, n) pairs of parts, of which the first leads to the second and not back.
        onward: Leads down the slopes.
        backward: Leads up them.
    """

    def __init__(
        self, extent: Topology, detail: int, radius: float, runs: Runs, barred: Mask | None
    ) -> None:
        self.topology, self.detail, self.radius = extent, detail, radius
        self._span, self._width = span_of(radius, detail), extent.width * detail
        self._size = self._width * extent.height * detail
        self._starts, self._ends, stored = runs
        repeats = np.diff(stored, append=extent.height * detail)
        # For each row of samples: the stored row that stands for it, and how many that stands for.
        self._stored, self._repeats = np.repeat(stored, repeats), np.repeat(repeats, repeats)
        if barred is not None:
            self._cut_round(barred)
        links = zip(self._sideways(barred), self._downward(barred), strict=True)
        first, second, there, back = map(np.concatenate, links)
        both = slice(None) if barred is None else there & back
        parts = components(len(self._starts), first[both], second[both]) + 1
        self.count = int(parts.max(initial=NOWHERE)) + 1
        sources = parts[np.concatenate([first[there & ~back], second[back & ~there]])]
        targets = parts[np.concatenate([second[there & ~back], first[back & ~there]])]
        self.slopes = np.stack([sources, targets])[:, sources != targets]
        self.onward = Links(self.count, *self.slopes)
        self.backward = Links(self.count, *self.slopes[::-1])
        self._parts = parts.astype(np.min_scalar_type(self.count))

    @classmethod
    def free(cls, samples: Samples, free: Mask, radius: float, barred: Mask | None) -> "Areas":
        """Return the parts for a body that moves in any direction over the `free` surfaces."""
        runs = samples.runs(free, span_of(radius, samples.detail))
        return cls(samples.topology, samples.detail, radius, runs, barred)

    def by_cells(self, barred: Mask | None) -> "Areas":
        """Return the parts for the same body if it only steps from centre to centre."""
        extent = self.topology
        xs = np.arange(extent.width) + (extent.left + 0.5)
        ys = np.arange(extent.height)[:, None] + (extent.top + 0.5)
        fits = self.parts_at(xs, ys) != NOWHERE
        # Walls between the centres of two cells that both have room.
        east = fits & np.roll(fits, -1, 1) & (self.parts_at(xs + 0.5, ys) == NOWHERE)
        south = fits & np.roll(fits, -1, 0) & (self.parts_at(xs, ys + 0.5) == NOWHERE)
        walls = np.stack([east, east, south, south])
        rows, starts, ends = runs_of(np.packbits(fits, axis=1))
        runs = Runs(rows * extent.width + starts, rows * extent.width + ends, np.arange(len(fits)))
        return Areas(extent, 1, 0.499, runs, walls if barred is None else walls | barred)

    def resized(self, radius: float) -> "Areas":
        """Return the same parts for a body that covers as many samples."""
        twin = copy(self)
        twin.radius = radius
        return twin

    def within(self, other: "Areas") -> Ints:
        """Return pairs of each part and the part of `other` at one position in it."""
        runs = np.zeros(self.count, np.intp)
        runs[self._parts] = np.arange(len(self._parts))
        rows, columns = np.divmod(self._starts[runs[1:]], self._width)
        xs, ys = ((each + self._span % 2 / 2) / self.detail for each in (columns, rows))
        theirs = other.parts_at(xs + self.topology.left, ys + self.topology.top)
        return np.stack([np.arange(1, self.count), theirs])

    def only(self, parts: Any) -> Mask:
        """Return these parts as a set."""
        chosen = np.zeros(self.count, bool)
        chosen[parts] = True
        chosen[NOWHERE] = False
        return chosen

    def parts_at(self, xs: Any, ys: Any) -> Ints:
        """Return the part of a body at each position. The arrays broadcast together."""
        extent = self.topology
        west, east, inside_x = self._squares(xs - extent.left, extent.width, extent.wrap_x)
        north, south, inside_y = self._squares(ys - extent.top, extent.height, extent.wrap_y)
        parts = self._look_up(north, west) * (inside_x & inside_y)
        for row, column in ((north, east), (south, west), (south, east)):
            if parts.any():
                parts = parts * (self._look_up(row, column) != NOWHERE)
        return np.asarray(parts)

    @cached_property
    def centres(self) -> Ints:
        """(height, width): the part at each cell's centre."""
        extent, detail, middle = self.topology, self.detail, self.detail // 2
        rows = self._starts // self._width
        holds_centres = self._stored == np.repeat(self._stored[middle::detail], detail)
        chosen = np.flatnonzero(holds_centres[rows])
        shift = rows[chosen] * self._width + middle - (detail - 1)
        edges = np.stack([self._starts[chosen] - shift, self._ends[chosen] - shift]) // detail
        edges += rows[chosen] // detail * extent.width
        lengths = np.diff(edges.T.reshape(-1), prepend=0, append=extent.width * extent.height)
        values = np.zeros(len(lengths), self._parts.dtype)
        values[1::2] = self._parts[chosen]
        return np.repeat(values, lengths).reshape(extent.height, extent.width)

    def off_centre(self, cells: Ints, slack: float) -> tuple[Ints, Ints, Any, Any]:
        """Find room within `slack` of the centres of those cells that have none at the centre.

        Returns:
            The flat cells where there is some, the parts, and the positions' x and y.
        """
        extent, detail, middle = self.topology, self.detail, self.detail // 2
        cells = cells[(self.centres.take(cells) == NOWHERE) & (self.count > 1)]
        rows, columns = np.divmod(cells, extent.width)
        places = (np.arange(detail) + self._span % 2 / 2) / detail
        # Squared distances from the centre, with room for a sample beyond each side of the cell.
        away = np.append(np.where(abs(places - 0.5) <= slack, (places - 0.5) ** 2, np.inf), np.inf)
        best, chosen = np.full(len(cells), np.inf), np.zeros((3, len(cells)), np.intp)
        for down in np.flatnonzero(away < np.inf):
            west = self._stored[rows * detail + down] * self._width + columns * detail
            before = np.searchsorted(self._starts, west + middle, "right") - 1
            for runs in (before.clip(0), (before + 1).clip(max=len(self._starts) - 1)):
                nearest = (west + middle).clip(self._starts[runs], self._ends[runs] - 1)
                across = (nearest - west).clip(-1, detail)
                nearer = np.flatnonzero((distance := away[across] + away[down]) < best)
                best[nearer] = distance[nearer]
                chosen[0, nearer], chosen[1, nearer] = runs[nearer], across[nearer]
                chosen[2, nearer] = down
        found = best < np.inf
        runs, across, down = chosen[:, found]
        xs, ys = columns[found] + places[across], rows[found] + places[down]
        return cells[found], self._parts[runs], xs + extent.left, ys + extent.top

    def fits_one_cell(self, parts: Mask) -> bool:
        """Whether a body confined to these parts has less than a tile to move in any direction."""
        runs = np.flatnonzero(parts.take(self._parts))
        if not 0 < len(runs) <= 2 * self.detail:
            return not len(runs)
        rows, starts = np.divmod(self._starts[runs], self._width)
        columns = ranges(starts, self._ends[runs] - self._starts[runs])
        height, width = int(self._repeats[np.unique(rows)].sum()), len(np.unique(columns))
        return max(height, width) <= self.detail

    def cell_of(self, part: int) -> tuple[int, int]:
        """Return Tiled's cell for a position in a part."""
        runs = np.flatnonzero(self._parts == part)
        run = runs[len(runs) // 2]
        row, column = divmod(int(self._starts[run] + self._ends[run] - 1) // 2, self._width)
        return column // self.detail + self.topology.left, row // self.detail + self.topology.top

    def _squares(self, at: Any, cells: int, wraps: bool) -> tuple[Any, Any, Any]:
        """Return the first and last square under a body along one axis, and if they exist."""
        first = np.floor((at - self.radius) * self.detail).astype(np.intp)
        last = np.floor((at + self.radius) * self.detail).astype(np.intp)
        count, half = cells * self.detail, self._span // 2
        inside = wraps | ((first >= 0) & (last < count))
        return (first + half) % count, (last - self._span + 1 + half) % count, inside

    def _look_up(self, rows: Any, columns: Any) -> Any:
        samples = self._stored[rows] * self._width + columns
        if not self._starts.size:
            return np.zeros(np.shape(samples), np.int32)
        runs = np.searchsorted(self._starts, samples, "right") - 1
        return self._parts.take(runs) * ((runs >= 0) & (samples < self._ends.take(runs)))

    def _cut_round(self, barred: Mask) -> None:
        """End runs at both sides of each cell with a barred step, so that no link spans two."""
        down = barred[SOUTH] | barred[NORTH]
        down = down | np.roll(down, 1, axis=0)
        sides = down | np.roll(down | barred[EAST] | barred[WEST], 1, axis=1)
        rows, columns = np.divmod(np.flatnonzero(sides), self.topology.width)
        lines = rows * self.detail + np.arange(self.detail)[:, None]
        cuts = np.sort(lines * self._width + columns * self.detail, axis=None, kind="stable")
        first = np.searchsorted(cuts, self._starts, "right")
        cuts = cuts[ranges(first, np.searchsorted(cuts, self._ends) - first)]
        self._starts = np.sort(np.concatenate([self._starts, cuts]), kind="stable")
        self._ends = np.sort(np.concatenate([self._ends, cuts]), kind="stable")

    def _sideways(self, barred: Mask | None) -> tuple[Ints, Ints, Mask, Mask]:
        """Return the pairs of runs that meet end to end, and whether each way is open."""
        at_edge = self._ends % self._width == 0
        first = np.flatnonzero((self._ends[:-1] == self._starts[1:]) & ~at_edge[:-1])
        second = first + 1
        if self.topology.wrap_x:
            last = np.flatnonzero(at_edge)
            row_starts = self._ends[last] - self._width
            opening = np.searchsorted(self._starts, row_starts)
            meet = self._starts[opening] == row_starts
            first, second = np.append(first, last[meet]), np.append(second, opening[meet])
        return first, second, *self._open(barred, self._ends[first] - 1, EAST, WEST)

    def _downward(self, barred: Mask | None) -> tuple[Ints, Ints, Mask, Mask]:
        """Return the pairs of runs that lie one on the other, and whether each way is open."""
        shift = self._repeats[self._starts // self._width] * self._width
        if self.topology.wrap_y:
            shift[self._starts + shift >= self._size] -= self._size
        lowest = np.searchsorted(self._ends, self._starts + shift, "right")
        counts = np.searchsorted(self._starts, self._ends + shift) - lowest
        first, second = np.repeat(np.arange(len(counts)), counts), ranges(lowest, counts)
        if barred is None:
            return first, second, *self._open(None, first, SOUTH, NORTH)
        samples = np.maximum(self._starts[first], self._starts[second] - shift[first])
        there, back = self._open(barred, samples, SOUTH, NORTH)
        if self.detail > 1:
            same_cell = self._starts[second] // self._width % self.detail != 0
            there, back = there | same_cell, back | same_cell
        return first, second, there, back

    def _open(self, barred: Mask | None, samples: Ints, there: int, back: int) -> tuple[Mask, Mask]:
        if barred is None:
            return np.ones(len(samples), bool), np.ones(len(samples), bool)
        if self.detail > 1:
            rows, columns = np.divmod(samples // self.detail, self.topology.width)
            samples = rows // self.detail * self.topology.width + columns
        return ~barred[there].take(samples), ~barred[back].take(samples)


def span_of(radius: float, detail: int) -> int:
    """The fewest samples that a body covers along one axis."""
    return math.floor(2 * radius * detail) + 1
