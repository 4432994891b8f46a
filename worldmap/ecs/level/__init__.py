"""One map, ready to play."""
