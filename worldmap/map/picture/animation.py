"""Keeps a plane's animated tiles at the right frame."""

import math
from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np

from worldmap.core.arrays import Indices
from worldmap.core.pixels import Pixels
from worldmap.core.plane import Plane
from worldmap.map.picture.layers import Timeline

_CACHE_BYTES = 64 * 2**20


@dataclass
class _Group:
    """Tiles that change together, and the pictures of the moments that they have shown."""

    tiles: Indices
    showing: tuple[int, ...] = ()
    drawn: dict[tuple[int, ...], Pixels] = field(default_factory=dict)


class Animation:
    """Rewrites only the tiles whose frame has changed.

    Args:
        draw: Returns the pixels of some tiles, given the frame that each timeline is at.
    """

    def __init__(
        self, plane: Plane, draw: Callable[[Indices, Mapping[Timeline, int]], Pixels]
    ) -> None:
        self._plane, self._draw = plane, draw
        self._groups: dict[frozenset[Timeline], _Group] = {}
        self._starts: dict[Timeline, list[int]] = {}
        self._cached_bytes = 0
        self._from, self._until = -math.inf, math.inf

    def add(self, timelines: frozenset[Timeline], tiles: Indices) -> None:
        """Take on tiles that are drawn at their first frames and follow these timelines."""
        if not timelines:
            return
        for timeline in timelines:
            self._starts[timeline] = list(accumulate(timeline, initial=0))
        if earlier := self._groups.get(timelines):
            self._cached_bytes -= sum(pixels.nbytes for pixels in earlier.drawn.values())
            self._groups[timelines] = _Group(np.concatenate([earlier.tiles, tiles]))
        else:
            self._groups[timelines] = _Group(tiles, (0,) * len(timelines))
        self._until = -math.inf

    def show(self, seconds: float) -> None:
        """Bring every tile to this moment."""
        # The nudge keeps 0.3 seconds from falling a hair short of 300 milliseconds.
        now = seconds * 1000 + 1e-6
        if self._from < now < self._until:
            return
        if not math.isfinite(now):
            raise ValueError(f"the time must be a finite number of seconds, not {seconds}")
        frames, self._from, self._until = {}, -math.inf, math.inf
        for timeline, starts in self._starts.items():
            into = math.floor(now) % starts[-1]
            frame = frames[timeline] = bisect_right(starts, into) - 1
            self._from = max(self._from, math.floor(now) - into + starts[frame])
            self._until = min(self._until, math.floor(now) - into + starts[frame + 1])
        tiles, pixels = [], []
        for timelines, group in self._groups.items():
            wanted = tuple(frames[timeline] for timeline in timelines)
            if wanted != group.showing:
                group.showing = wanted
                tiles.append(group.tiles)
                pixels.append(self._pixels(group, frames))
        if tiles:
            self._plane.write_tiles(np.concatenate(tiles), np.concatenate(pixels))

    def _pixels(self, group: _Group, frames: Mapping[Timeline, int]) -> Pixels:
        pixels = group.drawn.get(group.showing)
        if pixels is None:
            pixels = self._draw(group.tiles, frames)
            if self._cached_bytes + pixels.nbytes <= _CACHE_BYTES:
                self._cached_bytes += pixels.nbytes
                group.drawn[group.showing] = pixels
        return pixels
