"""Everything in the sample world that has a name. Positions are tiles."""

from pathlib import Path

from art.sketch import line
from worldmap.formats.tiled.writer import Properties, Thing


def place(name: str, picture: str, x: float, y: float) -> Thing:
    """Return a place whose picture stands with its door at (x, y)."""
    return Thing("place", name, [(x, y)], picture=picture)


def vehicle(name: str, kind: str, x: float, y: float, heading: float) -> Thing:
    """Return a parked vehicle."""
    return Thing("vehicle", name, [(x, y)], {"kind": kind, "heading": float(heading)})


def character(name: str, outfit: str, path: str, **properties: float | str) -> Thing:
    """Return somebody who stands at a point, or walks a line."""
    art: Properties = {"image": Path("people", f"{outfit}.png"), "facings": 4, "frames": 4}
    return Thing("character", name, line(path), {**art, "heading": 180.0, **properties})


def _region(name: str, outline: str, **properties: str | int) -> Thing:
    return Thing("region", name, line(outline), properties, closed=True)


PLACES = (
    place("Castle Alder", "castle", 99, 147),
    place("Port Marlow", "town", 112, 148),
    place("Millbrook", "village", 80, 164),
    place("Echo Cave", "cave", 100, 120),
    place("Mere Shrine", "shrine", 79, 152),
    place("Fenwick", "marsh village", 46, 127),
    place("Gull Light", "lighthouse", 128, 155),
    place("Qasra", "oasis", 196, 178),
    place("Sunken Tomb", "pyramid", 232, 184),
    place("Skywright's Yard", "workshop", 208, 204),
    place("Frosthold", "snow village", 160, 54),
    place("Dusk Tower", "tower", 2, 86),
    place("Sky Sanctum", "sanctum", 40, 222),
)

TRAVELLERS = (
    Thing("player", "Start", [(104, 160.5)], {"light": 4.0}),
    vehicle("Petrel", "ship", 114.5, 153.5, 130),
    vehicle("Minnow", "boat", 95.5, 155.5, 270),
    vehicle("Zephyr", "airship", 201.5, 206.5, 270),
    vehicle("Clover", "mount", 106.5, 157.5, 240),
    vehicle("Dust Devil", "cart", 84.5, 164.5, 90),
)

CHARACTERS = (
    character("Gate guard", "guard", "102.5,148.5 102.5,143.5", speed=1.5),
    character("Fisher", "villager", "108.5,151.5", wander=1.5, speed=1.5),
    character("Miller", "villager", "77.5,166.5", wander=3.0, speed=1.5),
    character("Pedlar", "villager", "104.5,138.5 104.5,125.5", speed=2.0),
    character("Hermit", "sage", "102.5,122.5", wander=2.0, speed=1.0),
    character("Skywright", "sage", "211.5,206.5", wander=2.0, speed=1.0),
)

REGIONS = (
    _region(
        "Aldermark",
        "28,104 70,82 110,84 144,112 142,142 122,150 116,200 86,204 42,190 28,140",
        encounters="slime:3, wolf",
        encounter_steps=32,
        encounters_forest="wolf:3, slime",
    ),
    _region(
        "Alder Vale",
        "86,138 122,138 122,150 112,172 86,172",
        encounters="slime",
        encounter_steps=48,
    ),
    _region(
        "Echo Pass", "96,116 112,116 112,136 96,136", encounters="bat:2, wolf", encounter_steps=20
    ),
    _region(
        "The Fens",
        "30,114 62,114 62,148 30,148",
        encounters="slime:2, bat",
        encounter_steps=20,
        weather="mist",
    ),
    _region(
        "Sahr",
        "156,140 232,132 246,190 234,232 160,216",
        encounters="slime, wolf",
        encounter_steps=28,
        encounters_desert="bat:2, slime",
    ),
    _region(
        "Qasra Oasis", "192,172 210,172 210,188 192,188", encounters="slime", encounter_steps=60
    ),
    _region(
        "Rimeland",
        "120,40 156,6 224,12 224,50 196,82 148,84",
        encounters="wolf:3, bat",
        encounter_steps=24,
        weather="snow",
    ),
    _region("Mirror Lake", "162,35 183,35 183,52 162,52"),
    _region(
        "Vesper",
        "-24,80 4,34 42,32 58,68 32,100 -6,118 -24,106",
        encounters="bat:3, wolf:2",
        weather="rain",
        encounter_steps=20,
    ),
    _region("South Downs", "88,174 108,172 110,194 90,196", roughness=16),
    _region("Stormrock", "81,44 88,37 93,39 85,48", roughness=85, weather="storm"),
    _region("The Crown", "8,222 22,202 58,202 70,224 60,250 22,252"),
)

RIDGES = {"The Horns": "104,107 112,109 121,108", "Vesper Teeth": "11,56 16,50 24,46 30,49"}

PATHS = (
    *(
        Thing("ridge", name, line(spine), {"height": 4.0, "width": 8.0})
        for name, spine in RIDGES.items()
    ),
    Thing(
        "",
        "tour",
        line(
            "104,164 105,140 106,118 130,88 166,56 196,84 206,150 200,196 160,196 128,166 104,164"
        ),
    ),
)
