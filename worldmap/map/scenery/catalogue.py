"""The distinct figures of a map, so that a thousand trees share one picture and one verdict."""

from collections import defaultdict
from typing import Any

import numpy as np

from worldmap.core.arrays import Indices
from worldmap.core.noise import scrambled
from worldmap.document.model import Document
from worldmap.map.scenery.figure import Figure, Strewn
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
        self._strewn: dict[Strewn, int] = {}
        self._by_hash: dict[int, int] = {}

    def first_of(self, figures: list[Strewn]) -> int:
        """Return the number of the first of some scattered figures. The others follow it."""
        if figures[0] not in self._strewn:
            self._strewn[figures[0]] = len(self.figures)
            self.figures += figures
        return self._strewn[figures[0]]

    def numbers(self, parts: Parts, groups: Indices) -> Indices:
        """Return the figure of each of some groups, making those that are new."""
        box = parts.box
        across, down = parts.column - box.left[parts.group], parts.row - box.bottom[parts.group]
        np.add.at(
            hashes := np.zeros(len(box.left), np.uint64),
            parts.group,
            scrambled((parts.number * 256 + across) * 256 - down),
        )
        distinct, first, which = np.unique(hashes[groups], return_index=True, return_inverse=True)
        fresh = {
            group: key
            for key, group in zip(distinct.tolist(), groups[first].tolist(), strict=True)
            if key not in self._by_hash
        }
        members: dict[int, list[Any]] = defaultdict(list)
        for n in np.flatnonzero(np.isin(parts.group, list(fresh))).tolist():
            members[parts.group.item(n)].append(
                (*self._tiles.sources[parts.number.item(n)], across.item(n), down.item(n))
            )
        upright = parts.any(parts.trait("role") == Role.UPRIGHT)
        for group, key in fresh.items():
            self._by_hash[key] = len(self.figures)
            self.figures.append(Figure(members[group], self._document, upright.item(group)))
        return np.array([self._by_hash[key] for key in distinct.tolist()], np.intp)[which]
