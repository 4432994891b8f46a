"""Appearance: legs move while a body does, and undergrowth hides them.

Reads Body. Writes Billboard.clock and Billboard.sink.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import esper

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body

if TYPE_CHECKING:
    from worldmap.ecs.world import World


def animate_bodies(world: World, seconds: float = 0.0) -> None:
    """Run or stop each body's animation. Boats always bob, and propellers turn in the air."""
    for body, billboard in zip(*world.space.columns(Body, Billboard)[1:], strict=True):
        billboard.clock = None if body.velocity_x or body.velocity_y else 0.0
        billboard.sink = body.sink
    for kind, members in world.crowd.groups():
        if not kind.rests_on_land:
            for entity, _, body in members:
                billboard = esper.try_component(entity, Billboard)
                if billboard and not (kind.flies and body.parked):
                    billboard.clock = None
