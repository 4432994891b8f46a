"""Ends the part of a step in which bodies are arrays."""

from dataclasses import dataclass

import esper

from worldmap.ecs.resources.bodies import Bodies


@dataclass(eq=False)
class StoreBodies(esper.Processor):
    """Writes Transform and Body."""

    bodies: Bodies

    def process(self, seconds: float) -> None:
        self.bodies.store()
