"""Reads the `scatter` property."""

import math
import re

from worldmap.document.model import Properties
from worldmap.document.properties.ground import SCATTER
from worldmap.document.properties.term import NO, refusal

ScatterList = tuple[tuple[str, float], ...]
"""Classes of tiles, each with the share of cells that it stands on."""

_USUAL_DENSITY = 0.5  # Shared among the classes that give none.


def read_scatter(properties: Properties, where: str) -> ScatterList | None:
    """Return what some properties scatter, or None if they do not say."""
    if (text := SCATTER.find(properties, where)) is None:
        return None
    if text.lower() in (*NO, "0"):
        return ()
    entries = [each.partition(":") for each in re.split("[,;\n]", text) if each.strip()]
    usual = _USUAL_DENSITY / max(sum(not colon for _, colon, _ in entries), 1)
    found = [(name.strip().lower(), _share(n) if colon else usual) for name, colon, n in entries]
    if not all(name and not name.isdigit() and 0 <= share <= 1 for name, share in found):
        raise refusal(
            f"{where}: scatter is {text!r}, but each entry must be a class, or a class, a colon "
            "and a density from 0 to 1, as in 'pine:0.5, bush'",
            SCATTER.name,
        )
    return tuple(found)


def _share(text: str) -> float:
    number, percent, _ = text.partition("%")
    try:
        return float(number) / (100 if percent else 1)
    except ValueError:
        return math.nan
