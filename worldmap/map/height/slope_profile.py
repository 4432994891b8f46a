"""A line of land stored as runs of slope."""

import math
import struct
import zlib
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import ImageColor

from worldmap.core.sprite import Picture, open_picture

STEP, STEEPEST = 5, 80
_MOST_STEPS = STEEPEST // STEP
# Rounded, so that no platform's last digit can change the land.
_RISES = np.array(
    [round(math.tan(math.radians(angle)), 14) for angle in range(-STEEPEST, STEEPEST + 1, STEP)]
)
_HEADER = struct.Struct("<4sII")
_MAGIC = b"SLP1"
_MOST_RUNS = 2**26
_THREES = 3 ** np.arange(5)


class SlopeProfile:
    """Runs of slope from -80 to +80 degrees in steps of 5, starting at height 0 at x = 0.

    Args:
        angles: Degrees, one for each run.
        lengths: One length for all runs, or one each. Heights are in the same unit.

    Attributes:
        length: Of the whole profile.
    """

    def __init__(self, angles: ArrayLike, lengths: ArrayLike = 1) -> None:
        degrees, lengths = np.asarray(angles, float).reshape(-1), np.asarray(lengths, float)
        allowed = (abs(degrees) <= STEEPEST) & (np.round(degrees / STEP) * STEP == degrees)
        if not allowed.all():
            wrong = degrees[~allowed][0]
            raise ValueError(f"an angle must be a multiple of 5 from -80 to 80, not {wrong:g}")
        if not 0 < len(degrees) <= _MOST_RUNS or lengths.size not in (1, len(degrees)):
            raise ValueError(
                f"a profile needs from 1 to {_MOST_RUNS} angles, and one length or one for each, "
                f"not {len(degrees)} and {lengths.size}"
            )
        if not ((lengths > 0) & (lengths < 2**53)).all():
            raise ValueError(f"a run's length must be positive and finite, not {lengths}")
        self.angles: NDArray[np.int64] = degrees.astype(np.int64)
        self.angles.flags.writeable = False
        self.lengths = np.broadcast_to(lengths.reshape(-1).copy(), degrees.shape)
        self._rises = _RISES[self.angles // STEP + _MOST_STEPS]
        self._starts = np.concatenate([[0], np.cumsum(self.lengths)])
        self._heights = np.concatenate([[0], np.cumsum(self._rises * self.lengths)])
        self.length = float(self._starts[-1])

    @classmethod
    def from_runs(cls, runs: Iterable[tuple[float, float]]) -> "SlopeProfile":
        """Make a profile from (angle, length) pairs."""
        pairs = list(runs)
        return cls([angle for angle, _ in pairs], [length for _, length in pairs])

    @classmethod
    def from_noise(cls, noise: Any, roughness: ArrayLike, run: float = 1) -> "SlopeProfile":
        """Grow land from grey noise, starting level.

        Args:
            noise: Values from 0 to 255, as bytes, a sequence, an array or a grey PIL image.
            roughness: From 0 to 128, once or for each value. A value of at least 256 - roughness
                turns the slope up a step, and one under roughness turns it down.
            run: The length of each value's run.
        """
        greys = np.asarray(memoryview(noise) if isinstance(noise, bytes) else noise).reshape(-1)
        rough = np.asarray(roughness, float).reshape(-1)
        if not ((greys >= 0) & (greys <= 255)).all():
            raise ValueError(f"noise must be from 0 to 255, not {greys.min()} to {greys.max()}")
        if rough.size not in (1, greys.size) or not ((rough >= 0) & (rough <= 128)).all():
            raise ValueError(
                f"roughness must be from 0 to 128, once or for each of {greys.size} values, "
                f"not {rough}"
            )
        turns = (greys >= 256 - rough).astype(int) - (greys < rough)
        steps = accumulate(turns.tolist(), _turned, initial=0)
        return cls(STEP * np.fromiter(steps, int)[1:], run)

    @classmethod
    def from_strip(
        cls, picture: Picture, palette: Mapping[Any, float], run: float = 1
    ) -> "SlopeProfile":
        """Read the top row of a picture in which each colour is one angle.

        Args:
            palette: Degrees for each colour, given as an RGB tuple, "#rrggbb" or a name.
            run: The length that each pixel stands for.
        """
        angles = {
            tuple(ImageColor.getrgb(colour) if isinstance(colour, str) else colour)[:3]: angle
            for colour, angle in palette.items()
        }
        row = np.asarray(open_picture(picture))[0, :, :3]
        starts = np.flatnonzero(np.r_[True, (row[1:] != row[:-1]).any(axis=1)])
        colours = [tuple(colour) for colour in row[starts].tolist()]
        for x, colour in zip(starts, colours, strict=True):
            if colour not in angles:
                raise ValueError(f"pixel {x} of the strip is {colour}, which is not in the palette")
        return cls([angles[colour] for colour in colours], np.diff(starts, append=len(row)) * run)

    @overload
    def height_at(self, x: float) -> float: ...
    @overload
    def height_at(self, x: NDArray[Any] | list[float]) -> NDArray[np.float64]: ...
    def height_at(self, x: Any) -> Any:
        """Return the height at a distance, or at an array of them. Past each end it is level."""
        along = np.clip(np.asarray(x, float), 0, self.length)
        if np.isnan(along).any():
            raise ValueError("a distance along a profile must be a number, not nan")
        run = np.minimum(np.searchsorted(self._starts, along, "right"), len(self.angles)) - 1
        heights = self._heights[run] + (along - self._starts[run]) * self._rises[run]
        return heights if np.ndim(x) else float(heights)

    def to_bytes(self) -> bytes:
        """Return the profile in about 1.6 bits a run, if it was grown from noise."""
        turns = np.diff(self.angles // STEP, prepend=0)
        # Five turns of -1, 0 or 1 fit in a byte. The rest of a sharper turn follows them.
        small = turns.clip(-1, 1)
        packed = np.pad(small + 1, (0, -len(turns) % 5)).reshape(-1, 5) @ _THREES
        lengths = self.lengths[:1] if np.ptp(self.lengths) == 0 else self.lengths
        parts = packed.astype("u1"), (turns - small).astype("i1"), lengths.astype("<f8")
        body = zlib.compress(b"".join(part.tobytes() for part in parts), 9)
        return _HEADER.pack(_MAGIC, len(turns), len(lengths)) + body

    @classmethod
    def from_bytes(cls, stored: bytes) -> "SlopeProfile":
        """Read what `to_bytes` wrote. Anything else is a `ValueError`."""
        try:
            magic, runs, lengths = _HEADER.unpack_from(stored)
            fives, inflater = -(-runs // 5), zlib.decompressobj()
            if magic != _MAGIC or not lengths <= runs <= _MOST_RUNS:
                raise ValueError("its header is wrong")
            body = inflater.decompress(stored[_HEADER.size :], fives + runs + 8 * lengths + 1)
            if not inflater.eof:
                raise ValueError("its length is wrong")
            small = np.frombuffer(body, "u1", fives)[:, None] // _THREES % 3 - 1
            turns = small.reshape(-1)[:runs] + np.frombuffer(body, "i1", runs, fives)
            return cls(STEP * np.cumsum(turns), np.frombuffer(body, "<f8", lengths, fives + runs))
        except (struct.error, zlib.error, ValueError) as error:
            raise ValueError(f"these bytes are not a slope profile: {error}") from None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_bytes, (self.to_bytes(),)


def _turned(steps: int, turn: int) -> int:
    return steps + turn if abs(steps + turn) <= _MOST_STEPS else steps
