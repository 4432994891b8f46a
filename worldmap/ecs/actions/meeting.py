"""Entering places, and talking to and touching characters."""

import math
from dataclasses import dataclass

import esper

from worldmap.core.vector_ops import SCALAR
from worldmap.ecs.actions.flags import Conditions
from worldmap.ecs.components.core import Body, Chase, Talker, Transform
from worldmap.ecs.components.vehicle_kind import WALKER, kind_of
from worldmap.ecs.esper_context import EsperContext, components_of
from worldmap.ecs.events import DOOR, Character, EventQueue
from worldmap.ecs.resources.state import Party, Stage
from worldmap.ecs.resources.story import Story
from worldmap.paths import relative

TALKING_REACH = 1.0  # Tiles between two bodies.
LISTENS = 3.0  # Seconds for which a character waits after the last word.
_AHEAD = math.cos(math.radians(55))


@dataclass
class Meeting:
    """Fires what the player has met: its event, its flags, its words and its door."""

    context: EsperContext
    stage: Stage
    party: Party
    story: Story
    events: EventQueue
    conditions: Conditions

    def enter(self, number: int) -> None:
        """Fire a place."""
        level = self.stage.level
        self.events.emit("on_enter_place", place := level.places.all[number])
        self.stage.visited.add(place.id)
        sets = level.sets[level.places.objects[number]]
        if door := level.places.doors.get(number):
            undo = {name: self.story.flags.get(name) for name in sets}
            self.events.emit(DOOR, relative(door[0], level.map.path.parent), door[1], undo)
        self.conditions.set_flags(sets)

    def knock(self) -> bool:
        """Enter the place ahead that is marked `interact`, if there is one."""
        kind = kind_of(self.party.traveller) if self.party.is_riding else WALKER
        number = self.stage.level.places.faced(self.party.get(Transform), kind)
        if number is not None:
            self.enter(number)
        return number is not None

    def talk(self) -> bool:
        """Talk to the character ahead, if there is one."""
        at, ground = self.party.get(Transform), self.stage.collision
        walker = kind_of(self.party.player)
        found = []
        for entity, there, _ in self.context.query(Transform, Talker):
            offset = ground.offset(at.x, at.y, there.x, there.y)
            gap = abs(offset) - walker.radius - kind_of(entity).radius
            ahead = (offset / SCALAR.forward(at.heading)).real
            near = gap <= TALKING_REACH * max(ground.topology.aspect, 1) and abs(there.z - at.z) < 2
            if near and ahead >= _AHEAD * abs(offset):
                way = there.x, there.y, *ground.topology.shortest(at.x - there.x, at.y - there.y)
                if not ground.fenced(kind_of(entity), *way):
                    found.append((2 * abs(offset) - ahead, entity, offset))
        if found:
            _, entity, offset = min(found)
            self._converse(entity, SCALAR.heading(-offset) % 360)
        return bool(found)

    def touch(self, entity: int) -> None:
        """Fire a character that the player has run into. One that chases sets its flags."""
        self._fire("on_touch", entity, sets=Chase in components_of(entity))

    def _converse(self, entity: int, heading: float) -> None:
        has = components_of(entity)
        at, talker, body = has[Transform], has[Talker], has.get(Body)
        at.heading = heading
        at.step_x = at.step_y = at.step_z = 0.0
        if body and (talker.waits or not body.parked):
            talker.waits = LISTENS
            body.parked = True
            body.velocity_x = body.velocity_y = 0.0
        self.story.say(talker.says, talker.name)
        self.story.speaker = entity
        self._fire("on_talk", entity, sets=True)

    def _fire(self, event: str, entity: int, sets: bool) -> None:
        thing, talker = self.stage.level.objects.get(entity), esper.try_component(entity, Talker)
        name = talker.name if talker else ""
        self.events.emit(event, Character(name, entity, thing.properties if thing else {}))
        if sets and thing:
            self.conditions.set_flags(self.stage.level.sets.get(thing, {}))


def stop_listening(entity: int) -> None:
    """Let a character go on its way, if it has stopped to talk."""
    has = components_of(entity)
    if Talker in has and has[Talker].waits:
        has[Talker].waits = 0.0
        if Body in has:
            has[Body].parked = False
