"""Drawing into part of someone else's framebuffer, and leaving their GL state as it was."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import arcade
import numpy as np
from arcade.gl import Context, Texture2D

from worldmap.core.pixels import Pixels
from worldmap.render.gl.programs import UNITS, shader

Area = tuple[int, int, int, int]
"""Left, bottom, width and height, in a framebuffer's own pixels."""

_NO_CAMERA: Any = None
_GL_VIEWPORT, _GL_SCISSOR_BOX = 0x0BA2, 0x0C10


def pixel_ratio(ctx: arcade.ArcadeContext) -> float:
    """Return how many of the active framebuffer's pixels make one unit of Arcade's coordinates."""
    return ctx.window.get_pixel_ratio() if ctx.active_framebuffer.is_default else 1.0


@contextmanager
def borrowed(ctx: arcade.ArcadeContext, area: Area) -> Iterator[None]:
    """Draw premultiplied colours into an area of the active framebuffer, with blending off."""
    target, ratio = ctx.active_framebuffer, pixel_ratio(ctx)
    viewport, scissor, blend = target.viewport, target.scissor, ctx.blend_func
    if ratio != 1:  # Arcade scales these and truncates, so its own getters lose pixels.
        area = _unscaled(area, ratio)
        viewport = _unscaled(ctx.info.get_int_tuple(_GL_VIEWPORT, 4), ratio)
        scissor = scissor and _unscaled(ctx.info.get_int_tuple(_GL_SCISSOR_BOX, 4), ratio)
    # Each GL call costs, so only what is in the way is changed.
    moved = scissor is not None or viewport != area
    flags = [flag for flag in (ctx.BLEND, ctx.DEPTH_TEST, ctx.CULL_FACE) if ctx.is_enabled(flag)]
    # While it is in use, Arcade 4's default camera adopts any viewport that it sees.
    camera, ctx.current_camera = ctx.current_camera, _NO_CAMERA
    try:
        if moved:
            target.scissor, target.viewport = None, area
        ctx.disable(*flags)
        ctx.blend_func = (ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA)
        yield
    finally:
        ctx.disable(*(flag for flag in (ctx.BLEND, ctx.DEPTH_TEST) if ctx.is_enabled(flag)))
        ctx.enable(*flags)
        ctx.blend_func, ctx.current_camera = blend, camera
        if moved:
            target.scissor, target.viewport = scissor, viewport


def _unscaled(pixels: tuple[int, ...], ratio: float) -> Any:
    """Return what Arcade will scale and truncate to exactly these pixels."""
    return tuple((side + math.copysign(0.5, side)) / ratio for side in pixels)


def show(ctx: Context, texture: Texture2D, corners: tuple[float, ...], opaque: bool) -> None:
    """Stretch part of a texture over the viewport."""
    texture.use(UNITS["picture"])
    (ctx.disable if opaque else ctx.enable)(ctx.BLEND)
    program = shader(ctx, "picture")
    program.set(corners=corners)
    program.draw()


class Slide:
    """Shows pixels that numpy has drawn."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._texture: Texture2D | None = None

    def load(self, pixels: Pixels) -> None:
        """Upload a picture, shaped (height, width)."""
        size, nearest = (pixels.shape[1], len(pixels)), self._ctx.NEAREST
        if self._texture is None or self._texture.size != size:
            self._texture = self._ctx.texture(size, filter=(nearest, nearest))
        self._texture.write(np.ascontiguousarray(pixels).data)

    def show(self, size: tuple[float, float], opaque: bool) -> None:
        """Stretch this many of the picture's pixels, from its top left, over the viewport."""
        if self._texture:
            corners = (0, 0, size[0] / self._texture.width, size[1] / self._texture.height)
            show(self._ctx, self._texture, corners, opaque)
