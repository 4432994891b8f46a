"""The two samplers draw the same frames."""

import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from viewkit import aim, difference, gl_frame, numpy_frame, patterned_world, post

import worldmap
from worldmap import Frustum, LevelEye, effects

SIZE = (637, 359)
CASES = {
    "default": {},
    "clouds": {"look": {"sky": "clouds"}, "camera": {"pitch": 0, "z": 2.5}},
    "level": {"camera": {"pitch": 0, "z": 2.5}},
    "looking up": {"camera": {"pitch": -12, "z": 9}},
    "steep": {"camera": {"pitch": 58}},
    "top-down": {"camera": {"pitch": 90, "distance": 30}},
    "level eye": {"camera": {"classic": LevelEye(170, 300)}},
    "frustum": {"camera": {"classic": Frustum(1, 7)}},
    "point": {"look": {"sampling": "point"}},
    "low resolution": {"look": {"resolution": 120}},
    "panorama": {"look": {"sky": "panorama", "horizon_mountains": True}},
    "dusk": {"look": {"hour": 18.5, "sky": "gradient"}},
    "cloud shadows": {"look": {"cloud_shadows": 0.4}},
    "under clouds": {"look": {"cloud_height": 16}},
    "in clouds": {"look": {"cloud_height": 8}, "camera": {"z": 4}},
    "over clouds": {"look": {"cloud_height": 5}, "camera": {"z": 12}},
    "globe": {"effects": [effects.Globe(60)]},
    "barrel": {"effects": [effects.Barrel()]},
    "all at once": {
        "effects": [effects.Ripple(), effects.SpinZoom(), effects.Mosaic(2), effects.Fade(0.3)]
    },
}


def hills(x, y):
    return 1.5 + 1.5 * np.sin(x * 4 * np.pi / 37) * np.sin(y * 4 * np.pi / 29)


@pytest.fixture(scope="module", params=["flat", "relief"])
def land(request, tmp_path_factory):
    heights = hills if request.param == "relief" else None
    return patterned_world(tmp_path_factory.mktemp("land"), heights=heights, sky="gradient").map


@pytest.mark.parametrize("case", CASES)
def test_frames_agree(land, window, case):
    world = worldmap.World(land)
    aim(world, follow=None, x=35.3, y=1.6, heading=52, z=land.height_at(35.3, 1.6))
    for x, y in np.random.default_rng(4).uniform(0, 29, (30, 2)):
        post(world, x, y, shadow=1.5)
    aim(world, **CASES[case].get("camera", {}))
    world.look = replace(world.look, **CASES[case].get("look", {}))
    world.effects = CASES[case].get("effects", [])
    error = difference(numpy_frame(world, SIZE), gl_frame(window, world, SIZE))
    # On relief, a texel's edge may fall a pixel apart: numpy draws spans, and GL triangles.
    mean, wrong = (1.0, 0.002) if land.heights.flat else (4.5, 0.04)
    if "cloud" in case:  # GL interpolates clouds, which are very small on so small a map.
        mean, wrong = mean + 4, wrong + 0.03
    if case in ("point", "low resolution") and not land.heights.flat:  # A pixel is a texel.
        mean, wrong = 2 * mean, 2 * wrong
    assert error.mean() < mean
    assert (error > 24).mean() < wrong


def test_the_numpy_sampler_in_a_window_shows_the_numpy_frame(land, window):
    world = worldmap.World(land)
    world.look = replace(world.look, resolution=120)
    shown = gl_frame(window, worldmap.ArcadeRenderer(world, sampler="numpy"), SIZE)
    assert (shown == numpy_frame(world, SIZE)).all()


@pytest.mark.skipif(sys.platform != "linux", reason="the validator is installed only on Linux")
def test_the_shaders_are_strict_glsl_330(tmp_path):
    from worldmap.render.gl.programs import PROGRAMS, sources

    for name in PROGRAMS:
        for bits in (11, 14):
            files = [tmp_path / f"{name}.vert", tmp_path / f"{name}.frag"]
            for file, text in zip(files, sources(name, bits, lit=bits == 14), strict=True):
                file.write_text(text)
                # Section 4.5.3 allows no others, though the validator and Mesa let them pass.
                assert set(re.findall(r"precision\s+\w+p\s+(\w+)", text)) <= {"int", "float"}
            result = subprocess.run(["glslangValidator", "-l", *files], capture_output=True)
            assert result.returncode == 0, result.stdout.decode()
