"""What the world tells a game."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pyglet.event import EventDispatcher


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


class Events(EventDispatcher):
    """Holds events back until a step is over and the host's esper world has returned."""

    event_types = [  # noqa: RUF012 (pyglet's own convention)
        "on_enter_place",
        "on_leave_place",
        "on_encounter",
        "on_board",
        "on_disembark",
        "on_refuse",
        "on_region_change",
        "on_terrain_change",
        "on_route_end",
        "on_camera_move_end",
        "on_restore",
    ]

    def __init__(self) -> None:
        self.pending: deque[tuple[str, tuple[object, ...]]] = deque()
        self._interrupted = self._sending = False

    def emit(self, event: str, *args: object) -> None:
        """Queue an event, to be sent when the step is over."""
        self.pending.append((event, args))

    def interrupt(self) -> None:
        """End the update in progress: no further step is taken, and unsent events wait."""
        self._interrupted = True

    def _deliver(self, until: Callable[[], object] | None) -> None:
        if self._sending:  # What a handler sets off waits until that handler is done.
            return
        self._sending = True
        try:
            while self.pending and not self._interrupted:
                event, args = self.pending.popleft()
                self.dispatch_event(event, *args)
                if until and until():
                    self.interrupt()
        finally:
            self._sending = False
