"""Puts a world together, one step after another."""

import operator
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from worldmap.formats.files import Files
from worldmap.formats.tiled.writer import MapFile, Tileset
from worldmap.generate import gazetteer, landscape
from worldmap.generate.canvas import Canvas
from worldmap.generate.continents import RINGED, continents
from worldmap.generate.fields import discs, grown
from worldmap.generate.sites import choose_sites
from worldmap.paths import MAPS

SMALLEST, LARGEST = 64, 2048
_SCATTER = {
    "Grass": "flowers:0.012, bush:0.01, oak:0.006, maple:0.002",
    "Sand": "palm:0.02",
    "Desert": "cactus:0.018, boulder:0.003",
    "Swamp": "snag:0.06",
    "Snow": "snowy pine:0.02",
    "Pines": "pine:0.8",
    "Taiga": "snowy pine:0.75",
}


def generate_world(
    seed: int, size: tuple[int, int], path: Path, progress: Callable[[float], object]
) -> Element:
    """Return the map for a seed, which finds our tilesets from `path`.

    Args:
        progress: Called with the share that is done, from 0 to 1.
    """
    seed = operator.index(seed)
    width, height = map(operator.index, size)
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        raise ValueError(f"a world is {SMALLEST} to {LARGEST} cells a side, not {width}x{height}")
    if seed < 0:
        raise ValueError(f"a seed is a whole number from 0 up, not {seed}")
    random = np.random.default_rng(seed)
    shape = height, width
    tilesets = _tilesets()
    canvas = Canvas(shape, tilesets[0], seed, Desert="Sand", Pines="Forest", Taiga="Forest")
    progress(0.02)

    world = continents(shape, random)
    progress(0.3)
    rock, ring = landscape.ranges(world, canvas, random)
    sites = choose_sites(world, rock, ring, random)
    clearings = discs(shape, sites.corners, 4.4)
    rock |= landscape.backdrop(world, sites, canvas) & ~discs(shape, world.hearts[RINGED], 9)
    foreground = discs(shape, np.add(sites.start, (7, 0)), 7)  # The first view is from there.
    rock &= ~grown(foreground)
    rock &= ~discs(shape, [site.corner for site in sites.places if site.role != "cave"], 6)
    rock &= ~discs(shape, sites.corners, 2.5)
    progress(0.4)
    wet = world.lakes | landscape.rivers(world, clearings, rock | ring, canvas, random)
    progress(0.52)
    road = landscape.roads(world, sites, rock, ring, wet, canvas)
    progress(0.64)
    canvas.flood(world.ocean, wet, world.deeper)
    canvas.paint("road", road & ~canvas.wet)
    progress(0.72)
    zones = landscape.climate(world, sites.start, canvas, random)
    farms = np.array([np.add(site.corner, (-1, 7)) for site in sites.places if site.role != "cave"])
    rock = ring | (rock & ~grown(road) & ~wet)
    landscape.paint_ground(canvas, zones, rock, clearings | grown(road) | foreground, farms)
    progress(0.88)

    names = gazetteer.names(random)
    file = MapFile((width, height), tilesets, path)
    file.begin({"camera_pitch": 19.0, "save_id": f"world-{seed}-{width}x{height}"})
    for name, gids in canvas.tiles(random):
        if name != "Track":
            file.add_tiles(name, gids, **({"scatter": _SCATTER[name]} if name in _SCATTER else {}))
    file.add_things("Regions", list(gazetteer.regions(sites, zones, names)))
    places = gazetteer.places(sites, zones, names, random)
    file.add_things("Objects", [*gazetteer.travellers(world, sites, canvas, names), *places])
    progress(1)
    return file.finished()


def _tilesets() -> tuple[Tileset, Tileset, Tileset]:
    """Return the ground, the trees and the buildings that we ship."""
    folder = MAPS / "tilesets"
    terrain, landmarks = folder / "terrain.tsx", folder / "landmarks.tsx"
    bridges = Files().tree(terrain, "tileset").iterfind("tile[@type='bridge']")
    sides = (f"bridge {side}" for side in ("west", "east", "north", "south"))
    decks = {name: int(tile.attrib["id"]) for name, tile in zip(sides, bridges, strict=True)}
    ids, sizes = {}, {}
    for tile in Files().tree(landmarks, "tileset").iter("tile"):
        image = tile[-1].attrib
        name = Path(image["source"]).stem.replace("_", " ")
        ids[name], sizes[name] = int(tile.attrib["id"]), (int(image["width"]), int(image["height"]))
    return (
        Tileset(terrain, 1, decks),
        Tileset(folder / "trees.tsx", 2001, {}),
        Tileset(landmarks, 2101, ids, sizes),
    )
