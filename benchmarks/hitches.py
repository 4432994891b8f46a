"""The worst frames of the example game, in CPU time, against its usual ones."""

import runpy
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
from drawing import window
from report import Timing, row

from worldmap.render.gl.programs import Shader

_EXAMPLE = Path(__file__).parents[1] / "examples" / "rpg_overworld"
_FRAMES = 36_000  # Ten minutes.
_DRAWN_EVERY = 4


def run() -> None:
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
