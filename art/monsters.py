"""Three monsters for a battle screen and for the map."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PIL import Image

from art.palette import CLOTH, GOLD, INK, RED, SEA, STONE, VIOLET, sheet
from art.solids import ball, drum, layer, rod
from art.studio import Part, photograph, standing

_DARK = INK[None]


def slime() -> list[Part]:
    """A cheerful blob with a smaller one in tow."""
    body = (ball((0, 0, 8), (17, 15, 17)) | ball((0, 0, 1), (20, 17, 5))) & layer(0, 40)
    grin = ball((0, 14, 9), (5, 2.5, 4)) & layer(0, 8.5)
    return [
        Part(body | ball((17, 12, 3), (6, 6, 5.5)), SEA[2:], tone=0.2),
        Part(
            ball((6, 12.4, 14), (3.2, 2, 4)).paired() | ball((8, 5, 22), (3, 2.5, 1.8)),
            CLOTH,
            tone=4,
        ),
        Part(ball((5.6, 14, 13.6), (1.7, 1.2, 2.4)).paired(), _DARK),
        Part(grin, RED, tone=-1),
    ]


def wolf() -> list[Part]:
    """A grey wolf, snarling."""
    body = ball((0, -4, 17), (6.5, 15, 6.5)) | ball((0, 6, 19), (8, 8, 9))
    head = ball((0, 14, 25), (6.5, 6.5, 6)) | rod((0, 17, 24), (0, 24, 23), 3.4, 2.2)
    ears = drum((4, 12, 28), 9, 2.8, 0.3).paired()
    fore = rod((4.5, 7, 15), (5.5, 10, 2), 3, 1.9) | ball((5.5, 11.5, 1.6), (2.4, 3.2, 1.8))
    hind = rod((4.5, -12, 16), (5.5, -17, 8), 4, 2) | rod((5.5, -17, 8), (5.5, -15, 2), 2)
    tail = rod((0, -18, 19), (0, -24, 27), 2, 3.6) | rod((0, -24, 27), (0, -23, 34), 3.6, 0.8)
    jaw = rod((0, 15, 20), (0, 22, 17.5), 2.6, 1.4) | ball((0, 10.5, 16), (5, 4.5, 6.5))
    return [
        Part(
            body | head | ears | (fore | hind).paired() | tail,
            STONE,
            lambda p: 0.3 * np.sin(p[1] * 2 + p[2]),
            -0.8,
        ),
        Part(jaw | rod((1.7, 23, 21.5), (1.7, 23, 19.5), 0.7).paired(), CLOTH, tone=1),
        Part(rod((0, 17, 21), (0, 21, 20), 1.8), RED),
        Part(ball((3.6, 18.4, 27), (1.5, 1.4, 1.1)).paired(), GOLD, tone=2),
        Part(ball((0, 25.6, 24), 1.6), _DARK),
    ]


def bat() -> list[Part]:
    """A cave bat with its wings spread."""
    web = ball((15, 0, 17), (14, 1.6, 12))
    bones = rod((5, 1, 18), (14, 1, 29), 1.4)
    for x, z in ((9, 5), (19, 6), (28, 12)):
        web -= ball((x, 0, z), (5.5, 9, 6.5))
    for x, z in ((14, 8), (23, 11), (28, 20)):
        bones |= rod((14, 1, 29), (x, 1, z), 1.2, 0.7)
    body = ball((0, 0, 14), (6, 5, 8)) | ball((0, 2, 23), (6.5, 5.5, 5.5))
    body |= (drum((4, 1, 26), 10, 3, 0.3) | rod((2.5, 0, 8), (3.5, 1, 3), 1.1)).paired()
    return [
        Part(web.paired(), VIOLET, tone=0.6),
        Part(body | bones.paired(), VIOLET, tone=-0.7),
        Part(ball((2.8, 6.6, 24), (1.6, 1, 1.3)).paired(), GOLD, tone=2),
        Part(rod((1.6, 7, 20.5), (1.6, 7, 18), 0.8, 0.5).paired(), CLOTH, tone=3),
    ]


MONSTERS: dict[str, tuple[Callable[[], list[Part]], float]] = {
    "slime": (slime, 190),
    "wolf": (wolf, 235),
    "bat": (bat, 185),
}
"""Each monster's model, and the way it faces."""


def monster_picture(name: str) -> Image.Image:
    """Return a monster on a 64x48 frame."""
    model, turn = MONSTERS[name]
    return Image.fromarray(standing(photograph(model(), 72, turn, pitch=12), 64, 48))


def monster_sheet(name: str) -> Image.Image:
    """Return a monster's eight facings, at the size of the map's people."""
    model = [replace(part, solid=part.solid.scaled(0.6)) for part in MONSTERS[name][0]()]
    return sheet([[standing(photograph(model, 52, turn), 40, 32)] for turn in range(0, 360, 45)])
