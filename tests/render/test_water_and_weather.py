"""Water, wakes and weather, against the maths and in both samplers."""

import json
from dataclasses import fields, replace

import numpy as np
import pytest
from journeys import Log, field, hold, vehicle, world_of
from mapkit import thing, write_map
from PIL import Image
from viewkit import aim, box_of, difference, freed, gl_frame, numpy_frame, post

from worldmap import SAMPLE_MAP, Look, MapError, NumpyRenderer, SaveError, World
from worldmap.projection.atmosphere.climate import lightning


def bay(folder, **properties):
    """Land in the north, and sea from y = 32 to 64."""
    world = freed(world_of(folder, field(64, 32) + field(64, 32, "~"), infer=False, **properties))
    aim(world, x=32, y=33, z=0)
    return world


def without(world, draw, name, size=(320, 180)):
    look = world.look
    world.look = replace(look, **{name: False})
    frame, world.look = draw(world, size), look
    return frame


def test_what_stands_on_the_bank_hangs_upside_down_in_the_water(tmp_path, draw):
    world = bay(tmp_path)
    post(world, 32, 31.9, (255, 0, 0, 255))
    post(world, 28, 26, (255, 0, 0, 255))
    frame = draw(world).astype(int)
    left, top, right, foot = box_of(frame[:, 145:], (255, 0, 0, 255))
    rows, columns = np.nonzero((frame[..., 0] - frame[..., 1] > 30) & (frame[..., 0] < 200))
    assert (columns.min() - 145, columns.max() - 144) == (left, right)
    assert (rows.min(), rows.max()) == pytest.approx((foot, 2 * foot - top), abs=3)


def test_foam_keeps_to_the_shore_and_waves_move(tmp_path, draw):
    world = bay(tmp_path)
    aim(world, pitch=90, y=32, distance=12)
    foam = np.zeros(180)
    for _ in range(4):
        world.advance(1)
        changed = difference(draw(world), without(world, draw, "show_water")) > 20
        foam += changed.mean(axis=1) / 4
    assert foam[:84].max() == 0 and foam[89:98].max() > 0.25 and 0 < foam[110:].mean() < 0.05


def test_foam_stops_at_a_bank_that_is_painted_on_the_water_tile(tmp_path, draw):
    rows = field(64, 32) + field(64, 1, "r") + field(64, 31, "~")
    path = write_map(tmp_path, rows, infer=False)
    tiles = Image.open(tmp_path / "tiles.png")
    tiles.paste(tiles.crop((32, 0, 48, 16)), (48, 0))
    tiles.paste(tiles.crop((0, 0, 16, 10)), (48, 0))  # Grass, on the top of the river's tile.
    tiles.save(tmp_path / "tiles.png")
    world = freed(World(path))
    aim(world, x=32, y=32 + 10 / 16, z=0, pitch=90, distance=6)
    foam = np.zeros(180)
    for _ in range(4):
        world.advance(1)
        foam += (difference(draw(world), without(world, draw, "show_water")) > 20).mean(axis=1)
    assert foam[:88].max() == 0 and foam[90:105].max() > 1


def test_far_water_takes_the_colour_of_the_sky(tmp_path, draw):
    world = freed(world_of(tmp_path, field(64, ground="~"), infer=False, view_distance=400))
    row = int(NumpyRenderer(world, (320, 180)).system.view((320, 180)).lens.project(0, 150, 0)[1])
    plain = without(world, draw, "show_water")[row, 160, :3]
    assert draw(world)[row, 160, :3] == pytest.approx(
        plain / 2 + np.divide((198, 224, 246), 2), abs=4
    )


@pytest.mark.parametrize("aside", [-20, 20])
def test_water_glitters_under_the_moon(tmp_path, draw, aside):
    world = freed(world_of(tmp_path, field(64, ground="~"), hour=0, sun_heading=aside))
    columns = np.nonzero(draw(world, (640, 360))[100:180, :, 0] > 140)[1]
    assert np.median(columns) == pytest.approx(320 + 346 * np.tan(np.radians(aside)) * 0.95, abs=20)


@pytest.mark.parametrize(("kind", "ground"), [("ship", "~"), ("cart", ".")])
def test_a_trail_is_left_behind_a_vehicle_over_the_seam_and_fades(tmp_path, draw, kind, ground):
    world = world_of(tmp_path, field(40, ground=ground), None, [vehicle(kind, 20, 6)])
    world.board(world.find(kind))
    hold(world, 0, 1, 1.3)
    rows, columns = np.nonzero(difference(draw(world), without(world, draw, "show_trails")) > 8)
    assert len(rows) > 60 and rows.mean() > 95 and abs(columns.mean() - 160) < 4
    world.disembark(5, 5) if kind == "cart" else world.move(0, 0)
    world.advance(6)
    assert world.state()["ambience"]["puffs"] == []


def test_weather_eases_between_regions_tells_of_it_and_is_saved_half_way(tmp_path):
    things = [
        thing("region", 0, 0, 10, 10, weather="Snow"),
        thing("region", 2, 2, 2, 2, weather="clear"),
    ]
    world = world_of(tmp_path, field(40), (20, 20), things, weather="rain")
    log, reds = Log(world), []
    world.advance(1)
    world.teleport(8, 8)
    for _ in range(30):
        world.advance(0.1)
        reds.append(np.median(numpy_frame(world, (64, 36))[30:, :, 1]))
    (other := World(world.map.path)).load_state(json.loads(json.dumps(world.state())))
    assert (numpy_frame(other) == numpy_frame(world)).all()
    assert (
        reds[0] == pytest.approx(160 * 204 / 256, abs=1)
        and 0 <= np.diff(reds).min() <= np.diff(reds).max() <= 2
    )
    world.teleport(3, 3)
    world.advance(5)
    assert log.of("on_weather_change") == ["rain", "snow", "clear"] and world.weather == "clear"
    assert np.median(numpy_frame(world)[150:, :, 1]) == 160
    with pytest.raises(SaveError, match="hail"):
        other.load_state(world.state() | {"ambience": {"amounts": {"hail": 1}}})
    with pytest.raises(MapError, match="weather is 'hail'"):
        world_of(tmp_path, field(4), things=[thing("region", 0, 0, 2, 2, weather="hail")])


@pytest.mark.parametrize("wind", [-6, 0, 6])
def test_rain_leans_with_the_wind(tmp_path, draw, wind):
    world = freed(world_of(tmp_path, field(40), weather="rain"))
    world.look = replace(world.look, wind=(wind, 0))
    aim(world, pitch=10)
    wet = (draw(world, (640, 360))[200:, :, 2] > 75).astype(int)
    alike = {lean: (wet[:-8] * np.roll(wet[8:], -lean, 1)).sum() for lean in range(-8, 9)}
    assert max(alike, key=alike.get) == pytest.approx(8 * 1.5 * wind / 15, abs=1.3)


def test_lightning_is_slow_faint_and_rare(tmp_path):
    bright = np.array([lightning(step / 60, 5)[0] for step in range(60 * 120)])
    peaks = np.flatnonzero((bright[1:-1] > bright[:-2]) & (bright[1:-1] >= bright[2:]))
    assert (
        len(peaks) > 10 and np.diff(peaks).min() >= 4 * 60 and np.abs(np.diff(bright)).max() < 0.1
    )
    world = world_of(tmp_path, field(40), seed=5, weather="storm")
    calm = numpy_frame(world)[..., :3].mean()
    world.advance(peaks[0] / 60)
    assert 2 < numpy_frame(world)[..., :3].mean() - calm < 0.1 * 255


@pytest.mark.parametrize(
    ("hour", "weather", "ride"),
    [(6.2, "clear", "Petrel"), (12, "snow", ""), (18, "clear", "Zephyr"), (0, "storm", "Petrel"),
     (23, "clear", "Dust Devil"), (15, "sand", "Clover"), (9, "mist", "Minnow")],
)  # fmt: skip
def test_the_samplers_agree_and_a_restored_frame_is_the_same(window, hour, weather, ride):
    world, size = World(SAMPLE_MAP), (640, 360)
    world.look = replace(world.look, hour=hour, weather=weather)
    if ride:
        world.board(world.find(ride))
    renderer = NumpyRenderer(world, size)
    world.move(0.6, 1)
    for _ in range(8):
        world.update(0.2)
        frame = renderer.render()
    gap = difference(gl_frame(window, world, size), frame)
    assert np.median(gap) <= 3 and gap.mean() < 9
    (other := World(SAMPLE_MAP)).load_state(json.loads(json.dumps(world.state())))
    assert (numpy_frame(other, size) == frame).all()


def test_classic_turns_every_switch_off_and_hd_turns_them_on():
    names = [each.name for each in fields(Look) if each.name.startswith("show_")]
    classic = Look().with_preset("classic")
    assert len(names) == 10 and not any(getattr(classic, name) for name in names)
    assert classic.with_preset("hd") == Look()
