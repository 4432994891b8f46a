"""The distinct figures of a map, so that a thousand trees share one picture and one verdict."""

from collections import defaultdict
from typing import Any

import numpy as np

from worldmap.core.arrays import Indices
from worldmap.core.noise import scrambled
from worldmap.document.model import Document
from worldmap.map.scenery.figure import Figure, ScatteredFigure
from worldmap.map.scenery.grouping import Parts
from worldmap.map.scenery.tiles import Role, Tiles


class Catalogue:
    """Numbers each arrangement of tiles.

    Attributes:
        figures: Those met so far. It only grows.
    """

    def __init__(self, document: Document, tiles: Tiles) -> None:
        self._document, self._tiles = document, tiles
        self.figures: list[Any] = []
        self._scattered: dict[ScatteredFigure, int] = {}
        self._by_hash: dict[int, int] = {}

    def first_of(self, figures: list[ScatteredFigure]) -> int:
        """Return the number of the first of some scattered figures. The others follow it."""
        if figures[0] not in self._scattered:
            self._scattered[figures[0]] = len(self.figures)
            self.figures += figures
        return self._scattered[figures[0]]

    def numbers(self, parts: Parts, groups: Indices) -> Indices:
        """Return the figure of each of some groups, making those that are new."""
        box = parts.box
        across, down = parts.column - box.left[parts.group], parts.row - box.bottom[parts.group]
        # The sum of its parts' hashes identifies a group, whatever their order.
        hashes = np.zeros(len(box.left), np.uint64)
        np.add.at(hashes, parts.group, scrambled((parts.number * 256 + across) * 256 - down))
        distinct, first, which = np.unique(hashes[groups], return_index=True, return_inverse=True)
        fresh = {
            group: key
            for key, group in zip(distinct.tolist(), groups[first].tolist(), strict=True)
            if key not in self._by_hash
        }
        members: dict[int, list[Any]] = defaultdict(list)
        for n in np.flatnonzero(np.isin(parts.group, list(fresh))).tolist():
            layer, gid = self._tiles.sources[parts.number.item(n)]
            members[parts.group.item(n)].append((layer, gid, across.item(n), down.item(n)))
        upright = parts.any(parts.trait("role") == Role.UPRIGHT)
        for group, key in fresh.items():
            self._by_hash[key] = len(self.figures)
            self.figures.append(Figure(members[group], self._document, upright.item(group)))
        return np.array([self._by_hash[key] for key in distinct.tolist()], np.intp)[which]
