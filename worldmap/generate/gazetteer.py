"""Names the places and regions, parks the vehicles, and sets the monsters."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from scipy import spatial

from worldmap.core.arrays import Ints, Mask, Point
from worldmap.formats.tiled.writer import Properties, Thing
from worldmap.generate.canvas import Canvas, corners
from worldmap.generate.continents import HOME, NEAR, Continents
from worldmap.generate.fields import apart, areas, closest, grown
from worldmap.generate.landscape import Climate
from worldmap.generate.sites import Site, Sites

_STARTS = (
    "Al Ar Bal Bran Cal Cor Dal Dun El Fal Fen Gal Gor Hal Har Is Kel Kor Lan Lor Mar Mor Nor Os "
    "Pel Quen Ral Ros Sal Sel Tam Thor Ul Val Ver Wen Wyn Yar Zan".split()
)
_MIDDLES = ("", "", "a", "e", "i", "o", "en", "ar", "il")
_ENDS = "by dale den dor fell ford gard ham holm low mere mont moor ra reth ton wick wyn".split()
# For each role or climate: pictures, each with the form of its name.
_PLACES = {
    "castle": (("castle", "Castle {}"),),
    "port": (("town", "Port {}"), ("town", "{} Harbour"), ("lighthouse", "{} Light")),
    "cave": (("cave", "{} Cave"), ("cave", "{} Mine"), ("cave", "{} Hollow")),
    "workshop": (("workshop", "{} Yard"),),
    "sanctum": (("sanctum", "{} Sanctum"),),
    "mild": (("village", "{}"), ("village", "{}"), ("town", "{}"),
             ("shrine", "{} Shrine"), ("tower", "{} Tower")),
    "snow": (("snow village", "{}"), ("snow village", "{}"), ("tower", "{} Spire")),
    "desert": (("oasis", "{} Oasis"), ("pyramid", "Tomb of {}")),
    "swamp": (("marsh village", "{}"),),
}  # fmt: skip
_REGIONS = {"mild": "{} Vale", "snow": "{} Wastes", "desert": "{} Sands", "swamp": "{} Fens"}
_MONSTERS = (
    "slime bat wolf goblin bandit skeleton ogre harpy troll wraith giant wyvern dragon".split()
)
_SEA_MONSTERS = "crab eel shark siren serpent kraken".split()


def names(random: np.random.Generator) -> Iterator[str]:
    """Yield names, none twice."""
    every = sorted({"".join(parts) for parts in product(_STARTS, _MIDDLES, _ENDS)})
    # Short names come first more often.
    order = np.argsort(random.random(len(every)) * np.array([len(each) ** 4 for each in every]))
    return (age + every[number] for age in ("", "New ", "Old ", "High ") for number in order)


def _climate_of(site: Site, zones: Climate) -> str:
    for name, zone in (("snow", zones.snow), ("desert", zones.desert), ("swamp", zones.swamp)):
        if zone[tuple(site.corner)]:
            return name
    return "mild"


def _position(corner: Ints, offset: float = 0) -> list[Point]:
    return [(float(corner[1] + offset), float(corner[0] + offset))]


def places(
    sites: Sites, zones: Climate, name: Iterator[str], random: np.random.Generator
) -> Iterator[Thing]:
    """Yield a building for each site."""
    for site in sites.places:
        choices = _PLACES[_climate_of(site, zones) if site.role == "town" else site.role]
        picture, form = choices[random.integers(len(choices))]
        yield Thing("place", form.format(next(name)), _position(site.corner), picture=picture)


def travellers(
    world: Continents, sites: Sites, canvas: Canvas, name: Iterator[str]
) -> Iterator[Thing]:
    """Yield the player, and each vehicle on ground that the one before it reaches."""
    blocked = (corners(canvas.wet).sum(0) >= 3) | (corners(canvas.has("mountain")).sum(0) >= 3)
    lands = areas(~blocked | (canvas.decks > 0))
    home, near = (lands == lands[tuple(corner)] for corner in (sites.start, sites.arrival))
    afloat = blocked & (corners(world.ocean).sum(0) >= 3)
    shallows = areas(afloat & ~corners(canvas.has("sea", "ocean")).any(0))
    for_boat = _beside(home) & (shallows == shallows[tuple(world.strait)])
    for_ship = _beside(near) & afloat & ~grown(home, 3)
    vehicles = (
        ("boat", closest(canvas.shape, np.argwhere(for_boat), sites.landings[HOME]), 90.0),
        ("ship", closest(canvas.shape, np.argwhere(for_ship), sites.landings[NEAR]), 90.0),
        ("airship", (sites.yard + 2) % canvas.shape, 270.0),
    )
    yield Thing("player", "Start", _position(sites.start, 0.5))
    for kind, cell, heading in vehicles:
        properties: Properties = {"kind": kind, "heading": heading}
        yield Thing("vehicle", f"The {next(name)}", _position(cell, 0.5), properties)


def _beside(cells: Mask) -> Mask:
    shifted = [np.roll(cells, step, axis) for step in (-1, 1) for axis in (0, 1)]
    return np.asarray(np.any(shifted, 0))


def regions(sites: Sites, zones: Climate, name: Iterator[str]) -> Iterator[Thing]:
    """Yield the ground nearest to each site. Its monsters are worse further from the start."""
    shape, points = zones.snow.shape, np.array([site.corner for site in sites.places])
    laps = np.array(list(product((0, -1, 1), repeat=2))) * shape
    cells = spatial.Voronoi((laps[:, None] + points).reshape(-1, 2))
    ranks = apart(shape, points, sites.start).argsort(kind="stable").argsort()
    for number, site in enumerate(sites.places):
        offsets = cells.vertices[cells.regions[cells.point_region[number]]] - site.corner
        outline = np.round(4 * offsets[np.argsort(np.arctan2(*offsets.T))]) / 4 + site.corner
        danger = ranks[number] / (len(points) - 1)
        at_sea = _table(_SEA_MONSTERS, danger)
        properties: Properties = {
            "encounters": _table(_MONSTERS, danger),
            "encounter_steps": round(44 - 24 * danger),
            **{f"encounters_{terrain}": at_sea for terrain in ("water", "sea", "ocean")},
        }
        title = _REGIONS[_climate_of(site, zones)].format(next(name))
        yield Thing("region", title, outline[:, ::-1].tolist(), properties, closed=True)


def _table(monsters: list[str], danger: float) -> str:
    weakest = round(danger * (len(monsters) - 3))
    return "{}:4, {}:2, {}".format(*monsters[weakest:])
