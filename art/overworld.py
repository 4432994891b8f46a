"""The sample world's geography. Positions are tiles, as Tiled's status bar shows them."""

from pathlib import Path

import numpy as np

from art import gazetteer, relief
from art.land import Land, write_heightmap
from art.sketch import Mask, grown, shrunk, tidied
from art.solids import Floats
from art.tiled import MapFile, Tileset

_SIZE = 256
_COASTS = (
    # Aldermark, where the journey starts.
    "106,176 108,166 108,160 109,155 111,152 116,150 119,146 123,142 131,140 139,130 135,114 "
    "124,104 112,101 102,90 86,87 74,95 72,108 62,112 48,110 36,118 32,134 42,146 56,146 "
    "60,153 52,162 46,172 52,185 64,187 73,179 82,186 90,199 103,196 112,186",
    # Sahr, the desert.
    "166,158 176,146 192,148 203,138 220,140 229,152 224,164 236,172 240,190 230,202 232,216 "
    "219,226 206,217 196,208 184,216 170,210 162,196 170,184 168,173 160,167",
    # Rimeland, the snows.
    "126,44 134,28 150,24 160,12 180,12 192,22 208,18 220,30 214,46 202,52 204,66 190,76 "
    "178,68 166,76 152,78 146,64 134,60",
    # Vesper, across the seam.
    "-16,84 -8,70 2,62 6,46 20,36 36,40 40,54 52,60 50,74 36,80 30,92 16,96 8,108 -6,112 -20,102",
    # The Crown, which only an airship enters.
    "18,226 24,211 38,205 54,209 63,223 58,239 44,248 26,242",
)
_ISLANDS = (
    (128, 154, 3.6),
    (146, 168, 4),
    (140, 176, 2.6),
    (156, 104, 7),
    (166, 110, 5),
    (176, 100, 3.5),
    (204, 104, 6),
    (211, 112, 3.5),
    (84, 44, 9),
    (94, 36, 6),
    (76, 56, 4),
    (104, 64, 3.5),
    (128, 222, 8),
    (138, 230, 5),
    (116, 232, 3.5),
    (96, 252, 7),
    (102, 4, 5),
    (8, 168, 6),
    (16, 178, 3.5),
    (236, 246, 6),
    (180, 240, 4),
)
_LAKES = ((80, 151, 7), (85, 154, 4), (203, 181, 2.6), (24, 78, 3))
_LAKE_ISLE = (79, 151, 3.2)
_RIVERS = (
    "86,154 92,156.5 97,155.5 101,155.5 106,155.5 112,156",
    "67,108 68,118 65.5,126 65.5,134 62,141 57,150",
    "102,117 96,108 92,100 94,86",
    "20,60 24,70 24,78 28,86 28,96",
    "184,52 186,60 183,72",
)
_RANGES = {
    "75,127 83,131 92,131 97,130": 7.0,
    "113,129 119,125 128,125": 7.5,
    "108,112 116,111 124,114": 6.0,
    "80,112 83,102 84,97": 5.0,
    "62,176 70,170 77,173": 4.0,
    "184,158 196,160 208,152 217,152": 5.5,
    "222,186 221,200 217,212": 5.0,
    "142,38 154,34 164,26": 6.0,
    "180,26 192,34 206,31": 7.0,
    "14,54 22,47 30,50": 5.5,
    "82,44 88,41": 3.5,
}
"""The spine of each range, and its half width."""
_CROWN = (40, 226)
_WOODS = (
    (92, 148, 5.5),
    (91, 163, 6),
    (88, 143, 4),
    (113, 140, 4),
    (120, 137, 4),
    (84, 176, 7),
    (98, 186, 6),
    (56, 172, 6),
    (73, 140, 5),
    (88, 120, 5),
    (104, 100, 5),
    (129, 134, 4),
    (54, 120, 5),
    (146, 54, 7),
    (196, 48, 6),
    (166, 66, 5),
    (38, 66, 8),
    (4, 72, 6),
    (-8, 98, 7),
    (157, 104, 4),
    (128, 222, 5),
    (96, 252, 4),
    (176, 202, 5),
    (8, 168, 3),
)
_HILLS = (
    (98, 176, 5),
    (70, 162, 6),
    (108, 120, 6),
    (78, 100, 5),
    (176, 154, 5),
    (38, 48, 6),
    (204, 104, 4),
)
_SWAMPS = ((46, 132, 11), (54, 138, 6), (14, 86, 11), (22, 72, 6))
_DESERT = "180,172 196,166 212,162 226,170 242,184 236,206 222,230 200,214 188,200 182,186"
_SNOWS = "118,44 132,18 160,4 216,10 228,36 208,56 190,60 172,62 152,62 132,56"
_ICE = ((170, 43, 7), (177, 46, 5))
_ROADS = (
    "104,152 104,149 101,147 99,146",
    "104,149 104,144 105,138 105,128 104,122 100,120",
    "104,150 108,149 112,148",
    "104,158 104,163 101,168 94,170 86,167 80,163",
    "80,163 72,158 69,148 70,136 69,130 68,130",
    "63,130 58,130 52,127 46,127",
    "166,164 174,166 184,172 196,178 198,186 206,196 208,204",
    "158,72 158,62 160,54",
)


def _coast(land: Land, calm: Floats) -> Mask:
    """Return the sea: outlines frayed by noise, but less so near anything placed by name."""
    inland = np.maximum(land.inside(*_COASTS), land.discs(*_ISLANDS))
    fray = 1.3 * land.noise(3.5, 10) + 0.8 * land.noise(1.6, 11)
    return tidied(inland + calm * np.clip(fray, -3, 2.5) < 0)


def _paint_water(land: Land, calm: Floats) -> None:
    sea = _coast(land, calm)
    lakes = (land.discs(*_LAKES) + 0.4 * land.noise(2, 12) > 0) & (land.discs(_LAKE_ISLE) < 0)
    land.flood(sea, rivers=lakes | (land.to_lines(*_RIVERS) < 1.25))
    land.span("bridge", (104, 154), (104, 157))
    land.span("dock", (114, 150), (114, 153))
    land.span("bridge", (64, 130), (68, 130))
    land.span("broken bridge", (65, 130), (67, 130))


def _paint_mountains(land: Land, clear: Mask) -> Floats:
    spines = np.max([half - land.to_lines(spine) for spine, half in _RANGES.items()], axis=0)
    rock = tidied(spines + 0.9 * land.noise(1.8, 13) > 0) & ~clear & shrunk(~land.wet, 2)
    # The Crown's rock runs down to the waves, so that no ship finds a beach.
    from_crown = land.to_points([_CROWN])
    cliffs = (from_crown > 9 + 0.6 * land.noise(2, 14)) & (from_crown < 30) & grown(~land.wet)
    land.paint("mountain", rock | cliffs)
    heights = relief.crags(land, rock | (cliffs & shrunk(~land.wet)))
    snowline = np.where(land.has("snow"), 1.6, 4.6) + 0.4 * land.noise(1.2, 15)
    land.paint("peak", heights > snowline)
    return heights


def _paint_wilds(land: Land) -> None:
    fray = 1.1 * land.noise(2, 16)
    land.paint(
        "desert", tidied(land.inside(_DESERT) + 1.5 * fray > 0) & (land.discs((202, 181, 6)) < 0)
    )
    land.paint("swamp", tidied(land.discs(*_SWAMPS) + fray > 0) & ~land.has("beach"))
    land.paint("snow", tidied(land.inside(_SNOWS) + 1.5 * fray > 0))
    land.paint("ice", tidied(land.discs(*_ICE) + 0.6 * fray > 0))


def _plant(land: Land, clear: Mask) -> None:
    woods, snow, swamp, desert = (land.has(name) for name in ("forest", "snow", "swamp", "desert"))
    rows = np.indices(woods.shape)[0]
    cold = (rows < 82) | (land.noise(5, 17) > 1.0) | grown(land.has("mountain"), 2)
    land.plant("snowy pine", woods & snow, 0.8)
    land.plant("pine", woods & cold, 0.8)
    land.plant("maple", woods, 0.5 * (land.noise(2, 18) > 1.5))
    land.plant("oak", woods, 0.72)
    land.plant("snowy pine", snow & ~clear, 0.02)
    land.plant("snag", swamp & ~clear, 0.09)
    land.plant("cactus", desert & ~clear, 0.018)
    land.plant("palm", land.discs((203, 181, 6)) > 0, 0.3 * ~clear)
    land.plant("palm", grown(land.has("beach")) & (rows > 164) & ~clear, 0.05)
    green = ~(snow | swamp | desert | clear | land.has("ice", "beach"))
    land.plant("boulder", green & land.has("hills"), 0.025)
    land.plant("oak", green, 0.008)
    land.plant("bush", green, 0.012)


def write_overworld(folder: Path, tilesets: tuple[Tileset, Tileset, Tileset]) -> None:
    """Write overworld.tmx and its heightmap."""
    land = Land(_SIZE, *tilesets[:2])
    sites = [thing.points[0] for thing in (*gazetteer.PLACES, *gazetteer.TRAVELLERS)]
    to_site = land.to_points(sites)
    _paint_water(land, calm=np.clip(to_site / 8 - 0.7, 0, 1))
    land.paint("road", land.trail(*_ROADS) & ~land.wet)
    clear = (to_site < 3.2) | grown(land.has("road"))
    _paint_wilds(land)
    heights = _paint_mountains(land, clear)
    rock = land.has("mountain", "peak")
    woods = tidied(land.discs(*_WOODS) + 1.2 * land.noise(1.8, 19) > 0)
    land.paint("forest", woods & ~(clear | rock | grown(land.wet) | land.has("beach", "ice")))
    hills = tidied(
        np.maximum(land.discs(*_HILLS), 3.0 * grown(rock, 2) - 2) + land.noise(2, 20) > 0
    )
    land.mottle(hills & ~land.has("forest"))
    _plant(land, clear)

    file = MapFile(_SIZE, tilesets, folder / "overworld.tmx")
    file.begin(write_heightmap(heights + relief.lowlands(land), folder / "overworld_heights.png"))
    land.add_layers(file)
    file.add_things("Regions", gazetteer.REGIONS)
    file.add_things("Paths", gazetteer.PATHS)
    file.add_things("Places", gazetteer.PLACES)
    file.add_things("Travellers", gazetteer.TRAVELLERS)
    file.save()
