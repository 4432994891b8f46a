"""Frames as arrays, with no window and no GL."""

import numpy as np
from numpy.typing import NDArray

from worldmap.core.pixels import unpack
from worldmap.ecs.world import World
from worldmap.projection.affine import Affine
from worldmap.projection.camera import Camera
from worldmap.render.cpu.sampler import NumpySampler
from worldmap.render.scene.builder import RenderSystem, checked_size


class NumpyRenderer:
    """Draws a `World`, an `Affine` or a `snes.Screen` with numpy. Pixels count from the top left.

    Args:
        size: (width, height) in pixels. Assign to the attribute to resize.
        camera: Used in place of the world's, for a second view of one world.
    """

    def __init__(
        self, world: World | Affine, size: tuple[int, int], camera: Camera | None = None
    ) -> None:
        self.size = checked_size(size)
        self.system = RenderSystem(world, camera)
        self._sampler = NumpySampler()

    def render(self) -> NDArray[np.uint8]:
        """Return a new (height, width, 4) RGBA array of the world as it is now."""
        width, height = checked_size(self.size)
        scene = self.system.scene((width, height))
        frame = self._sampler.draw(scene)
        if not scene.opaque:
            frame = np.array(unpack(frame)).view(np.uint32)[..., 0]
        if scene.block > 1:
            wide = frame.repeat(scene.block, 1)[:, :width]
            frame = wide.take(np.arange(height) // scene.block, 0)
        return np.ascontiguousarray(frame).view(np.uint8).reshape(height, width, 4)

    def project(self, x: float, y: float, z: float | None = None) -> tuple[float, float] | None:
        """Return the pixel that shows a map position, which is on the ground unless `z` is given.

        The pixel may be off the frame or hidden by a hill. None is behind the camera, or over the
        curve of a globe.
        """
        return self.system.view(checked_size(self.size)).project(x, y, z)

    def pick(self, px: float, py: float) -> tuple[float, float] | None:
        """Return the map position that a pixel shows, or None for sky or past an unwrapped edge.

        The centre of the top-left pixel is (0.5, 0.5).
        """
        return self.system.view(checked_size(self.size)).pick(px, py)
