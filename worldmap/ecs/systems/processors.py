"""Runs the processors that a game has added with `esper.add_processor`."""

from dataclasses import dataclass

import esper

from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.esper_context import bury_dead


@dataclass(eq=False)
class EsperProcessors(esper.Processor):
    """They may read and write anything."""

    placement: Placement

    def process(self, seconds: float) -> None:
        bury_dead()
        esper.process(seconds)
        self.placement.carry_player()
