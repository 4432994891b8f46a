"""Tiled's maps, tilesets and templates, in XML or JSON."""
