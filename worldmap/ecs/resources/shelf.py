"""The maps that the player has left."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from worldmap.ecs.level.level import Level
from worldmap.ecs.queries import Components
from worldmap.map.map import Map

KEPT_OPEN = 3


@dataclass
class Shelved:
    """What one map keeps.

    Attributes:
        saved: Its `SavedLevel`, with the built-in components of the map's own entities, or None
            if it is to be as a new game finds it.
        sprites: The pictures that `saved` names.
        entities: The game's own entities, and the game's own components of the map's.
        level: The map itself, if it was left lately.
    """

    saved: Any
    sprites: Any = None
    entities: dict[int, Components] = field(default_factory=dict)
    level: Level | None = None

    def note_edits(self) -> None:
        """Catch up with what the game has done to the map since it was left."""
        if self.level and self.saved:
            self.saved.edits = self.level.map.edits()

    def close(self) -> None:
        """Let go of the map itself."""
        self.note_edits()
        if self.level:
            self.level.map.release()
        self.level = None


@dataclass
class Shelf:
    """A story's other maps.

    Attributes:
        first: The file of the map that the world began on.
        maps: By their resolved files, in the order in which they were left.
        claim: Makes a map this world's own.
    """

    first: Path
    maps: dict[Path, Shelved] = field(default_factory=dict)
    claim: Callable[[Map], Map] = lambda world_map: world_map

    def next_number(self, current: Level) -> int:
        """Return a number that no map has."""
        shelved = [each.saved.number for each in self.maps.values() if each.saved]
        return 1 + max([current.number, *shelved])

    def put(self, path: Path, shelved: Shelved) -> None:
        """Add the map that has just been left, and close any that was left long ago."""
        self.maps[path] = shelved
        for old in list(self.maps.values())[:-KEPT_OPEN]:
            old.close()
