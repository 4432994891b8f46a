"""Both samplers: flat, relief, effects and billboards."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from report import Timing, costs, faster, flat_ms, measure, relief_ms, warp_ms
from scenes import HALF_SKY, OVER_HILLS, flight, generated

import worldmap
from worldmap import effects

SIZES = ((480, 270), (640, 360), (960, 540), (1280, 720), (1920, 1080))
HD = (1280, 720)


@cache
def window():
    """Return the one window, which is as `worldmap play` opens it."""
    import arcade

    return arcade.Window(*HD, "benchmark", antialiasing=False, vsync=False)


def numpy_frames(world: worldmap.World, move: Callable[[int], None], size=HD) -> Timing:
    """Time `NumpyRenderer.render`."""
    renderer = worldmap.NumpyRenderer(world, size)
    return measure(lambda _: renderer.render(), between=move)


def gl_frames(draw: Callable[[], None], move: Callable[[int], None]) -> tuple[Timing, Timing]:
    """Time a draw on the game thread, and then until the driver has finished it."""
    ctx = window().ctx

    def settle(i: int) -> None:
        ctx.finish()
        ctx.gc()
        move(i)

    return measure(lambda _: draw(), between=settle), measure(
        lambda _: (draw(), ctx.finish()), between=settle
    )


def gl_world(world: worldmap.World, move: Callable[[int], None]) -> tuple[Timing, Timing]:
    """Time `ArcadeRenderer.draw`."""
    window()
    return gl_frames(worldmap.ArcadeRenderer(world).draw, move)


def far_error(world: worldmap.World) -> float:
    """Return the error in the far third of the ground, as a fraction of point sampling's."""
    flight(world, **HALF_SKY)(4)
    look, (width, height) = world.look, HD
    far = slice(height // 2, height // 2 + height // 6)
    smooth = worldmap.NumpyRenderer(world, HD).render()[far]
    world.look = replace(look, sampling="point")
    point = worldmap.NumpyRenderer(world, HD).render()[far]
    fine = worldmap.NumpyRenderer(world, (8 * width, 8 * height)).render()
    world.look = look
    reference = fine[8 * far.start : 8 * far.stop].reshape(-1, 8, width, 8, 4).mean(axis=(1, 3))
    return float(np.abs(smooth - reference).mean() / np.abs(point - reference).mean())


def flat(maps: list[Path]) -> None:
    world = generated()
    for size in SIZES:
        timing = numpy_frames(world, flight(world, **HALF_SKY), size)
        faster(f"numpy, flat, half sky, {size[0]}x{size[1]}", timing, flat_ms(*size), 5)
    timing = numpy_frames(world, flight(world, **HALF_SKY))
    faster("numpy, flat, against OpenCV's bilinear warp", timing, warp_ms(True), 2)
    faster("numpy, flat, against OpenCV's point-sampled warp", timing, warp_ms(False))
    for name, pitch in (("default camera", 21), ("top-down", 90)):
        timing = numpy_frames(world, flight(world, pitch=pitch, z=0, distance=13))
        faster(f"numpy, flat, {name}", timing, flat_ms())
    thread, finished = gl_world(world, flight(world, **HALF_SKY))
    costs("GL, flat, game thread", thread, flat_ms(), 1 / 20)
    faster("GL, flat, finished", finished, flat_ms(), 2)
    for name, other in [
        ("generated", world),
        *((path.name, worldmap.World(path)) for path in maps),
    ]:
        if other is not world:
            timing = numpy_frames(other, flight(other, **HALF_SKY))
            faster(f"numpy, half sky, {name}", timing, flat_ms(), 5)
        other.get(other.player, worldmap.Billboard).visible = False
        error = far_error(other)
        verdict = "met" if error <= 0.25 else "missed"
        print(f"| far error, {name} | | | {error:.3f} of point sampling's | 0.25: {verdict} |")


def relief() -> None:
    for width, height in ((203, 157), (2030, 1570)):
        world, name = generated(width, height, hills=True), f"relief, {width}x{height} cells"
        move = flight(world, **OVER_HILLS)
        faster(f"numpy, {name}", numpy_frames(world, move), relief_ms(), 3)
        faster(f"GL, {name}, finished", gl_world(world, move)[1], relief_ms(), 1.5)


def looks() -> None:
    changes = {type(effect).__name__: ([effect], {}) for effect in (
        effects.Globe(), effects.Barrel(), effects.Ripple(), effects.HeatHaze(),
        effects.SpinZoom(), effects.Mosaic(), effects.Fade(),
    )}  # fmt: skip
    changes |= {name: ([], settings) for name, settings in {
        "night": {"hour": 23}, "running day": {"hour": 17, "day_length": 120},
        "cloud shadows": {"cloud_shadows": 0.4}, "cloud layer": {"cloud_height": 12},
        "panorama": {"sky": "panorama"}, "far mountains": {"horizon_mountains": True},
    }.items()}  # fmt: skip
    world = generated()
    plain, move = world.look, flight(world, pitch=21, z=0, distance=13)
    samplers = {"numpy": lambda: numpy_frames(world, move), "GL": lambda: gl_world(world, move)[1]}
    for sampler, frames in samplers.items():
        for name, (applied, settings) in changes.items():
            # A shared machine's speed drifts, so the two take turns, and the middle round counts.
            rounds = []
            for _ in range(3):
                world.effects, world.look = [], plain
                without = frames().median
                world.effects, world.look = applied, replace(plain, **settings)
                rounds.append((frames(), without))
            rounds.sort(key=lambda pair: pair[0].median / pair[1])
            costs(f"{sampler} frame with {name}", *rounds[1], 1.25)


def forests() -> None:
    for trees in (20_000, 200_000):
        world = (
            generated(347, 347, trees=trees)
            if trees == 20_000
            else generated(1097, 1097, trees=trees)
        )
        move = flight(world, pitch=21, z=0, distance=13)
        move(0)
        count = len(worldmap.NumpyRenderer(world, HD).system.scene(HD).layers[-1])
        name = f"{trees:,} upright trees, {count:,} in view"
        faster(f"numpy, {name}", numpy_frames(world, move), flat_ms(), 1)
        costs(f"GL, game thread, {name}", gl_world(world, move)[0], flat_ms(), 1 / 10)


def crowds() -> None:
    sprite = worldmap.Sprite.from_sheet(worldmap.SAMPLE_MAP.parent / "people" / "guard.png", 4, 4)
    for count in (100, 1000, 10_000):
        world = generated(347, 347)
        for x, y in np.random.default_rng(1).uniform(0, 347, (count, 2)).tolist():
            world.spawn(x, y, worldmap.Billboard(sprite))
        move, name = flight(world, pitch=21, z=0, distance=13), f"{count:,} billboard entities"
        faster(f"numpy, {name}", numpy_frames(world, move), flat_ms())
        costs(f"GL, game thread, {name}", gl_world(world, move)[0], flat_ms())


def run(maps: list[Path] | None = None) -> None:
    """Print every row. `maps` are measured beside the generated ones."""
    flat(maps or [])
    relief()
    looks()
    forests()
    crowds()
