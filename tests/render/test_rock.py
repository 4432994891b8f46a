from dataclasses import replace

import numpy as np
import pytest
from viewkit import aim, gl_frame, numpy_frame, patterned_world

import worldmap


def cliff(folder, gradient):
    """Return a world whose ground is all snow, and climbs northwards, seen square on."""

    def heights(x, y):
        return np.clip(5 + gradient * (14 - y), 0, 10)

    world = patterned_world(folder, heights=heights, snowline=-1.0, wrap="none", sampling="point")
    aim(world, x=18, y=14, z=5, heading=0, distance=4, fov=30)
    aim(world, pitch=90 - np.degrees(np.arctan(gradient)))
    return world


def run_lengths(frame):
    """Return the mean width and height of a patch of one tone."""
    grey = frame[40:-40, 40:-40, 0].astype(int)
    return [1 / np.mean(abs(np.diff(grey, axis=axis)) > 6) for axis in (1, 0)]


def test_the_grain_is_about_square_and_one_size_on_any_slope(tmp_path, draw):
    sizes = [run_lengths(draw(cliff(tmp_path / str(g), g), (400, 400))) for g in (0.2, 1, 3)]
    # A picture from above would be 3.2 times as long down the steepest.
    assert np.max(sizes) < 1.7 * np.min(sizes)


def test_the_samplers_agree_on_rock_by_day_and_at_dusk(window):
    world = worldmap.World(worldmap.SAMPLE_MAP)
    world.teleport(104.5, 126)
    world.camera.heading = 90
    for hour in (12, 18.5):
        world.look = replace(world.look, hour=hour)
        world.update(1 / 60)
        ours, theirs = numpy_frame(world, (640, 360)), gl_frame(window, world, (640, 360))
        assert (ours[..., 3] == 255).all()
        assert abs(ours.astype(int) - theirs)[220:, 420:].mean() < 2


@pytest.mark.parametrize("size", [(37, 29), (40, 32)])
def test_the_grain_does_not_jump_when_the_camera_crosses_the_seam(tmp_path, draw, size):
    world = patterned_world(
        tmp_path, size, heights=lambda x, y: 2 + 0 * x + np.sin(y), snowline=0.0
    )
    frames = []
    for x in (1e-4, size[0] - 1e-4):
        aim(world, x=x, y=14, z=3, heading=0, distance=6, pitch=50)
        frames.append(draw(world, (200, 120)).astype(int))
    assert abs(frames[0] - frames[1]).mean() < 0.5
