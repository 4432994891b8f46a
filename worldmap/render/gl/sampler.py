"""Turns a scene into pixels with GLSL."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from arcade.gl import Context, Framebuffer, Geometry

from worldmap.core.pixels import Light
from worldmap.projection.films import Films
from worldmap.projection.table import Rows, Source
from worldmap.projection.warp import Warp
from worldmap.render.gl import packing, textures
from worldmap.render.gl.programs import UNITS, Shader, shader
from worldmap.render.gl.state import show
from worldmap.render.layers import (
    Scene,
    Slices,
    Sprites,
)
from worldmap.render.textures.grain import SIDE, Grain
from worldmap.render.textures.tile_atlas import atlas_of

_Copy = TypeVar("_Copy")
_MOST_LEVELS = 16
_SPARE = 1.3  # Room for a warp's canvas to grow.


class GLSampler:
    """Keeps the textures that one frame leaves for the next."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._copies: WeakKeyDictionary[object, dict[type, Any]] = WeakKeyDictionary()
        self._tables: list[textures.TableTexture] = []
        self._offscreen: Framebuffer | None = None
        self._is_new = True
        self._reach, self._offsets = 1.0, textures.TableTexture(ctx)

    def draw(self, scene: Scene, size: tuple[int, int]) -> None:
        """Draw over the active viewport, which is `size` pixels large."""
        relief = next((layer for layer in scene.layers if isinstance(layer, Slices)), None)
        if self._is_new:  # Compiled at dusk, or in the first turn, these would be a hitch.
            self._is_new = False
            shader(self._ctx, "relief" if relief else "rows", lit=True)
            shader(self._ctx, "warp")
        if scene.block == 1 and relief is None and not scene.warp:
            self._draw_layers(scene)
            return
        # Relief needs a depth buffer, and the host's is not ours to clear.
        offscreen = self._offscreen_of(scene.size, _SPARE if scene.warp else 1.0)
        red = green = blue = alpha = 0
        if relief:  # Fog closes any gap between the sky and the last slice.
            horizon = slice(min(relief.horizon, scene.size[1] - 1), None)
            red, green, blue, alpha = relief.fog_color(horizon)[:1].view(np.uint8).tolist()
        with offscreen.activate():
            offscreen.viewport, offscreen.depth_mask = (0, 0, *scene.size), True
            offscreen.clear(color=(red, green, blue, alpha))
            self._draw_layers(scene)
        self._ctx.disable(self._ctx.DEPTH_TEST)
        canvas = offscreen.color_attachments[0]
        shown = (size[0] / scene.block, size[1] / scene.block)
        if scene.warp:
            canvas.use(UNITS["picture"])
            self._show_warped(scene.warp, shown, scene.size[1])
        else:
            top, bottom = (
                rows / canvas.height for rows in (scene.size[1], scene.size[1] - shown[1])
            )
            show(self._ctx, canvas, (0, top, shown[0] / canvas.width, bottom), scene.opaque)

    def _show_warped(self, warp: Warp, shown: tuple[float, float], canvas_height: int) -> None:
        self._ctx.disable(self._ctx.BLEND)
        self._offsets.use(lambda: packing.of_warp(warp), warp)
        program = shader(self._ctx, "warp")
        program.set(corners=(0, 0, *shown), size=warp.size, canvas_height=canvas_height)
        program.draw()

    def _draw_layers(self, scene: Scene) -> None:
        ctx, blending, behind_hills = self._ctx, False, False
        while len(self._tables) < len(scene.layers):
            self._tables.append(textures.TableTexture(ctx))
        for layer, table in zip(scene.layers, self._tables, strict=False):
            solid = not isinstance(layer, Sprites) and layer.source.backdrop is not None
            if solid == blending:
                (ctx.disable if solid else ctx.enable)(ctx.BLEND)
                blending = not solid
            behind_hills |= isinstance(layer, Slices)
            if behind_hills:
                (ctx.disable if isinstance(layer, Rows) else ctx.enable)(ctx.DEPTH_TEST)
                ctx.active_framebuffer.depth_mask = solid
            if isinstance(layer, Rows):
                self._rows(layer, table, scene.size)
            elif isinstance(layer, Slices):
                self._relief(layer, table, scene.size)
            else:
                self._sprites(layer, table, scene.size)

    def _rows(self, rows: Rows, texture: textures.TableTexture, size: tuple[int, int]) -> None:
        table, atlas = rows.table, atlas_of(rows.source)
        texture.use(lambda: packing.of_table(table, atlas), (table, id(atlas), atlas.count))
        a, b, c, d, e, f = rows.placement
        if table.soft:
            program = shader(self._ctx, "soft")
            self._copy(atlas, textures.SoftTexture).of(atlas).use(UNITS["picture"])
        else:
            program = shader(self._ctx, "rows", lit=rows.films is not None)
            # Single floats are precise only near zero, so positions count from a cell nearby.
            width, height = rows.source.tile_size
            (column, c), (row, f) = divmod(c, width), divmod(f, height)
            self._use_plane(program, rows.source, column, row)
        self._use_light(program, rows.light, rows.films)
        program.set(axes=(a, d, b, e), origin=(c, f), run=(table.top, len(rows)), size=size)
        program.draw()

    def _relief(
        self, slices: Slices, texture: textures.TableTexture, size: tuple[int, int]
    ) -> None:
        source, land, sun = slices.source, slices.land, slices.sunlight
        program = shader(self._ctx, "relief", lit=slices.films is not None)
        texture.use(lambda: packing.of_slices(slices))
        self._copy(land, textures.LandTexture).of(land).use(UNITS["land"])
        (x, y), width, height = slices.eye, land.topology.width, land.topology.height
        column, row = x * slices.cells_to_a_tile[0], y * slices.cells_to_a_tile[1]
        self._use_plane(program, source, column // 1, row // 1)
        self._use_light(program, slices.light, slices.films)
        self._reach = slices.reach
        self._use_grain(program, slices.grain, x // 1, y // 1)
        program.set(
            size=size,
            columns=slices.columns,
            first_row=2 * len(slices),
            axes=(*slices.right, *slices.forward),
            eye=(column % 1, row % 1, *slices.cells_to_a_tile),
            land_place=(x / width, y / height, 1 / width, 1 / height),
            sunlight=(*sun.towards, sun.gradient, sun.steepness),
            sunshine=(sun.contrast, sun.shadows, land.spacing),
            per_height=slices.per_height,
            centre_x=slices.centre_x,
            focal=slices.focal,
            flare=slices.flare,
            nearest=slices.nearest,
            reach=slices.reach,
            texels_to_a_tile=source.tile_size[0] * slices.smooth,
            top_level=source.top_level,
            level_starts=(*atlas_of(source).starts.tolist(), *[0] * _MOST_LEVELS)[:_MOST_LEVELS],
        )
        pieces = (len(slices) - 1) * slices.columns
        program.draw(_mesh(self._ctx, slices.columns, pieces.bit_length()), 6 * pieces)

    def _sprites(
        self, sprites: Sprites, texture: textures.TableTexture, size: tuple[int, int]
    ) -> None:
        program, sprite_atlas = shader(self._ctx, "sprites"), sprites.atlas
        texture.use(lambda: packing.of_sprites(sprites))
        self._copy(sprite_atlas, textures.SpriteAtlasTexture).of(sprite_atlas).use(
            UNITS["sprite_atlas"]
        )
        program.set(size=size, reach=self._reach, steady=float(sprites.steady), hole=sprites.hole)
        program.draw(_mesh(self._ctx, 0, max(len(sprites).bit_length(), 8)), 6 * len(sprites))

    def _use_plane(self, program: Shader, source: Source, column: float, row: float) -> None:
        """Bind a plane, up to date, with positions counting from a cell."""
        plane, atlas = source.plane, atlas_of(source)
        self._copy(plane, textures.CellsTexture).of(plane).use(UNITS["cells"])
        self._copy(atlas, textures.AtlasTexture).of(atlas).use(UNITS["atlas"])
        program.set(
            grid=(*plane.cells.shape[::-1], column, row),
            wraps=(source.wrap_x, source.wrap_y),
            tile_size=source.tile_size,
            fill=source.fill,
        )

    def _use_light(self, program: Shader, light: Light, films: Films | None) -> None:
        program.set(light=(light[0] / 256, light[1] / 256, light[2] / 256))
        if films:
            haze = tuple(channel / 255 for channel in films.haze_color.to_bytes(4, "little")[:3])
            program.set(
                films=packing.of_films(films),
                compass=(*films.right, *films.forward),
                haze_color=haze,
            )
            for name in ("shade", "fine_shade", "haze", "glow"):
                if film := getattr(films, name):
                    texture = self._copy(film.sheet, textures.SheetTexture).of(film.sheet)
                    texture.use(UNITS[f"{name}_film"])

    def _use_grain(self, program: Shader, grain: Grain | None, column: float, row: float) -> None:
        """Bind the stone, with positions counting from a cell."""
        program.set(grain=(*grain.scale, grain.finer) if grain else (0, 0, 0, 0))
        if grain:
            textures.stone_texture(self._ctx).use(UNITS["stone"])
            east, south, _ = grain.scale
            program.set(grain_origin=(column % (SIDE / east), row % (SIDE / south)))

    def _copy(self, original: object, kind: Callable[[Context], _Copy]) -> _Copy:
        """Return an array's texture, which lives for as long as the array and this sampler do."""
        copies: dict[Any, _Copy] = self._copies.setdefault(original, {})
        if kind not in copies:
            copies[kind] = kind(self._ctx)
        return copies[kind]

    def _offscreen_of(self, size: tuple[int, int], spare: float) -> Framebuffer:
        ctx = self._ctx
        had = self._offscreen.size if self._offscreen else (0, 0)
        # A warp's canvas changes from frame to frame, so one that is a little too large is kept.
        if self._offscreen is None or not all(
            n <= m <= 2 * n for n, m in zip(size, had, strict=True)
        ):
            width, height = (max(min(int(n * spare), ctx.info.MAX_TEXTURE_SIZE), n) for n in size)
            size = width, height
            self._offscreen = ctx.framebuffer(
                color_attachments=[ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))],
                depth_attachment=ctx.depth_texture(size),
            )
        return self._offscreen


@lru_cache(maxsize=8)
def _mesh(ctx: Context, columns: int, count_bits: int) -> Geometry:
    """Return 2 ** count_bits quads: a grid `columns` wide, or separate ones if that is 0."""
    quads = np.arange(1 << count_bits)
    corner, below = (quads + quads // columns, columns + 1) if columns else (4 * quads, 2)
    indices = (corner[:, None] + [0, 1, below, 1, below + 1, below]).astype(np.uint32)
    return ctx.geometry(index_buffer=ctx.buffer(data=indices.data), mode=ctx.TRIANGLES)
