"""Roll, the round horizon and the view from very high."""

import math
from dataclasses import replace

import numpy as np
import pytest
from journeys import field, hold, vehicle, world_of
from viewkit import aim, box_of, freed, numpy_frame, patterned_world, post

from worldmap import NumpyRenderer, World

SIZE = 480, 270
FOCAL = 135 / math.tan(math.radians(27.5))


def horizon(frame):
    return (frame[..., 1].astype(int) - frame[..., 2] > 40).argmax(axis=0)


@pytest.mark.parametrize("roll", [-30, 8])
def test_roll_tilts_the_horizon_by_its_angle(tmp_path, draw, roll):
    world = freed(world_of(tmp_path, field(40), sky="gradient"))
    aim(world, pitch=5, roll=roll)
    slope = np.polyfit(np.arange(160, 320), horizon(draw(world, SIZE))[160:320], 1)[0]
    assert slope == pytest.approx(-math.tan(math.radians(roll)), abs=0.01)


def test_a_curved_world_has_a_round_horizon(tmp_path, draw):
    world = freed(world_of(tmp_path, field(40), sky="gradient", curvature=0.02))
    rows = horizon(draw(world, SIZE))
    radius = FOCAL / math.sqrt(2 * 0.02 * world.camera.eye()[2])
    assert rows[[40, 440]] - rows[240] == pytest.approx(
        [radius - math.sqrt(radius**2 - 200**2)] * 2, abs=2
    )
    world.look = replace(world.look, show_round_horizon=False)
    assert np.ptp(horizon(draw(world, SIZE))) == 0


@pytest.mark.parametrize("heights", [None, lambda x, y: 1 + np.sin(x * 2 * np.pi / 37)])
@pytest.mark.parametrize(
    ("roll", "curvature", "rows"), [(20, 0, 0), (0, 0.02, 0), (-12, 0.02, 135), (180, 0, 0)]
)
def test_project_pick_and_billboards_follow_both(tmp_path, draw, heights, roll, curvature, rows):
    world = patterned_world(tmp_path, heights=heights, curvature=curvature, resolution=rows)
    aim(world, x=36, y=1, z=1, roll=roll, pitch=30)
    post(world, 4, 2, height=0.3, width=0.3)
    renderer, (left, top, right, bottom) = NumpyRenderer(world, SIZE), box_of(draw(world, SIZE))
    x, y = renderer.project(4, 2)
    assert left - 2 <= x <= right + 2 and top - 2 <= y <= bottom + 2
    assert renderer.pick(x, y) == pytest.approx((4, 2), abs=0.01)


def test_the_camera_banks_into_a_turn_and_levels_out_at_the_games_own_roll(tmp_path):
    world = world_of(tmp_path, field(40), None, [vehicle("airship", 5, 5)])
    world.board(world.find("airship"))
    world.camera.roll = 1
    hold(world, 1, 1, 3)
    (other := World(world.map.path)).load_state(world.state())
    assert 4 < other.camera.roll == world.camera.roll < 13
    hold(other, 0, 1, 8)
    assert other.camera.roll == pytest.approx(1, abs=0.01)


def test_an_airships_shadow_is_long_along_its_heading(tmp_path, draw):
    world = world_of(tmp_path, field(40), None, [vehicle("airship", 5, 5, heading=90.0)])
    world.board(world.find("airship"))
    world.advance(3)
    spans = []
    for world.camera.heading in (0, 90):
        aim(world, pitch=55)
        red, green, _, _ = np.moveaxis(draw(world, SIZE).astype(int), 2, 0)
        spans.append(np.ptp(np.nonzero((abs(green - 106) < 4) & (abs(red - 26) < 3))[1]))
    assert spans[0] > 1.15 * spans[1] > 20


@pytest.mark.parametrize("heights", [None, lambda x, y: 1 + np.sin(x * 2 * np.pi / 128)])
def test_from_very_high_the_ground_has_a_quarter_of_point_samplings_error(tmp_path, draw, heights):
    world = patterned_world(tmp_path, (128, 128), heights=heights, view_distance=2000)
    aim(world, pitch=90, distance=400, heading=20)
    smooth = draw(world, (160, 90))
    world.look = replace(world.look, sampling="point")
    reference = numpy_frame(world, (2560, 1440)).reshape(90, 16, 160, 16, 4).mean(axis=(1, 3))
    errors = [np.abs(frame - reference).mean() for frame in (smooth, draw(world, (160, 90)))]
    assert errors[0] < 0.27 * errors[1]
