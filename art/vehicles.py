"""The five built-in vehicles, modelled once and drawn from eight sides."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.palette import BLUE, CLOTH, GOLD, RED, ROCK, SEA, STONE, WOOD, sheet
from art.solids import Solid, ball, box, layer, rod, wheel
from art.studio import Part, photograph, standing, stripes

_BRACE = 22


def _hull(beam: float, length: float, depth: float, deck: float) -> Solid:
    """Return a hull that is pointed fore and aft, up to the height of its deck."""
    lens = ball((beam * 0.6, 0, deck), (beam * 1.6, length * 1.08, depth * 1.1))
    other = ball((-beam * 0.6, 0, deck), (beam * 1.6, length * 1.08, depth * 1.1))
    return lens & other & layer(deck - depth, deck)


def _sail(y: float, z: float, half_width: float, half_height: float, belly: float) -> list[Part]:
    """Return a square sail and its yard, braced round so that it shows from the side too."""
    radii = (half_width * 1.35, belly + 2, half_height * 1.3)
    cloth = ball((0, 0, z), radii) - ball((0, -2.4, z), radii)
    cloth &= box((0, 6, z), (half_width, 6, half_height))
    yard = rod((0, 1, z + half_height + 0.5), (half_width + 1, 1, z + half_height + 0.5), 0.6)
    band = cloth & layer(z - half_height * 0.45, z - half_height * 0.05)
    return [
        Part(band.placed((0, y, 0), _BRACE), BLUE, tone=0.7),
        Part(cloth.placed((0, y, 0), _BRACE), CLOTH, tone=1.4),
        Part(yard.paired().placed((0, y, 0), _BRACE), WOOD),
    ]


def _wash(beam: float, length: float, frame: int) -> Part:
    """Return the foam round a hull."""
    foam = ball((0, -0.5 * frame, 0), (beam + 0.7 * frame, length + frame, 3)) & layer(-0.5, 0.3)
    return Part(foam, SEA, lambda p: np.sin(p[1] * 1.3 + frame * 3), tone=2.4)


def boat(frame: int) -> list[Part]:
    """A skiff with one sail."""
    hollow = _hull(4.6, 11, 3, 5.5)
    return [
        _wash(6, 11.5, frame),
        Part((_hull(6, 13, 8, 4) & layer(0, 4)) - hollow, WOOD, stripes(2, 2)),
        Part((_hull(6.4, 13.5, 8, 5) & layer(3.9, 5)) - hollow, BLUE),
        Part(box((0, -5, 3.4), (4, 1, 0.5)) | rod((0, 11, 4), (0, 13, 7), 0.9), WOOD, tone=1),
        Part(rod((0, 1, 2), (0, 1, 22), 0.7), WOOD),
        *_sail(1, 13.5, 6, 5, 3 + 0.6 * frame),
        Part(rod((0, 0, 22), (1 - frame, -4, 21.5 + frame), 1.2, 0.6), RED, tone=0.6),
    ]


def ship(frame: int) -> list[Part]:
    """A two-masted caravel."""
    belly = 4 + 0.7 * frame
    hull = _hull(8.5, 21, 15, 8)
    castle = _hull(8.8, 22, 30, 13) & box((0, -15, 10), (9, 5, 3))
    masts = rod((0, -4, 6), (0, -4, 41), 0.9) | rod((0, 9, 6), (0, 9, 32), 0.8)
    rail = _hull(9.2, 22.6, 30, 14) & box((0, -15, 13.3), (10, 5.5, 0.7))
    portholes = ball((8, 0, 4.6), 1.2) | ball((7.4, 6, 4.6), 1.2) | ball((7.4, -6, 4.6), 1.2)
    return [
        _wash(9, 19.5, frame),
        Part((hull & layer(0, 8)) - _hull(7.2, 19, 2, 8.8), WOOD, stripes(2, 2.2)),
        Part((_hull(9, 21.6, 15, 8.4) & layer(6.8, 8.4)) - _hull(7.4, 19, 40, 12), RED),
        Part(castle, WOOD, stripes(2, 2.2), 0.3),
        Part(rail - _hull(7.8, 20.6, 60, 20), GOLD, tone=-0.5),
        Part((portholes | box((2.2, -20, 10), (1, 0.5, 1))).paired(), GOLD, tone=1),
        Part(masts | rod((0, 18, 8), (0, 26, 12), 0.9, 0.6), WOOD),
        *_sail(-4, 19.5, 10, 6, belly),
        *_sail(-4, 32, 7, 4, belly - 1),
        *_sail(9, 19, 7.5, 5.5, belly),
        Part(rod((0, -5, 41), (2 - 2 * frame, -12, 40 + frame), 1.6, 0.6), RED, tone=0.8),
        Part(rod((0, 8, 32), (2 * frame - 1, 4, 32 - frame), 1.2, 0.6), BLUE, tone=0.8),
    ]


def airship(frame: int) -> list[Part]:
    """A ship's hull slung under a ribbed envelope, with two propellers."""
    bag = ball((0, 0, 26), (11, 25, 10))
    bands = box((0, 11, 26), (20, 1.2, 20)) | box((0, -11, 26), (20, 1.2, 20))
    bands |= box((0, 24, 26), (20, 2.5, 20))
    fins = ball((0, -22, 26), (0.9, 6, 11)) | ball((0, -22, 26), (12, 6, 0.9))
    ropes = rod((4, 9, 8), (6, 11, 19), 0.55) | rod((4, -9, 8), (6, -11, 19), 0.55)
    tip_x, tip_z = (3.2, 3.2) if frame else (4.6, 0)
    blades = rod((11 - tip_x, -10, 8 - tip_z), (11 + tip_x, -10, 8 + tip_z), 0.9)
    blades |= rod((11 - tip_z, -10, 8 + tip_x), (11 + tip_z, -10, 8 - tip_x), 0.9)
    engine = ball((11, -4, 8), (2.3, 5, 2.3)) | rod((4, -3, 6), (11, -4, 8), 0.9)
    return [
        Part(bag, CLOTH, lambda p: -0.7 * (np.arctan2(p[0], p[2] - 26) % 0.63 < 0.11), tone=1),
        Part((ball((0, 0, 26), (11.5, 25.7, 10.5)) & bands) | fins, RED, tone=0.5),
        Part(_hull(6.5, 17, 8, 8) - _hull(5, 15, 2, 9), WOOD, stripes(2, 2.2), tone=0.9),
        Part((_hull(7, 17.6, 8, 8.6) & layer(7.4, 8.6)) - _hull(5.4, 15, 30, 9), GOLD),
        Part(box((0, -7, 10), (3.5, 3.5, 3)) | rod((0, 15, 7), (0, 22, 10), 0.8), WOOD, tone=1),
        Part(ropes.paired(), WOOD),
        Part(engine.paired(), GOLD),
        Part(blades.paired(), STONE, tone=1.2),
    ]


def mount(frame: int) -> list[Part]:
    """A white pony with a golden mane, saddled."""
    legs, hooves = [], []
    for side, y, swing in ((-1, 4.5, 1), (1, 4.5, -0.6), (-1, -5, -0.8), (1, -5, 0.7)):
        foot = (side * 2.3, y + swing * (3.4 if frame else 0.4), 1.2)
        legs.append(Part(rod((side * 2.2, y, 9), foot, 1.9, 1), CLOTH, tone=0.8))
        hooves.append(Part(ball(foot, 1.4), WOOD, tone=-0.6))
    nod = -0.8 * frame
    body = ball((0, 0, 10.5), (4.6, 8, 3.9)) | rod((0, 5, 12), (0, 7.5, 18 + nod), 3, 2.2)
    head = rod((0, 8, 19 + nod), (0, 12.2, 16.8 + nod), 2.7, 1.8)
    ears = rod((1.6, 7.4, 21 + nod), (2, 7.2, 23.4 + nod), 0.9, 0.5).paired()
    mane = rod((0, 2.8, 14.5), (0, 6.2, 21 + nod), 1.5) | ball((0, 8.6, 21.6 + nod), 1.4)
    tail = rod((0, -8, 12.5), (0, -11 - frame, 7.5 + 3 * frame), 1.3, 2)
    return [
        *legs,
        *hooves,
        Part(body | head | ears, CLOTH, tone=1.1),
        Part(mane | tail, GOLD),
        Part(ball((2, 9.6, 19.4 + nod), 0.85).paired(), ROCK, tone=-5),
        Part(ball((0, 0, 10.8), (5.2, 9, 4.3)) & box((0, -1, 13), (6, 3.2, 4)), BLUE),
        Part(ball((0, -1, 14.8), (2.6, 3, 1.4)) | ball((0, -3.4, 16), (2, 0.9, 1.2)), RED),
    ]


def cart(frame: int) -> list[Part]:
    """A red racing cart, with a canopy so that it looks right both parked and driven."""
    bounce = 0.5 * frame
    body = ball((0, 1, 4.5 + bounce), (6.4, 11.5, 3.4))
    stripe = ball((0, 1, 4.7 + bounce), (6.5, 11.7, 3.5)) & box((0, 9, 7), (1.1, 5, 3))
    tyres = wheel((8, -6, 4), 4, 2) | wheel((7, 7, 3), 3, 1.4)
    hubs = wheel((8.8, -6, 4), 1.8, 1.5) | wheel((7.4, 7, 3), 1.3, 1.3)
    pipes = rod((3, -6, 5), (3.2, -11.5, 5 + bounce), 1.5, 1.9)
    pipes -= ball((3.2, -13.4, 5 + bounce), 1.5)
    wing = box((0, -10, 11 + bounce), (7.5, 1.8, 0.7)) | box((3, -9, 8), (0.6, 0.8, 3))
    canopy = ball((0, -0.5, 8.5 + bounce), (4.2, 5.5, 6))
    return [
        Part(body | wing.paired(), RED, tone=0.3),
        Part(stripe | box((0, -10, 11.1 + bounce), (1.1, 2, 0.8)), CLOTH, tone=1),
        Part(tyres.paired(), STONE, lambda p: 1.0 * ((p[1] + 1.5 * frame) % 3 < 1.5), tone=-3),
        Part((hubs | pipes).paired(), GOLD),
        Part(canopy, BLUE, tone=0.8),
    ]


VEHICLES: dict[str, tuple[Callable[[int], list[Part]], int, int]] = {
    "boat": (boat, 32, 32),
    "ship": (ship, 56, 56),
    "airship": (airship, 64, 48),
    "mount": (mount, 32, 32),
    "cart": (cart, 32, 32),
}
"""Each vehicle's model for a frame of its animation, and the frames' width and height."""


def vehicle_sheet(name: str) -> Image.Image:
    """Return a vehicle's eight facings of two frames."""
    model, width, height = VEHICLES[name]
    facings = [
        [photograph(model(frame), width + 12, turn) for frame in range(2)]
        for turn in range(0, 360, 45)
    ]
    return sheet([[standing(frame, width, height) for frame in frames] for frames in facings])
