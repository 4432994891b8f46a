"""The minimap and the atlas in an Arcade window."""

import math

import arcade
import numpy as np
from arcade.types import RGBA255
from pyglet.graphics import Batch

from worldmap.core.pixels import packed
from worldmap.ecs.components.core import Transform
from worldmap.ecs.world import resources_of
from worldmap.plugin.atlas_cursor import AtlasCursor
from worldmap.plugin.style import OUTLINE, STYLE
from worldmap.plugin.text import Caption, flat_on
from worldmap.render.gl.state import Slide, borrowed, pixel_ratio
from worldmap.render.minimap import Minimap

_MARGIN = 14
_MOST_NAMES = 200
_MARK = 6
_SOONEST, _LATEST = 1 / 15, 1 / 2
"""Seconds between two pictures while things move, and while only clouds and vehicles may."""


class MinimapWidget:
    """Shows a `Minimap`, which it paints again only when that would show.

    Attributes:
        corner: The window position of its top right. None keeps it in the window's own.
        scale: Window pixels to each of the minimap's.
        cursor: The atlas's, while it is open.
    """

    def __init__(
        self, minimap: Minimap, corner: tuple[float, float] | None = None, scale: int = 1
    ) -> None:
        self.minimap, self.corner, self.scale = minimap, corner, scale
        self._window = arcade.get_window()
        self._slide = Slide(self._window.ctx)
        self._small_size = minimap.size
        self._painted: tuple[float, object, object] = (-math.inf, None, None)
        self._size = minimap.size
        self._batch = Batch()
        self._names: list[Caption] = []
        self._named: set[str] = set()
        self.cursor = AtlasCursor(minimap)

    @property
    def atlas(self) -> bool:
        """Whether it fills the window with the whole map."""
        return self.minimap.whole

    @atlas.setter
    def atlas(self, whole: bool) -> None:
        if whole != self.minimap.whole:
            if whole:
                self._small_size, self.cursor = self.minimap.size, AtlasCursor(self.minimap)
            self.minimap.whole, self.minimap.size = whole, self._small_size

    @property
    def rect(self) -> arcade.Rect:
        """Where it was last drawn, or would first be."""
        window, (width, height) = self._window, self._size
        if self.atlas:
            return arcade.LBWH(
                (window.width - width) // 2, (window.height - height) // 2, width, height
            )
        right, top = self.corner or (window.width - _MARGIN, window.height - _MARGIN)
        return arcade.LRBT(right - width * self.scale, right, top - height * self.scale, top)

    def pick(self, x: float, y: float) -> tuple[float, float] | None:
        """Return the map position under a window position, or None if it is not on the map."""
        rect, scale = self.rect, 1 if self.atlas else self.scale
        return self.minimap.pick((x - rect.left) / scale, (rect.top - y) / scale)

    def draw(self, fade: RGBA255 = (0, 0, 0, 0)) -> None:
        """Draw it over what is there, and under a colour."""
        window = self._window
        if not (window.width and window.height):  # It is minimised.
            return
        if self.atlas:
            self.minimap.size = (
                max(window.width - 2 * _MARGIN, 1),
                max(window.height - 2 * _MARGIN, 1),
            )
            everything = window.rect.resize(window.width + 2, window.height + 2)
            with flat_on(everything):
                arcade.draw_rect_filled(everything, (*STYLE.color[:3], 232))
        self._paint_if_due()
        ratio = pixel_ratio(window.ctx)
        left, bottom, width, height = (round(value * ratio) for value in self.rect.lbwh)
        with borrowed(window.ctx, (left, bottom, width, height)):
            self._slide.show(self._size, opaque=True)
        if self.atlas:
            with flat_on(window.rect):
                self._batch.draw()
                self.cursor.draw(self.rect, self._named)
        if fade[3]:
            with flat_on(window.rect):
                arcade.draw_rect_filled(window.rect if self.atlas else self.rect, fade)

    def _paint_if_due(self) -> None:
        minimap, world = self.minimap, self.minimap.world
        shown = (
            world.map,
            world.map.scenery.revision,  # Every change of tiles raises it.
            world.map.switches,
            STYLE.now,
            len(resources_of(world).stage.visited),
            resources_of(world).clock.restores,
        )
        settings = minimap.size, minimap.zoom, minimap.turning, minimap.whole, shown
        when, old_settings, old_pose = self._painted
        age, unchanged = abs(world.time - when), settings == old_settings
        if unchanged and age < _SOONEST:
            return
        chart, at = minimap.chart(), world.get(world.player, Transform)
        pose = (chart, round(at.x * chart.zoom), round(at.y * chart.zoom), round(at.heading / 15))
        if unchanged and pose == old_pose and age < _LATEST:
            return
        self._painted = (world.time, settings, pose)
        pixels = minimap.render().view(np.uint32)[..., 0]
        frame = OUTLINE, STYLE.border_color, STYLE.border_color, OUTLINE
        for inset, color in enumerate(map(packed, frame)):
            inner = pixels[inset : len(pixels) - inset, inset : pixels.shape[1] - inset]
            inner[:1] = inner[-1:] = inner[:, :1] = inner[:, -1:] = color
        self._slide.load(pixels)
        self._size = chart.size
        if self.atlas and (
            not unchanged or len(self._names) != len(minimap.known_places()[:_MOST_NAMES])
        ):
            self._name_places()

    def _name_places(self) -> None:
        for name in self._names:
            name.delete()
        rect, places = self.rect, self.minimap.known_places()[:_MOST_NAMES]
        pixels = (self.minimap.project(place.x, place.y) for place in places)
        marks = [(rect.left + right, rect.top - down) for right, down in pixels]
        taken = [arcade.XYWH(x, y, _MARK, _MARK) for x, y in marks]
        self._names = [Caption(place.name, self._batch, 10) for place in places]
        self._named = set()
        for name, (x, y) in zip(self._names, marks, strict=True):
            # Above its mark, below it, to either side or at a corner; in a crowd, nowhere.
            width, height = name.rect_at(0, 0).size
            aside, above, level, below = width / 2 + _MARK, _MARK, -height / 2, -height - _MARK
            heights = level, above / 2, below + above / 2
            spots = [(x, y + above), (x, y + below)]
            spots += [(x + dx, y + dy) for dy in heights for dx in (aside, -aside)]
            inside = [
                (a, b)
                for a, b in spots
                if rect.left + width / 2 <= a <= rect.right - width / 2
                and rect.bottom <= b <= rect.top - height
            ]
            if name.put_clear_of(taken, inside if name.text else []):
                self._named.add(name.text)
