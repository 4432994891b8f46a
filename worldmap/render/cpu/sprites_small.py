"""Draws thousands of small sprites with numpy, as one list of pixels."""

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.pixels import FULL_GAINS, Pixels
from worldmap.render.cpu.sprites_large import stretch
from worldmap.render.cpu.visibility import SPAN, Skylines
from worldmap.render.layers import ScreenSprite, Sprites
from worldmap.render.textures.sprite_atlas import SpriteAtlas

_MOST_STAMPS = 4096
Stamp = tuple[NDArray[np.intp], Pixels]
"""The visible pixels of a picture at one size: their offsets in the frame, and their colours."""


class Stamps:
    """Remembers the scaled copies of small sprites, which recur from frame to frame."""

    def __init__(self) -> None:
        self._owner: tuple[SpriteAtlas, int] | None = None
        self._stamps: dict[int, Stamp] = {}

    def of(self, atlas: SpriteAtlas, sprites: ScreenSprite, pitch: int) -> list[Stamp]:
        """Return each sprite's stamp, for a frame that is `pitch` pixels wide."""
        if self._owner != (atlas, pitch) or len(self._stamps) > _MOST_STAMPS:
            self._owner, self._stamps = (atlas, pitch), {}
        keys = (sprites.picture << 32 | sprites.width << 16 | sprites.height).tolist()
        for key in set(keys).difference(self._stamps):
            width, height = key >> 16 & 0xFFFF, key & 0xFFFF
            scaled = stretch(atlas.picture(key >> 32), width, height, range(width), range(height))
            rows, columns = np.nonzero(scaled)
            self._stamps[key] = rows * pitch + columns, scaled[rows, columns]
        return list(map(self._stamps.__getitem__, keys))


class Scatter:
    """The pixels of many sprites, shaded together and scattered in order."""

    def __init__(
        self,
        frame: Pixels,
        sprites: Sprites,
        run: ScreenSprite,
        solid: NDArray[np.bool_],
        stamps: Stamps,
    ) -> None:
        self._frame, self._run, self._drawn = frame, run, 0
        found = stamps.of(sprites.atlas, run, frame.shape[1])
        offsets, colors = zip(*found, strict=True) if found else ([run.left], [frame[:0, 0]])
        self._sizes = sizes = np.fromiter(map(len, offsets), np.intp, len(found))
        self._ends = np.concatenate([[0], np.cumsum(sizes)])
        self._addresses, self._colors = np.concatenate(offsets), np.concatenate(colors)
        self._addresses += (run.top * frame.shape[1] + run.left).repeat(sizes)
        if (run.light != FULL_GAINS).any():
            pixels.multiply(self._colors, run.light.repeat(sizes))
        # Far sprites come first, so the fogged ones are one run; so are the shadows, which blend.
        self._soft = int(np.flatnonzero(~solid).max(initial=-1)) + 1
        fogged = max(int(np.flatnonzero(run.overlay).max(initial=-1)) + 1, self._soft)
        overlays = run.overlay[:fogged].astype(np.uint32).repeat(sizes[:fogged])
        soft = self._ends[self._soft]
        pixels.over(overlays[soft:], self._colors[soft : len(overlays)], in_place=True)
        if soft:
            opacity = run.opacity[: self._soft].astype(np.uint32).repeat(sizes[: self._soft])
            self._colors[:soft] = pixels.scale(
                pixels.atop(overlays[:soft], self._colors[:soft]), opacity
            )

    def clip(self, skylines: Skylines | None, cover: NDArray[np.intp]) -> None:
        """Drop the pixels that are past the frame's sides or behind land."""
        run, pitch = self._run, self._frame.shape[1]
        cut = np.flatnonzero((cover >= 0) | (run.left < 0) | (run.left + run.width > pitch))
        if not cut.size:
            return
        sizes = self._sizes[cut]
        index = np.arange(sizes.sum()) + (self._ends[cut] - np.cumsum(sizes) + sizes).repeat(sizes)
        left = run.left[cut].repeat(sizes)
        row = (self._addresses[index] - left) // pitch
        column = self._addresses[index] - row * pitch
        lost = (column < 0) | (column >= pitch)
        if skylines:
            cover = cover[cut].repeat(sizes)
            traced = cover * skylines.tops.shape[1] + column // SPAN
            first = skylines.tops.take(traced, mode="clip")
            second = skylines.tops.take(traced + 1, mode="clip")
            along = ((column & (SPAN - 1)).astype(np.float32) + 0.5) / SPAN
            lost |= (cover >= 0) & (
                row.astype(np.float32) + 0.5 >= first + (second - first) * along
            )
        # They are sent to the spare row under the frame, which is cheaper than taking them out.
        self._addresses[index[lost]] = self._frame.size

    def draw_up_to(self, count: int) -> None:
        """Draw those of the first `count` sprites that are still waiting."""
        assert self._frame.base is not None
        flat = self._frame.base.reshape(-1)
        for end in (min(count, self._soft), count):
            if end > self._drawn:
                some = slice(self._ends[self._drawn], self._ends[end])
                addresses, colors = self._addresses[some], self._colors[some]
                # Where an address repeats, the last value stays: the nearer sprite's.
                flat[addresses] = (
                    pixels.over(colors, flat[addresses]) if end <= self._soft else colors
                )
                self._drawn = end
