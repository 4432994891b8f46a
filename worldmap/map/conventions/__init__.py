"""How maps that were not made for worldmap mark their walls, their water and their start."""
