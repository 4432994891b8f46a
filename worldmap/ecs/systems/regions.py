"""Regions: tells the game when the regions or the terrain under the player change.

Reads the player's Transform. Writes Journey.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import esper

from worldmap.ecs.components.core import Journey, Transform

if TYPE_CHECKING:
    from worldmap.ecs.world import World


def notice_surroundings(world: World, seconds: float) -> None:
    """Emit `on_region_change` and `on_terrain_change`."""
    at = esper.component_for_entity(world.player, Transform)
    journey = esper.component_for_entity(world.player, Journey)
    regions = tuple(world.map.regions_at(at.x, at.y))
    if regions != journey.regions:
        journey.regions = regions
        world.emit("on_region_change", list(regions))
    terrain = world.map.surface_at(at.x, at.y).terrain
    if terrain != journey.terrain:
        journey.terrain = terrain
        world.emit("on_terrain_change", terrain)
