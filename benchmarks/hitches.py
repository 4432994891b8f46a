"""The worst frames against the usual ones: in a crowd, and in the example game."""

import runpy
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
from drawing import HD, window
from report import Timing, costs, row
from scenes import generated

import worldmap
from worldmap.render.gl.programs import Shader

_EXAMPLE = Path(__file__).parents[1] / "examples" / "rpg_overworld"
_FRAMES = 36_000  # Ten minutes.
_DRAWN_EVERY = 4


def arrivals(name: str, walks: bool) -> None:
    sheet = worldmap.SAMPLE_MAP.parent / "people" / "guard.png"
    world, sprite = generated(160, 160), worldmap.Sprite.from_sheet(sheet, 4, 4)

    def spawn(x: float, y: float) -> int:
        habits = [worldmap.Body(), worldmap.Wander(x, y, 4)] if walks else []
        return world.spawn(x, y, worldmap.Billboard(sprite), *habits)

    crowd = [spawn(*at) for at in np.random.default_rng(1).uniform(0, 160, (2000, 2)).tolist()]
    fresh = [worldmap.Sprite.from_sheet(sprite.frames[0][0].rotate(n), 1, 1) for n in range(60)]
    renderer, (x, y) = worldmap.NumpyRenderer(world, HD), (world.camera.x, world.camera.y)
    world.advance(3)
    events = {
        "nothing": lambda: None,
        "an entity comes": lambda: crowd.append(spawn(x + 1, y - 2)),
        "an entity goes": lambda: world.delete(crowd.pop()),
        "a picture appears": lambda: setattr(shown, "sprite", fresh.pop()),
    }
    shown, spent = world.get(spawn(x - 1, y - 2), worldmap.Billboard), defaultdict(list)
    for _ in range(60):
        for event, happen in events.items():
            start = time.perf_counter()
            happen()
            world.update(1 / 60)
            renderer.render()
            spent[event].append(1000 * (time.perf_counter() - start))
    usual = np.median(spent.pop("nothing"))
    for event, times in spent.items():
        timing = Timing(*np.percentile(times, [50, 99]))
        costs(f"numpy frame in which {event} among 2,000 {name}", timing, usual, 1.25)


def run() -> None:
    arrivals("billboards", walks=False)
    arrivals("wanderers", walks=True)
    flight()


def flight() -> None:
    sys.path.append(str(_EXAMPLE))
    view, spent = runpy.run_path(str(_EXAMPLE / "game.py"))["Overworld"](), []
    view.renderer.sampler = "gl"
    window().show_view(view)
    world = view.world
    world.flags["ready"], world.hour = True, 16
    world.board(world.find("Zephyr"))
    with tempfile.TemporaryDirectory() as folder, patch.object(Shader, "draw", lambda *_: None):
        for frame in range(0, _FRAMES, _DRAWN_EVERY):
            world.advance((_DRAWN_EVERY - 1) / 60)
            start = time.thread_time()
            world.move(0.3 * np.sin(frame / 300).item(), 1)
            if frame % 3600 == 1800:
                world.save(Path(folder, "autosave.json"))
            elif frame % 3600 == 600:
                world.flags["lantern"] = not world.flags["lantern"]
            elif frame % 7200 == 2400:
                world.look = replace(world.look, weather=("storm", "clear")[frame // 7200 % 2])
            view.on_update(1 / 60)
            view.on_draw()
            spent.append(1000 * (time.thread_time() - start))
            window().ctx.finish()
            window().ctx.gc()
    median, p99, worst = np.percentile(spent[10:], [50, 99, 100]).tolist()
    verdict = "met" if worst <= 2 * median else "missed"
    result = f"the worst is {worst / median:.2f} times the median"
    row(
        "ten minutes of flight, GL, game thread, one frame in four",
        Timing(median, p99),
        result,
        f"2: {verdict}",
    )
