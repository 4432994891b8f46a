"""Draws sprites with numpy: large ones singly, and runs of small ones in one scatter."""

import numpy as np
from numpy.typing import NDArray

from worldmap.core.pixels import Pixels
from worldmap.render.cpu.sprites_large import draw_one
from worldmap.render.cpu.sprites_small import Scatter, Stamps
from worldmap.render.cpu.visibility import SPAN, Skylines
from worldmap.render.layers import AHEAD_UNITS, ScreenSprite, Sprites

_LARGEST_STAMP = 60 * 60
_LARGEST_SOFT_STAMP = 16 * 16
_LARGEST_LEADING_STAMP = 48 * 48
_FEWEST_TO_SCATTER = 8
_ACROSS = np.linspace(0, 1, 6)[:, None]


def draw_sprites(
    frame: Pixels, sprites: Sprites, skylines: Skylines | None, stamps: Stamps
) -> None:
    """Draw sprites in order, behind any nearer land."""
    columns, cover = sprites.columns, np.full(len(sprites), -1)
    if skylines:
        cover, hidden = _cover(ScreenSprite(*columns), skylines)
        columns, cover = columns[:, ~hidden], cover[~hidden]
    if len(cover) < _FEWEST_TO_SCATTER:
        for row, index in zip(columns.T.tolist(), cover.tolist(), strict=True):
            draw_one(frame, sprites, ScreenSprite(*row), skylines, index, stamps.large)
        return
    every = ScreenSprite(*columns)
    solid = sprites.atlas.solid.take(every.picture) & (every.opacity == 256)
    # Soft ones that overlap in one scatter do not blend, which shows least under the solid ones.
    soft = np.where(np.logical_or.accumulate(solid), _LARGEST_SOFT_STAMP, _LARGEST_LEADING_STAMP)
    largest = np.where(every.skew, _LARGEST_SOFT_STAMP, np.where(solid, _LARGEST_STAMP, soft))
    small = (
        (every.width * every.height <= largest) & (every.cut == 0) & (every.shown == every.height)
    )
    run, singles = np.flatnonzero(small), np.flatnonzero(~small)
    scatter = Scatter(frame, sprites, ScreenSprite(*columns[:, run]), solid[run], stamps)
    scatter.clip(skylines, cover[run])
    for row, index, before in zip(
        columns[:, singles].T.tolist(),
        cover[singles].tolist(),
        run.searchsorted(singles).tolist(),
        strict=True,
    ):
        scatter.draw_up_to(before)
        draw_one(frame, sprites, ScreenSprite(*row), skylines, index, stamps.large)
    scatter.draw_up_to(len(run))


def _cover(sprites: ScreenSprite, skylines: Skylines) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Return the slice whose skyline cuts each sprite, or -1; and which are wholly hidden."""
    cover, count = skylines.at(sprites.ahead / AHEAD_UNITS), skylines.tops.shape[1]
    columns = ((sprites.left + _ACROSS * (sprites.width + SPAN)) * (1 / SPAN)).astype(np.intp)
    tops = skylines.tops.take(np.minimum(np.maximum(columns, 0), count - 1) + cover * count)
    swing = (sprites.skew != 0) * (sprites.width + sprites.height)
    cover[tops.min(axis=0) > sprites.top + sprites.shown + swing] = -1
    return cover, (cover >= 0) & (tops.max(axis=0) < sprites.top - swing)
