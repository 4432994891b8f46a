"""The layers and objects of a map that have a `when`."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from worldmap.document.conditions import Condition, Value, read_when
from worldmap.document.model import Layer
from worldmap.map.objects.map_object import MapObject

Holder = Layer | MapObject


class Conditional:
    """Finds what must come or go when some names change.

    Attributes:
        conditions: By what they are on.
        readers: For each name, the conditions that read it.
    """

    def __init__(self, holders: Iterable[Holder]) -> None:
        found = ((each, read_when(each.properties, each.where)) for each in holders)
        self.conditions = {holder: condition for holder, condition in found if condition}
        self._holders: dict[Condition, list[Holder]] = defaultdict(list)
        self.readers: dict[str, list[Condition]] = {}
        for holder, condition in self.conditions.items():
            self._holders[condition].append(holder)
        for condition in self._holders:
            for name in condition.names:
                self.readers.setdefault(name, []).append(condition)

    def outdated(
        self, value_of: Callable[[str], Value], names: Iterable[str] | None
    ) -> list[Holder]:
        """Return what is absent and should not be, or the reverse. None is every name."""
        conditions: Iterable[Condition] = self._holders
        if names is not None:
            conditions = {each: None for name in names for each in self.readers.get(name, ())}
        outdated = []
        for condition in conditions:
            holds = condition.holds(value_of)
            outdated += [holder for holder in self._holders[condition] if holder.absent == holds]
        return outdated

    def governs(self, thing: MapObject) -> bool:
        """Whether an object, or a layer that it is in, has a condition."""
        return any(each in self.conditions for each in (thing, *thing.home.lineage()))
