"""Joins the tiles in a window of the map into things, across cells and layers."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Indices, Mask
from worldmap.core.graph import components
from worldmap.core.grids import Grid, map_pairs, union
from worldmap.map.scenery.tiles import CONTINUES, EAST, MEETS, SOUTH, STAMP, WEST, Role, Tiles

LARGEST = 16
"""Cells along a side. Anything larger is land, not a thing."""

# By the side at which they touch: pairs of parts, and for links how each pair is related.
_Pairs = dict[int, tuple[Indices, Indices]]
_Links = dict[int, tuple[Indices, Indices, Grid]]


class Boxes(NamedTuple):
    """The cells that each of some groups spans. `right` and `bottom` are inside it."""

    left: Indices
    top: Indices
    right: Indices
    bottom: Indices

    @property
    def width(self) -> Indices:
        return self.right - self.left + 1

    @property
    def height(self) -> Indices:
        return self.bottom - self.top + 1


class Parts:
    """The tiles that might stand, as parallel arrays, and the groups that they make.

    Args:
        numbers: (layers, rows, columns) numbers in `tiles`, with 0 where nothing might stand.
        firm: (rows, columns) the cells in which a building could stand.

    Attributes:
        group: Each part's group, numbered from 0 with no gaps.
        drawn_at: The flat index of the cell in which each part shows, after its layer's offset.
        box: The cells that each group spans.
        lowest: Whether each part is in its group's bottom row.
        runs_on: (4, parts) whether its picture goes on, at each side, into another group.
    """

    def __init__(self, numbers: Grid, tiles: Tiles, firm: Mask) -> None:
        self._tiles = tiles
        _, rows, self._columns = numbers.shape
        self.layer, self.cell = np.divmod(np.flatnonzero(numbers), rows * self._columns)
        self.row, self.column = np.divmod(self.cell, self._columns)
        self.number = numbers[numbers != 0]
        across, down = self.trait("shift").T
        self.drawn_at = (self.cell + down * self._columns + across).clip(0, firm.size - 1)
        # The parts in each cell, from the bottom up, with a spare row for the last row to look at.
        depth = (np.cumsum(numbers != 0, axis=0, dtype=np.int16) - 1)[numbers != 0]
        self._stacks = np.full((depth.max() + 1, (rows + 1) * self._columns), -1, np.intp)
        self._stacks[depth, self.cell] = np.arange(len(self.cell))
        links = {side: self._links(side) for side in (EAST, SOUTH)}
        group = self._stamps(links)
        self._continuing = _only(links, CONTINUES)
        group = self._with_buildings(group, self._continuing)
        self._regroup(self._with_buildings(group, self._storeys(group, _only(links, MEETS), firm)))
        self.runs_on = np.zeros((4, len(self.cell)), bool)
        for side, (first, second) in self._continuing.items():
            loose = self.group[first] != self.group[second]
            self.runs_on[side, first[loose]] = self.runs_on[side - 1, second[loose]] = True

    def trait(self, name: str) -> NDArray[Any]:
        """Return one of the tiles' traits for each part."""
        return np.asarray(self._tiles.traits[name][self.number])

    def any(self, flags: Mask) -> Mask:
        """Return the groups in which any part is flagged."""
        return np.bincount(self.group, flags) > 0

    def most(self, among: Mask, flags: Mask) -> Mask:
        """Return the groups in which more than half of some parts are flagged."""
        return np.bincount(self.group, among * (flags - 0.5)) > 0

    def _boxes(self, group: Indices) -> Boxes:
        """Return the cells that each group spans."""
        ends = []
        for extreme, start in ((np.minimum, self._stacks.size), (np.maximum, 0)):
            for values in (self.column, self.row):
                ends.append(np.full(group.max() + 1, start))
                extreme.at(ends[-1], group, values)
        return Boxes(*ends)

    def running_into(self, chosen: Mask) -> Mask:
        """Return the groups whose picture runs on, to one side, into one of some groups."""
        west, east = (self.group[parts] for parts in self._continuing[EAST])
        west, east = west[west != east], east[west != east]
        found = np.zeros(len(chosen), bool)
        found[west[chosen[east]]] = found[east[chosen[west]]] = True
        return found

    def blend_into(self, floor: Grid) -> Mask:
        """Return the groups whose top edge is painted like the tiles under it, as a patch's is."""
        top = (self.row == self.box.top[self.group]) & (self.trait("role") == Role.UNDECIDED)
        relations = partial(self._tiles.relations, side=SOUTH)
        relation = map_pairs(floor.take(self.cell[top]), self.number[top], relations)
        votes = np.zeros(len(top))
        votes[top] = (relation & CONTINUES > 0) - 0.4  # Over two fifths of the edge must match.
        return np.bincount(self.group, votes) > 0

    def absorb_decals(self, standing: Mask) -> None:
        """Make each small group that lies wholly on a standing one, as a door does, part of it."""
        sizes, host = np.bincount(self.group), np.full(len(self.cell), -1)
        for stack in self._stacks:
            under = stack[self.cell]
            group = self.group[under]
            holds = (under >= 0) & (self.layer[under] < self.layer) & standing[group]
            holds &= self.trait("half_painted")[under] & (self.drawn_at[under] == self.drawn_at)
            host = np.where(holds & (sizes[group] >= 3 * sizes[self.group]), group, host)
        hosts = np.full(len(sizes), -1)
        hosts[self.group] = host
        hosts[self.group[host != hosts[self.group]]] = -1
        self._regroup(np.where(hosts[self.group] >= 0, hosts[self.group], self.group))

    def _regroup(self, group: Indices) -> None:
        self.group, self.box = group, self._boxes(group)
        self.lowest = self.row == self.box.bottom[group]

    def _links(self, side: int) -> tuple[Indices, Indices, Grid]:
        """Return the related pairs of parts in neighbouring cells, and how they are related."""
        beside = self._stacks[:, self.cell + (1 if side == EAST else self._columns)]
        met = (beside >= 0) & ((side == SOUTH) | (self.column < self._columns - 1))
        first, second = np.nonzero(met)[1], beside[met]
        relation = map_pairs(
            self.number[first], self.number[second], partial(self._tiles.relations, side=side)
        )
        related = np.flatnonzero(relation)
        return first[related], second[related], relation[related]

    def _stamps(self, links: _Links) -> Indices:
        """Join the parts that lie as they do in their tileset."""
        first, second, relation = map(np.concatenate, zip(*links.values(), strict=True))
        first, second = first[relation & STAMP > 0], second[relation & STAMP > 0]
        stamp = components(len(self.cell), first, second)
        box = self._boxes(stamp)
        fits = (np.maximum(box.width, box.height) <= LARGEST)[stamp[first]]
        return stamp if fits.all() else components(len(self.cell), first[fits], second[fits])

    def _storeys(self, group: Indices, meeting: _Pairs, firm: Mask) -> _Pairs:
        """Return the pairs that could be a roof and its wall, or two lengths of one wall."""
        overhead = self.trait("overhead")
        built = (np.bincount(group, overhead | firm.take(self.drawn_at)) > 0)[group]
        pairs = {}
        for side, (first, second) in meeting.items():
            rests = overhead[first] & (side == SOUTH)
            fit = built[first] & built[second] & (rests | (self.layer[first] == self.layer[second]))
            pairs[side] = first[fit], second[fit]
        return pairs

    def _with_buildings(self, stamp: Indices, pairs: _Pairs) -> Indices:
        """Join stamps that are cut off where they meet, if that makes something compact.

        That mends a house whose middle tiles repeat. A fence or a forest is left in pieces.
        """
        if all((stamp[first] == stamp[second]).all() for first, second in pairs.values()):
            return stamp
        cut_off = self._cut_off(stamp)
        ends = []
        for side, (first, second) in pairs.items():
            joins = cut_off[side][first] & cut_off[side - 1][second]
            ends.append((stamp[first[joins]], stamp[second[joins]]))
        joined = components(int(stamp.max()) + 1, *map(np.concatenate, zip(*ends, strict=True)))
        is_building = self._like_buildings(joined[stamp])
        leader = np.zeros(len(is_building), np.intp)
        leader[joined] = np.arange(len(joined))
        members = np.flatnonzero(is_building[joined])
        return components(len(joined), members, leader[joined[members]])[stamp]

    def _cut_off(self, group: Indices) -> list[Mask]:
        """Return, for each side, the parts at which a group's picture has no outline."""
        box, opening = self._boxes(group), self.trait("open")
        cut_off = []
        for side, edge in enumerate((box.left, box.right, box.top, box.bottom)):
            is_upright = side in (WEST, EAST)
            on_rim = (self.column if is_upright else self.row) == edge[group]
            length = box.height if is_upright else box.width
            painted = np.bincount(group, opening[:, side] * on_rim)
            cut_off.append((painted >= 0.6 * length)[group] | ~on_rim)
        return cut_off

    def _like_buildings(self, group: Indices) -> Mask:
        """Return the groups that are compact, of a house's size, and made of several tiles."""
        box, count = self._boxes(group), len(self._tiles.traits)
        variety = np.bincount(union([group * count + self.number]) // count)
        filled = np.bincount(group) >= 0.7 * box.width * box.height
        shorter, longer = np.minimum(box.width, box.height), np.maximum(box.width, box.height)
        return np.asarray(filled & (shorter >= 2) & (longer <= LARGEST) & (variety >= 4))


def _only(links: _Links, kind: int) -> _Pairs:
    return {side: (a[how & kind > 0], b[how & kind > 0]) for side, (a, b, how) in links.items()}
