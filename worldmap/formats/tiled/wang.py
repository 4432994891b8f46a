"""Which terrain brush painted each corner of a tile."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element


def corner_colors(tileset: Element) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Yield tile ids, each with its corners' colours. They are hints, so none is refused."""
    for wangset in tileset.iter("wangset"):
        names = _names(wangset, "wangcolor", first=1)
        for tile in wangset.iter("wangtile"):
            corners = tile.get("wangid", "").split(",")[1::2]  # Edges and corners alternate.
            yield from _corners(tile.get("tileid", ""), corners, names)
    if names := _names(tileset, "terrain", first=0):  # Before Tiled 1.5.
        for tile in tileset.iterfind("tile[@terrain]"):
            corners = tile.get("terrain", "").split(",")
            yield from _corners(tile.get("id", ""), corners, names)


def _names(holder: Element, tag: str, first: int) -> dict[str, str]:
    return {str(n): each.get("name") or "unnamed" for n, each in enumerate(holder.iter(tag), first)}


def _corners(
    tile_id: str, numbers: list[str], names: dict[str, str]
) -> Iterator[tuple[int, tuple[str, ...]]]:
    colors = tuple(names.get(number.strip(), "") for number in numbers)
    if tile_id.isdecimal() and any(colors):
        yield int(tile_id), colors
