"""Lets a rule be written once and run on one body or billboard, or on a thousand.

numpy's cost for each call would swamp a lone walker, and Python's cost for each body would swamp
a crowd. So the rules use only operators and the functions of an `Ops`: `SCALAR` for one body's
plain numbers, and `ARRAY` for arrays.
"""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

Number = float
"""One body's number. Rules are type-checked as for one body, and an array of them works alike."""
Vector = complex
"""The same, of a vector: east + south * 1j."""
Values = Any
"""A number or an array, where the code asks which it has."""

TINY = 1e-12


@dataclass(frozen=True, slots=True)
class Ops:
    """The few functions that differ between numbers and arrays."""

    many: bool
    where: Callable[[Values, Values, Values], Values]
    minimum: Callable[[Number, Number], Number]
    maximum: Callable[[Number, Number], Number]
    clamp: Callable[[Number, Number, Number], Number]
    any: Callable[[Values], Any]
    largest: Callable[[Values], float]
    floor: Callable[[Number], Number]
    whole: Callable[[Values], Values]
    log2: Callable[[Values], Values]
    pick: Callable[[Values, Values], Values]
    atan2: Callable[[Number, Number], Number]
    turned: Callable[[Number], Vector]

    def shorten(self, vector: Vector, length: Number) -> Vector:
        """Return the vector, cut down to at most this length."""
        return vector * self.minimum(length / (abs(vector) + TINY), 1.0)

    def forward(self, heading: Number) -> Vector:
        """Return the unit vector of a heading in degrees."""
        return self.turned(heading * (math.pi / 180)) * -1j

    def heading(self, vector: Vector) -> Number:
        """Return a vector's heading in degrees, from -180 to 180."""
        return self.atan2(vector.real, -vector.imag) * (180 / math.pi)


def turn_between(start: Number, end: Number) -> Number:
    """Return the shortest turn from one heading to another, in degrees."""
    return (end - start + 180) % 360 - 180


SCALAR = Ops(
    many=False,
    where=lambda condition, yes, no: yes if condition else no,
    minimum=lambda a, b: a if a < b else b,  # Twice as fast as the built-in.
    maximum=lambda a, b: a if a > b else b,
    clamp=lambda value, low, high: (value if value < high else high) if value > low else low,
    any=bool,
    largest=float,
    floor=math.floor,
    whole=int,
    log2=math.log2,
    pick=lambda array, index: array.item(index),
    atan2=math.atan2,
    turned=lambda radians: cmath.rect(1, radians),
)
ARRAY = Ops(
    many=True,
    where=np.where,
    minimum=np.minimum,
    maximum=np.maximum,
    clamp=lambda values, low, high: np.minimum(np.maximum(values, low), high),
    any=np.count_nonzero,
    largest=np.maximum.reduce,
    floor=np.floor,
    whole=lambda values: values.astype(np.intp),
    log2=np.log2,
    pick=np.ndarray.take,
    atan2=np.arctan2,
    turned=lambda radians: np.cos(radians) + 1j * np.sin(radians),
)


def smoothstep(share: Values) -> Values:
    """Return a share, from 0 to 1, eased so that it starts and ends gently."""
    return share * share * (3 - 2 * share)


def eased(value: Values, ops: Ops = ARRAY) -> Values:
    """Return 0 up to 0, 1 from 1, and a smooth step between."""
    return smoothstep(ops.clamp(value, 0.0, 1.0))
