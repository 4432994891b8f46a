"""Takes the player to another map of the same story."""

from dataclasses import replace
from pathlib import Path

import esper

from worldmap.core.arrays import Point
from worldmap.document.properties.travel import HEADING
from worldmap.ecs.actions import presence
from worldmap.ecs.actions.boarding import Boarding
from worldmap.ecs.actions.director import Director
from worldmap.ecs.actions.flags import Conditions
from worldmap.ecs.actions.meeting import stop_listening
from worldmap.ecs.actions.placement import Placement, gate_of
from worldmap.ecs.actions.routes import Routing
from worldmap.ecs.components.core import Journey, Transform, Vehicle
from worldmap.ecs.components.vehicle_kind import kind_of
from worldmap.ecs.cutscene_steps import Travel
from worldmap.ecs.level.level import Level
from worldmap.ecs.navigation.collision_map import cell_centre
from worldmap.ecs.reload import edited
from worldmap.ecs.resources.state import Resources
from worldmap.ecs.resources.story import Track
from worldmap.ecs.saves import levels
from worldmap.map.objects.map_object import MapObject


def change_map(game: Resources, path: Path, at: str | None) -> None:
    """Go to a map, or to another spot on this one. All that can fail comes first."""
    game.census.begin_play(game.stage.map, game.story.flags)
    level = levels.open_level(game, path.resolve())
    arrival = None if level is game.stage.level else levels.prepare(game, level)
    if arrival:  # The ground and the objects there depend on the story so far.
        level.map.follow_conditions(game.build(Conditions).values())
    thing = level.named(at) if at else None
    here = game.party.get(Transform)
    left_at = arrival.left_at if arrival else (here.x, here.y)
    (x, y), heading = _destination(level, thing, left_at)

    _break_off(game)
    if game.party.is_riding and not level.has_room(kind_of(game.party.traveller), x, y):
        game.build(Boarding).step_off(None)
    if arrival:
        _swap(game, arrival)
    _arrive(game, thing, (x, y), heading)
    if arrival:
        game.events.emit("on_map_change", level.map)


def _destination(
    level: Level, thing: MapObject | None, left_at: Point | None
) -> tuple[Point, float | None]:
    """Return where the player arrives, and the heading there, or None to keep the old one."""
    if thing:
        return gate_of(thing), HEADING.find(thing.properties, thing.where)
    if left_at:
        return left_at, None
    return (level.start.x, level.start.y), level.start.heading


def _break_off(game: Resources) -> None:
    """End whatever leads somewhere on the map that is being left."""
    story, routing, camera = game.story, game.build(Routing), game.camera.camera
    for entity in (game.party.traveller, *story.actors):
        routing.end(entity)
    if story.scenes:
        _, track = story.scenes[0]
        _drop_travels(track)
    if story.speaker is not None:
        stop_listening(story.speaker)
        story.pages, story.speaker = [], None
    if camera.follow != game.party.player or any(move.path for move in game.camera.moves):
        game.build(Director).follow()


def _drop_travels(track: Track) -> None:
    if track.steps and track.elapsed is not None and isinstance(track.steps[0], Travel):
        del track.steps[0]
        track.elapsed = None
    for branch in track.branches:
        _drop_travels(branch)


def _swap(game: Resources, arrival: levels.Arrival) -> None:
    old, look = game.stage.level, game.stage.look
    levels.swap(game, arrival)
    game.ambience.puffs.clear()
    game.ambience.amounts = {}  # No rain follows the player into a cave.
    game.stage.look = replace(game.stage.look, hour=look.hour, day_length=look.day_length)
    if arrival.level.walking != old.walking:
        game.party.walking = arrival.level.walking
    camera, rig = game.camera.camera, game.camera.rig
    own = rig.without_offsets(camera)
    for name, value in edited(old.camera, arrival.level.camera).items():
        gain = (value - own[name]) * (rig.zoom if name == "distance" else 1)
        setattr(camera, name, getattr(camera, name) + gain)
    camera.pitch, camera.fov = min(max(camera.pitch, -90), 90), min(max(camera.fov, 1), 179)
    presence.follow_layers(game.stage, game.party)
    game.build(Conditions).follow_clock_and_vehicle()
    journey = game.party.get(Journey)
    journey.regions, journey.terrain = ("",), "?"  # So that the next step announces the new ones.


def _arrive(game: Resources, thing: MapObject | None, spot: Point, heading: float | None) -> None:
    party, placement, level = game.party, game.build(Placement), game.stage.level
    x, y = spot
    if not party.is_riding:
        if not level.collision.settle(kind_of(party.player), x, y):  # They left here in a ship.
            for entity, (there, _) in esper.get_components(Transform, Vehicle):
                if abs(level.collision.offset(x, y, there.x, there.y)) < 1e-6:
                    game.build(Boarding).board(entity)
        elif thing and thing.sprite and thing.is_a("place"):
            (x, y), away = placement.outside(level.places.objects.index(thing))
            heading = away if heading is None else heading
        if party.walking == "cells":
            x, y = cell_centre(x, y)
    if heading is not None:
        esper.component_for_entity(party.traveller, Transform).heading = heading % 360
    placement.put(party.traveller, x, y)
    placement.settle_everyone()
