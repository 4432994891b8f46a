"""One thing that is wrong with a map."""

import math
from dataclasses import dataclass
from typing import Literal

from worldmap.map.objects.map_object import MapObject

Cell = tuple[int, int]


@dataclass(frozen=True)
class Finding:
    """A fault, and where to look for it in Tiled.

    Attributes:
        code: The kind of fault, such as "unreachable-place".
        subject: What it is about, such as "place 'Harbour' (object 12)".
        cell: The column and row that Tiled's status bar shows, if it has a position.
        name: The object's name.
        object_id: The object's id in Tiled.
        map: Its map's file, from the first map's folder, if it is not on the first.
    """

    severity: Literal["error", "warning"]
    code: str
    subject: str
    message: str
    cell: Cell | None = None
    name: str = ""
    object_id: int | None = None
    map: str = ""

    @classmethod
    def about(
        cls, thing: MapObject, severity: Literal["error", "warning"], code: str, message: str
    ) -> "Finding":
        """Return a finding about an object."""
        cell = cell_at(*thing.centre)
        return cls(severity, code, subject_of(thing), message, cell, thing.name, thing.id)

    def __str__(self) -> str:
        where = f" at cell {written(self.cell)}" if self.cell else ""
        where += f" of {self.map}" if self.map else ""
        return f"{self.severity}: {self.subject}{where}: {self.message} [{self.code}]"


def subject_of(thing: MapObject) -> str:
    """Return what a finding calls an object."""
    name = f" {thing.name!r}" if thing.name else ""
    return f"{thing.kind.strip() or 'object'}{name} (object {thing.id})"


def cell_at(x: float, y: float) -> Cell:
    """Return the cell that holds a position."""
    return math.floor(x), math.floor(y)


def written(cell: Cell) -> str:
    """Return a cell as Tiled's status bar has it."""
    return f"({cell[0]}, {cell[1]})"
