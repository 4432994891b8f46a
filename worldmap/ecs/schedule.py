"""The order in which systems run, and where a game's own go between them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import esper

from worldmap.ecs.actions.boarding import carry_player
from worldmap.ecs.actions.director import play_moves
from worldmap.ecs.components.core import STEP
from worldmap.ecs.esper_context import bury_dead
from worldmap.ecs.systems.animation import animate_bodies
from worldmap.ecs.systems.camera_follow import follow
from worldmap.ecs.systems.characters import guide_characters
from worldmap.ecs.systems.collision import move_bodies
from worldmap.ecs.systems.encounters import meet_monsters
from worldmap.ecs.systems.flight import fly
from worldmap.ecs.systems.map_changes import follow_map_changes
from worldmap.ecs.systems.movement import drive_bodies
from worldmap.ecs.systems.party import trail_leader
from worldmap.ecs.systems.places import visit_places
from worldmap.ecs.systems.player_input import control_player
from worldmap.ecs.systems.regions import notice_surroundings
from worldmap.ecs.systems.rider import seat_rider
from worldmap.ecs.systems.routes import follow_routes
from worldmap.ecs.systems.separation import separate_bodies

if TYPE_CHECKING:
    from worldmap.ecs.world import World

System = Callable[["World", float], object] | esper.Processor


def _run_processors(world: World, seconds: float) -> None:
    bury_dead()
    esper.process(seconds)
    carry_player(world)


PHASES: dict[str, tuple[Callable[[World, float], None], ...]] = {
    "control": (follow_map_changes, follow_routes, guide_characters, control_player),
    "movement": (drive_bodies,),
    "collision": (separate_bodies, move_bodies, fly, carry_player, trail_leader, animate_bodies),
    "events": (notice_surroundings, visit_places, meet_monsters, _run_processors),
    "camera": (play_moves, follow, seat_rider),
    "render": (),
}


class Schedule:
    """The built-in systems and a game's, by phase."""

    def __init__(self) -> None:
        self._added: dict[tuple[str, bool], tuple[System, ...]] = {}

    def add(self, system: System, phase: str, before: bool) -> None:
        """Run a system before or after the built-in systems of a phase."""
        if phase not in PHASES:
            raise ValueError(f"there is no phase {phase!r}; there are: {', '.join(PHASES)}")
        self._added[phase, before] = (*self._added.get((phase, before), ()), system)

    def remove(self, system: System) -> None:
        """Stop running a system."""
        for key, systems in self._added.items():
            self._added[key] = tuple(other for other in systems if other != system)

    def step(self, world: World) -> None:
        """Run every phase but "render"."""
        bury_dead()
        try:
            for phase in ("control", "movement", "collision", "events", "camera"):
                self.run(world, phase, STEP)
        finally:
            world.crowd.store()

    def run(self, world: World, phase: str, seconds: float) -> None:
        """Run one phase."""
        if self._added:
            self._run_added(world, (phase, True), seconds)
        for system in PHASES[phase]:
            system(world, seconds)
        if self._added:
            self._run_added(world, (phase, False), seconds)

    def _run_added(self, world: World, key: tuple[str, bool], seconds: float) -> None:
        for system in self._added.get(key, ()):
            world.crowd.store()  # A game's systems see, and may change, the components themselves.
            if isinstance(system, esper.Processor):
                system.process(seconds)
            else:
                system(world, seconds)
            bury_dead()
            carry_player(world)
