"""All that a map asks of a world."""

from collections.abc import Mapping
from itertools import product
from pathlib import Path

from worldmap.document.conditions import read_sets, reader
from worldmap.document.model import TileLayer
from worldmap.document.properties.look import WEATHER
from worldmap.document.properties.travel import WALKING
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.light import Light
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.esper_context import MAP_ENTITIES
from worldmap.ecs.level.encounter_tables import EncounterTables
from worldmap.ecs.level.places import Places
from worldmap.ecs.level.spawning import Spawner
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.ecs.queries import Components
from worldmap.errors import MapError
from worldmap.map.map import Map
from worldmap.map.objects.map_object import MapObject
from worldmap.projection.look import Look, starting_camera

_ENTITIES_APART = 10 * MAP_ENTITIES


class Level:
    """One map, ready to play. Making it raises any `MapError`.

    It leaves the map as a new game finds it, with no flag set, so that it is the same whenever in
    the story it is made.

    Args:
        number: Keeps its entities' numbers apart from those of a story's other maps.

    Attributes:
        file: Its map's path, resolved, by which a story knows it.
        objects: The map object behind each entity that the map makes.
        entities: The reverse.
        sets: The flags that each place and character sets.
        start: Where the player begins.
        usual_player: The player's kind and picture, as the author has them.
    """

    def __init__(self, world_map: Map, kinds: Mapping[str, VehicleKind], number: int = 0) -> None:
        self.map, self.kinds, self.number = world_map, kinds, number
        self.file = world_map.path.resolve()
        self.look, self.camera = Look.of(world_map), starting_camera(world_map)
        world_map.follow_conditions(reader({}, self.look.hour, ""))
        self.collision = CollisionMap(world_map)
        self.walking: str = WALKING.read(world_map.properties, world_map.path.name)
        self.places, self.tables = Places(world_map), EncounterTables(world_map)
        self.objects = _numbered_objects(world_map, MAP_ENTITIES + number * _ENTITIES_APART)
        self.entities = {thing: entity for entity, thing in self.objects.items()}
        self.sets = {
            thing: read_sets(thing.properties, thing.where)
            for thing in world_map.objects
            if thing.is_a("place") or thing.is_a("character")
        }
        self._usual: dict[int, Components] = {}
        self._spawner = Spawner(self.collision, kinds)
        start = next((o for o in world_map.objects if o.is_a("player") and o.present), None)
        self.start, self.walker, picture = self._spawner.player(start, self.walking == "cells")
        self.usual_player: Components = {VehicleKind: self.walker, Billboard: picture}
        self.lights = {
            thing: light
            for thing in world_map.objects
            if (light := Light.read(thing.properties, thing.where))
        }
        self._tile_lights: dict[TileLayer, tuple[int, dict[int, Light]]] = {}
        for layer in world_map.document.tile_layers:
            self.tile_lights(layer)  # A faulty one is refused now, and not at dusk.
        if start in self.lights:
            self.usual_player[Light] = self.lights[start]
        regions = (thing for thing in world_map.objects if thing.is_a("region"))
        found = {each: WEATHER.find(each.properties, each.where) for each in regions}
        self.weathers = {region: name for region, name in found.items() if name}

    @property
    def files(self) -> list[Path]:
        """Every file that the map, its look and its objects' sprite sheets were read from."""
        return [*self.map.files, *self.look.files, *(key[0] for key in self._spawner.sheets)]

    def tile_lights(self, layer: TileLayer) -> dict[int, Light]:
        """Return the lights of a layer's tiles, by their numbers in its cells."""
        read, lights = self._tile_lights.get(layer, (0, {}))
        for number, gid in enumerate(layer.gids[read:], read):
            tile = self.map.document.tilesets.tile(gid)
            if tile and (light := Light.read(tile.properties, tile.where)):
                lights[number] = light
        self._tile_lights[layer] = len(layer.gids), lights
        return lights

    def usual(self, entity: int) -> Components:
        """Return one of the entities in `objects` as the author has it. Copy these to use them."""
        if entity not in self._usual:
            components = self._spawner.components(entity, self.objects[entity])
            if light := self.lights.get(self.objects[entity]):
                components.append(light)
            self._usual[entity] = {type(each): each for each in components}
        return self._usual[entity]

    def has_room(self, kind: VehicleKind, x: float, y: float) -> bool:
        """Whether a kind can be at a position, or in a cell beside it."""
        around = ((x + dx, y + dy) for dx, dy in product((0, -1, 1), repeat=2))
        return any(self.collision.settle(kind, *spot) for spot in around)

    def named(self, name: str) -> MapObject:
        """Return the object at which a door arrives, or raise a `MapError`."""
        wanted = name.strip().lower()
        if found := [each for each in self.map.objects if each.name.strip().lower() == wanted]:
            return min(found, key=lambda each: (each.is_a("region"), not each.present))
        names = sorted({each.name for each in self.map.objects if each.name})
        listed = ", ".join(names[:12]) + (", and more" if len(names) > 12 else "")
        raise MapError(f"{self.map.path}: no object is named {name!r}. It has: {listed or 'none'}.")

    def kind(self, name: str) -> VehicleKind:
        """Return a built-in kind or one of the game's own."""
        if (kind := self.kinds.get(name.strip().lower())) is None:
            raise ValueError(f"there is no kind {name!r}; there are: {', '.join(self.kinds)}")
        return kind


def _numbered_objects(world_map: Map, base: int) -> dict[int, MapObject]:
    """Return the objects that become entities, by their entities' numbers."""
    objects: dict[int, MapObject] = {}
    for thing in world_map.objects:
        drawn = thing.sprite is not None and not thing.is_a("player")
        if drawn or thing.is_a("vehicle") or thing.is_a("character"):
            entity = base + thing.id
            while entity in objects:  # Old maps give their objects no ids.
                entity += len(objects) + MAP_ENTITIES
            objects[entity] = thing
    return objects
