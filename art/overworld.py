"""The sample world's geography. Positions are tiles, as Tiled's status bar shows them."""

from pathlib import Path

import numpy as np

from art import gazetteer, relief
from art.land import Land
from art.sketch import Mask, grown, shrunk, tidied
from art.solids import Floats
from art.tiled import MapFile, Tileset

_SIZE = 256
_COASTS = (
    # Aldermark, where the journey starts.
    "106,176 107.5,168 108.5,161 109.5,156 111.5,152.5 116,150 119,146 123,142 131,140 139,130 "
    "135,114 "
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
    "17,226 23,210 38,204 55,208 64,223 59,240 44,249 25,243",
)
# Discs are "x,y,radius".
_ISLANDS = (
    "128,154,3.6 146,168,4 140,178,3 156,104,7 164,109,5 176,99,3.5 204,104,6 211,111,4 84,44,10 "
    "94,36,7 76,54,5 104,64,4 128,222,9 138,230,6 114,233,4 96,252,7 102,4,6 8,166,7 14,176,4 "
    "236,246,7 244,240,4 180,240,4 142,96,3 228,76,3"
)
_BAYS = "38,122,4 112,99,4 184,212,5 172,178,5 224,164,4 130,48,6 196,22,5 44,52,4 -18,88,7"
_LAKES = "80,151,7 85,154,3.5 203,181,2.6 24,78,3.5"
_LAKE_ISLE = "79,151,3.2"
_RIVERS = (
    "85,154 90,155.5 95,155.5 98,157 100.5,160 100.5,163 102,165.5 105,166.5 111,167",
    "67,104 70,113 68,120 66,125 66,134 61,140 60,145 55,152",
    "97,114 94,109 96,103 92,97 94,84",
    "22,58 26,64 22,71 24,78 30,84 27,90 30,100",
    "186,50 189,56 184,63 185,76",
    "184,168 180,173 174,175 168,180",
)
_RANGES = {
    "76,126 83,130 90,129 96,131": 6.4,
    "112,130 118,126 125,127 131,122": 6.0,
    "105,107 112,109 120,108": 5.5,
    "83,128 80,118 83,108 82,98": 4.6,
    "58,178 64,172 71,171": 3.6,
    "182,157 190,155 198,159 207,151 218,150": 5.0,
    "219,178 223,188 219,198 221,208 217,215": 4.2,
    "144,40 151,33 158,33 164,24": 4.8,
    "178,22 183,30 192,35 200,32 209,34": 5.5,
    "10,58 16,50 24,46 31,49": 5.0,
    "81,47 85,43 92,38": 5.0,
    "126,220 133,226": 3.0,
}
"""The spine of each range, and its half width."""
_CROWN = (40, 226)
_WOODS = (
    "91,147,5 90,162,4 94,151,2.5 "
    "88,141,4 113,140,4 120,137,4 84,178,7 98,187,6 54,172,6 73,140,4 90,119,5 "
    "102,99,5 129,134,4 54,118,6 146,54,7 198,48,7 168,66,5 38,66,9 4,72,7 -8,100,7 157,104,4 "
    "122,224,4 96,252,4 174,202,6 8,166,4 76,100,4 128,114,4 204,144,3 156,22,4 78,52,3"
)
_HILLS = "98,176,5 62,162,5 108,119,5 174,154,5 36,46,6 204,104,4 -4,74,5 46,118,4 236,246,4"
_FIELDS = "107,145,2 76,161,2.4 81,168,2.2 85,167,1.5"
_GARDENS = "79,151,3 40,226,8"
_SWAMPS = "46,132,10 53,138,6 12,87,9 20,74,6"
_FOREGROUND = "104,167,7"
"""Kept free of trees, which would hide the first view."""
_DESERT = "182,174 196,166 212,162 228,168 244,184 238,208 222,232 200,216 188,200 183,187"
_OASIS = "202,181,6"
_SNOWS = "118,44 132,18 160,4 216,10 228,36 208,56 190,60 172,62 152,62 132,56"
_ICE = "170,44,7 177,47,5"
_ROADS = (
    "102,162 103,162 104,161 104,152 101,149 99,149 99,147",
    "104,152 104,143 105,142 105,134 104,133 104,124 101,121 100,121 100,120",
    "104,153 106,153 110,149 114,149 114,150",
    "99,162 98,162 96,164 96,167 93,170 88,170 83,165 80,165 80,164",
    "80,165 76,165 69,158 69,144 68,143 68,137 70,135 70,132 68,130",
    "64,130 57,130 55,128 46,128 46,127",
    "166,163 172,163 174,165 186,165 190,169 190,174 195,179 196,179",
    "196,178 196,188 204,196 204,202 207,205 208,205 208,204",
    "158,72 158,64 160,62 160,54",
)


def _coast(land: Land, calm: Floats) -> Mask:
    """Return the sea: outlines frayed by noise, but less so near anything placed by name."""
    inland = np.maximum(land.inside(*_COASTS), land.discs(_ISLANDS))
    inland = np.minimum(inland, -land.discs(_BAYS))
    fray = np.clip(0.9 * land.noise(1.7, 11), -2, 2)
    return tidied(land.warped(inland, 2.2 * calm, 50) + calm * fray < 0)


def _paint_water(land: Land, calm: Floats) -> None:
    sea = _coast(land, calm)
    lakes = (land.discs(_LAKES) + 0.4 * land.noise(2, 12) > 0) & (land.discs(_LAKE_ISLE) < 0)
    land.flood(sea, rivers=lakes | (land.to_lines(*_RIVERS) < 1.25))
    land.span("bridge", (99, 162), (102, 162))
    land.span("dock", (114, 150), (114, 153))
    land.span("bridge", (64, 130), (68, 130))
    land.span("broken bridge", (65, 130), (67, 130))


def _paint_mountains(land: Land, clear: Mask) -> Floats:
    spines = np.max([half - land.to_lines(spine) for spine, half in _RANGES.items()], axis=0)
    rock = tidied(spines + 1.1 * land.noise(1.5, 13) > 0) & ~clear & shrunk(~land.wet, 2)
    # The Crown's rock runs down to the waves, so that no ship finds a beach.
    from_crown = land.to_points([_CROWN])
    cliffs = (from_crown > 12 + 0.6 * land.noise(2, 14)) & (from_crown < 33) & grown(~land.wet)
    land.paint("mountain", rock | cliffs)
    heights = relief.crags(land, rock | (cliffs & shrunk(~land.wet)))
    # The Crown's south rim is low, as the camera looks over it.
    southward = relief.refined(
        np.clip((np.indices(rock.shape)[0] - _CROWN[1]) / 10, 0, 1) * grown(cliffs)
    )
    heights *= 1 - 0.6 * southward
    snowline = np.where(land.covered_by("Snow"), 2.6, 4.5) + 0.3 * land.noise(1.2, 15)
    snowline -= 2.5 * (land.to_lines(*gazetteer.RIDGES.values()) < 2.5)
    land.paint("crag", relief.hollows(heights))
    land.paint("peak", relief.at_corners(heights) > snowline)
    return heights


def _paint_wilds(land: Land) -> None:
    fray = 1.1 * land.noise(2, 16)
    land.paint("desert", tidied(land.inside(_DESERT) + 1.5 * fray > 0) & (land.discs(_OASIS) < 0))
    land.paint(
        "swamp", tidied(land.warped(land.discs(_SWAMPS), 2, 70) + fray > 0) & ~land.has("beach")
    )
    land.paint("snow", tidied(land.inside(_SNOWS) + 1.5 * fray > 0))
    land.paint("dunes", land.noise(2.6, 21) > -0.1)
    land.paint("pool", (land.noise(1.1, 22) > 0.35) & ~grown(land.has("road")))
    land.paint("ice", tidied(land.discs(_ICE) + 0.6 * fray > 0))
    land.paint("drift", land.noise(1.6, 23) > 0.4)


def _plant(land: Land, clear: Mask) -> None:
    woods, snow, swamp, desert = (
        *map(land.covered_by, ("Forest", "Snow", "Swamp")),
        land.has("desert", "dunes"),
    )
    rows = np.indices(woods.shape)[0]
    cold = (rows < 82) | (land.noise(5, 17) > 1.3) | grown(land.has("mountain"), 2)
    land.stand("flowers", "105,163 106,162 102,157 98,165 99,166 101,155 98,160 103,164 101,168")
    land.stand("bush", "97,164 97,160 101,152")
    land.stand("oak", "95,159 94,161 95,162 96,151")
    land.stand("maple", "94,160 97,152")
    land.plant("snowy pine", woods & snow, 0.7)
    land.plant("pine", woods & cold & ~snow, 0.7)
    land.plant("maple", woods & (rows > 90), 0.5 * (land.noise(2, 18) > 1.3))
    land.plant("oak", woods & ~cold, 0.75)
    land.plant("snowy pine", snow & ~clear & ~land.has("ice"), 0.02)
    land.plant("snag", swamp & ~clear, 0.06)
    land.plant("cactus", desert & ~clear, 0.018)
    land.plant("palm", land.discs(_OASIS) > 0, 0.3 * ~clear)
    land.plant("palm", grown(land.has("beach")) & (rows > 164) & ~clear, 0.05)
    green = ~(snow | swamp | desert | clear | land.has("ice", "beach"))
    land.plant("flowers", land.discs(_GARDENS) > 0, 0.3)
    land.plant("flowers", green & land.has("meadow"), 0.025)
    land.plant("boulder", green & land.has("hills"), 0.025)
    land.plant("oak", green, 0.008)
    land.plant("bush", green, 0.012)


def write_overworld(folder: Path, tilesets: tuple[Tileset, Tileset, Tileset]) -> None:
    """Write overworld.tmx and its heightmap."""
    land = Land(_SIZE, *tilesets[:2])
    sites = [thing.points[0] for thing in (*gazetteer.PLACES, *gazetteer.TRAVELLERS)]
    to_site = land.to_points(sites)
    calm = np.clip(to_site / 10 - 0.5, 0, 1)
    _paint_water(land, calm)
    land.paint("road", land.trail(*_ROADS) & ~land.wet)
    clear = (to_site < 3.2) | grown(land.has("road"))
    _paint_wilds(land)
    heights = _paint_mountains(land, clear)
    rock = land.covered_by("Mountains")
    woods = tidied(land.warped(land.discs(_WOODS), 2 * calm, 60) + land.noise(1.5, 19) > -0.5)
    land.paint("forest", woods & ~(clear | rock | grown(land.wet) | land.has("beach", "ice")))
    hills = tidied(
        np.maximum(land.discs(_HILLS), np.where(grown(rock, 2), 1, -9)) + land.noise(2, 20) > 0
    )
    land.mottle(hills & ~land.has("forest"))
    fields = (land.discs(_FIELDS) > 0) & ~grown(land.has("road"))
    land.paint("grass", grown(fields, 2))
    land.paint("wheat", fields)
    _plant(land, clear | fields | (land.discs(_FOREGROUND) > 0))

    file = MapFile(_SIZE, tilesets, folder / "overworld.tmx")
    heights += relief.lowlands(land)
    terms = relief.write_heightmap(heights, folder / "overworld_heights.png")
    file.begin({**terms, "camera_pitch": 19.0, "save_id": "overworld"})
    land.add_layers(file)
    file.add_things("Regions", gazetteer.REGIONS)
    file.add_things("Paths", gazetteer.PATHS)
    file.add_things("Places", gazetteer.PLACES)
    file.add_things("Travellers", [*gazetteer.TRAVELLERS, *gazetteer.CHARACTERS])
    file.save()
