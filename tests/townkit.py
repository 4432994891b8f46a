"""Maps as people paint them: stamps cut into cells, with no class or property of ours."""

import numpy as np
from mapkit import write_map
from PIL import Image, ImageDraw

CELL = 16
GREEN, BLUE, ROOF = (90, 170, 70), (40, 90, 220), (190, 70, 50)


def _picture(width, height, *shapes):
    image = Image.new("RGBA", (width * CELL, height * CELL))
    for kind, box, color in shapes:
        getattr(ImageDraw.Draw(image), kind)(box, color, (20, 20, 30))
    return np.asarray(image)


def _plain(color):
    return np.full((CELL, CELL, 4), (*color, 255), np.uint8)


# Each stamp's cells are named by the letters of its rows.
STAMPS = {
    (".",): _plain(GREEN),
    ("~",): _plain(BLUE),
    ("p",): _plain((200, 170, 110)),
    ("x",): _plain((255, 0, 0)),
    ("ab", "cd", "ef"): _picture(
        2, 3, ("rectangle", (12, 28, 19, 47), "brown"), ("ellipse", (1, 1, 30, 34), (0, 110, 20))
    ),
    ("ABC", "DEF", "GHI"): _picture(
        3, 3, ("rectangle", (2, 32, 45, 47), "ivory"), ("rectangle", (1, 2, 46, 31), ROOF)
    ),
    ("12", "34"): _picture(2, 2, ("ellipse", (1, 1, 30, 30), BLUE)),
    ("o",): _picture(1, 1, ("rectangle", (4, 2, 11, 15), (120, 70, 20))),
    ("=",): _picture(
        1, 1, ("rectangle", (-1, 5, 16, 9), "tan"), ("rectangle", (5, 1, 10, 15), "tan")
    ),
}
TREE = "ab", "cd", "ef"
_COLUMNS = 32
GIDS = {" ": 0}
_SHEET = np.zeros((3 * CELL, _COLUMNS * CELL, 4), np.uint8)
_left = 0
for _rows, _pixels in STAMPS.items():
    _SHEET[: len(_pixels), _left * CELL :][:, : _pixels.shape[1]] = _pixels
    for _y, _row in enumerate(_rows):
        GIDS |= {letter: 1 + _y * _COLUMNS + _left + x for x, letter in enumerate(_row)}
    _left += len(_rows[0]) + 1


def placed(size, *stamps):
    """Return a layer's rows, given (x, y, rows) for each stamp. They carry on over the seam."""
    cells = np.full(size[::-1], " ")
    for left, top, rows in stamps:
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                cells[(top + y) % size[1], (left + x) % size[0]] = letter
    return ["".join(row) for row in cells]


def write_town(folder, layers, things=(), ground=None, tile_properties=None, **properties):
    """Write a map of (name, rows) or (name, rows, properties) layers over grass."""
    letters = {gid: letter for letter, gid in GIDS.items()}
    tiles = {}
    for gid in range(1, 3 * _COLUMNS + 1):
        letter = letters.get(gid, chr(0x100 + gid))
        tiles[letter] = (GREEN, "", (tile_properties or {}).get(letter, {}))
    ground = ground or ["." * len(row) for row in layers[0][1]]
    layers = [(*layer, {})[:3] for layer in layers]
    path = write_map(folder, ground, things, tiles=tiles, layers=layers, **properties)
    path.write_text(path.read_text().replace(f'columns="{len(tiles)}"', f'columns="{_COLUMNS}"'))
    Image.fromarray(_SHEET).save(folder / "tiles.png")
    return path
