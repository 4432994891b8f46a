"""The ground's tileset: a terrain brush (Wang set) for each layer, and the decks of bridges."""

import itertools
import xml.etree.ElementTree as ET
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art import textures
from art.palette import Pixels, blank, sheet
from art.patch import TILE, Corners, Patch
from worldmap.formats.tiled.writer import Properties, Tileset, add_properties, element, to_bytes

_COLUMNS = 32
_FRAME_MILLISECONDS = 280
_FULL_VARIANTS = 8
_AFLOAT: Properties = {"speed": 1.0, "grip": 1.0}
_PAVED: Properties = {"speed": 1.25, "grip": 1.0}

Ground = tuple[str, Properties]
_DESERT: Ground = ("desert", {"speed": 0.8, "grip": 0.7})
_SWAMP: Ground = ("swamp", {"speed": 0.5})
_SNOW: Ground = ("snow", {"speed": 0.8, "grip": 0.6})
_MOUNTAIN: Ground = ("mountain", {"solid": True})
GROUNDS: dict[str, Ground] = {
    "lush": ("grass", {}),
    "grass": ("grass", {}),
    "meadow": ("grass", {}),
    "wheat": ("grass", {}),
    "hills": ("hills", {"speed": 0.8}),
    "desert": _DESERT,
    "dunes": _DESERT,
    "swamp": _SWAMP,
    "pool": _SWAMP,
    "snow": _SNOW,
    "drift": _SNOW,
    "ice": ("ice", {"speed": 1.0, "grip": 0.1}),
    "forest": ("forest", {"speed": 0.65}),
    "mountain": _MOUNTAIN,
    "crag": _MOUNTAIN,
    "peak": _MOUNTAIN,
    "river": ("river", _AFLOAT),
    "water": ("water", _AFLOAT),
    "sea": ("sea", _AFLOAT),
    "ocean": ("ocean", _AFLOAT),
    "road": ("road", _PAVED),
    "track": ("road", _PAVED),
}
"""The class and properties of each terrain's tiles. A beach has none: the grass under it counts."""


@dataclass(frozen=True)
class Brush:
    """A Wang set, which paints the layer of the same name.

    Attributes:
        meetings: The groups of terrains that can share a tile; "" is the bare layer.
        needs: How many corners must be painted before a tile counts as its terrain.
    """

    name: str
    painter: Callable[[Patch], Pixels]
    meetings: tuple[tuple[str, ...], ...]
    needs: int = 2
    frames: int = 1

    @property
    def terrains(self) -> list[str]:
        """The brush's colours."""
        return [name for name in dict.fromkeys(itertools.chain(*self.meetings)) if name]

    def patches(self) -> list[Patch]:
        """Return every tile of the brush: most variants where there is most to repeat."""
        every = (itertools.product(group, repeat=4) for group in self.meetings)
        return [
            Patch(corners, variant)
            for corners in dict.fromkeys(itertools.chain(*every))
            if any(corners)
            for variant in range({1: _FULL_VARIANTS, 2: 2}.get(len(set(corners)), 1))
        ]

    def ground(self, corners: Corners) -> Ground:
        """Return a tile's class and properties: its commonest terrain's, if it has enough."""
        painted = [corner for corner in corners if corner]
        commonest = max(self.terrains, key=painted.count)
        return GROUNDS.get(commonest if len(painted) >= self.needs else "", ("", {}))


BRUSHES = (
    Brush(
        "Grass",
        textures.grass,
        (("grass", "lush"), ("grass", "meadow"), ("meadow", "hills"), ("grass", "wheat")),
    ),
    Brush("Sand", textures.sand, (("", "beach", "desert"), ("desert", "dunes"))),
    Brush("Swamp", textures.swamp, (("", "swamp"), ("swamp", "pool"))),
    Brush("Snow", textures.snow, (("", "snow"), ("snow", "drift"), ("snow", "ice"))),
    Brush("Forest", textures.forest, (("", "forest"),)),
    Brush(
        "Mountains", textures.mountain, (("", "mountain"), ("mountain", "crag", "peak")), needs=3
    ),
    Brush(
        "Water",
        textures.water,
        (("", "water", "river"), ("water", "sea"), ("sea", "ocean")),
        needs=3,
        frames=textures.WATER_FRAMES,
    ),
    Brush("Roads", textures.road, (("", "road"),)),
    Brush("Track", textures.track, (("", "track"),)),
)


def tile_name(corners: Corners, variant: int) -> str:
    """Return the name under which the tileset lists one of a brush's tiles."""
    return f"{'/'.join(corners)} {variant}"


def _decks() -> dict[str, tuple[Pixels, str]]:
    """Return the picture and class of the tiles placed one by one. A bridge is two tiles wide."""
    decks: dict[str, tuple[Pixels, str]] = {}
    for name, kind in (("bridge", "bridge"), ("broken bridge", ""), ("dock", "dock")):
        west, east = np.hsplit(textures.planks(2 * TILE, broken=not kind), 2)
        halves = {
            "west": west,
            "east": east,
            "north": west.swapaxes(0, 1),
            "south": east.swapaxes(0, 1),
        }
        decks |= {f"{name} {side}": (half, kind) for side, half in halves.items()}
    return decks | {"finish": (textures.chequers(), "")}


def _add_wang_set(
    parent: ET.Element, brush: Brush, ids: dict[str, int], pictures: list[Pixels]
) -> None:
    icons = [ids[tile_name((name,) * 4, 0)] for name in brush.terrains]
    node = element(parent, "wangset", name=brush.name, type="corner", tile=icons[0])
    for name, icon in zip(brush.terrains, icons, strict=True):
        colour = "#" + pictures[icon][TILE // 2, TILE // 2, :3].tobytes().hex()
        element(node, "wangcolor", name=name, color=colour, tile=icon, probability=1)
    for patch in brush.patches():
        a, b, c, d = (["", *brush.terrains].index(corner) for corner in patch.corners)
        tile = ids[tile_name(patch.corners, patch.variant)]
        element(node, "wangtile", tileid=tile, wangid=f"0,{b},0,{d},0,{c},0,{a}")


def write_terrain(folder: Path, first_gid: int) -> Tileset:
    """Write terrain.png and terrain.tsx."""
    decks = _decks()
    patches = [(brush, patch) for brush in BRUSHES for patch in brush.patches()]
    names = [*decks, *(tile_name(patch.corners, patch.variant) for _, patch in patches)]
    ids = {name: index for index, name in enumerate(names)}
    pictures = [picture for picture, _ in decks.values()]
    pictures += [brush.painter(patch) for brush, patch in patches]

    root = element(None, "tileset", version="1.8", name="terrain", tilewidth=TILE, tileheight=TILE)
    image = element(root, "image", source="terrain.png")
    for index, (_, kind) in enumerate(decks.values()):
        if kind:
            add_properties(element(root, "tile", id=index, type=kind), {**_PAVED, "solid": False})
    for index, (brush, patch) in enumerate(patches, len(decks)):
        kind, properties = brush.ground(patch.corners)
        if kind or brush.frames > 1:
            node = element(root, "tile", id=index, type=kind)
            add_properties(node, properties)
        if brush.frames > 1:
            animation = element(node, "animation")
            element(animation, "frame", tileid=index, duration=_FRAME_MILLISECONDS)
            for frame in range(1, brush.frames):
                element(animation, "frame", tileid=len(pictures), duration=_FRAME_MILLISECONDS)
                pictures.append(brush.painter(Patch(patch.corners, patch.variant, frame)))
    wang_sets = element(root, "wangsets")
    for brush in BRUSHES:
        _add_wang_set(wang_sets, brush, ids, pictures)

    pictures += [blank(TILE, TILE)] * (-len(pictures) % _COLUMNS)
    atlas = sheet([pictures[row : row + _COLUMNS] for row in range(0, len(pictures), _COLUMNS)])
    atlas.save(folder / "terrain.png", optimize=True)
    root.attrib.update(tilecount=str(len(pictures)), columns=str(_COLUMNS))
    image.attrib.update(width=str(atlas.width), height=str(atlas.height))
    (folder / "terrain.tsx").write_bytes(to_bytes(root))
    return Tileset(folder / "terrain.tsx", first_gid, ids)
