"""The sample with its light, water and weather, against the sample with all of that off."""

from dataclasses import astuple, fields, replace

import numpy as np
from game import settle, walk
from report import Timing, costs, measure

import worldmap

_OFF = {each.name: False for each in fields(worldmap.Look) if each.name.startswith("show_")}
_OFF |= {"cloud_height": 0, "cloud_shadows": 0, "day_length": 0}
_TIMES = {
    "noon": ({}, 1.25),
    "dusk": ({"hour": 17.6}, 1.5),
    "a rainy night": ({"hour": 23, "weather": "rain"}, 1.5),
}


def walker(sampler: str, settings: dict):
    world = worldmap.World(worldmap.SAMPLE_MAP)
    world.look = replace(world.look, **settings)
    return walk(sampler, world, drawn=sampler == "numpy")


def run() -> None:
    for sampler, what in ("numpy", "numpy, finished"), ("gl", "GL, game thread"):
        for name, (settings, most) in _TIMES.items():
            # A shared machine's speed drifts, so the two take turns, ten frames at a time.
            pair, spent = (walker(sampler, settings), walker(sampler, _OFF)), ([], [])
            for _ in range(30):
                for frame, times in zip(pair, spent, strict=True):
                    times += [measure(frame, 9, settle)]
            ours, plain = (Timing(*np.median([astuple(each) for each in a], axis=0)) for a in spent)
            costs(f"{name}, {what}", ours, plain.median, most if sampler == "numpy" else 1.25)
