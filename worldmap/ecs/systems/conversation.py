"""Sends `on_touch`, and ends a talk when the player walks away."""

from dataclasses import dataclass

import esper

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.actions.meeting import LISTENS, Meeting, stop_listening
from worldmap.ecs.components.core import Body, Player, Talker, Transform
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.esper_context import EsperContext, components_of
from worldmap.ecs.resources.state import Party, Stage
from worldmap.ecs.resources.story import Story

TOUCH, PARTED, EARSHOT = 0.06, 0.6, 2.2  # Tiles between two bodies.
_WIDEST = 20.0  # Nobody further off than this can be near, whatever their sizes.


@dataclass(eq=False)
class Conversation(esper.Processor):
    """Reads Transform. Writes Talker, Body.parked and the story's pages."""

    context: EsperContext
    stage: Stage
    party: Party
    story: Story
    meeting: Meeting

    def process(self, seconds: float) -> None:
        here, extent = self.party.get(Transform), self.stage.map.topology
        west, north, width, height = here.x - _WIDEST, here.y - _WIDEST, extent.width, extent.height
        for entity, at, talker in self.context.query(Transform, Talker):
            near = (at.x - west) % width < 2 * _WIDEST and (at.y - north) % height < 2 * _WIDEST
            if near or talker.touching or talker.waits or entity == self.story.speaker:
                self._attend(entity, talker, self._gap(entity, at, here), seconds)

    def _gap(self, entity: int, at: Transform, here: Transform) -> float:
        dx, dy = self.stage.map.topology.shortest(at.x - here.x, at.y - here.y)
        apart = max(abs(dx), abs(dy), abs(at.z - here.z) - 1)
        return apart - kind_of(entity).radius - kind_of(self.party.traveller).radius

    def _attend(self, entity: int, talker: Talker, gap: float, seconds: float) -> None:
        story = self.story
        if story.speaker == entity and (gap > EARSHOT or not story.pages):
            story.pages, story.speaker = [], None
        if talker.waits:
            left = LISTENS if story.speaker == entity or story.scenes else talker.waits - seconds
            if left <= 0 or (gap > EARSHOT and not story.scenes):
                stop_listening(entity)
            else:
                talker.waits = left
        if gap > PARTED:
            talker.touching = False
        elif not talker.touching and (gap < TOUCH or self._bumps(entity)):
            talker.touching = True
            if not story.scenes:
                self.meeting.touch(entity)

    def _bumps(self, entity: int) -> bool:
        """Whether a player who walks by cells is pressing towards somebody in the next one."""
        player, here = self.party.get(Player), self.party.get(Transform)
        at = components_of(entity)[Transform]
        if self.party.walking != "cells" or player.vehicle or self.party.get(Body).patience > 0:
            return False
        offset = self.stage.collision.offset(here.x, here.y, at.x, at.y)
        seen = offset / SCALAR.forward(here.heading)
        return any(player.stick) and seen.real > abs(seen.imag)
