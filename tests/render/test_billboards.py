import math
from dataclasses import replace

import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from PIL import Image
from viewkit import MAGENTA, aim, box_of, difference, freed, post

from worldmap import Billboard, NumpyRenderer, Transform, World, effects

YELLOW = (255, 255, 0, 255)
RED = (255, 0, 0, 255)


@pytest.fixture
def world(tmp_path):
    world = freed(World(write_map(tmp_path, ["." * 300] * 300, sky="gradient")))
    aim(world, x=150.0, y=150.0)
    return world


def sheet(colors, rows, columns):
    pixels = np.array(colors, np.uint8).reshape(rows, columns, 4)
    return Image.fromarray(pixels.repeat(8, 0).repeat(8, 1))


@pytest.mark.parametrize("effect", [None, effects.Globe(40), effects.Barrel(40), effects.Ripple()])
def test_feet_stand_on_the_projected_point(world, draw, effect):
    world.effects = [effect] if effect else []
    post(world, 153, 144)
    left, _, right, bottom = box_of(draw(world))
    foot = NumpyRenderer(world, (320, 180)).project(153, 144)
    assert ((left + right) / 2, bottom) == pytest.approx(foot, abs=0.75)


def test_size_follows_the_pinhole(world, draw):
    post(world, 150, 150)
    left, top, right, bottom = box_of(draw(world))
    per_tile = 90 / math.tan(math.radians(world.camera.fov / 2)) / world.camera.distance
    assert (right - left, bottom - top) == pytest.approx((per_tile, 2 * per_tile), abs=0.5)


@pytest.mark.parametrize(("heading", "front"), [(0, YELLOW), (180, MAGENTA)])
def test_the_nearer_billboard_covers_the_farther(world, draw, heading, front):
    post(world, 150, 150.2, YELLOW)
    post(world, 150, 149.8)
    aim(world, heading=heading)
    assert tuple(draw(world)[78, 160]) == front


def test_a_billboard_over_the_seam_looks_as_it_would_inland(world, draw):
    post(world, 152, 147)
    inland = box_of(draw(world))
    post(world, 1, 298)
    aim(world, x=299.0, y=1.0)
    assert box_of(draw(world)) == inland


def test_a_far_billboard_is_fogged(world, draw):
    post(world, 150, 70, height=12)
    frame, foot = draw(world), NumpyRenderer(world, (320, 180)).project(150, 70)
    assert 60 < frame[int(foot[1]) - 3, 160, 1] < 200


def test_a_shadow_stays_on_the_ground_under_a_billboard_in_the_air(world, draw):
    bare = draw(world)
    world.get(post(world, 150, 150, shadow=2), Transform).z = 3
    frame = draw(world)
    assert box_of(frame)[3] < 60
    assert frame[90, 160, 1] < 0.8 * bare[90, 160, 1]


@pytest.mark.parametrize("facings", [4, 8])
def test_the_facing_shown_is_the_heading_less_the_cameras(world, draw, facings):
    colors = [(255, 30 * facing, 255, 255) for facing in range(facings)]
    entity = world.spawn(150, 150, Billboard(sheet(colors, facings, 1), 2, facings=facings))
    aim(world, heading=100)
    for facing in range(facings):
        world.get(entity, Transform).heading = 100 + facing * 360 / facings - 10
        assert tuple(draw(world)[80, 160]) == colors[facing]


def test_frames_play_with_the_worlds_time(world, draw):
    world.spawn(150, 150, Billboard(sheet([MAGENTA, YELLOW], 1, 2), 2, frames=2, fps=4))
    for color in (MAGENTA, YELLOW, MAGENTA):
        world.update(0.1)
        assert tuple(draw(world)[80, 160]) == color
        world.update(0.15)


def test_a_path_an_image_and_a_texture_look_the_same(world, tmp_path, draw, window):
    import arcade

    image = sheet([MAGENTA, YELLOW], 2, 1)
    image.save(tmp_path / "post.png")
    board = world.get(world.spawn(150, 150, Billboard(image)), Billboard)
    expected = draw(world)
    assert box_of(expected)[1] < box_of(expected, YELLOW)[1]
    for picture in (tmp_path / "post.png", str(tmp_path / "post.png"), arcade.Texture(image)):
        board.sprite = Billboard(picture).sprite
        assert (draw(world) == expected).all()


def test_undergrowth_hides_the_legs(world, draw):
    board = world.get(post(world, 150, 150), Billboard)
    _, top, _, bottom = box_of(draw(world))
    board.sink = 0.25
    assert box_of(draw(world))[1::2] == pytest.approx((top, bottom - (bottom - top) / 4), abs=1)


def test_a_rolled_billboard_leans_towards_its_lower_side(world, draw):
    world.get(post(world, 150, 150), Transform).roll = 20
    frame = draw(world)
    assert box_of(frame[:70])[0] > box_of(frame[84:])[0] + 3


def test_a_translucent_billboard_blends_with_the_ground(world, draw):
    post(world, 150, 150, opacity=0.5)
    halfway = (np.array(MAGENTA[:3]) + TILES["."][0]) / 2
    assert draw(world)[80, 160, :3] == pytest.approx(halfway, abs=3)


def test_a_billboard_at_no_number_is_left_out(world, draw):
    bare = draw(world)
    world.get(post(world, 150, 150), Transform).x = math.nan
    assert (draw(world) == bare).all()


def test_a_tile_object_stands_up(tmp_path, draw):
    world = freed(World(write_map(tmp_path, ["." * 20] * 20, [thing("", 9, 10, 2, 2, gid=7)])))
    aim(world, x=10.0, y=10.0)
    left, top, right, bottom = box_of(draw(world), RED)
    assert ((left + right) / 2, bottom, bottom - top) == pytest.approx(
        (160, 90, right - left), abs=1
    )


def test_an_upright_layer_stands_up_with_no_entities_and_follows_changes(tmp_path, draw):
    import esper

    rows = [" " * 300] * 300
    trees = [*rows[:10], " " * 10 + "x" + " " * 289, *rows[11:]]
    layers = [("trees", trees, {"upright": True})]
    world = freed(World(write_map(tmp_path, ["." * 300] * 300, layers=layers)))
    aim(world, x=10.5, y=10.5)
    left, top, right, bottom = box_of(draw(world), RED)
    assert ((left + right) / 2, bottom, bottom - top) == pytest.approx(
        (160, 90, right - left), abs=1
    )
    with world.activate():
        assert len(esper.get_component(Billboard)) == 1
    world.map.set_tile("trees", 10, 10, 0)
    assert box_of(draw(world), RED) is None


def test_night_tints_ground_sprites_sky_and_fog_alike(world, draw):
    post(world, 150, 150, YELLOW)
    world.look = replace(world.look, show_sun=False)
    noon = draw(world)
    world.look = replace(world.look, day_length=2)
    world.update(1)
    midnight = noon * np.array([92, 112, 176, 256]) / 256
    assert difference(draw(world), midnight).max() < 4


def test_sprites_that_are_gone_do_not_pile_up(world):
    board, renderer = world.get(post(world, 150, 150), Billboard), NumpyRenderer(world, (64, 36))
    for _ in range(60):
        board.sprite = Billboard(Image.new("RGBA", (256, 256), MAGENTA)).sprite
        assert box_of(renderer.render())
    assert renderer.system.scene((64, 36)).layers[-1].atlas.used < 20 * 256 * 256


def test_scenery_in_front_of_the_player_is_cut_out(tmp_path, draw):
    tiles = TILES | {"T": (np.full((48, 16, 3), (255, 0, 0)), "", {})}
    trees = [" " * 40] * 11 + [" " * 10 + "T" + " " * 29] + [" " * 40] * 28
    tall = {
        name: (np.broadcast_to(color, (48, 16, 3)), *rest) for name, (color, *rest) in tiles.items()
    }
    path = write_map(
        tmp_path,
        ["." * 40] * 40,
        [thing("player", 10.5, 10.9)],
        (16, 48),
        tall,
        [("trees", trees, {"upright": True})],
    )
    world = World(path)
    world.teleport(10.5, 10.5)
    assert difference(draw(world)[85:86, 160:161], (255, 0, 0, 255)) > 40
    world.camera.follow = None
    assert difference(draw(world)[85:86, 160:161], (255, 0, 0, 255)) == 0


def test_a_low_picture_on_a_tall_clear_tile_stays_solid(tmp_path, draw):
    bush = np.zeros((16, 16, 4), np.uint8)
    bush[-2:] = (255, 0, 0, 255)
    things = [thing("player", 10.5, 10.5), thing("", 8.5, 13, 4, 5, gid=7)]
    tiles = TILES | {"x": (bush, "", {})}
    assert box_of(draw(World(write_map(tmp_path, ["." * 40] * 40, things, tiles=tiles))), RED)


def test_a_hole_opens_smoothly_round_the_player_and_leaves_the_rest_solid(tmp_path, draw):
    things = [thing("player", 10.5, 12.7), thing("", 6.5, 12, 8, 6, gid=7)]
    world, reds = World(write_map(tmp_path, ["." * 40] * 40, things)), []
    world.get(world.player, Billboard).visible = False
    world.move(0, 1)
    for _ in range(24):
        world.update(1 / 60)
        frame = draw(world)
        reds.append(int(frame[84, 160, 0]))
        assert world.camera.y > 12 or reds[-1] < 60
        assert tuple(frame[50, 160]) == tuple(frame[80, 125]) == (255, 0, 0, 255)
    assert reds[0] == 255 and reds[-1] < 60 and np.abs(np.diff(reds)).max() < 55


def test_a_castles_windows_keep_their_thickness_at_any_size(world, draw):
    picture = np.full((8, 24, 4), 255, np.uint8)
    picture[:, 2::4, :3] = 0
    board = world.get(post(world, 150, 150), Billboard)
    board.sprite, thickness = Billboard(Image.fromarray(picture)).sprite, []
    for board.width in np.linspace(4, 6, 9):
        left, top, right, bottom = box_of(frame := draw(world), (255, 255, 255, 255), 0)
        dark = 1 - frame[(top + bottom) // 2, left:right, 0] / 255
        lines = [part.sum() for part in np.array_split(dark, 6)]
        thickness.append(np.ptp(lines))
    assert max(thickness) < 0.35  # With the nearest texel alone, it is a whole pixel.
