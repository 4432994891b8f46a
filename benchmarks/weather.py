"""The sample with its light, water and weather, against the sample with all of that off."""

from dataclasses import fields, replace

from game import frames
from report import costs

import worldmap

_OFF = {each.name: False for each in fields(worldmap.Look) if each.name.startswith("show_")}
_OFF |= {"cloud_height": 0, "cloud_shadows": 0, "day_length": 0}
_TIMES = {
    "noon": ({}, 1.25),
    "dusk": ({"hour": 17.6}, 1.5),
    "a rainy night": ({"hour": 23, "weather": "rain"}, 1.5),
}


def timed(sampler: str, settings: dict):
    world = worldmap.World(worldmap.SAMPLE_MAP)
    world.look = replace(world.look, **settings)
    return frames(sampler, finished=sampler == "numpy", world=world, count=150)[0]


def run() -> None:
    for sampler, what in ("numpy", "numpy, finished"), ("gl", "GL, game thread"):
        for name, (settings, most) in _TIMES.items():
            # A shared machine's speed drifts, so the two take turns, and the middle round counts.
            rounds = [(timed(sampler, settings), timed(sampler, _OFF).median) for _ in range(3)]
            rounds.sort(key=lambda pair: pair[0].median / pair[1])
            costs(f"{name}, {what}", *rounds[1], most if sampler == "numpy" else 1.25)
