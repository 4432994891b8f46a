"""Other people's character sheets face the right way, and walk in the right order."""

import numpy as np
import pytest
from mapkit import thing, write_map
from PIL import Image

from worldmap import Billboard, MapError, Sprite, World


def sheet(columns, rows, size=(24, 32), name="sheet.png"):
    """Write a sheet in which each figure's red is its column and its green is its row."""
    pixels = np.zeros((rows, size[1], columns, size[0], 4), np.uint8)
    for row, column in np.ndindex(rows, columns):
        pixels[row, 2:, column, 3:-3] = column, row, 0, 255
    Image.fromarray(pixels.reshape(rows * size[1], -1, 4)).save(name)
    return name


def cut(sprite):
    """Return the rows from north clockwise, and the columns with the standing one first."""
    rows = [facing[0].getpixel((9, 9))[1] for facing in sprite.frames]
    return rows, [frame.getpixel((9, 9))[0] for frame in sprite.frames[0]]


@pytest.mark.parametrize(
    ("layout", "grid", "index", "rows", "columns"),
    [
        ("rpgmaker", (3, 4), 0, [3, 2, 0, 1], [1, 2, 1, 0]),
        ("rpgmaker", (3, 4, (48, 48)), 0, [3, 2, 0, 1], [1, 2, 1, 0]),
        ("rpgmaker", (12, 8), 0, [3, 2, 0, 1], [1, 2, 1, 0]),
        ("rpgmaker", (12, 8), 6, [7, 6, 4, 5], [7, 8, 7, 6]),
        ("xp", (4, 4), 0, [3, 2, 0, 1], [0, 1, 2, 3]),
        ("lpc", (9, 4, (64, 64)), 0, [0, 3, 2, 1], list(range(9))),
        ("lpc", (13, 21, (64, 64)), 0, [8, 11, 10, 9], list(range(9))),
        ("lpc", (13, 54, (64, 64)), 0, [8, 11, 10, 9], list(range(9))),
    ],
)
def test_each_layout_is_cut_as_its_makers_draw_it(layout, grid, index, rows, columns):
    sprite = Sprite.from_sheet(sheet(*grid), layout=layout, index=index)
    assert cut(sprite) == (rows, columns)
    assert (sprite.durations[0] == 0) == (layout == "lpc")


@pytest.mark.parametrize(
    ("layout", "expected"), [("rpgmaker", "144x192"), ("xp", "128x192"), ("lpc", "832x1344")]
)
def test_a_sheet_that_does_not_fit_is_told_the_size_expected(layout, expected):
    with pytest.raises(ValueError, match=f"125x93 .*{expected}"):
        Sprite.from_sheet(sheet(5, 3, (25, 31)), layout=layout)


def test_a_layout_is_given_in_tiled_and_kept_in_a_save(tmp_path):
    art = {"image": sheet(12, 8), "layout": "rpgmaker", "index": 5}
    path = write_map(tmp_path, ["..."], [thing("player", 1, 0.5, **art)])
    world = World(path)
    assert cut(world.get(world.player, Billboard).sprite) == ([7, 6, 4, 5], [4, 5, 4, 3])
    world.get(world.player, Billboard).sprite = Sprite.from_sheet(
        sheet(4, 4, name="xp.png"), layout="xp"
    )
    world.save("slot.json")
    (fresh := World(path)).restore("slot.json")
    assert cut(fresh.get(fresh.player, Billboard).sprite) == ([3, 2, 0, 1], [0, 1, 2, 3])
    with pytest.raises(MapError, match="832x1344"):
        World(write_map(tmp_path, ["..."], [thing("player", 1, 0.5, **art | {"layout": "lpc"})]))


def test_a_game_may_have_an_index_of_its_own(tmp_path):
    world = World(
        write_map(tmp_path, ["..."], [thing("player", 1, 0.5, image=sheet(1, 1), index=42)])
    )
    assert len(world.get(world.player, Billboard).sprite.frames) == 1
