"""Paints ranges, rivers, roads and climates onto the continents."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from worldmap.core.arrays import Float64s, Ints, Mask
from worldmap.generate.canvas import Canvas
from worldmap.generate.continents import RINGED, Continents
from worldmap.generate.fields import (
    apart,
    borders,
    depth_in,
    discs,
    grown,
    points_of,
    shrunk,
    tidied,
)
from worldmap.generate.paths import Step, Ways
from worldmap.generate.sites import Sites

_VALLEY, _RING = 5.2, 9.8  # The ring's inner and outer radius, at the least.
_AREA_FOR_A_RIVER = 750
_SHORTEST_RIVER = 9
_Corners = tuple[Ints, Ints]  # Rows and columns.


@dataclass
class Climate:
    """Masks of the corners of cells."""

    snow: Mask
    desert: Mask
    swamp: Mask
    woods: Mask
    cool: Mask


def ranges(world: Continents, canvas: Canvas, random: np.random.Generator) -> tuple[Mask, Mask]:
    """Return the mountains, which run along faults and folds, and the ring round the valley."""
    folds = borders(canvas.noise(random.uniform(13, 19), 10) > 0) & ~grown(world.faults, 15)
    half_width = random.uniform(2.4, 3.8) + 2.9 * canvas.noise(10, 11)
    half_width = np.minimum(np.minimum(half_width, 6.2), 1.3 * (world.inland - 3))
    across = depth_in(~(world.faults | folds)) + 1.1 * canvas.noise(1.6, 12)
    rock = tidied(across < half_width) & (half_width > 2.2)
    rock &= grown(shrunk(rock), 2)
    from_valley = depth_in(~discs(canvas.shape, world.hearts[RINGED], 0))
    fray = np.abs(canvas.noise(2.2, 13))
    ring = (from_valley > _VALLEY + np.minimum(fray, 1)) & (from_valley < _RING + 2 * fray)
    return rock & (from_valley > _RING), ring & ~world.ocean


def backdrop(world: Continents, sites: Sites, canvas: Canvas) -> Mask:
    """Return a range behind the castle, for the first view, and a knoll behind each cave."""
    castle = next(site.corner for site in sites.places if site.role == "castle")
    across = np.arange(-24, 25)
    down = across**2 / 70 - 19 + 2 * np.sin(across / 4 + castle[0])  # A wavy arc to the north.
    spine = castle + np.transpose([down, across])
    caves = [np.add(site.corner, (-5, 0)) for site in sites.places if site.role == "cave"]
    half_width = np.minimum(4.8 + 1.3 * canvas.noise(2.5, 27), 2 * world.inland - 5)
    rock = tidied(depth_in(~discs(canvas.shape, spine, 0)) < half_width)
    return np.asarray(rock | (discs(canvas.shape, caves, 4.2) & (world.inland > 2)))


def rivers(
    world: Continents, barred: Mask, rock: Mask, canvas: Canvas, random: np.random.Generator
) -> Mask:
    """Return rivers that rise under the mountains, and take the lowest way to the sea."""
    height = np.exp(1.3 * canvas.noise(2, 14)) + 6 * np.exp(-depth_in(~rock) / 2.5)
    is_open = ~grown(barred | rock) & ~shrunk(world.ocean, 2)
    ways = Ways(is_open, np.flatnonzero(is_open & shrunk(world.ocean)), lambda _: height)
    drains = (ways.distance < np.inf) & (world.inland > _SHORTEST_RIVER)
    springs = np.flatnonzero(grown(rock, 3) & drains)
    wanted = 1 + np.count_nonzero(~world.ocean) // _AREA_FOR_A_RIVER
    square = np.add.outer(np.arange(-4, 5) * canvas.shape[1], range(-4, 5))  # As flat offsets.
    near_river = np.zeros(canvas.shape, bool)
    courses: list[list[int]] = []
    for spring in random.choice(springs, 2 * wanted) if len(springs) else ():
        course = ways.to_goal(spring)
        if not near_river.take(course[:_SHORTEST_RIVER]).any() and len(courses) < wanted:
            courses.append(course)
            near_river.put(np.add.outer(course, square), True, "wrap")
    corners = np.array([corner for course in courses for corner in course], np.intp)
    return discs(canvas.shape, points_of(corners, canvas.shape), 1.25) & ~world.ocean


def roads(
    world: Continents, sites: Sites, rock: Mask, ring: Mask, wet: Mask, canvas: Canvas
) -> Mask:
    """Return roads that join each landmass's sites, and bridge the water on the way."""
    effort = np.exp(0.35 * canvas.noise(3, 15)) + 14 * grown(rock) + 2 * (world.inland < 2.5)
    banks = grown(wet)
    lengths = [
        ndimage.uniform_filter1d(wet.astype(np.float32), 9, axis, mode="wrap") for axis in (0, 1)
    ]
    southward = ndimage.uniform_filter(lengths[0] - lengths[1], 9, mode="wrap") < 0

    def cost(step: Step) -> Float64s:
        # A bridge runs straight, and the short way across.
        if all(step):
            return np.asarray(effort + banks * 4000)
        return np.asarray(effort + banks * np.where(southward == bool(step[0]), 4, 60))

    ends = np.array(sites.corners)
    goals = np.unique(np.ravel_multi_index(tuple(ends.T), canvas.shape))
    is_open = ~world.ocean & ~grown(ring)
    is_open.put(goals, True)
    steps = np.array(Ways(is_open, goals, cost).network()).T
    (row, to_row), (column, to_column) = np.divmod(steps, canvas.shape[1])
    road = np.zeros(canvas.shape, bool)
    # A diagonal step goes round one corner: first across, and then down.
    road[row, column] = road[row, to_column] = road[to_row, to_column] = True
    _bridge(canvas, wet, (row, column), (row, to_column), eastward=True)
    _bridge(canvas, wet, (row, to_column), (to_row, to_column), eastward=False)
    return road


def _bridge(canvas: Canvas, wet: Mask, start: _Corners, end: _Corners, eastward: bool) -> None:
    """Lay a bridge on each of some steps, all along one axis, that touches water."""
    (y, x), (to_y, to_x) = start, end
    afloat = (wet[start] | wet[end]) & ((y != to_y) | (x != to_x))
    onward = ((to_y - y) % canvas.shape[0] == 1) | ((to_x - x) % canvas.shape[1] == 1)
    rows, columns = np.where(onward, start, end)
    canvas.span("bridge", rows[afloat], columns[afloat], eastward)


def climate(world: Continents, home: Ints, canvas: Canvas, random: np.random.Generator) -> Climate:
    """Return belts of warmth from pole to pole, with home in a mild one, crossed by wet and dry."""
    height, scale = canvas.shape[0], min(max(min(canvas.shape) / 16, 7), 30)
    latitude = (np.arange(height)[:, None] - home[0]) * (2 * np.pi / height)
    from_home = apart(canvas.shape, np.moveaxis(np.indices(canvas.shape), 0, -1), home)
    wild = np.clip(from_home / (3 * scale), 0, 1)
    fray = 0.5 * canvas.noise(1.8, 16) + canvas.noise(4.5, 17)
    warmth = np.sin(latitude) * random.choice([-1, 1]) + 0.25 * canvas.noise(scale, 18)
    warmth = wild * (warmth + random.uniform(-0.12, 0.12)) + 0.07 * fray
    rain = wild * (canvas.noise(scale, 19) + random.uniform(-0.3, 0.3)) + 0.18 * fray
    rain -= np.minimum(world.inland, 30) / 50 - 0.15
    snow = tidied(warmth < -0.82)
    desert = tidied((warmth > 0.55) & (rain < 1.6 * (warmth - 0.95)))
    swamp = tidied((rain > 1.15) & (warmth > -0.2) & (world.inland < 14)) & ~grown(desert)
    woods = tidied(0.45 * rain + canvas.noise(3.4, 20) + 0.35 * canvas.noise(1.3, 21) > 0.35)
    return Climate(snow, desert, swamp, woods & ~grown(desert | swamp, 2), warmth < -0.35)


def paint_ground(canvas: Canvas, zones: Climate, rock: Mask, clear: Mask, farms: Ints) -> None:
    """Paint all that lies between the water and the roads."""
    dry, beach = ~canvas.wet, canvas.has("beach")
    canvas.paint("desert", zones.desert & dry & ~beach, "Desert")
    canvas.paint("dunes", canvas.noise(2.6, 22) > -0.1, "Desert")
    canvas.paint("swamp", zones.swamp & dry & ~beach)
    canvas.paint("pool", (canvas.noise(1.1, 23) > 0.35) & ~clear)
    canvas.paint("snow", zones.snow & grown(dry))
    canvas.paint("drift", canvas.noise(1.6, 24) > 0.4)
    canvas.paint("mountain", rock)
    woods = tidied(zones.woods & ~(clear | rock | beach | grown(~dry))) & ~clear
    canvas.paint("forest", woods & zones.snow, "Taiga")
    canvas.paint("forest", woods & zones.cool & ~shrunk(zones.snow), "Pines")
    canvas.paint("forest", woods & ~shrunk(zones.cool), "Forest")
    foothills = canvas.noise(2.2, 25) + 1.6 * grown(rock, 3) + canvas.noise(6, 26) > 1.3
    canvas.mottle(tidied(foothills) & ~woods & ~clear)
    wild = zones.snow | zones.desert | zones.swamp | woods | rock | ~dry | beach
    fields = discs(canvas.shape, farms, 2) & ~grown(wild | canvas.has("road"))
    canvas.paint("grass", grown(fields, 2))
    canvas.paint("wheat", fields)
