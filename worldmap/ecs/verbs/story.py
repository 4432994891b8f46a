"""Telling a story: the hour, places, doors and cut-scenes."""

import os
from collections.abc import Iterable
from copy import deepcopy

from worldmap.ecs.actions.flags import Conditions
from worldmap.ecs.actions.routes import Routing
from worldmap.ecs.components.core import Transform
from worldmap.ecs.cutscene_steps import Step, checked_steps
from worldmap.ecs.esper_context import components_of
from worldmap.ecs.events import Dialogue, Place
from worldmap.ecs.resources.story import Track
from worldmap.ecs.systems.weather import weather_here
from worldmap.ecs.verbs.base import Verbs, require_finite
from worldmap.errors import MapError
from worldmap.paths import resolve


class StoryVerbs(Verbs):
    """All that these change is saved."""

    @property
    def hour(self) -> float:
        """The time of day, from 0 to 24. It runs on from wherever it is set."""
        return self._state.build(Conditions).hour

    @hour.setter
    def hour(self, hour: float) -> None:
        require_finite(hour=hour)
        with self._state.context:
            self._state.build(Conditions).set_hour(float(hour) % 24)

    @property
    def weather(self) -> str:
        """The weather where the player is. Set it in `look`, or on a region."""
        with self._state.context:
            return weather_here(self._state.stage, self._state.party)

    @property
    def dialogue(self) -> Dialogue | None:
        """The page that is being said, if any. `interact` reads on."""
        return next(iter(self._state.story.pages), None)

    def say(self, text: str, speaker: str = "") -> None:
        """Show some words, in place of any others."""
        self._state.story.say(str(text), str(speaker))

    @property
    def visited(self) -> list[Place]:
        """The places of this map that have fired."""
        stage = self._state.stage
        return [place for place in stage.level.places.all if place.id in stage.visited]

    def put_outside(self, place: Place | str | None = None) -> None:
        """Put the player just outside a place, facing away. By default, the one they are in."""
        with self._loop.acting(self):
            traveller, number = self._state.party.traveller, self._place_number(place)
            if number is not None:
                spot, heading = self._placement.outside(number)
                self._state.build(Routing).end(traveller)
                components_of(traveller)[Transform].heading = heading
                self._placement.put(traveller, *spot)
                self._loop.arrive()

    def _place_number(self, place: Place | str | None) -> int | None:
        if place is None:
            return next(reversed(self._placement.places_around()), None)
        for number, each in enumerate(self._state.stage.level.places.all):
            if each == place or (isinstance(place, str) and each.name.lower() == place.lower()):
                return number
        raise KeyError(f"this map has no place {place!r}")

    def change_map(self, path: str | os.PathLike[str], at: str | None = None) -> None:
        """Go to another map, or raise a `MapError` and change nothing.

        Args:
            path: From the current map's folder.
            at: The name of an object there. By default the player arrives where they last left
                that map, or at its start.
        """
        file = self._state.stage.map.path.parent / path
        if os.fspath(path).startswith(":"):  # One of Arcade's resource handles.
            try:
                file = resolve(path)
            except FileNotFoundError as error:
                raise MapError(str(error)) from None
        self._loop.change_map(self, file, at)

    @property
    def cutscene(self) -> str | None:
        """The name of the scene that is playing, which may be empty, or None."""
        return next((name for name, _ in self._state.story.scenes), None)

    def play_cutscene(self, steps: Iterable[Step], name: str = "") -> None:
        """Play steps from `worldmap.cutscene`, after any scene that is playing already."""
        track, story = Track(deepcopy(checked_steps(steps))), self._state.story
        with self._state.context:
            if not story.scenes:
                self._state.build(Routing).end(self._state.party.traveller)
            story.scenes.append((str(name), track))

    def skip_cutscene(self) -> None:
        """Play the rest of the scene at once, with all of its events."""
        self._state.story.skipping = bool(self._state.story.scenes)
        with self._loop.acting(self):
            self._placement.follow_map_changes()
        self._loop.hurry(self)
