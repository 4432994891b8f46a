"""A Mode 7 RPG world map for the Arcade engine."""
