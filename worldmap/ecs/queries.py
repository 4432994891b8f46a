"""Lists of the entities that have some components, kept up to date one entity at a time.

esper throws all its lists away whenever any entity changes, which in a crowd is a hitch.
"""

from bisect import bisect_left
from operator import itemgetter
from typing import Any

Components = dict[type, Any]
"""One entity's components, by the types under which esper has them."""
Types = tuple[type, ...]

_MOST_PATCHES = 32  # Entities. After more have changed, new lists are quicker.
_ENTITY = itemgetter(0)


class _Holders(set[int]):
    """The entities that have one type of component. It notes each that gains or loses one."""

    def __init__(self, changed: set[int]) -> None:
        self._changed = changed

    def add(self, entity: int) -> None:
        self._changed.add(entity)
        super().add(entity)

    def discard(self, entity: object) -> None:
        self._changed.add(entity)  # type: ignore[arg-type]
        super().discard(entity)


class HoldersByType(dict[type, set[int]]):
    """Stands in for esper's own index, through which every change of components passes."""

    def __init__(self) -> None:
        self.changed: set[int] = set()

    def __setitem__(self, component_type: type, empty: set[int]) -> None:
        super().__setitem__(component_type, _Holders(self.changed))

    def clear(self) -> None:
        self.changed.update(*self.values())
        super().clear()


class Queries:
    """Give esper `holders` and `entities` as its own."""

    def __init__(self) -> None:
        self.holders, self.entities = HoldersByType(), dict[int, Components]()
        self._found: dict[Types, list[Any]] = {}

    def rows(self, types: Types) -> list[Any]:
        """Return `(entity, *components)` in entity order, so that a restored world runs alike.

        A list never changes. It is replaced when one of its rows comes, goes or is changed.
        """
        if changed := self.holders.changed:
            if len(changed) > _MOST_PATCHES:
                self._found.clear()
            else:
                for entity in changed:
                    self._patch(entity)
            changed.clear()
        if (found := self._found.get(types)) is None:
            members = set.intersection(*(self.holders.get(each, set()) for each in types))
            found = self._found[types] = [self._row(entity, types) for entity in sorted(members)]
        return found

    def _row(self, entity: int, types: Types) -> tuple[Any, ...]:
        return entity, *map(self.entities[entity].__getitem__, types)

    def _patch(self, entity: int) -> None:
        has = self.entities.get(entity, {})
        for types, found in self._found.items():
            at = bisect_left(found, entity, key=_ENTITY)
            old = [row for row in found[at : at + 1] if row[0] == entity]
            new = [self._row(entity, types)] if all(each in has for each in types) else []
            if _identities(old) != _identities(new):
                self._found[types] = patched = found.copy()
                patched[at : at + len(old)] = new


def _identities(rows: list[tuple[Any, ...]]) -> list[int]:
    return [id(component) for row in rows for component in row[1:]]
