"""The render system: reads the camera, the look, Transform and Billboard, and makes a scene."""

import operator
from dataclasses import replace

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.core.garbage import uncollected
from worldmap.core.grids import CLAMP
from worldmap.core.pixels import packed, scale
from worldmap.core.plane import Plane
from worldmap.ecs.world import World, resources_of, run_render_phase
from worldmap.effects import Fade
from worldmap.projection.affine import Affine
from worldmap.projection.atmosphere.climate import Climate, climate_of
from worldmap.projection.atmosphere.clouds import Clouds
from worldmap.projection.atmosphere.fog import atmosphere_of
from worldmap.projection.atmosphere.sky import clear_rows, sky_rows
from worldmap.projection.camera import Camera
from worldmap.projection.films import Films
from worldmap.projection.scanlines import Scanlines
from worldmap.projection.table import Rows, Source
from worldmap.projection.view import View
from worldmap.render.layers import Layer, Scene, Sprites
from worldmap.render.scene.cutout import Cutout
from worldmap.render.scene.entity_billboards import entity_billboards
from worldmap.render.scene.flat_ground import flat_ground
from worldmap.render.scene.lamps import Lamps
from worldmap.render.scene.moment import Moment
from worldmap.render.scene.place_billboards import placed
from worldmap.render.scene.precipitation import precipitation
from worldmap.render.scene.relief_slices import slices_of
from worldmap.render.scene.scenery_billboards import FARTHEST_SCENERY, scenery_billboards
from worldmap.render.scene.shadows import SceneryShadows, sunshine
from worldmap.render.scene.sky_lights import sky_lights
from worldmap.render.scene.trails import trails
from worldmap.render.scene.water import Water, water_specks
from worldmap.render.scene.water_survey import Survey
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


def climate_in(world: World) -> Climate:
    """Return a world's light and weather now."""
    state = resources_of(world)
    amounts = state.ambience.amounts or {world.weather: 1.0}
    return climate_of(world.look, world.time, amounts, state.dice.seed)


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
        self._shadows, self._water, self._lamps = SceneryShadows(), Water(), Lamps()

    def view(self, size: tuple[int, int], climate: Climate | None = None) -> View:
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
        fade = [Fade(story.fade, story.fade_color)] if story.fade > 0 else []
        table.finish([*world.effects, *fade])
        distance = (climate or climate_in(world)).view_distance
        return View(world.map, table, distance, look.show_round_horizon)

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
        look, climate = subject.look, climate_in(subject)
        view = self.last_view = self.view(size, climate)
        subject.map.scenery.prepare(*view.centre, min(view.reach, FARTHEST_SCENERY))
        subject.map.animate(subject.time)
        if self._sprite_atlas.cluttered:
            self._sprite_atlas = SpriteAtlas()
        air = atmosphere_of(view, look, climate)
        with uncollected():
            layers = self._layers(Moment(subject, look, view, climate, air, self._sprite_atlas))
        return Scene(view.table.size_in_blocks, view.table.block, layers, warp=view.warp)

    def _layers(self, moment: Moment) -> list[Layer]:
        look, view, air, table = moment.look, moment.view, moment.air, moment.view.table
        clouds = Clouds(view, look) if look.cloud_height or look.cloud_shadows else None
        if clouds and clouds.mist:
            lit = tuple(color * gain >> 8 for color, gain in zip(_MIST, air.light, strict=True))
            table.put_beneath(scale(packed(lit), round(256 * _THICKEST_MIST * clouds.mist)))
        water = self._water.find(moment)
        films = self._films(moment, clouds, water)
        sky, ground = sky_rows(view, air, look), self._ground(moment, films)
        sprites, heights = self._sprites(moment, films, water)
        layers: list[Layer]
        if clouds is None or clouds.height is None:
            layers = [*sky, *ground, sprites]
        elif view.lens.eye_z < clouds.height:
            layers = [*sky, clouds.layer_rows(air, clouds.height), *ground, sprites]
        else:
            low, layer = heights < clouds.height, clouds.layer_rows(air, clouds.height)
            layers = [*sky, *ground, sprites.where(low), layer, sprites.where(~low)]
        return [
            _under_effects(layer, table)
            for layer in (*layers, *precipitation(moment))
            if len(layer)
        ]

    def _films(self, moment: Moment, clouds: Clouds | None, water: Survey | None) -> Films | None:
        view, climate = moment.view, moment.climate
        high_sun = sunshine(climate) * min(climate.sun.elevation / 24, 1)
        found = (
            clouds.shade(high_sun) if clouds else None,
            self._shadows.film(moment),
            self._water.sheen(moment) if water else None,
            self._lamps.film(moment),
        )
        return Films(view.right, view.forward, *found, moment.air.fog_color) if any(found) else None

    def _sprites(
        self, moment: Moment, films: Films | None, water: Survey | None
    ) -> tuple[Sprites, Float64s]:
        """Return the sprites, and the height of each."""
        standing = np.hstack([entity_billboards(moment), scenery_billboards(moment)])
        things = [standing, *trails(moment)]
        if water:
            things += [self._water.reflections(moment, water, standing)]
            things += water_specks(moment, water)
        cutout = Cutout.of(moment)
        columns, heights = placed(moment, np.hstack(things), films, cutout)
        if overhead := sky_lights(moment):
            columns = np.hstack([*overhead, columns])
            heights = np.append(np.zeros(columns.shape[1] - len(heights)), heights)
        hole = cutout[:3] if cutout else (0.0, 0.0, 1.0)
        return Sprites(moment.atlas, columns, moment.look.show_steady_sprites, hole), heights

    def _ground(self, moment: Moment, films: Films | None) -> list[Layer]:
        world, look, view, air = moment.world, moment.look, moment.view, moment.air
        source = ground_source(world, self.ground or world.map.ground)
        if view.heights.flat:
            return [*flat_ground(moment, source, films)]
        source = source._replace(grained=bool(world.map.cover.rock))
        slices = slices_of(view, air, source, look, moment.climate.sun, films)
        return [slices or clear_rows(air, air.sky_rows, air.rows)]


def _under_effects(layer: Layer, table: Scanlines) -> Layer:
    """Sprites and slices have read the table already."""
    if isinstance(layer, Rows) and (table.shifts is not None or table.overlays is not None):
        return replace(layer, table=table.applied_to(layer.table))
    return layer
