"""Adds the grain of the stone to rock, with one lookup for each two pixels."""

import numpy as np

from worldmap.core import pixels
from worldmap.core.arrays import Float32s, Indices, Ints
from worldmap.core.pixels import Light, Pixels
from worldmap.render.textures.grain import BITS, LEVELS, SIDE, Grain, stone, tones

# East, south and up share one number, so that one addition steps all three along a span.
_FRACTION = 4
_FIELD = BITS + _FRACTION


def carve(
    colors: Pixels,
    rocky: Indices,
    first: Float32s,
    stride: Float32s,
    levels: Indices,
    grain: Grain,
    light: Light,
) -> None:
    """Shade some spans of (pixels, spans) colours.

    Args:
        first: (3, n) each span's first pixel, in tiles east, south and up.
        stride: The step from there to the next pixel.
        levels: The ground's detail level on each span.
    """
    scale = np.array(grain.scale, np.float32)[:, None] * 2**_FRACTION
    start = _packed(np.floor((first + stride / 2) * scale).astype(np.int32) & (1 << _FIELD) - 1)
    step = _packed(np.rint(stride * (2 * scale)).astype(np.int32))
    places = step * np.arange(len(colors) // 2, dtype=np.int32)[:, None]
    places += start
    index = (levels - grain.finer).clip(0, LEVELS - 1).astype(np.int32) << 3 * BITS
    for axis in range(3):
        field = places >> _FRACTION * (axis + 1)
        field &= SIDE - 1 << BITS * axis
        field += index
        index = field
    facets = tones(light).take(stone().take(index.astype(np.intp), mode="wrap"), mode="wrap")
    rock = colors.take(rocky, 1)
    pairs = rock.reshape(len(facets), 2, -1)
    shaded = pixels.over(facets, np.minimum(pairs[:, 0], pairs[:, 1]), in_place=True)
    shaded |= pixels.OPAQUE
    np.copyto(pairs, shaded[:, None], where=pairs < pixels.OPAQUE)
    for line, own in zip(colors, rock, strict=True):
        line[rocky] = own


def _packed(fields: Ints) -> Ints:
    east, south, up = fields
    return np.asarray(east + (south << _FIELD) + (up << 2 * _FIELD))
