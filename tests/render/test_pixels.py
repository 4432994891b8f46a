import numpy as np
from PIL import Image

from worldmap.core.pixels import shrink


def test_halving_gives_what_pillow_does():
    pixels = np.random.default_rng(0).integers(0, 2**32, (24, 10), np.uint32)
    image = Image.frombytes("RGBa", (10, 24), pixels.tobytes())
    assert shrink(pixels, 5, 12).tobytes() == image.resize((5, 12), Image.Resampling.BOX).tobytes()
