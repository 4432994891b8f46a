"""What a picture's shape and colours suggest."""

from typing import NamedTuple

import numpy as np

from worldmap.core.pixels import Pixels, shrink
from worldmap.map.conventions.colors import is_blue

_PAINTED = 0xC0000000  # Fainter pixels are shadows.


class Looks(NamedTuple):
    """Measures of what is painted in a picture. Sizes are in cells, and the rest from 0 to 1.

    Attributes:
        fullness: How much of its box is painted.
        foot: How much of its width its lowest rows fill.
        stem: How much of what its lowest rows fill is in the middle half of its width.
        is_corner: It is cut off by its cells' edge on one side, and at the top or the bottom.
        contrast: The spread of its brightness.
        lopsided: How much its top differs from its bottom. A patch of ground has no up or down.
        watery: The share of blue in whichever half, top or bottom, has less. A blue roof has 0.
    """

    width: float = 0.0
    height: float = 0.0
    fullness: float = 0.0
    foot: float = 0.0
    stem: float = 0.0
    is_corner: bool = False
    contrast: float = 0.0
    lopsided: float = 0.0
    watery: float = 0.0

    @property
    def is_wide(self) -> bool:
        return self.width > 2.2

    @property
    def is_tall(self) -> bool:
        return self.height > 1.2

    @property
    def like_tree(self) -> bool:
        """Whether it is tall, and narrows to a foot as a tree or a signpost does."""
        is_slim = self.is_tall and self.width < min(self.height * 1.25, 6)
        return is_slim and self.foot < 0.5 and self.stem > 0.6 and self.fullness < 0.8


def measure(canvas: Pixels, cell: tuple[int, int]) -> Looks:
    """Measure a picture that is made of cells of some size."""
    rows, columns = np.nonzero(canvas >= _PAINTED)
    if not rows.size:
        return Looks()
    top, bottom, left, right = rows[0], rows[-1] + 1, columns.min(), columns.max() + 1
    picture = np.ascontiguousarray(canvas[top:bottom, left:right])
    height, width = picture.shape
    colors = picture[..., None].view(np.uint8)
    painted = picture >= _PAINTED
    blurred = shrink(picture, 4, 6)[..., None].view(np.uint8) / 255
    blue = is_blue(colors)

    def blueness(bands: int, band: int) -> float:
        rows = np.array_split(np.arange(height), min(bands, height))[band]
        return float(blue[rows].sum() / painted[rows].sum())

    foot = painted[-max(height // 10, 1) :]
    cut_west, cut_east = (canvas[:, [0, -1]] >= _PAINTED).sum(axis=0) > 0.8 * height
    cut_north, cut_south = (canvas[[0, -1]] >= _PAINTED).sum(axis=1) > 0.8 * width
    has_blue_roof = blueness(4, 0) > blueness(4, -1) + 0.5
    return Looks(
        width / cell[0],
        height / cell[1],
        fullness=painted.mean(),
        foot=foot.mean(),
        stem=foot[:, width // 4 : width - width // 4].sum() / foot.sum(),
        is_corner=cut_west != cut_east and cut_north != cut_south,
        contrast=(colors[painted, :3] @ [0.3, 0.6, 0.1]).std() / 255,
        lopsided=abs(blurred - blurred[::-1]).max(axis=2).mean(),
        watery=0.0 if has_blue_roof else min(blueness(2, 0), blueness(2, -1)),
    )
