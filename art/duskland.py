"""The example game's second world. Its ranges and woods rise from the paint."""

from pathlib import Path

from art.gazetteer import character, place
from art.land import Land
from art.quest import door, goal, monster
from worldmap.formats.tiled.writer import MapFile, Thing, Tileset, to_bytes
from worldmap.generate.fields import grown, tidied

_SIZE = 80
_COAST = "12,40 16,20 34,9 56,11 69,24 68,46 58,57 47,54 38,59 22,56"
_SKY = {"sky_color": "#241a5c", "fog_color": "#c98aa6", "view_distance": 70.0}


def write_duskland(folder: Path, tilesets: tuple[Tileset, Tileset, Tileset]) -> None:
    """Write duskland.tmx."""
    land = Land(_SIZE, *tilesets[:2])
    land.flood(tidied(land.inside(_COAST) + land.noise(2, 1) < 0), land.discs("52,42,3") > 0)
    land.paint("road", land.trail("40,50 42,42 38,35 40,28"))
    clear = grown(land.has("road"), 2) | (land.discs("40,28,5") > 0) | grown(land.wet, 2)
    ring = land.to_lines("24,40 25,24 40,17 55,23 59,33") + 0.9 * land.noise(1.5, 2)
    land.paint("mountain", tidied(ring + 1.5 * land.noise(3, 5) < 5) & ~clear)
    bogs = land.discs("31,47,5 50,35,4") + land.noise(1.5, 3)
    land.paint("swamp", tidied(bogs > 0) & ~land.has("beach", "mountain"))
    woods = land.discs("33,38,4 48,48,3 60,46,4") + land.noise(1.5, 4)
    land.paint("forest", tidied(woods > 0) & ~clear & ~land.has("mountain", "swamp"))

    file = MapFile((_SIZE, _SIZE), tilesets, folder / "duskland.tmx")
    file.begin({**_SKY, "camera_pitch": 19.0, "encounters": "bat:2, wolf", "save_id": "duskland"})
    land.add_layers(file)
    words = "So the old lamp is out again. Hold up your lantern.\n\nThere. Do not dawdle."
    story = [
        Thing("player", "Start", [(40.5, 50.5)]),
        door("Sky Gate", 40, 68, "quest.tmx"),
        place("Ever-burning Tower", "tower", 40, 27),
        character("Fire warden", "guard", "42.5,29.5", sets="flame", says=words),
        monster("Dusk wolf", "wolf", 36.5, 33.5),
        monster("Dusk bat", "bat", 44.5, 40.5),
    ]
    file.add_things("Story", story)
    goals = [
        goal("Find the fire warden, at the tower to the north.", 42.5, 29.5, "not flame"),
        goal("Fly back through the Sky Gate, to the south.", 40, 68, "flame"),
    ]
    file.add_things("Goals", goals)
    file.path.write_bytes(to_bytes(file.finished()))
