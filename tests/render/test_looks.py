from dataclasses import replace

import numpy as np
import pytest
from mapkit import write_map
from PIL import Image
from viewkit import aim, difference, freed, numpy_frame, patterned_world, post

from worldmap import MapError, NumpyRenderer, World, effects


@pytest.fixture
def world(tmp_path):
    world = patterned_world(tmp_path)
    aim(world, pitch=0, z=3.0, heading=7)
    return world


def test_clouds_drift_and_a_gradient_does_not(world, draw):
    for sky, drifts in (("clouds", True), ("gradient", False)):
        world.look = replace(world.look, sky=sky)
        before = draw(world)
        world.advance(5)
        change = difference(before, draw(world))
        assert (change[:90].mean() > 1, change[100:].max()) == (drifts, 0)


@pytest.mark.parametrize("size", [(37, 29), (300, 520)])
def test_neither_sky_nor_cloud_shadows_jump_at_the_seam(tmp_path, draw, size):
    world = patterned_world(tmp_path, size, cloud_shadows=0.5)
    aim(world, pitch=0, z=3.0, x=1e-4, y=1e-4)
    before = draw(world)
    aim(world, x=-1e-4, y=-1e-4)
    assert difference(before, draw(world)).mean() < 0.3


def test_a_panorama_turns_with_no_jump_at_north(world, draw):
    world.look = replace(world.look, sky="panorama", horizon_mountains=True)
    skies = {}
    for heading in (359.998, 0.002, 20):
        aim(world, heading=heading)
        skies[heading] = draw(world)[:90]
    assert difference(skies[359.998], skies[0.002]).mean() < 0.3
    assert difference(skies[20], skies[0.002]).mean() > 3


def test_an_authors_panorama_has_north_at_its_left_edge(tmp_path, draw):
    strip = np.zeros((50, 360, 3), np.uint8)
    strip[:, 80:100] = (255, 0, 0)
    Image.fromarray(strip).save(tmp_path / "ring.png")
    world = freed(World(write_map(tmp_path, [".."], panorama="ring.png")))
    aim(world, pitch=0, z=3.0, heading=90)
    assert draw(world)[50, [20, 160, 300], 0] == pytest.approx((0, 255, 0), abs=3)


@pytest.mark.parametrize("sky", ["#ff8000", "#FFff8000", "orange.png"])
def test_the_sky_may_be_a_colour_or_a_picture(tmp_path, draw, sky):
    Image.new("RGB", (50, 30), (255, 128, 0)).save(tmp_path / "orange.png")
    world = freed(World(write_map(tmp_path, [".."], Sky=sky)))
    aim(world, pitch=0, z=3.0)
    assert draw(world)[0, 160, :3] == pytest.approx((255, 128, 0), abs=3)


@pytest.mark.parametrize(
    "wrong", [{"sky": "clowds"}, {"look": "retro"}, {"camera_fov": 0}, {"fog_color": "#12"}]
)
def test_a_senseless_look_names_the_map_and_the_property(tmp_path, wrong):
    with pytest.raises(MapError, match=rf"map\.tmx.*{next(iter(wrong))}"):
        World(write_map(tmp_path, [".."], **wrong))


def test_the_classic_preset_has_whole_pixels_and_only_the_maps_colours(tmp_path, draw):
    world = patterned_world(tmp_path, look="Classic")
    assert world.look == patterned_world(tmp_path).look.with_preset("classic")
    frame = draw(world, (1280, 720))
    assert (frame == frame[::3, ::3].repeat(3, 0).repeat(3, 1)[:, :1280]).all()
    palette = np.asarray(world.map.top_down(0)).view(np.uint32)
    assert np.isin(np.ascontiguousarray(frame[360:]).view(np.uint32), palette).all()


def test_a_globe_lowers_the_horizon_and_a_barrel_raises_it(world):
    aim(world, pitch=21, z=0.0)

    def horizon(*applied):
        world.effects = list(applied)
        renderer = NumpyRenderer(world, (320, 180))
        return sum(renderer.pick(160, row) is None for row in range(180))

    assert horizon(effects.Globe()) > horizon() + 10 > horizon(effects.Barrel()) + 20


def test_fades_cover_sprites_too_and_combine_in_order(world, draw):
    post(world, world.camera.x, world.camera.y)
    plain = draw(world)
    world.effects = [effects.Fade(0.5, (255, 0, 0)), effects.Fade(0.5)]
    expected = plain * (0.25, 0.25, 0.25, 1) + (255 / 4, 0, 0, 0)
    assert difference(draw(world), expected).max() < 3


def test_a_spin_zoom_ends_in_white_and_leaves_the_camera_alone(world, draw):
    camera = replace(world.camera)
    world.effects = [effects.SpinZoom(1)]
    assert (draw(world) == 255).all()
    assert world.camera == camera


def test_heat_haze_moves_the_distance_and_not_the_foreground(world):
    aim(world, pitch=21, z=0.0)
    plain = numpy_frame(world, (640, 360))
    world.effects = [effects.HeatHaze()]
    moved = difference(plain, numpy_frame(world, (640, 360))) > 0
    assert moved[70:120].mean() > 0.1 > 0.002 > moved[300:].mean()


def test_a_game_can_write_its_own_effect(world, draw):
    def slide_odd_rows(table):
        table.shift[1::2] += 5

    plain = draw(world)
    world.effects = [slide_odd_rows]
    frame = draw(world)
    assert (difference(frame[161::2, 5:], plain[161::2, :-5]) > 0).mean() < 0.01
    assert (difference(frame[160::2], plain[160::2]) > 0).mean() < 0.01


def test_an_effect_that_spoils_the_table_is_named(world):
    def spoil(table):
        table.shift[3] = np.nan

    world.effects = [spoil]
    with pytest.raises(ValueError, match="spoil"):
        numpy_frame(world)


def test_clouds_shade_the_ground_whiten_the_view_inside_them_and_cover_it_from_above(world, draw):
    def brightness(z, **settings):
        world.look = replace(world.look, **{"cloud_shadows": 0, "cloud_height": 0} | settings)
        aim(world, z=z, pitch=30, distance=20)
        return draw(world)[60:, :, :3].mean()

    assert brightness(0, cloud_shadows=0.5) < brightness(0) - 3
    assert brightness(0, cloud_height=30) == brightness(0)
    assert brightness(20, cloud_height=30) > 215
    assert brightness(20) + 10 < brightness(20, cloud_height=10) < 215
