"""Turns a scene into pixels with numpy."""

import numpy as np

from worldmap.core.pixels import Pixels
from worldmap.projection.table import Rows
from worldmap.render.cpu.flat import WIDEST_STRIDE, draw_rows
from worldmap.render.cpu.relief import draw_relief
from worldmap.render.cpu.sprites import draw_sprites
from worldmap.render.cpu.sprites_small import Stamps
from worldmap.render.cpu.texels import RegionCache
from worldmap.render.cpu.warp import warped
from worldmap.render.cpu.workers import Workers
from worldmap.render.layers import Scene, Slices

_SHORT_BUFFER = 112


class NumpySampler:
    """Keeps what one frame leaves that the next can use."""

    def __init__(self) -> None:
        self._regions = RegionCache()
        self._stamps = Stamps(), Stamps()

    def draw(self, scene: Scene) -> Pixels:
        """Return a new array of a scene's blocks, shaped (height, width)."""
        width, height = scene.size
        # A spare row under the frame takes the pixels that a scatter must not draw.
        shape = (height + 1, -(-width // WIDEST_STRIDE) * WIDEST_STRIDE)
        frame = (np.empty if scene.opaque else np.zeros)(shape, np.uint32)[:height]
        skylines, workers = None, Workers()
        self._regions.next_frame()
        # Land pressed against the eye may overflow its fixed point; every lookup stays in bounds.
        with np.errstate(invalid="ignore"):
            # With its usual buffer, numpy copies broadcast operands, at twice the cost.
            np.setbufsize(_SHORT_BUFFER)
            for layer in scene.layers:
                if isinstance(layer, Rows):
                    # Only opaque tables, which never share a row, are drawn at the same time.
                    see_through = layer.source.backdrop is None
                    if see_through:
                        workers.finish()
                    blend = see_through and scene.opaque
                    draw_rows(frame, layer, self._regions, workers, blend)
                    if see_through:
                        workers.finish()
                elif isinstance(layer, Slices):
                    skylines = draw_relief(frame, layer, self._regions, workers)
                else:
                    workers.finish()
                    draw_sprites(frame, layer, skylines, self._stamps[layer.steady])
            workers.finish()
        return warped(frame, scene.warp, workers) if scene.warp else frame[:, :width]
