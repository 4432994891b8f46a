"""Cells of data as blocks of 8x8 patches, each distinct block stored once."""

import numpy as np

from worldmap.core.grids import Grid, map_pairs
from worldmap.document import limits
from worldmap.map.surfaces.surface import NOTHING, SurfaceOverride

DETAIL = 8
"""Samples along a tile's side."""


class Blocks:
    """Numbers patches and blocks, and lays one block on another. Number 0 of each sets nothing.

    Attributes:
        patches: The distinct patches.
        blocks: The distinct blocks, each the bytes of (DETAIL, DETAIL) uint32 patch numbers.
    """

    def __init__(self, where: str) -> None:
        self._where = where
        self.patches: list[SurfaceOverride] = []
        self.blocks: list[bytes] = []
        self._patch_numbers: dict[SurfaceOverride, int] = {}
        self._block_numbers: dict[bytes, int] = {}
        self._laid: dict[tuple[int, int], int] = {}
        self.uniform(self.patch(NOTHING))

    def patch(self, patch: SurfaceOverride) -> int:
        """Return a patch's number."""
        number = self._patch_numbers.setdefault(patch, len(self.patches))
        if number == len(self.patches):
            self.patches.append(patch)
        return number

    def uniform(self, patch: int) -> int:
        """Return the number of the block that is one patch all over."""
        return self._number(np.uint32(patch).tobytes() * DETAIL**2)

    def numbers(self, samples: Grid) -> list[int]:
        """Return the number of each block of (..., DETAIL, DETAIL) patch numbers."""
        contents, size = samples.astype(np.uint32).tobytes(), 4 * DETAIL**2
        return [self._number(contents[i : i + size]) for i in range(0, len(contents), size)]

    def samples(self, numbers: list[int] | range) -> Grid:
        """Return (n, DETAIL * DETAIL) patch numbers."""
        contents = b"".join([self.blocks[number] for number in numbers])
        return np.frombuffer(contents, np.uint32).reshape(-1, DETAIL**2)

    def lay(self, below: Grid, above: Grid) -> Grid:
        """Return the blocks that result from laying one array of blocks on another."""
        return map_pairs(below, above, self._lay_blocks) if below.any() else above

    def _number(self, block: bytes) -> int:
        number = self._block_numbers.setdefault(block, len(self.blocks))
        if number == len(self.blocks):
            self.blocks.append(block)
        return number

    def _lay_blocks(self, below: Grid, above: Grid) -> list[int]:
        pairs = list(zip(below.tolist(), above.tolist(), strict=True))
        if fresh := [pair for pair in pairs if all(pair) and pair not in self._laid]:
            limits.STACKS.check(len(self._laid) + len(fresh), self._where)
            under, over = (self.samples(list(side)) for side in zip(*fresh, strict=True))
            laid = self.numbers(map_pairs(under, over, self._lay_patches))
            self._laid.update(zip(fresh, laid, strict=True))
        return [self._laid.get(pair) or pair[0] or pair[1] for pair in pairs]

    def _lay_patches(self, below: Grid, above: Grid) -> list[int]:
        patches = self.patches
        return [self.patch(patches[a].over(patches[b])) for b, a in zip(below, above, strict=True)]
