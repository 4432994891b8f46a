"""All that a map asks of a world."""

from collections.abc import Mapping
from pathlib import Path

from worldmap.document.properties.travel import WALKING
from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.esper_context import MAP_ENTITIES, Components
from worldmap.ecs.level.encounter_tables import EncounterTables
from worldmap.ecs.level.places import Places
from worldmap.ecs.level.spawning import Spawner
from worldmap.ecs.navigation.collision_map import CollisionMap
from worldmap.map.map import Map
from worldmap.map.objects.map_object import MapObject
from worldmap.projection.look import Look, starting_camera


class Level:
    """One map, ready to play. Making it changes nothing, and raises any `MapError`.

    Attributes:
        objects: The map object behind each entity that the map makes.
        start: Where the player begins.
        usual_player: The player's kind and picture, as the author has them.
    """

    def __init__(self, world_map: Map, kinds: Mapping[str, VehicleKind]) -> None:
        self.map, self.kinds = world_map, kinds
        self.look, self.camera = Look.of(world_map), starting_camera(world_map)
        self.collision = CollisionMap(world_map)
        self.walking: str = WALKING.read(world_map.properties, world_map.path.name)
        self.places, self.tables = Places(world_map), EncounterTables(world_map)
        self.objects: dict[int, MapObject] = {}
        for thing in world_map.objects:
            drawn = thing.sprite is not None and not thing.is_a("player")
            if drawn or thing.is_a("vehicle") or thing.is_a("character"):
                entity = MAP_ENTITIES + thing.id
                while entity in self.objects:  # Old maps give their objects no ids.
                    entity += len(self.objects) + MAP_ENTITIES
                self.objects[entity] = thing
        self._usual: dict[int, Components] = {}
        self._spawner = Spawner(self.collision, kinds)
        start = next((o for o in world_map.objects if o.is_a("player") and o.present), None)
        self.start, self.walker, picture = self._spawner.player(start, self.walking == "cells")
        self.usual_player: Components = {VehicleKind: self.walker, Billboard: picture}

    @property
    def files(self) -> list[Path]:
        """Every file that the map, its look and its objects' sprite sheets were read from."""
        return [*self.map.files, *self.look.files, *(key[0] for key in self._spawner.sheets)]

    def usual(self, entity: int) -> Components:
        """Return one of the entities in `objects` as the author has it. Copy these to use them."""
        if entity not in self._usual:
            components = self._spawner.components(entity, self.objects[entity])
            self._usual[entity] = {type(each): each for each in components}
        return self._usual[entity]

    def kind(self, name: str) -> VehicleKind:
        """Return a built-in kind or one of the game's own."""
        if (kind := self.kinds.get(name.strip().lower())) is None:
            raise ValueError(f"there is no kind {name!r}; there are: {', '.join(self.kinds)}")
        return kind
