"""The World: a map, its entities, and the clock that drives their systems."""

import math
import os
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Self, TypeVar

import esper

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.actions import boarding, presence
from worldmap.ecs.actions.director import Director
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import (
    SAVED,
    STEP,
    Body,
    Follower,
    Journey,
    Player,
    Transform,
    Vehicle,
)
from worldmap.ecs.components.vehicle_kind import BUILT_IN, WALKER, VehicleKind
from worldmap.ecs.esper_context import Components, EsperContext, create_as, take_out
from worldmap.ecs.events import Events
from worldmap.ecs.level.level import Level, billboard_of, copied
from worldmap.ecs.navigation.router import Router
from worldmap.ecs.resources.bodies import Bodies, kind_of
from worldmap.ecs.resources.camera import Smoothing
from worldmap.ecs.resources.census import SCENERY, Census
from worldmap.ecs.schedule import Schedule, System
from worldmap.ecs.systems import map_changes, party, places, rider, routes
from worldmap.ecs.systems.camera_follow import Rig, follow, settings_of
from worldmap.map.map import Map, load_map

LONGEST_UPDATE = 1.0
"""Seconds. A longer update is a stall, and the rest of it is dropped."""

Component = TypeVar("Component")
Pathlike = str | os.PathLike[str]


class World(Events):
    """Everything that happens on a map. It needs no window.

    Args:
        map_or_path: A `Map`, or the path of a Tiled map.
        seed: Decides encounters and wandering.
        kinds: The game's own vehicle kinds, which may replace built-in ones and "walker".

    Attributes:
        player: The player's entity.
        walking: "free", or "cells" to walk from one cell's centre to the next.
        look: How the world is drawn.
        effects: Changes to the picture, applied in order.
        director: Starts camera moves.
        collision: Where each kind may go; a component of the entity `ground`.
        random: A seeded generator whose state is saved.
        steps: How many steps have been taken.
    """

    def __init__(
        self, map_or_path: Map | Pathlike, seed: int = 0, kinds: Iterable[VehicleKind] = ()
    ) -> None:
        super().__init__()
        world_map = map_or_path if isinstance(map_or_path, Map) else load_map(map_or_path)
        self.kinds = {kind.name: kind for kind in (*BUILT_IN, *kinds)}
        self.seed, self.random = int(seed), random.Random(int(seed))
        self.steps, self.spare, self.restores = 0, 0.0, 0
        level = Level(world_map.claim(self._follow_layers), self.kinds)
        self.look, self.camera = level.look, replace(level.camera)
        self.effects: list[Any] = []
        self.director, self.rig, self.smoothing = Director(self), Rig(), Smoothing()
        self.census = Census()
        self.absent: dict[int, Components] = {}
        self.space, self._schedule = EsperContext(), Schedule()
        self.crowd = Bodies(self.space)
        self._depth, self._cut = 0, False
        self.walking = level.walking
        with self.space:
            self.player = self.camera.follow = esper.create_entity(
                *level.player(), Player(), Journey()
            )
            self.ground = esper.create_entity()
            for entity in level.objects:
                create_as(entity, copied(level.usual(entity)))
            self.adopt(level)
            self._arrive()
        self.smoothing.show(self.camera, self.lag)

    def adopt(self, level: Level) -> None:
        """Take up the level of a map whose entities have been created."""
        self.level, self.map, self.collision = level, level.map, level.collision
        self.router, self.settled_at = Router(level.collision), level.collision.revision
        esper.add_component(self.ground, level.collision)
        presence.follow_layers(self)

    def _follow_layers(self) -> None:
        with self.activate():
            presence.follow_layers(self)
            self.settled_at = -1, self.settled_at[1]  # Those who are back may be in a wall.

    # Time

    @property
    def time(self) -> float:
        """Seconds since the start, including the part of a step not yet simulated."""
        return (self.steps + self.spare) * STEP

    @property
    def lag(self) -> float:
        """How much of the last step to take back when drawing, from 0 to 1."""
        return min(1 - self.spare, 1.0)

    def update(self, delta_time: float, until: Callable[[], object] | None = None) -> None:
        """Let time pass, up to a second of it, and send the events that it brings.

        Args:
            delta_time: Seconds.
            until: Asked after each event. Once it is true, nothing more happens in this update.
        """
        stalled = LONGEST_UPDATE < delta_time < math.inf
        self.advance(LONGEST_UPDATE if stalled else delta_time, until)

    def advance(self, seconds: float, until: Callable[[], object] | None = None) -> None:
        """Like `update`, for a wait of up to a day, however long that takes to work out."""
        if not 0 <= seconds <= 86_400:
            raise ValueError(f"time must be from 0 to 86,400 seconds, not {seconds}")
        if self._depth:
            raise RuntimeError("a system cannot update the world that is running it")
        with self._acting(until):
            total = self.spare + seconds / STEP
            due = math.floor(total + 1e-6)  # Sixty frames of 1/60 s must make 60 steps, not 59.
            self.spare = total - due
            # Steps run back to back for as long as there is no event to send.
            while due and not (self.pending or self._interrupted):
                self._step()
                due -= 1
        while due and not self._interrupted:
            with self._acting(until):
                self._step()
            due -= 1

    def _step(self) -> None:
        before, self._cut = settings_of(self.camera), False
        self.census.begin_play(self.map)
        self._schedule.step(self)
        self.census.note_births(self.steps)
        self.steps += 1
        if not self._cut:
            self.smoothing.record(self.camera, before, self.map.topology)

    @contextmanager
    def _acting(self, until: Callable[[], object] | None = None) -> Iterator[None]:
        """Work on the simulated state, then show it and send the events."""
        if not self._depth:
            self.smoothing.take_back(self.camera)
            if not self._sending:
                self._interrupted = False
        self._depth += 1
        try:
            with self.space:
                self._catch_up()
                yield
        finally:
            self._depth -= 1
            if not self._depth:
                self.smoothing.show(self.camera, self.lag)
        if not self._depth:
            self._deliver(until)

    def cut(self) -> None:
        """Say that the camera has jumped in this step, and is not to be drawn on the way."""
        self._cut = True
        self.smoothing.cut()

    # Input

    def move(self, x: float, y: float) -> None:
        """Hold the stick: x right and y forward, relative to the camera. It cancels a route."""
        _require_finite(x=x, y=y)
        longest = max(abs(x), abs(y), 1.0)
        self.get(self.player, Player).stick = x / longest, y / longest
        if x or y:
            with self.space:
                self._catch_up()
                routes.end(self, self.traveller)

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
        with self._acting():
            map_changes.follow_map_changes(self, 0.0)
            if self.traveller != self.player:
                done = boarding.leave(self)
            else:
                done = (
                    boarding.board_near(self)
                    or places.knock(self)
                    or boarding.board_near(self, sideways=True)
                )
            if done and self.traveller != self.player:
                party.trail_leader(self)
            rider.seat_rider(self)
            return done

    def teleport(self, x: float, y: float, entity: int | None = None) -> None:
        """Put the player, with any vehicle, or another entity here, or as near as it may be.

        A place that the player lands in does not fire.
        """
        _require_finite(x=x, y=y)
        with self._acting():
            entity = self.traveller if entity in (None, self.player) else entity
            assert entity is not None
            at, kind = self.get(entity, Transform), kind_of(entity)
            if body := esper.try_component(entity, Body):
                routes.end(self, entity)
                body.halt()
                self.collision.place(kind, at, x, y, aloft=kind.flies and not body.parked)
            else:
                self.collision.stand(WALKER, at, x, y)
            if entity == self.traveller:
                self._arrive()

    def _arrive(self) -> None:
        """Bring the party and the camera to a player who has jumped."""
        boarding.carry_player(self)
        self.get(self.player, Player).trail.clear()
        party.trail_leader(self)
        places.settle_in(self)
        rider.seat_rider(self)
        self.rig.behind = 0.0, 0.0, 0.0
        follow(self)
        self.cut()

    def travel_to(self, x: float, y: float, entity: int | None = None) -> bool:
        """Set the player, or another body, on a route. Return False if there is no way."""
        _require_finite(x=x, y=y)
        with self._acting():
            for_player = entity is None or entity == self.player
            entity = self.traveller if entity is None or for_player else entity
            found = routes.start(self, entity, x, y, for_player)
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
        with self.space:
            yield
            self._catch_up()

    def _catch_up(self) -> None:
        """Notice the entities that the game has created, and a vehicle that it has deleted."""
        self.census.note_births(self.steps)
        if boarding.drop_lost_vehicle(self):
            rider.seat_rider(self)

    def get(self, entity: int | Vehicle, component_type: type[Component]) -> Component:
        """Return an entity's component, or raise a `KeyError`. A `Vehicle` names its entity."""
        entity = entity.entity if isinstance(entity, Vehicle) else entity
        with self.space:
            component = esper.try_component(entity, component_type)
        if component is None:
            raise KeyError(f"entity {entity} has no {component_type.__name__}")
        return component

    def find(self, name: str) -> int:
        """Return the entity made from the map object of this name."""
        for entity, thing in self.level.objects.items():
            if thing.name.lower() == name.lower():
                return entity
        raise KeyError(f"the map has no vehicle, character or tile object named {name!r}")

    @property
    def vehicle(self) -> Vehicle | None:
        """What the player is riding, or None on foot."""
        with self.space:
            return esper.try_component(self.traveller, Vehicle)

    @property
    def traveller(self) -> int:
        """The entity that the stick drives: the player's vehicle, or else the player."""
        if self.space.active:
            return esper.component_for_entity(self.player, Player).vehicle or self.player
        return self.get(self.player, Player).vehicle or self.player

    def kind(self, name: str) -> VehicleKind:
        """Return a built-in kind or one of the game's own."""
        if (kind := self.kinds.get(name.strip().lower())) is None:
            raise ValueError(f"there is no kind {name!r}; there are: {', '.join(self.kinds)}")
        return kind

    def spawn(self, x: float, y: float, *components: object) -> int:
        """Create an entity on the ground. One with a `Body` goes as near as it may be."""
        _require_finite(x=x, y=y)
        with self.space:
            entity = esper.create_entity(Transform(), *components)
            if {*SAVED, *self.census.saved_types.values()}.isdisjoint(map(type, components)):
                create_as(entity + SCENERY, take_out(entity))
                entity += SCENERY
            put = (
                self.collision.place if esper.has_component(entity, Body) else self.collision.stand
            )
            put(kind_of(entity), self.get(entity, Transform), float(x), float(y))
            self.census.note_births(self.steps)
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
        with self.space:
            self.get(self.player, Player).trail.clear()
            party.trail_leader(self)
        return entity

    # Systems

    def add_system(self, system: System, phase: str = "events", before: bool = False) -> None:
        """Call `system(world, seconds)`, or an `esper.Processor`, after or before a phase."""
        self._schedule.add(system, phase, before)

    def remove_system(self, system: System) -> None:
        """Stop calling a system that was added."""
        self._schedule.remove(system)

    def run_phase(self, phase: str, seconds: float = 0.0) -> None:
        """Run one phase by itself. Renderers run "render" just before they read the world."""
        with self.space:
            self._schedule.run(self, phase, seconds)

    # Saves and reloading

    def register(self, component_type: type[Component], name: str = "") -> type[Component]:
        """Have saves keep a dataclass component, under its class's name or another."""
        from worldmap.ecs.saves.codec import register

        with self.space:
            register(self.census.saved_types, component_type, name or component_type.__name__)
        return component_type

    def state(self) -> dict[str, Any]:
        """Return all that a save holds, as a JSON-ready dict."""
        from worldmap.ecs.saves.capture import capture

        with self.space:
            self._catch_up()
            self.census.begin_play(self.map)
            return capture(self)

    def load_state(self, state: Mapping[str, Any], source: str = "the save") -> None:
        """Continue from a `state`, or raise a `SaveError` about `source` and change nothing."""
        from worldmap.ecs.saves.restore import restore

        with self.space:
            self._catch_up()
            self.census.begin_play(self.map)
            restore(self, state, source)
        self.restores += 1
        with self._acting(until=lambda: True):  # Only `on_restore` is sent before the next update.
            rider.seat_rider(self)
            at = self.get(self.player, Transform)
            if self.camera.follow == self.player and not any(self.rig.behind):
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

        The map's own entities are rebuilt, and all else stays. The player stays put and aboard.
        """
        from worldmap.ecs.reload import replace_map

        with self._acting():
            old_map = self.map
            replace_map(self, new_map.claim(self._follow_layers))
            if old_map is not self.map:
                old_map.release()
            self._arrive()

    def close(self) -> None:
        """Drop every entity, system and handler. A world that is merely dropped is freed too."""
        self.interrupt()
        if not self.space.closed:
            self.map.release()
        self.space.close()
        self.absent.clear()
        self.pending.clear()
        self._schedule, self.crowd, self._event_stack = Schedule(), Bodies(self.space), ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _require_finite(**values: float) -> None:
    for name, value in values.items():
        if not math.isfinite(value):
            raise ValueError(f"{name} must be a finite number, not {value}")
