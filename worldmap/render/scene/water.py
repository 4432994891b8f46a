"""Water: the sky's colour on it, its waves, foam and glitter, and what it reflects."""

import math

import numpy as np

from worldmap.core.arrays import Float64s, Indices
from worldmap.core.vector_ops import eased
from worldmap.projection.films import Film
from worldmap.render.scene.moment import AFLOAT, LYING, MIRRORED, SHINING, Moment, WorldBillboard
from worldmap.render.scene.patch import Patch
from worldmap.render.scene.water_survey import Survey, survey
from worldmap.render.textures import specks

_SPECKS_END, _MIRRORS_END = 26.0, 20.0  # Tiles beyond the point looked at.
_SHEEN = 0.5
_WAVE_SECONDS, _SURF_SECONDS, _GLINT_SECONDS = 5.0, 3.6, 1.1
_MOST_REFLECTIONS = 20
_DOWN_A_REFLECTION = np.linspace(0.02, 0.9, 16)[:, None]


class Water:
    """Keeps where the water is, round the camera."""

    def __init__(self) -> None:
        self._patch = Patch(256, scale=1, stride=16)
        self._surveyed: object = None
        self._survey: Survey | None = None

    def find(self, moment: Moment) -> Survey | None:
        """Catch up with the camera and the map. Return None if there is no water to show."""
        world_map = moment.world.map
        if not moment.look.show_water:
            return None
        surveyed = world_map, world_map.data.revision, self._patch.follow(moment.view)
        if self._surveyed != surveyed:
            self._survey = survey(world_map, self._patch, moment.world.time)
            self._surveyed = surveyed
        return self._survey

    def sheen(self, moment: Moment) -> Film:
        """Return the colour of the sky, which water takes as the eye's angle to it falls."""
        first = max(moment.air.clear_within, 3 * (moment.view.lens.eye_z - moment.view.floor))
        return self._patch.film(moment.view, (first, 2.2 * first, 0.0, _SHEEN))

    def reflections(self, moment: Moment, water: Survey, things: Float64s) -> Float64s:
        """Return upright things upside down, where the ground in front of them is water."""
        view, (some, ahead) = moment.view, self._near_water(moment, WorldBillboard(*things))
        if not some.size:
            return things[:, :0]
        thing = WorldBillboard(*things[:, some])
        # Each part of a reflection lies on the ground somewhere between the thing and the eye.
        depth = _DOWN_A_REFLECTION * thing.height
        share = depth / (depth + max(view.lens.eye_z - view.floor, 0.1))
        x, y = thing.x + (view.x - thing.x) * share, thing.y + (view.y - thing.y) * share
        wet = water.is_open[moment.world.map.data.ids_at(x, y)]
        bank = _DOWN_A_REFLECTION[wet.argmax(axis=0), 0]
        opacity = 0.36 * wet[-5:].mean(axis=0) * eased((view.lens.focus + _MIRRORS_END - ahead) / 6)
        return thing._replace(
            z=thing.z + (thing.pose == AFLOAT) * thing.sink * thing.height,
            opacity=thing.opacity * opacity * view.lens.cosine,
            sink=np.maximum(thing.sink, bank), turn=0, over_land=0, see_through=0, pose=MIRRORED,
        ).columns()  # fmt: skip

    def _near_water(self, moment: Moment, thing: WorldBillboard) -> tuple[Indices, Float64s]:
        """Return the nearest things with water under or in front of them, and how far ahead."""
        view, (left, top) = moment.view, self._patch.corner
        ahead = view.to_lens(thing.x, thing.y, short_way=False)[1]
        x = thing.x - view.forward[0] * thing.height - left
        y = thing.y - view.forward[1] * thing.height - top
        by_water = (self._patch.sheet.nearest(x, y) > 0) | (thing.pose == AFLOAT)
        low = (thing.pose <= AFLOAT) & (thing.tone != SHINING) & (thing.z < view.floor + 1)
        near = (ahead > 1) & (ahead < view.lens.focus + _MIRRORS_END)
        some = np.flatnonzero(by_water & low & near)
        some = some[ahead[some].argsort()[:_MOST_REFLECTIONS]]
        return some, ahead[some]


def water_specks(moment: Moment, water: Survey) -> list[Float64s]:
    """Return waves, glitter and foam, as columns of `WorldBillboard`."""
    found = _waves(moment, water), _glitter(moment, water), _foam(moment, water)
    return [each.columns() for each in found if each]


def _waves(moment: Moment, water: Survey) -> WorldBillboard:
    (x, y, luck), _, _, clarity = _in_view(moment, water.waves)
    wind = complex(*moment.look.wind)
    age = (moment.view.table.time / _WAVE_SECONDS + luck) % 1
    drift = (age - 0.5) * (wind / max(abs(wind), 1))
    opacity = 0.5 * np.sin(age * np.pi) ** 2 * clarity
    x, y, picture = x + drift.real, y + drift.imag, moment.atlas.frame(specks.crest(), 0, 0)
    return WorldBillboard(x, y, -math.inf, picture, 1.0, 0.55, opacity, pose=LYING)


def _foam(moment: Moment, water: Survey) -> WorldBillboard:
    (x, y, east, south, lag), _, _, clarity = _in_view(moment, water.shore)
    age = (moment.view.table.time / _SURF_SECONDS + lag) % 1
    out, opacity = 0.45 * (1 - age) ** 2, 0.7 * np.sin(age * np.pi) * clarity
    x, y, picture = x + east * out, y + south * out, moment.atlas.frame(specks.foam(), 0, 0)
    return WorldBillboard(x, y, -math.inf, picture, 0.56, 0.36, opacity, pose=LYING)


def _glitter(moment: Moment, water: Survey) -> WorldBillboard | None:
    """Return the glints on a path towards the sun or the moon, if that is in front."""
    view, sun = moment.view, moment.climate.sun
    aside = view.bearing(sun.heading)
    shine = sun.strength * (1 - moment.climate.overcast) ** 2
    if abs(aside) >= 1.2 or shine <= 0.1:
        return None
    (x, y, luck), right, ahead, clarity = _in_view(moment, water.glints)
    off_path = (np.arctan2(right, ahead) - aside) / (0.11 + sun.elevation / 500)
    twinkle = np.sin((view.table.time / _GLINT_SECONDS + 37 * luck) * 2 * np.pi)
    crowd = 1.5 * min(6 / max(view.lens.eye_z - view.floor, 1), 1) ** 0.8
    bright = twinkle - 1.05 + crowd * np.exp(-off_path * off_path)
    some, picture = np.flatnonzero(bright > 0.02), moment.atlas.frame(specks.speck(), 0, 0)
    opacity = np.minimum(bright[some] * shine * 2, 0.9) * clarity[some]
    x, y, size = x[some], y[some], 0.14 + ahead[some] / 90
    return WorldBillboard(
        x, y, -math.inf, picture, 1.5 * size, size, opacity, pose=LYING, tone=SHINING
    )


def _in_view(moment: Moment, points: Float64s) -> tuple[Float64s, Float64s, Float64s, Float64s]:
    """Return the columns in view, their right and ahead, and how well they show from here."""
    lens = moment.view.lens
    right, ahead = moment.view.to_lens(points[0], points[1], short_way=False)
    depth = ahead * lens.cosine + (lens.eye_z - moment.view.floor) * lens.sine
    left = lens.focus + _SPECKS_END - ahead
    in_front = abs(right) < depth * (0.55 * lens.width / lens.focal) + 1
    seen = np.flatnonzero((left > 0) & in_front & (depth < lens.focal / 8))
    return points[:, seen], right[seen], ahead[seen], np.minimum(left[seen] / 10, 1)
