"""Lays films over rows of flat ground with numpy. Neighbouring pixels share one lookup."""

import numpy as np

from worldmap.core import pixels
from worldmap.core.arrays import Float32s, Float64s
from worldmap.core.pixels import Light, Pixels
from worldmap.projection.films import Film, Films, gains_over

_FINE, _COARSE = 4, 8  # Pixels that share.


def lay_films(colors: Pixels, lines: Float64s, stride: int, films: Films, light: Light) -> None:
    """Change (rows, n) colours, each `stride` pixels wide, that lie along a table's lines."""
    ahead = lines[1, :, None]
    shade, fine, haze, glow = (
        film if film and film.strength(ahead).any() else None
        for film in (films.shade, films.fine_shade, films.haze, films.glow)
    )
    if not (shade or fine or haze or glow):
        return
    sharing = max((_FINE if fine else _COARSE) // stride, 1)
    x = (np.arange(colors.shape[1] // sharing, dtype=np.float32) + 0.5) * (sharing * stride) - 0.5
    start, ahead, step = lines[:3, :, None].astype(np.float32)
    right = start + step * x
    east, south = (right * films.right[axis] + ahead * films.forward[axis] for axis in (0, 1))
    groups = colors.reshape(-1, sharing)
    if glow:
        strength = glow.strength(ahead).repeat(len(x))
        lit, shining = glow.shining(east.ravel(), south.ravel(), strength, light)
        pixels.multiply(
            near := groups.take(lit, 0),
            gains_over(shining, light).repeat(sharing).reshape(-1, sharing),
        )
        groups[lit] = near

    def left_by(film: Film | None) -> Float32s | float:
        return 1 - film.cover(east, south, film.strength(ahead)) if film else 1.0

    if shade or fine or haze:
        hazed = haze.cover(east, south, haze.strength(ahead)) if haze else 0 * east
        kept = ((1 - hazed) * left_by(shade) * left_by(fine) * 256).astype(np.uint32)
        if kept.min() < 256:
            pixels.scale(colors, kept.repeat(sharing, 1), in_place=True)
            if haze:
                sky = np.full(kept.shape, films.haze_color, np.uint32)
                colors += pixels.scale(sky, (hazed * 256).astype(np.uint32)).repeat(sharing, 1)
            colors |= pixels.OPAQUE
