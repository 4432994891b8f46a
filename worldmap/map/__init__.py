"""Documents to arrays: ground, data texture, heights, regions and objects."""
