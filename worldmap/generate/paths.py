"""The cheapest ways over the corners of a map, for rivers and for roads."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from worldmap.core.arrays import Float64s, Ints, Mask

Step = tuple[int, int]
_STEPS = ((0, 1), (1, 0), (1, 1), (1, -1))


class Ways:
    """The way from every open corner to the nearest of some goals. Corners are flat indices.

    Args:
        cost: Returns the cost of one tile's travel at each corner, for a step down and across.

    Attributes:
        distance: Each corner's cost to its goal, or infinity.
    """

    def __init__(self, is_open: Mask, goals: Ints, cost: Callable[[Step], Any]) -> None:
        self._corners = np.flatnonzero(is_open)
        self._nodes = nodes = np.full(is_open.shape, -1, np.int32)
        nodes[is_open] = np.arange(len(self._corners))
        links = []
        for step in _STEPS:
            back = -step[0], -step[1]
            here = np.broadcast_to(cost(step), is_open.shape)
            beside, there = np.roll(nodes, back, (0, 1)), np.roll(here, back, (0, 1))
            both = is_open & (beside >= 0)
            costs = (here + there)[both] * (np.hypot(*step) / 2)
            links.append((costs, nodes[both], beside[both]))
        self._links = costs, *ends = tuple(map(np.concatenate, zip(*links, strict=True)))
        graph = sparse.csr_array((costs, ends), shape=(len(self._corners),) * 2)
        self._cost, self._next, self._goal = csgraph.dijkstra(
            graph, False, nodes.take(goals), return_predecessors=True, min_only=True
        )
        self.distance: Float64s = np.full(is_open.shape, np.inf)
        self.distance[is_open] = self._cost

    def to_goal(self, corner: int) -> list[int]:
        """Return the corners from one to its goal."""
        nodes = [self._nodes.item(corner)]
        while (node := self._next.item(nodes[-1])) >= 0:
            nodes.append(node)
        return list(self._corners[nodes].tolist())

    def network(self) -> list[tuple[int, int]]:
        """Return the steps of the cheapest tree that joins all the goals that can be joined."""
        costs, first, second = self._links
        meets = np.flatnonzero(self._goal[first] != self._goal[second])
        total = costs[meets] + self._cost[first[meets]] + self._cost[second[meets]]
        meets = meets[np.argsort(total, kind="stable")]
        pairs = np.sort([self._goal[first[meets]], self._goal[second[meets]]], axis=0)
        pairs, cheapest = np.unique(pairs, axis=1, return_index=True)
        graph = sparse.csr_array((cheapest + 1, tuple(pairs)), shape=(len(self._corners),) * 2)
        steps: list[tuple[int, int]] = []
        for link in meets[csgraph.minimum_spanning_tree(graph).data.astype(np.intp) - 1]:
            one, other = (self.to_goal(self._corners[ends[link]]) for ends in (first, second))
            steps += pairwise(one[::-1] + other)
        return steps
