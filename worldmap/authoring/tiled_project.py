"""Our classes, enums and commands, in the form of a Tiled project."""

import json
import os
import re
from pathlib import Path
from typing import Any

from worldmap.authoring.property_docs import TERMS, tiled_color
from worldmap.document.properties import ground, look, travel
from worldmap.document.properties.term import Term
from worldmap.ecs.components.vehicle_kind import BUILT_IN, WALKER
from worldmap.formats.tiled.json_tree import parse_json
from worldmap.paths import write_whole

Json = dict[str, Any]

MAP_CLASS = "worldmap"
# A tile's class is its terrain, so tiles get a class for each terrain that has a meaning.
_NAMES = {
    "map": (MAP_CLASS,),
    "layer": ("worldmap_layer",),
    "tile": ("ground", *sorted({*ground.WATER, ground.FOREST, ground.HILLS, ground.MOUNTAIN})),
}
_COLORS = {
    "player": "#ffffffff",
    "vehicle": "#ff30c0ff",
    "place": "#ffffd030",
    "region": "#ff60d060",
    "ridge": "#ffa07040",
    "character": "#ffff80d0",
    "collision": "#ffff4040",
}
# Tiled gives every member a value, and the loader takes a class's values as written on the object.
# Where leaving a property out differs from writing its default, the member is therefore empty
# text: a number or a checkbox cannot be empty.
_INHERITED = {
    *TERMS["tile"],
    *TERMS["layer"],
    ground.ROUGHNESS,
    look.SKY,
    look.WEATHER,
    *look.SWITCHES,
    look.BEYOND_EDGE,
    look.SAMPLING,
    look.RESOLUTION,
    look.CURVATURE,
}


def property_types() -> list[Json]:
    """Return our enums and classes, without ids."""
    enums: dict[str, Json] = {}
    classes = []
    for holder, terms in TERMS.items():
        members = [_member(term, enums) for term in sorted(terms, key=lambda term: term.name)]
        classes += [
            {
                "type": "class",
                "name": name,
                "color": _COLORS.get(holder, "#ffa0a0a4"),
                "drawFill": holder != "region",
                "members": members,
                "useAs": [holder if holder in _NAMES else "object"],
            }
            for name in _NAMES.get(holder, (holder,))
        ]
    return [*enums.values(), *classes]


def _member(term: Term, enums: dict[str, Json]) -> Json:
    """Return a term as a class's member, and add its enum, if it has one, to `enums`."""
    empty = term.default in (None, "") or term in _INHERITED
    value = "" if empty else term.default
    if value and term.type == "color":
        value = tiled_color(term.default)
    kind = "string" if empty and term.type not in ("file", "color") else term.type
    member = {"name": term.name, "type": kind, "value": value}
    name, choices = term.name, term.choices
    if term in (travel.KIND, travel.BASED_ON):
        name, choices = "kind", tuple(each.name for each in BUILT_IN if each is not WALKER)
    elif term.type == "bool" and empty:
        name, choices = "switch", ("true", "false")
    if choices:
        member["propertyType"] = name = f"worldmap_{name}"
        enums[name] = {
            "type": "enum",
            "name": name,
            "storageType": "string",
            "values": ["", *choices] if empty else list(choices),
            "valuesAsFlags": False,
        }
    return member


def merge_types(project: Json) -> list[str]:
    """Add what a project lacks of our types, and return a line about each change or clash.

    Nothing that it has is changed or removed.
    """
    types = project.setdefault("propertyTypes", [])
    # The loader matches classes in any letter case, so a second one would hide the first.
    existing = {each["name"].strip().lower(): each for each in types}
    last_id = max((each.get("id", 0) for each in types), default=0)
    notes = []
    for ours in property_types():
        name = ours["name"]
        if (theirs := existing.get(name)) is None:
            last_id += 1
            types.append(ours | {"id": last_id})
            notes.append(f"added {name}")
            continue
        if (theirs.get("type") or "enum") != ours["type"]:
            notes.append(f"skipped {name}: the project has another type of that name")
            continue
        key = "values" if ours["type"] == "enum" else "members"
        have = {_name(item) for item in theirs.get(key, ())}
        if missing := [item for item in ours[key] if _name(item) not in have]:
            theirs[key] = [*theirs.get(key, ()), *missing]
            notes.append(f"extended {name} with {', '.join(repr(_name(m)) for m in missing)}")
    return notes


def _name(item: Json | str) -> str:
    return (item if isinstance(item, str) else str(item["name"])).strip().lower()


def add_types(path: str | os.PathLike[str]) -> list[str]:
    """Apply `merge_types` to a project file, or to the one project in a folder.

    Raises:
        ValueError: If it is not a Tiled project. The file is then as it was.
    """
    file = Path(path).resolve()
    if file.is_dir():
        found = [p for p in file.glob("*.tiled-project") if not p.name.startswith("._")]
        if len(found) != 1:
            raise ValueError(f"{path} holds {len(found)} Tiled projects. Name a project's file.")
        file = found[0].resolve()
    elif Path(path).suffix.lower() != ".tiled-project":
        raise ValueError(f"{path} is not a Tiled project. Name a .tiled-project file.")
    project = parse_json(file.read_bytes(), file)
    try:
        before = project_bytes(project)
        notes = merge_types(project)
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError(f"{file} is damaged: a field is missing or wrong: {error}") from None
    if (after := project_bytes(project)) != before:
        write_whole(file, after)
    return notes


def project_bytes(project: Json) -> bytes:
    """Return a project laid out as Tiled saves one."""
    return (json.dumps(project, indent=4, sort_keys=True, ensure_ascii=False) + "\n").encode()


def new_project(python: str, map_argument: str = "%mapfile") -> Json:
    """Return a project with our types, and commands that run worldmap in this interpreter."""
    commands = [
        {
            "name": name.title(),
            "command": _quoted(python),
            "arguments": f"-m worldmap {name} {map_argument}",
            "workingDirectory": "%projectpath",
            "shortcut": shortcut,
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for name, shortcut in (("play", "F5"), ("check", "F6"))
    ]
    project = {"folders": ["."], "extensionsPath": "extensions", "commands": commands}
    merge_types(project)
    return project


def _quoted(word: str) -> str:
    """Quote for Tiled, where three quotes make one, and two make none but break a %variable."""
    return '"' + re.sub("%(?=[a-z])", '%""', word.replace('"', '"""')) + '"'
