"""The words that people use in the names of layers, tilesets, classes and objects."""

import re
from functools import lru_cache
from itertools import pairwise

from worldmap.document.model import GamesOwn, Layer, Properties, Tile
from worldmap.document.properties.term import TRUTH

WALL = frozenset(
    "collision collide collider collidable obstacle physic wall blocking blocked blocker solid "
    "barrier impassable unwalkable".split()
)  # fmt: skip
PASSABLE = frozenset({"walkable", "passable"})
WATER = frozenset("water sea ocean river lake pond".split())
BRIDGE = frozenset("bridge dock pier jetty".split())
OVERHEAD = frozenset("above over overhead top roof ceiling canopy treetop foreground".split())
UNSEEN = frozenset("invisible hidden meta marker debug".split())
FLAT = (
    WATER | BRIDGE | frozenset("path road carpet rug shadow cliff ledge hole shore stair".split())
)
BUILT = frozenset("roof house building fence hedge".split())
TALL = BUILT - {"roof"} | frozenset("tree sign rock bush prop furniture scenery fringe".split())

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


@lru_cache(maxsize=4096)
def words(*names: str) -> frozenset[str]:
    """Return the words of some names, in lower case and singular, except after "no" or "not"."""
    found = [word.lower() for name in names for word in ("", *_WORD.findall(name))]
    kept = (word for before, word in pairwise(found) if before not in ("no", "non", "not"))
    return frozenset(re.sub("(?<=sh)es$|(?<!s)s$", "", word) for word in kept if word)


def layer_words(layer: Layer) -> frozenset[str]:
    """Return the words of a layer's name and class, and of its groups'."""
    return words(*(name for each in layer.lineage() for name in (each.name, each.kind)))


def tile_words(layer: Layer, tile: Tile) -> frozenset[str]:
    """Return the words of a tile's class and tileset, and of the layer that it is on."""
    return layer_words(layer) | words(tile.kind, tile.tileset.name)


def is_overhead(layer: Layer) -> bool:
    """Whether a layer is meant to be drawn over the player."""
    depths = (str(v) for k, v in layer.properties.items() if words(k) == {"z", "index"})
    return bool(layer_words(layer) & OVERHEAD) or any(z.isdecimal() and int(z) for z in depths)


def says(properties: Properties, names: frozenset[str]) -> bool | None:
    """Return what a property with one of some names is set to, if that is true or false."""
    for name, value in properties.items():
        is_named = words(name) - {"is"} <= names and words(name) & names
        text = str(value).strip().lower()
        if is_named and text in TRUTH and not isinstance(name, GamesOwn):
            return TRUTH[text]
    return None
