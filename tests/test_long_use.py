"""A short run of the soak benchmark's chores leaves nothing behind."""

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
