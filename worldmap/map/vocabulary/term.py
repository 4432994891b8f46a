"""One word of the Tiled vocabulary, and how its value is read."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from PIL import ImageColor

from worldmap.errors import MapError

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Term:
    """A custom property. The loader, the Tiled project's types and the docs all read this.

    Attributes:
        name: The property's name, in lower case.
        type: Tiled's name for its type.
        default: What an absent or empty property means.
        meaning: One sentence for the docs.
        choices: For a string, the only words allowed.
        low: For a number, the least allowed.
        high: For a number, the most allowed.
    """

    name: str
    type: Literal["bool", "int", "float", "string", "color", "file"]
    default: Any
    meaning: str
    choices: tuple[str, ...] = ()
    low: float = -math.inf
    high: float = math.inf

    def find(self, properties: Mapping[str, Any], where: str, folder: Path = Path()) -> Any:
        """Return the value that `properties` sets, or None if it sets none.

        Colours are RGBA tuples, and files are paths from `folder`. A senseless value raises a
        `MapError` that starts with `where`, such as "world.tmx: layer 'sea'".
        """
        for name, value in properties.items():
            if name.strip().lower() == self.name and value is not None and value != "":
                try:
                    return self._convert(value, folder)
                except (ValueError, TypeError, KeyError, OverflowError):
                    problem = f"{where}: {name} is {value!r}, but must be {self._wanted()}"
                    raise MapError(problem) from None
        return None

    def read(self, properties: Mapping[str, Any], where: str, folder: Path = Path()) -> Any:
        """Like `find`, but give the default where nothing is set."""
        value = self.find(properties, where, folder)
        return self.default if value is None else value

    def _convert(self, value: Any, folder: Path) -> Any:
        if isinstance(value, (dict, list)):
            raise TypeError(value)
        text = str(value).strip()
        match self.type:
            case "bool":
                return _TRUTH[text.lower()]
            case "int" | "float":
                number = float(text)
                if not (math.isfinite(number) and self.low <= number <= self.high):
                    raise ValueError(value)
                if self.type == "int" and not number.is_integer():
                    raise ValueError(value)
                return int(number) if self.type == "int" else number
            case "color":
                return value if isinstance(value, tuple) else read_color(text)
            case "file":
                return folder / text.replace("\\", "/")
            case "string" if self.choices:
                return self.choices[self.choices.index(text.lower())]
            case "string":
                return text

    def _wanted(self) -> str:
        if self.choices:
            return "one of " + ", ".join(self.choices)
        if self.type in ("int", "float"):
            kind = "a whole number" if self.type == "int" else "a number (written like 0.5)"
            least = f", at least {self.low:g}" if self.low > -math.inf else ""
            return kind + least + (f", at most {self.high:g}" if self.high < math.inf else "")
        wanted = {"bool": "true or false", "color": "a colour such as #80c0ff", "file": "a file"}
        return wanted.get(self.type, "text")


def read_color(text: str) -> tuple[int, ...]:
    """Read a colour name, #RRGGBB or Tiled's #AARRGGBB as RGBA."""
    if text.startswith("#") and len(text) == len("#AARRGGBB"):
        text = "#" + text[3:] + text[1:3]
    return (*ImageColor.getrgb(text), 255)[:4]
