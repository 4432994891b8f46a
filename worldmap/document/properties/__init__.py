"""Every property that an author writes in Tiled, defined once."""
