"""XML to elements, and their attributes to numbers."""

import io
import math
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, parse

from worldmap.document import limits
from worldmap.errors import MapError

LARGEST = 2**32


class _Builder(TreeBuilder):
    """Turns cells saved as <tile> elements into CSV, which takes a hundredth of the memory."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._cells: Element | None = None
        self._gids = io.StringIO()
        self._groups = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        if tag == "tile" and self._cells is not None:
            self._gids.write(attrs.get("gid", "0") + ",")
            return self._cells
        if tag == "group":
            self._groups += 1
            limits.GROUP_DEPTH.check(self._groups, f"{self._path}: group {attrs.get('name')!r}")
        element = super().start(tag, attrs)
        self._cells = element if tag in ("data", "chunk") else None
        return element

    def data(self, text: str, /) -> None:
        if not self._gids.tell():
            super().data(text)

    def end(self, tag: str, /) -> Element:
        if tag == "tile" and self._cells is not None:
            return self._cells
        if tag == "group":
            self._groups -= 1
        self._cells = None
        element = super().end(tag)
        if self._gids.tell():
            element.text, self._gids = self._gids.getvalue(), io.StringIO()
        return element


def parse_xml(contents: bytes, path: Path) -> Element:
    """Return the root element of an XML file."""
    try:
        root = parse(io.BytesIO(contents), DefusedXMLParser(target=_Builder(path))).getroot()
    except MapError:
        raise
    except DefusedXmlException:
        raise MapError(
            f"{path}: it defines XML entities, which can expand without limit. "
            "Tiled never writes them: remove the <!DOCTYPE> block."
        ) from None
    except (ParseError, LookupError, ValueError) as error:
        raise damaged(path, error) from None
    assert root is not None
    return root


def damaged(path: Path, cause: object) -> MapError:
    """Return the error for a file that cannot be parsed."""
    return MapError(
        f"{path}: the file is damaged or cut short ({cause}). "
        "Save it again from Tiled, or restore an earlier copy."
    )


def number(node: Element, name: str, where: str, default: float | None = None) -> float:
    """Return an attribute as a number of a sane size. Without a default it must be there."""
    text = node.get(name)
    if text is None and default is not None:
        return default
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        found = "missing" if text is None else repr(text)
        raise MapError(f"{where}: {name} is {found}, but must be a number. Set it in Tiled.")
    if abs(value) > LARGEST:
        raise MapError(f"{where}: {name} is {text}, which is over the limit of {LARGEST}.")
    return value


def whole(node: Element, name: str, where: str, least: int = 0, default: int | None = None) -> int:
    """Like `number`, for a whole number of at least `least`."""
    value = number(node, name, where, default)
    if value != int(value) or value < least:
        raise MapError(f"{where}: {name} is {value:g}, but must be a whole number from {least} up.")
    return int(value)


def flag(node: Element, name: str, default: bool = False) -> bool:
    """Return an attribute that is a checkbox in Tiled."""
    text = node.get(name)
    return default if text is None else text.strip().lower() not in ("0", "false")


def color(text: str | None, where: str) -> tuple[int, ...] | None:
    """Return Tiled's RRGGBB or AARRGGBB, with or without "#", as RGBA. Unset is None."""
    if not text:
        return None
    try:
        digits = text.strip().removeprefix("#")
        alpha, red, green, blue = bytes.fromhex("ff" + digits if len(digits) == 6 else digits)
    except ValueError:
        raise MapError(f"{where}: {text!r} must be a colour such as #80c0ff.") from None
    return red, green, blue, alpha


def class_of(node: Element) -> str:
    """Return an element's class, which most versions of Tiled call its type."""
    return node.get("class") or node.get("type") or ""
