"""Effects to put in `world.effects`. Each is a small function over the table, with settings.

They are plain dataclasses, so a game animates one by changing its fields.
"""

from dataclasses import dataclass

import numpy as np

from worldmap.projection.scanlines import Scanlines


@dataclass
class Globe:
    """The ground curves away, as on a world of this radius in tiles."""

    radius: float = 110.0

    def __call__(self, table: Scanlines) -> None:
        table.curvature += 1 / self.radius


@dataclass
class Barrel:
    """The ground curves up and overhead, as inside a barrel of this radius in tiles."""

    radius: float = 70.0

    def __call__(self, table: Scanlines) -> None:
        table.curvature -= 1 / self.radius


@dataclass
class Ripple:
    """Rows sway, as under water.

    Attributes:
        amplitude: As a fraction of the screen's height.
        waves: How many fit on the screen.
        speed: Waves a second.
    """

    amplitude: float = 0.012
    waves: float = 7.0
    speed: float = 0.8

    def __call__(self, table: Scanlines) -> None:
        table.shift += self._sway(table)

    def _sway(self, table: Scanlines) -> np.ndarray:
        phase = self.waves * table.y + self.speed * table.time
        return self.amplitude * table.height * np.sin(2 * np.pi * phase)


@dataclass
class HeatHaze(Ripple):
    """Fine ripples that rise near the horizon, within `depth` of the screen's height."""

    amplitude: float = 0.004
    waves: float = 45.0
    speed: float = 2.5
    depth: float = 0.22

    def __call__(self, table: Scanlines) -> None:
        nearness = np.exp(-(((table.y - max(table.horizon, 0)) / self.depth) ** 2))
        table.shift += self._sway(table) * nearness


@dataclass
class Mosaic:
    """The picture breaks into squares of `size` pixels."""

    size: float = 8

    def __call__(self, table: Scanlines) -> None:
        table.block *= max(round(self.size), 1)


@dataclass
class Fade:
    """The picture fades to a colour as `amount` goes from 0 to 1."""

    amount: float = 0.5
    color: tuple[int, int, int] = (0, 0, 0)

    def __call__(self, table: Scanlines) -> None:
        table.mix(self.color, self.amount)


@dataclass
class SpinZoom:
    """The camera whirls down into battle, ending in `color`, as `progress` goes from 0 to 1."""

    progress: float = 0.5
    turns: float = 1.5
    color: tuple[int, int, int] = (255, 255, 255)

    def __call__(self, table: Scanlines) -> None:
        rush = min(max(self.progress, 0), 1) ** 2
        camera = table.camera
        camera.heading += 360 * self.turns * rush
        camera.pitch += (90 - camera.pitch) * rush
        camera.distance *= 1 - 0.85 * rush
        table.mix(self.color, rush**2)
