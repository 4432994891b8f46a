"""Doors, flags and the check of a story, on the example game's maps."""

import arcade
from report import costs, measure, row

import worldmap

QUEST = worldmap.SAMPLE_MAP.with_name("quest.tmx")


def run() -> None:
    window = arcade.get_window()
    for sampler in ("numpy", "gl"):
        world = worldmap.World(QUEST)
        renderer = worldmap.ArcadeRenderer(world, sampler=sampler)

        def frame(_=0, world=world, renderer=renderer):
            world.update(1 / 60)
            renderer.draw()
            window.ctx.finish()

        def leave(_, world=world, frame=frame):
            world.change_map("duskland.tmx")
            frame()

        def go_back(_, world=world, frame=frame):
            world.change_map("quest.tmx")
            frame()

        usual = measure(frame, 40).median
        costs(f"back to a recent map and a frame, {sampler}", measure(go_back, 20, leave), usual, 3)
    flags = world.flags
    row("a flag that brings a layer", measure(lambda i: flags.update(lantern=i % 2), 50), "")
    row("a flag that nothing reads", measure(lambda i: flags.update(gold=i), 50), "")
    row("check of the quest", measure(lambda _: worldmap.check_map(QUEST), 3), "")
