"""The colour of the light through the day."""

import numpy as np

from worldmap.core.pixels import Light

_NIGHT = (92, 112, 176)
_LIGHT_BY_HOUR = {
    0.0: _NIGHT,
    4.5: _NIGHT,
    6.0: (232, 178, 178),
    8.0: (256, 256, 256),
    16.0: (256, 256, 256),
    18.0: (256, 182, 132),
    19.0: (168, 120, 160),
    20.5: _NIGHT,
}
_HOURS = np.array(list(_LIGHT_BY_HOUR))
_CHANNELS = np.array(list(_LIGHT_BY_HOUR.values()), np.float64).T.copy()


def light_at(hour: float) -> Light:
    """Return the light at a time of day, from 0 to 24."""
    red, green, blue = (round(float(np.interp(hour, _HOURS, channel))) for channel in _CHANNELS)
    return red, green, blue
