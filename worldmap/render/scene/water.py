"""Water: the sky's colour on it, its waves, foam and glitter, and what it reflects."""

import math

import numpy as np

from worldmap.core.arrays import Float64s, Mask
from worldmap.core.boxes import Box
from worldmap.core.noise import chance
from worldmap.document.properties.ground import WATER
from worldmap.map.map import Map
from worldmap.projection.films import Film
from worldmap.render.scene.moment import (
    AFLOAT,
    LYING,
    MIRRORED,
    SHINING,
    Moment,
    WorldBillboard,
    eased,
)
from worldmap.render.scene.patch import Patch
from worldmap.render.textures import specks

_NEAR = 48  # Tiles each way, within which it has specks.
_SPECKS_END, _MIRRORS_END = 26.0, 20.0  # Tiles beyond the point looked at.
_SHEEN = 0.5
_WAVE_SECONDS, _SURF_SECONDS, _GLINT_SECONDS = 5.0, 3.6, 1.1
_MOST_REFLECTIONS = 20
_DOWN_A_REFLECTION = np.linspace(0.02, 0.9, 16)[:, None]
_SIDES = np.array([1, -1, 1j, -1j])


def is_open(world_map: Map) -> Mask:
    """Return which of a map's surfaces are water with nothing on it."""
    return np.array(
        [each.terrain in WATER and not each.bridged for each in world_map.data.surfaces]
    )


class Water:
    """Keeps where the water is, round the camera."""

    def __init__(self) -> None:
        self._patch = Patch(256, scale=1, stride=16)
        self._found: tuple[object, ...] = ()

    def find(self, moment: Moment) -> bool:
        """Catch up with the camera and the map, and return whether there is water to show."""
        world_map = moment.world.map
        if not moment.look.show_water:
            return False
        if self._found != (
            found := (world_map, world_map.data.revision, self._patch.follow(moment.view))
        ):
            self._found = found
            self._survey(world_map)
        return self._any

    def sheen(self, moment: Moment) -> Film:
        """Return the colour of the sky, which water takes as the eye's angle to it falls."""
        first = max(moment.air.clear_within, 3 * (moment.view.lens.eye_z - moment.view.floor))
        return self._patch.film(moment.view, (first, 2.2 * first, 0.0, _SHEEN))

    def specks(self, moment: Moment) -> list[Float64s]:
        """Return waves, foam and glitter, as columns of `WorldBillboard`."""
        seconds, sun, atlas = moment.view.table.time, moment.climate.sun, moment.atlas
        (x, y, luck), _, _, near = _in_view(moment, self._waves)
        wind = complex(*moment.look.wind)
        wind = wind / max(abs(wind), 1)
        age = (seconds / _WAVE_SECONDS + luck) % 1
        swell, drift = np.sin(age * np.pi), (age - 0.5) * wind
        found = [
            WorldBillboard(
                x + drift.real, y + drift.imag, -math.inf,
                atlas.frame(specks.crest(), 0, 0), 1.0, 0.55, 0.5 * swell * swell * near,
                pose=LYING,
            )
        ]  # fmt: skip
        aside = math.radians(math.remainder(sun.heading - moment.view.heading, 360))
        if abs(aside) < 1.2 and (shine := sun.strength * (1 - moment.climate.overcast) ** 2) > 0.1:
            found.append(self._glitter(moment, aside, shine))
        (x, y, east, south, lag), _, _, near = _in_view(moment, self._shore)
        age = (seconds / _SURF_SECONDS + lag) % 1
        out, opacity = 0.45 * (1 - age) ** 2, 0.7 * np.sin(age * np.pi) * near
        picture = atlas.frame(specks.foam(), 0, 0)
        found.append(
            WorldBillboard(
                x + east * out, y + south * out, -math.inf, picture, 0.56, 0.36, opacity, pose=LYING
            )
        )
        return [each.columns() for each in found]

    def _glitter(self, moment: Moment, aside: float, shine: float) -> WorldBillboard:
        """Return the glints on a path towards a sun that is `aside` radians to the right."""
        (x, y, luck), right, ahead, near = _in_view(moment, self._glints)
        off = (np.arctan2(right, ahead) - aside) / (0.11 + moment.climate.sun.elevation / 500)
        twinkle = np.sin((moment.view.table.time / _GLINT_SECONDS + 37 * luck) * 2 * np.pi)
        crowd = 1.5 * min(6 / max(moment.view.lens.eye_z - moment.view.floor, 1), 1) ** 0.8
        bright = twinkle - 1.05 + crowd * np.exp(-off * off)
        some, picture = np.flatnonzero(bright > 0.02), moment.atlas.frame(specks.speck(), 0, 0)
        opacity = np.minimum(bright[some] * shine * 2, 0.9) * near[some]
        size = 0.14 + ahead[some] / 90
        return WorldBillboard(
            x[some],
            y[some],
            -math.inf,
            picture,
            1.5 * size,
            size,
            opacity,
            pose=LYING,
            tone=SHINING,
        )

    def reflections(self, moment: Moment, things: Float64s) -> Float64s:
        """Return upright things upside down, where the ground in front of them is water."""
        view, thing = moment.view, WorldBillboard(*things)
        ahead = view.to_lens(thing.x, thing.y, short_way=False)[1]
        cells = self._patch.sheet.nearest(
            *(
                (at - view.forward[n] * thing.height - self._patch.corner[n])
                for n, at in enumerate(thing[:2])
            )
        )
        low = (thing.pose <= AFLOAT) & (thing.tone != SHINING) & (thing.z < view.floor + 1)
        some = np.flatnonzero(
            ((cells > 0) | (thing.pose == AFLOAT))
            & low
            & (ahead > 1)
            & (ahead < view.lens.focus + _MIRRORS_END)
        )
        some = some[ahead[some].argsort()[:_MOST_REFLECTIONS]]
        if not some.size:
            return things[:, :0]
        thing, ahead = WorldBillboard(*things[:, some]), ahead[some]
        depth = _DOWN_A_REFLECTION * thing.height
        share = depth / (depth + max(view.lens.eye_z - view.floor, 0.1))
        wet = self._is_open[
            moment.world.map.data.ids_at(
                thing.x + (view.x - thing.x) * share, thing.y + (view.y - thing.y) * share
            )
        ]
        bank = _DOWN_A_REFLECTION[wet.argmax(axis=0), 0]
        opacity = 0.36 * wet[-5:].mean(axis=0) * eased((view.lens.focus + _MIRRORS_END - ahead) / 6)
        return thing._replace(
            z=thing.z + (thing.pose == AFLOAT) * thing.sink * thing.height,
            opacity=thing.opacity * opacity * view.lens.cosine,
            sink=np.maximum(thing.sink, bank), turn=0, over_land=0, see_through=0, pose=MIRRORED,
        ).columns()  # fmt: skip

    def _survey(self, world_map: Map) -> None:
        patch, extent = self._patch, world_map.topology
        self._is_open = is_open(world_map)
        self._any = bool(self._is_open.any())
        if not self._any:
            return
        left, top = patch.corner[0] - extent.left, patch.corner[1] - extent.top
        ids = world_map.data.ids_in(
            Box(range(top, top + patch.tiles), range(left, left + patch.tiles))
        )
        wet = self._is_open.take(ids)
        dry = np.array([s.terrain not in WATER for s in world_map.data.surfaces]).take(ids)
        patch.sheet.texels[:] = wet * np.uint8(255)
        patch.rewritten()
        first = patch.tiles // 2 - _NEAR

        def around(grid: Mask, side: complex = 0) -> Mask:
            return grid[first + int(side.imag) :, first + int(side.real) :][
                : 2 * _NEAR, : 2 * _NEAR
            ]

        def cells(mask: Mask) -> tuple[Float64s, Float64s, list[Float64s]]:
            row, column = (each + first for each in np.nonzero(mask))
            luck = [
                chance((column + left) % extent.width, (row + top) % extent.height, salt)
                for salt in range(3)
            ]
            return column + float(patch.corner[0]), row + float(patch.corner[1]), luck  # type: ignore[return-value]

        x, y, luck = cells(np.logical_and.reduce([around(wet, side) for side in (0, *_SIDES)]))
        self._waves = np.array([x + luck[0], y + luck[1], luck[2] * 5])[:, luck[2] < 0.2]
        x, y, luck = cells(around(wet))
        self._glints = np.hstack([[x + luck[n], y + luck[n - 1], luck[n - 2]] for n in range(3)])
        shores = []
        for side in _SIDES:
            x, y, luck = cells(around(wet) & around(dry, side) & around(wet, -side))
            for along, shift in zip((-0.25, 0.25), luck, strict=False):
                at = x + 1j * y + 0.5 + 0.5j + side * (0.5 + 1j * (along + 0.2 * shift - 0.1))
                # Neighbours break together, and whole waves fit between the seams.
                turns = (
                    n * 2 * np.pi * max(round(size / 13), 1) / size
                    for n, size in ((at.real, extent.width), (at.imag, extent.height))
                )
                lag = 0.2 * sum(map(np.sin, turns)) + 0.08 * shift
                shores.append([at.real, at.imag, 0 * x - side.real, 0 * x - side.imag, lag])
        self._shore = np.hstack(shores)


def _in_view(moment: Moment, points: Float64s) -> tuple[Float64s, Float64s, Float64s, Float64s]:
    """Return the columns in view, their right and ahead, and how well they show from here."""
    lens = moment.view.lens
    right, ahead = moment.view.to_lens(points[0], points[1], short_way=False)
    depth = ahead * lens.cosine + (lens.eye_z - moment.view.floor) * lens.sine
    seen = np.flatnonzero(
        (ahead < lens.focus + _SPECKS_END)
        & (abs(right) < depth * (0.55 * lens.width / lens.focal) + 1)
        & (depth < lens.focal / 8)
    )
    ahead = ahead[seen]
    return (
        points[:, seen],
        right[seen],
        ahead,
        np.minimum((lens.focus + _SPECKS_END - ahead) / 10, 1),
    )
