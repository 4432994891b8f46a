import numpy as np
import pytest

from worldmap.core.plane import Plane
from worldmap.projection.table import Source
from worldmap.render.textures.overview import overview


def colors(source, halvings):
    plane = overview(source, halvings).plane
    return plane.tiles[plane.cells][:, :, 0].view(np.uint8).astype(int)


@pytest.mark.parametrize("shape", [(32, 32), (37, 23), (3, 50)])
@pytest.mark.parametrize("halvings", [1, 3])
def test_an_overview_follows_edits_as_a_new_one_would(shape, halvings):
    random = np.random.default_rng(0)
    tiles = random.integers(0, 2**24, (9, 1, 1), np.uint32) | np.uint32(0xFF000000)
    plane = Plane(random.integers(1, 9, shape, np.uint16), tiles)
    first = colors(Source(plane), halvings)
    for _ in range(30):
        plane.write_cells(random.integers(0, plane.cells.size, 2), random.integers(1, 9, 2))
        fresh = colors(Source(Plane(plane.cells.copy(), tiles)), halvings)
        assert (colors(Source(plane), halvings) == fresh).all()
    assert (fresh != first).any()
