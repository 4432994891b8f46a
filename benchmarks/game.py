"""The sample as people run it: the whole game, its minimap, start-up, reload and commands."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from drawing import HD, window
from report import Timing, costs, faster, flat_ms, measure, row

import worldmap

_GL_RASTERIZER_DISCARD = 0x8C89
_EMPTY_WINDOW = (
    "import arcade; window = arcade.Window(1280, 720); window.clear(); window.flip(); "
    "window.ctx.finish()"
)


def frames(
    sampler: str, size: tuple[int, int] = HD, finished: bool = True, world=None, count=300
) -> tuple[Timing, str]:
    """Time update and draw while the player walks and turns, with minimap and labels showing."""
    ctx, view = window().ctx, worldmap.WorldMapView(world or worldmap.SAMPLE_MAP, sampler)
    view.hud.show_minimap, view.hud.labels.places_within = True, 32
    window().show_view(view)
    view.world.move(0, 1)
    view.world.turn(0.2)

    def frame(_: int) -> None:
        view.on_update(1 / 60)
        view.on_draw()
        if finished:
            ctx.finish()

    target = ctx.screen if size == HD else ctx.framebuffer(color_attachments=[ctx.texture(size)])
    with target.activate(), ctx.enabled(*() if finished else (_GL_RASTERIZER_DISCARD,)):
        return measure(frame, count, lambda _: (ctx.finish(), ctx.gc())), view.renderer.sampler


def whole_game() -> None:
    default, sampler = frames("auto")
    faster(f"sample game, finished, default sampler ({sampler})", default, flat_ms(), 1.5)
    faster("sample game, finished, GL", frames("gl")[0], flat_ms())
    costs(
        "sample game, GL, game thread, no rasterizing",
        frames("gl", finished=False)[0],
        flat_ms(),
        1 / 12,
    )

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
