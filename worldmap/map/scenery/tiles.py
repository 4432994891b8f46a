"""What each distinct tile says about the thing that it is part of."""

from collections import defaultdict
from enum import IntEnum
from typing import Any

import numpy as np

from worldmap.core.arrays import Indices
from worldmap.core.grids import Grid
from worldmap.core.pixels import OPAQUE
from worldmap.document.model import (
    FLIP_DIAGONAL,
    FLIP_SHIFT,
    FLIP_X,
    FLIP_Y,
    Document,
    Tile,
    TileLayer,
)
from worldmap.document.properties.ground import FOREST, MOUNTAIN, UPRIGHT
from worldmap.map.conventions import words as vocabulary
from worldmap.map.conventions.colors import channels_of, is_blue
from worldmap.map.conventions.guesses import Guesses
from worldmap.map.conventions.words import is_overhead, tile_words, words
from worldmap.map.picture.tile_image import TilePlacement
from worldmap.map.surfaces.from_tiles import stated_patch

WEST, EAST, NORTH, SOUTH = range(4)
STAMP, CONTINUES, MEETS = 1, 2, 4
"""How two tiles side by side are related, as bits: they are neighbours in the tileset too; one's
outline and colours go on into the other; their painted edges touch."""

_EDGE = 16  # Samples along each side of a tile.
_SAME_COLOR, _OUTLINE = 48, 24


class Role(IntEnum):
    """What may become of a tile."""

    NONE = 0  # An empty cell, or a mark that is not drawn.
    FLAT = 1
    UNDECIDED = 2
    UPRIGHT = 3


_TRAITS = np.dtype(
    [
        ("role", np.uint8),
        ("brushed", bool),  # A terrain brush paints it.
        ("opaque", bool),  # It hides all of its cell.
        ("half_painted", bool),
        ("blue", bool),
        ("overhead", bool),
        ("oversize", bool),
        ("named_tall", bool),
        ("open", np.float32, 4),  # The share of each side that is painted.
        ("edges", np.int16, (4, _EDGE, 4)),
        ("shift", np.int32, 2),  # Its layer's offset, in whole cells.
        ("sheet", np.int64),  # Its tileset and flips.
        ("place", np.int32, 2),  # Its column and row in the tileset, which flips reverse.
    ]
)


class Tiles:
    """Numbers each tile on each layer. Number 0 is an empty cell.

    Attributes:
        traits: By number.
        sources: The layer and gid of each number.
    """

    def __init__(self, document: Document, guesses: Guesses) -> None:
        self._document, self._guesses = document, guesses
        self.traits = np.zeros(1, _TRAITS)
        self.sources: list[Any] = [None]
        self._numbers: dict[TileLayer, Indices] = defaultdict(lambda: np.zeros(1, np.intp))
        self._described: set[int] = set()

    def numbers(self, layer: TileLayer) -> Indices:
        """Return the number of each of a layer's gids."""
        if gids := layer.gids[len(self._numbers[layer]) :]:
            fresh = np.zeros(len(gids), _TRAITS)
            fresh["role"] = [self._role(layer, gid) for gid in gids]
            fresh["brushed"] = [bool(t and t.wang) for t in map(self._document.tilesets.tile, gids)]
            numbers = np.arange(len(gids)) + len(self.traits)
            self._numbers[layer] = np.append(self._numbers[layer], numbers)
            self.traits = np.append(self.traits, fresh)
            self.sources += [(layer, gid) for gid in gids]
        return self._numbers[layer]

    def describe(self, numbers: Grid) -> None:
        """Fill in those traits of some tiles that need a look at the pixels."""
        for number in set(np.flatnonzero(np.bincount(numbers.ravel())).tolist()) - self._described:
            if self.traits[number]["role"]:
                self._describe(self.traits[number], *self.sources[number])
            self._described.add(number)

    def relations(self, first: Grid, second: Grid, side: int) -> Grid:
        """Return how each pair is related, where the second is to the EAST or SOUTH."""
        one, other = self.traits[first], self.traits[second]
        mine, theirs = one["edges"][:, side], other["edges"][:, side - 1]
        painted = mine[..., 3] > 127, theirs[..., 3] > 127
        meeting = painted[0] & painted[1]
        met, either = meeting.sum(axis=1), (painted[0] | painted[1]).sum(axis=1)
        step = (1, 0) if side == EAST else (0, 1)
        adjacent = (other["place"] - one["place"] == step).all(axis=1)
        beside = adjacent & (one["sheet"] == other["sheet"])
        alike = (meeting & (abs(mine - theirs)[..., :3].max(axis=2) < _SAME_COLOR)).sum(axis=1)
        continues = (met >= _EDGE // 4) & (met >= 0.75 * either) & (alike >= 0.5 * met)
        # Two outlines that touch are two things.
        continues &= (meeting & (mine[..., :3].max(axis=2) > _OUTLINE)).any(axis=1)
        if side == EAST:
            possible = one["oversize"] == other["oversize"]
        else:
            possible = ~(one["oversize"] | other["oversize"])
        kinds = STAMP * (beside & (met > 0)) + CONTINUES * continues + MEETS * (met >= _EDGE // 2)
        return np.asarray(kinds * (possible & (one["shift"] == other["shift"]).all(axis=1)))

    def _role(self, layer: TileLayer, gid: int) -> Role:
        if (tile := self._document.tilesets.tile(gid)) is None:
            return Role.NONE
        holders: list[Any] = [tile, *layer.lineage()]
        answers = (UPRIGHT.find(holder.properties, holder.where) for holder in holders)
        upright = next((each for each in answers if each is not None), None)
        if not upright and self._guesses.is_hidden(layer, tile):
            return Role.NONE
        if upright is not None:
            return Role.UPRIGHT if upright else Role.FLAT
        if not self._guesses.enabled or layer.mode != "normal" or layer.tint[3] < 0.6:
            return Role.FLAT
        if tile.wang and not words(*tile.wang) & vocabulary.BUILT:
            return Role.FLAT  # Terrain brushes paint the ground.
        stated = stated_patch(layer, tile)
        if stated.terrain == MOUNTAIN and self._guesses.land_rises:
            return Role.FLAT  # It rises with the land.
        if stated.terrain == FOREST and _is_carpet(tile, self._document.tile_size):
            return Role.FLAT  # Trees grow on it.
        named = tile_words(layer, tile)
        seems_flat = named & vocabulary.FLAT or stated.solid is False
        return Role.FLAT if seems_flat and not named & vocabulary.TALL else Role.UNDECIDED

    def _describe(self, traits: Any, layer: TileLayer, gid: int) -> None:
        tile, cell = self._document.tilesets.tile(gid), self._document.tile_size
        assert tile is not None
        frame = np.ascontiguousarray(TilePlacement.in_cell(tile, gid, cell).frames()[0])
        is_opaque = frame.min() >= OPAQUE and layer.tint[3] == 1
        traits["opaque"] = is_opaque and frame.shape >= cell[::-1]
        traits["shift"] = np.rint(np.divide(layer.offset, cell)).clip(-1e6, 1e6)
        traits["half_painted"] = np.count_nonzero(frame >> 31) > 0.45 * frame.size
        traits["blue"] = is_blue(frame[::2, ::2, None].copy().view(np.uint8)).mean() > 0.4
        traits["overhead"] = is_overhead(layer)
        traits["oversize"] = len(frame) > cell[1] or frame.shape[1] > cell[0]
        traits["named_tall"] = bool(tile_words(layer, tile) & vocabulary.TALL or tile.wang)
        if frame.shape[1] == cell[0]:  # Any other tile lines up with no neighbour.
            for side, line in enumerate((frame[:, 0], frame[:, -1], frame[0], frame[-1])):
                sampled = line[(np.arange(_EDGE) * 2 + 1) * len(line) // (2 * _EDGE)]
                traits["edges"][side] = sampled[:, None].view(np.uint8)
            traits["open"] = (traits["edges"][..., 3] > 127).mean(axis=1)
        tileset = tile.tileset
        place = [(tile.box[n] - tileset.margin) // (tile.size[n] + tileset.spacing) for n in (0, 1)]
        column, row = place[::-1] if gid & FLIP_DIAGONAL else place
        traits["place"] = -column if gid & FLIP_X else column, -row if gid & FLIP_Y else row
        traits["sheet"] = id(tile.sheet) * 8 + (gid >> FLIP_SHIFT)


def _is_carpet(tile: Tile, cell: tuple[int, int]) -> bool:
    """Whether a tile fills its cell from side to side, as treetops do and one tree does not."""
    painted = channels_of(tile)[..., 3] > 127
    sides = painted[:, :2].any(axis=1).mean(), painted[:, -2:].any(axis=1).mean()
    return bool(tile.size == cell and painted.mean() > 0.6 and min(sides) > 0.25)
