"""Turns a scene into pixels with GLSL."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from arcade.gl import Context, Framebuffer, Geometry

from worldmap.projection import scenery
from worldmap.projection.lens import NEAREST
from worldmap.projection.rows import Light, Rows, Source
from worldmap.projection.slices import ELONGATION, HIGHLIGHT, Slices
from worldmap.render.atlas import atlas_of
from worldmap.render.gl import entries, textures
from worldmap.render.gl.programs import UNITS, shader
from worldmap.render.gl.screen import show
from worldmap.render.land import pyramid_of
from worldmap.render.scene import Scene, Sprites

_Copy = TypeVar("_Copy")
_Draw = Callable[[dict[str, Any]], None]
_TABLES_IN_FLIGHT = 3
_MOST_LEVELS = 16


class GLSampler:
    """Keeps the textures that one frame leaves for the next."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._copies: WeakKeyDictionary[object, dict[type, Any]] = WeakKeyDictionary()
        self._tables: list[textures.FlatTexture | None] = [None] * _TABLES_IN_FLIGHT
        self._offscreen: Framebuffer | None = None
        self._reach = 1.0

    def draw(self, scene: Scene, size: tuple[int, int]) -> None:
        """Draw over the active viewport, which is `size` pixels large."""
        # Everything is uploaded before anything is drawn, so that no upload waits for the driver.
        parts = [
            self._rows(layer, scene.size[0]) if isinstance(layer, Rows)
            else self._relief(layer) if isinstance(layer, Slices)
            else self._sprites(layer)
            for layer in scene.layers
        ]  # fmt: skip
        self._upload(np.concatenate([packed for packed, _ in parts]))
        if scene.block == 1 and not any(isinstance(layer, Slices) for layer in scene.layers):
            self._draw_layers(scene, parts)
            return
        # Relief needs a depth buffer, and the host's is not ours to clear.
        offscreen = self._offscreen_of(scene.size)
        with offscreen.activate():
            offscreen.clear()
            self._draw_layers(scene, parts)
        right, down = (size[axis] / scene.block / scene.size[axis] for axis in (0, 1))
        show(self._ctx, offscreen.color_attachments[0], (0, 1, right, 1 - down), scene.opaque)

    def _draw_layers(self, scene: Scene, parts: list[tuple[entries.Entries, _Draw]]) -> None:
        ctx, first, behind_hills = self._ctx, 0, False
        for layer, (packed, draw) in zip(scene.layers, parts, strict=True):
            solid = not isinstance(layer, Sprites) and layer.source.backdrop is not None
            (ctx.disable if solid else ctx.enable)(ctx.BLEND)
            behind_hills |= isinstance(layer, Slices)
            if behind_hills:
                (ctx.disable if isinstance(layer, Rows) else ctx.enable)(ctx.DEPTH_TEST)
                ctx.active_framebuffer.depth_mask = solid
            draw({"first": first, "size": scene.size, "light": _fractions(layer.light)})
            first += len(packed)
        if behind_hills:
            ctx.active_framebuffer.depth_mask = True
            ctx.disable(ctx.DEPTH_TEST)

    def _rows(self, rows: Rows, width: int) -> tuple[entries.Entries, _Draw]:
        atlas = atlas_of(rows.source)
        packed, origin = entries.of_rows(rows, atlas, width)
        if rows.soft:
            picture = self._copy(atlas, textures.SoftTexture).of(atlas)

            def draw_soft(common: dict[str, Any]) -> None:
                picture.use(UNITS["picture"])
                program = shader(self._ctx, "soft")
                program.set(**common, run=(rows.top, 0, len(rows)))
                program.draw()

            return packed, draw_soft
        bind = self._plane(rows.source, origin)

        def draw(common: dict[str, Any]) -> None:
            uniforms = bind()
            # A program for each count of samples spares near rows the far rows' loop.
            for (samples, stride), alike in groupby(rows.detail.bands, lambda band: band[2:4]):
                bands, program = list(alike), shader(self._ctx, "rows", samples)
                run = (rows.top, bands[0].first, bands[-1].end)
                program.set(**common, **uniforms, run=run, stride=stride)
                program.draw()

        return packed, draw

    def _relief(self, slices: Slices) -> tuple[entries.Entries, _Draw]:
        view, source, lens, extent = (
            slices.view,
            slices.source,
            slices.view.lens,
            slices.view.topology,
        )
        pyramid, sky = (
            pyramid_of(view.heights, slices.sun_heading),
            atlas_of(Source(scenery.clouds())),
        )
        land = self._copy(pyramid, textures.LandTexture).of(pyramid)
        clouds = self._copy(sky, textures.SoftTexture).of(sky)
        (column, east), (row, south) = (
            divmod(view.x - extent.left, 1),
            divmod(view.y - extent.top, 1),
        )
        bind = self._plane(source, (column, row))
        level, raised = lens.depth_and_drop(0.0, 0.0), lens.depth_and_drop(0.0, 1.0)
        self._reach = max(float(np.abs(slices.ahead).max()), view.reach)
        uniforms = {
            "columns": slices.columns,
            "first_row": 2 * len(slices),
            "axes": (*view.right, *view.forward),
            "eye": (east, south),
            "land_place": (
                (column + east) / extent.width, (row + south) / extent.height,
                1 / extent.width, 1 / extent.height,
            ),
            "per_height": (raised[0] - level[0], raised[1] - level[1]),
            "lens": (lens.centre_x, lens.focal, lens.flare, NEAREST),
            "reach": self._reach,
            "detail": (source.tile_size[0] * slices.smooth, ELONGATION, source.top_level, HIGHLIGHT),
            "level_starts": (*atlas_of(source).starts.tolist(), *[0] * _MOST_LEVELS)[:_MOST_LEVELS],
            "shadows": 0.0,
        }  # fmt: skip
        if weather := slices.weather:
            place = tuple(value / scenery.CLOUD_TEXELS for value in (*weather.eye, *weather.scale))
            uniforms |= {"shadows": weather.shadows, "cloud_place": place}

        def draw(common: dict[str, Any]) -> None:
            land.use(UNITS["land"])
            clouds.use(UNITS["clouds"])
            program = shader(self._ctx, "relief")
            program.set(**common, **uniforms, **bind())
            pieces = (len(slices) - 1) * slices.columns
            program.draw(_mesh(self._ctx, slices.columns, pieces.bit_length()), 6 * pieces)

        return entries.of_slices(slices), draw

    def _sprites(self, sprites: Sprites) -> tuple[entries.Entries, _Draw]:
        gallery = self._copy(sprites.gallery, textures.GalleryTexture).of(sprites.gallery)

        def draw(common: dict[str, Any]) -> None:
            gallery.use(UNITS["gallery"])
            program = shader(self._ctx, "sprites")
            program.set(**common, reach=self._reach)
            program.draw(_mesh(self._ctx, 0, max(len(sprites).bit_length(), 8)), 6 * len(sprites))

        return entries.of_sprites(sprites), draw

    def _plane(self, source: Source, origin: tuple[float, float]) -> Callable[[], dict[str, Any]]:
        """Bring a plane's textures up to date. The result binds them and returns their uniforms."""
        plane, atlas = source.plane, atlas_of(source)
        cells = self._copy(plane, textures.CellsTexture).of(plane)
        texels = self._copy(atlas, textures.AtlasTexture).of(atlas)

        def bind() -> dict[str, Any]:
            cells.use(UNITS["cells"])
            texels.use(UNITS["atlas"])
            return {
                "grid": (*plane.cells.shape[::-1], *origin),
                "wraps": (float(source.wrap_x), float(source.wrap_y)),
                "tile_size": source.tile_size,
                "fill": source.fill,
            }

        return bind

    def _copy(self, original: object, kind: Callable[[Context], _Copy]) -> _Copy:
        """Return an array's texture, which lives for as long as the array and this sampler do."""
        copies: dict[Any, _Copy] = self._copies.setdefault(original, {})
        if kind not in copies:
            copies[kind] = kind(self._ctx)
        return copies[kind]

    def _upload(self, packed: entries.Entries) -> None:
        # Writing to the table that the last frame still reads would wait for that frame.
        table = self._tables.pop(0)
        if table is None or table.length < len(packed):
            table = textures.FlatTexture(self._ctx, 1 << len(packed).bit_length(), 4, "u4")
        self._tables.append(table)
        table.write(packed, 0, len(packed))
        table.texture.use(UNITS["table"])

    def _offscreen_of(self, size: tuple[int, int]) -> Framebuffer:
        ctx = self._ctx
        if self._offscreen is None or self._offscreen.size != size:
            self._offscreen = ctx.framebuffer(
                color_attachments=[ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))],
                depth_attachment=ctx.depth_texture(size),
            )
        return self._offscreen


def _fractions(light: Light) -> tuple[float, float, float]:
    return light[0] / 256, light[1] / 256, light[2] / 256


@lru_cache(maxsize=8)
def _mesh(ctx: Context, columns: int, count_bits: int) -> Geometry:
    """Return 2 ** count_bits quads: a grid `columns` wide, or separate ones if that is 0."""
    quads = np.arange(1 << count_bits)
    corner, below = (quads + quads // columns, columns + 1) if columns else (4 * quads, 2)
    indices = (corner[:, None] + [0, 1, below, 1, below + 1, below]).astype(np.uint32)
    return ctx.geometry(index_buffer=ctx.buffer(data=indices.data), mode=ctx.TRIANGLES)
