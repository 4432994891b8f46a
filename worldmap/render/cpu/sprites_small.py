"""Draws thousands of small sprites with numpy, as one list of pixels."""

import numpy as np
from numpy.typing import NDArray

from worldmap.core import pixels
from worldmap.core.pixels import FULL_GAINS, Pixels
from worldmap.render.cpu.sprites_large import Enlargements, margins
from worldmap.render.cpu.visibility import SPAN, Skylines
from worldmap.render.layers import ScreenSprite, Sprites

_MOST_STAMPS = 4096
_SKEW_SHIFT = 48
Stamp = tuple[NDArray[np.intp], Pixels]
"""The visible pixels of a picture at one size: their offsets in the frame, and their colours."""


class Stamps:
    """Remembers the scaled copies of small sprites, which recur from frame to frame."""

    def __init__(self) -> None:
        self._owner: object = None
        self._stamps: dict[int, Stamp] = {}
        self._skews, self.large = {0: 0}, Enlargements()

    def of(self, layer: Sprites, sprites: ScreenSprite, pitch: int) -> list[Stamp]:
        """Return each sprite's stamp, for a frame that is `pitch` pixels wide."""
        if self._owner != (owner := (layer.atlas, layer.steady, pitch)):
            self._owner, self._stamps, self._skews = owner, {}, {0: 0}
        keys = self._keys(sprites)
        if missing := set(keys).difference(self._stamps):
            users = dict(zip(keys, range(len(keys)), strict=True))
            for key in missing:
                sprite = ScreenSprite(*(field.item(users[key]) for field in sprites))
                self._stamps[key] = self._stamp(layer, sprite, pitch)
        found = list(map(self._stamps.__getitem__, keys))
        if len(self._stamps) > _MOST_STAMPS:  # To drop those in use too would be a hitch.
            self._stamps = {key: self._stamps[key] for key in keys if not key >> _SKEW_SHIFT}
            self._skews = {0: 0}
        return found

    def _keys(self, sprites: ScreenSprite) -> list[int]:
        """Return each sprite's picture, size and skew as one number."""
        shapes = sprites.picture << 26 | sprites.width << 13 | sprites.height
        if (skewed := np.flatnonzero(sprites.skew)).size:
            known = self._skews
            numbers = [known.setdefault(skew, len(known)) for skew in sprites.skew[skewed].tolist()]
            shapes[skewed] |= np.array(numbers) << _SKEW_SHIFT
        keys: list[int] = shapes.tolist()
        return keys

    def _stamp(self, layer: Sprites, sprite: ScreenSprite, pitch: int) -> Stamp:
        wider, taller = map(int, margins(sprite)) if sprite.skew else (0, 0)
        box = range(-wider, sprite.width + wider), range(-taller, sprite.height + taller)
        unshaded = sprite._replace(light=FULL_GAINS, overlay=0, opacity=256)
        scaled = self.large.of(layer, unshaded, *box)
        rows, columns = np.nonzero(scaled)
        return (rows - taller) * pitch + columns - wider, scaled[rows, columns]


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
        found = stamps.of(sprites, run, frame.shape[1])
        # `zip(*found)` would make an iterator for each, and set off the garbage collector.
        offsets = [stamp[0] for stamp in found] or [run.left]
        colors = [stamp[1] for stamp in found] or [frame[:0, 0]]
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
        """Drop the pixels that are past the frame's edges or behind land."""
        run, pitch = self._run, self._frame.shape[1]
        wider, taller = (
            (np.maximum(m, 0).astype(np.intp) for m in margins(run)) if run.skew.any() else (0, 0)
        )
        west, north = run.left - wider, run.top - taller
        beyond = (west + run.width + 2 * wider > pitch) | (
            north + run.height + 2 * taller > len(self._frame)
        )
        cut = np.flatnonzero((cover >= 0) | (west < 0) | (north < 0) | beyond)
        if not cut.size:
            return
        sizes = self._sizes[cut]
        index = np.arange(sizes.sum()) + (self._ends[cut] - np.cumsum(sizes) + sizes).repeat(sizes)
        left = west[cut].repeat(sizes)
        row = (self._addresses[index] - left) // pitch
        column = self._addresses[index] - row * pitch
        lost = (column < 0) | (column >= pitch) | (row < 0) | (row >= len(self._frame))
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
