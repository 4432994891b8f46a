"""The order in which systems run, and where a game's own go between them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import esper

from worldmap.ecs.resources.bodies import Bodies

System = Callable[[Any, float], object] | esper.Processor
"""A Processor, or a function of the world and the seconds."""


@dataclass(frozen=True)
class _Slot:
    system: System
    built_in: bool = False
    early: bool = False


class Schedule:
    """Systems by phase.

    Args:
        flush: Called before each of a game's systems, which see the components themselves.
        tidy: Called after each, since it may have changed anything.
    """

    def __init__(
        self,
        phases: Mapping[str, Iterable[System]],
        flush: Callable[[], None],
        tidy: Callable[[], None],
    ) -> None:
        self._phases = {
            name: [_Slot(s, built_in=True) for s in each] for name, each in phases.items()
        }
        self._flush, self._tidy = flush, tidy

    def add(self, system: System, phase: str, before: bool) -> None:
        """Run a system before or after the built-in systems of a phase."""
        if phase not in self._phases:
            raise ValueError(f"there is no phase {phase!r}; there are: {', '.join(self._phases)}")
        slots = [*self._phases[phase], _Slot(system, early=before)]
        self._phases[phase] = sorted(slots, key=lambda slot: not slot.early)

    def replace(self, old: System | type, new: System | None) -> None:
        """Put a system, or nothing, in the place of a system or of every one of a class."""

        def is_old(slot: _Slot) -> bool:
            return isinstance(slot.system, old) if isinstance(old, type) else slot.system == old

        if not any(is_old(slot) for slots in self._phases.values() for slot in slots):
            raise ValueError(f"{getattr(old, '__name__', old)} is not one of this world's systems")
        for phase, slots in self._phases.items():
            if new is None:
                self._phases[phase] = [slot for slot in slots if not is_old(slot)]
            else:
                self._phases[phase] = [_Slot(new, early=s.early) if is_old(s) else s for s in slots]

    def run(self, phase: str, world: object, seconds: float) -> None:
        """Run one phase."""
        for slot in self._phases[phase]:
            # One that asks for the bodies works on them as arrays, as the built-in ones do.
            if not (slot.built_in or isinstance(getattr(slot.system, "bodies", None), Bodies)):
                self._flush()
            if isinstance(slot.system, esper.Processor):
                slot.system.process(seconds)
            else:
                slot.system(world, seconds)
            if not slot.built_in:
                self._tidy()

    def refresh(self, *classes: type[esper.Processor]) -> None:
        """Run the systems of some classes, with no time passing."""
        for slots in self._phases.values():
            for system in (slot.system for slot in slots):
                if isinstance(system, classes):
                    system.process(0.0)
