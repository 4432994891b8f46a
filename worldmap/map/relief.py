"""The land's height."""

import numpy as np

from worldmap.map.heights import HeightField


class Relief:
    def __init__(self, document, topology, objects, data, heightmap):
        self.heights = HeightField(np.zeros((1, 1), np.float32), topology)

    def refresh(self, cells):
        pass
