"""One word of the Tiled vocabulary, and how its value is read."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from PIL import ImageColor

from worldmap.document.model import GamesOwn
from worldmap.errors import MapError

YES, NO = ("true", "yes", "on"), ("false", "no", "off", "none")
TRUTH = dict.fromkeys((*YES, "1"), True) | dict.fromkeys((*NO, "0"), False)
_POINTS = (
    "north n up", "northeast ne", "east e right", "southeast se",
    "south s down", "southwest sw", "west w left", "northwest nw",
)  # fmt: skip
COMPASS = {word: 45.0 * turn for turn, words in enumerate(_POINTS) for word in words.split()}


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
        words: Other plain spellings, and the value of each.
    """

    name: str
    type: Literal["bool", "int", "float", "string", "color", "file"]
    default: Any
    meaning: str
    choices: tuple[str, ...] = ()
    low: float = -math.inf
    high: float = math.inf
    words: Mapping[str, Any] = field(default_factory=dict, compare=False)

    def find(self, properties: Mapping[str, Any], where: str, folder: Path = Path()) -> Any:
        """Return the value that `properties` sets, or None if it sets none.

        Colours are RGBA tuples, and files are paths from `folder`. An invalid value raises a
        `MapError` that starts with `where`, such as "world.tmx: layer 'sea'".
        """
        for name, value in properties.items():
            if name.strip().lower() == self.name and not isinstance(name, GamesOwn):
                try:
                    return self.convert(value, folder)
                except ValueError as error:
                    raise refusal(f"{where}: {error}", self.name) from None
        return None

    def read(self, properties: Mapping[str, Any], where: str, folder: Path = Path()) -> Any:
        """Like `find`, but give the default where nothing is set."""
        value = self.find(properties, where, folder)
        return self.default if value is None else value

    def convert(self, value: Any, folder: Path = Path()) -> Any:
        """Return what a value means, or None if it is empty. An invalid one is a `ValueError`."""
        if value is None or not str(value).strip():
            return None
        try:
            return self._convert(value, folder)
        except (ValueError, TypeError, KeyError, OverflowError):
            raise ValueError(f"{self.name} is {value!r}, but must be {self._wanted()}") from None

    def _convert(self, value: Any, folder: Path) -> Any:
        if isinstance(value, (dict, list)):
            raise TypeError(value)
        text = str(value).strip()
        if self.words and (word := re.sub(r"[\s_-]", "", text.lower())) in self.words:
            return self.words[word]
        match self.type:
            case "bool":
                return TRUTH[text.lower()]
            case "int" | "float":
                number = float(text)
                if not (math.isfinite(number) and self.low <= number <= self.high):
                    raise ValueError(value)
                if self.type == "int" and not number.is_integer():
                    raise ValueError(value)
                return int(number) if self.type == "int" else number
            case "color":
                return _checked_color(value) if isinstance(value, tuple) else read_color(text)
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
            most = f", at most {self.high:g}" if self.high < math.inf else ""
            word = ", or a word such as south" if self.words is COMPASS else ""
            return kind + least + most + word
        wanted = {"bool": "true or false", "color": "a colour such as #80c0ff", "file": "a file"}
        return wanted.get(self.type, "text")


def switch(on: Any, off: Any) -> dict[str, Any]:
    """Return `Term.words` for a property that people also write as true or false."""
    return dict.fromkeys(YES, on) | dict.fromkeys(NO, off)


def refusal(problem: str, name: str) -> MapError:
    """Return the error for an invalid value, which may be a property of the game's own."""
    return MapError(
        f"{problem}. If this is your game's own property, list {name} in the map's `ignore`."
    )


def _checked_color(channels: tuple[Any, ...]) -> tuple[int, ...]:
    if len(channels) not in (3, 4) or not all(0 <= channel <= 255 for channel in channels):
        raise ValueError(channels)
    return tuple(int(channel) for channel in channels)


def read_color(text: str) -> tuple[int, ...]:
    """Read a colour name, #RRGGBB or Tiled's #AARRGGBB as RGBA."""
    if text.startswith("#") and len(text) == len("#AARRGGBB"):
        text = "#" + text[3:] + text[1:3]
    return (*ImageColor.getrgb(text), 255)[:4]
