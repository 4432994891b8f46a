"""Leads bodies from corner to corner of the way that was found for them."""

from dataclasses import dataclass

import esper

from worldmap.ecs.actions.routes import Routing
from worldmap.ecs.components.core import Body, Route, Transform
from worldmap.ecs.esper_context import EsperContext
from worldmap.ecs.resources.state import Stage

ARRIVED = 0.3  # A body that gave up this near to a corner has as good as reached it.


@dataclass(eq=False)
class Routes(esper.Processor):
    """Reads Route and Transform. Writes Body, and removes a Route that has ended."""

    context: EsperContext
    stage: Stage
    routing: Routing

    def process(self, seconds: float) -> None:
        routing, ground = self.routing, self.stage.collision
        routing.drop_unwanted_search()
        for entity, at, body, route in self.context.query(Transform, Body, Route):
            if body.patience > 0:
                continue
            if route.points and route.waited:
                routing.keep_searching(entity, at, body, route)
            elif route.points and abs(ground.offset(at.x, at.y, *route.points[0])) > ARRIVED:
                goal, retries = route.points[-1], route.retries - 1
                if retries < 0 or not routing.start(entity, goal, route.for_player, retries):
                    routing.end(entity, arrived=False)
            elif len(route.points) > 1:
                del route.points[0]
                routing.begin_leg(at, body, route)
            else:
                routing.end(entity, arrived=True)
