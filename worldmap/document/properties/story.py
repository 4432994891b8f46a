"""The properties that tell a story: conditions, flags, doors and talk."""

from worldmap.document.properties.term import Term, switch

WHEN = Term(
    "when", "string", "",
    "A condition such as `built and chapter >= 2`. While it is false, this is absent.",
)  # fmt: skip
SETS = Term(
    "sets", "string", "",
    "Flags to set when the player enters the place, talks to the character or is caught by it, "
    "such as `built, chapter = 2`.",
)  # fmt: skip
TO = Term("to", "file", None, "Makes it a door, which leads to this map file.")
AT = Term("at", "string", "", "The name of the object at which a door arrives.")
BY = Term(
    "by", "string", "",
    "The only kinds of vehicle that can enter, with commas, such as `ship`. `walker` is on foot.",
)  # fmt: skip
SAYS = Term("says", "string", "", "What it says when talked to. A blank line starts a new page.")
CHASE = Term(
    "chase", "float", 0.0, "How many tiles away it sees the player and gives chase; `true` is 6.",
    low=0, high=32, words=switch(6.0, 0.0),
)  # fmt: skip

CLASSES: dict[str, tuple[Term, ...]] = {
    **dict.fromkeys(("layer", "surface", "collision", "region", "ridge", "vehicle"), (WHEN,)),
    "place": (WHEN, SETS, TO, AT, BY),
    "character": (WHEN, SETS, SAYS, CHASE),
}
