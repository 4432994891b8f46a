"""Sky, fog, clouds and daylight."""
