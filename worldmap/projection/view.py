"""A lens placed on a map: from the world to the screen and back."""

import math

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.core.topology import Coordinate
from worldmap.core.vector_ops import ARRAY, SCALAR, Ops, Values
from worldmap.map.map import Map
from worldmap.projection.lens import NEAREST, lens_of
from worldmap.projection.scanlines import Scanlines
from worldmap.projection.table import Matrix
from worldmap.projection.warp import Warp

_LOWEST_EYE = 0.05
_MOST_MARCH_STEPS = 8192
_SIGHT_SAMPLES = np.linspace(0.02, 0.96, 64)[:, None]


class View:
    """One frame's projection. Pixels are a sampler's: each is `table.block` of the screen's.

    Attributes:
        x: The eye's foot on the map.
        y: The eye's foot on the map.
        right: The (x, y) on the map of one tile width to the camera's right.
        forward: The (x, y) on the map of one tile width ahead.
        floor: The height of the lowest ground.
        reach: How far ahead fog hides everything.
        dip: The gradient down to a round world's horizon, or 0.
        warp: None if the picture is neither rolled nor bent. With one, the lens is its canvas's.
    """

    def __init__(
        self, world_map: Map, table: Scanlines, view_distance: float, rounded: bool = False
    ) -> None:
        camera = table.camera
        self.table, self.topology, self.heights = table, world_map.topology, world_map.heights
        lens = lens_of(camera, (table.width, table.height), world_map.tile_width)
        self.heading = camera.heading % 360
        sine, cosine = math.sin(math.radians(self.heading)), math.cos(math.radians(self.heading))
        self._sine, self._cosine = sine, cosine
        self.right = (cosine, sine / self.topology.aspect)
        self.forward = (sine, -cosine / self.topology.aspect)
        self.centre = self.topology.wrap(camera.x, camera.y)
        self.x = self.centre[0] - lens.focus * self.forward[0]
        self.y = self.centre[1] - lens.focus * self.forward[1]
        sag = table.curvature / 2
        ground = self.heights.at(self.x, self.y) - sag * lens.focus**2
        if sag or lens.eye_z < ground + _LOWEST_EYE:
            lens = lens._replace(sag=sag, eye_z=max(lens.eye_z, ground + _LOWEST_EYE))
        self.lens = lens.shrunk(table.block) if table.block > 1 else lens
        self.floor = self.heights.low
        self.dip = 2 * math.sqrt(max(sag, 0) * max(lens.eye_z - self.floor, 0)) * rounded
        self.warp, roll = None, math.radians(math.remainder(camera.roll, 360))
        if self.dip or abs(roll) * table.width > 1:
            radius = round(self.lens.focal / self.dip) + 1 if self.dip else math.inf
            self.warp = Warp(table.size_in_blocks, roll, radius)
            left, top, width, height = self.warp.canvas()
            table.widen(top, (width, height))
            self.lens = self.lens._replace(
                width=width, height=height,
                centre_x=self.lens.centre_x + left, centre_y=self.lens.centre_y + top,
            )  # fmt: skip
        # From high up, the usual distance would end in fog at the player's feet.
        self.reach = lens.focus + max(view_distance, 5 * (lens.eye_z - self.heights.high))

    def to_map(self, right: Coordinate, ahead: Coordinate) -> tuple[Coordinate, Coordinate]:
        """Return the unwrapped map position of a point in the lens's terms."""
        return (
            self.x + right * self.right[0] + ahead * self.forward[0],
            self.y + right * self.right[1] + ahead * self.forward[1],
        )

    def to_lens(self, x: Values, y: Values, short_way: bool = True) -> tuple[Values, Values]:
        """Return how far right of and ahead of the eye's foot map positions are."""
        east, south = x - self.centre[0], y - self.centre[1]
        if short_way:
            east, south = self.topology.shortest(east, south)
        south = south * self.topology.aspect
        right = east * self._cosine + south * self._sine
        return right, east * self._sine - south * self._cosine + self.lens.focus

    def half_width(self, ahead: Values) -> Values:
        """Return how far to either side the screen's edges are, on the lowest ground."""
        lens = self.lens
        depth = lens.depth_and_drop(ahead, self.floor)[0]
        return (depth + lens.flare) * (max(lens.centre_x, lens.width - lens.centre_x) / lens.focal)

    def near_centre(self, x: Values, y: Values) -> tuple[Values, Values]:
        """Return map positions unwrapped, so that they lie nearest to the point looked at."""
        east, south = self.topology.shortest(x - self.centre[0], y - self.centre[1])
        return self.centre[0] + east, self.centre[1] + south

    def bearing(self, heading: float) -> float:
        """Return how many radians a heading is to the right of the camera's."""
        return math.radians(math.remainder(heading - self.heading, 360))

    def placement(self, texels: tuple[float, float], eye: tuple[float, float]) -> Matrix:
        """Lay the lens's terms on a plane with `texels` to a tile and the eye's foot at `eye`."""
        (right_x, right_y), (forward_x, forward_y), (east, south) = self.right, self.forward, texels
        return right_x * east, forward_x * east, eye[0], right_y * south, forward_y * south, eye[1]

    def row_of(self, y: Values, ops: Ops = ARRAY) -> Values:
        """Return the nearest row of the table to each pixel y."""
        return ops.whole(ops.clamp(y, 0, self.table.size_in_blocks[1] - 1))

    def to_screen(self, right: Values, ahead: Values, z: Values, ops: Ops = ARRAY) -> Values:
        """Like `Lens.project`, with the rows' shifts."""
        x, y, scale = self.lens.project(right, ahead, z, ops)
        return x + self._shift(y, ops), y, scale

    def _shift(self, y: Values, ops: Ops) -> Values:
        shifts = self.table.shifts
        return 0.0 if shifts is None else ops.pick(shifts, self.row_of(y, ops))

    def lowest_seen(self, ahead: Values, ops: Ops = ARRAY) -> Values:
        """Return the pixel y below which a globe's curve hides things this far ahead."""
        skyline = self.lens.skyline(self.floor)
        if skyline == math.inf:
            return math.inf
        depth, drop = self.lens.depth_and_drop(skyline, self.floor)
        return ops.where(ahead > skyline, drop / max(depth, NEAREST), math.inf)

    def project(self, x: float, y: float, z: float | None = None) -> tuple[float, float] | None:
        """Return a point's screen pixel; None behind the eye or over the skyline."""
        if not all(abs(value or 0) < 1e15 for value in (x, y, z)):
            raise ValueError(f"cannot project {(x, y, z)}")
        right, ahead = self.to_lens(float(x), float(y))
        height = self.heights.at(x, y) if z is None else float(z)
        pixel_x, pixel_y, scale = self.to_screen(right, ahead, height, SCALAR)
        if not scale or pixel_y > self.lowest_seen(ahead, SCALAR):
            return None
        pixel_x, pixel_y = self.on_screen(pixel_x, pixel_y)
        return float(pixel_x), float(pixel_y)

    def on_screen(self, x: Values, y: Values) -> tuple[Values, Values]:
        """Return where on the screen the lens's pixels end up."""
        x, y = self.warp.to_screen(x, y) if self.warp else (x, y)
        return x * self.table.block, y * self.table.block

    def in_sight(self, x: Float64s, y: Float64s, z: Float64s, tall: Float64s) -> Float64s:
        """Return the (2, n) screen pixels of the tops of billboards that stand at these points.

        They are NaN off the screen, and where hidden by a hill, the skyline or the fog.
        """
        lens, (right, ahead) = self.lens, self.to_lens(x, y)
        pixel_x, pixel_y, scale = self.to_screen(right, ahead, z)
        pixel_y -= tall * scale
        seen = (scale > 0) & (ahead < self.reach) & (pixel_y <= self.lowest_seen(ahead))
        (pixel_x, pixel_y), table = self.on_screen(pixel_x, pixel_y), self.table
        seen &= (
            (pixel_x >= 0) & (pixel_x <= table.width) & (pixel_y >= 0) & (pixel_y <= table.height)
        )
        if not self.heights.flat and seen.any():
            rise = z + tall - lens.sag * (ahead - lens.focus) ** 2 - lens.eye_z
            line = (_SIGHT_SAMPLES * along[seen] for along in (right, ahead, rise))
            seen[seen] = self._clearance(*line).min(axis=0) > -0.02
        return np.where(seen, [pixel_x, pixel_y], np.nan)

    def pick(self, pixel_x: float, pixel_y: float) -> tuple[float, float] | None:
        """Return the map position under a screen pixel; None for sky, or off an unwrapped edge."""
        if not abs(pixel_x) + abs(pixel_y) < 1e15:
            raise ValueError(f"cannot pick at ({pixel_x}, {pixel_y})")
        pixel = pixel_x / self.table.block, pixel_y / self.table.block
        column, down = map(float, self.warp.to_canvas(*pixel) if self.warp else pixel)
        lens, row = self.lens, np.array([down])
        column -= self._shift(row.item(), SCALAR)
        sideways = (column - lens.centre_x) / lens.focal
        depth = float(lens.depth_of_plane(row, self.floor)[0])
        if not self.heights.flat:
            depth = self._march(sideways, float(row[0]), depth)
        if math.isnan(depth):
            return None
        ahead = depth * lens.ray(float(row[0]))[0]
        return self.topology.on_map(*self.to_map(sideways * (depth + lens.flare), ahead))

    def _clearance(self, right: Float64s, ahead: Float64s, rise: Float64s) -> Float64s:
        """Return how far above the ground points are, given their rise from the eye."""
        lens = self.lens
        z = lens.eye_z + rise + lens.sag * (ahead - lens.focus) ** 2
        return z - self.heights.at_points(*self.to_map(right, ahead))

    def _march(self, sideways: float, row: float, depth_of_floor: float) -> float:
        """Return the depth at which a ray first meets the relief, or NaN."""
        lens = self.lens
        forward, rise = lens.ray(row)
        near = NEAREST
        if lens.eye_z + lens.sag * lens.focus**2 > self.heights.high:
            near = float(lens.depth_of_plane(np.array([row]), self.heights.high)[0]) * 0.999
        far = float(np.fmin(depth_of_floor * 1.001, self.reach / max(forward, 1e-6)))
        if not near < far:
            return math.nan
        samples_per_tile = self.heights.grid.shape[1] / self.topology.width
        steps = min(int((far - near) * 4 * samples_per_tile) + 64, _MOST_MARCH_STEPS)
        for count in (steps, 64, 64, 64):
            depths = np.linspace(near, far, count)
            gap = self._clearance(sideways * (depths + lens.flare), depths * forward, depths * rise)
            under = np.flatnonzero(gap <= 0)
            if not under.size:
                return math.nan
            near, far = float(depths[max(under[0] - 1, 0)]), float(depths[under[0]])
        return (near + far) / 2
