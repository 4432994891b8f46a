"""Finds, on the water round the camera, the spots where waves, glints and foam come and go."""

from typing import NamedTuple

import numpy as np

from worldmap.core.arrays import Float64s, Mask
from worldmap.core.boxes import Box
from worldmap.core.noise import chance
from worldmap.document.properties.ground import WATER
from worldmap.map.map import Map
from worldmap.render.scene.patch import Patch

_NEAR = 48  # Tiles each way, within which there are spots.
_SIDES = 1, -1, 1j, -1j  # East + south * 1j, as positions are here.
_WAVY = 0.2  # The share of open cells that have a wave.
_SURF_LENGTH = 13  # Tiles along a shore, from one breaking wave to the next.
_STRIP = 1 / 8  # Tiles. A bank is sought in strips this wide, going out from a dry cell.
_STRIP_ENDS = np.arange(1, 8)[:, None] * _STRIP
_FOAM_ROOM = 0.1  # Tiles between the shore and the middle of a fleck of foam.


class Survey(NamedTuple):
    """Columns of spots. Each has its x and y first, and last a number that sets its timing.

    Attributes:
        is_open: For each of the map's surfaces, whether it is water with nothing on it.
        shore: After x and y, the way out to sea, east and south.
    """

    is_open: Mask
    waves: Float64s
    glints: Float64s
    shore: Float64s


def survey(world_map: Map, patch: Patch, seconds: float) -> Survey | None:
    """Paint the open water on a patch and find its spots, unless the map has no such water."""
    surfaces, extent = world_map.data.surfaces, world_map.topology
    is_water = np.array([each.terrain in WATER for each in surfaces])
    is_open = is_water & [not each.bridged for each in surfaces]
    if not is_open.any():
        return None
    left, top = patch.corner[0] - extent.left, patch.corner[1] - extent.top
    ids = world_map.data.ids_in(Box(range(top, top + patch.tiles), range(left, left + patch.tiles)))
    wet, dry = is_open.take(ids), ~is_water.take(ids)
    patch.sheet.texels[:] = wet * np.uint8(255)
    patch.rewritten()
    first = patch.tiles // 2 - _NEAR

    def beside(grid: Mask, side: complex = 0) -> Mask:
        row, column = first + int(side.imag), first + int(side.real)
        return grid[row : row + 2 * _NEAR, column : column + 2 * _NEAR]

    def cells(mask: Mask) -> tuple[np.ndarray, np.ndarray]:
        """Return the corners of some near cells, and three random numbers for each."""
        row, column = (each + first for each in np.nonzero(mask))
        on_map = (column + left) % extent.width, (row + top) % extent.height
        luck = np.array([chance(*on_map, salt) for salt in range(3)])
        return column + 1j * row + complex(*patch.corner), luck

    at, luck = cells(np.logical_and.reduce([beside(wet, side) for side in (0, *_SIDES)]))
    waves = np.array([at.real + luck[0], at.imag + luck[1], luck[2] / _WAVY])[:, luck[2] < _WAVY]
    at, luck = cells(beside(wet))
    glints = np.hstack([[at.real + luck[n], at.imag + luck[n - 1], luck[n - 2]] for n in range(3)])
    borders, seaward, shifts = [], [], []
    for side in _SIDES:
        at, luck = cells(beside(wet) & beside(dry, side) & beside(wet, -side))
        for along, shift in zip((-0.25, 0.25), luck, strict=False):
            borders.append(at + 0.5 + 0.5j + side * (0.5 + 1j * (along + 0.2 * shift - 0.1)))
            seaward.append(np.full(len(at), -side, complex))
            shifts.append(shift)
    world_map.animate(0)  # So that the shore's colours do not depend on when they are read.
    shore = _foam(world_map, *map(np.hstack, (borders, seaward, shifts)))
    world_map.animate(seconds)
    return Survey(is_open, waves, glints, shore)


def _foam(world_map: Map, border: np.ndarray, seaward: np.ndarray, luck: Float64s) -> Float64s:
    """Return `Survey.shore` for points where a wet cell meets a dry one."""
    # A wet cell's tile often has the bank painted on it, so its colours say where the water begins.
    land, sea = (_colors(world_map, border + seaward * tiles) for tiles in (-0.5, 1.5))
    between = _colors(world_map, border + seaward * (_STRIP_ENDS - _STRIP / 2))
    off_land, off_sea, off_surf = (abs(between - each).sum(axis=-1) for each in (land, sea, 255))
    is_bank = off_land < np.minimum(off_sea, off_surf)
    at = border + seaward * ((_STRIP_ENDS * is_bank).max(axis=0) + _FOAM_ROOM)
    # Neighbours break together, and whole waves fit between the seams.
    lag = 0.08 * luck
    for along, size in (border.real, world_map.width), (border.imag, world_map.height):
        lag = lag + 0.2 * np.sin(along * 2 * np.pi * max(round(size / _SURF_LENGTH), 1) / size)
    return np.array([at.real, at.imag, seaward.real, seaward.imag, lag])


def _colors(world_map: Map, points: np.ndarray) -> np.ndarray:
    """Return the RGBA of the ground at some points, along one more axis."""
    plane, (_, height, width) = world_map.ground, world_map.ground.tiles.shape
    column, x = np.divmod(np.floor(points.real * width).astype(np.intp), width)
    row, y = np.divmod(np.floor(points.imag * height).astype(np.intp), height)
    tiles = plane.cells.take(world_map.topology.flat_index(column, row))
    return np.asarray(plane.tiles[tiles, y, x][..., None].view(np.uint8), np.int16)
