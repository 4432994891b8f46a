"""A search for a route, which can be spread over several steps so that no frame waits for it."""

from collections.abc import Callable, Generator
from typing import TypeVar

from worldmap.core.arrays import Point

Answer = TypeVar("Answer")
Work = Generator[int, None, Answer]
"""Yields what each piece of the work cost, in cells searched, and returns the answer."""

FIRST_SHARE = 70_000  # Cells. They take a few milliseconds.
_DOUBLES_AFTER = 30  # Later shares are larger, so that even a maze keeps nobody waiting long.


class Search:
    """Work is counted and never timed, so a search ends in the same step on every machine.

    Args:
        has_way: Foretells whether it will find a way, or returns None if only searching can tell.

    Attributes:
        points: Once it is over, the corners of the way. None if there is no way.
    """

    def __init__(self, work: Work[list[Point] | None], has_way: Callable[[], bool | None]) -> None:
        self._work, self.has_way = work, has_way
        self._spent = 0
        self.is_over = False
        self.points: list[Point] | None = None

    @classmethod
    def ended(cls, points: list[Point] | None) -> "Search":
        """Return one that needed no work."""

        def answer() -> Work[list[Point] | None]:
            yield 0
            return points

        return cls(answer(), lambda: points is not None)

    def run(self, shares: float) -> bool:
        """Work until this many shares are done in all, and return whether it is over."""
        mean_share = FIRST_SHARE * (1 + (shares - 1) / (2 * _DOUBLES_AFTER))
        allowed = shares * mean_share
        try:
            while not self.is_over and self._spent < allowed:
                self._spent += next(self._work)
        except StopIteration as end:
            self.points, self.is_over = end.value, True
        return self.is_over
