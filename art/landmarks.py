"""The tileset of towns, castles and other places."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from art.palette import (
    BLUE,
    CLOTH,
    GOLD,
    HEATH,
    INK,
    LEAF,
    RED,
    ROCK,
    SAND,
    SEA,
    SNOW,
    STONE,
    VIOLET,
    WOOD,
    Pixels,
)
from art.solids import Floats, Point, Solid, ball, box, drum, gable, layer, rod
from art.studio import Part, photograph, standing, stripes
from worldmap.formats.tiled.writer import Properties, Tileset, add_properties, element, to_bytes

_CANVAS = 128
_DARK = INK[None]
_PANE = np.array([[36, 44, 96, 255]], np.uint8)  # The colour of windows, which shine at night.
_LAMP = np.array([[255, 232, 140, 255]], np.uint8)
_WARM, _COLD, _VIOLET = "#ffffc878", "#ff8cdcff", "#ffd296ff"


def _bricks(points: Floats) -> Floats:
    x, y, z = points
    course, brick = z // 3, (x + y + z // 3 * 2.5) // 5
    return np.asarray(-0.7 * ((course * 7 + brick * 13) % 5 == 0) - 0.3 * (z % 3 < 1))


def _placed(parts: list[Part], at: Point, turn: float = 0) -> list[Part]:
    return [replace(part, solid=part.solid.placed(at, turn)) for part in parts]


def _arch(x: float, y: float, z: float, half_width: float, height: float) -> Solid:
    """Return a door or window that stands just proud of a wall facing the viewer."""
    return rod((x, y, z - 9), (x, y, z + height - half_width), half_width) & box(
        (x, y, z + height), (half_width, 0.5, height)
    )


def _flag(x: float, y: float, z: float) -> list[Part]:
    cloth = rod((x + 1.5, y, z + 5), (x + 7, y, z + 4.4), 1.7, 0.6)
    return [Part(rod((x, y, z - 2), (x, y, z + 6), 0.6), GOLD), Part(cloth, RED, tone=0.7)]


def house(
    at: Point, turn: float, roof: Pixels, size: Point = (6, 7, 8), walls: Pixels = CLOTH
) -> list[Part]:
    width, length, height = size
    body = box((0, 0, height / 2), (width, length, height / 2))
    body |= gable((0, 0, height), (width, length, width))
    tiles = gable((0, 0, height - 1), (width + 2, length + 1.3, width + 2.6))
    tiles -= gable((0, 0, height - 1.1), (width + 0.4, length + 3, width + 0.8))
    windows = box((width, -3, height - 4), (0.4, 1, 1.3)) | box(
        (width, 3, height - 4), (0.4, 1, 1.3)
    )
    parts = [
        Part(body, walls, tone=0.8),
        Part(tiles, roof, stripes(2, 2.6, 0.8), 0.8 if roof is SNOW else -0.1),
        Part(_arch(0, -length, 0, 1.7, 5.5), WOOD, tone=-1),
        Part(windows.paired() | box((0, -length, height + 1), (1, 0.4, 1.1)), _PANE),
        Part(box((width / 2, 3, height + width - 1), (1.1, 1.1, 3)), STONE),
    ]
    return _placed(parts, at, turn)


def _turret(
    at: Point, radius: float, height: float, roof: Pixels, walls: Pixels = STONE
) -> list[Part]:
    body = drum((0, 0, 0), height, radius) | drum((0, 0, height - 4), 4, radius, radius + 1.4)
    cone = drum((0, 0, height), radius * 2.5, radius + 2, 0.2)
    parts = [
        Part(body, walls, _bricks, 0.9),
        Part(cone, roof, stripes(2, 3, 0.6), 0.2),
        Part(_arch(0, -radius, height - 11, 1.1, 4.5), _PANE),
    ]
    return _placed(parts, at)


def _rampart(centre: Point, half: Point) -> Part:
    x, y, z = centre
    wall = box(centre, half)
    gaps = Solid(lambda p: np.maximum(np.abs((p[0] - x) % 5 - 2.5) - 1, z + half[2] - 2.5 - p[2]))
    return Part(
        wall - gaps - box((x, y, z + half[2]), (half[0] - 2, half[1] - 2, 3)), STONE, _bricks, 0.8
    )


def _shrub(x: float, y: float, radius: float = 4) -> Part:
    return Part(
        ball((x, y, radius), radius), LEAF, lambda p: 0.6 * np.sin(p[0] * 2) * np.sin(p[2] * 2), 0.4
    )


def castle() -> list[Part]:
    """A white keep among blue-roofed turrets."""
    parts = [_rampart((0, 0, 9), (30, 14, 9)), _rampart((0, 4, 19), (16, 8, 19))]
    parts += [_rampart((0, -14, 12), (9, 3, 12)), *_turret((0, 7, 0), 7, 56, BLUE)]
    for side in (-1, 1):
        parts += _turret((side * 31, -13, 0), 5.5, 25, BLUE) + _turret(
            (side * 28, 13, 0), 4.5, 28, BLUE
        )
        parts += _turret((side * 16, -2, 0), 4.5, 42, BLUE) + _flag(side * 31, -13, 38)
    windows = _arch(0, -4, 27, 1.6, 6) | _arch(7, -4, 27, 1.1, 5) | _arch(0, -17, 0, 4.2, 13)
    return [
        *parts,
        *_flag(0, 7, 73),
        Part(windows.paired(), _PANE),
        Part(_arch(0, -16.8, 0, 5.8, 15), GOLD),
        Part(box((17, -14, 9.5), (2, 0.6, 5)).paired(), RED),
        Part(ball((17, -14.5, 10.5), 1.1).paired(), GOLD, tone=1),
    ]


def town() -> list[Part]:
    """Red roofs round a bell tower."""
    return [
        *_turret((3, 12, 0), 4.5, 28, BLUE, CLOTH),
        *house((-13, 10, 0), 75, RED, (6, 9, 14)),
        *house((18, 8, 0), -25, RED, (6, 7, 13)),
        *house((-22, -5, 0), 25, RED),
        *house((-3, -8, 0), -20, BLUE, (6, 7, 9)),
        *house((19, -8, 0), 70, RED, (5.5, 8, 7)),
        _shrub(-12, -12, 3),
        _shrub(30, 0),
    ]


def village() -> list[Part]:
    """Thatched cottages and a windmill."""
    sails = rod((-2, -1, 13), (18, -1, 35), 0.7) | rod((-3, -1, 34), (19, -1, 14), 0.7)
    canvas = [
        ((11, 27.5), (17, 34)),
        ((5, 20.5), (-1, 14)),
        ((4.5, 27), (-2, 33)),
        ((11.5, 21), (18, 15)),
    ]
    return [
        Part(drum((8, 6, 0), 24, 7, 4.5), CLOTH, _bricks, 0.6),
        Part(drum((8, 6, 24), 8, 6, 0.3), RED),
        Part(sails, WOOD),
        *(
            Part(rod((a[0], -2, a[1]), (b[0], -2, b[1]), 1.3, 2.2), CLOTH, tone=1.6)
            for a, b in canvas
        ),
        *house((-15, 0, 0), 60, GOLD, (6, 8, 7)),
        *house((-2, -11, 0), -15, GOLD, (5, 6, 6)),
        *house((20, -7, 0), -50, GOLD, (4.5, 5, 6)),
        _shrub(-24, -7),
    ]


def _hamlet(roof: Pixels) -> list[Part]:
    return [
        *house((0, 8, 0), 15, roof, (8, 9, 13), WOOD),
        *house((-16, -4, 0), 50, roof, (6, 7, 7), WOOD),
        *house((15, -6, 0), -30, roof, (6, 7, 7), WOOD),
    ]


def oasis() -> list[Part]:
    """Mud-brick halls under gilded and turquoise domes."""
    parts = []
    for x, y, half, height, ramp in (
        (0, 4, 11, 18, GOLD),
        (-18, -5, 7, 11, SEA[2:9]),
        (17, -6, 6, 10, SEA[2:9]),
    ):
        dome = ball((x, y, height + 2), half * 0.85) | drum(
            (x, y, height + half * 0.7), 7, 2.5, 0.2
        )
        parts += [
            Part(box((x, y, height / 2), (half, half, height / 2)), SAND, _bricks, 0.8),
            Part(dome, ramp),
            Part(_arch(x, y - half, 0, half / 3, height * 0.65), _PANE),
        ]
    return (
        parts + _turret((-25, 8, 0), 2.8, 30, GOLD, SAND) + _turret((24, 8, 0), 2.8, 26, GOLD, SAND)
    )


def pyramid() -> list[Part]:
    """A stepped tomb with a golden cap."""
    steps = [
        box((0, 0, 2.5 + 5 * step), (24 - 3.6 * step, 24 - 3.6 * step, 2.5)) for step in range(6)
    ]
    parts = [Part(step, SAND, _bricks, 0.2) for step in steps]
    parts += [
        Part(drum((0, 0, 30), 8, 4.5, 0.2), GOLD, tone=0.8),
        Part(box((0, -21, 6), (5.5, 4, 6)), SAND),
    ]
    return _placed([*parts, Part(_arch(0, -25, 0, 3, 9), _DARK)], (0, 0, 0), 20)


def workshop() -> list[Part]:
    """A hangar with a mooring mast."""
    return [
        *house((-6, 0, 0), 20, BLUE, (12, 11, 12), WOOD),
        *_placed([Part(_arch(0, -11.2, 0, 7, 13), _DARK)], (-6, 0, 0), 20),
        *_turret((17, 2, 0), 4.5, 34, GOLD),
        *_flag(17, 2, 45),
    ]


def tower() -> list[Part]:
    """A dark spire with lit windows."""
    lights = _arch(0, -9, 18, 1.4, 5) | _arch(0, -6.8, 36, 1.3, 5)
    return [
        Part(drum((0, 0, 0), 30, 11, 8) | drum((0, 0, 28), 3, 10.5), ROCK, _bricks, -0.4),
        *_turret((0, 0, 0), 6.5, 56, VIOLET, ROCK[:5]),
        *_turret((-10, 0, 20), 3, 18, VIOLET, ROCK[:5]),
        *_turret((10, 2, 24), 3, 20, VIOLET, ROCK[:5]),
        Part(lights, _PANE),
        Part(_arch(0, -11, 0, 3, 9), _DARK),
    ]


def lighthouse() -> list[Part]:
    """A striped tower and its keeper's house."""
    shaft = drum((0, 0, 0), 36, 7, 4.4)
    return [
        Part(shaft, CLOTH, tone=1),
        Part(drum((0, 0, 0), 36, 7.3, 4.7) & (layer(8, 15) | layer(23, 30)), RED),
        Part(drum((0, 0, 36), 1.5, 6.5), STONE, tone=-1),
        Part(drum((0, 0, 37), 7, 3.4), _LAMP),
        Part(drum((0, 0, 44), 6, 5.2, 0.2), RED),
        *house((10, -3, 0), -40, RED, (4.5, 5.5, 6)),
    ]


def cave() -> list[Part]:
    """A timbered mouth in a crag."""
    crags = (
        (0, 4, 27, 16, 5),
        (-13, 0, 16, 10, 3),
        (13, 1, 19, 10, 2),
        (-8, -10, 5, 4, 2),
        (15, -9, 6, 5, 2),
    )
    frame = rod((5.5, -12, 0), (5, -11, 12), 1.1).paired() | rod((-7, -11, 12), (7, -11, 12), 1.2)
    return [
        *(Part(drum((x, y, 0), z, wide, top), ROCK, _bricks, 0.3) for x, y, z, wide, top in crags),
        Part(box((0, -8, 5.5), (4.8, 4, 5.5)), _DARK),
        Part(frame, WOOD, tone=0.6),
    ]


def shrine() -> list[Part]:
    """A ring of columns under a dome, round a crystal."""
    columns = drum((5.5, -8, 3), 15, 1.5) | drum((10, 0, 3), 15, 1.5) | drum((5.5, 8, 3), 15, 1.5)
    return [
        Part(drum((0, 0, 0), 2, 15) | drum((0, 0, 2), 2, 12.5), STONE, tone=0.3),
        Part(columns.paired() | drum((0, 0, 18), 3, 12.5), STONE, tone=1.2),
        Part(ball((0, 0, 21), (10.5, 10.5, 9)) & layer(21, 40), SEA[2:9]),
        Part(drum((0, 0, 29), 6, 1.8, 0.3), GOLD, tone=1),
        Part(ball((0, -3, 9), (2.4, 2.4, 4.5)), SEA[6:], tone=1),
    ]


def sanctum() -> list[Part]:
    """Gold-tipped spires under a floating crystal."""
    crystal = drum((0, 0, 52), 13, 6, 0.2) | drum((0, 0, 43), 9, 0.2, 6)
    parts = [
        Part(drum((0, 0, 0), 3, 29) | drum((0, 0, 3), 3, 25), STONE, _bricks, 0.5),
        Part(drum((0, 0, 6), 20, 14) | drum((0, 0, 24), 3, 16), STONE, _bricks, 1.2),
        Part(ball((0, 0, 27), (13, 13, 11)) & layer(27, 50), GOLD, tone=0.3),
        Part(crystal, SEA[4:], lambda p: -1.0 * (p[0] > 0), 1),
        Part(_arch(0, -14, 6, 4, 13), SEA[5:], tone=1),
    ]
    for side in (-1, 1):
        parts += _turret((side * 21, -8, 0), 3.4, 30, GOLD) + _turret(
            (side * 15, 14, 0), 3.4, 40, GOLD
        )
    return parts


def flagpole() -> list[Part]:
    """A chequered flag for a starting line."""
    banner = box((0, 0, 30), (8, 0.5, 12))
    frame = rod((0, 2, 1), (0, 2, 45), 1.2) | rod((-9, 0, 43), (9, 0, 43), 1) | ball((0, 2, 47), 2)
    return [
        Part(frame, RED),
        Part(banner, STONE, lambda p: np.where((p[0] // 4 + p[2] // 4) % 2, 9.0, -9.0)),
    ]


def gate() -> list[Part]:
    """A standing ring of stone round a violet whirl, tall enough for an airship."""
    ring = ball((0, 0, 40), (38, 9, 38)) - rod((0, -40, 40), (0, 40, 40), 29)
    feet = drum((24, 0, 0), 22, 9, 5).paired()
    gems = ball((0, -5, 75), 4.5) | ball((33, -5, 40), 3.5).paired()

    def whirl(p: Floats) -> Floats:
        around, out = np.arctan2(p[2] - 40, p[0]), np.hypot(p[0], p[2] - 40)
        return 1.1 * np.sin(3 * around + out / 3) + 1.6 - out / 12

    return [
        Part(ring | feet, STONE, _bricks, 0.5),
        Part(gems, GOLD, tone=1),
        Part(ball((0, 0, 40), (31, 1.5, 31)), VIOLET, whirl),
    ]


LANDMARKS: dict[str, Callable[[], list[Part]]] = {
    "castle": castle,
    "town": town,
    "village": village,
    "snow village": lambda: _hamlet(SNOW),
    "marsh village": lambda: _hamlet(HEATH),
    "oasis": oasis,
    "pyramid": pyramid,
    "workshop": workshop,
    "tower": tower,
    "lighthouse": lighthouse,
    "cave": cave,
    "shrine": shrine,
    "sanctum": sanctum,
    "flagpole": flagpole,
    "gate": gate,
}
_ZOOMS = {"town": 1.25, "village": 1.25, "snow village": 1.25, "marsh village": 1.25, "cave": 1.15}
"""Enlargements that keep houses as tall as the trees beside them."""


_LIGHTS = {
    **dict.fromkeys(("town", "village", "snow village", "marsh village", "oasis"), (5.5, _WARM)),
    **{"castle": (6.5, _WARM), "workshop": (4.5, _WARM), "lighthouse": (11.0, "#fffff0b4")},
    **{"shrine": (4.0, _COLD), "sanctum": (6.0, _COLD), "tower": (4.0, _VIOLET)},
    "gate": (6.0, _VIOLET),
}


def _light(name: str) -> Properties:
    if name not in _LIGHTS:
        return {}
    windows = "#ff" + bytes((_LAMP if name == "lighthouse" else _PANE)[0, :3]).hex()
    return {"light": _LIGHTS[name][0], "light_color": _LIGHTS[name][1], "light_windows": windows}


def _picture(name: str) -> Pixels:
    zoom = _ZOOMS.get(name, 1)
    parts = [replace(part, solid=part.solid.scaled(zoom)) for part in LANDMARKS[name]()]
    picture = photograph(parts, _CANVAS, pitch=18)
    rows, columns = np.nonzero(picture[..., 3])
    half_width = int(np.abs(columns + 0.5 - _CANVAS / 2).max() + 0.5)
    return standing(picture, 2 * half_width, int(np.ptp(rows)) + 1)


def write_landmarks(folder: Path, first_gid: int) -> Tileset:
    """Write landmarks.tsx, a collection of pictures that stand on their bottom centre."""
    (folder / "landmarks").mkdir(exist_ok=True)
    pictures = {name: Image.fromarray(_picture(name)) for name in LANDMARKS}
    sizes = {name: picture.size for name, picture in pictures.items()}
    widest, tallest = np.max(list(sizes.values()), axis=0)
    root = element(
        None,
        "tileset",
        version="1.8",
        name="landmarks",
        tilewidth=widest,
        tileheight=tallest,
        tilecount=len(pictures),
        columns=0,
        objectalignment="bottom",
    )
    for index, (name, picture) in enumerate(pictures.items()):
        source = f"landmarks/{name.replace(' ', '_')}.png"
        picture.save(folder / source, optimize=True)
        tile = element(root, "tile", id=index)
        add_properties(tile, _light(name))
        element(tile, "image", width=picture.width, height=picture.height, source=source)
    (folder / "landmarks.tsx").write_bytes(to_bytes(root))
    ids = {name: index for index, name in enumerate(pictures)}
    return Tileset(folder / "landmarks.tsx", first_gid, ids, sizes)
