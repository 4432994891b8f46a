"""The World: a map, its entities, and the clock that drives their systems."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self, TypeVar

import esper
from pyglet.event import EventDispatcher

from worldmap.core.vector_ops import SCALAR
from worldmap.document.properties.travel import WALKING
from worldmap.ecs.actions import presence
from worldmap.ecs.actions.boarding import Boarding
from worldmap.ecs.actions.director import Director
from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.actions.routes import Routing
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import (
    SAVED,
    STEP,
    Body,
    Follower,
    Player,
    Transform,
    Vehicle,
)
from worldmap.ecs.components.vehicle_kind import BUILT_IN, WALKER, VehicleKind
from worldmap.ecs.esper_context import (
    UNSAVED,
    bury_dead,
    create_as,
    take_out,
)
from worldmap.ecs.events import EVENTS
from worldmap.ecs.game_loop import GameLoop, Until
from worldmap.ecs.level.level import Level
from worldmap.ecs.level.spawning import billboard_of
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.schedule import Schedule, System
from worldmap.ecs.systems.followers import Followers
from worldmap.ecs.systems.rider import Rider
from worldmap.map.map import Map, load_map
from worldmap.projection.camera import Camera
from worldmap.projection.look import Look
from worldmap.projection.scanlines import Effect

LONGEST_UPDATE = 1.0
"""Seconds. A longer update is a stall, and the rest of it is dropped."""

Component = TypeVar("Component")
Pathlike = str | os.PathLike[str]


class World(EventDispatcher):
    """Everything that happens on a map. It needs no window.

    Args:
        map_or_path: A `Map`, or the path of a Tiled map.
        seed: Decides encounters and wandering.
        kinds: The game's own vehicle kinds, which may replace built-in ones and "walker".

    Attributes:
        player: The player's entity.
        effects: Changes to the picture, applied in order.
        director: Starts camera moves.
        random: A seeded generator whose state is saved.
    """

    event_types = list(EVENTS)  # noqa: RUF012 (pyglet's own convention)

    def __init__(
        self, map_or_path: Map | Pathlike, seed: int = 0, kinds: Iterable[VehicleKind] = ()
    ) -> None:
        world_map = map_or_path if isinstance(map_or_path, Map) else load_map(map_or_path)
        by_name = {kind.name: kind for kind in (*BUILT_IN, *kinds)}
        self._state = state = Resources(
            Level(world_map.claim(self._follow_layers), by_name), int(seed)
        )
        self.player, self.random = state.party.player, state.dice.random
        self.effects: list[Effect] = []
        self.director = state.build(Director)
        self._routing, self._placement = state.build(Routing), state.build(Placement)
        self._loop = GameLoop(state)
        with self._loop.acting(self):
            presence.follow_layers(state.stage, state.party)
            self._loop.arrive()

    @property
    def map(self) -> Map:
        """The map that is being played."""
        return self._state.stage.map

    @property
    def collision(self) -> CollisionMap:
        """Where each kind may go. It is a component of an entity of its own."""
        with self._state.context:
            return self._state.stage.collision

    @property
    def camera(self) -> Camera:
        """Where the world is seen from."""
        return self._state.camera.camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        self._state.camera.camera = camera

    @property
    def look(self) -> Look:
        """How the world is drawn."""
        return self._state.stage.look

    @look.setter
    def look(self, look: Look) -> None:
        self._state.stage.look = look

    @property
    def walking(self) -> str:
        """Either "free", or "cells" to walk from one cell's centre to the next."""
        return self._state.party.walking

    @walking.setter
    def walking(self, walking: str) -> None:
        self._state.party.walking = WALKING.convert(walking)

    # Time

    @property
    def time(self) -> float:
        """Seconds since the start, including the part of a step not yet simulated."""
        return (self._state.clock.steps + self._state.clock.spare) * STEP

    @property
    def lag(self) -> float:
        """How much of the last step to take back when drawing, from 0 to 1."""
        return self._state.clock.lag

    def update(self, delta_time: float, until: Until = None) -> None:
        """Let time pass, up to a second of it, and send the events that it brings.

        Args:
            delta_time: Seconds.
            until: Asked after each event. Once it is true, nothing more happens in this update.
        """
        stalled = LONGEST_UPDATE < delta_time < math.inf
        self.advance(LONGEST_UPDATE if stalled else delta_time, until)

    def advance(self, seconds: float, until: Until = None) -> None:
        """Like `update`, for a wait of up to a day, however long that takes to work out."""
        if not 0 <= seconds <= 86_400:
            raise ValueError(f"time must be from 0 to 86,400 seconds, not {seconds}")
        self._loop.advance(self, seconds, until)

    # Events

    def emit(self, event: str, *args: object) -> None:
        """Queue an event, to be sent in order with the world's own."""
        if event not in self.event_types:
            raise ValueError(f"there is no event {event!r}; add it with World.register_event_type")
        self._state.events.emit(event, *args)

    def interrupt(self) -> None:
        """End the update in progress: no further step is taken, and unsent events wait."""
        self._loop.interrupted = True

    # Input

    def move(self, x: float, y: float) -> None:
        """Hold the stick: x right and y forward, relative to the camera. It cancels a route."""
        _require_finite(x=x, y=y)
        longest = max(abs(x), abs(y), 1.0)
        self.get(self.player, Player).stick = x / longest, y / longest
        if x or y:
            with self._state.context:
                self._loop.catch_up()
                self._routing.end(self.traveller)

    def turn(self, amount: float) -> None:
        """Hold the camera's stick, from -1 (anticlockwise) to 1."""
        _require_finite(amount=amount)
        self.get(self.player, Player).turn = SCALAR.clamp(float(amount), -1.0, 1.0)

    def climb(self, amount: float) -> None:
        """Hold an airship's stick, from -1 (dive) to 1."""
        _require_finite(amount=amount)
        self.get(self.player, Player).climb = SCALAR.clamp(float(amount), -1.0, 1.0)

    def interact(self) -> bool:
        """Leave or board a vehicle, or enter a place. Return whether anything came of it."""
        with self._loop.acting(self):
            self._placement.follow_map_changes()
            boarding = self._state.build(Boarding)
            if self.traveller != self.player:
                done = boarding.leave()
            else:
                done = boarding.board_near() or self._knock() or boarding.board_near(sideways=True)
            self._loop.schedule.refresh(Rider, *[Followers] * (self.traveller != self.player))
            return done

    def _knock(self) -> bool:
        if place := self._state.stage.level.places.faced(self.get(self.player, Transform)):
            self.emit("on_enter_place", place)
        return place is not None

    def teleport(self, x: float, y: float, entity: int | None = None) -> None:
        """Put the player, with any vehicle, or another entity here, or as near as it may be.

        A place that the player lands in does not fire.
        """
        _require_finite(x=x, y=y)
        with self._loop.acting(self):
            entity = self.traveller if entity is None or entity == self.player else entity
            self._routing.end(entity)
            self._placement.put(entity, x, y)
            if entity == self.traveller:
                self._loop.arrive()

    def travel_to(self, x: float, y: float, entity: int | None = None) -> bool:
        """Set the player, or another body, on a route. Return False if there is no way."""
        _require_finite(x=x, y=y)
        with self._loop.acting(self):
            for_player = entity is None or entity == self.player
            entity = self.traveller if entity is None or for_player else entity
            found = self._routing.start(entity, (x, y), for_player)
            if entity == self.traveller:
                if found:
                    self.move(0, 0)
                    self.get(entity, Body).landing = False
                else:
                    self.emit("on_refuse", "There is no way there.")
            return found

    # Entities

    @contextmanager
    def activate(self) -> Iterator[None]:
        """Return a context manager inside which plain `esper` calls reach this world."""
        with self._state.context:
            yield
            self._loop.catch_up()

    def _follow_layers(self) -> None:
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

    def find(self, name: str) -> int:
        """Return the entity made from the map object of this name."""
        for entity, thing in self._state.stage.level.objects.items():
            if thing.name.lower() == name.lower():
                return entity
        raise KeyError(f"the map has no vehicle, character or tile object named {name!r}")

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
        _require_finite(x=x, y=y)
        with self._state.context:
            entity = esper.create_entity(Transform(), *components)
            if {*SAVED, *self._state.census.saved_types.values()}.isdisjoint(map(type, components)):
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
        _require_finite(gap=gap)
        entity = self.spawn(0, 0, Follower(gap), billboard or billboard_of(WALKER.art))
        with self._state.context:
            self.get(self.player, Player).trail.clear()
            self._loop.schedule.refresh(Followers)
        return entity

    # Systems

    def add_system(
        self, system: System | type, phase: str = "events", before: bool = False
    ) -> None:
        """Call `system(world, seconds)`, or an `esper.Processor`, after or before a phase.

        A class from `worldmap.systems`, or a subclass of one, is given the resources that it lists.
        """
        self._loop.schedule.add(self._instance(system), phase, before)

    def remove_system(self, system: System | type) -> None:
        """Stop calling a system, or all of a class. Raises `ValueError` if there is none."""
        self._loop.schedule.replace(system, None)

    def replace_system(self, old: System | type, new: System | type) -> None:
        """Run a system in another's place. Raises `ValueError` if that one is not there."""
        self._loop.schedule.replace(old, self._instance(new))

    def _instance(self, system: System | type) -> System:
        return self._state.build(system) if isinstance(system, type) else system

    # Saves and reloading

    def register(self, component_type: type[Component], name: str = "") -> type[Component]:
        """Have saves keep a dataclass component, under its class's name or another."""
        from worldmap.ecs.saves.codec import register

        with self._state.context:
            register(
                self._state.census.saved_types, component_type, name or component_type.__name__
            )
        return component_type

    def state(self) -> dict[str, Any]:
        """Return all that a save holds, as a JSON-ready dict."""
        from worldmap.ecs.saves.capture import capture

        with self._state.context:
            self._loop.catch_up()
            return capture(self._state)

    def load_state(self, state: Mapping[str, Any], source: str = "the save") -> None:
        """Continue from a `state`, or raise a `SaveError` about `source` and change nothing."""
        from worldmap.ecs.saves.restore import restore

        with self._state.context:
            self._loop.catch_up()
            restore(self._state, state, source)
        with self._loop.acting(self, lambda: True):  # Send `on_restore`, and let the rest wait.
            self._loop.schedule.refresh(Rider)
            at = self.get(self.player, Transform)
            if self.camera.follow == self.player and not any(self._state.camera.rig.behind):
                self.camera.x, self.camera.y, self.camera.z = at.x, at.y, at.z
        self.interrupt()

    def save(self, path: Pathlike) -> None:
        """Write a save. If that fails, an earlier file of the same name stays whole."""
        from worldmap.ecs.saves.format import write

        write(path, self.state())

    def restore(self, path: Pathlike) -> None:
        """Continue from a save, or raise a `SaveError` and change nothing."""
        from worldmap.ecs.saves.format import read

        self.load_state(read(path), os.fspath(path))

    def replace_map(self, new_map: Map) -> None:
        """Carry on in an edited map. If it raises a `MapError`, nothing has changed.

        What the author changed shows, and what play changed stays. The player stays aboard.
        """
        from worldmap.ecs.reload import replace_map

        with self._loop.acting(self):
            old_map = self.map
            replace_map(self._state, new_map.claim(self._follow_layers))
            if old_map is not self.map:
                old_map.release()
            self._loop.arrive()

    def close(self) -> None:
        """Drop every entity, system and handler. A world that is merely dropped is freed too."""
        self.interrupt()
        if not self._state.context.closed:
            self.map.release()
        self._state.close()
        self._loop.schedule, self._event_stack = Schedule({}, bury_dead, bury_dead), ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def resources_of(world: World) -> Resources:
    """Return a world's inner state, for the renderers and the widgets."""
    return world._state


def run_render_phase(world: World) -> None:
    """Run the systems that a game wants run just before each frame."""
    with world._state.context:
        world._loop.schedule.run("render", world, 0.0)


def _require_finite(**values: float) -> None:
    for name, value in values.items():
        if not math.isfinite(value):
            raise ValueError(f"{name} must be a finite number, not {value}")
