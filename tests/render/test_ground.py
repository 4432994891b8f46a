from dataclasses import replace

import numpy as np
import pytest
from mapkit import TILES, write_map
from viewkit import aim, difference, freed, gl_frame, numpy_frame, patterned_world

import worldmap
from worldmap import NumpyRenderer, World


@pytest.mark.parametrize("tile", [(16, 16), (31, 31), (12, 20)])
@pytest.mark.parametrize("pitch", [25, 90])
def test_each_near_pixel_shows_the_texel_that_pick_names(tmp_path, draw, tile, pitch):
    world = patterned_world(tmp_path, tile=tile, sampling="point")
    aim(world, x=36.2, y=0.7, heading=131, pitch=pitch, distance=6)
    frame, picture = draw(world), np.asarray(world.map.top_down(0))
    renderer, right = NumpyRenderer(world, (320, 180)), 0
    for column, row in np.random.default_rng(2).integers((0, 70), (320, 180), (300, 2)):
        x, y = renderer.pick(column + 0.5, row + 0.5)
        right += (frame[row, column] == picture[int(y * tile[1]), int(x * tile[0])]).all()
    assert right >= 297


def test_near_pixels_are_as_crisp_by_default_as_with_point_sampling(tmp_path, draw):
    world = patterned_world(tmp_path)
    aim(world, heading=20, distance=5)
    smooth = draw(world, (640, 360))
    world.look = replace(world.look, sampling="point")
    assert (difference(smooth, draw(world, (640, 360)))[180:] > 0).mean() < 0.002


def test_the_distance_has_under_half_the_error_of_point_sampling(tmp_path, draw):
    world = patterned_world(tmp_path, sky="gradient")
    aim(world, heading=25, pitch=0, z=2.5)
    smooth = draw(world)
    world.look = replace(world.look, sampling="point")
    point = draw(world)
    reference = numpy_frame(world, (2560, 1440)).reshape(180, 8, 320, 8, 4).mean(axis=(1, 3))
    smooth_error, point_error = (np.abs(f - reference)[90:120].mean() for f in (smooth, point))
    assert smooth_error < point_error / 2


@pytest.mark.parametrize("tile", [(16, 16), (13, 7)])
def test_no_tile_bleeds_into_another_at_any_distance(tmp_path, draw, tile):
    tiles = {"x": TILES["x"], "g": ((0, 200, 0), "", {}), "y": TILES["x"]}
    rows = ["xy"] + ["gg"] * 999
    path = write_map(tmp_path, rows, tile=tile, tiles=tiles, sky="#00c800", fog_color="#00c800")
    world = freed(World(path))
    aim(world, y=500.0, heading=40, pitch=10)
    assert draw(world)[..., 0].max() == 0


@pytest.mark.parametrize("pitch", [-8, 0, 0.1, 12, 21])
@pytest.mark.parametrize("height", [360, 361])
def test_there_is_no_line_at_the_horizon(tmp_path, draw, pitch, height):
    world = freed(World(write_map(tmp_path, ["...."] * 4, sky="gradient")))
    aim(world, pitch=pitch, z=6.0)
    frame = draw(world, (64, height)).astype(int)
    assert (frame[..., 3] == 255).all()
    assert np.abs(np.diff(frame, axis=0)).max() <= 14


def test_a_million_tiles_away_the_picture_is_the_same(tmp_path, draw):
    world = patterned_world(tmp_path)
    aim(world, x=0.25, y=0.25, heading=300)
    home = draw(world)
    aim(world, x=0.25 - 37 * 30_000, y=0.25 + 29 * 40_000)
    assert (draw(world) == home).all()


@pytest.mark.parametrize(
    ("wrap", "west", "north"), [("both", 1, 1), ("x", 1, 0), ("y", 0, 1), ("none", 0, 0)]
)
def test_the_ground_repeats_only_along_axes_that_wrap(tmp_path, draw, wrap, west, north):
    world = freed(World(write_map(tmp_path, ["....."] * 3, wrap=wrap, beyond_edge="background")))
    aim(world, x=0.0, y=0.0, pitch=90, distance=4)
    grass = difference(draw(world, (100, 100)), np.array((*TILES["."][0], 255))) == 0
    assert (grass[75, 75], grass[75, 25], grass[25, 75]) == (1, west, north)
    assert (NumpyRenderer(world, (100, 100)).pick(25, 75) is not None) == west


def test_the_corner_cell_can_fill_the_world_past_the_edge(tmp_path, draw):
    world = freed(World(write_map(tmp_path, ["~.", ".."], wrap="none", beyond_edge="corner")))
    aim(world, pitch=90, distance=20)
    assert tuple(draw(world)[5, 5, :3]) == TILES["~"][0]


def test_a_changed_tile_shows_in_renderers_that_have_already_drawn(tmp_path, window):
    world = freed(World(write_map(tmp_path, ["....."] * 5)))
    aim(world, x=2.5, y=2.5, pitch=90, distance=4)
    numpy, gl = NumpyRenderer(world, (320, 180)), worldmap.ArcadeRenderer(world)
    for gid, (color, _, _) in enumerate(TILES.values(), 1):
        world.map.set_tile("ground", 2, 2, gid)
        assert tuple(numpy.render()[90, 160, :3]) == color
        assert tuple(gl_frame(window, gl)[90, 160, :3]) == color


def test_animated_tiles_follow_the_worlds_time(tmp_path, window):
    path = write_map(tmp_path, ["..", ".."])
    frames = '<frame tileid="2" duration="200"/><frame tileid="6" duration="200"/>'
    grass = '<tile id="0" type="grass">'
    path.write_text(path.read_text().replace(grass, f"{grass}<animation>{frames}</animation>"))
    world = freed(World(path))
    numpy, gl = NumpyRenderer(world, (320, 180)), worldmap.ArcadeRenderer(world)
    for tile in "~x~":
        world.update(0.1)
        assert tuple(numpy.render()[170, 160, :3]) == TILES[tile][0]
        assert tuple(gl_frame(window, gl)[170, 160, :3]) == TILES[tile][0]
        world.update(0.1)


def test_a_frame_is_the_callers_to_keep(tmp_path):
    world = patterned_world(tmp_path)
    renderer = NumpyRenderer(world, (64, 36))
    first = renderer.render()
    copy = first.copy()
    aim(world, heading=90)
    assert (renderer.render() != first).any()
    assert (first == copy).all()


def test_extreme_cameras_and_sizes_give_opaque_frames(tmp_path, draw):
    random = np.random.default_rng(3)
    worlds = [
        freed(World(write_map(tmp_path / "one", ["#"], wrap="none"))),
        patterned_world(tmp_path / "flat", horizon_mountains=True, cloud_height=6.0),
        patterned_world(
            tmp_path / "hills", heights=lambda x, y: 5 + 5 * np.sin(x), cloud_shadows=0.4
        ),
    ]
    for trial in range(150):
        world = worlds[trial % 3]
        world.get(world.player, worldmap.Billboard).visible = True
        world.look = replace(world.look, curvature=random.choice([0, 0, 0.02, 1, -0.02, -1]))
        aim(
            world,
            pitch=random.choice([-90, -20, 0, 1e-9, 30, 89.999, 90]),
            distance=random.choice([0, 0.01, 13, 900, 1e6]),
            fov=random.choice([0.01, 55, 179]),
            z=random.choice([-50, 0, 3, 1e6]),
            heading=random.uniform(-1e6, 1e6),
        )
        size = [(1, 1), (3, 200), (200, 3), (67, 41)][random.integers(4)]
        frame = draw(world, size)
        assert frame.shape == (size[1], size[0], 4)
        assert (frame[..., 3] == 255).all(), world.camera
