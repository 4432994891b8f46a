"""The figures that only a GPU can give. On a software driver they say little."""

from drawing import window
from game import settle, walk
from report import costs, flat_ms, measure, row

import worldmap


def run() -> None:
    ctx, world = window().ctx, worldmap.World(worldmap.SAMPLE_MAP)
    renderer, query, spent = (
        worldmap.ArcadeRenderer(world),
        ctx.query(samples=False, primitives=False),
        [],
    )
    world.move(0, 1)
    world.turn(0.2)

    def draw(_: int) -> None:
        with query:
            renderer.draw()
        spent.append(query.time_elapsed / 1e6)
        ctx.finish()

    with ctx.framebuffer(color_attachments=[ctx.texture((3840, 2160))]).activate():
        timing = measure(draw, 60, lambda _: world.update(1 / 60))
    driver = sorted(spent)[len(spent) // 2]
    result = f"{driver:.2f} ms by the driver's own timer"
    row(
        "the sample at 3840x2160, finished",
        timing,
        result,
        f"1 ms: {'met' if driver <= 1 else 'missed'}",
    )
    costs("sample game, GL, finished", measure(walk("gl"), 300, settle), flat_ms())
