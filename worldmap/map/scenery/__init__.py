"""Finds the trees, houses and fences among a map's tiles, and stands them up."""
