"""The names of the array types."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Float64s = NDArray[np.float64]
Float32s = NDArray[np.float32]
Indices = NDArray[np.intp]
Ints = NDArray[Any]
Mask = NDArray[np.bool_]
Point = tuple[float, float]
