"""Draws a world into any rectangle of an Arcade window."""

import logging
import math
from typing import Literal, get_args

import arcade

from worldmap.ecs.world import World
from worldmap.projection.affine import Affine
from worldmap.projection.camera import Camera
from worldmap.projection.view import View
from worldmap.render.cpu.sampler import NumpySampler
from worldmap.render.gl.sampler import GLSampler
from worldmap.render.gl.state import Area, Slide, borrowed, pixel_ratio
from worldmap.render.gl.textures import TooLargeError
from worldmap.render.scene.builder import RenderSystem, checked_size

Sampler = Literal["gl", "numpy", "auto"]
_SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_log = logging.getLogger("worldmap")


class ArcadeRenderer:
    """Draws a `World`, an `Affine` or a `snes.Screen`, and leaves Arcade's state as it found it.

    Positions on the screen are Arcade's window coordinates, with y up.

    Args:
        sampler: "auto" is GL on a GPU, and numpy where GL would run, more slowly, on the CPU.
        camera: Used in place of the world's, for a second view of one world.

    Attributes:
        viewport: Where to draw. None is all of the window, or of the active framebuffer.
        sampler: "gl", or "numpy" to show the numpy frame.
    """

    def __init__(
        self,
        world: World | Affine,
        viewport: arcade.Rect | None = None,
        sampler: Sampler = "gl",
        camera: Camera | None = None,
    ) -> None:
        if sampler not in get_args(Sampler):
            raise ValueError(f'sampler must be "gl", "numpy" or "auto", not {sampler!r}')
        self._ctx = arcade.get_window().ctx
        if sampler == "auto":
            driver = self._ctx.info.RENDERER.lower()
            sampler = "numpy" if any(name in driver for name in _SOFTWARE_DRIVERS) else "gl"
        self.viewport, self.sampler = viewport, sampler
        self.system = RenderSystem(world, camera)
        self.close()

    def close(self) -> None:
        """Let go of textures and caches, which Arcade frees at its next flip. Dropping does too."""
        self._gl, self._numpy, self._slide = GLSampler(self._ctx), NumpySampler(), Slide(self._ctx)

    @property
    def subject(self) -> World | Affine:
        """What is drawn. Assign to it to draw something else."""
        return self.system.subject

    @subject.setter
    def subject(self, subject: World | Affine) -> None:
        self.system.subject, self.system.last_view = subject, None

    @property
    def rect(self) -> arcade.Rect:
        """The rectangle drawn in now."""
        ratio = pixel_ratio(self._ctx)
        return arcade.LBWH(*(side / ratio for side in self.area))

    @property
    def area(self) -> Area:
        """`rect` in the framebuffer's own pixels, of which HiDPI screens have more."""
        ratio, rect, target = pixel_ratio(self._ctx), self.viewport, self._ctx.active_framebuffer
        if rect is None:
            # At a fractional scale, the window's own size has lost a pixel to rounding.
            size = self._ctx.window.get_framebuffer_size() if target.is_default else target.size
            return 0, 0, size[0], size[1]
        if not math.isfinite(sum(rect.lrbt)) or rect.width < 0 or rect.height < 0:
            raise ValueError(f"cannot draw in {rect}")
        left, right, bottom, top = (round(edge * ratio) for edge in rect.lrbt)
        return left, bottom, right - left, top - bottom

    def draw(self) -> None:
        """Draw the world as it is now."""
        area = self.area
        if not (area[2] and area[3]):  # The window is minimised.
            return
        width, height = size = checked_size(area[2:])
        scene = self.system.scene(size)
        with borrowed(self._ctx, area):
            if self.sampler == "gl":
                try:
                    self._gl.draw(scene, size)
                    return
                except TooLargeError as error:
                    _log.warning("%s, so it is drawn with numpy", error)
                    self.sampler = "numpy"
            self._slide.load(self._numpy.draw(scene))
            self._slide.show((width / scene.block, height / scene.block), scene.opaque)
            self._ctx.flush()  # A software driver can now work while the game draws the rest.

    def project(self, x: float, y: float, z: float | None = None) -> tuple[float, float] | None:
        """Return the window position that shows a map position; see `NumpyRenderer.project`."""
        pixel = self.system.view(self.size).project(x, y, z)
        return pixel and self.to_window(*pixel)

    def pick(self, x: float, y: float) -> tuple[float, float] | None:
        """Return the map position under a window position; None for sky or outside the viewport."""
        (left, bottom, width, height), ratio = self.area, pixel_ratio(self._ctx)
        pixel_x, pixel_y = x * ratio - left, bottom + height - y * ratio
        if pixel_x < 0 or pixel_y < 0 or pixel_x > width or pixel_y > height:
            return None
        return self.system.view(self.size).pick(pixel_x, pixel_y)

    @property
    def view(self) -> View:
        """The projection of the frame last drawn, for what is drawn over it."""
        return self.system.last_view or self.system.view(self.size)

    @property
    def size(self) -> tuple[int, int]:
        """The frame's width and height in pixels; at least one each."""
        _, _, width, height = self.area
        return max(width, 1), max(height, 1)

    def to_window(self, pixel_x: float, pixel_y: float) -> tuple[float, float]:
        """Return the window position of a pixel of the frame, counted from its top left."""
        (left, bottom, _, height), ratio = self.area, pixel_ratio(self._ctx)
        return (left + pixel_x) / ratio, (bottom + height - pixel_y) / ratio
