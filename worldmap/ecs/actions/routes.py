"""Starting and ending routes."""

import math
from dataclasses import dataclass

import esper
import numpy as np

from worldmap.core.arrays import Point
from worldmap.core.vector_ops import TINY
from worldmap.ecs.actions.meeting import stop_listening
from worldmap.ecs.components.core import Body, Route, Transform
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.esper_context import components_of
from worldmap.ecs.events import EventQueue
from worldmap.ecs.navigation.search import Search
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
        search = self._search(entity, (at.x, at.y), goal)
        if not search.run(shares=1):
            if (has_way := search.has_way()) is False:
                return False
            if has_way is None or self._another_waits(entity):
                search.run(shares=math.inf)
        points = search.points if search.is_over else [(at.x, at.y), goal]
        if points is None:
            return False
        stop_listening(entity)
        earlier = esper.try_component(entity, Route)
        parks = earlier.parks if earlier else body.parked and not kind_of(entity).flies
        route = Route(points, retries, parks, for_player)
        esper.add_component(entity, route)
        body.parked = False
        if search.is_over:
            self.begin_leg(at, body, route)
        else:
            route.waited, body.patience = 1, 0.0
            self.stage.search = self._inputs(entity, route), search
        return True

    def keep_searching(self, entity: int, at: Transform, body: Body, route: Route) -> None:
        """Do one more share of a long search, and set out if that ends it."""
        stage, inputs = self.stage, self._inputs(entity, route)
        # After a restore or a change to the map, it starts again and catches up.
        if stage.search is None or stage.search[0] != inputs:
            stage.search = inputs, self._search(entity, route.points[0], route.points[-1])
        search = stage.search[1]
        route.waited += 1
        # Two can be waiting, if one of them was off the map when the other began.
        if not search.run(shares=math.inf if self._another_waits(entity) else route.waited):
            return
        stage.search, route.waited = None, 0
        if search.points is None:
            # It now counts as blocked, and is tried again from wherever the body has got to.
            del route.points[:-1]
        else:
            route.points = search.points
            self.begin_leg(at, body, route)

    def drop_unwanted_search(self) -> None:
        """Free the long search, if its route has ended or its entity has gone."""
        if self.stage.search and not self._waiting():
            self.stage.search = None

    def _waiting(self) -> set[int]:
        return {entity for entity, route in esper.get_component(Route) if route.waited}

    def _another_waits(self, entity: int) -> bool:
        """A search holds much memory, so only one at a time is spread over several steps."""
        return bool(self._waiting() - {entity})

    def _search(self, entity: int, start: Point, goal: Point) -> Search:
        stage, shunned = self.stage, np.empty(0, np.intp)
        if entity == self.party.traveller:
            shunned = stage.level.places.cells_apart_from((start, goal))
        obstacles = self.bodies.obstacles(stage.map.topology)
        return stage.router.search(kind_of(entity), start, goal, obstacles, shunned)

    def _inputs(self, entity: int, route: Route) -> object:
        """Return all that a search's answer depends on."""
        stage, ground = self.stage, self.stage.collision
        trip = kind_of(entity), entity == self.party.traveller, *route.points
        standing = self.bodies.obstacles(stage.map.topology).all
        return trip, ground, ground.revision, stage.map.switches, standing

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
            who = self.party.player if route.for_player else entity
            self.events.emit("on_route_end", who, arrived)

    def begin_leg(self, at: Transform, body: Body, route: Route) -> None:
        """Send a body to its route's next corner."""
        onward, offset = 0.0, self.stage.collision.offset
        if len(route.points) > 1:
            corner, following = route.points[:2]
            onward = _run_out(offset(at.x, at.y, *corner), offset(*corner, *following))
        body.seek(*route.points[0], onward)


def _run_out(leg: complex, following: complex) -> float:
    """Return how far past a corner a body may run. The sharper it is, the more the body brakes."""
    straightness = (following * leg.conjugate()).real / (abs(following) * abs(leg) + TINY)
    if straightness > 0.95:
        return abs(following)
    return 0.6 if straightness > 0.6 else 0.2
