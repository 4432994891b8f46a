"""Copies of the samplers' shared arrays in GL textures, updated only where they change."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from arcade.gl import Context, Texture2D
from numpy.typing import NDArray

from worldmap.core.grids import runs
from worldmap.core.pixels import DAYLIGHT
from worldmap.core.plane import Plane
from worldmap.projection.films import Sheet
from worldmap.render.gl.programs import UNITS, pitch_bits
from worldmap.render.textures.grain import SIDE, stone, tones
from worldmap.render.textures.height_pyramid import Pyramid
from worldmap.render.textures.sprite_atlas import SpriteAtlas
from worldmap.render.textures.tile_atlas import Atlas

_TABLES_IN_FLIGHT = 3
_CHEAPER_THAN_A_CALL = 2048
"""Items between two changes that are uploaded too, to make one upload of both."""


class TooLargeError(ValueError):
    """An array does not fit in the driver's largest texture."""


class FlatTexture:
    """Room for a one-dimensional array, folded into rows."""

    def __init__(self, ctx: Context, length: int, components: int, dtype: str) -> None:
        self._pitch, self.length = 1 << pitch_bits(ctx), length
        size = (min(length, self._pitch), -(-length // self._pitch))
        _check_fits(ctx, size)
        self.texture = ctx.texture(
            size, components=components, dtype=dtype, filter=(ctx.NEAREST, ctx.NEAREST)
        )

    def write(self, array: NDArray[Any], start: int, end: int) -> None:
        """Upload `array[start:end]`: the end of one row, whole rows, and the start of another."""
        while start < end:
            row, column = divmod(start, self._pitch)
            width = min(end - start, self._pitch - column)
            height = (end - start) // width if width == self._pitch else 1
            piece = array[start : start + width * height]
            self.texture.write(piece.tobytes(), viewport=(column, row, width, height))
            start += width * height


class TableTexture:
    """One layer's entries."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._textures: deque[FlatTexture | None] = deque([None] * _TABLES_IN_FLIGHT)
        self._version: object = None

    def use(self, entries: Callable[[], NDArray[np.uint32]], version: object = None) -> None:
        """Bind the entries, which are uploaded unless they are of the same version as before."""
        flat = self._textures[0]
        if flat is None or version is None or version != self._version:
            # Writing to the texture that the last frame still reads would wait for that frame.
            self._textures.rotate()
            flat, packed, self._version = self._textures[0], entries(), version
            if flat is None or flat.length < len(packed):
                flat = self._textures[0] = FlatTexture(
                    self._ctx, 1 << len(packed).bit_length(), 4, "u4"
                )
            flat.write(packed, 0, len(packed))
        flat.texture.use(UNITS["table"])


class CellsTexture:
    """A plane's cells."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._revision = ctx, -1
        self._cells: NDArray[Any] | None = None

    def of(self, plane: Plane) -> Texture2D:
        """Return the texture, up to date."""
        cells = plane.cells.reshape(-1)
        if plane.cells is not self._cells:
            self._flat = FlatTexture(self._ctx, len(cells), 1, f"u{cells.itemsize}")
            self._cells, self._revision = plane.cells, -1
        if self._revision != plane.cell_changes.revision:
            for span in _spans(plane.cell_changes.since(self._revision), len(cells), 1):
                self._flat.write(cells, span.start, span.stop)
            self._revision = plane.cell_changes.revision
        return self._flat.texture


class AtlasTexture:
    """An atlas's texels."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._revision, self._count = ctx, -1, 0

    def of(self, atlas: Atlas) -> Texture2D:
        """Return the texture, up to date."""
        if self._count != atlas.count:
            self._flat = FlatTexture(self._ctx, len(atlas.texels), 4, "f1")
            self._count, self._revision = atlas.count, -1
        if self._revision != atlas.changes.revision:
            areas = (atlas.widths * atlas.heights).tolist()
            for span in _spans(atlas.changes.since(self._revision), atlas.count, areas[0]):
                for start, area in zip(atlas.starts.tolist(), areas, strict=False):
                    self._flat.write(
                        atlas.texels, start + span.start * area, start + span.stop * area
                    )
            self._revision = atlas.changes.revision
        return self._flat.texture


class SoftTexture:
    """The one picture of an atlas, which never changes, for the driver to interpolate."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._texture: Texture2D | None = None

    def of(self, atlas: Atlas) -> Texture2D:
        """Return the texture."""
        if self._texture is None:
            picture, ctx = atlas.level(0)[1], self._ctx
            self._texture = ctx.texture(picture.shape[::-1], data=picture.data)
            self._texture.build_mipmaps()
            self._texture.filter = (ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR)
        return self._texture


class SheetTexture:
    """A film's sheet."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._revision = ctx, -1

    def of(self, sheet: Sheet) -> Texture2D:
        """Return the texture, up to date."""
        ctx, side = self._ctx, len(sheet.texels)
        if self._revision < 0:
            wrap = ctx.REPEAT if sheet.repeats else ctx.CLAMP_TO_EDGE
            self._texture = ctx.texture(
                (side, side), components=sheet.texels[0, 0].size, wrap_x=wrap, wrap_y=wrap
            )
        if self._revision != sheet.changes.revision:
            for rows in _spans(sheet.changes.since(self._revision), side, side):
                part = sheet.texels[rows.start : rows.stop]
                self._texture.write(
                    part.reshape(-1).data, viewport=(0, rows.start, side, len(rows))
                )
            self._revision = sheet.changes.revision
        return self._texture


class LandTexture:
    """A height pyramid, as a texture's mipmaps."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._revision = ctx, -1

    def of(self, pyramid: Pyramid) -> Texture2D:
        """Return the texture, up to date."""
        ctx, rows = self._ctx, len(pyramid.levels[0])
        if self._revision < 0:
            size = (pyramid.levels[0].shape[1], rows)
            _check_fits(ctx, size)
            wrap_x, wrap_y = (
                ctx.REPEAT if wraps else ctx.CLAMP_TO_EDGE
                for wraps in (pyramid.topology.wrap_x, pyramid.topology.wrap_y)
            )
            self._texture = ctx.texture(
                size, components=2, dtype="f4", wrap_x=wrap_x, wrap_y=wrap_y
            )
            self._texture.build_mipmaps()  # Arcade's only way to allocate the levels.
            self._texture.filter = (ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR)
        if self._revision != pyramid.changes.revision:
            changed = pyramid.changes.since(self._revision)
            for run in [range(rows)] if changed is None else runs(changed):
                for level, samples in enumerate(pyramid.levels):
                    part = pyramid.rows_over(run, level)
                    data = np.ascontiguousarray(samples[part.start : part.stop]).view(np.float32)
                    self._texture.write(
                        data.data, level, (0, part.start, samples.shape[1], len(part))
                    )
            self._revision = pyramid.changes.revision
        return self._texture


class SpriteAtlasTexture:
    """A sprite atlas's texels."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._length, self._used = ctx, 0, 0

    def of(self, sprite_atlas: SpriteAtlas) -> Texture2D:
        """Return the texture, up to date."""
        if self._length != len(sprite_atlas.texels):
            self._flat = FlatTexture(self._ctx, len(sprite_atlas.texels), 4, "f1")
            self._length, self._used = len(sprite_atlas.texels), 0
        self._flat.write(sprite_atlas.texels, self._used, sprite_atlas.used)
        self._used = sprite_atlas.used
        return self._flat.texture


@lru_cache(maxsize=4)
def stone_texture(ctx: Context) -> Texture2D:
    """Return the block of stone, with a row for each level and height."""
    rows = tones(DAYLIGHT).take(stone().reshape(-1, SIDE * SIDE))
    return ctx.texture(rows.shape[::-1], data=rows.data, filter=(ctx.NEAREST,) * 2)


def _spans(changed: NDArray[np.intp] | None, count: int, item_size: int) -> Iterable[range]:
    return [range(count)] if changed is None else runs(changed, _CHEAPER_THAN_A_CALL // item_size)


def _check_fits(ctx: Context, size: tuple[int, int]) -> None:
    if max(size) > ctx.info.MAX_TEXTURE_SIZE:
        raise TooLargeError(
            f"this map needs a {size[0]}x{size[1]} texture, "
            f"and the GL driver's largest is {ctx.info.MAX_TEXTURE_SIZE} a side"
        )
