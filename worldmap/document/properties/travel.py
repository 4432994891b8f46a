"""The properties that govern travel: the player, vehicles, places, encounters and characters.

A default of None means "as the vehicle's kind or the enclosing region has it".
"""

from worldmap.document.properties.term import COMPASS, Term, switch

MAX_SPEED = 10_000.0
MAX_SIZE = 16.0

WALKING = Term(
    "walking", "string", "free", "Whether the player walks freely or cell by cell.",
    choices=("free", "cells"), words=dict.fromkeys(("cell", "grid", "tiles"), "cells"),
)  # fmt: skip
SAVE_ID = Term("save_id", "string", "", "Names the map in saves, so that its file can be renamed.")

HEADING = Term("heading", "float", 0.0, "Degrees clockwise from north.", words=COMPASS)
IMAGE = Term("image", "file", None, "A sprite sheet, with facings in rows and frames in columns.")
FACINGS = Term("facings", "int", 1, "The rows of `image`: 1, 4 or 8.", low=1, high=8)
FRAMES = Term("frames", "int", 1, "The columns of `image`.", low=1)

LAYOUT = Term(
    "layout", "string", None, "A common layout of `image`, in place of `facings` and `frames`.",
    choices=("rpgmaker", "xp", "lpc"),
)  # fmt: skip
INDEX = Term("index", "int", 0, "Which of an `rpgmaker` sheet's eight characters.", low=0, high=7)

KIND = Term("kind", "string", "", "boat, ship, airship, mount, cart, or a name of your own.")
BASED_ON = Term("based_on", "string", "", "The kind that a kind of your own starts from.")
SPEED = Term("speed", "float", None, "Top speed, in tiles a second.", low=0, high=MAX_SPEED)
TERRAIN = Term(
    "terrain", "string", None,
    "The terrains that it crosses, solid or not, with commas; `land` is all walkable ground.",
)  # fmt: skip
DOCKS = Term("docks", "string", None, "The terrains on which its rider may get off, or `land`.")
NUMBERS = (
    SPEED,
    Term("acceleration", "float", None, "In tiles a second, each second.", low=0.01, high=1e9),
    Term("turning", "float", None, "How fast it turns, in degrees a second.", low=1, high=1e9),
    Term("grip", "float", None, "Multiplies the ground's grip.", low=0, high=1000),
    Term("size", "float", None, "The body's width, in tiles.", low=0.05, high=MAX_SIZE),
    Term("steepest", "float", None, "The steepest slope it climbs, in degrees.", low=0, high=90),
    Term("encounter_rate", "float", None, "Multiplies how often it is attacked.", low=0, high=1000),
    Term("seat", "float", None, "How high its rider is drawn; 0 hides them.", low=0, high=MAX_SIZE),
    Term("camera_zoom", "float", None, "Multiplies the camera's distance.", low=0.05, high=20),
    Term("camera_tilt", "float", None, "Degrees added to the camera's pitch.", low=-90, high=90),
    Term("camera_widen", "float", None, "Degrees of view gained at top speed.", low=0, high=60),
)
SWITCHES = (
    Term("flies", "bool", None, "It takes off when boarded, and crosses everything."),
    Term("steers", "bool", None, "Left and right steer it, and it drifts and jumps like a kart."),
)

INTERACT = Term("interact", "bool", False, "The place is entered by `interact()`, not on arrival.")
ENCOUNTERS = Term(
    "encounters", "string", "",
    "A weighted table such as `slime:3, wolf`, or `none`. `encounters_forest` is for one terrain.",
)  # fmt: skip
ENCOUNTER_STEPS = Term(
    "encounter_steps", "float", None,
    "The mean tiles between encounters: 24 unless an outer region or the map says otherwise.",
    low=0,
)  # fmt: skip
WANDER = Term(
    "wander", "float", 0.0, "How far from here the character strolls, in tiles; `true` is 3.",
    low=0, high=1e4, words=switch(3.0, 0.0),
)  # fmt: skip

_ART = (IMAGE, FACINGS, FRAMES, LAYOUT, INDEX)
CLASSES: dict[str, tuple[Term, ...]] = {
    "map": (WALKING, SAVE_ID, ENCOUNTERS, ENCOUNTER_STEPS),
    "player": (HEADING, SPEED, *_ART),
    "vehicle": (KIND, BASED_ON, HEADING, TERRAIN, DOCKS, *NUMBERS, *SWITCHES, *_ART),
    "place": (INTERACT,),
    "region": (ENCOUNTERS, ENCOUNTER_STEPS),
    "character": (WANDER, KIND, HEADING, SPEED, TERRAIN, *_ART),
}
