"""Tiled's tints and blend modes, on premultiplied pixels."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.core.pixels import GRAINED, Pixels

Channels = NDArray[Any]


def _screen(below: Channels, above: Channels) -> Any:
    return below + above - below * above


def _hard_light(below: Channels, above: Channels) -> Any:
    return np.where(above <= 0.5, 2 * below * above, _screen(below, 2 * above - 1))


def _soft_light(below: Channels, above: Channels) -> Any:
    lifted = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return below + (2 * above - 1) * np.where(above <= 0.5, below * (1 - below), lifted - below)


def _dodge(below: Channels, above: Channels) -> Any:
    return np.minimum(1, below / np.maximum(1 - above, 1e-6))


# The formulas of the W3C's "Compositing and Blending", on colours from 0 to 1.
_MIXES: dict[str, Callable[[Channels, Channels], Any]] = {
    "multiply": np.multiply,
    "screen": _screen,
    "overlay": lambda below, above: _hard_light(above, below),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": _dodge,
    "color-burn": lambda below, above: 1 - _dodge(1 - below, 1 - above),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda below, above: np.abs(below - above),
    "exclusion": lambda below, above: below + above - 2 * below * above,
}
MODES = ("normal", "add", *_MIXES)


def blend(below: Pixels, above: Pixels, mode: str) -> Pixels:
    """Return `above` drawn on `below`."""
    if mode == "normal":
        return above + _scaled(below, 255 - (above >> 24))
    if mode == "cover":  # Our own overlays, whose rock keeps its mark.
        return np.where(above >= GRAINED, above, blend(below, above, "normal"))
    under, over = _channels(below) / np.float32(255), _channels(above) / np.float32(255)
    if mode == "add":
        return _pixels(255 * (under + over))
    under_alpha, over_alpha = under[..., 3:], over[..., 3:]
    mixed = _MIXES[mode](under / np.maximum(under_alpha, 1e-6), over / np.maximum(over_alpha, 1e-6))
    mixed[..., 3] = 1
    both = under_alpha * over_alpha * mixed
    return _pixels(255 * (both + over * (1 - under_alpha) + under * (1 - over_alpha)))


def premultiplied(straight: NDArray[np.uint32]) -> Pixels:
    """Return RGBA pixels with each colour multiplied by its alpha."""
    if straight.min() >= 0xFF000000:
        return straight
    return _scaled(straight | np.uint32(0xFF000000), straight >> 24)


def tinted(pixels: Pixels, tint: tuple[float, ...]) -> Pixels:
    """Return pixels multiplied by factors for red, green, blue and alpha."""
    if min(tint) == 1:
        return pixels
    channels = _channels(pixels).astype(np.float32)
    if min(tint[:3]) < 1:
        # Tiled tints a half-clear pixel as if it lay on white, and then puts its alpha back.
        alpha = channels[..., 3:]
        channels[..., :3] = (channels[..., :3] + 255 - alpha) * alpha / 255 * tint[:3]
    return _pixels(channels * np.float32(tint[3]))


def _scaled(pixels: Pixels, factor: Any) -> Pixels:
    """Multiply by factor / 255, rounded, two channels at a time."""
    mask = np.uint32(0x00FF00FF)
    even = (pixels & mask) * factor + 0x00800080
    odd = (pixels >> 8 & mask) * factor + 0x00800080
    result: Pixels = (even + (even >> 8 & mask)) >> 8 & mask | (odd + (odd >> 8 & mask)) & ~mask
    return result


def _channels(pixels: Pixels) -> Channels:
    return np.ascontiguousarray(pixels)[..., None].view(np.uint8)


def _pixels(channels: Channels) -> Pixels:
    rounded: Channels = np.minimum(channels + 0.5, 255).astype(np.uint8)
    return rounded.view(np.uint32)[..., 0]
