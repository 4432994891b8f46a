"""The clock, the dice, the party and the level, and the holder of every resource."""

import random
from copy import copy
from dataclasses import MISSING, dataclass, fields, replace
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

import esper

from worldmap.ecs.components.core import Body, Journey, Player
from worldmap.ecs.esper_context import EsperContext, components_of, create_as
from worldmap.ecs.events import EventQueue
from worldmap.ecs.level.level import Level
from worldmap.ecs.level.spawning import copied
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.navigation.router import Router
from worldmap.ecs.navigation.search import Search
from worldmap.ecs.queries import Components
from worldmap.ecs.resources.ambience import Ambience
from worldmap.ecs.resources.bodies import Bodies
from worldmap.ecs.resources.camera import CameraState
from worldmap.ecs.resources.census import Census
from worldmap.ecs.resources.shelf import Shelf
from worldmap.ecs.resources.story import Story

Built = TypeVar("Built")
_hints: Any = cache(get_type_hints)


@dataclass
class Clock:
    """The steps taken, the fraction of the next that has passed, and the count of restores."""

    steps: int = 0
    spare: float = 0.0
    restores: int = 0

    @property
    def lag(self) -> float:
        """How much of the last step to take back when drawing."""
        return min(1 - self.spare, 1.0)


@dataclass
class Dice:
    """The world's seed, and a generator whose state is saved."""

    seed: int
    random: random.Random


@dataclass
class Party:
    """The player's entity, and whether it walks "free" or by "cells"."""

    player: int
    walking: str

    def get(self, component_type: type[Built]) -> Built:
        """Return one of the player's components."""
        return esper.component_for_entity(self.player, component_type)

    @property
    def traveller(self) -> int:
        """The entity that the stick drives: the player's vehicle, or else the player."""
        return esper.component_for_entity(self.player, Player).vehicle or self.player

    @property
    def is_riding(self) -> bool:
        """Whether the player is aboard a vehicle."""
        return self.traveller != self.player


class Stage:
    """The level that is being played.

    Attributes:
        ground: The entity that has the `CollisionMap`.
        absent: The entities of the layers that the game has taken out.
        visited: The ids of the places that have fired.
        evaluated_at: The minute and the vehicle for which its conditions were last worked out.
        settled_at: The collision map and its revisions when every body was last known to have room.
        search: The inputs of the long search that is under way, and that search.
    """

    def __init__(self, level: Level, ground: int) -> None:
        self.ground, self.look = ground, level.look
        self.absent: dict[int, Components] = {}
        self.visited: set[int] = set()
        self.adopt(level)

    def adopt(self, level: Level) -> None:
        """Take up a level."""
        self.level, self.map = level, level.map
        self.evaluated_at: tuple[int, str] | None = None
        self.search: tuple[object, Search] | None = None
        self.settled_at: tuple[CollisionMap | None, int, int]
        self.settled_at = level.collision, *level.collision.revision
        self._without_walls = CollisionMap(level.map, walls=False)
        self._router = Router(level.collision)
        create_as(self.ground, {CollisionMap: level.collision})

    def components(self, entity: int) -> Components:
        """Return an entity's components, even while its layer is taken out."""
        return self.absent.get(entity) or components_of(entity)

    @property
    def collision(self) -> CollisionMap:
        """The ground entity's component. If the game has taken that away, there are no walls."""
        return esper.try_component(self.ground, CollisionMap) or self._without_walls

    @property
    def router(self) -> Router:
        """Finds ways over `collision`."""
        if self._router.ground is not self.collision:
            self._router = Router(self.collision)
        return self._router


class Resources:
    """All of a world's state. A resource is never replaced, so a system can hold on to it."""

    def __init__(self, level: Level, seed: int) -> None:
        self.context = EsperContext()
        self.clock = Clock()
        self.dice = Dice(seed, random.Random(seed))
        self.events = EventQueue()
        self.bodies = Bodies(self.context)
        self.census = Census()
        self.story = Story()
        self.shelf = Shelf(level.file)
        self.ambience = Ambience()
        with self.context:
            pictured = copied(level.usual_player).values()
            player = esper.create_entity(copy(level.start), Body(), Player(), Journey(), *pictured)
            self.party = Party(player, level.walking)
            self.stage = Stage(level, esper.create_entity())
            for entity in level.objects:
                create_as(entity, copied(level.usual(entity)))
        self.camera = CameraState(replace(level.camera, follow=player))

    def build(self, wanted: type[Built]) -> Built:
        """Return a resource, or a new system or action with just the resources that it lists."""
        for resource in vars(self).values():
            if type(resource) is wanted:
                return resource
        arguments = {
            field.name: self.build(_hints(wanted)[field.name])
            for field in fields(cast(Any, wanted))
            if field.default is MISSING and field.default_factory is MISSING
        }
        return wanted(**arguments)

    def close(self) -> None:
        """Drop every entity and event."""
        self.context.close()
        self.events.clear()
        self.stage.absent.clear()
        self.bodies.clear()
        while self.shelf.maps:
            self.shelf.maps.popitem()[1].close()
