"""The tileset of trees, rocks and other scenery for upright layers."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from art.palette import (
    BLUE,
    BOG,
    CLOTH,
    GOLD,
    GRASS,
    LEAF,
    PINE,
    RED,
    ROCK,
    SNOW,
    VIOLET,
    WOOD,
    Pixels,
    from_text,
    sheet,
)
from art.patch import TILE
from art.solids import Floats, ball, drum, rod
from art.studio import Part, photograph, standing
from worldmap.formats.tiled.writer import Tileset, element, to_bytes
from worldmap.map.scenery.trees import SPECIES, VARIANTS

_WIDTH, _HEIGHT = 32, 40
_FLOWERS = """
    .....p......
    ....pop.....
    .p...p...p..
    pop..a..pop.
    .p..ca...p..
    .ac..a.c.a..
    ..ab.abbca.c
    .babaaabaab.
"""
Random = np.random.Generator


def _leaves(points: Floats) -> Floats:
    x, y, z = points
    return np.asarray(0.55 * np.sin(x * 1.7 + np.sin(z * 2.1)) * np.sin(z * 1.9 + y * 0.8))


def _broadleaf(random: Random, ramp: Pixels, tone: float) -> list[Part]:
    size = random.uniform(0.75, 1.0)
    parts = [Part(rod((0, 0, 1), (0, 0, 10), 2, 1.3), WOOD, tone=-0.4)]
    for count, reach, z in ((6, 5.8, 10), (4, 3.8, 15.5), (1, 0.8, 19.5)):
        for angle in np.arange(count) * 2 * np.pi / count + random.uniform(0, 6):
            centre = np.array(
                [reach * np.cos(angle), reach * np.sin(angle), z + random.uniform(-1, 1)]
            )
            clump = ball(tuple(centre * size), random.uniform(4.2, 5.2) * size)
            parts.append(Part(clump, ramp, _leaves, tone + (z - 15) * 0.09))
    return parts


def _oak(random: Random) -> list[Part]:
    return _broadleaf(random, LEAF, random.uniform(0.1, 0.8))


def _maple(random: Random) -> list[Part]:
    return _broadleaf(random, GOLD if random.random() < 0.5 else RED, -0.3)


def _conifer(random: Random, snowy: bool) -> list[Part]:
    size = random.uniform(0.72, 1.0)
    parts = [Part(rod((0, 0, 1), (0, 0, 6), 1.5), WOOD, tone=-0.6)]
    for z, radius in ((4, 8.5), (10, 7), (15.5, 5.4), (20.5, 3.8)):
        bough = drum((0, 0, z * size), 9 * size, radius * size, 0.3)
        parts.append(Part(bough, PINE, lambda p: 0.6 * np.sin(p[0] * 2.2), 0.2))
        if snowy:
            cap = drum((-0.3, 0, (z + 2.4) * size), 7 * size, radius * size * 0.82, 0.4)
            parts.append(Part(cap, SNOW, tone=1))
    return parts


def _palm(random: Random) -> list[Part]:
    lean, height = random.uniform(-3, 3), random.uniform(17, 23)
    bend, top = (lean * 0.3, 0, height / 2), (lean, 0, height)
    trunk = rod((0, 0, 1), bend, 1.8, 1.3) | rod(bend, top, 1.3, 1)
    parts = [Part(trunk, WOOD, lambda p: -1.0 * (p[2] % 3 < 1), 0.8)]
    for angle in np.arange(7) * 0.9 + random.uniform(0, 1):
        dx, dy = np.cos(angle), np.sin(angle)
        arch, tip = (lean + 5 * dx, 5 * dy, height + 2.5), (lean + 9 * dx, 9 * dy, height - 2)
        parts.append(Part(rod(top, arch, 0.8, 1.6) | rod(arch, tip, 1.6, 0.5), LEAF, tone=1))
    return parts


def _cactus(random: Random) -> list[Part]:
    body = rod((0, 0, 2), (0, 0, random.uniform(11, 16)), 2.2)
    for side in (-4.8, 4.8):
        z = random.uniform(4, 8)
        body |= rod((0, 0, z), (side, 0, z + 1), 1.3) | rod((side, 0, z + 1), (side, 0, z + 5), 1.4)
    return [Part(body, GRASS, tone=-0.8)]


def _snag(random: Random) -> list[Part]:
    wood = rod((0, 0, 1), (random.uniform(-2, 2), 0, 19), 2.3, 0.8)
    moss = []
    for side, z in ((-1, 7), (1, 10), (-1, 13)):
        tip = (side * random.uniform(4, 8), 0, z + random.uniform(4, 8))
        wood |= rod((0, 0, z), tip, 1.1, 0.6)
        moss.append(
            Part(ball(tip, (3.2, 2, 1.6)) | rod(tip, (tip[0], 0, tip[2] - 5), 1, 0.5), BOG, tone=1)
        )
    return [Part(wood, ROCK, tone=-1.4), *moss]


def _bush(random: Random) -> list[Part]:
    clumps = ((-3.6, 0, 2.2), (3.6, 0, 2.2), (0, -3, 2), (-1.6, 1, 5), (1.8, 1, 4.6))
    return [
        Part(ball(centre, random.uniform(2.3, 3.2)), LEAF, _leaves, centre[2] * 0.25 - 0.5)
        for centre in clumps
    ]


def _boulder(random: Random) -> list[Part]:
    lumps = [drum((x, -x / 2, 0), random.uniform(3, 8), random.uniform(3, 5), 2) for x in (-2, 3)]
    return [Part(lump, ROCK, _leaves, 0.4) for lump in lumps]


_MODELS: dict[str, tuple[Callable[[Random], list[Part]], Pixels]] = {
    "oak": (_oak, LEAF[0]),
    "maple": (_maple, WOOD[0]),
    "pine": (lambda random: _conifer(random, snowy=False), PINE[0]),
    "snowy pine": (lambda random: _conifer(random, snowy=True), PINE[0]),
    "palm": (_palm, LEAF[0]),
    "cactus": (_cactus, LEAF[0]),
    "snag": (_snag, BOG[0]),
    "bush": (_bush, LEAF[1]),
    "boulder": (_boulder, ROCK[0]),
}
"""Each kind's model and the colour of its outline."""


def _flowers(variant: int) -> Pixels:
    """Return a clump of flowers, which are too small to model."""
    petals = (CLOTH[5], RED[4], GOLD[4], VIOLET[5], CLOTH[5], BLUE[5])[variant]
    colours = {"p": petals, "o": GOLD[2], "a": GRASS[0], "b": GRASS[1], "c": GRASS[5]}
    return from_text(_FLOWERS, colours)[:, :: 1 if variant % 2 else -1]


def _modelled(species: str, variant: int, zoom: int) -> Pixels:
    model, outline = _MODELS[species]
    parts = [
        replace(
            part,
            solid=part.solid.scaled(zoom),
            grain=part.grain and (lambda p, grain=part.grain: grain(p / zoom**0.6)),
        )
        for part in model(np.random.default_rng([len(species), variant]))
    ]
    return photograph(parts, 52 * zoom, outline=outline)


def tree_picture(species: str, variant: int, zoom: int = 1) -> Pixels:
    """Return one variant of a species, for tiles of `zoom` times the usual size."""
    if species == "flowers":
        drawn = _flowers(variant).repeat(zoom, 0).repeat(zoom, 1)
    else:
        drawn = _modelled(species, variant, zoom)
    picture = standing(drawn, _WIDTH * zoom, _HEIGHT * zoom)
    # Trees stand on cell centres: pushing each variant aside breaks up the rows.
    columns, push = np.flatnonzero(picture[..., 3].any(0)), zoom * (-4, 2, -1, 4, -3, 1)[variant]
    return np.roll(picture, np.clip(push, -columns[0], _WIDTH * zoom - 1 - columns[-1]), axis=1)


def tree_sheet(tile_size: int) -> Image.Image:
    """Return a row of variants for each species."""
    zoom = tile_size // TILE
    return sheet([[tree_picture(name, n, zoom) for n in range(VARIANTS)] for name in SPECIES])


def write_trees(folder: Path, first_gid: int) -> Tileset:
    """Write trees.png and trees.tsx, with a row of variants for each species."""
    atlas = tree_sheet(TILE)
    atlas.save(folder / "trees.png", optimize=True)
    root = element(
        None,
        "tileset",
        version="1.8",
        name="trees",
        tilewidth=_WIDTH,
        tileheight=_HEIGHT,
        tilecount=VARIANTS * len(SPECIES),
        columns=VARIANTS,
    )
    element(root, "tileoffset", x=(TILE - _WIDTH) // 2, y=0)
    element(root, "image", source="trees.png", width=atlas.width, height=atlas.height)
    (folder / "trees.tsx").write_bytes(to_bytes(root))
    ids = {name: row * VARIANTS for row, name in enumerate(SPECIES)}
    return Tileset(folder / "trees.tsx", first_gid, ids)
