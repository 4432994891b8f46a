"""Reads a map's objects into entities, places and encounter tables."""

import math
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from worldmap.core.sprite import Sprite
from worldmap.document.properties import travel as terms
from worldmap.document.properties.term import refusal
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Body, Patrol, Transform, Vehicle, Wander
from worldmap.ecs.components.vehicle_kind import WALKER, VehicleKind, default_art
from worldmap.ecs.esper_context import Components
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.systems.encounters import Tables
from worldmap.ecs.systems.places import Places
from worldmap.errors import MapError
from worldmap.map.map import Map
from worldmap.map.objects.map_object import MapObject
from worldmap.projection.look import Look, starting_camera

MAP_ENTITIES = 1_000_000_000
"""An object's entity is this plus its Tiled id, so that it outlasts edits to the map."""

ART_TILE = 16  # The tile size, in pixels, for which the shipped sprites are drawn.
STROLL = 0.45  # A character's pace unless it has a speed of its own.


def billboard_of(art: Sprite | str) -> Billboard:
    """Return a billboard of a kind's art, standing still. Shipped art suits any tile size."""
    if isinstance(art, Sprite):
        return Billboard(art, clock=0.0)
    sprite = default_art(art)
    return Billboard(sprite, height=sprite.frames[0][0].height / ART_TILE, clock=0.0)


def _billboard_of_tile(thing: MapObject) -> Billboard:
    assert thing.sprite is not None
    width, height = thing.sprite_size
    return Billboard(thing.sprite, height, width, opacity=thing.opacity, visible=shows(thing))


def shows(thing: MapObject) -> bool:
    """Whether an object is visible, or would be if the layers taken out were put back."""
    return thing.source.visible and all(a.visible or a.switched_off for a in thing.home.lineage())


def copied(components: Components) -> Components:
    """Return components that can be changed, and leave these as they are."""
    own = {kind: each if kind is VehicleKind else copy(each) for kind, each in components.items()}
    if Patrol in own:
        own[Patrol].points = own[Patrol].points.copy()
    return own


class Level:
    """All that a map asks of a world. Reading it changes nothing, and raises any `MapError`.

    Attributes:
        objects: The map object behind each entity that the map makes.
    """

    def __init__(self, world_map: Map, kinds: Mapping[str, VehicleKind]) -> None:
        self.map, self._kinds = world_map, kinds
        self.look, self.camera = Look.of(world_map), starting_camera(world_map)
        self.collision = CollisionMap(world_map)
        self.walking: str = terms.WALKING.read(world_map.properties, world_map.path.name)
        self.save_id: str = terms.SAVE_ID.read(world_map.properties, world_map.path.name)
        self.places = Places(world_map)
        self.tables = Tables(world_map)
        self.objects: dict[int, MapObject] = {}
        self._sheets: dict[tuple[Any, ...], Sprite] = {}
        for thing in world_map.objects:
            drawn = thing.sprite is not None and not thing.is_a("player")
            if drawn or thing.is_a("vehicle") or thing.is_a("character"):
                entity = MAP_ENTITIES + thing.id
                while entity in self.objects:  # Old maps give their objects no ids.
                    entity += len(self.objects) + MAP_ENTITIES
                self.objects[entity] = thing
        self._usual: dict[int, Components] = {}
        self._start = next((o for o in world_map.objects if o.is_a("player") and o.present), None)
        self.walker = self.kind_of(self._start) if self._start else kinds[WALKER.name]
        self.usual_player: Components = {
            VehicleKind: self.walker,
            Billboard: self._player_billboard(),
        }

    @property
    def files(self) -> list[Path]:
        """Every file that the map, its look and its objects' sprite sheets were read from."""
        return [*self.map.files, *self.look.files, *(path for path, _, _ in self._sheets)]

    def player(self) -> list[Any]:
        """Return new components for a player at the map's start."""
        kind, extent = self.walker, self.map.topology
        if self._start is None:
            centre = extent.left + extent.width // 2 + 0.5, extent.top + extent.height // 2 + 0.5
            at, spot = Transform(), self.collision.nearest_free(kind, *centre)
            self.collision.stand(kind, at, *spot or centre)
        else:
            at = self._transform(self._start, kind)
        if self.walking == "cells":
            self.collision.place(kind, at, math.floor(at.x) + 0.5, math.floor(at.y) + 0.5)
        return [at, Body(), kind, self._player_billboard()]

    def _player_billboard(self) -> Billboard:
        if self._start is None:
            return billboard_of(self.walker.art)
        return self._billboard(self._start, self.walker)

    def usual(self, entity: int) -> Components:
        """Return one of the entities in `objects` as the author has it. Copy these to use them."""
        if entity not in self._usual:
            self._usual[entity] = {type(each): each for each in self._components(entity)}
        return self._usual[entity]

    def _components(self, entity: int) -> list[Any]:
        thing = self.objects[entity]
        if not (thing.is_a("vehicle") or thing.is_a("character")):
            x, y = self.map.topology.wrap(*thing.foot)
            board = _billboard_of_tile(thing)
            board.see_through = True
            return [Transform(x, y, self.map.heights.at(x, y)), board]
        kind = self.kind_of(thing)
        at = self._transform(thing, kind)
        parts = [at, kind, self._billboard(thing, kind)]
        if thing.is_a("vehicle"):
            return [*parts, Body(parked=True), Vehicle(kind.name, thing.name, entity)]
        pace = STROLL if terms.SPEED.find(thing.properties, thing.where) is None else 1.0
        if thing.shape in ("polyline", "polygon"):
            points = [(x, y) for x, y in thing.points.tolist()]
            return [*parts, Body(pace), Patrol(points, closed=thing.shape == "polygon")]
        if radius := terms.WANDER.read(thing.properties, thing.where):
            return [*parts, Body(pace), Wander(at.x, at.y, radius)]
        return [*parts, Body(pace, parked=True)]

    def kind_of(self, thing: MapObject) -> VehicleKind:
        """Return an object's kind, with the numbers that its properties override."""
        properties, where = thing.properties, thing.where
        name = terms.KIND.read(properties, where).lower()
        if not name and thing.is_a("vehicle"):
            name = thing.name.strip().lower()
            if name not in self._kinds:
                raise MapError(f"{where}: a vehicle needs a kind, such as {self._known()}")
        name = name or WALKER.name
        base = terms.BASED_ON.read(properties, where).lower()
        if base and base not in self._kinds:
            problem = f"{where}: based_on is {base!r}, but must be one of {self._known()}"
            raise refusal(problem, terms.BASED_ON.name)
        overrides = {
            term.name: value
            for term in (*terms.NUMBERS, *terms.SWITCHES, terms.TERRAIN, terms.DOCKS)
            if (value := term.find(properties, where)) is not None
        }
        return replace(self._kinds.get(base or name, VehicleKind(name)), name=name, **overrides)

    def _known(self) -> str:
        return ", ".join(name for name in self._kinds if name != WALKER.name)

    def _transform(self, thing: MapObject, kind: VehicleKind) -> Transform:
        at = Transform(heading=terms.HEADING.read(thing.properties, thing.where) % 360)
        on_path = thing.shape in ("polyline", "polygon")
        self.collision.place(kind, at, *(thing.points[0].tolist() if on_path else thing.centre))
        return at

    def _billboard(self, thing: MapObject, kind: VehicleKind) -> Billboard:
        if sheet := self._sheet(thing):
            return billboard_of(sheet)
        return billboard_of(kind.art) if thing.sprite is None else _billboard_of_tile(thing)

    def _sheet(self, thing: MapObject) -> Sprite | None:
        properties, where = thing.properties, thing.where
        if (path := terms.IMAGE.find(properties, where, self.map.path.parent)) is None:
            return None
        key = path, terms.FACINGS.read(properties, where), terms.FRAMES.read(properties, where)
        if key not in self._sheets:
            try:
                self._sheets[key] = Sprite.from_sheet(*key)
            except (OSError, ValueError) as error:
                problem = f"{where}: its image {path} cannot be used: {error}"
                raise refusal(problem, terms.IMAGE.name) from None
        return self._sheets[key]
