"""Where entities came from, so that a restore can tell the saved ones from the rest."""

import zlib
from typing import Any

import esper

from worldmap.ecs.components.core import Transform
from worldmap.ecs.esper_context import UNSAVED, components_of, reserve_below
from worldmap.map.map import Map

Origin = tuple[int, int, int]
"""The step in which an entity was created, and hashes of its position and its types then."""


class Census:
    """What the game set up, as opposed to what play did afterwards.

    Attributes:
        saved_types: The game's components that saves keep, by name.
        origins: Of the game's own entities.
        first_layers: The layers that the game had switched when play began.
        first_flags: The flags that it had set then.
        first_holders: Who had each of `saved_types` when play with it began.
    """

    def __init__(self) -> None:
        self.saved_types: dict[str, type] = {}
        self.origins: dict[int, Origin] = {}
        self.first_layers: list[dict[str, Any]] | None = None
        self.first_flags: dict[str, Any] = {}
        self.first_holders: dict[type, set[int]] = {}
        self._counted, self._sweep_at = 1, 1024

    def note_births(self, step: int) -> None:
        """Record the origin of each entity created since the last call."""
        first, self._counted = self._counted, reserve_below(0)
        for serial in range(first, self._counted):
            for entity in (serial, serial + UNSAVED):
                if esper.entity_exists(entity):
                    self.origins[entity] = step, *_birthmarks(entity)
        if len(self.origins) > self._sweep_at:
            self.origins = {e: o for e, o in self.origins.items() if esper.entity_exists(e)}
            self._sweep_at = 2 * len(self.origins) + 1024

    def number_from(self, serial: int) -> None:
        """Give new entities numbers from this one at least."""
        self._counted = reserve_below(serial)

    def begin_play(self, world_map: Map, flags: dict[str, Any]) -> None:
        """Count all that the game has done so far as setting up. Later calls add only new types."""
        if self.first_layers is None:
            self.first_layers, self.first_flags = world_map.edits()["layers"], dict(flags)
        for kind in self.saved_types.values():
            if kind not in self.first_holders:
                self.first_holders[kind] = {entity for entity, _ in esper.get_component(kind)}


def _birthmarks(entity: int) -> tuple[int, int]:
    components = components_of(entity)
    at = components.get(Transform)
    names = sorted(kind.__name__ for kind in components)
    position = at and (float(at.x), float(at.y))
    return zlib.crc32(repr(position).encode()), zlib.crc32(repr(names).encode())
