"""The shape of `Map.edits()`."""

from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert

_Count = Annotated[int, Meta(ge=0)]
_LayerKey = tuple[str, _Count]


class _Cell(Struct, array_like=True):
    x: int
    y: int
    tileset: str | None = None
    namesakes: _Count = 0
    tile: _Count = 0
    flips: Annotated[int, Meta(ge=0, lt=8)] = 0


class _Tiles(Struct):
    layer: _LayerKey
    cells: list[_Cell]


class _Switch(Struct):
    layer: _LayerKey
    visible: bool


class Edits(Struct):
    """A game's changes to tiles and to layers."""

    tiles: list[_Tiles] = []
    layers: list[_Switch] = []


def read_edits(edits: Any) -> Edits:
    """Return plain values as `Edits`, or raise a `ValueError`."""
    try:
        return convert(edits, Edits)
    except ValidationError as error:
        raise ValueError(f"the list of changes to the map is damaged: {error}") from None
