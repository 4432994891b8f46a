"""Bodies that overlap shove each other apart."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate, combinations
from typing import Any

import esper
import numpy as np
from numpy.typing import NDArray

from worldmap.core.topology import Topology
from worldmap.ecs.resources.bodies import Bodies, BodyBatch
from worldmap.ecs.resources.state import Party, Stage

STRONGEST = 0.12  # Tiles a step.
ASIDE = np.exp(0.35j)  # Shoves are a little askew, so bodies that meet head on slip past.
FEW = 16  # Fewer bodies than this are first tested without numpy.
ALL_PAIRS_BELOW = 40  # From this many, bodies are sorted into squares.


@dataclass(eq=False)
class Separation(esper.Processor):
    """Reads Transform and VehicleKind. Writes a shove that `Collision` adds to the step.

    So walls always win. The player gives no ground, and is never penned in by a crowd.
    """

    stage: Stage
    party: Party
    bodies: Bodies

    def process(self, seconds: float) -> None:
        batches = [batch for batch in self.bodies.batches() if not batch.kind.flies]
        obstacles = self.bodies.obstacles(self.stage.map.topology)
        discs = [(batch.x, batch.y, batch.kind.radius) for batch in batches]
        sizes = [len(batch.members) for batch in batches]
        are_few = len(sizes) == sum(sizes) < FEW - len(obstacles.all)
        if not discs or (are_few and not _any_near(discs + obstacles.all, obstacles.topology)):
            return
        xs, ys, radii = zip(*discs, strict=True)
        join: Any = np.hstack if len(sizes) < sum(sizes) else np.array
        x, y, radius = np.hstack([[join(xs), join(ys), np.repeat(radii, sizes)], obstacles.columns])
        first, second = _neighbours(x, y, 2 * radius.max(), self.stage.map.topology)
        dx, dy = self.stage.map.topology.shortest(x[first] - x[second], y[first] - y[second])
        overlap = radius[first] + radius[second] - np.hypot(dx, dy)
        touching = np.flatnonzero(overlap > 0)
        if not touching.size:
            return
        first, second = first[touching], second[touching]
        away = dx[touching] + 1j * dy[touching] + 1e-9 * np.sign(first - second)
        push = away * (ASIDE * overlap[touching] / (abs(away) + 1e-15))
        rank = _ranks(batches, self.party.traveller, len(x))
        share = (1 + np.sign(rank[second] - rank[first])) / 2
        shove = np.zeros(len(x), np.complex128)
        np.add.at(shove, first, push * share)
        np.add.at(shove, second, push * (share - 1))
        shove *= STRONGEST / np.maximum(abs(shove), STRONGEST)
        for batch, end in zip(batches, accumulate(sizes), strict=False):
            mine: Any = shove[end - len(batch.members) : end]
            batch.shove = mine if batch.ops.many else mine.item()


def _ranks(batches: list[BodyBatch], traveller: int, count: int) -> NDArray[np.intp]:
    """Return who gives way to whom: characters to the player, and everyone to an obstacle."""
    rank, start = np.zeros(count, np.intp), 0
    for batch in batches:
        index = bisect_left(batch.members, (traveller,))
        if index < len(batch.members) and batch.members[index][0] == traveller:
            rank[start + index] = 1
        start += len(batch.members)
    rank[start:] = 2
    return rank


def _any_near(discs: list[tuple[float, float, float]], topology: Topology) -> bool:
    """Whether any two of a few may touch. They seldom do, and this spares numpy's overhead."""
    for (x, y, radius), (other_x, other_y, other_radius) in combinations(discs, 2):
        reach = radius + other_radius
        across, down = x - other_x + reach, y - other_y + reach
        if across % topology.width < 2 * reach and down % topology.height < 2 * reach:
            return True
    return False


def _neighbours(
    x: NDArray[np.float64], y: NDArray[np.float64], reach: float, topology: Topology
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return pairs of bodies that may be within reach of each other.

    A crowd is sorted into squares, and each body meets the first in its own square and in those
    to the east and south. That keeps the work linear even when all of them stand on one spot.
    """
    if len(x) < ALL_PAIRS_BELOW:
        first, second = np.nonzero(np.tri(len(x), k=-1, dtype=bool))
        return first, second
    columns, rows = max(int(topology.width / reach), 1), max(int(topology.height / reach), 1)
    column = ((x - topology.left) * (columns / topology.width)).astype(np.intp)
    row = ((y - topology.top) * (rows / topology.height)).astype(np.intp)
    # Sorting square and index as one number is quick, and leaves no ties to chance.
    square = row * columns + column
    squares, order = np.divmod(np.sort(square * len(x) + np.arange(len(x))), len(x))
    column, row = column[order], row[order]
    east, west = (column + 1) % columns, (column - 1) % columns
    beside, below = row * columns, (row + 1) % rows * columns
    around = np.concatenate((squares, beside + east, below + west, below + column, below + east))
    found = np.searchsorted(squares, around)
    (met,) = np.nonzero(squares.take(found, mode="clip") == around)
    first, second = met % len(x), found[met]
    return order[first[first != second]], order[second[first != second]]
