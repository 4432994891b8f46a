"""Where the towns and caves are, and where each landmass is entered from the sea."""

from dataclasses import dataclass, field

import numpy as np
from scipy import ndimage

from worldmap.core.arrays import Ints, Mask
from worldmap.generate.continents import FAR, HOME, NEAR, RINGED, Continents
from worldmap.generate.fields import apart, areas, closest, grown

_AREA_FOR_A_SITE = 620  # On a map of 256 by 256. A larger one has them further apart.
_LEAST_AREA = 140
_TO_START = np.array([11, 4])  # From the castle.
_FEWEST = {HOME: 3, NEAR: 1, FAR: 2}


@dataclass
class Site:
    """A place's door.

    Attributes:
        corner: A row and a column.
        role: "castle", "port", "cave", "town", "workshop" or "sanctum".
    """

    corner: Ints
    role: str


@dataclass
class Sites:
    """Everything that roads must join.

    Attributes:
        landings: For each of the journey's landmasses, and then others, a corner on its coast.
        start: Where the player begins.
        arrival: Where the boat comes to the near land.
        yard: The site beside which the airship lies.
    """

    start: Ints
    arrival: Ints
    yard: Ints
    places: list[Site] = field(default_factory=list)
    landings: list[Ints] = field(default_factory=list)

    @property
    def corners(self) -> list[Ints]:
        """All of them."""
        return [self.start, self.arrival, *self.landings, *(site.corner for site in self.places)]


def choose_sites(world: Continents, rock: Mask, ring: Mask, random: np.random.Generator) -> Sites:
    """Spread sites over every landmass that is large enough."""
    shape = rock.shape
    lands = areas(~world.ocean & ~ring)
    sizes = np.bincount(lands.ravel())
    home, near, far, valley = (lands[tuple(heart)] for heart in world.hearts)
    large = np.flatnonzero(sizes >= _LEAST_AREA)
    others = [land for land in large if land not in (0, home, near, far, valley)]
    shore = grown(world.ocean) & ~grown(world.lakes, 2)
    roomy = (world.inland > 2.9) & ~grown(ring, 4)
    by_land = ndimage.value_indices(lands * (roomy | shore), ignore_value=0)
    room = _AREA_FOR_A_SITE * max(rock.size / 256**2, 1) ** 0.25
    sites = Sites(*world.hearts[:RINGED])
    sites.places.append(Site(world.hearts[RINGED], "sanctum"))
    for number, land in enumerate((home, near, far, *others)):
        corners = np.transpose(by_land[land]) if land in by_land else np.empty((0, 2), np.intp)
        inland, clear = world.inland[tuple(corners.T)], ~rock[tuple(corners.T)]
        coast, harbours = corners[shore[tuple(corners.T)]], corners[(inland > 2.9) & (inland < 4.1)]
        if not (len(coast) and len(harbours)):
            continue
        # Home's landing is on the strait. The near land's is away from it, and has the ship.
        if number == HOME:
            landing = closest(shape, coast, world.strait)
        else:
            tries = coast[random.integers(len(coast), size=4)]
            landing = tries[apart(shape, tries, world.strait).argmax()]
        sites.landings.append(landing)
        own = [Site(closest(shape, harbours, landing), "port")]
        interior = corners[inland > 5]
        if number == NEAR:
            sites.arrival = closest(shape, coast, world.strait)
        if number == HOME:
            castle = _with_a_view(interior[apart(shape, interior, own[0].corner) > 8], rock, world)
            own.append(Site(castle, "castle"))
            spots = interior[apart(shape, interior, castle) > 4]
            sites.start = closest(shape, spots, castle + _TO_START)
        spots = corners[(inland > 5) & clear] if (clear & (inland > 5)).sum() > 300 else interior
        reserved = [sites.start] if number == HOME else []
        while len(spots) and len(own) < max(_FEWEST.get(number, 1), sizes[land] // room):
            tries = spots[random.integers(len(spots), size=24)]
            taken = [site.corner for site in own] + reserved
            loneliest = tries[apart(shape, tries[:, None], taken).min(axis=1).argmax()]
            role = "workshop" if (number, len(own)) == (FAR, 1) else "town"
            own.append(Site(loneliest, "cave" if len(own) % 3 == 2 else role))
        if number == FAR:
            sites.yard = own[1].corner
        sites.places += own
    return sites


def _with_a_view(corners: Ints, rock: Mask, world: Continents) -> Ints:
    """Return the corner with most mountain behind it, and open land before it for the camera."""
    rocky = ndimage.uniform_filter(rock.astype(np.float32), (11, 25), mode="wrap")
    dry = ndimage.uniform_filter((world.inland > 3).astype(np.float32), (13, 21), mode="wrap")
    score = np.roll(rocky, 18, 0) - rocky - np.roll(rocky, -14, 0)
    score += np.roll(dry, (-13, -4), (0, 1)) + 1.5 * np.roll(dry, 18, 0)
    score += 3 * np.roll(world.inland > 5, -_TO_START, (0, 1))
    return np.asarray(corners[score[tuple(corners.T)].argmax()])
