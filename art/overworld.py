"""Paint the sample world from its geography and its gazetteer."""

import copy
from pathlib import Path

import numpy as np

from art import gazetteer, geography, quest, relief
from art.land import Land
from art.solids import Floats
from worldmap.core.arrays import Mask
from worldmap.formats.tiled.writer import MapFile, Tileset, to_bytes
from worldmap.generate.fields import grown, shrunk, tidied

_LOOK = {"camera_pitch": 19.0, "cloud_height": 29.0, "cloud_shadows": 0.22, "day_length": 600.0}


def _coast(land: Land, calm: Floats) -> Mask:
    """Return the sea: outlines frayed by noise, but less so near anything placed by name."""
    inland = np.maximum(land.inside(*geography.COASTS), land.discs(geography.ISLANDS))
    inland = np.minimum(inland, -land.discs(geography.BAYS))
    fray = np.clip(0.9 * land.noise(1.7, 11), -2, 2)
    return tidied(land.warped(inland, 2.2 * calm, 50) + calm * fray < 0)


def _paint_water(land: Land, calm: Floats) -> None:
    sea = _coast(land, calm)
    lakes = (land.discs(geography.LAKES) + 0.4 * land.noise(2, 12) > 0) & (
        land.discs(geography.LAKE_ISLE) < 0
    )
    land.flood(sea, rivers=lakes | (land.to_lines(*geography.RIVERS) < 1.25))
    land.span("bridge", 162, np.arange(99, 102), eastward=True)
    land.span("dock", np.arange(150, 153), 114, eastward=False)
    land.span("bridge", 130, np.arange(64, 68), eastward=True)
    land.span("broken bridge", 130, np.arange(65, 67), eastward=True)


def _paint_mountains(land: Land, clear: Mask) -> Floats:
    """Paint the ranges, except on `clear` corners, and return their heights."""
    spines = np.max(
        [half - land.to_lines(spine) for spine, half in geography.RANGES.items()], axis=0
    )
    rock = tidied(spines + 1.1 * land.noise(1.5, 13) > 0) & ~clear & shrunk(~land.wet, 2)
    # The Crown's rock runs down to the waves, so that no ship finds a beach.
    from_crown = land.to_points([geography.CROWN])
    cliffs = (from_crown > 12 + 0.6 * land.noise(2, 14)) & (from_crown < 33) & grown(~land.wet)
    land.paint("mountain", rock | cliffs)
    heights = relief.crags(land, rock | (cliffs & shrunk(~land.wet)))
    # The Crown's south rim is low, as the camera looks over it.
    southward = np.clip((np.indices(rock.shape)[0] - geography.CROWN[1]) / 10, 0, 1)
    heights *= 1 - 0.6 * relief.refined(southward * grown(cliffs))
    snowline = np.where(land.covered_by("Snow"), 2.6, 4.5) + 0.3 * land.noise(1.2, 15)
    # The library raises the ridges further, so their snow starts lower in the heightmap.
    snowline -= 2.5 * (land.to_lines(*gazetteer.RIDGES.values()) < 2.5)
    land.paint("crag", relief.hollows(heights))
    land.paint("peak", relief.at_corners(heights) > snowline)
    return heights


def _paint_wilds(land: Land) -> None:
    fray = 1.1 * land.noise(2, 16)
    desert = tidied(land.inside(geography.DESERT) + 1.5 * fray > 0)
    land.paint("desert", desert & (land.discs(geography.OASIS) < 0))
    swamps = land.warped(land.discs(geography.SWAMPS), 2, 70)
    land.paint("swamp", tidied(swamps + fray > 0) & ~land.has("beach"))
    land.paint("snow", tidied(land.inside(geography.SNOWS) + 1.5 * fray > 0))
    land.paint("dunes", land.noise(2.6, 21) > -0.1)
    land.paint("pool", (land.noise(1.1, 22) > 0.35) & ~grown(land.has("road")))
    land.paint("ice", tidied(land.discs(geography.ICE) + 0.6 * fray > 0))
    land.paint("drift", land.noise(1.6, 23) > 0.4)


def _paint_greenery(land: Land, calm: Floats, clear: Mask) -> None:
    rock = land.covered_by("Mountains")
    woods = land.warped(land.discs(geography.WOODS), 2 * calm, 60) + land.noise(1.5, 19)
    treeless = clear | rock | grown(land.wet) | land.has("beach", "ice")
    land.paint("forest", tidied(woods > -0.5) & ~treeless)
    hills = np.maximum(land.discs(geography.HILLS), np.where(grown(rock, 2), 1, -9))
    land.mottle(tidied(hills + land.noise(2, 20) > 0) & ~land.has("forest"))
    fields = (land.discs(geography.FIELDS) > 0) & ~grown(land.has("road"))
    land.paint("grass", grown(fields, 2))
    land.paint("wheat", fields)


def _plant(land: Land, clear: Mask) -> None:
    woods, snow, swamp = map(land.covered_by, ("Forest", "Snow", "Swamp"))
    desert = land.has("desert", "dunes")
    rows = np.indices(woods.shape)[0]
    cold = (rows < 82) | (land.noise(5, 17) > 1.3) | grown(land.has("mountain"), 2)
    for species, cells in geography.FIRST_VIEW.items():
        land.stand(species, cells)
    land.plant("snowy pine", woods & snow, 0.7)
    land.plant("pine", woods & cold & ~snow, 0.7)
    land.plant("maple", woods & (rows > 90), 0.5 * (land.noise(2, 18) > 1.3))
    land.plant("oak", woods & ~cold, 0.75)
    land.plant("snowy pine", snow & ~clear & ~land.has("ice"), 0.02)
    land.plant("snag", swamp & ~clear, 0.06)
    land.plant("cactus", desert & ~clear, 0.018)
    land.plant("palm", land.discs(geography.OASIS) > 0, 0.3 * ~clear)
    land.plant("palm", grown(land.has("beach")) & (rows > 164) & ~clear, 0.05)
    green = ~(snow | swamp | desert | clear | land.has("ice", "beach"))
    land.plant("flowers", land.discs(geography.GARDENS) > 0, 0.3)
    land.plant("flowers", green & land.has("meadow"), 0.025)
    land.plant("boulder", green & land.has("hills"), 0.025)
    land.plant("oak", green, 0.008)
    land.plant("bush", green, 0.012)


def write_overworld(folder: Path, tilesets: tuple[Tileset, Tileset, Tileset]) -> None:
    """Write overworld.tmx, its heightmap, and quest.tmx, which is the same land with a story."""
    land = Land(geography.SIZE, *tilesets[:2])
    sites = [thing.points[0] for thing in (*gazetteer.PLACES, *gazetteer.TRAVELLERS)]
    to_site = land.to_points(sites)
    calm = np.clip(to_site / 10 - 0.5, 0, 1)
    _paint_water(land, calm)
    land.paint("road", land.trail(*geography.ROADS) & ~land.wet)
    clear = (to_site < 3.2) | grown(land.has("road"))
    _paint_wilds(land)
    heights = _paint_mountains(land, clear)
    _paint_greenery(land, calm, clear)
    _plant(land, clear | land.has("wheat") | (land.discs(geography.FOREGROUND) > 0))

    heights += relief.lowlands(land)
    terms = relief.write_heightmap(heights, folder / "overworld_heights.png")
    for name, retold in ("overworld.tmx", list), ("quest.tmx", quest.retold):
        file = MapFile((geography.SIZE, geography.SIZE), tilesets, folder / name)
        # One id, so that the example game opens the saves that it made on either.
        file.begin({**terms, **_LOOK, "save_id": "overworld"})
        copy.deepcopy(land).add_layers(file)  # Each copy makes the same random choices.
        file.add_things("Regions", gazetteer.REGIONS)
        file.add_things("Paths", gazetteer.PATHS)
        file.add_things("Places", gazetteer.PLACES)
        file.add_things("Travellers", retold([*gazetteer.TRAVELLERS, *gazetteer.CHARACTERS]))
        if retold is quest.retold:
            quest.add_story(file, tilesets[0])
        file.path.write_bytes(to_bytes(file.finished()))
