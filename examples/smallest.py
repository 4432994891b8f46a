"""The smallest game: walk, sail and fly over the sample world."""

import arcade

import worldmap

arcade.Window(1280, 720, "worldmap").run(worldmap.WorldMapView(worldmap.SAMPLE_MAP))
