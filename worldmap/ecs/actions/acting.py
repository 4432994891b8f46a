"""What each step of a cut-scene does."""

from dataclasses import dataclass

import esper

from worldmap.ecs import cutscene_steps as steps
from worldmap.ecs.actions.boarding import Boarding
from worldmap.ecs.actions.director import Director
from worldmap.ecs.actions.flags import Conditions
from worldmap.ecs.actions.placement import Placement
from worldmap.ecs.actions.presence import entity_named
from worldmap.ecs.actions.routes import Routing
from worldmap.ecs.components.core import Body, Follower, Route, Transform
from worldmap.ecs.esper_context import components_of
from worldmap.ecs.events import DOOR, EventQueue
from worldmap.ecs.resources.state import Party, Stage
from worldmap.ecs.resources.story import Story, Track

_ARRIVED = 1.5  # Tiles. Somebody may be standing on the very spot.


@dataclass
class Acting:
    """Begins steps, and says when they are over."""

    stage: Stage
    party: Party
    story: Story
    events: EventQueue
    director: Director
    boarding: Boarding
    routing: Routing
    placement: Placement
    conditions: Conditions

    def begin(self, track: Track) -> None:
        """Begin a track's first step."""
        match track.steps[0]:
            case steps.Travel(x, y, who):
                entity = self._actor(who)
                if not self.routing.start(entity, (x, y), entity == self.party.traveller):
                    self._put(entity, x, y)
            case steps.Teleport(x, y, who):
                self._put(self._actor(who), x, y)
            case steps.Face(heading, who):
                components_of(self._actor(who))[Transform].heading = heading % 360
            case steps.Set(flags):
                self.conditions.set_flags(flags)
            case steps.Say(text, speaker):
                self.story.say(text, speaker)
            case steps.Fade(amount, _, color):
                track.began_at = self.story.fade
                self.story.fade_color = color if amount else self.story.fade_color
            case steps.Blend(seconds, ease, settings):
                self.director.blend(seconds, ease=ease, name="blend", **settings)
            case steps.FlyOver(path, seconds, ease, turn):
                self.director.fly_over(path, seconds, ease=ease, turn=turn)
            case steps.Shake(strength, seconds):
                self.director.shake(strength, seconds)
            case steps.Follow(who):
                self.director.follow(None if who is None else self._entity(who))
            case steps.Board(vehicle):
                self.boarding.board(self._entity(vehicle))
            case steps.Disembark(float(x), float(y)):
                self.boarding.disembark(x, y)
                self.placement.arrive()
            case steps.Disembark() if self.party.is_riding:
                self.boarding.leave()
            case steps.ChangeMap(path, at):
                self.events.emit(DOOR, path, at, {})
            case steps.Together(tracks):
                track.branches = [Track(list(each)) for each in tracks]

    def is_over(self, track: Track, elapsed: float) -> bool:
        """Carry on with a track's first step, and return whether it has ended."""
        story = self.story
        match step := track.steps[0]:
            case steps.Travel(x, y, who):
                return self._has_arrived(who, x, y)
            case steps.Say(_, _, seconds):
                if story.skipping:
                    story.pages.clear()
                elif seconds is not None and elapsed >= track.began_at + seconds:
                    track.began_at = elapsed
                    del story.pages[:1]
                return not story.pages
            case steps.Fade(amount, seconds):
                left = max(1 - (elapsed + 1e-9) / seconds, 0) if seconds else 0
                story.fade = amount + (track.began_at - amount) * left
                return not left
            case steps.Disembark():
                return not components_of(self.party.traveller)[Body].landing
            case steps.ChangeMap():
                return all(event != DOOR for event, _ in self.events)
            case steps.Together():
                return not any(branch.steps for branch in track.branches)
        return bool(elapsed >= getattr(step, "seconds", 0) - 1e-9)

    def _has_arrived(self, who: steps.Who, x: float, y: float) -> bool:
        try:
            entity = self._actor(who)
        except (KeyError, ValueError):  # It has gone on the way.
            return True
        if Route in (has := components_of(entity)):
            return False
        if abs(self.stage.collision.offset(has[Transform].x, has[Transform].y, x, y)) > _ARRIVED:
            self._put(entity, x, y)
        return True

    def _put(self, entity: int, x: float, y: float) -> None:
        self.routing.end(entity)
        self.placement.put(entity, x, y)
        if entity == self.party.traveller:
            self.placement.arrive()

    def _entity(self, who: int | str) -> int:
        entity = entity_named(self.stage, who) if isinstance(who, str) else who
        if Transform not in components_of(entity):
            raise ValueError(f"a cut-scene needs {who!r}, who is not on the map")
        return entity

    def _actor(self, who: steps.Who) -> int:
        """Return who moves. A party member is lent a body until the scene is over."""
        if who is None or (entity := self._entity(who)) == self.party.player:
            return self.party.traveller
        if Follower in (has := components_of(entity)) and Body not in has:
            esper.add_component(entity, Body())
            if entity not in self.story.actors:
                self.story.actors.append(entity)
        return entity
