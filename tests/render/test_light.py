"""Sun, cloud shadows and motion between steps, against the maths."""

import math
from dataclasses import replace

import numpy as np
import pytest
from mapkit import thing, write_map
from PIL import Image
from viewkit import aim, box_of, difference, freed, post

import worldmap
from worldmap.projection.atmosphere import sky_textures
from worldmap.projection.atmosphere.daylight import sun_at
from worldmap.projection.films import Sheet

GREY = {".": ((128, 128, 128), "", {})}


def grey_world(folder, side=64, **properties):
    world = freed(
        worldmap.World(write_map(folder, ["." * side] * side, **{"tiles": GREY} | properties))
    )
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


def on_relief(folder, relief, **properties):
    """Return level ground that one sampler or the other of each pair draws."""
    heights = Image.new("L", (64, 64))
    heights.putpixel((0, 0), 255 * relief)
    heights.save(folder / "h.png")
    return grey_world(folder, heightmap="h.png", **properties)


def ground_at(world, frame, x, y):
    column, row = worldmap.NumpyRenderer(world, frame.shape[1::-1]).project(x, y)
    return frame[int(row), int(column), :3]


@pytest.mark.parametrize("relief", [False, True])
def test_a_cloud_takes_its_share_of_the_light_from_ground_and_sprites(
    tmp_path, draw, monkeypatch, relief
):
    cover = Sheet(np.full((1024, 1024), 128, np.uint8), repeats=True)
    monkeypatch.setattr(sky_textures, "cloud_shade", lambda: cover)
    world = on_relief(tmp_path, relief, cloud_shadows=0.5)
    post(world, 32, 32, (200, 200, 200, 255), height=6)
    frame = draw(world)
    assert frame[120, 60, :3] == pytest.approx([96] * 3, abs=2)
    assert frame[80, 160, :3] == pytest.approx([150] * 3, abs=2)


@pytest.mark.parametrize("relief", [False, True])
@pytest.mark.parametrize("holder", ["component", "object", "tile"])
def test_a_light_adds_its_colour_to_the_night_and_nothing_to_the_day(
    tmp_path, draw, relief, holder
):
    lamp = {"light": 8.0, "light_color": "#ff0000"}
    rows = [" " * 64] * 32 + [" " * 32 + "*" + " " * 31] + [" " * 64] * 31
    world = on_relief(
        tmp_path, relief, things=[thing("", 32.5, 32.5, **lamp)] * (holder == "object"),
        layers=[("lamps", rows, {})] * (holder == "tile"),
        tiles=GREY | {"*": ((128, 128, 128), "", lamp)},
    )  # fmt: skip
    if holder == "component":
        world.spawn(32.5, 32.5, worldmap.Light(8, (255, 0, 0)))
    assert np.ptp(draw(world, (640, 360))[..., :3]) <= 1
    world.hour = 0
    frame = draw(world, (640, 360))
    for away in (2, 4, 6, 9):
        red = min(92 + (255 - 0.65 * 92) * max(1 - (away / 8) ** 2, 0) ** 2, 256)
        assert ground_at(world, frame, 32.5, 32.5 + away) == pytest.approx([red / 2, 56, 88], abs=4)


def test_a_lantern_leaves_no_light_behind_lights_sprites_and_is_saved(tmp_path, draw):
    world = grey_world(tmp_path, hour=0, things=[thing("player", 62, 2)])
    world.add_component(world.player, worldmap.Light(5, (255, 255, 255)))
    post(world, 2.5, 2, (200, 200, 200, 255))
    aim(world, x=0, y=2, distance=15)
    renderer = worldmap.NumpyRenderer(world, (320, 180))
    world.move(1, 0)
    for _ in range(20):
        world.update(0.05)
        last = renderer.render()
    assert box_of(draw(world), (200, 200, 200, 255), 12)
    assert (last == worldmap.NumpyRenderer(world, (320, 180)).render()).all()
    (other := worldmap.World(world.map.path)).load_state(world.state())
    assert other.get(other.player, worldmap.Light) == worldmap.Light(5, (255, 255, 255))


def test_windows_shine_at_night_and_the_wall_stays_dark(tmp_path, draw):
    world = grey_world(tmp_path, hour=0)
    house = Image.new("RGBA", (16, 16), (100, 100, 100, 255))
    house.paste((1, 2, 3, 255), (6, 6, 10, 10))
    lamp = worldmap.Light(3, (255, 210, 0), windows=(1, 2, 3))
    world.spawn(32, 36, worldmap.Billboard(house, 8), lamp)
    frame = draw(world)
    assert frame[90, 160, :3] == pytest.approx([255, 225, 85], abs=2) and frame[76, 146, 0] < 60


@pytest.mark.parametrize(("hour", "heading"), [(5.25, 90), (12, 225), (18.75, 270)])
def test_the_sun_goes_from_east_to_west_unless_it_is_pinned(hour, heading):
    assert sun_at(hour, worldmap.Look()).heading == pytest.approx(heading)
    assert sun_at(hour, worldmap.Look(sun_heading=10)).heading == 10


@pytest.mark.parametrize(("hour", "east"), [(6.5, -1), (17.5, 1)])
def test_a_ridge_casts_a_shadow_as_long_as_the_sun_is_low(tmp_path, draw, hour, east):
    ridge = np.maximum(1 - abs(np.arange(64) - 31.5) / 4, 0) * np.ones((64, 1))
    Image.fromarray((ridge * 255).astype(np.uint8)).save(tmp_path / "h.png")
    world = grey_world(
        tmp_path, heightmap="h.png", height_scale=3, hour=hour, sun_heading=180 + 90 * east
    )
    frame = draw(world)
    length = world.map.heights.high / math.tan(math.radians(sun_at(hour, world.look).elevation))
    shaded, beyond, sunward = (
        ground_at(world, frame, 32 + east * away, 32)[0] for away in (length / 2, 2.2 * length, -8)
    )
    assert shaded / sunward == pytest.approx(0.58, abs=0.04) and beyond == pytest.approx(
        sunward, abs=1
    )


@pytest.mark.parametrize("caster", ["entity", "scenery"])
@pytest.mark.parametrize("sun", [0, 90, 225])
def test_a_shadow_points_away_from_the_sun_and_lengthens(tmp_path, draw, caster, sun):
    rows = [" " * 64] * 32 + [" " * 32 + "T" + " " * 31] + [" " * 64] * 31
    world = grey_world(
        tmp_path, sun_heading=sun, tiles=GREY | {"T": ((255, 255, 255), "", {})},
        layers=[("trees", rows, {"upright": True})] * (caster == "scenery"),
    )  # fmt: skip
    if caster == "entity":
        post(world, 32.5, 33, (255, 255, 255, 255), height=1, width=0.5, shadow=0.01)
    foot = next((each.y for each in world.map.scenery_at(32.5, 32.5)), 33)
    aim(world, x=32.5, y=foot, distance=7, heading=sun)
    reach = []
    for world.hour in (12, 17.5):
        red = draw(world)[..., 0]
        rows, columns = np.nonzero(red < 0.93 * red[0, 0])
        assert abs(columns.mean() - 160) < 4
        reach.append((rows.max() - 90) / (90 / math.tan(math.radians(27.5)) / 7))
    assert reach == pytest.approx([0.7 / math.tan(math.radians(42)), 2], abs=0.45)


@pytest.mark.parametrize(("hour", "color"), [(18, (255, 213, 129, 255)), (0, (240, 242, 228, 255))])
def test_the_sun_and_the_moon_stand_in_the_sky_where_their_light_comes_from(
    tmp_path, draw, hour, color
):
    world = grey_world(tmp_path, hour=hour, sky="gradient")
    aim(world, pitch=5, distance=13, heading=sun_at(hour, world.look).heading - 20)
    left, _, right, _ = box_of(draw(world, (640, 360)), color, 3)
    focal = 180 / math.tan(math.radians(27.5))
    assert (left + right) / 2 == pytest.approx(320 + focal * math.tan(math.radians(20)), abs=3)
    world.look = world.look.with_preset("classic")
    assert box_of(draw(world), color, 3) is None


def test_thin_scenery_lets_more_light_through_than_dense(tmp_path, draw):
    darkening = []
    for name, stride in ("dense", 1), ("thin", 4):
        tiles = GREY | {"T": ((0, 90, 0), "", {"upright": True})}
        things = [("things", [" " * 16] * 8 + [" " * 8 + "T" + " " * 7] + [" " * 16] * 7, {})]
        path = write_map(tmp_path / name, ["." * 16] * 16, tiles=tiles, layers=things, hour=16)
        picture = np.array(Image.open(path.with_name("tiles.png")).convert("RGBA"))
        picture[:, 16:][:, np.arange(16) % stride > 0] = 0
        Image.fromarray(picture).save(path.with_name("tiles.png"))
        world = freed(worldmap.World(path))
        aim(world, x=8, y=8, pitch=90, distance=8)
        shaded = draw(world)
        world.look = replace(world.look, show_shadows=False)
        darkening.append(difference(shaded, draw(world)).max())
    assert darkening[0] == pytest.approx(0.36 * 128, abs=6)
    assert darkening[1] == pytest.approx(darkening[0] / 4, abs=3)
