"""Tools for making maps: the starter game, Tiled's types, the checker and live reload."""
