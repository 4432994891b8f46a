"""The small island that `worldmap new` copies."""

from pathlib import Path

from art.gazetteer import place
from art.land import Land
from art.sketch import line
from worldmap.formats.tiled.writer import MapFile, Thing, Tileset, to_bytes
from worldmap.generate.fields import grown, tidied

_SIZE = 48
_COAST = "9,22 12,12 21,8 32,9 39,15 39,24 33,28 31,36 23,40 13,37 12,29"


def write_starter(folder: Path, tilesets: tuple[Tileset, Tileset, Tileset]) -> None:
    """Write world.tmx. Its north and east are left open, for the reader's own mountain and town."""
    folder.mkdir(exist_ok=True)
    land = Land(_SIZE, *tilesets[:2])
    sea = tidied(land.inside(_COAST) + 0.5 * land.noise(2, 1) < 0)
    land.flood(sea, rivers=land.discs("26.5,26.5,1.7") > 0)
    land.paint("road", land.trail("22,35 22,28 19,25 19,24", "22,28 22,24 26,20 30,20"))
    woods = land.discs("14,20,3.6 16,16,3.4 16,32,2.8") + 0.5 * land.noise(1.5, 2) > 0
    land.paint("forest", tidied(woods) & ~land.has("beach"))
    land.mottle(hills=land.discs("24,13,2.5") > 0)
    land.plant("palm", grown(land.has("beach")), 0.06)
    land.plant("flowers", land.has("meadow") & ~land.has("beach", "forest"), 0.08)
    land.plant("bush", ~land.has("beach", "forest"), 0.015)

    file = MapFile((_SIZE, _SIZE), tilesets, folder / "world.tmx")
    file.begin({"wrap": "none", "beyond_edge": "corner"})
    land.add_layers(file, "Swamp", "Snow", "Mountains")
    outline = line("9,12 20,12 20,23 9,23")
    file.add_things(
        "Objects",
        [
            Thing("region", "Old Wood", outline, {"encounters": "slime:3, wolf"}, closed=True),
            place("Hometown", "town", 19, 24),
            Thing("player", "Start", [(22, 31.5)]),
        ],
    )
    file.path.write_bytes(to_bytes(file.finished()))
