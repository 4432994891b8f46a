"""Brings a save of version 1 up to date."""

from collections.abc import Mapping
from typing import Any

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import Transform
from worldmap.ecs.esper_context import MAP_ENTITIES, UNSAVED, components_of
from worldmap.ecs.queries import Components
from worldmap.ecs.saves.entities import NAMES
from worldmap.ecs.saves.format import Save, SavedEntity
from worldmap.ecs.saves.pictures import Sprites

_GIVEN_BY_MAPS = [f"worldmap.{name}" for name in ("Body", "Vehicle", "Wander", "Patrol")]


def migrated(state: Mapping[str, Any]) -> dict[str, Any]:
    """Return the same game in the form of version 2. What version 1 left out stays unknown."""
    rows = state["entities"]
    players = (row["components"].get("worldmap.Player") for row in rows)
    ridden = next((player["vehicle"] for player in players if player), None)
    parked = [
        (row["id"] - MAP_ENTITIES, row["components"]["worldmap.Transform"])
        for row in rows
        if row.get("label") and row["components"].get("worldmap.Body", {}).get("parked")
    ]
    known = {
        "landmarks": dict.fromkeys(state["map"]["landmarks"]),
        "anchors": {str(number): [at["x"], at["y"]] for number, at in parked},
    }
    return {
        **state,
        "map": state["map"] | known,
        "look": None,
        "registered": sorted({name for row in rows for name in row["components"]}),
        "entities": [_entity(row, ridden) for row in rows],
        "events": [],
        "crossing": None,
        "misfits": [],
    }


def _entity(row: dict[str, Any], ridden: int | None) -> dict[str, Any]:
    components = dict(row["components"])
    entity = {key: row[key] for key in ("id", "deleted") if key in row} | {"components": components}
    if row.get("label"):
        kind, vehicle_kind, name = row["label"]
        has_kind = kind.strip() in ("vehicle", "character")
        entity["label"] = [kind.strip(), vehicle_kind if has_kind else "", name.lower()]
        entity["removed"] = [name for name in _GIVEN_BY_MAPS if name not in components]
    if row.get("kind") is not None:
        components["worldmap.VehicleKind"] = row["kind"]
    if row.get("visible") is not None:
        picture = {"see_through": True} | row["picture"] if row.get("picture") else {}
        components["worldmap.Billboard"] = picture | {"visible": row["visible"]}
    if route := components.get("worldmap.Route"):
        components["worldmap.Route"] = route | {"for_player": row["id"] == ridden, "waited": 0}
    return entity


def looks_like(one: Components, other: Components) -> bool:
    """Whether two entities have the same picture or position. Version 1 saved no origins."""
    pictures = [Billboard in each and each[Billboard].sprite.frames for each in (one, other)]
    spots = [Transform in each and (each[Transform].x, each[Transform].y) for each in (one, other)]
    return bool(pictures[0] and pictures[0] == pictures[1]) or spots[0] == spots[1]


def unsaved_numbers(save: Save, sprites: Sprites) -> dict[int, int]:
    """Return the new numbers of the entities that are now `UNSAVED`, which version 1 lacked."""
    numbers = {}
    for row in save.entities:
        present = components_of(row.id + UNSAVED)
        picture, at = (row.components.get(NAMES[kind]) for kind in (Billboard, Transform))
        saved: Components = {Transform: Transform(at["x"], at["y"])} if at else {}
        if picture and "sprite" in picture:
            saved[Billboard] = Billboard(sprites.named(picture["sprite"]))
        if present and (not row.components or looks_like(present, saved)):
            numbers[row.id] = row.id + UNSAVED
    return numbers


def keep_picture(entity: int, row: SavedEntity, components: Components) -> None:
    """Keep an entity's own picture. Version 1 saved no file names, and none of the map's art."""
    present, saved = components_of(entity).get(Billboard), components.get(Billboard)
    if present and saved:
        listed = row.components.get(NAMES[Billboard], {})
        if "sprite" not in listed or present.sprite.file:
            present.visible = saved.visible if listed else present.visible
            components[Billboard] = present
