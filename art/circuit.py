"""A kart circuit whose walls and grip are a painted data texture."""

import itertools
from pathlib import Path

import numpy as np
from PIL import Image

from art.gazetteer import vehicle
from art.land import Land
from art.relief import refined, write_heightmap
from art.sketch import line
from art.solids import Floats
from worldmap.formats.tiled.writer import MapFile, Thing, Tileset, to_bytes
from worldmap.generate.fields import depth_in, grown, tidied

_SIZE = 96
_LAP = (
    "18,72 18,24 26,16 36,16 44,24 44,32 50,38 56,38 62,32 62,24 68,18 76,18 82,24 82,52 "
    "62,72 62,76 56,82 28,82 18,72"
)
"""Straights and diagonals only: on any other bearing, the kerbs would be jagged."""
_HALF_WIDTH = 3.3
_VERGE = 6.5
_CREST_ROW = 42
_DETAIL = 8


def _write_data_texture(land: Land, walls: Floats, path: Path) -> None:
    """Paint red where `walls` is positive, and green for grip, finer than the tiles."""
    grip = np.select(
        [land.has("ice"), land.has("track"), land.has("desert")], [0.15, 1, 0.35], 0.55
    )
    solid, green = refined(walls, _DETAIL), refined(grip, _DETAIL)
    channels = np.stack([solid > 0, green, np.zeros_like(green)], axis=-1)
    Image.fromarray(np.rint(channels * 255).astype(np.uint8)).save(path, optimize=True)


def _heights(land: Land, aside: Floats) -> Floats:
    """Return banks behind the trees, a long hill at the far side, and a ramp on the straight."""
    rows, columns = np.indices(aside.shape)
    to_edge = np.min([rows, columns, _SIZE - rows, _SIZE - columns], axis=0)
    banks = np.clip(np.minimum(aside - _VERGE, to_edge) / 6, 0, 1) * (
        1.6 + np.tanh(land.noise(3, 1))
    )
    hill = 2.2 * np.exp(-((land.to_points([(81, 38)]) / 11) ** 2))
    ramp = np.interp(rows, [_CREST_ROW - 3, _CREST_ROW, _CREST_ROW + 6], [0, 1.5, 0])
    ramp *= np.clip((9 - np.abs(columns - 18)) / 4, 0, 1)
    return refined((banks + hill + ramp) * np.clip(depth_in(~grown(land.wet)) / 4, 0, 1))


def write_circuit(folder: Path, tilesets: tuple[Tileset, Tileset, Tileset]) -> None:
    """Write circuit.tmx, its data texture and its heightmap."""
    land = Land(_SIZE, *tilesets[:2])
    legs = [np.linspace(start, end, 200) for start, end in itertools.pairwise(line(_LAP))]
    aside = land.to_points(np.vstack(legs))
    land.flood(tidied(land.discs("38,62,8 46,58,6") + land.noise(2, 2) > 0), rivers=aside < 0)
    land.paint("desert", land.discs("76,16,7 24,16,6") > 0)
    frozen = land.inside("36,78 47,78 48,82 47,86 36,86 35,82") > 0
    land.paint("snow", land.discs("42,82,9") > 0)
    land.paint("ice", frozen)
    land.paint("track", (aside < _HALF_WIDTH) & ~frozen)
    land.decks[62, 15:21] = tilesets[0].gid("finish")
    land.paint("forest", (aside > _VERGE) & ~grown(land.has("beach")))
    land.mottle(hills=aside < 0)
    woods = land.has("forest")
    density = np.where(aside < _VERGE + 2.5, 0.85, 0.06)
    cold = grown(frozen, 7)
    land.plant("snowy pine", woods & cold, density)
    land.plant("pine", woods & ~cold, density * (land.noise(4, 3) > 0.5))
    land.plant("oak", woods & ~cold, density)
    _write_data_texture(land, np.where(woods | land.wet, 1.0, -1.0), folder / "circuit_data.png")

    file = MapFile((_SIZE, _SIZE), tilesets, folder / "circuit.tmx")
    relief = write_heightmap(_heights(land, aside), folder / "circuit_heights.png")
    file.begin(
        {
            **relief,
            "wrap": "none",
            "beyond_edge": "corner",
            "data_texture": Path("circuit_data.png"),
            "horizon_mountains": True,
        }
    )
    land.add_layers(file)
    file.add_things(
        "Objects",
        [
            Thing("", "tour", line(_LAP)),
            *(Thing("", "Flag", [(x, 62.5)], picture="flagpole") for x in (13.7, 22.3)),
            vehicle("Kart", "cart", 18, 64, 0),
            Thing("player", "Start", [(19, 64)], {"heading": 270.0}),
        ],
    )
    file.path.write_bytes(to_bytes(file.finished()))
