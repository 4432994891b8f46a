import math
from dataclasses import replace

import numpy as np
import pytest
from mapkit import TILES, write_map
from PIL import Image
from viewkit import aim, box_of, difference, freed, gl_frame, numpy_frame, patterned_world, post

import worldmap
from worldmap import NumpyRenderer, effects

SIZE = (640, 360)


def ramp(x, y):
    return np.clip((x - 20) * math.tan(math.radians(20)), 0, 10)


def sines(x, y):
    return 2 + 2 * np.sin(x * np.pi / 8) * np.sin(y * np.pi / 8)


def ridge(x, y):
    return 6 * np.exp(-(((y - 25) / 3) ** 2)) + 0 * x


def test_pick_meets_a_ramp_where_the_maths_says(tmp_path):
    world = patterned_world(tmp_path, (64, 64), heights=ramp, wrap="none")
    aim(world, x=20.0, y=32.0, z=0.0, heading=90, pitch=30, distance=10, fov=60)
    renderer, eye = NumpyRenderer(world, SIZE), (20 - 10 * math.cos(math.radians(30)), 5)
    for below_level in (5, 15, 25):
        row = 180 - 180 / math.tan(math.radians(30)) * math.tan(math.radians(30 - below_level))
        fall, rise = math.tan(math.radians(below_level)), math.tan(math.radians(20))
        x = (eye[1] + fall * eye[0] + rise * 20) / (fall + rise)
        assert renderer.pick(320, row) == pytest.approx((x, 32), abs=0.01)


@pytest.mark.parametrize("effect", [None, effects.Globe(60), effects.Barrel(60)])
@pytest.mark.parametrize("pitch", [15, 50, 90])
def test_each_pixel_shows_the_cell_that_pick_names(tmp_path, draw, pitch, effect):
    x, y = np.meshgrid(*[(np.arange(256) + 0.5) / 4] * 2)
    Image.fromarray((sines(x, y) / 4 * 65535).astype(np.uint16)).save(tmp_path / "heights.png")
    rows = [
        "".join(".x"[(column // 2 + row // 2) % 2] for column in range(64)) for row in range(64)
    ]
    world = freed(
        worldmap.World(write_map(tmp_path, rows, heightmap="heights.png", height_scale=4))
    )
    world.effects = [effect] if effect else []
    world.look = replace(world.look, show_round_horizon=False)
    aim(world, x=62.0, y=3.0, z=3.0, heading=35, pitch=pitch)
    frame, renderer, right = draw(world, SIZE), NumpyRenderer(world, SIZE), []
    for column, row in np.random.default_rng(6).integers((0, 170), SIZE, (150, 2)):
        x, y = renderer.pick(column + 0.5, row + 0.5)
        assert renderer.project(x, y) == pytest.approx((column + 0.5, row + 0.5), abs=0.05)
        red, green = frame[row, column, :2]
        right.append((red > green) == (rows[int(y)][int(x)] == "x"))
    assert np.mean(right) > 0.96


def test_a_ridge_stands_against_the_sky_where_its_crest_projects(tmp_path, draw):
    world = patterned_world(tmp_path, (64, 200), heights=ridge, sky="#ff00ff", fog_color="#ff00ff")
    aim(world, x=32.0, y=40.0, z=0.0, pitch=10)
    renderer = NumpyRenderer(world, SIZE)
    crest = min(renderer.project(32, y)[1] for y in np.arange(23, 28, 0.05))
    assert box_of(draw(world, SIZE))[3] == pytest.approx(crest, abs=2.5)


def test_a_ridge_hides_a_billboard_behind_it_and_the_feet_of_a_tall_one(tmp_path, draw):
    world = patterned_world(tmp_path, (64, 200), heights=ridge)
    aim(world, x=32.0, y=40.0, z=0.0, pitch=10)
    board = world.get(post(world, 32, 15), worldmap.Billboard)
    assert box_of(draw(world, SIZE)) is None
    renderer = NumpyRenderer(world, SIZE)
    board.height, board.width = 12, 1
    crest = min(renderer.project(32, y)[1] for y in np.arange(23, 28, 0.05))
    assert box_of(draw(world, SIZE), tolerance=70)[3] == pytest.approx(crest, abs=2.5)


@pytest.mark.parametrize("pitch", [20, 90])
def test_a_billboard_on_a_slope_is_whole_and_stands_on_it(tmp_path, draw, pitch):
    world = patterned_world(tmp_path, (64, 64), heights=ramp, wrap="none")
    aim(world, x=30.0, y=32.0, z=4.0, heading=60, pitch=pitch)
    post(world, 28, 33)
    left, top, right, bottom = box_of(frame := draw(world, SIZE))
    foot = NumpyRenderer(world, SIZE).project(28, 33)
    assert ((left + right) / 2, bottom) == pytest.approx(foot, abs=1)
    assert bottom - top == pytest.approx(2 * (right - left), abs=2)
    assert (frame[top:bottom, left:right, 1] < 10).all()


def test_slopes_that_face_the_sun_are_lighter(tmp_path, draw):
    x = (np.arange(128) + 0.5) / 4
    Image.fromarray((255 - np.abs(x - 16) * 15)[None].astype(np.uint8)).save(tmp_path / "roof.png")
    path = write_map(
        tmp_path, ["." * 32] * 32, heightmap="roof.png", height_scale=8, sun_heading=270
    )
    world = freed(worldmap.World(path))
    aim(world, x=16.0, y=16.0, z=8.0, pitch=90)
    frame = draw(world)
    assert frame[90, 100, 1] > TILES["."][0][1] > frame[90, 220, 1]


def test_the_skyline_does_not_swim_as_the_camera_flies(tmp_path, draw):
    world = patterned_world(tmp_path, (64, 64), heights=sines, sky="#ff00ff", fog_color="#ff00ff")
    skylines = []
    for frame_number in range(12):
        aim(world, x=8.0, y=40 - frame_number * 0.05, z=2.5, pitch=0, distance=1, heading=20)
        skylines.append((draw(world, SIZE)[..., 1] > 8).argmax(axis=0))
    # Steady motion has no second difference, beyond the rounding of each row.
    assert np.percentile(np.abs(np.diff(skylines, 2, axis=0)), 99) <= 2


def test_a_tile_that_raises_the_land_shows_in_renderers_that_have_already_drawn(tmp_path, window):
    tiles = TILES | {"^": ((200, 150, 90), "hill", {"elevation": 3})}
    path = write_map(tmp_path, ["^" + "." * 39] + ["." * 40] * 39, tiles=tiles)
    world, fresh = (freed(worldmap.World(path)) for _ in range(2))
    numpy, gl = NumpyRenderer(world, SIZE), worldmap.ArcadeRenderer(world)
    before = numpy.render(), gl_frame(window, gl, SIZE)
    for changed in (world, fresh):
        for x, y in ((20, 20), (21, 20), (20, 39), (20, 0)):
            changed.map.set_tile("ground", x, y, len(tiles))
    assert (difference(numpy.render(), before[0]) > 30).sum() > 500
    assert difference(numpy.render(), numpy_frame(fresh, SIZE)).max() <= 1
    assert difference(gl_frame(window, gl, SIZE), gl_frame(window, fresh, SIZE)).max() <= 1


def test_no_hill_hides_whoever_the_camera_follows(tmp_path, draw):
    world = patterned_world(tmp_path, heights=lambda x, y: 6 * np.exp(-((y - 14) ** 2)))
    marker = post(world, 18, 10)
    aim(world, x=18, y=10, z=0, pitch=20)
    assert box_of(draw(world)) is None
    world.camera.follow = marker
    assert box_of(draw(world))
