"""Collects what stands on the ground: entities with billboards, and scenery."""

import math
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from worldmap.core.arrays import Float64s, Indices
from worldmap.core.vector_ops import Values
from worldmap.document.properties.ground import WATER
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Transform
from worldmap.ecs.components.light import Light
from worldmap.ecs.esper_context import STAND_IN
from worldmap.ecs.world import resources_of
from worldmap.map.scenery.grouping import LARGEST
from worldmap.map.scenery.index import SceneryIndex
from worldmap.projection.view import View
from worldmap.render.scene import shadows
from worldmap.render.scene.moment import AFLOAT, LIT_WITHIN, SHINING, Moment, WorldBillboard
from worldmap.render.textures import specks
from worldmap.render.textures.sprite_atlas import SpriteAtlas

_CULL_BEYOND = 24
_WIDEST_CULLED = 16.0
_FARTHEST_SHADOW = 70.0
_LEAST_TURN = 0.6
FARTHEST_SCENERY = 256.0
_FARTHEST_OUTLINE, _MOST_OUTLINES = 34.0, 10
_DRAUGHT = 0.1  # The share of a boat's picture that is under water.
_FIGURES: WeakKeyDictionary[SpriteAtlas, WeakKeyDictionary[SceneryIndex, Any]] = WeakKeyDictionary()


def entities(moment: Moment) -> list[float]:
    """Return the billboards near the view, as they are between two steps, and what goes with them.

    Their fields are laid end to end: a tuple each would set off the garbage collector.
    """
    world, view, atlas = moment.world, moment.view, moment.atlas
    state = resources_of(world)
    with state.context:
        found = _near_the_view(state.context.query(Transform, Billboard), view)
        is_dark = moment.climate.darkness and moment.look.show_lights
        lights = dict(state.context.query(Light)) if is_dark else {}
        bodies = {
            e: kind
            for kind, members in state.bodies.groups()
            if not kind.rests_on_land
            for e, _, _ in members
        }
        followed = view.table.camera.follow
        own = {state.party.traveller, STAND_IN} if followed == world.player else {followed}
    lag, seconds, per_pixel = world.lag, world.time, 1 / world.map.tile_width
    (centre_x, centre_y), outlines = view.centre, []
    things: list[float] = []
    for entity, at, board in found:
        sprite, width, height = board.sprite, board.width, board.height
        across, down = sprite.frames[0][0].size
        if height is None:
            height = down * per_pixel if width is None else width * down / across
        if width is None:
            width = height * across / down
        x, y, z = at.x - at.step_x * lag, at.y - at.step_y * lag, at.z - at.step_z * lag
        clock = seconds if board.clock is None else board.clock
        numbers = x + y + z + at.heading + at.pitch + at.roll + width + height + clock
        if not (board.visible and abs(numbers + board.opacity + board.sink + board.shadow) < 1e15):
            continue
        # An entity is drawn once, the short way over the seam.
        east, south = view.topology.shortest(x - centre_x, y - centre_y)
        heading, away = at.heading - view.heading, abs(east) + abs(south)
        thing = WorldBillboard(
            centre_x + east, centre_y + south, z, atlas.frame(sprite, heading, clock), width,
            height, board.opacity, board.sink, _turn(at, heading) if at.roll or at.pitch else 0.0,
            board.see_through and entity not in own,
            over_land=entity in own and moment.look.show_cutout,
        )  # fmt: skip
        kind = bodies.get(entity)
        if kind and not kind.flies and world.map.surface_at(x, y).terrain in WATER:
            thing = thing._replace(sink=max(thing.sink, _DRAUGHT), pose=AFLOAT)
        elif board.shadow > 0 and not board.sink and away < _FARTHEST_SHADOW:
            if kind and kind.flies and z > world.map.height_at(x, y) + 0.05:
                things += shadows.flier_shadow(
                    moment, thing, atlas.frame(sprite, 90, clock), heading
                )
            else:
                things += shadows.contact_shadow(moment, thing, board.shadow)
                if away < _FARTHEST_OUTLINE:
                    outlines.append((away, entity, thing, sprite, at.heading, clock))
        light = lights.get(entity)
        things += thing._replace(tone=LIT_WITHIN) if light and light.windows else thing
        if light and light.windows:
            panes = atlas.frame(
                specks.lit_windows(sprite, light.windows, light.color), heading, clock
            )
            things += thing._replace(
                picture=panes, opacity=thing.opacity * moment.climate.darkness, tone=SHINING
            )
    if moment.look.show_shadows and shadows.sunshine(moment.climate) > 0.05:
        for away, _, thing, sprite, heading, clock in sorted(outlines)[:_MOST_OUTLINES]:
            picture = atlas.frame(sprite, heading - moment.climate.sun.heading + 180, clock)
            things += shadows.cast_shadow(
                moment, thing, picture, min((_FARTHEST_OUTLINE - away) / 8, 1)
            )
    return things


def _near_the_view(found: list[Any], view: View) -> list[Any]:
    if len(found) <= _CULL_BEYOND:
        return found
    xs = np.array([at.x for _, at, _ in found])
    ys = np.array([at.y for _, at, _ in found])
    with np.errstate(invalid="ignore"):
        right, ahead = view.to_lens(xs, ys)
    edge = _half_width(view, ahead) + _WIDEST_CULLED
    return [
        found[n] for n in np.flatnonzero((ahead < view.reach) & (np.abs(right) < edge)).tolist()
    ]


def _turn(at: Transform, heading: float) -> float:
    angle = math.radians(heading)
    turn = (at.roll * math.cos(angle) - at.pitch * math.sin(angle) + 180) % 360 - 180
    return math.radians(turn) if abs(turn) > _LEAST_TURN else 0.0


def scenery(moment: Moment) -> Float64s:
    """Return the scenery in view, as columns of fields. It repeats over the seams."""
    view, index, lens = moment.view, moment.world.map.scenery, moment.view.lens
    if not index.may_stand:
        return np.empty((len(WorldBillboard._fields), 0))
    # The far end is lost in fog, or off the top of the screen; the near end is behind the camera.
    top, bottom = lens.edges_at(view.floor)
    far = min(lens.focus + 0.9 * (view.reach - lens.focus), lens.focus + FARTHEST_SCENERY)
    far = min(far, top) if top > 0 and lens.eye_z > view.heights.high else far
    near = max(min(0.0, bottom) - LARGEST / 2, lens.focus - FARTHEST_SCENERY)
    ahead = np.array([near, near, far, far])
    side = np.minimum(np.abs(_half_width(view, ahead)) + LARGEST / 2, 2 * FARTHEST_SCENERY)
    corner_x, corner_y = view.to_map(side * [-1, 1, -1, 1], ahead)
    box = corner_x.min() - LARGEST, corner_y.min(), corner_x.max(), corner_y.max() + 1
    x, y, figure = index.within(*box)
    table = _figures(moment.atlas, index, figure, view.table.time)
    x, y = x + table[0].take(figure), y + table[1].take(figure)
    right, ahead = view.to_lens(x, y, short_way=False)
    margin = table[3:].max(initial=0)
    kept = np.flatnonzero(
        (near < ahead) & (ahead < far) & (np.abs(right) < _half_width(view, ahead) + margin)
    )
    picture, width, height = table[2:].take(figure[kept], 1)
    return WorldBillboard(
        x[kept], y[kept], -math.inf, picture, width, height, see_through=1
    ).columns()


def _figures(atlas: SpriteAtlas, index: SceneryIndex, wanted: Indices, seconds: float) -> Float64s:
    """Return each figure's foot, picture, width and height as a column; zeros if unseen."""
    known = _FIGURES.setdefault(atlas, WeakKeyDictionary())
    table, animated = known.get(index) or (np.zeros((5, 0)), [])
    if table.shape[1] < len(index.figures):
        table = np.pad(table, ((0, 0), (0, len(index.figures) - table.shape[1])))
        known[index] = table, animated
    for number in set(wanted[table[3].take(wanted) == 0].tolist()):
        figure = index.figures[number]
        table[:, number] = *figure.foot, atlas.frame(figure.sprite, 0, 0), *figure.size
        animated += [number] * (len(figure.sprite.durations) > 1)
    for number in animated:
        table[2, number] = atlas.frame(index.figures[number].sprite, 0, seconds)
    return table


def _half_width(view: View, ahead: Values) -> Values:
    """Return how far to either side the screen's edges are, on the lowest ground."""
    lens = view.lens
    depth = lens.depth_and_drop(ahead, np.asarray(view.floor))[0]
    return (depth + lens.flare) * (max(lens.centre_x, lens.width - lens.centre_x) / lens.focal)
