"""The built-in systems, for `World.remove_system` and `World.replace_system`."""

from worldmap.ecs.systems.animation import BodyAnimation
from worldmap.ecs.systems.camera_follow import CameraFollow
from worldmap.ecs.systems.camera_moves import CameraMoves
from worldmap.ecs.systems.characters import Characters
from worldmap.ecs.systems.chasing import Chasing
from worldmap.ecs.systems.collision import Collision
from worldmap.ecs.systems.conversation import Conversation
from worldmap.ecs.systems.cutscenes import Cutscenes
from worldmap.ecs.systems.encounters import Encounters
from worldmap.ecs.systems.flight import Flight
from worldmap.ecs.systems.followers import Followers
from worldmap.ecs.systems.map_changes import MapChanges
from worldmap.ecs.systems.movement import Movement
from worldmap.ecs.systems.passenger import Passenger
from worldmap.ecs.systems.places import PlaceVisits
from worldmap.ecs.systems.player_input import PlayerInput
from worldmap.ecs.systems.processors import EsperProcessors
from worldmap.ecs.systems.regions import Regions
from worldmap.ecs.systems.rider import Rider
from worldmap.ecs.systems.routes import Routes
from worldmap.ecs.systems.separation import Separation
from worldmap.ecs.systems.store_bodies import StoreBodies
from worldmap.ecs.systems.time_of_day import TimeOfDay
from worldmap.ecs.systems.trails import Trails
from worldmap.ecs.systems.weather import Weather

__all__ = [
    "BodyAnimation", "CameraFollow", "CameraMoves", "Characters", "Chasing", "Collision",
    "Conversation", "Cutscenes", "Encounters", "EsperProcessors", "Flight", "Followers",
    "MapChanges", "Movement", "Passenger", "PlaceVisits", "PlayerInput", "Regions", "Rider",
    "Routes", "Separation", "StoreBodies", "TimeOfDay",
    "Trails", "Weather",
]  # fmt: skip
