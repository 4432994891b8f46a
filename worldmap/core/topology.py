"""A map's extent, and the short way over its seams."""

from dataclasses import dataclass
from typing import Any, TypeVar

from numpy.typing import NDArray

Coordinate = TypeVar("Coordinate", float, NDArray[Any])


@dataclass(frozen=True)
class Topology:
    """The rectangle of cells that a map covers. Methods take floats or arrays.

    Attributes:
        left: The x of the first column, negative on some infinite maps.
        top: The y of the first row.
        aspect: A tile's height over its width. Heights and camera distances are in tile widths.
    """

    width: int
    height: int
    wrap_x: bool = True
    wrap_y: bool = True
    left: int = 0
    top: int = 0
    aspect: float = 1.0

    def wrap(self, x: Coordinate, y: Coordinate) -> tuple[Coordinate, Coordinate]:
        """Bring a position onto the map along each axis that wraps."""
        # The remainder of a tiny negative number rounds up to the divisor, so take it twice.
        if self.wrap_x:
            x = (x - self.left) % self.width % self.width + self.left
        if self.wrap_y:
            y = (y - self.top) % self.height % self.height + self.top
        return x, y

    def on_map(self, x: float, y: float) -> tuple[float, float] | None:
        """Return a position wrapped onto the map, or None if it is past an unwrapped edge."""
        x, y = self.wrap(x, y)
        inside = 0 <= x - self.left <= self.width and 0 <= y - self.top <= self.height
        return (x, y) if inside else None

    def flat_index(self, column: Any, row: Any) -> Any:
        """Return a cell's index in a flattened grid, as if both axes wrapped."""
        return (row - self.top) % self.height * self.width + (column - self.left) % self.width

    def shortest(self, dx: Coordinate, dy: Coordinate) -> tuple[Coordinate, Coordinate]:
        """Return the shortest offset that leads to the same place as (dx, dy)."""
        if self.wrap_x:
            dx = (dx + self.width / 2) % self.width - self.width / 2
        if self.wrap_y:
            dy = (dy + self.height / 2) % self.height - self.height / 2
        return dx, dy
