"""The scanline table for relief: lines across the land, which the heights then lift."""

import math
from dataclasses import dataclass

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.core.pixels import Light, Pixels, over
from worldmap.projection.atmosphere.clouds import Clouds
from worldmap.projection.atmosphere.fog import Atmosphere
from worldmap.projection.lens import NEAREST
from worldmap.projection.table import Source
from worldmap.projection.view import View

_POINTS_DOWN_THE_SCREEN = 48
_MOST_SLICES = 640
_MOST_COLUMNS = 192
_EVEN_WITHIN = 10.0
ELONGATION = 0.55
"""A pixel's length on the ground counts for this much when a detail level is chosen."""
AMBIENT = 0.42
"""The light on a slope that the sun does not reach."""
HIGHLIGHT = 0.55
"""How far a slope is blended towards the light, for each unit of sun over level ground's."""


@dataclass(slots=True)
class Slices:
    """Lines square to the camera's heading, nearest first, each cut into `columns` pieces.

    Attributes:
        ahead: Each line's distance ahead of the eye's foot.
        half_width: How far each line runs to either side.
        smoothing: The fractional level of the height pyramid that each line reads. It matches
            the gap between lines, which is what keeps the land from swimming as they move.
        smooth: Whether far texels are read from coarser levels.
    """

    view: View
    air: Atmosphere
    source: Source
    columns: int
    ahead: Float64s
    half_width: Float64s
    smoothing: Float64s
    fog: Float64s
    smooth: bool
    sun_heading: float
    clouds: Clouds | None

    @property
    def light(self) -> Light:
        """What the texels are multiplied by."""
        return self.air.light

    @property
    def darkest(self) -> float:
        """The least light that any land has."""
        return AMBIENT * (1 - self.clouds.shadows if self.clouds else 1)

    def fog_color(self, rows: slice) -> Pixels:
        """Return the colour of the deepest fog on some screen rows, under the effects."""
        colors, overlays = self.air.colors[rows], self.view.table.overlays
        return colors if overlays is None else over(overlays[rows], colors)

    def __len__(self) -> int:
        return len(self.ahead)


def slices_of(
    view: View,
    air: Atmosphere,
    source: Source,
    smooth: bool,
    sun_heading: float,
    clouds: Clouds | None,
) -> Slices | None:
    """Return the lines that cover all the land in view, or None if there is none."""
    lens, heights = view.lens, view.heights
    near, far = _range(view)
    if near >= far:
        return None
    # Even on screen: the gap is a fixed share of the distance, except close to the eye.
    share = lens.height / lens.focal / _POINTS_DOWN_THE_SCREEN
    knee = max(_EVEN_WITHIN, lens.eye_z - heights.high)
    first, last = math.asinh(near / knee), math.asinh(far / knee)
    share = min(max(share, (last - first) / (_MOST_SLICES - 3)), 0.05)
    steps = np.arange(math.floor(first / share), math.ceil(last / share) + 1) * share
    ahead = knee * np.sinh(steps)
    gap = knee * share * np.cosh(steps) * heights.grid.shape[1] / view.topology.width
    depth = np.maximum(lens.depth_and_drop(ahead, 0 * ahead + heights.low)[0], NEAREST)
    half_screen = max(lens.centre_x, lens.width - lens.centre_x) * 1.02 + 8
    return Slices(
        view,
        air,
        source,
        columns=min(
            max(round(lens.width / lens.height * _POINTS_DOWN_THE_SCREEN), 8), _MOST_COLUMNS
        ),
        ahead=ahead,
        half_width=(depth + lens.flare) * (half_screen / lens.focal),
        smoothing=np.log2(np.maximum(gap * 1.2, 1)),
        fog=air.fog_at(ahead),
        smooth=smooth,
        sun_heading=sun_heading,
        clouds=clouds if clouds and clouds.shadows else None,
    )


def _range(view: View) -> tuple[float, float]:
    """Return the least and the greatest distance ahead at which land can be on the screen."""
    lens, heights = view.lens, view.heights
    at_lowest = lens.edges_at(heights.low)
    above_all = lens.eye_z + lens.sag * lens.focus**2 > heights.high
    at_highest = lens.edges_at(heights.high) if above_all else (0.0, 0.0)
    if math.isnan(at_highest[1]):
        return 0.0, 0.0
    near = float(np.fmin(at_lowest[1], at_highest[1]))
    return near, float(np.fmin(np.maximum(at_lowest[0], at_highest[0]), view.reach))
