"""Legs move while a body does, boats always bob, and propellers turn in the air."""

from dataclasses import dataclass

import esper

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body
from worldmap.ecs.esper_context import EsperContext
from worldmap.ecs.resources.bodies import Bodies


@dataclass(eq=False)
class BodyAnimation(esper.Processor):
    """Reads Body. Writes Billboard.clock and Billboard.sink."""

    context: EsperContext
    bodies: Bodies

    def process(self, seconds: float) -> None:
        for _, body, billboard in self.context.query(Body, Billboard):
            billboard.clock = None if body.velocity_x or body.velocity_y else 0.0
            billboard.sink = body.sink
        for kind, members in self.bodies.groups():
            if not kind.rests_on_land:
                for entity, _, body in members:
                    billboard = esper.try_component(entity, Billboard)
                    if billboard and not (kind.flies and body.parked):
                        billboard.clock = None
