"""Turns a scene into pixels with numpy."""

import numpy as np

from worldmap.map.plane import Pixels
from worldmap.projection.rows import Rows
from worldmap.projection.slices import Slices
from worldmap.render.cpu.flat import draw_rows
from worldmap.render.cpu.relief import draw_relief
from worldmap.render.cpu.sprites import SpritePainter
from worldmap.render.cpu.texels import Regions
from worldmap.render.scene import Scene

_WIDEST_STRIDE = 16
_SHORT_BUFFER = 256


class NumpySampler:
    """Keeps what one frame leaves that the next can use."""

    def __init__(self) -> None:
        self._regions = Regions()
        self._sprites = SpritePainter()

    def draw(self, scene: Scene) -> Pixels:
        """Return a new array of a scene's blocks, shaped (height, width)."""
        width, height = scene.size
        shape = (height, -(-width // _WIDEST_STRIDE) * _WIDEST_STRIDE)
        frame = np.empty(shape, np.uint32) if scene.opaque else np.zeros(shape, np.uint32)
        skylines = None
        self._regions.next_frame()
        with np.errstate():
            # With its usual buffer, numpy copies broadcast operands, at twice the cost.
            np.setbufsize(_SHORT_BUFFER)
            for layer in scene.layers:
                if isinstance(layer, Rows):
                    draw_rows(frame, layer, self._regions, layer is scene.layers[0])
                elif isinstance(layer, Slices):
                    skylines = draw_relief(frame, layer, self._regions)
                else:
                    self._sprites.draw(frame, layer, skylines)
        return frame[:, :width]
