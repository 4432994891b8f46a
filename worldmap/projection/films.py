"""Coarse pictures that lie over the ground, and shade it, haze it or light it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from worldmap.core.arrays import Float32s, Point
from worldmap.core.pixels import FULL_GAINS, Light, Pixels, dimmed, mix, scale
from worldmap.core.plane import Changes
from worldmap.core.vector_ops import Values

Gains = NDArray[np.uint16]
"""(n, 4) gains out of 256."""


class Sheet:
    """A square of grey or RGBA bytes, whose side is a power of two.

    Attributes:
        repeats: If it does not, its rim goes on for ever, and so should be black.
        changes: The rows written.
    """

    def __init__(self, texels: NDArray[np.uint8], repeats: bool = False) -> None:
        self.texels, self.repeats, self.changes = texels, repeats, Changes()
        self._packed = texels if texels.ndim == 2 else texels.view(np.uint32)

    def nearest(self, u: Float32s, v: Float32s) -> NDArray[Any]:
        """Return the texels at some positions, which this overwrites. RGBA ones come packed."""
        side = len(self.texels)
        for at in (u, v):
            np.floor(at, out=at) if self.repeats else np.clip(at, 0, side - 1, out=at)
        column, row = u.astype(np.int32), v.astype(np.int32)
        if self.repeats:
            column &= side - 1
            row &= side - 1
        row *= side
        row += column
        return self._packed.take(row.astype(np.intp), mode="wrap")

    def between(self, u: Float32s, v: Float32s) -> Pixels:
        """Interpolate a sheet that does not repeat, at a list of positions."""
        side = len(self.texels)
        x, y = (np.clip(at * 256 - 128, 0, side * 256 - 257).astype(np.uint32) for at in (u, v))
        first = ((y >> 8) * side + (x >> 8)).astype(np.intp)
        corners = self._packed.take(first + np.array([[0], [side], [1], [side + 1]]), mode="wrap")
        corners = corners.astype(np.uint32, copy=False)
        upper, lower = mix(corners[:2], corners[2:], x & 255)
        return mix(upper, lower, y & 255)


class Film(NamedTuple):
    """A sheet as it lies on the map in one frame.

    Attributes:
        scale: Texels to a tile, east and south.
        eye: The texel under the eye.
        ramp: Two distances ahead, and its strength at each. It keeps those beyond them.
    """

    sheet: Sheet
    scale: Point
    eye: Point
    ramp: tuple[float, float, float, float]

    def strength(self, ahead: Values) -> Values:
        """Return how much of its effect it has at some distances ahead, from 0 to 1."""
        return np.interp(ahead, self.ramp[:2], self.ramp[2:]).astype(np.float32)

    def places(self, east: Float32s, south: Float32s) -> tuple[Float32s, Float32s]:
        """Return the positions on the sheet of points east and south of the eye."""
        u, v = east * np.float32(self.scale[0]), south * np.float32(self.scale[1])
        u += self.eye[0]
        v += self.eye[1]
        return u, v

    def cover(self, east: Float32s, south: Float32s, strength: Values) -> Float32s:
        """Return a grey sheet's effect, from 0 to 1."""
        cover = self.sheet.nearest(*self.places(east, south)).astype(np.float32)
        cover *= strength * np.float32(1 / 255)
        return cover

    def shining(
        self, east: Float32s, south: Float32s, strength: Float32s, light: Light
    ) -> tuple[Any, Gains]:
        """Return which of a list of points an RGBA sheet lights, and (n, 4) all their light."""
        lit = np.flatnonzero(self.sheet.nearest(*self.places(east, south)))
        added = self.sheet.between(*self.places(east.take(lit), south.take(lit)))
        scale(added, (strength.take(lit) * 256).astype(np.uint32), in_place=True)
        total = added.view(np.uint8).astype(np.uint16)
        total.view(np.uint64)[...] += np.uint64(dimmed(FULL_GAINS, light))
        return lit, np.minimum(total, 256, out=total).reshape(-1, 4)


class Films(NamedTuple):
    """All that lie over one layer.

    Attributes:
        right: With `forward`, the tiles east and south of one tile to the right and one ahead.
        shade: Takes light away. It is so blurred that it can be read at few points.
        fine_shade: Takes light away too.
        haze: Blends towards `haze_color`.
        glow: Adds to the layer's light, up to daylight.
    """

    right: Point
    forward: Point
    shade: Film | None
    fine_shade: Film | None
    haze: Film | None
    glow: Film | None
    haze_color: int


def gains_over(shining: Gains, light: Light) -> NDArray[np.uint64]:
    """Return the packed gains that bring pixels from one light to brighter ones."""
    gains = shining.ravel().astype(np.float32)
    gains *= np.tile((256 / np.maximum((*light, 256), 1)).astype(np.float32), len(shining))
    return gains.astype(np.uint16).view(np.uint64)
