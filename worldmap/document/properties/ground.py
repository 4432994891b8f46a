"""The properties that shape the ground: its edges, its surface and its height."""

import math

from worldmap.document.properties.term import NO, Term, switch

WATER = frozenset({"water", "river", "sea", "ocean"})
"""The terrains that are water."""

MOUNTAIN, HILLS, FOREST = "mountain", "hills", "forest"
PAVED = frozenset({"road", "path", "bridge", "dock"})
"""The terrains that trees and rock keep clear of, as they do of water."""
COLLISION = frozenset({"collision", "collisions"})
"""The names and classes that make a layer or an object solid."""

_MOST_HEIGHT = 4096

WRAP = Term(
    "wrap", "string", "both", "The axes along which the world repeats; an unwrapped edge is solid.",
    choices=("both", "x", "y", "none"),
    words=switch("both", "none")
    | {"xy": "both", "1": "both", "0": "none", "horizontal": "x", "vertical": "y"},
)  # fmt: skip
IGNORE = Term(
    "ignore", "string", "",
    "Property names, with commas, that your game uses and worldmap should not read in this map.",
)  # fmt: skip
DATA_TEXTURE = Term(
    "data_texture", "file", None,
    "A picture stretched over the map: red of 128 or more is solid, green / 255 is grip, "
    "and where it is transparent the tiles decide.",
)  # fmt: skip
HEIGHTMAP = Term("heightmap", "file", None, "A grey picture of heights, stretched over the map.")
HEIGHT_SCALE = Term(
    "height_scale", "float", 4.0, "The height, in tiles, of white in the heightmap.",
    low=-_MOST_HEIGHT, high=_MOST_HEIGHT,
)  # fmt: skip
HEIGHT_SMOOTHING = Term(
    "height_smoothing", "int", 1,
    "How many times each pixel of the heightmap becomes the mean of its eight neighbours.",
    low=0, high=64, words=switch(1, 0),
)  # fmt: skip

SOLID = Term("solid", "bool", False, "Whether it blocks movement; false over water makes a bridge.")
GRIP = Term("grip", "float", 1.0, "The ground's traction: ice is near 0.", low=0, high=1000)
SPEED = Term("speed", "float", 1.0, "Multiplies the speed of travel here.", low=0, high=1000)
TERRAIN = Term("terrain", "string", "", "The kind of ground; a tile's class if left empty.")
ELEVATION = Term(
    "elevation", "float", 0.0, "Tiles of height added to the ground.",
    low=-_MOST_HEIGHT, high=_MOST_HEIGHT,
)  # fmt: skip
RISE = Term(
    "rise", "float", None,
    "The height of this ground's highest peaks; 8 for `mountain`, 1.6 for `hills`, and 0 is flat.",
    low=0, high=_MOST_HEIGHT, words=dict.fromkeys(NO, 0.0),
)  # fmt: skip
SCATTER = Term(
    "scatter", "string", "",
    "Classes of tiles to stand at random on this ground, each with the share of cells that it "
    "gets, such as `pine:0.5, bush:0.1`; or `none`.",
)  # fmt: skip
SNOWLINE = Term(
    "snowline", "float", None,
    "The height above which snow covers all land, or `none`. If unset, only peaks have snow.",
    words=dict.fromkeys(NO, math.inf),
)  # fmt: skip
COLLIDES = Term(
    "collides", "bool", False,
    "Makes a tile solid: its collision shapes if it has any, or all of it.",
)  # fmt: skip
UPRIGHT = Term(
    "upright", "bool", None, "True stands tiles up as scenery, and false keeps them flat."
)
INFER = Term(
    "infer", "bool", True,
    "False turns off every guess, and the automatic mountains, hills, rock, trees and deep water.",
)  # fmt: skip

ROUGHNESS = Term(
    "roughness", "int", 0, "Raises land inside a region: 16 makes plains and 85 mountains.",
    low=0, high=128, words=switch(45, 0),
)  # fmt: skip
SEED = Term("seed", "int", 0, "Change it to give the land another shape.", low=0, high=2**31 - 1)
RIDGE_HEIGHT = Term(
    "height", "float", 5.0, "The height of the highest peaks, in tiles.", low=0, high=_MOST_HEIGHT
)
RIDGE_WIDTH = Term(
    "width", "float", 14.0, "The width of the range from foot to foot, in tiles.", low=1, high=1024
)

_SURFACE = (SOLID, GRIP, SPEED, TERRAIN, ELEVATION, RISE, SCATTER)

CLASSES: dict[str, tuple[Term, ...]] = {
    "map": (WRAP, INFER, IGNORE, DATA_TEXTURE, HEIGHTMAP, HEIGHT_SCALE, HEIGHT_SMOOTHING, SNOWLINE),
    "tile": (*_SURFACE, COLLIDES, UPRIGHT),
    "layer": (*_SURFACE, UPRIGHT),
    "surface": _SURFACE,
    "collision": (),
    "region": (ROUGHNESS, SEED),
    "ridge": (RIDGE_HEIGHT, RIDGE_WIDTH, SEED),
}
