"""Takes fixed steps, and sends the events that they bring."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from pyglet.event import EventDispatcher

from worldmap.ecs.actions.flags import Conditions
from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.components.core import STEP
from worldmap.ecs.default_systems import PHASES
from worldmap.ecs.doors import change_map
from worldmap.ecs.esper_context import bury_dead
from worldmap.ecs.events import DOOR
from worldmap.ecs.resources.camera import settings_of
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.schedule import Schedule
from worldmap.ecs.systems.camera_follow import CameraFollow
from worldmap.ecs.systems.followers import Followers
from worldmap.ecs.systems.rider import Rider
from worldmap.errors import MapError

Until = Callable[[], object] | None
_STEP_PHASES = [phase for phase in PHASES if phase != "render"]


class GameLoop:
    """Runs a world's systems. The `world` that its methods take is what a game's code is given.

    Attributes:
        interrupted: No further step is taken in this update, and unsent events wait.
    """

    def __init__(self, state: Resources) -> None:
        self._state = state
        self._placement = state.build(Placement)
        self._conditions = state.build(Conditions)
        systems = {phase: map(state.build, classes) for phase, classes in PHASES.items()}
        self.schedule = Schedule(systems, state.bodies.store, partial(_tidy, self._placement))
        self.interrupted = False
        self._depth = 0  # How many calls of `acting` are open.
        self._sending = False

    def advance(self, world: EventDispatcher, seconds: float, until: Until) -> None:
        """Take the steps that are due after some time."""
        if self._depth:
            raise RuntimeError("a system cannot update the world that is running it")
        with self.acting(world, until):
            total = self._state.clock.spare + seconds / STEP
            due = math.floor(total + 1e-6)  # Sixty frames of 1/60 s must make 60 steps, not 59.
            self._state.clock.spare = total - due
            # Steps run back to back for as long as there is no event to send.
            while due and not (self._state.events or self.interrupted):
                self._step(world)
                due -= 1
        while due and not self.interrupted:
            with self.acting(world, until):
                self._step(world)
            due -= 1
        self.hurry(world, until)

    def hurry(self, world: EventDispatcher, until: Until = None) -> None:
        """Play a scene that is being skipped to its end, unless the world is busy."""
        story, clock = self._state.story, self._state.clock
        if self._depth or self._sending:
            return
        while story.skipping and story.scenes and not self.interrupted:
            with self.acting(world, until):
                _, track = story.scenes[0]
                clock.steps += track.shorten_wait()
                self._step(world)

    @contextmanager
    def acting(self, world: EventDispatcher, until: Until = None) -> Iterator[None]:
        """Work on the simulated state, then show it and send the events."""
        view = self._state.camera
        if not self._depth:
            view.smoothing.take_back(view.camera)
            self.interrupted &= self._sending
        self._depth += 1
        try:
            with self._state.context:
                self.catch_up()
                yield
                if not self._state.context.closed:
                    self._conditions.follow_clock_and_vehicle()
        finally:
            self._depth -= 1
            if not self._depth:
                view.smoothing.show(view.camera, self._state.clock.lag)
        # What a handler sets off waits until that handler is done.
        if not (self._depth or self._sending):
            self._send_events(world, until)

    def catch_up(self) -> None:
        """Notice the entities that the game has created, and a vehicle that it has deleted."""
        self._state.census.note_births(self._state.clock.steps)
        if self._placement.drop_lost_vehicle():
            self.schedule.refresh(Rider)

    def arrive(self) -> None:
        """Bring the party and the camera to a player who has jumped."""
        self._placement.arrive()
        self.schedule.refresh(Followers, CameraFollow, Rider)

    def change_map(self, world: EventDispatcher, path: Path, at: Any) -> None:
        """Go through a door, or raise a `MapError` and change nothing."""
        with self.acting(world):
            change_map(self._state, path, at)
            self.arrive()

    def _open_door(self, world: EventDispatcher, path: Any, at: Any, undo: Any) -> None:
        try:
            self.change_map(world, self._state.stage.map.path.parent / path, at)
        except MapError:
            with self._state.context:
                self._conditions.set_flags(undo)
            raise

    def _step(self, world: EventDispatcher) -> None:
        state, view = self._state, self._state.camera
        before, view.jumped = settings_of(view.camera), False
        state.census.begin_play(state.stage.map, state.story.flags)
        _tidy(self._placement)
        try:
            for phase in _STEP_PHASES:
                self.schedule.run(phase, world, STEP)
        finally:
            state.bodies.store()
        state.census.note_births(state.clock.steps)
        state.clock.steps += 1
        if not view.jumped:
            view.smoothing.record(view.camera, before, state.stage.map.topology)

    def _send_events(self, world: EventDispatcher, until: Until) -> None:
        self._sending = True
        try:
            while self._state.events and not self.interrupted:
                event, args = self._state.events.popleft()
                if event == DOOR:
                    self._open_door(world, *args)
                elif event in world.event_types:  # A save may hold one that the game has dropped.
                    world.dispatch_event(event, *args)
                self.interrupted |= bool(until and until())
        finally:
            self._sending = False


def _tidy(placement: Placement) -> None:
    """Finish what a game's own code has begun."""
    bury_dead()
    placement.carry_player()
