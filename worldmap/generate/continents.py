"""Land and sea, from plates that drift together into continents.

Four landmasses always exist, and carry the journey: home; a near land across a shallow strait; a
far land across deep sea; and one with a valley that mountains ring.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage, spatial

from worldmap.core.arrays import Float64s, Ints, Mask
from worldmap.generate.fields import (
    apart,
    areas,
    borders,
    depth_in,
    discs,
    fractal_noise,
    grown,
    points_of,
    shrunk,
    tidied,
)
from worldmap.generate.paths import Ways

HOME, NEAR, FAR, RINGED = range(4)
# On the smallest map, these centres and radii leave just room for the strait and the deep sea.
_HEARTS = np.array([(0, 0), (0, 0.39), (0.5, 0.16), (0.47, 0.66)])
_RADII = (12.5, 7.5, 10.5, 10.5)
_HALF_STRAIT, _HALF_SEA = 2.1, 3.6


@dataclass
class Continents:
    """Masks of the corners of cells.

    Attributes:
        hearts: (4, 2) a row and a column on each of the journey's landmasses.
        strait: A corner in the water between the first two.
        ocean: The one body of water that touches every landmass.
        inland: Each corner's distance from the ocean and from lakes.
        faults: Where plates meet.
        deeper: What to add to the sea's depth, so that a boat crosses the strait and nothing else.
    """

    hearts: Ints
    strait: Ints
    ocean: Mask
    lakes: Mask
    inland: Float64s
    faults: Mask
    deeper: Float64s


def continents(shape: tuple[int, int], random: np.random.Generator) -> Continents:
    """Return a world's coasts."""
    span = math.sqrt(shape[0] * shape[1])
    spacing = min(random.uniform(0.8, 1.2) * 4.8 * math.sqrt(span), 0.75 * min(shape))
    hearts, crossing = _hearts(shape, random)
    centres, owners = _plate_centres(shape, hearts, spacing, random)

    def noise(largest: float, falloff: float) -> Float64s:
        return fractal_noise(shape, largest, falloff, int(random.integers(2**32)))

    # Each corner belongs to the nearest plate, after a warp that bends the plates' borders.
    warp = [random.uniform(0.1, 0.17) * spacing * noise(1.6 * spacing, 2.3) for _ in range(2)]
    points = (np.indices(shape) + warp).reshape(2, -1).T % shape % shape
    plate = spatial.KDTree(centres, boxsize=shape).query(points)[1].reshape(shape)
    owner = owners[plate]
    firm = _reserve_land(owner, hearts, crossing)
    to_strait = depth_in(~borders(owner))
    to_deep = depth_in(~borders(np.maximum(owner, NEAR)))  # No deep sea parts HOME from NEAR.

    # Land is likelier away from the edges of its continent, and along the way to the strait.
    height = random.uniform(0.7, 1.1) * noise(1.8 * spacing, random.uniform(1.8, 2.15))
    height += 2.6 * np.tanh(to_deep / (0.3 * spacing)) - 1.4 * np.exp(-to_strait / 6)
    if owners.max() > RINGED:
        height -= 2.2 * _soft(owner == owners.max(), 0.1 * spacing)
    height += 2.2 * np.exp(-depth_in(~firm) / (0.14 * spacing))
    height += 0.7 * _soft(owner == HOME, 0.1 * spacing)
    land = tidied(height > np.quantile(height, 1 - random.uniform(0.33, 0.48))) | firm

    fray = np.maximum(noise(24, 1.9) + 0.6, 0) * ~grown(firm, 3)
    sea = tidied(~land | (to_deep < _HALF_SEA + 2 * fray) | (to_strait < _HALF_STRAIT + fray))
    sea |= (to_deep < _HALF_SEA) | (to_strait < _HALF_STRAIT)
    sea |= _seaways(sea, to_strait == 0, firm)
    waters = areas(shrunk(sea))
    ocean = grown(np.isin(waters, waters[to_strait == 0]) & (waters > 0))
    lakes = grown(shrunk(sea & ~grown(ocean, 2)))
    inland = depth_in(~(ocean | lakes))

    deeper = 9.0 * (to_deep < 2.5) - 9.0 * (discs(shape, crossing, 6) & (to_deep >= _HALF_SEA))
    along = np.rint(crossing).astype(np.intp) % shape
    strait = along[to_strait[tuple(along.T)].argmin()]
    return Continents(hearts, strait, ocean, lakes, inland, borders(plate), deeper)


def _reserve_land(owner: Ints, hearts: Ints, crossing: Float64s) -> Mask:
    """Give the journey's landmasses their room in `owner`, and return what must be land."""
    shape = owner.shape
    for number, half in zip((HOME, NEAR), np.array_split(crossing, 2), strict=True):
        owner[discs(shape, half, 9)] = number
    firm = discs(shape, crossing, 4)
    for number, (heart, radius) in enumerate(zip(hearts, _RADII, strict=True)):
        water = _HALF_STRAIT if number <= NEAR else _HALF_SEA
        owner[discs(shape, heart, radius + water)] = number
        firm |= discs(shape, heart, radius)
    return firm


def _seaways(sea: Mask, between: Mask, firm: Mask) -> Mask:
    """Return channels that join the seas between continents, as one may go all round the world."""
    corners = np.flatnonzero(between)
    goals = corners[np.unique(areas(shrunk(sea)).take(corners), return_index=True)[1]]
    if len(goals) < 2:
        return sea
    effort = 1 + 30 * ~shrunk(sea) + 3000 * (grown(firm, 4) & ~shrunk(sea))
    steps = Ways(np.ones(sea.shape, bool), goals, lambda _: effort).network()
    way = np.ravel(steps)[~shrunk(sea, 2).take(np.ravel(steps))]
    return discs(sea.shape, points_of(way, sea.shape), 2.9) & ~firm


def _hearts(shape: tuple[int, int], random: np.random.Generator) -> tuple[Ints, Float64s]:
    """Return the hearts, turned and moved at random, and points from the first to the second."""
    slack = 0.13 * (1 - 64 / min(shape))
    fractions = _HEARTS + random.uniform(-slack, slack, _HEARTS.shape)
    offsets = fractions[:, random.permutation(2)] * random.choice([-1, 1], 2) * shape
    # On a large map, the near land is no further than it need be.
    way = offsets[NEAR] - offsets[HOME]
    length = min(np.linalg.norm(way), random.uniform(65, 100) * max(min(shape) / 256, 1) ** 0.5)
    offsets[NEAR] = offsets[HOME] + way * length / np.linalg.norm(way)
    offsets += random.uniform(0, shape)
    crossing = np.linspace(offsets[HOME], offsets[NEAR], int(4 * length))
    return np.rint(offsets).astype(np.intp) % shape, crossing


def _plate_centres(
    shape: tuple[int, int], hearts: Ints, spacing: float, random: np.random.Generator
) -> tuple[Float64s, Ints]:
    """Return the plates' centres, hearts first, and each one's continent. The last is all sea."""
    centres, owners = hearts.astype(float), [HOME, NEAR, FAR, RINGED]
    sunken = []
    joining = random.uniform(0.6, 1)
    while len(centres) < shape[0] * shape[1] / spacing**2:
        tries = random.uniform(0, shape, (4, 2))
        gaps = apart(shape, tries[:, None], centres)
        best = gaps.min(axis=1).argmax()
        centres = np.vstack([centres, tries[best]])
        joins = random.random() < joining
        owners.append(owners[gaps[best].argmin()] if joins else max(owners) + 1)
        if random.random() < 0.2:
            sunken.append(len(owners) - 1)
    numbers = np.array(owners)
    numbers[sunken] = numbers.max() + 1
    return centres % shape, numbers


def _soft(mask: Mask, blur: float) -> Float64s:
    return np.asarray(ndimage.uniform_filter(mask.astype(float), 2 * int(blur) + 1, mode="wrap"))
