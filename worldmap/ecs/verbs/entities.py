"""Finding, making, changing and deleting entities."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import esper

from worldmap.ecs.actions import presence
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Follower, Journey, Player, Transform, Vehicle
from worldmap.ecs.components.vehicle_kind import WALKER, VehicleKind
from worldmap.ecs.esper_context import UNSAVED, components_of, create_as, take_out
from worldmap.ecs.level.spawning import billboard_of
from worldmap.ecs.queries import Components
from worldmap.ecs.saves.codec import saved_types
from worldmap.ecs.systems.followers import Followers
from worldmap.ecs.verbs.base import Verbs, require_finite
from worldmap.map.objects.map_object import MapObject

Component = TypeVar("Component")


class EntityVerbs(Verbs):
    """None of these needs `activate`."""

    @contextmanager
    def activate(self) -> Iterator[None]:
        """Return a context manager inside which plain `esper` calls reach this world."""
        with self._state.context:
            yield
            self._loop.catch_up()

    def _follow_layers(self) -> None:
        if not hasattr(self, "_loop"):  # The world is still being made.
            return
        stage = self._state.stage
        with self.activate():
            presence.follow_layers(stage, self._state.party)
        stage.settled_at = None, *stage.settled_at[1:]  # Those who are back may be in a wall.

    def get(self, entity: int | Vehicle, component_type: type[Component]) -> Component:
        """Return an entity's component, or raise a `KeyError`. A `Vehicle` names its entity."""
        entity = entity.entity if isinstance(entity, Vehicle) else entity
        with self._state.context:
            component = esper.try_component(entity, component_type)
        if component is None:
            raise KeyError(f"entity {entity} has no {component_type.__name__}")
        return component

    def has(self, entity: int, component_type: type) -> bool:
        """Return whether an entity is here and has a component."""
        with self._state.context:
            return component_type in components_of(entity)

    def add_component(self, entity: int, *components: object) -> None:
        """Give an entity components, each in place of any of its type, or raise a `KeyError`."""
        with self.activate():
            held = self._components(entity)
            for component in components:
                if entity in self._state.stage.absent:
                    held[type(component)] = component
                else:
                    esper.add_component(entity, component)

    def remove_component(self, entity: int, component_type: type[Component]) -> Component:
        """Take a component from an entity and return it, or raise a `KeyError`."""
        if entity == self.player and component_type in (Transform, Body, Player, Journey):
            raise ValueError(f"the player cannot do without its {component_type.__name__}")
        with self.activate():
            if component_type not in (held := self._components(entity)):
                raise KeyError(f"entity {entity} has no {component_type.__name__}")
            component: Component = held[component_type]
            if entity in self._state.stage.absent:
                del held[component_type]
            else:
                esper.remove_component(entity, component_type)
        return component

    def delete(self, entity: int) -> None:
        """Delete an entity for good, if it exists. One of the map's stays deleted in saves."""
        if entity == self.player:
            raise ValueError("the player cannot be deleted")
        with self.activate():
            self._state.stage.absent.pop(entity, None)
            if esper.entity_exists(entity):
                take_out(entity)

    def _components(self, entity: int) -> Components:
        if not (esper.entity_exists(entity) or entity in self._state.stage.absent):
            raise KeyError(f"there is no entity {entity} on this map")
        return self._state.stage.components(entity)

    def find(self, name: str) -> int:
        """Return the entity of a map object, a vehicle or a character, or raise a `KeyError`."""
        with self._state.context:
            return presence.entity_named(self._state.stage, name)

    def object_of(self, entity: int) -> MapObject | None:
        """Return the object of this map that an entity was made from, if there is one."""
        return self._state.stage.level.objects.get(entity)

    @property
    def party(self) -> list[int]:
        """The followers, from the first behind the player."""
        with (context := self._state.context):
            return [entity for entity, _, _ in context.query(Transform, Follower)]

    @property
    def vehicle(self) -> Vehicle | None:
        """What the player is riding, or None on foot."""
        with self._state.context:
            return esper.try_component(self.traveller, Vehicle)

    @property
    def traveller(self) -> int:
        """The entity that the stick drives: the player's vehicle, or else the player."""
        return self.get(self.player, Player).vehicle or self.player

    def kind(self, name: str) -> VehicleKind:
        """Return a built-in kind or one of the game's own."""
        return self._state.stage.level.kind(name)

    def spawn(self, x: float, y: float, *components: object) -> int:
        """Create an entity on the ground. One with a `Body` goes as near as it may be."""
        require_finite(x=x, y=y)
        with self._state.context:
            entity = esper.create_entity(Transform(), *components)
            if saved_types(self._state.census.saved_types).isdisjoint(map(type, components)):
                create_as(entity + UNSAVED, take_out(entity))
                entity += UNSAVED
            self._placement.put(entity, x, y, halt=False)
            self._state.census.note_births(self._state.clock.steps)
        return entity

    def spawn_vehicle(self, kind: str | VehicleKind, x: float, y: float, name: str = "") -> int:
        """Park a new vehicle here, or as near as it may be."""
        kind = self.kind(kind) if isinstance(kind, str) else kind
        vehicle = Vehicle(kind.name, name)
        vehicle.entity = self.spawn(x, y, kind, vehicle, Body(parked=True), billboard_of(kind.art))
        return vehicle.entity

    def add_follower(self, billboard: Billboard | None = None, gap: float = 0.9) -> int:
        """Add a member to the end of the party. Without a billboard it looks like the walker."""
        require_finite(gap=gap)
        entity = self.spawn(0, 0, Follower(gap), billboard or billboard_of(WALKER.art))
        with self._state.context:
            self.get(self.player, Player).trail.clear()
            self._loop.schedule.refresh(Followers)
        return entity
