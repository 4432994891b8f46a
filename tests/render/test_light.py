"""Sun, cloud shadows and motion between steps, against the maths."""

import math
from dataclasses import replace

import numpy as np
import pytest
from mapkit import write_map
from PIL import Image
from viewkit import aim, box_of, difference, freed, post

import worldmap
from worldmap.core.plane import Plane
from worldmap.projection.atmosphere import sky_textures

GREY = {".": ((128, 128, 128), "", {})}


def grey_world(folder, side=64, **properties):
    world = freed(worldmap.World(write_map(folder, ["." * side] * side, tiles=GREY, **properties)))
    aim(world, x=side / 2, y=side / 2, pitch=90, distance=40)
    return world


@pytest.mark.parametrize("wind", [(3, 0), (0, 3)])
def test_cloud_shadows_drift_with_the_wind(tmp_path, draw, wind):
    world = grey_world(tmp_path, cloud_shadows=0.8)
    world.look = replace(world.look, wind=wind)
    before = draw(world)
    world.advance(2)
    stayed = draw(world)
    aim(world, x=32 + 2 * wind[0], y=32 + 2 * wind[1])
    assert difference(draw(world), before).mean() < 0.5 < 5 < difference(stayed, before).mean()


@pytest.mark.parametrize("sun", [0, 90, 180, 270])
def test_a_slope_is_shaded_as_it_faces_away_from_the_sun(tmp_path, draw, sun):
    # The land rises by 0.3 towards the sun, which stands 42 degrees up.
    x, y = np.meshgrid(*[np.arange(64) - 31.5] * 2)
    towards = x * math.sin(math.radians(sun)) - y * math.cos(math.radians(sun))
    Image.fromarray(np.rint((towards / 64 + 0.5) * 65535).astype(np.uint16)).save(
        tmp_path / "h.png"
    )
    world = grey_world(tmp_path, heightmap="h.png", height_scale=19.2, wrap="none", sun_heading=sun)
    aim(world, z=9.6, distance=10)
    direct = (1 - 0.3 / math.tan(math.radians(42))) / math.hypot(1, 0.3)
    assert draw(world)[90, 160, 0] == pytest.approx(128 * (0.42 + 0.58 * direct), abs=2)


@pytest.mark.parametrize("share", [0.25, 0.75])
def test_a_billboard_is_drawn_between_its_last_two_steps(tmp_path, draw, share):
    world = grey_world(tmp_path)
    at = world.get(post(world, 32, 32), worldmap.Transform)
    at.step_x = 16
    world.update(share / 60)
    left, _, right, _ = box_of(draw(world))
    pixels_a_tile = 90 / math.tan(math.radians(55 / 2)) / 40
    assert (left + right) / 2 == pytest.approx(160 - 16 * (1 - share) * pixels_a_tile, abs=1)


@pytest.mark.parametrize("relief", [False, True])
def test_a_light_map_multiplies_each_channel_of_the_ground_and_of_sprites(
    tmp_path, draw, monkeypatch, relief
):
    monkeypatch.setattr(
        sky_textures,
        "cloud_shade",
        lambda: Plane.of_picture(Image.new("RGB", (1024, 1024), (255, 128, 0))),
    )
    heights = Image.new("L", (64, 64))
    heights.putpixel((0, 0), 255 * relief)
    heights.save(tmp_path / "h.png")
    world = grey_world(tmp_path, cloud_shadows=0.5, heightmap="h.png")
    post(world, 32, 32, (200, 200, 200, 255), height=6)
    frame = draw(world)
    assert frame[120, 60, :3] == pytest.approx([128, 96, 64], abs=2)
    assert frame[80, 160, :3] == pytest.approx([200, 150, 100], abs=2)
