"""Every sprite frame in use, with smaller copies, in one flat array that both samplers address."""

from bisect import bisect_right
from itertools import accumulate
from weakref import WeakKeyDictionary

import numpy as np
from PIL import Image

from worldmap.core.pixels import Pixels, pack, shrink
from worldmap.core.sprite import Sprite

LEVELS = 5
_SPARE_TEXELS = 1 << 20
_Entry = tuple[dict[tuple[int, int], int], list[float]]
"""The picture of each facing and frame that has been shown, and the second at which each ends."""


class SpriteAtlas:
    """Pictures by number. A frame is `LEVELS` pictures in a row, each half the size of the last.

    Attributes:
        layout: (3, pictures) where each starts in `texels`, and its width and height.
        solid: For each picture, whether every pixel is either opaque or clear.
        headroom: For each picture, the fraction of its height that is clear at the top.
        base: For each picture, the fraction of its width that touches the ground.
        used: How many texels are filled. They only ever grow; to drop some, start a new atlas.
    """

    def __init__(self) -> None:
        self.texels: Pixels = np.zeros(1 << 14, np.uint32)
        self.layout = np.zeros((3, 64), np.intp)
        self.solid = np.zeros(64, bool)
        self.headroom, self.base = np.zeros((2, 64))
        self.used = 0
        self._count = 0
        self._sprites: WeakKeyDictionary[Sprite, _Entry] = WeakKeyDictionary()

    def picture(self, number: int) -> Pixels:
        """Return one picture, shaped (height, width)."""
        start, width, height = self.layout[:, number].tolist()
        return self.texels[start : start + width * height].reshape(height, width)

    def frame(self, sprite: Sprite, heading: float, seconds: float) -> int:
        """Return the picture of a sprite that is turned `heading` from the line of sight."""
        if (entry := self._sprites.get(sprite)) is None:
            entry = self._sprites[sprite] = {}, list(accumulate(sprite.durations))
        numbers, ends = entry
        facings = len(sprite.frames)
        # On a diagonal, a figure with four facings shows its side and does not flicker.
        facing = round(heading % 360 * facings / 360 + _side_bias(heading, facings)) % facings
        moment = bisect_right(ends, seconds % ends[-1]) % len(ends) if seconds and ends[-1] else 0
        if (facing, moment) not in numbers:  # A whole sheet at once would be a hitch.
            numbers[facing, moment] = self._count
            self._add_frame(sprite.frames[facing][moment])
        return numbers[facing, moment]

    @property
    def cluttered(self) -> bool:
        """Whether most of the texels belong to sprites that no longer exist."""
        return self.used > _SPARE_TEXELS and self.used > 4 * sum(
            len(sprite.frames) * sum(frame.width * frame.height for frame in sprite.frames[0])
            for sprite in self._sprites
        )

    def _add_frame(self, image: Image.Image) -> None:
        full = pack(image)
        hard_edged = np.isin(full >> 24, (0, 255)).all()
        for level in range(LEVELS):
            size = (-(-image.width >> level), -(-image.height >> level))
            picture = shrink(full, *size)
            self._append(_hardened(picture) if hard_edged and level else picture)
            self.solid[self._count - 1] = hard_edged
        (columns,) = np.nonzero(full[len(full) * 3 // 4 :].any(axis=0))
        self.base[self._count - LEVELS] = (
            (np.ptp(columns) + 1) / image.width if columns.size else 0.5
        )

    def _append(self, picture: Pixels) -> None:
        end = self.used + picture.size
        if end > len(self.texels):
            self.texels = np.pad(self.texels, (0, 2 * end - len(self.texels)))
        if self._count == self.layout.shape[1]:
            self.layout = np.pad(self.layout, ((0, 0), (0, self._count)))
            self.solid = np.pad(self.solid, (0, self._count))
            self.headroom = np.pad(self.headroom, (0, self._count))
            self.base = np.pad(self.base, (0, self._count))
        self.texels[self.used : end] = picture.ravel()
        self.layout[:, self._count] = (self.used, *picture.shape[::-1])
        self.headroom[self._count] = picture.any(axis=1).argmax() / len(picture)
        self.used, self._count = end, self._count + 1


def _side_bias(heading: float, facings: int) -> float:
    if facings != 4:
        return 0.0
    return 0.05 if heading % 180 < 90 else -0.05


def _hardened(picture: Pixels) -> Pixels:
    """Make each pixel opaque or clear again, so that shrunken pixel art needs no blending."""
    channels = picture[..., None].view(np.uint8).astype(np.uint32)
    alpha = channels[..., 3:]
    solid = channels * 255 // np.maximum(alpha, 1) * (alpha >= 112)
    return solid.astype(np.uint8).view(np.uint32)[..., 0]
