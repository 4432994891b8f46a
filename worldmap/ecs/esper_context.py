"""A private esper world. This is the only module that reaches into esper's internals."""

import itertools
import threading
from typing import Any

import esper

from worldmap.ecs.queries import Components, Queries

MAP_ENTITIES = 1_000_000_000
"""An object's entity is this plus its Tiled id, so that it outlasts edits to the map."""
STAND_IN = MAP_ENTITIES - 1
"""The entity that shows the player in a saddle."""
UNSAVED = 500_000_000
"""Added to the number of an entity that has nothing to save. Another run of the game may have
given the plain number to a saved entity, and a restore must not confuse the two."""

_numbers = itertools.count(1)
_lock = threading.RLock()  # esper's current world is shared by all threads.


class EsperContext:
    """A re-entrant context manager inside which plain `esper` calls reach these entities."""

    def __init__(self) -> None:
        self._name = f"worldmap-{next(_numbers)}"
        self._queries = Queries()
        self._context: Any = None
        self._callers: list[tuple[str, list[object]]] = []
        self.closed = False

    def __enter__(self) -> None:
        if self.closed:
            raise RuntimeError("this World has been closed")
        _lock.acquire()
        # esper corrupts its registry if a handler dies while another world is current.
        handlers = [ref() for refs in esper.event_registry.values() for ref in refs]
        if self._context is not None and not self._callers:
            esper._context_map[self._name] = self._context
        self._callers.append((esper.current_world, handlers))
        esper.switch_world(self._name)
        esper._components, esper._entities = self._queries.holders, self._queries.entities

    def __exit__(self, *_: object) -> None:
        esper.switch_world(self._callers[-1][0])
        self._callers.pop()
        if not self._callers:
            # Kept out of esper's globals, a dropped world is freed whatever its components hold.
            context = esper._context_map.pop(self._name)
            self._context = None if self.closed else context
        _lock.release()

    def close(self) -> None:
        """Drop every entity."""
        self.closed, self._context = True, None
        self._queries = Queries()

    def query(self, *types: type) -> list[Any]:
        """Return `(entity, *components)` for each entity that has all of some types, in order."""
        return self._queries.rows(types)


def components_of(entity: int) -> Components:
    """Return a live view of an entity's components. It is empty if there is no such entity."""
    return {} if entity in esper._dead_entities else esper._entities.get(entity, {})


def create_as(entity: int, components: Components) -> None:
    """Create an entity with a chosen number, so that numbers outlast saves and reloads."""
    esper._entities.setdefault(entity, {})
    esper._dead_entities.discard(entity)
    for component_type, component in components.items():
        esper.add_component(entity, component, component_type)


def take_out(entity: int) -> Components:
    """Delete an entity at once, and return its components."""
    components = esper._entities[entity]
    esper.delete_entity(entity, immediate=True)
    return components


def reserve_below(entity: int) -> int:
    """Give new entities numbers from this one at least, and return the next to be given."""
    following = max(next(esper._entity_count), entity)
    esper._entity_count = itertools.count(following)
    return following


def bury_dead() -> None:
    """Finish deletions. esper alone would raise for ever after an entity was deleted twice."""
    if dead := esper._dead_entities:
        dead -= {entity for entity in dead if entity not in esper._entities}
        esper.clear_dead_entities()
