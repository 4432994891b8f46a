"""A minimap and a whole-world atlas, as arrays. They need no window."""

import math
from functools import lru_cache

import esper
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from worldmap.core.arrays import Float64s
from worldmap.core.pixels import Pixels, pack
from worldmap.core.topology import Coordinate
from worldmap.ecs.components.core import STEP, Explored, Transform, Vehicle
from worldmap.ecs.events import Place
from worldmap.ecs.systems.exploration import Exploration
from worldmap.ecs.world import World, resources_of
from worldmap.render.cpu.sampler import NumpySampler
from worldmap.render.scene.builder import checked_size
from worldmap.render.scene.top_down import Chart, ChartLayers

ZOOMS = (0.5, 1.0, 2.0, 4.0, 8.0)
_LOOK_AHEAD_SECONDS = 0.8
_LOOK_AHEAD_RATE = 3.0
_MOST_LOOK_AHEAD = 0.3
_INK, _PLACE, _VEHICLE, _PLAYER = (20, 20, 32), (255, 222, 96), (240, 240, 255), (255, 64, 64)
_VISITED = (110, 240, 150)
_SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_DIAMOND = ((0, -1.5), (1.5, 0), (0, 1.5), (-1.5, 0))
_ARROW = ((0, -3), (2.2, 2.2), (0, 1), (-2.2, 2.2))
_Mark = tuple[NDArray[np.intp], NDArray[np.intp], Pixels]
"""How far right of and below its centre each pixel is, and its colour."""


class Minimap:
    """Shows ground, relief, clouds, places, vehicles and the player's heading.

    Args:
        hide_unexplored: Hide what the player has not been near. Saves keep what has been seen.

    Attributes:
        size: (width, height) in pixels.
        zoom: Pixels to a tile.
        turning: The camera's heading is up, in place of north.
        whole: Show all of the map, as an atlas, whatever the zoom.
    """

    def __init__(
        self,
        world: World,
        size: tuple[int, int] = (192, 96),
        turning: bool = False,
        hide_unexplored: bool = False,
    ) -> None:
        self.world, self.size, self.turning = world, checked_size(size), turning
        self.zoom, self.whole, self.clouds = 2.0, False, True
        self._state = resources_of(world)
        self.explorer = self._state.build(Exploration) if hide_unexplored else None
        if self.explorer:
            world.add_system(self.explorer)
            with world.activate():
                self.explorer.process(0.0)
        self._lead, self._time = (0.0, 0.0), world.time
        self._restores = self._state.clock.restores
        self._layers, self._sampler = ChartLayers(), NumpySampler()

    def step_zoom(self, steps: int = 1) -> None:
        """Go this many of `ZOOMS` nearer, or farther if negative, and round at the ends."""
        now = min(range(len(ZOOMS)), key=lambda index: abs(ZOOMS[index] - self.zoom))
        self.zoom = ZOOMS[(now + steps) % len(ZOOMS)]

    def chart(self) -> Chart:
        """Return what is framed now: ahead of the player, and more so the faster they go."""
        world, extent, size = self.world, self.world.map.topology, checked_size(self.size)
        if not 0 < self.zoom < 1e4:
            raise ValueError(f"a minimap's zoom must be above 0 and below 10000, not {self.zoom}")
        if self.whole:
            zoom = min(size[0] / extent.width, size[1] / (extent.height * extent.aspect))
            size = (
                max(round(extent.width * zoom), 1),
                max(round(extent.height * extent.aspect * zoom), 1),
            )
            x, y = extent.left + extent.width / 2, extent.top + extent.height / 2
            return Chart(size, x, y, zoom, 0, extent.aspect)
        at = world.get(world.player, Transform)
        wanted = complex(at.step_x, at.step_y) * (_LOOK_AHEAD_SECONDS / STEP)
        farthest = _MOST_LOOK_AHEAD * min(size) / self.zoom
        wanted *= min(farthest / (abs(wanted) or 1), 1)
        kept = math.exp(-_LOOK_AHEAD_RATE * abs(world.time - self._time))
        kept = kept * (self._restores == self._state.clock.restores)
        self._restores = self._state.clock.restores
        lead = wanted + (complex(*self._lead) - wanted) * kept
        self._lead, self._time = (lead.real, lead.imag), world.time
        # On whole pixels, the ground slides and does not crawl.
        across, down = self.zoom, self.zoom * extent.aspect
        x, y = round((at.x + lead.real) * across) / across, round((at.y + lead.imag) * down) / down
        heading = round(world.camera.heading) if self.turning else 0
        return Chart(size, x, y, self.zoom, heading, extent.aspect)

    def render(self) -> NDArray[np.uint8]:
        """Return a (height, width, 4) RGBA array. An atlas takes the map's shape within `size`."""
        chart, world = self.chart(), self.world
        frame = self._sampler.draw(self._layers.scene(world, chart, self.clouds, self._explored))
        places, unit = self._state.stage.level.places, max(min(chart.size) / 200, 2)
        with world.activate():
            found = [(at.x, at.y) for _, (at, _) in esper.get_components(Transform, Vehicle)]
        vehicles, at = np.array(found).reshape(-1, 2).T, world.get(world.player, Transform)
        frame, known = np.ascontiguousarray(frame), self._known_places()
        visited = [n for n in known.tolist() if places.all[n].id in self._state.stage.visited]
        for positions, mark in (
            (places.positions[:, known], _mark(_SQUARE, _PLACE, unit)),
            (places.positions[:, visited], _mark(_SQUARE, _VISITED, unit)),
            (vehicles[:, self._are_known(vehicles)], _mark(_DIAMOND, _VEHICLE, unit)),
            (np.array([[at.x], [at.y]]), _mark(_ARROW, _PLAYER, unit, at.heading - chart.heading)),
        ):
            _stamp(frame, mark, *self._pixel(chart, positions[0], positions[1]))
        return frame[..., None].view(np.uint8)

    def known_places(self) -> list[Place]:
        """Return the places that are hidden neither in Tiled nor as unexplored."""
        return [
            self._state.stage.level.places.all[number] for number in self._known_places().tolist()
        ]

    def project(self, x: float, y: float) -> tuple[float, float]:
        """Return the pixel of a map position, from the top left. It may be off the picture."""
        return self._pixel(self.chart(), x, y)

    def pick(self, px: float, py: float) -> tuple[float, float] | None:
        """Return the map position at a pixel; None off the picture or past an unwrapped edge."""
        chart, extent = self.chart(), self.world.map.topology
        if not (0 <= px <= chart.size[0] and 0 <= py <= chart.size[1]):
            return None
        east, south = chart.offset_on_map(px - chart.size[0] / 2, py - chart.size[1] / 2)
        return extent.on_map(chart.x + east, chart.y + south)

    @property
    def _explored(self) -> Explored | None:
        with self._state.context:
            return self.explorer.explored() if self.explorer else None

    def _known_places(self) -> NDArray[np.intp]:
        places = self._state.stage.level.places
        return places.shown[self._are_known(places.positions[:, places.shown])]

    def _are_known(self, positions: Float64s) -> NDArray[np.bool_]:
        if explored := self._explored:
            return explored.covers(*self.world.map.topology.wrap(positions[0], positions[1]))
        return np.ones(positions.shape[1], bool)

    def _pixel(self, chart: Chart, x: Coordinate, y: Coordinate) -> tuple[Coordinate, Coordinate]:
        return chart.pixel(*self.world.map.topology.shortest(x - chart.x, y - chart.y))


@lru_cache(maxsize=8)
def _mark(
    shape: tuple[tuple[float, float], ...], color: tuple[int, ...], unit: float, turn: float = 0
) -> _Mark:
    reach, spin = math.ceil(4 * unit), unit * 1j ** (turn / 90)
    image = Image.new("RGBA", (2 * reach + 1,) * 2)
    corners = (complex(*corner) * spin for corner in shape)
    outline = [(reach + round(corner.real), reach + round(corner.imag)) for corner in corners]
    ImageDraw.Draw(image).polygon(outline, color, _INK)
    colors = pack(image)
    rows, columns = np.nonzero(colors)
    return columns - reach, rows - reach, colors[rows, columns]


def _stamp(frame: Pixels, mark: _Mark, x: Float64s, y: Float64s) -> None:
    """Draw a mark at each of some pixels."""
    (height, width), (across, down, colors) = frame.shape, mark
    near = (abs(x - width / 2) < width) & (abs(y - height / 2) < height)
    columns = np.floor(x[near, None]).astype(np.intp) + across
    rows = np.floor(y[near, None]).astype(np.intp) + down
    inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
    frame[rows[inside], columns[inside]] = np.broadcast_to(colors, inside.shape)[inside]
