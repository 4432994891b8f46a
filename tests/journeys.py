"""What the travel tests share."""

import numpy as np
from mapkit import thing, write_map
from PIL import Image

from worldmap.ecs.components.core import Transform
from worldmap.ecs.world import World


class Log:
    """Hears every event of a world."""

    def __init__(self, world):
        self.events = []
        world.push_handlers(**{name: self._recorder(name) for name in world.event_types})

    def _recorder(self, name):
        return lambda *args: self.events.append((name, *args))

    def of(self, name):
        return [
            event[1] if len(event) == 2 else event[1:] for event in self.events if event[0] == name
        ]

    def names(self, name):
        return [each.name for each in self.of(name)]


def field(width, height=None, ground="."):
    return [ground * width] * (height or width)


def world_of(folder, rows, start=None, things=(), seed=0, heading=0.0, **properties):
    player = [thing("player", *start, heading=heading)] if start else []
    return World(write_map(folder, rows, [*player, *things], **properties), seed=seed)


def vehicle(kind, x, y, **properties):
    return thing("vehicle", x, y, name=kind, kind_=kind, **properties)


def hilly(folder, height_of, side, start, things=(), ground=".", **properties):
    """Return a world whose height at (x, y) is `height_of(x, y)`, which is never negative."""
    centres = (np.arange(side * 2) + 0.5) / 2
    heights = height_of(*np.meshgrid(centres, centres))
    top = float(heights.max())
    Image.fromarray(np.rint(heights / top * 65535).astype(np.uint16)).save(folder / "heights.png")
    rows = field(side, ground=ground)
    return world_of(
        folder, rows, start, things, heightmap="heights.png", height_scale=top, **properties
    )


def at(world, entity=None):
    return world.get(entity or world.player, Transform)


def spot(world, entity=None):
    return at(world, entity).x, at(world, entity).y


def hold(world, x, y, seconds):
    world.move(x, y)
    world.advance(seconds)


def go(world, x, y, seconds=120):
    """Travel to a point, and return whether the player got there."""
    ends = []
    world.push_handlers(on_route_end=lambda _, arrived: ends.append(arrived))
    if world.travel_to(x, y):
        world.advance(seconds, until=lambda: ends)
    world.pop_handlers()
    return ends[-1:] == [True]
