import numpy as np

from worldmap.core.pixels import shrink


def test_halving_gives_the_mean_of_each_four_pixels():
    pixels = np.random.default_rng(0).integers(0, 2**32, (24, 10), np.uint32)
    means = pixels.view(np.uint8).reshape(12, 2, 5, 2, 4).mean(axis=(1, 3))
    assert abs(shrink(pixels, 5, 12)[..., None].view(np.uint8) - means).max() <= 1
