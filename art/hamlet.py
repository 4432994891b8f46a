"""A village painted as most Tiled maps are: stamps cut into cells, and red marks for walls."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from art.land import Land
from art.landmarks import house
from art.palette import GOLD, RED, WOOD, Pixels, blank
from art.patch import TILE
from art.sketch import line
from art.solids import rod
from art.studio import Part, photograph, standing
from art.trees import tree_picture
from worldmap.formats.tiled.writer import MapFile, Thing, Tileset, element, to_bytes
from worldmap.generate.fields import tidied

_SIZE, _FIRST_GID = 32, 3001
_PLACES = {
    "inn": "13,10",
    "cottage": "6,14 20,12 22,19",
    "oak": "3,7 7,8 9,6 18,7 21,6 25,9 27,13 3,18 2,12 28,21 4,25 20,26 25,25",
    "pine": "5,4 11,4 14,5 16,3 23,4 27,5 29,8 1,22 28,27 9,28",
    "fence": "19,22 20,22 21,22 22,22 23,22 24,22 25,22 6,17 7,17 8,17",
}


def _building(roof: Pixels, zoom: float, cells: int) -> Pixels:
    parts = house((0, 0, 0), 25, roof)
    model = [replace(part, solid=part.solid.scaled(zoom)) for part in parts]
    return standing(photograph(model, 96, pitch=18), cells * TILE, cells * TILE)


def _fence() -> Pixels:
    rails = [rod((-12, 0, z), (12, 0, z), 1, 1) for z in (4, 9)]
    parts = [Part(solid, WOOD) for solid in (*rails, rod((0, -1, 1), (0, -1, 12), 1.7, 1.7))]
    return standing(photograph(parts, 2 * TILE)[:, TILE // 2 : -TILE // 2], TILE, TILE)


def write_hamlet(folder: Path, tilesets: tuple[Tileset, Tileset, Tileset]) -> None:
    """Write hamlet.tmx, and the stamps' tileset, which has no classes and no properties."""
    stamps = {
        "inn": _building(RED, 2.7, 4),
        "cottage": _building(GOLD, 2.0, 3),
        **{name: standing(tree_picture(name, 3), 2 * TILE, 3 * TILE) for name in ("oak", "pine")},
        "fence": _fence(),
        "mark": np.full((TILE, TILE, 4), (255, 0, 0, 255), np.uint8),
    }
    columns = sum(picture.shape[1] for picture in stamps.values()) // TILE
    atlas, left = blank(columns * TILE, 4 * TILE), 0
    world, above, walls = np.zeros((3, _SIZE, _SIZE), int)
    for name, picture in stamps.items():
        height, width = len(picture) // TILE, picture.shape[1] // TILE
        atlas[: len(picture), left * TILE : (left + width) * TILE] = picture
        gids = _FIRST_GID + left + np.arange(height)[:, None] * columns + np.arange(width)
        for x, y in np.array(line(_PLACES.get(name, "")), int):
            world[y, x : x + width], walls[y, x : x + width] = gids[-1], _FIRST_GID + columns - 1
            above[y - height + 1 : y, x : x + width] = gids[:-1]
        left += width

    folder.mkdir(exist_ok=True)
    Image.fromarray(atlas).save(folder / "stamps.png", optimize=True)
    size = {"tilewidth": TILE, "tileheight": TILE, "tilecount": 4 * columns, "columns": columns}
    root = element(None, "tileset", version="1.8", name="stamps", **size)
    element(root, "image", source="stamps.png", width=columns * TILE, height=4 * TILE)
    (folder / "stamps.tsx").write_bytes(to_bytes(root))

    land = Land(_SIZE, *tilesets[:2])
    land.flood(tidied(land.discs("10.5,23,3 12.5,24,2.4") > 0), rivers=land.discs("0,0,0") > 0)
    land.paint("road", land.trail("16,29 16,16 15,12", "16,16 9,16", "16,15 21,14"))
    stamp_set = Tileset(folder / "stamps.tsx", _FIRST_GID, {})
    file = MapFile((_SIZE, _SIZE), (tilesets[0], stamp_set), folder / "hamlet.tmx")
    file.begin({"wrap": "none"})
    land.add_layers(file)
    for name, gids in ("World", world), ("Above Player", above), ("Obstacles", walls):
        file.add_tiles(name, gids)
    file.add_things("Objects", [Thing("", "Spawn Point", [(16, 20.5)])])
    file.path.write_bytes(to_bytes(file.finished()))
