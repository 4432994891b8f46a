"""The two ways to fetch texels: through the cells, or from a patch flattened beforehand."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldmap.map.plane import Pixels
from worldmap.projection.rows import Light, Source
from worldmap.render.atlas import Atlas, window
from worldmap.render.pixels import tint

Box = tuple[int, int, int, int]
"""Left, top, right and bottom in cells, the last two excluded."""

_MOST_PATCH_SIDE = 8192
_WHOLE_PLANE_TEXELS = 1 << 20


@dataclass(slots=True)
class Patch:
    """Part of a plane at one level, as one picture, so that a texel costs one lookup.

    Attributes:
        bits: A coordinate on the patch, east or south, has this many bits below the whole texel.
        endless: The patch is the whole plane, and overflowing coordinates wrap round it.
    """

    box: Box
    texels: Pixels
    bits: tuple[int, int]
    endless: bool
    version: tuple[object, ...]

    def fetch(self, coordinates: NDArray[np.uint32], out: Pixels) -> None:
        """Look up fixed-point coordinates, shaped (2, *out.shape), which this overwrites."""
        u, v = coordinates
        u >>= self.bits[0]
        v >>= self.bits[1]
        v *= self.texels.shape[1]
        v += u
        # "wrap" is the one mode that writes straight to `out`.
        self.texels.take(v.astype(np.intp), out=out, mode="wrap")


class Patches:
    """Keeps each patch for as long as the camera stays over it and the plane does not change."""

    def __init__(self) -> None:
        self._kept: dict[tuple[object, ...], Patch] = {}
        self._used: dict[tuple[object, ...], Patch] = {}

    def next_frame(self) -> None:
        """Drop the patches that the last frame did without."""
        self._kept, self._used = self._used, {}

    def get(
        self, source: Source, atlas: Atlas, level: int, light: Light, box: Box, lookups: int
    ) -> Patch | None:
        """Return a patch that covers `box`, or None if it would cost more than it saves."""
        key = (source, level, light)
        version = (atlas, atlas.changes.revision, source.plane.cell_changes.revision)
        patch = self._used.get(key) or self._kept.get(key)
        if not (patch and patch.version == version and (patch.endless or _holds(patch.box, box))):
            patch = _flatten(source, atlas.level(level), box, lookups, version)
            if patch is None:
                return None
            tint(patch.texels, light)
        self._used[key] = patch
        return patch


def _holds(outer: Box, inner: Box) -> bool:
    return (
        outer[0] <= inner[0]
        and outer[1] <= inner[1]
        and outer[2] >= inner[2]
        and outer[3] >= inner[3]
    )


def _flatten(
    source: Source, tiles: Pixels, box: Box, lookups: int, version: tuple[object, ...]
) -> Patch | None:
    cells, (_, tile_height, tile_width) = source.plane.cells, tiles.shape
    whole = cells.size * tile_width * tile_height
    endless = source.wrap_x and source.wrap_y and whole.bit_count() == 1
    endless = (
        endless
        and whole <= _WHOLE_PLANE_TEXELS
        and min(cells.shape[0] * tile_height, cells.shape[1] * tile_width) > 1
    )
    left, top, right, bottom = box
    if endless:
        left, top, right, bottom = 0, 0, cells.shape[1], cells.shape[0]
    else:
        margin = (right - left + bottom - top) // 32
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
    width, height = (right - left) * tile_width, (bottom - top) * tile_height
    too_large = max(width, height) > _MOST_PATCH_SIDE or width * height > 12 * lookups + 100_000
    if too_large and not endless:
        return None
    indices = window(
        cells, range(left, right), range(top, bottom), source.wrap_x, source.wrap_y, source.fill
    )
    # Each row of each tile is one block copy.
    tile_rows = indices.astype(np.intp)[:, None] * tile_height + np.arange(tile_height)[:, None]
    texels = tiles.reshape(-1, tile_width).take(tile_rows, 0).reshape(height, width)
    bits = (32 - max(width - 1, 1).bit_length(), 32 - max(height - 1, 1).bit_length())
    return Patch((left, top, right, bottom), texels, bits, endless, version)


def fetch_anywhere(
    source: Source, atlas: Atlas, level: int, u: NDArray[np.int64], v: NDArray[np.int64]
) -> Pixels:
    """Look up whole texels of one level, however far apart or off the plane they are."""
    tiles, cells = atlas.level(level), source.plane.cells
    column, x, inside_x = _split(u, tiles.shape[2], cells.shape[1], source.wrap_x)
    row, y, inside_y = _split(v, tiles.shape[1], cells.shape[0], source.wrap_y)
    tile = cells.take(row * cells.shape[1] + column).astype(np.intp)
    if not (source.wrap_x and source.wrap_y):
        tile = np.where(inside_x & inside_y, tile, source.fill)
    return tiles.take((tile * tiles.shape[1] + y) * tiles.shape[2] + x)


def _split(texel: NDArray[np.int64], tile: int, cells: int, wraps: bool) -> tuple[Any, Any, Any]:
    # Dividing by a scalar is vectorised in numpy, and taking a remainder is not.
    cell = texel // tile
    laps = cell // cells
    return cell - laps * cells, texel - cell * tile, wraps or laps == 0
