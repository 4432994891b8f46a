"""The whole vocabulary by where it is written, and its table for the docs.

`python -m worldmap.authoring.property_docs docs/tiled.md` rewrites that table.
"""

import math
import sys
from pathlib import Path

from worldmap.document.properties import ground, look, story, travel
from worldmap.document.properties.term import Term

_SOURCES = (ground.CLASSES, travel.CLASSES, story.CLASSES, look.CLASSES)
TERMS: dict[str, tuple[Term, ...]] = {
    holder: tuple(term for source in _SOURCES for term in source.get(holder, ()))
    for each in _SOURCES
    for holder in each
}
"""The terms of "map", "tile", "layer" and each class of object."""

OBJECT_CLASSES = tuple(holder for holder in TERMS if holder not in ("map", "tile", "layer"))
_START, _END = "<!-- generated: start -->\n", "<!-- generated: end -->\n"


def with_current_table(page: str) -> str:
    """Return a Markdown page with the property tables between its two markers rewritten."""
    lines = []
    for holder, terms in TERMS.items():
        if terms:
            title = f"a `{holder}` object" if holder in OBJECT_CLASSES else f"a {holder}"
            lines += ["", f"### On {title}", "", "| name | value | default | meaning |"]
            lines += ["|---|---|---|---|", *(_row(term) for term in terms)]
    before, after = page[: page.index(_START)], page[page.index(_END) :]
    return before + _START + "\n".join(lines) + "\n\n" + after


def tiled_color(rgba: tuple[int, ...]) -> str:
    """Return a colour as Tiled writes it, #AARRGGBB."""
    return "#" + bytes((rgba[3], *rgba[:3])).hex()


def _row(term: Term) -> str:
    value = ", ".join(f"`{choice}`" for choice in term.choices) or term.type
    if math.isfinite(term.low):
        high = f"to {term.high:.10g}" if math.isfinite(term.high) else "or more"
        value += f", {term.low:g} {high}"
    default = term.default
    if isinstance(default, tuple):
        default = tiled_color(default)
    elif isinstance(default, float):
        default = f"{default:g}"
    shown = "" if default in (None, "") else f"`{str(default).lower()}`"
    return f"| `{term.name}` | {value} | {shown} | {term.meaning} |"


if __name__ == "__main__":
    docs = Path(sys.argv[1])
    docs.write_text(with_current_table(docs.read_text("utf-8")), "utf-8", newline="\n")
