"""Heightmaps, elevation, slope profiles and generated land."""

import math

import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from PIL import Image

from worldmap import SlopeProfile, load_map
from worldmap.core.topology import Topology
from worldmap.map.height.field import HeightField

FIELD = ["." * 64] * 64


def with_heightmap(folder, greys, rows=FIELD, **settings):
    Image.fromarray(greys).save(folder / "h.png")
    return load_map(write_map(folder, rows, heightmap="h.png", height_scale=8, **settings))


def test_a_flat_map_has_one_sample(tmp_path):
    assert load_map(write_map(tmp_path, FIELD)).heights.grid.shape == (1, 1)


@pytest.mark.parametrize(
    "greys",
    [np.uint8([[0, 51]]), np.uint16([[0, 13107]]), np.uint8([[[0] * 3, [51] * 3]])],
    ids=["8 bits", "16 bits", "colour"],
)
def test_heights_between_pixels_are_interpolated(tmp_path, greys):
    world = with_heightmap(tmp_path, greys, wrap="none", height_smoothing=0)
    assert [world.height_at(x, 5) for x in (0, 32, 48)] == pytest.approx([0, 0.8, 1.6])


def test_smoothing_takes_the_mean_of_eight_neighbours(tmp_path):
    greys = np.zeros((4, 4), np.uint8)
    greys[0, 0] = 255
    grid = with_heightmap(tmp_path, greys, wrap="x").heights.grid
    assert grid.tolist() == [[1, 2, 0, 2], [1, 1, 0, 1], [0] * 4, [0] * 4]


def test_a_ramp_wraps_with_no_cliff(tmp_path):
    world = with_heightmap(tmp_path, np.arange(256, dtype=np.uint8)[None])
    heights = [world.height_at(x, 0) for x in np.arange(-16, 16, 0.25)]
    assert np.abs(np.diff(heights)).max() / 0.25 < 0.6
    assert world.height_at(32, 0) == pytest.approx(4)


def test_a_lake_on_a_hillside_is_level_with_its_lowest_shore(tmp_path):
    rows = FIELD[:20] + ["." * 30 + "~" * 10 + "." * 24] * 6 + FIELD[:38]
    world = with_heightmap(tmp_path, np.arange(256, dtype=np.uint8)[None], rows, wrap="none")
    for y in range(20, 26):
        world.set_tile("ground", 40, y, 3)
    lake = world.heights.at_points(*np.meshgrid(np.linspace(30, 41, 45), np.linspace(20, 26, 25)))
    assert np.ptp(lake) == 0 and lake[0, 0] == pytest.approx(8 * 30.5 / 64, abs=0.01)
    assert world.height_at(32, 50) == pytest.approx(4)


def test_elevation_adds_up_and_follows_set_tile(tmp_path):
    tiles = TILES | {"^": ((1, 1, 1), "hill", {"elevation": 2})}
    Image.new("L", (1, 1), 255).save(tmp_path / "h.png")
    world = load_map(write_map(tmp_path, ["^...."], tiles=tiles, heightmap="h.png", height_scale=1))
    assert [world.height_at(x, 0.5) for x in (0.5, 1, 1.5, 5)] == pytest.approx([3, 2, 1, 2])
    flat = load_map(write_map(tmp_path, ["....."], tiles=tiles))
    assert flat.heights.flat
    flat.set_tile("ground", 2, 0, 8)
    assert flat.height_at(2.5, 0.5) == pytest.approx(2)


def test_roughness_raises_land_only_inside_its_region(tmp_path):
    def land(roughness):
        region = thing("region", 40, 8, 48, 48, roughness=roughness)
        return load_map(write_map(tmp_path, FIELD, [region])).heights.grid

    mountains, plains = land(85), land(16)
    assert mountains.max() > 4 > 1 > plains.max() > 0.2
    assert not mountains[:17].any() and not mountains[:, 48:80].any()
    assert np.abs(mountains[:, 0] - mountains[:, -1]).max() <= np.abs(np.diff(mountains)).max()
    # Recorded from this generator: authors build on the land, so it must never move.
    assert mountains[64, [0, 20, 100]] == pytest.approx([2.5703, 3.4705, 2.7455], abs=1e-4)


def test_a_ridge_becomes_a_range(tmp_path):
    ridge = thing("ridge", 8, 32, points=[(0, 0), (48, 0)], height_=6, width_=12)
    world = load_map(write_map(tmp_path, FIELD, [ridge]))
    crest = [world.height_at(x, 32) for x in range(8, 56)]
    assert min(crest) > 1 and 4.5 < max(crest) <= 6 and np.ptp(crest) > 1
    assert world.height_at(32, 23) == world.height_at(32, 41) == 0


def test_noise_turns_the_slope_by_the_rule():
    assert SlopeProfile.from_noise([171, 170, 85, 84, 0], 85).angles.tolist() == [5, 5, 5, 0, -5]
    assert SlopeProfile.from_noise(b"\xff" * 20 + b"\0", 16).angles[-2:].tolist() == [80, 75]
    assert SlopeProfile.from_noise([200, 200], [16, 85]).angles.tolist() == [0, 5]
    with pytest.raises(ValueError, match="multiple of 5"):
        SlopeProfile.from_runs([(53, 60)])


def test_a_strip_is_runs_of_colour():
    strip = Image.fromarray(np.uint8([[(255, 0, 0)] * 2 + [(0, 0, 255)]]))
    profile = SlopeProfile.from_strip(strip, {"red": 45, (0, 0, 255): -45}, run=10)
    copy = SlopeProfile.from_bytes(profile.to_bytes())
    assert copy.height_at(np.array([-1, 5, 20, 25, 99])) == pytest.approx([0, 5, 20, 15, 10])


def test_ninety_miles_are_small_and_exact():
    noise = np.random.default_rng(0).integers(0, 256, 108_000)
    profile = SlopeProfile.from_noise(noise, 85, run=60)
    stored = profile.to_bytes()
    end = math.fsum(60 * math.tan(math.radians(angle)) for angle in profile.angles)
    assert len(stored) <= 25_000
    assert SlopeProfile.from_bytes(stored).height_at(6_480_000) == pytest.approx(end, abs=1e-5)


@pytest.mark.parametrize("x", [np.nan, np.inf])
def test_a_height_is_refused_at_a_position_that_is_not_finite(tmp_path, x):
    with pytest.raises(ValueError, match="must be finite"):
        load_map(write_map(tmp_path, [".."])).height_at(x, 0)


def test_no_point_of_a_box_is_above_its_ceiling():
    chance = np.random.default_rng(2)
    heights = HeightField(chance.random((40, 60), np.float32) ** 8, Topology(30, 20))
    ceilings = set()
    for x, y, dx, dy in chance.uniform((0, 0, -2, -2), (30, 20, 2, 2), (200, 4)).tolist():
        ceilings.add(ceiling := heights.ceiling(x, y, x + dx, y + dy))
        across, down = np.meshgrid(*[np.linspace(0, 1, 20)] * 2)
        assert heights.at_points(x + dx * across, y + dy * down).max() <= ceiling + 1e-6
    assert min(ceilings) < heights.high / 2
