"""Plays the first of the story's scenes."""

from dataclasses import dataclass

import esper

from worldmap.ecs.actions.acting import Acting
from worldmap.ecs.components.core import Body
from worldmap.ecs.events import EventQueue
from worldmap.ecs.resources.story import Story, Track


@dataclass(eq=False)
class Cutscenes(esper.Processor):
    """Writes the story, and through `Acting` whatever a step changes."""

    story: Story
    events: EventQueue
    acting: Acting

    def process(self, seconds: float) -> None:
        story = self.story
        if not story.scenes:
            return
        if story.speaker is not None and story.pages:  # A scene waits for the talk that began it.
            if not story.skipping:
                return
            story.pages.clear()
        name, track = story.scenes[0]
        self._play(track, seconds)
        if not track.steps:
            del story.scenes[0]
            story.skipping = False
            for entity in story.actors:
                if esper.entity_exists(entity) and esper.has_component(entity, Body):
                    self.acting.routing.end(entity)
                    esper.remove_component(entity, Body)
            self.events.emit("on_cutscene_end", name)

    def _play(self, track: Track, seconds: float) -> None:
        while track.steps:
            if track.elapsed is None:
                try:
                    self.acting.begin(track)
                except (KeyError, ValueError):
                    del track.steps[0]  # The game is told once, and the scene goes on.
                    raise
                track.elapsed = 0.0
            else:
                track.elapsed += seconds
            for branch in track.branches:
                self._play(branch, seconds)
            if not self.acting.is_over(track, track.elapsed):
                return
            del track.steps[0]
            track.elapsed, track.branches, track.began_at = None, [], 0.0
