"""The World: a map, its entities, and the clock that drives their systems."""

import math
import os
from collections.abc import Iterable, Mapping
from typing import Any, Self, cast
from weakref import WeakMethod

from worldmap.core.garbage import uncollected
from worldmap.core.vector_ops import SCALAR
from worldmap.document.properties.travel import WALKING
from worldmap.ecs.actions import presence
from worldmap.ecs.actions.boarding import Boarding
from worldmap.ecs.actions.director import Director
from worldmap.ecs.actions.flags import Flags
from worldmap.ecs.actions.meeting import Meeting
from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.actions.routes import Routing
from worldmap.ecs.components.core import STEP, Body, Player, Transform, Vehicle
from worldmap.ecs.components.vehicle_kind import BUILT_IN, VehicleKind
from worldmap.ecs.esper_context import bury_dead
from worldmap.ecs.events import EVENTS
from worldmap.ecs.game_loop import GameLoop, Until
from worldmap.ecs.level.level import Level
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.reload import replace_map
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.saves.capture import capture
from worldmap.ecs.saves.codec import register
from worldmap.ecs.saves.format import read, write
from worldmap.ecs.saves.restore import restore
from worldmap.ecs.schedule import Schedule, System
from worldmap.ecs.systems.followers import Followers
from worldmap.ecs.systems.rider import Rider
from worldmap.ecs.verbs.base import require_finite
from worldmap.ecs.verbs.entities import Component, EntityVerbs
from worldmap.ecs.verbs.story import StoryVerbs
from worldmap.map.map import Map, load_map
from worldmap.projection.camera import Camera
from worldmap.projection.look import Look
from worldmap.projection.scanlines import Effect

LONGEST_UPDATE = 1.0
"""Seconds. A longer update is a stall, and the rest of it is dropped."""

Pathlike = str | os.PathLike[str]


class World(StoryVerbs, EntityVerbs):
    """Everything that happens on a map. It needs no window.

    Args:
        map_or_path: A `Map`, or the path of a Tiled map.
        seed: Decides encounters and wandering.
        kinds: The game's own vehicle kinds, which may replace built-in ones and "walker".

    Attributes:
        player: The player's entity.
        flags: The story's flags, as a mapping.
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
        level = Level(world_map.claim(self._follow_layers), by_name)
        self._state = state = Resources(level, int(seed))
        watcher = WeakMethod(self._follow_layers)  # The shelf must not keep the world alive.
        state.shelf.claim = lambda opened: opened.claim(cast(Any, watcher()))
        self.flags = state.build(Flags)
        self.player = state.party.player
        self.random = state.dice.random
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
        require_finite(x=x, y=y)
        longest = max(abs(x), abs(y), 1.0)
        self.get(self.player, Player).stick = x / longest, y / longest
        if (x or y) and not self._state.story.scenes:
            with self._state.context:
                self._loop.catch_up()
                self._routing.end(self.traveller)

    def turn(self, amount: float) -> None:
        """Hold the camera's stick, from -1 (anticlockwise) to 1."""
        require_finite(amount=amount)
        self.get(self.player, Player).turn = SCALAR.clamp(float(amount), -1.0, 1.0)

    def climb(self, amount: float) -> None:
        """Hold an airship's stick, from -1 (dive) to 1."""
        require_finite(amount=amount)
        self.get(self.player, Player).climb = SCALAR.clamp(float(amount), -1.0, 1.0)

    def interact(self) -> bool:
        """Read on, leave or board a vehicle, talk, or enter a place. Return False if none."""
        with self._loop.acting(self):
            story = self._state.story
            if story.pages:
                del story.pages[0]
                return True
            if story.scenes:
                return False
            bury_dead()
            self._placement.follow_map_changes()
            boarding, meeting = self._state.build(Boarding), self._state.build(Meeting)
            if self._state.party.is_riding:
                done = meeting.knock() or boarding.leave()
            else:
                done = boarding.board_near() or meeting.talk() or meeting.knock()
                done = done or boarding.board_near(sideways=True)
            if self._state.party.is_riding:
                self._loop.schedule.refresh(Followers)
            self._loop.schedule.refresh(Rider)
            return done

    def board(self, vehicle: int | Vehicle) -> None:
        """Put the player aboard a vehicle, from anywhere. Any other stays where it is."""
        entity = vehicle.entity if isinstance(vehicle, Vehicle) else vehicle
        with self._loop.acting(self):
            self._state.build(Boarding).board(entity)
            self._loop.arrive()

    def disembark(self, x: float, y: float) -> None:
        """Put the player on foot here, or as near as may be. The vehicle stays where it is."""
        require_finite(x=x, y=y)
        with self._loop.acting(self):
            self._state.build(Boarding).disembark(x, y)
            self._loop.arrive()

    def teleport(self, x: float, y: float, entity: int | None = None) -> None:
        """Put the player, with any vehicle, or another entity here, or as near as it may be.

        A place that the player lands in does not fire.
        """
        require_finite(x=x, y=y)
        with self._loop.acting(self):
            entity = self.traveller if entity is None or entity == self.player else entity
            self._routing.end(entity)
            self._placement.put(entity, x, y)
            if entity == self.traveller:
                self._loop.arrive()

    def travel_to(self, x: float, y: float, entity: int | None = None) -> bool:
        """Set the player, or another body, on a route. Return False if there is no way."""
        require_finite(x=x, y=y)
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
        name = name or component_type.__name__
        with self._state.context:
            register(self._state.census.saved_types, component_type, name)
        return component_type

    def state(self) -> dict[str, Any]:
        """Return all that a save holds, as a JSON-ready dict."""
        with self._state.context, uncollected():
            self._loop.catch_up()
            return capture(self._state)

    def load_state(self, state: Mapping[str, Any], source: str = "the save") -> None:
        """Continue from a `state`, or raise a `SaveError` about `source` and change nothing."""
        with self._state.context, uncollected():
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
        with uncollected():
            write(path, self.state())

    def restore(self, path: Pathlike) -> None:
        """Continue from a save. If that fails, nothing has changed.

        Raises:
            OSError: If the file is missing or cannot be read.
            SaveError: If it is damaged, or is not a save of this game.
        """
        with uncollected():
            self.load_state(read(path), os.fspath(path))

    def replace_map(self, new_map: Map) -> None:
        """Carry on in an edited map. If it raises a `MapError`, nothing has changed.

        What the author changed shows, and what play changed stays. The player stays aboard.
        """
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
        self._loop.schedule = Schedule({}, bury_dead, bury_dead)
        self._event_stack = ()  # pyglet keeps the handlers here.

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
