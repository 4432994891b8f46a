"""The render system: reads the camera, the look, Transform and Billboard, and makes a scene."""

import operator
from dataclasses import replace

from worldmap.core.grids import CLAMP
from worldmap.core.pixels import packed, scale
from worldmap.core.plane import Plane
from worldmap.ecs.world import World, resources_of, run_render_phase
from worldmap.effects import Fade
from worldmap.projection.affine import Affine
from worldmap.projection.atmosphere.clouds import Clouds
from worldmap.projection.atmosphere.fog import Atmosphere, atmosphere_of
from worldmap.projection.atmosphere.sky import clear_rows, sky_rows
from worldmap.projection.camera import Camera
from worldmap.projection.flat_rows import ground_rows
from worldmap.projection.scanlines import Scanlines
from worldmap.projection.table import LightMap, Rows, Source
from worldmap.projection.view import View
from worldmap.render.layers import Layer, Scene
from worldmap.render.scene.collect_billboards import FARTHEST_SCENERY
from worldmap.render.scene.place_billboards import billboards
from worldmap.render.scene.relief_slices import slices_of
from worldmap.render.textures.sprite_atlas import SpriteAtlas

LARGEST_SIDE = 16384
_BACKDROP = (24, 32, 56)
_MIST = (240, 244, 250)
_THICKEST_MIST = 0.85


def checked_size(size: tuple[int, int]) -> tuple[int, int]:
    """Return a frame's width and height as ints, or raise a `ValueError` that shows them."""
    try:
        width, height = (operator.index(side) for side in size)
    except TypeError:
        raise ValueError(f"a size is two whole numbers of pixels, not {size}") from None
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
        raise ValueError(f"a frame is 1 to {LARGEST_SIDE} pixels a side, not {width}x{height}")
    return width, height


def ground_source(world: World, plane: Plane) -> Source:
    """Return a plane the size of the map, with the map's edges and background."""
    extent, backdrop = world.map.topology, (world.map.background or _BACKDROP)[:3]
    fill = {"edge": CLAMP, "corner": int(plane.cells[0, 0])}.get(world.look.beyond_edge, 0)
    return Source(plane, extent.wrap_x, extent.wrap_y, fill, backdrop)


class RenderSystem:
    """Decides what one renderer shows.

    Attributes:
        camera: Used in place of the world's, for a second view of one world.
        ground: Drawn in place of the map's picture.
    """

    def __init__(self, subject: World | Affine, camera: Camera | None = None) -> None:
        self.subject = subject
        self.camera = camera
        self.ground: Plane | None = None
        self.last_view: View | None = None
        self._sprite_atlas = SpriteAtlas()

    def view(self, size: tuple[int, int]) -> View:
        """Return the projection as it is now."""
        world = self.subject
        if isinstance(world, Affine):
            raise TypeError("project and pick need a World: an Affine has no camera")
        look = world.look
        table = Scanlines(size, world.time, self.camera or world.camera, world.map.tile_width)
        table.curvature = look.curvature
        if look.resolution:
            table.block = max(round(size[1] / look.resolution), 1)
        story = resources_of(world).story
        table.finish([*world.effects, *[Fade(story.fade, story.fade_color)] * (story.fade > 0)])
        return View(world.map, table, look.view_distance)

    def scene(self, size: tuple[int, int]) -> Scene:
        """Return everything to draw, as it is now."""
        subject = self.subject
        if isinstance(subject, Affine):
            table = Scanlines(size, subject.time, Camera())
            table.block = subject.block_for(size)
            table.finish(subject.effects)
            layer = _under_effects(subject.rows(table), table)
            return Scene(table.size_in_blocks, table.block, [layer], opaque=False)
        run_render_phase(subject)
        view = self.last_view = self.view(size)
        subject.map.scenery.prepare(*view.centre, min(view.reach, FARTHEST_SCENERY))
        subject.map.animate(subject.time)
        return Scene(view.table.size_in_blocks, view.table.block, self._layers(subject, view))

    def _layers(self, world: World, view: View) -> list[Layer]:
        look, table, air = world.look, view.table, atmosphere_of(view, world.look)
        clouds = Clouds(view, look) if look.cloud_height or look.cloud_shadows else None
        if clouds and clouds.mist:
            lit = tuple(color * gain >> 8 for color, gain in zip(_MIST, air.light, strict=True))
            table.put_beneath(scale(packed(lit), round(256 * _THICKEST_MIST * clouds.mist)))
        light_map = clouds.light_map() if clouds else None
        sky, ground = sky_rows(view, air, look), self._ground(world, view, air, light_map)
        if self._sprite_atlas.cluttered:
            self._sprite_atlas = SpriteAtlas()
        sprites, heights = billboards(world, view, air, light_map, self._sprite_atlas)
        layers: list[Layer]
        if clouds is None or clouds.height is None:
            layers = [*sky, *ground, sprites]
        elif view.lens.eye_z < clouds.height:
            layers = [*sky, clouds.layer_rows(air, clouds.height), *ground, sprites]
        else:
            low, layer = heights < clouds.height, clouds.layer_rows(air, clouds.height)
            layers = [*sky, *ground, sprites.where(low), layer, sprites.where(~low)]
        return [_under_effects(layer, table) for layer in layers if len(layer)]

    def _ground(
        self, world: World, view: View, air: Atmosphere, light_map: LightMap | None
    ) -> list[Layer]:
        look, source = world.look, ground_source(world, self.ground or world.map.ground)
        if view.heights.flat:
            ground = ground_rows(view, air, source, look.sampling == "smooth")
            ground.light_map = light_map and light_map.along(view.right, view.forward)
            return [ground]
        source = source._replace(grained=bool(world.map.cover.rock))
        slices = slices_of(view, air, source, look, light_map)
        return [slices or clear_rows(air, air.sky_rows, air.rows)]


def _under_effects(layer: Layer, table: Scanlines) -> Layer:
    """Sprites and slices have read the table already."""
    if isinstance(layer, Rows) and (table.shifts is not None or table.overlays is not None):
        return replace(layer, table=table.applied_to(layer.table))
    return layer
