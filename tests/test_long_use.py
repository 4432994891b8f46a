"""A short run of the soak benchmark's chores leaves nothing behind."""

import os
import subprocess
import sys

import pytest
from mapkit import thing, write_map

from benchmarks.soak import chores, footprint


@pytest.mark.parametrize("name", ["view switch", "reload", "world opened and closed"])
def test_memory_gl_objects_and_esper_worlds_stay_level(tmp_path, window, name):
    things = [thing("player", 10, 10), thing("place", 10, 6, name="Town")]
    _, chore = chores(window, write_map(tmp_path, ["." * 20] * 20, things))[name]
    marks = []
    for _ in range(2):
        for _ in range(15):
            chore()
        marks.append(footprint(window))
    before, after = marks
    assert after.pop("allocations") - before.pop("allocations") < 1500
    assert after == before


FORKED = """
import gc, os, weakref, worldmap
renderer = worldmap.NumpyRenderer(worldmap.World(worldmap.SAMPLE_MAP), (1280, 720))
renderer.render()
if not os.fork():
    frames = [weakref.ref(renderer.render().base) for _ in range(20)]
    gc.collect()
    print(sum(frame() is not None for frame in frames), flush=True)
    os._exit(0)
os.wait()
"""
OUTLIVING = """
import threading, worldmap
renderer = worldmap.NumpyRenderer(worldmap.World(worldmap.SAMPLE_MAP), (1280, 720))
renderer.render()
def later():
    threading.main_thread().join()
    print(renderer.render().shape)
threading.Thread(target=later).start()
"""


def output_of(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows has no fork")
def test_a_forked_process_lets_go_of_its_frames():
    assert int(output_of(FORKED)) < 10


def test_a_thread_can_draw_after_the_main_one_has_ended():
    assert output_of(OUTLIVING).strip() == "(720, 1280, 4)"
