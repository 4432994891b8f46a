"""Leaves wakes behind boats, and dust behind carts."""

from dataclasses import dataclass

import esper

from worldmap.document.properties.ground import WATER
from worldmap.ecs.resources.ambience import PUFF_STEPS, Ambience, Puff
from worldmap.ecs.resources.bodies import Bodies
from worldmap.ecs.resources.state import Clock, Stage

EVERY = 4  # Steps.
MOST_PUFFS = 240
_SLOWEST_WAKE, _SLOWEST_DUST = 1.0, 5.0  # Tiles a second.


@dataclass(eq=False)
class Trails(esper.Processor):
    """Reads Transform, Body and VehicleKind. Writes the ambience."""

    stage: Stage
    clock: Clock
    bodies: Bodies
    ambience: Ambience

    def process(self, seconds: float) -> None:
        now, puffs = self.clock.steps, self.ambience.puffs
        if now % EVERY:
            return
        if puffs:
            puffs[:] = [puff for puff in puffs[-MOST_PUFFS:] if now - puff.step < PUFF_STEPS]
        for kind, members in self.bodies.groups():
            if kind.flies or not (kind.tilts or any(name in WATER for name in kind.terrain)):
                continue
            for _, at, body in members[: MOST_PUFFS // 8]:
                velocity = complex(body.velocity_x, body.velocity_y)
                is_fast = abs(velocity) > _SLOWEST_WAKE
                if is_fast and at.z < self.stage.map.height_at(at.x, at.y) + 0.1:
                    self._leave(complex(at.x, at.y), velocity)

    def _leave(self, at: complex, velocity: complex) -> None:
        surface, ahead = self.stage.map.surface_at(at.real, at.imag), velocity / abs(velocity)
        is_foam = surface.terrain in WATER and not surface.bridged
        if is_foam or abs(velocity) > _SLOWEST_DUST:
            for side in (1j, -1j):
                spot = at + ahead * (0.25 * side - 0.2)
                drift = ahead * side * (0.7 if is_foam else 0.3)
                puff = Puff(spot.real, spot.imag, drift.real, drift.imag, self.clock.steps, is_foam)
                self.ambience.puffs.append(puff)
