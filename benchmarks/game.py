"""The sample as people run it: the whole game, its minimap, start-up, reload and commands."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from drawing import window
from report import Timing, costs, faster, flat_ms, measure, row

import worldmap
from worldmap.render.gl.programs import Shader

_EMPTY_WINDOW = (
    "import arcade; window = arcade.Window(1280, 720); window.clear(); window.flip(); "
    "window.ctx.finish()"
)


def walk(sampler: str, world=None, drawn: bool = True) -> Callable[[int], None]:
    """Return one frame of a walk and a turn, with minimap and labels showing.

    Unless `drawn`, our draw calls are skipped. A software driver runs vertex shaders in them.
    """
    view = worldmap.WorldMapView(world or worldmap.SAMPLE_MAP, sampler)
    view.hud.show_minimap, view.hud.labels.places_within = True, 32
    view.world.move(0, 1)
    view.world.turn(0.2)
    draw = Shader.draw

    def frame(_: int) -> None:
        Shader.draw = draw if drawn else lambda *_: None
        view.on_update(1 / 60)
        view.on_draw()
        Shader.draw = draw
        if drawn:
            window().ctx.finish()

    return frame


def settle(_: int = 0) -> None:
    window().ctx.finish()
    window().ctx.gc()


def whole_game() -> None:
    default = measure(walk("auto"), 300, settle)
    faster("sample game, finished, default sampler", default, flat_ms(), 1.5)
    faster("sample game, finished, GL", measure(walk("gl"), 300, settle), flat_ms())
    thread = measure(walk("gl", drawn=False), 300, settle)
    costs("sample game, GL, game thread, draw calls skipped", thread, flat_ms(), 1 / 12)

    # The minimap is painted only now and then, so its mean is the fair figure.
    world = worldmap.World(worldmap.SAMPLE_MAP)
    widget, spent = worldmap.MinimapWidget(worldmap.Minimap(world)), []
    world.move(0, 1)
    world.turn(0.2)

    def draw(_: int) -> None:
        start = time.perf_counter()
        widget.draw()
        window().ctx.finish()
        spent.append(1000 * (time.perf_counter() - start))

    timing = measure(draw, 300, lambda _: world.update(1 / 60))
    mean = Timing(sum(spent[1:]) / len(spent[1:]), timing.p99)
    costs("minimap (mean), beside that default frame", mean, default.median, 0.05)


def _python(*arguments: object) -> Timing:
    command = [sys.executable, *map(str, arguments)]
    # An installed package has its bytecode, so the warm-up must be free to write ours.
    settings = {"env": os.environ | {"PYTHONDONTWRITEBYTECODE": ""}, "capture_output": True}
    return measure(lambda _: subprocess.run(command, check=True, **settings), 7)


def commands(folder: Path) -> None:
    play = _python("-m", "worldmap", "play", "--frames", 1)
    costs(
        "`worldmap play` to its first frame, against an empty window",
        play,
        _python("-c", _EMPTY_WINDOW).median,
        2,
    )
    row("`worldmap render`", _python("-m", "worldmap", "render", "-o", folder / "a.png"), "")
    film = _python("-m", "worldmap", "render", "-o", folder / "a.webp", "--seconds", 2)
    row("`worldmap render`, a fly-over of 40 frames", film, "")


def reloading(folder: Path) -> None:
    path = shutil.copytree(worldmap.SAMPLE_MAP.parent, folder / "maps") / worldmap.SAMPLE_MAP.name
    view = worldmap.WorldMapView(path, live_reload=True)
    window().show_view(view)

    def save_and_wait(_: int) -> None:
        before = view.world.map
        path.write_bytes(path.read_bytes())
        while view.world.map is before:
            view.on_update(1 / 60)
            view.on_draw()
            window().ctx.finish()

    costs(
        "sample, from a save to its first frame, against a second",
        measure(save_and_wait, 8),
        1000,
        1,
    )


def run() -> None:
    """Print the rows."""
    whole_game()
    with TemporaryDirectory() as folder:
        commands(Path(folder))
        reloading(Path(folder))
