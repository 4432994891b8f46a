"""The world to pixels: the render system and the two samplers."""
