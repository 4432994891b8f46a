"""Says what was guessed about a map, and from what."""

import numpy as np

from worldmap.map.map import Map

_MOST_SIDE = 512  # Of the area, in the middle of the map, in which scenery is counted.


def inferred(world_map: Map) -> dict[str, list[str]]:
    """Return each kind of thing that was guessed, with the evidence for it."""
    found = {what: list(sources) for what, sources in world_map.guesses.notes.items()}
    extent, index = world_map.topology, world_map.scenery
    width, height = min(extent.width, _MOST_SIDE), min(extent.height, _MOST_SIDE)
    left = extent.left + (extent.width - width) // 2
    top = extent.top + (extent.height - height) // 2
    if world_map.infers:
        counts = np.bincount(index.within(left, top, left + width, top + height, exactly=True)[2])
        guessed = [n for n in np.flatnonzero(counts).tolist() if not index.figures[n].is_stated]
        layers = {layer for number in guessed for layer in index.figures[number].layers}
        if guessed:
            is_whole = (width, height) == (extent.width, extent.height)
            where = "" if is_whole else f" in the middle {width}x{height} cells"
            names = [f"layer {each.name!r}" for each in world_map.document.layers if each in layers]
            found[f"scenery ({counts[guessed].sum():,} standing{where})"] = names
    return found
