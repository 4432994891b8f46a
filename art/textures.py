"""A painter for each family of terrain. All but grass are clear where they have no corner."""

import numpy as np

from art.palette import (
    BOG,
    EARTH,
    GOLD,
    GRASS,
    HEATH,
    LEAF,
    POOL,
    RED,
    ROCK,
    SAND,
    SEA,
    SNOW,
    STONE,
    TARMAC,
    WOOD,
    Pixels,
    blank,
    from_text,
    shade,
    stamp,
)
from art.patch import TILE, Patch, X, Y
from art.solids import Floats

WATER_FRAMES = 4
_SHORE = 0.6
"""The water's weight at the waterline. Over a half, as a tile that is half water is walked on."""


def _cut(picture: Pixels, weight: Floats, edge: float = 0.5) -> Pixels:
    return np.where((weight > edge)[..., None], picture, 0).astype(np.uint8)


def _tufts(patch: Patch, count: int, seed: int) -> Floats:
    """Return steps along a ramp that draw blades of grass."""
    steps = np.zeros((TILE, TILE))
    for x, y in patch.spots(count, seed):
        steps[y - 1 : y + 1, x - 1] = steps[y - 2 : y + 1, x + 1] = 1
        steps[y + 1, x - 1 : x + 2] = -1
    return steps


def grass(patch: Patch) -> Pixels:
    """Three greens that melt into each other, the dry turf of the hills, and wheat in rows."""
    tone = patch.blend(lush=2, grass=3, meadow=4, hills=4, wheat=2)
    grain = 0.31 * patch.speckle((0.9, 0.7), 1) + _tufts(patch, patch.variant % 3, 2)
    picture = shade(GRASS, tone + grain)
    turf = shade(HEATH, 2 + grain + 0.15 * patch.noise(1.5, 3))
    stamp(picture, _cut(turf, patch.ragged(0.25, 0.8, hills=1)), 0, 0)
    ears = shade(GOLD, 3.2 - 1.1 * (X % 4 < 1) + 0.35 * patch.speckle((1, 0.4), 5))
    stamp(picture, _cut(ears, patch.blend(wheat=1), 0.4), 0, 0)
    if patch.variant == 7 and patch.corners[0] == "hills":
        stone = from_text(".cb. cbba .aa.", {"a": ROCK[2], "b": ROCK[4], "c": ROCK[5]})
        stamp(picture, stone, 6, 6)
    elif patch.variant >= 6 and patch.corners[0] == "meadow":
        petal = STONE[5] if patch.variant == 6 else GOLD[4]
        for x, y in patch.spots(3, 4):
            stamp(picture, from_text("p p g", {"p": petal, "g": GRASS[2]}), x, y - 1)
    return picture


def sand(patch: Patch) -> Pixels:
    """Pale beach, level desert, and dunes with wind ripples."""
    weight = patch.ragged(0.13, 1.0, beach=1, desert=1, dunes=1)
    ripple = np.sin((Y + X / 2) * np.pi / 4 + 0.8 * patch.noise(2.2, 5))
    ripple *= patch.blend(dunes=1, desert=0.5) + 0.13 * patch.noise(1.5, 6)
    level = patch.blend(beach=4, desert=3.2, dunes=3) + 0.2 * patch.speckle(0.5, 6)
    level += 4 * (1 - patch.blend(beach=1, desert=1, dunes=1)) + (ripple > 0.6) - (ripple < -0.75)
    picture = _cut(shade(HEATH, 3 + 0.5 * patch.speckle(0.6, 7)), weight, 0.36)
    stamp(picture, _cut(shade(SAND, level - (weight < 0.58)), weight), 0, 0)
    return picture


def swamp(patch: Patch) -> Pixels:
    """Dark moss and reeds, round still pools with lily pads."""
    weight = patch.ragged(0.2, 0.9, swamp=1, pool=1)
    pool = patch.ragged(0.16, 1.2, pool=1)
    moss = 3.2 + 0.35 * patch.speckle(0.8, 9) + _tufts(patch, 3, 10) + (weight < 0.6)
    picture = shade(BOG, np.where(pool > 0.4, 1, moss - 2 * pool))
    still = shade(POOL, 0.2 + pool + 0.3 * patch.speckle((0.5, 2), 8))
    for x, y in patch.spots(patch.variant % 3, 11, margin=3):
        stamp(still, from_text(".aa. abaa .aa.", {"a": BOG[4], "b": BOG[5]}), x - 1, y)
    stamp(picture, _cut(still, pool), 0, 0)
    return _cut(picture, weight, 0.42)


def snow(patch: Patch) -> Pixels:
    """Snow with blue drifts, and veined ice set into it."""
    weight = patch.ragged(0.16, 1.0, snow=1, drift=1, ice=1)
    level = 4.2 - patch.blend(drift=1.2, ice=1.5) + 0.3 * patch.speckle((0.7, 1.5), 11)
    picture = _cut(shade(SNOW, level - 1.6 * (weight < 0.5)), weight, 0.4)
    ice = patch.ragged(0.08, 1.5, ice=1)
    veins = np.abs(patch.noise(2.4, 12))
    sheen = 8.0 - (ice < 0.68) + (veins < 0.1) - (patch.speckle((0.8, 2.5), 13) > 1.5)
    stamp(picture, _cut(shade(SEA, sheen), ice), 0, 0)
    return picture


def forest(patch: Patch) -> Pixels:
    """Undergrowth, which passes for treetops from afar."""
    dx, dy, crack = patch.cobbles(15)
    weight = patch.blend(forest=1)
    weight = weight + weight * (1 - weight) * (4 - np.hypot(dx, dy)) * 0.3
    level = 2.9 - 0.13 * dx - 0.15 * dy - 0.9 * (crack < 1.3) + 0.4 * patch.speckle(0.6, 16)
    picture = _cut(shade(GRASS, 1 + 0.3 * patch.speckle(0.6, 14)), weight, 0.42)
    stamp(picture, _cut(shade(LEAF, level), weight, 0.62), 0, 0)
    return picture


def mountain(patch: Patch) -> Pixels:
    """Warm rock that thins into scree, darker crags, and the snow on the peaks."""
    lumps = np.abs(patch.speckle((1.3, 2.2), 17))
    facets = np.clip(0.65 * (lumps - np.roll(lumps, (1, 1), (0, 1))), -0.9, 0.9)
    level = 3.3 - patch.blend(crag=1, peak=1) + facets - 0.5 * (lumps < 0.12)
    weight = patch.ragged(0.2, 0.9, mountain=1, crag=1, peak=1)
    picture = _cut(
        shade(ROCK, level - 0.6), weight + 0.15 * patch.speckle(0.6, 18) * (weight > 0.1), 0.42
    )
    stamp(picture, _cut(shade(ROCK, level), weight, 0.55), 0, 0)
    stamp(picture, _cut(shade(SNOW, 4.3 + facets), patch.ragged(0.24, 1.1, peak=1)), 0, 0)
    return picture


def _wavelets(patch: Patch) -> Floats:
    """Return steps along a ramp for little crests that rise, spread and sink, out of step."""
    steps = np.zeros((TILE, TILE))
    for index, (x, y) in enumerate(patch.spots(1 + patch.variant % 2, 28, margin=4)):
        age = (patch.frame + patch.variant + 2 * index) % WATER_FRAMES
        reach, lift = ((1.5, 1), (3, 2), (4, 1), (0, 0))[age]
        arch = np.floor(Y - y - np.abs(X - x) // 2)
        steps += (np.abs(X - x) < reach) * (lift * (arch == 0) - (lift > 1) * (arch == 1))
    return steps


def water(patch: Patch) -> Pixels:
    """Rivers and three depths of sea, with glints that swell and fade and surf that laps."""
    beat = 2 * np.pi * patch.frame / WATER_FRAMES
    weight = patch.ragged(0.035, 2, river=1, water=1, sea=1, ocean=1)
    depth = patch.blend(river=5, water=5, sea=3, ocean=2) + 7.2 * (
        1 - patch.blend(river=1, water=1, sea=1, ocean=1)
    )
    swell = np.cos(beat) * patch.speckle((0.8, 2.2), 20) + np.sin(beat) * patch.speckle(
        (0.8, 2.2), 21
    )
    swell = 0.7 * swell + 0.7 * patch.speckle((0.8, 2.2), 22)
    level = np.minimum(depth + 0.3 * swell, 7) + _wavelets(patch)
    surf = _SHORE + 0.07 + 0.04 * np.sin(beat + 0.8 * patch.noise(2.5, 23))
    level = np.where(weight < surf + 0.05, np.where(weight < surf, 9, 8), level)
    is_river = patch.blend(river=1) > patch.blend(water=1)
    bank = shade(EARTH, 2.6 - 14 * (weight - 0.5) + 0.4 * patch.noise(0.7, 24))
    beach = patch.ragged(0.09, 1.0, water=1, sea=1, ocean=1)
    picture = _cut(shade(SAND, 4 + 0.2 * patch.speckle(0.5, 6) - (beach < 0.13)), beach, 0.07)
    shore = np.where(is_river[..., None], bank, SAND[2])
    stamp(picture, _cut(shore, weight, _SHORE - 0.11), 0, 0)
    stamp(picture, _cut(shade(SEA, level - is_river * (level > 7.5)), weight, _SHORE), 0, 0)
    return picture


def road(patch: Patch) -> Pixels:
    """Trodden earth with pebbles."""
    weight = patch.ragged(0.055, 1.0, road=1)
    level = 4.0 + (weight > 0.76) - (weight < 0.55) + 0.3 * patch.speckle(0.6, 25)
    level -= patch.speckle(0.4, 26) > 1.9
    return _cut(shade(EARTH, level), weight, 0.44)


def track(patch: Patch) -> Pixels:
    """Racing tarmac between striped kerbs."""
    weight = patch.blend(track=1)
    runs_east = patch.corners[0] == patch.corners[1] and patch.corners[2] == patch.corners[3]
    red = (X if runs_east else Y) < TILE / 2
    picture = _cut(np.where(red[..., None], RED[3], STONE[5]), weight, 0.25)
    stamp(picture, _cut(shade(TARMAC, 1 + 0.4 * patch.speckle(0.5, 27)), weight, 0.55), 0, 0)
    return picture


def chequers() -> Pixels:
    """Return a tile of a finishing line."""
    return shade(STONE, 5 * ((X // 4 + Y // 4) % 2))


def planks(width: int, broken: bool = False) -> Pixels:
    """Return one tile's length of a railed deck that runs north, centred in `width` pixels."""
    y, x = np.mgrid[:TILE, :width]
    aside = np.abs(x + 0.5 - width / 2)
    half = min(width / 2, 12)
    level = np.where(y % 4 == 3, 2, 4.0 - (y % 4 == 2) * ((x + y * 3) % 16 < 9))
    level = np.where(aside > half - 3, np.where(y % 8 < 3, 5, 3), level)
    level = np.where((aside > half - 1) | (np.abs(aside - half + 3.5) < 0.5), 1, level)
    deck = _cut(shade(WOOD, level), half - aside, 0)
    if broken:
        stumps = (aside > half - 4) & (y % 8 < 4) & ((y < 8) == (x < width / 2))
        return np.where(stumps[..., None], deck, blank(width, TILE))
    return deck
