"""Live reload: a running world follows its map's files as they are saved."""

import time
from pathlib import Path

from worldmap.ecs.world import World, resources_of
from worldmap.errors import MapError
from worldmap.map.map import load_map

_SECONDS_BETWEEN_LOOKS = 0.15
_SECONDS_BETWEEN_RETRIES = 1.0
_SECONDS_SHOWN = 8.0
_MOST_TIME_RETRYING = 0.1  # As a share of the game's time.


class LiveReload:
    """Call `poll` every frame. A save that cannot be opened leaves the old map running.

    Attributes:
        error: Why the latest save could not be opened, or None.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self.error: str | None = None
        self._seen = self._stamps()
        self._by_map = {world.map.path: self._seen}
        self._next_look = self._next_retry = 0.0

    def poll(self) -> bool:
        """Reload if it is time to, and return whether the world now has a new map."""
        now = time.monotonic()
        if now < self._next_look:
            return False
        self._next_look = now + _SECONDS_BETWEEN_LOOKS
        before, self._seen = self._seen, self._stamps()
        # The cure for an error may be a file that the running map has never heard of.
        loaded = self._by_map.setdefault(self.world.map.path, self._seen)
        wanted = self._seen != loaded or (self.error is not None and now > self._next_retry)
        # Files that have changed since the last look may still be being written.
        return wanted and self._seen == before and self.reload()

    def report(self, error: MapError) -> None:
        """Have `error` tell of a fault that play has met, for a few seconds."""
        self.error, self._next_retry = str(error), time.monotonic() + _SECONDS_SHOWN

    def reload(self) -> bool:
        """Open the map again now, and return whether that worked."""
        started, stamps = time.monotonic(), self._stamps()
        try:
            self.world.replace_map(load_map(self.world.map.path))
            self.error = None
        except MapError as error:
            self.error = str(error)
            now = time.monotonic()
            pause = max(_SECONDS_BETWEEN_RETRIES, (now - started) / _MOST_TIME_RETRYING)
            self._next_retry = now + pause
        # A file saved again while it was being read keeps its old stamp, and so is read again.
        loaded = {path: stamps.get(path, stamp) for path, stamp in self._stamps().items()}
        self._by_map[self.world.map.path] = loaded
        return self.error is None

    def _stamps(self) -> dict[Path, tuple[int, int] | None]:
        return {path: _stamp(path) for path in resources_of(self.world).stage.level.files}


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:  # Editors save by replacing the file, so it can be missing for a moment.
        return None
    return status.st_mtime_ns, status.st_size
