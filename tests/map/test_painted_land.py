import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from PIL import Image

import worldmap
from worldmap import MapError, World, load_map
from worldmap.core.boxes import depth_in
from worldmap.core.pixels import GRAINED, OPAQUE
from worldmap.ecs.components.vehicle_kind import WALKER
from worldmap.ecs.navigation.slopes import passable

LAND = TILES | {
    "M": ((140, 90, 70), "mountain", {}),
    "h": ((130, 170, 70), "hills", {}),
    "=": ((200, 170, 110), "road", {}),
}
GIDS = {character: gid for gid, character in enumerate(LAND, 1)}


def rows_of(*patches, size=40):
    grid = np.full((size, size), ".")
    for character, where in patches:
        grid[where] = character
    return ["".join(row) for row in grid]


def painted(folder, *patches, size=40, tiles=None, things=(), **more):
    return load_map(
        write_map(folder, rows_of(*patches, size=size), things, tiles=LAND | (tiles or {}), **more)
    )


def trees(world_map):
    return {
        (x, y)
        for x in range(world_map.width)
        for y in range(world_map.height)
        if world_map.scenery_at(x + 0.5, y + 0.5)
    }


def texels(world_map, x, y):
    return world_map.ground.tiles[world_map.ground.cells[y, x]][..., None].view(np.uint8)


def picture(world_map):
    return world_map.ground.tiles[world_map.ground.cells]


RANGE, WOOD = ("M", np.s_[8:32, 8:32]), ("f", np.s_[8:32, 8:32])


def test_depth_is_the_distance_to_the_nearest_cell_outside():
    mask = np.random.default_rng(1).random((30, 34)) > 0.03
    rows, columns = np.nonzero(~mask)
    y, x = np.indices(mask.shape)[..., None]
    exact = np.hypot(y - rows, x - columns).min(axis=2).clip(max=5)
    assert np.allclose(depth_in(mask, 5), exact[5:-5, 5:-5])


def test_a_range_is_higher_where_it_is_wider_and_stays_within_its_paint(tmp_path):
    tops = []
    for width in (1, 3, 12):
        world_map = painted(tmp_path / str(width), ("M", np.s_[10 : 10 + width, 5:35]))
        tops.append(world_map.heights.high)
        assert world_map.height_at(20, 9.5) == world_map.height_at(20, 10.5 + width) == 0
    assert 0.4 < tops[0] < 1.5 < tops[1] < tops[2] <= 8


def test_a_range_has_several_peaks_and_low_edges(tmp_path):
    grid = painted(tmp_path, RANGE).heights.grid
    around = np.lib.stride_tricks.sliding_window_view(grid, (7, 7)).max(axis=(2, 3))
    assert np.count_nonzero((grid[3:-3, 3:-3] == around) & (around > 4)) >= 3
    assert grid[16].max() < 1.2


def test_one_cell_is_a_small_crag_and_hills_can_be_walked(tmp_path):
    assert 0.4 < painted(tmp_path / "a", ("M", np.s_[5, 5])).height_at(5.5, 5.5) < 1.5
    hills = painted(tmp_path / "b", ("h", RANGE[1]))
    assert 0.8 < hills.heights.high < 1.61
    assert not worldmap.check_map(hills).findings


@pytest.mark.parametrize("rise", [0.0, 2.0, 20.0])
@pytest.mark.parametrize("terrain", ["mountain", "dunes"])
def test_rise_is_the_height_of_the_highest_peaks(tmp_path, terrain, rise):
    world_map = painted(tmp_path, RANGE, tiles={"M": ((9, 9, 9), terrain, {"rise": rise})})
    assert 0.85 * rise <= world_map.heights.high <= rise + 1e-5


def test_rise_on_a_layer_or_a_surface_and_not_through_the_ground_above(tmp_path):
    upper = [row.replace(".", " ") for row in rows_of(("i", RANGE[1]))]
    road = [row.replace(".", " ") for row in rows_of(("=", np.s_[20, :]))]
    world_map = painted(tmp_path / "a", layers=[("a", upper, {"rise": 3.0}), ("b", road, {})])
    assert world_map.heights.high > 1.5
    assert world_map.height_at(20.5, 20.5) == 0
    flattened = painted(tmp_path / "b", RANGE, things=[thing("surface", 0, 0, 40, 40, rise=0.0)])
    assert flattened.heights.flat


@pytest.mark.parametrize(
    ("properties", "solid"),
    [
        ({}, True),
        ({"solid": False}, False),
        ({"collides": False}, False),
        ({"walkable": True}, False),
    ],
)
def test_mountain_stops_walkers_unless_its_tile_says_otherwise(tmp_path, properties, solid):
    tiles = {"M": ((9, 9, 9), "mountain", properties)}
    world = World(painted(tmp_path, RANGE, tiles=tiles, things=[thing("player", 20, 35)]))
    assert world.map.surface_at(20, 20).solid is solid
    assert bool(world.travel_to(20.5, 20.5)) is not solid


@pytest.mark.parametrize("thickness", [1, 2, 9])
def test_a_winding_pass_one_cell_wide_can_be_walked(tmp_path, thickness):
    way = [np.s_[:20, 15], np.s_[20, 15:22], np.s_[20:, 21]]
    walls = [np.s_[3 : 21 + thickness, 15 - thickness : 16 + thickness]]
    walls += [np.s_[20 - thickness : 37, 21 - thickness : 22 + thickness]]
    walls += [np.s_[20 - thickness : 21 + thickness, :]]
    patches = [*(("M", each) for each in walls), *((".", each) for each in way)]
    world = World(painted(tmp_path, *patches, things=[thing("player", 15.5, 1.5)], wrap="none"))
    assert world.travel_to(21.5, 38.5)
    for _ in range(900):
        world.update(1 / 60)
    assert world.get(world.player, worldmap.Transform).y == pytest.approx(38.5, abs=0.3)


@pytest.mark.parametrize("share", [0.5, 0.8, 0.95])
@pytest.mark.parametrize("rise", [{}, {"rise": 30.0}])
def test_no_cell_among_mountains_is_too_steep_for_a_route(tmp_path, share, rise):
    rock = np.random.default_rng(1).random((40, 40)) < share
    world_map = painted(tmp_path, ("M", rock), tiles={"M": ((9, 9, 9), "mountain", rise)})
    assert passable(world_map.heights, WALKER)[~rock].all()


def test_the_land_goes_on_over_the_seam(tmp_path):
    band = np.r_[0:9, 31:40]
    world_map = painted(tmp_path, ("M", np.s_[band, :]))
    assert world_map.heights.grid[[0, -1]].min() > 2
    steps = abs(world_map.heights.grid - np.roll(world_map.heights.grid, 1, 1))
    assert steps[:, 0].max() <= steps[:, 1:].max()


@pytest.mark.parametrize("seed", range(4))
def test_edits_give_what_a_fresh_load_gives_and_change_only_what_is_near(tmp_path, seed):
    random = np.random.default_rng(seed)
    patches = [
        (random.choice(list("M~fh")), np.s_[y : y + 14, x : x + 14])
        for x, y in random.integers(0, 40, (12, 2))
    ]
    patches += [(c, np.s_[0, n]) for n, c in enumerate("M~fh")]
    edited = painted(tmp_path / "a", *patches, size=48)
    trees(edited)
    for x, y in [(47, 47), *random.integers(1, 48, (12, 2)).tolist()]:
        before, character = edited.heights.grid.copy(), random.choice(list("M~fh.="))
        edited.set_tile("ground", x, y, GIDS[character])
        patches.append((character, np.s_[y, x]))
        rows, columns = np.nonzero(before != edited.heights.grid)
        assert np.abs(edited.topology.shortest(columns / 2 - x, rows / 2 - y)).max(initial=0) < 10
    fresh = painted(tmp_path / "b", *patches, size=48)
    assert np.array_equal(edited.heights.grid, fresh.heights.grid)
    assert trees(edited) == trees(fresh)
    assert np.array_equal(picture(edited), picture(fresh))


def test_the_first_mountain_that_a_game_sets_rises(tmp_path):
    world_map = painted(tmp_path)
    assert world_map.heights.flat
    world_map.set_tile("ground", 4, 4, GIDS["M"])
    assert world_map.height_at(4.5, 4.5) > 0.4


def test_water_is_level_beside_a_range(tmp_path):
    world_map = painted(tmp_path, RANGE, ("~", np.s_[:, 20]))
    assert {world_map.height_at(x, 20) for x in (20.01, 20.5, 20.99)} == {0}


def test_a_map_that_shapes_its_own_land_is_left_alone_unless_it_sets_rise(tmp_path):
    Image.new("L", (4, 4)).save(tmp_path / "h.png")
    for more in ({"heightmap": "../h.png"}, {"infer": False}):
        world_map = painted(tmp_path / "a", RANGE, **more)
        assert world_map.heights.flat
        assert not world_map.surface_at(20, 20).solid
        tiles = {"M": ((9, 9, 9), "mountain", {"rise": 5.0})}
        assert painted(tmp_path / "a", RANGE, tiles=tiles, **more).heights.high > 4
    ridge = thing("ridge", 1, 1, points=[(0, 0), (3, 0)], width=0)
    assert painted(tmp_path / "b", RANGE, things=[ridge]).height_at(20, 20) == 0


def test_forest_grows_trees_that_thin_at_the_edge_and_keep_clear(tmp_path):
    patches = WOOD, ("=", np.s_[14, :]), ("~", np.s_[26:29, 26:29])
    found = trees(painted(tmp_path, *patches, things=[thing("place", 12, 24, 2, 2)]))
    assert all(8 <= x < 32 and 8 <= y < 32 for x, y in found)
    assert not any(abs(y - 14) <= 1 or max(abs(x - 27), abs(y - 27)) <= 2 for x, y in found)
    assert not any(11 <= x <= 14 and 23 <= y <= 26 for x, y in found)
    inner = np.mean([(x, y) in found for x in range(11, 29) for y in range(18, 22)])
    rim = np.mean([(x, y) in found for x in range(8, 32) for y in (8, 31)])
    assert 0.2 < rim < inner - 0.1


def test_a_tree_goes_when_its_cell_is_cleared_or_built_on(tmp_path):
    world_map = painted(
        tmp_path, WOOD, layers=[("top", [" " * 40] * 40, {})], tiles={"o": ((99, 9, 9), "", {})}
    )
    first, second, *_ = sorted(trees(world_map))
    world_map.set_tile("ground", *first, GIDS["."])
    world_map.set_tile("top", *second, len(LAND) + 1)
    assert not {first, second} & trees(world_map)


@pytest.mark.parametrize("size", [8, 16, 24, 32, 64])
def test_our_trees_have_the_maps_pixels_and_the_tiles_colour(tmp_path, size):
    world_map = painted(
        tmp_path, WOOD, tile=(size, size), tiles={"f": ((190, 70, 30), "forest", {})}
    )
    x, y = min(trees(world_map))
    assert world_map.scenery_at(x, y)[0].width == pytest.approx(2, abs=0.05)
    pixels = np.asarray(world_map.scenery.figures[0].sprite.frames[0][0])
    red, green, blue, _ = pixels[pixels[..., 3] > 0].mean(axis=0)
    assert pixels.shape[1] == 2 * size
    assert red > 1.5 * green > blue


@pytest.mark.parametrize(
    ("scatter", "share"),
    [("none", 0), ("Mark:0.25", 0.25), ("mark: 10%, palm:0.5", 0.6), ("mark", 0.5)],
)
def test_scatter_strews_tiles_by_class(tmp_path, scatter, share):
    tiles = {"f": ((9, 99, 9), "forest" if scatter == "none" else "heath", {"scatter": scatter})}
    world_map = painted(tmp_path, ("f", np.s_[:]), tiles=tiles, infer=scatter == "none")
    assert len(trees(world_map)) / 1600 == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize("scatter", ["pine:2", "pine:lots", ":0.5", "pine:0,5"])
def test_a_senseless_scatter_is_named(tmp_path, scatter):
    with pytest.raises(MapError, match=r"tile 4.*scatter"):
        painted(tmp_path, WOOD, tiles={"f": ((9, 99, 9), "forest", {"scatter": scatter})})


def test_check_names_a_class_that_no_tile_has(tmp_path):
    world_map = painted(tmp_path, WOOD, tiles={"f": ((9, 99, 9), "forest", {"scatter": "pien"})})
    assert "'pien'" in worldmap.check_map(world_map).findings[0].message


def test_a_map_that_stands_its_own_trees_gets_no_more(tmp_path):
    def standing(name, where):
        upper = [row.replace(".", " ") for row in rows_of(("o", where))]
        tiles = {"o": ((9, 99, 9), "", {})}
        return trees(
            painted(tmp_path / name, WOOD, tiles=tiles, layers=[("t", upper, {"upright": True})])
        )

    assert len(standing("many", np.s_[8:32:2, 8:32:2])) == 144
    assert len(standing("a signpost", np.s_[20, 20])) > 300
    assert not trees(painted(tmp_path / "off", WOOD, infer=False))


def test_a_range_is_rock_in_its_tiles_colour_with_snow_on_top(tmp_path):
    world_map = painted(tmp_path, RANGE)
    row, column = np.divmod(world_map.heights.grid.argmax(), 80)
    assert texels(world_map, column // 2, row // 2)[8, 8, :3].min() > 230
    assert texels(world_map, 9, 20)[8, 8].tolist() == [140, 90, 70, GRAINED >> 24]
    assert world_map.top_down().getpixel((column * 8, row * 8)) == (140, 90, 70, 255)


def test_snowline_moves_the_snow(tmp_path):
    def snow(**more):
        cells = picture(painted(tmp_path, RANGE, **more))[..., None].view(np.uint8)
        return np.count_nonzero(cells[..., :3].min(axis=-1) > 230)

    assert snow(snowline=1.5) > snow() > snow(snowline="none") == 0


def test_steep_grass_is_rock_and_gentle_grass_is_not(tmp_path):
    Image.fromarray(np.uint8([[0] * 20 + [255] * 20])).save(tmp_path / "h.png")
    world_map = painted(tmp_path, heightmap="h.png", height_smoothing=0, wrap="none")
    marked = (picture(world_map) < OPAQUE).any(axis=(0, 2, 3))
    assert np.flatnonzero(marked).tolist() == [19, 20]


def test_water_darkens_away_from_the_shore_but_not_from_above(tmp_path):
    world_map = painted(tmp_path, ("~", np.s_[:, 5:35]))
    blue = [texels(world_map, x, 9)[..., 2].mean() for x in (5, 8, 11, 20)]
    assert blue[0] == 200
    assert (np.diff(blue) < 0).all()
    assert world_map.top_down().getpixel((320, 150)) == (20, 60, 200, 255)
    assert texels(painted(tmp_path, ("~", np.s_[:, 5:35]), infer=False), 20, 9)[..., 2].min() == 200
