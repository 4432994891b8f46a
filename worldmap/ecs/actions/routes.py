"""Starting and ending routes."""

from dataclasses import dataclass

import esper

from worldmap.core.arrays import Point
from worldmap.core.vector_ops import TINY
from worldmap.ecs.actions.meeting import stop_listening
from worldmap.ecs.components.core import Body, Route, Transform
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.esper_context import components_of
from worldmap.ecs.events import EventQueue
from worldmap.ecs.resources.bodies import Bodies
from worldmap.ecs.resources.state import Party, Stage


@dataclass
class Routing:
    """Sets bodies on their way."""

    stage: Stage
    party: Party
    bodies: Bodies
    events: EventQueue

    def start(self, entity: int, goal: Point, for_player: bool, retries: int = 2) -> bool:
        """Find a way and set out on it. If there is none, change nothing and return False."""
        at, body = esper.component_for_entity(entity, Transform), esper.try_component(entity, Body)
        if body is None:
            raise ValueError(f"entity {entity} cannot travel: it has no Body")
        stage, kind, ends = self.stage, kind_of(entity), ((at.x, at.y), goal)
        shunned = (
            stage.level.places.cells_apart_from(ends) if entity == self.party.traveller else None
        )
        points = stage.router.find(kind, *ends, self.bodies.obstacles(stage.map.topology), shunned)
        if points is None:
            return False
        stop_listening(entity)
        earlier = esper.try_component(entity, Route)
        parks = earlier.parks if earlier else body.parked and not kind.flies
        route, body.parked = Route(points, retries, parks, for_player), False
        esper.add_component(entity, route)
        self.begin_leg(at, body, route)
        return True

    def end(self, entity: int, arrived: bool = False) -> None:
        """Finish an entity's route, if it has one."""
        if Route in components_of(entity):
            body = esper.component_for_entity(entity, Body)
            route = esper.remove_component(entity, Route)
            body.patience = 0.0
            if route.parks:
                body.halt()
                body.parked = True
                at = esper.component_for_entity(entity, Transform)
                self.stage.collision.stand(kind_of(entity), at, at.x, at.y)
            self.events.emit(
                "on_route_end", self.party.player if route.for_player else entity, arrived
            )

    def begin_leg(self, at: Transform, body: Body, route: Route) -> None:
        """Send a body to its route's next corner."""
        onward, offset = 0.0, self.stage.collision.offset
        if len(route.points) > 1:
            leg = offset(at.x, at.y, *route.points[0])
            following = offset(*route.points[0], *route.points[1])
            straightness = (following * leg.conjugate()).real / (abs(following) * abs(leg) + TINY)
            # The sharper the corner, the more the body brakes for it.
            onward = abs(following) if straightness > 0.95 else 0.6 if straightness > 0.6 else 0.2
        body.seek(*route.points[0], onward)
