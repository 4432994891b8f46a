"""Routes: leads bodies from corner to corner of the way that was found for them.

Reads Route and Transform. Writes Body, and removes a Route that has ended.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import esper

from worldmap.core.vector_ops import TINY
from worldmap.ecs.components.core import Body, Route, Transform
from worldmap.ecs.resources.bodies import kind_of

if TYPE_CHECKING:
    from worldmap.ecs.world import World

ARRIVED = 0.3  # A body that gave up this near to a corner has as good as reached it.


def follow_routes(world: World, seconds: float) -> None:
    """Send each body that has finished a leg along the next."""
    for entity, (at, body, route) in world.space.query(Transform, Body, Route):
        if body.patience > 0:
            continue
        if route.points and abs(world.collision.offset(at.x, at.y, *route.points[0])) > ARRIVED:
            x, y = route.points[-1]
            if route.retries <= 0 or not start(
                world, entity, x, y, route.for_player, route.retries - 1
            ):
                end(world, entity, arrived=False)
        elif len(route.points) > 1:
            del route.points[0]
            _begin_leg(world, at, body, route)
        else:
            end(world, entity, arrived=True)


def start(
    world: World, entity: int, x: float, y: float, for_player: bool, retries: int = 2
) -> bool:
    """Find a way and set out on it. If there is none, change nothing and return False."""
    at, body = (esper.component_for_entity(entity, Transform), esper.try_component(entity, Body))
    if body is None:
        raise ValueError(f"entity {entity} cannot travel: it has no Body")
    kind, ends = kind_of(entity), ((at.x, at.y), (x, y))
    shunned = world.level.places.cells_apart_from(ends) if entity == world.traveller else None
    points = world.router.find(kind, *ends, world.crowd.obstacles(world.map.topology), shunned)
    if points is None:
        return False
    earlier = esper.try_component(entity, Route)
    parks = earlier.parks if earlier else body.parked and not kind.flies
    route, body.parked = Route(points, retries, parks, for_player), False
    esper.add_component(entity, route)
    _begin_leg(world, at, body, route)
    return True


def end(world: World, entity: int, arrived: bool = False) -> None:
    """Finish an entity's route, if it has one."""
    if esper.has_component(entity, Route):
        body = esper.component_for_entity(entity, Body)
        body.patience = 0.0
        route = esper.remove_component(entity, Route)
        if route.parks:
            body.halt()
            body.parked = True
            at = esper.component_for_entity(entity, Transform)
            world.collision.stand(kind_of(entity), at, at.x, at.y)
        world.emit("on_route_end", world.player if route.for_player else entity, arrived)


def _begin_leg(world: World, at: Transform, body: Body, route: Route) -> None:
    onward = 0.0
    if len(route.points) > 1:
        leg = world.collision.offset(at.x, at.y, *route.points[0])
        following = world.collision.offset(*route.points[0], *route.points[1])
        straightness = (following * leg.conjugate()).real / (abs(following) * abs(leg) + TINY)
        # The sharper the corner, the more the body brakes for it.
        onward = abs(following) if straightness > 0.95 else 0.6 if straightness > 0.6 else 0.2
    body.seek(*route.points[0], onward)
