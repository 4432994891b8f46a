"""The example game's story, as properties on the sample's land."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from art.gazetteer import character
from art.geography import SIZE
from worldmap.formats.tiled.writer import MapFile, Properties, Thing, Tileset

_ADDED: dict[str, Properties] = {
    "Zephyr": {"when": "ready"},
    "Gate guard": {"says": "Wolves have come down into the pass. Keep to the road."},
    "Fisher": {"says": "That is the Petrel, at the end of the dock. She needs no crew."},
    "Miller": {"says": "The floods took the bridge to Fenwick. Who can mend it in this gloom?"},
    "Pedlar": {"says": "Monsters will not follow you into a town. Run, if you must!"},
    "Hermit": {"when": "not sent", "says": "I keep the ember for the queen, and nobody else."},
    "Skywright": {"when": "not lantern", "says": "No ship of mine flies without a lantern."},
}


def monster(name: str, kind: str, x: float, y: float, **properties: float | str) -> Thing:
    """Return a character who gives chase. `monster` is the example game's own property."""
    art: Properties = {"image": Path("people", f"{kind}.png"), "facings": 8, "heading": 180.0}
    hunts: Properties = {"monster": kind, "chase": 6.0, "speed": 2.2, "wander": 2.0}
    return Thing("character", name, [(x, y)], {**art, **hunts, **properties})


def goal(text: str, x: float, y: float, when: str) -> Thing:
    """Return what the player is told to do next. `goal` is the example game's own class."""
    return Thing("goal", text, [(x, y)], {"when": when})


def door(name: str, x: float, y: float, to: str) -> Thing:
    """Return one of the two ends of the gate that only an airship can use."""
    properties: Properties = {"to": Path(to), "at": name, "by": "airship"}
    return Thing("place", name, [(x, y)], properties, picture="gate")


_STORY = (
    character(
        "Queen", "queen", "97.5,149.5", when="not lit", sets="sent",
        says="The lamp of the Sky Sanctum is out, and the nights grow longer.\n\n"
        "The hermit of Echo Cave keeps its last ember. Go north, through the pass.",
    ),
    character("Queen", "queen", "97.5,149.5", when="lit", says="What a morning! Thank you."),
    character(
        "Hermit", "sage", "102.5,122.5", when="sent", sets="ember",
        says="Take the ember. It is fading, but the lantern maker of Millbrook can shelter it.",
    ),
    character(
        "Lantern maker", "sage", "82.5,166.5", when="ember", sets="lantern",
        says="Here is a lantern. By its light we have mended the Fenwick bridge, too.\n\n"
        "An ember will not light the lamp, though. Sail from Port Marlow to the Skywright.",
    ),
    character(
        "Skywright", "sage", "211.5,206.5", when="lantern", sets="ready",
        says="Only the Duskland has a fire to wake that ember, and only an airship can get there.",
    ),
    character(
        "Lamp keeper", "sage", "43.5,224.5", when="not flame",
        says="The lamp is cold. It needs fire from the Duskland.",
    ),
    character(
        "Lamp keeper", "sage", "43.5,224.5", when="flame", sets="lit",
        says="You have brought the flame! Stand back.",
    ),
    monster("Pass wolf", "wolf", 104.5, 130.5, when="sent"),
    monster("Cave bat", "bat", 105.5, 123.5, when="sent"),
    monster("Road slime", "slime", 90.5, 165.5, when="ember"),
    door("Sky Gate", 226, 226, "duskland.tmx"),
)  # fmt: skip

_GOALS = (
    goal("See the queen at Castle Alder.", 97.5, 149.5, "not sent"),
    goal("Find the hermit of Echo Cave, north through the pass.", 102.5, 122.5, "not ember"),
    goal("Find the lantern maker in Millbrook, west along the road.", 82.5, 166.5, "not lantern"),
    goal("Sail from Port Marlow to the Skywright, in the south-east.", 211.5, 206.5, "not ready"),
    goal("Fly south-east, through the Sky Gate.", 226, 226, "not flame"),
    goal("Fly east to the Sky Sanctum, and land.", 43.5, 224.5, "not lit"),
    goal("The quest is done.", 43.5, 224.5, "lit"),
)  # fmt: skip


def retold(things: Iterable[Thing]) -> list[Thing]:
    """Return the sample's travellers with their parts in the story."""
    return [replace(a, properties={**a.properties, **_ADDED.get(a.name, {})}) for a in things]


def add_story(file: MapFile, terrain: Tileset) -> None:
    """Add the layers that the sample does not have."""
    bridge = np.zeros((SIZE, SIZE), int)
    bridge[129:131, 65:67] = [[terrain.gid(f"bridge {side}")] for side in ("north", "south")]
    file.add_tiles("Mended bridge", bridge, when="lantern")
    file.add_things("Story", _STORY)
    file.add_things("Goals", _GOALS)
