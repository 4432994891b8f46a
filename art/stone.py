"""The block of stone that gives rock its facets."""

import numpy as np
from PIL import Image
from scipy import spatial

from worldmap.render.textures.grain import SIDE

_TONES = np.array([40, 70, 100, 128, 152, 176, 204], np.uint8)
_LARGE, _SMALL = 420, 3000


def _facets(count: int, seed: int) -> np.ndarray:
    """Return a tone for each of some shards that are taller than wide. The block repeats."""
    random, squeeze = np.random.default_rng(seed), np.array([0.625, 1, 1])
    tree = spatial.KDTree(random.uniform(0, SIDE, (count, 3)) * squeeze, boxsize=SIDE * squeeze)
    cubes = np.moveaxis(np.indices((SIDE,) * 3), 0, -1) + 0.5
    return np.asarray(tree.query(cubes * squeeze)[1])


def stone_picture() -> Image.Image:
    """Return the block's layers, from the bottom up, one under another."""
    random = np.random.default_rng(1)
    large, small = _facets(_LARGE, 2), _facets(_SMALL, 3)
    tone = random.choice([1, 2, 3, 3, 4, 5], _LARGE)[large]
    tone += random.choice([-1, 0, 0, 0, 1], _SMALL)[small]
    # The upper edge of a light shard glints, and a dark one lies in the shadow of the one above.
    tone += np.sign(tone - 3) * (large != np.roll(large, -1, 0))
    return Image.fromarray(_TONES.take(tone, mode="clip").reshape(-1, SIDE))
