"""Collects the entities that are in view, with their shadows and their lit windows."""

import math
from typing import Any, NamedTuple

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.core.sprite import Sprite
from worldmap.core.vector_ops import turn_between
from worldmap.document.properties.ground import WATER
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Transform
from worldmap.ecs.components.light import Light
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.esper_context import STAND_IN
from worldmap.ecs.world import resources_of
from worldmap.projection.view import View
from worldmap.render.scene import shadows
from worldmap.render.scene.moment import AFLOAT, LIT_WITHIN, SHINING, Moment, WorldBillboard
from worldmap.render.textures import specks

_CULL_BEYOND = 24  # Entities. It is quicker to place fewer than to test them.
_WIDEST_CULLED = 16.0
_FARTHEST_SHADOW, _FARTHEST_OUTLINE = 70.0, 34.0
_MOST_OUTLINES = 10
_LEAST_TURN = 0.6  # Degrees.
_DRAUGHT = 0.1  # The share of a boat's picture that is under water.


class _Caster(NamedTuple):
    """An entity that may cast its outline. These sort nearest first."""

    distance: float
    entity: int
    thing: WorldBillboard
    sprite: Sprite
    heading: float
    clock: float


def entity_billboards(moment: Moment) -> Float64s:
    """Return the entities as they are between two steps, as columns of `WorldBillboard`."""
    collector = _Collector(moment)
    for entity, at, board in _near_the_view(collector.entities, moment.view):
        if board.visible:
            collector.add(entity, at, board)
    collector.add_outlines()
    return np.array(collector.fields, float).reshape(-1, len(WorldBillboard._fields)).T


class _Collector:
    """Lays billboards' fields end to end, since numpy reads one flat list fastest."""

    def __init__(self, moment: Moment) -> None:
        world, state = moment.world, resources_of(moment.world)
        self.fields: list[float] = []
        self._moment, self._lag, self._casters = moment, world.lag, list[_Caster]()
        self._map, followed = world.map, moment.view.table.camera.follow
        is_dark = moment.climate.darkness and moment.look.show_lights
        with state.context:
            self.entities = state.context.query(Transform, Billboard)
            self._lights: dict[int, Light] = dict(state.context.query(Light)) if is_dark else {}
            self._craft: dict[int, VehicleKind] = {
                entity: kind
                for kind, members in state.bodies.groups()
                if not kind.rests_on_land
                for entity, _, _ in members
            }
            is_player = followed == world.player
            self._followed = {state.party.traveller, STAND_IN} if is_player else {followed}

    def add(self, entity: int, at: Transform, board: Billboard) -> None:
        """Add an entity, unless one of its numbers makes no sense."""
        moment, view, lag = self._moment, self._moment.view, self._lag
        width, height = board.size(self._map.tile_width)
        x, y, z = at.x - at.step_x * lag, at.y - at.step_y * lag, at.z - at.step_z * lag
        clock = view.table.time if board.clock is None else board.clock
        numbers = x + y + z + at.heading + at.pitch + at.roll + width + height + clock
        if not abs(numbers + board.opacity + board.sink + board.shadow) < 1e15:
            return
        (x, y), heading = view.near_centre(x, y), at.heading - view.heading
        is_followed, kind = entity in self._followed, self._craft.get(entity)
        thing = WorldBillboard(
            x, y, z, moment.atlas.frame(board.sprite, heading, clock), width, height,
            board.opacity, board.sink, _turn(at, heading) if at.roll or at.pitch else 0.0,
            board.see_through and not is_followed,
            over_land=is_followed and moment.look.show_cutout,
        )  # fmt: skip
        distance = abs(x - view.centre[0]) + abs(y - view.centre[1])
        if kind and not kind.flies and self._map.surface_at(x, y).terrain in WATER:
            thing = thing._replace(sink=max(thing.sink, _DRAUGHT), pose=AFLOAT)
        elif board.shadow > 0 and not board.sink and distance < _FARTHEST_SHADOW:
            if kind and kind.flies and z > self._map.height_at(x, y) + 0.05:
                side_view = moment.atlas.frame(board.sprite, 90, clock)
                self.fields += shadows.flier_shadow(thing, side_view, heading)
            else:
                self.fields += shadows.contact_shadow(moment, thing, board.shadow)
                if distance < _FARTHEST_OUTLINE:
                    caster = _Caster(distance, entity, thing, board.sprite, at.heading, clock)
                    self._casters.append(caster)
        if (light := self._lights.get(entity)) and light.windows:
            panes = specks.lit_windows(board.sprite, light.windows, light.color)
            self._add_lit(thing, moment.atlas.frame(panes, heading, clock))
        else:
            self.fields += thing

    def _add_lit(self, building: WorldBillboard, panes: int) -> None:
        opacity = building.opacity * self._moment.climate.darkness
        self.fields += building._replace(tone=LIT_WITHIN)
        self.fields += building._replace(picture=panes, opacity=opacity, tone=SHINING)

    def add_outlines(self) -> None:
        """Add the shadows of the nearest entities, each in its shape as the sun sees it."""
        moment = self._moment
        if moment.look.show_shadows and shadows.sunshine(moment.climate) > 0.05:
            for caster in sorted(self._casters)[:_MOST_OUTLINES]:
                from_sun = caster.heading - moment.climate.sun.heading + 180
                picture = moment.atlas.frame(caster.sprite, from_sun, caster.clock)
                opacity = min((_FARTHEST_OUTLINE - caster.distance) / 8, 1)
                self.fields += shadows.cast_shadow(moment, caster.thing, picture, opacity)


def _near_the_view(found: list[Any], view: View) -> list[Any]:
    if len(found) <= _CULL_BEYOND:
        return found
    xs = np.array([at.x for _, at, _ in found])
    ys = np.array([at.y for _, at, _ in found])
    with np.errstate(invalid="ignore"):
        right, ahead = view.to_lens(xs, ys)
    is_near = (ahead < view.reach) & (np.abs(right) < view.half_width(ahead) + _WIDEST_CULLED)
    return [found[n] for n in np.flatnonzero(is_near).tolist()]


def _turn(at: Transform, heading: float) -> float:
    """Return the radians by which an entity's roll and pitch turn its picture."""
    angle = math.radians(heading)
    turn = turn_between(0, at.roll * math.cos(angle) - at.pitch * math.sin(angle))
    return math.radians(turn) if abs(turn) > _LEAST_TURN else 0.0
