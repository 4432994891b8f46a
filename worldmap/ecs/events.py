"""What the world tells a game."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Place:
    """A town, cave or door.

    Attributes:
        x: Its centre, in tiles.
        id: Its object's id in Tiled.
        interact: It fires on `World.interact`, not on entry.
        properties: Its custom properties.
    """

    name: str
    x: float
    y: float
    id: int
    interact: bool = False
    properties: Mapping[str, Any] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Encounter:
    """An entry drawn from an encounter table, and where it was met."""

    name: str
    region: str
    terrain: str
    x: float
    y: float


@dataclass(frozen=True)
class Character:
    """Somebody whom the player has talked to or touched.

    Attributes:
        properties: The custom properties of its map object, if it has one.
    """

    name: str
    entity: int
    properties: Mapping[str, Any] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Dialogue:
    """One page of what somebody is saying."""

    text: str
    speaker: str = ""


DOOR = "worldmap.door"
"""Not an event for the game: a change of map, which waits its turn behind the events before it."""

EVENTS = (
    "on_enter_place", "on_leave_place", "on_encounter", "on_board", "on_disembark", "on_refuse",
    "on_region_change", "on_terrain_change", "on_route_end", "on_camera_move_end", "on_restore",
    "on_talk", "on_touch", "on_cutscene_end", "on_map_change", "on_dusk", "on_dawn",
    "on_weather_change",
)  # fmt: skip


class EventQueue(deque[tuple[str, tuple[object, ...]]]):
    """Holds events back until a step is over and the host's esper world has returned."""

    def emit(self, event: str, *args: object) -> None:
        """Queue an event."""
        self.append((event, args))
