"""Cameras to scanline tables; project and pick; effects."""
