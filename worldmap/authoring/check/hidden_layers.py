"""Findings about hidden layers, which still give their data and may be forgotten drafts."""

from collections.abc import Iterator

from worldmap.authoring.check.findings import Finding
from worldmap.document.properties.ground import WATER
from worldmap.map.height.ridges import Land
from worldmap.map.map import Map
from worldmap.map.surfaces.surface import Surface

_ADVICE = "If it is a draft, delete it; if the story adds it, show it and give it a `when`"


def check_hidden_layers(world_map: Map) -> Iterator[Finding]:
    """Find layers that are hidden in Tiled, and change the ground by more than walls."""
    extent = world_map.topology
    for layer in world_map.data.layers:
        if layer.shown or not layer.gives_data:
            continue
        changes = world_map.data.changed_by(layer)
        first = min((cell for cell, has in changes if not _is_wall(has)), default=None)
        if first is None and not Land([o for o in world_map.objects if o.home is layer], extent):
            continue
        cell = None
        if first is not None:
            cell = first % extent.width + extent.left, first // extent.width + extent.top
        message = f"it is hidden, and still changes the ground by more than walls. {_ADVICE}"
        yield Finding("warning", "hidden-layer", f"layer {layer.name!r}", message, cell, layer.name)


def _is_wall(surface: Surface) -> bool:
    return surface.wall or (surface.solid and surface.terrain not in WATER)
