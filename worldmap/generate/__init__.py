"""A seed to a whole world, as a Tiled map."""
