"""How large a map may be. Each limit is checked before the memory that it guards is asked for."""

from dataclasses import dataclass

from worldmap.errors import MapError


@dataclass(frozen=True)
class Limit:
    """The most of something that a map may have, and what to do about having more."""

    most: int
    unit: str
    fix: str

    def check(self, amount: float, where: str) -> None:
        """Raise a `MapError` that starts with `where` if `amount` is too much."""
        if amount > self.most:
            raise MapError(
                f"{where}: {amount:.0f} {self.unit} is over the limit of {self.most}. {self.fix}."
            )


_SPLIT = "Split the world into smaller maps"
_VARY_LESS = "Merge layers, remove layer offsets, or use smaller pictures"

FILE_BYTES = Limit(2**30, "bytes", "Save the map with zlib compression")
SIDE = Limit(16384, "cells a side", _SPLIT)
CELLS = Limit(2**27, "cells", _SPLIT)
LAYER_CELLS = Limit(2**29, "cells in all layers together", "Merge some layers")
TILE_SIDE = Limit(4096, "pixels a side for a tile", "Put large pictures on an image layer")
IMAGE_PIXELS = Limit(2**27, "pixels", "Scale the picture down")
ALL_PIXELS = Limit(2**28, "pixels in all pictures together", "Scale some pictures down")
STACKS = Limit(2**19, "distinct stacks of tiles", _VARY_LESS)
STACK_PIXELS = Limit(2**28, "pixels in distinct stacks of tiles", _VARY_LESS)
TOP_DOWN_PIXELS = Limit(2**29, "pixels in one picture", "Draw a view of the map instead")
GROUP_DEPTH = Limit(64, "groups inside each other", "Move the layers up")
PROPERTY_DEPTH = Limit(32, "properties inside each other", "Check that no class contains itself")
PROPERTY_VALUES = Limit(2**16, "values in one property", "Use fewer classes inside classes")
TEMPLATE_DEPTH = Limit(8, "templates inside each other", "Check that no template uses itself")


def check_size(width: int, height: int, where: str) -> None:
    """Refuse a grid of cells that is too large."""
    SIDE.check(max(width, height), where)
    CELLS.check(width * height, where)
