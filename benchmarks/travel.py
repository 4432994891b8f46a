"""Steps, routes and saves, in frames of the flat baseline."""

import gc
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image
from report import Timing, costs, flat_ms, measure

from worldmap.ecs.components.billboard import Billboard
from worldmap.ecs.components.core import STEP, Body, Patrol, Route, Transform
from worldmap.ecs.components.vehicle_kind import default_art
from worldmap.ecs.world import World, resources_of
from worldmap.paths import SAMPLE_MAP
from worldmap.render.numpy_renderer import NumpyRenderer

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from mapkit import thing, write_map


def _noise(side: int, feature: int, seed: int) -> np.ndarray:
    coarse = np.random.default_rng(seed).random((side // feature,) * 2, np.float32)
    return np.asarray(Image.fromarray(coarse).resize((side, side), Image.Resampling.BICUBIC))


def _wilderness(folder: Path, side: int, scale: int = 0, hills: bool = False) -> Path:
    """Write a map of lakes, rocks and woods, with 10,000 trees and 500 shapes for each `scale`."""
    cells = np.where(_noise(side, 6, 0) > 0.6, "f", ".")
    cells[_noise(side, 3, 1) > 0.85] = "#"
    cells[_noise(side, 24, 2) < 0.2] = "~"
    spots = iter(np.random.default_rng(3).uniform(0, side, (10_500 * scale, 2)).tolist())
    things = [thing("", *next(spots), 1, 1, gid=5) for _ in range(10_000 * scale)]
    for number in range(250 * scale):
        things.append(thing("place", *next(spots), 2, 2, name=f"town {number}"))
        things.append(thing("region", *next(spots), 30, 30, name=f"{number}", encounters="slime"))
    relief = {"heightmap": "hills.png", "height_scale": 3.0} if hills else {}
    path = write_map(folder, ["".join(row) for row in cells], things, **relief)
    Image.fromarray((_noise(side, 12, 4).clip(0, 1) * 255).astype(np.uint8)).save(
        folder / "hills.png"
    )
    return path


def _steps(world: World) -> Timing:
    def steer(i: int) -> None:
        world.move(np.sin(i / 40).item(), np.cos(i / 40).item())

    world.update(1)
    return measure(lambda _: world.update(STEP), 300, steer)


def _crowded(path: Path, bodies: int) -> World:
    """Every body patrols without resting, and meets walls and its neighbours as it goes."""
    world, random = World(path), np.random.default_rng(5)
    for _ in range(bodies):
        corners = random.uniform(0, world.map.width, 2) + random.uniform(-8, 8, (3, 2))
        points = [(x, y) for x, y in corners.tolist()]
        world.spawn(*points[0], Body(), Patrol(points, True), Billboard(default_art("walker")))
    return world


def _far_routes(world: World, entity: int, count: int) -> Callable[[int], object]:
    """Return a function that plans to one of the farthest places that can be reached."""
    at, extent = world.get(entity, Transform), world.map.topology
    spots = np.random.default_rng(6).integers(0, extent.width, (4000, 2)) + 0.5
    order = np.argsort(-np.hypot(*extent.shortest(spots[:, 0] - at.x, spots[:, 1] - at.y)))
    ends = []
    for x, y in spots[order].tolist():
        if len(ends) < count and world.travel_to(x, y, entity):
            ends.append((x, y))
    return lambda i: world.travel_to(*ends[i % len(ends)], entity)


def _frames_with_routes(world: World, route: Callable[[int], object]) -> None:
    """Time the worst numpy frame from the asking until the traveller sets out."""
    renderer = NumpyRenderer(world, (1280, 720))

    def frame(_: int) -> None:
        world.update(STEP)
        renderer.render()

    ordinary = measure(frame).median
    for label, changes in (("", False), (", just after a tile changed", True)):
        worst, waits = [], []
        for i in range(10):
            if changes:
                world.map.set_tile("ground", 0, 0, 1 + i % 2)
            marks = [time.perf_counter()]
            route(i)
            while len(marks) == 1 or world.get(world.player, Route).waited:
                frame(i)
                marks.append(time.perf_counter())
            worst.append(1000 * np.diff(marks).max())
            waits.append(len(marks) - 1)
        name = f"route: across 1024x1024{label}, the worst of {max(waits)} frames"
        costs(name, Timing(*np.percentile(worst, [50, 99])), ordinary, 3)


def run() -> None:
    """Print the rows."""
    frame = flat_ms()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for label, hills in (("flat", False), ("on hills", True)):
            alone = _steps(World(_wilderness(folder, 256, hills=hills)))
            costs(f"step: the player alone, {label}", alone, frame, 1 / 50)
        costs("step: the sample, with its characters", _steps(World(SAMPLE_MAP)), frame)
        crowd = _crowded(_wilderness(folder, 256, 1), 1000)
        usual = _steps(crowd)
        costs("step: 1,000 bodies, 10,000 trees, 500 shapes", usual, frame, 1 / 5)
        hilly = _steps(_crowded(_wilderness(folder, 256, 1, hills=True), 1000))
        costs("step: the same on hills", hilly, frame, 1 / 5)
        tenfold = _steps(_crowded(_wilderness(folder, 810, 10), 10_000))
        costs("step: ten times that, against the flat one", tenfold, usual.median, 10)

        gc.collect()  # Or that world would be freed in the middle of a later row.
        sample = World(SAMPLE_MAP)
        ship = next(
            e
            for e, o in resources_of(sample).stage.level.objects.items()
            if o.properties.get("kind") == "ship"
        )
        costs(
            "route: across the sample on foot",
            measure(_far_routes(sample, sample.player, 10), 30),
            frame,
            1,
        )
        costs(
            "route: across the sample by ship", measure(_far_routes(sample, ship, 10), 30), frame, 1
        )
        wide = World(_wilderness(folder, 1024))
        route = _far_routes(wide, wide.player, 5)
        _frames_with_routes(wide, route)

        for label, world in (("the sample", sample), ("1,000 bodies", crowd)):
            path = folder / "save.json"
            costs(f"save: {label}", measure(lambda _, w=world, p=path: w.save(p), 20), frame)
            costs(f"restore: {label}", measure(lambda _, w=world, p=path: w.restore(p), 20), frame)


if __name__ == "__main__":
    run()
