"""Long use, to see that memory, GL objects and esper worlds stay level. It needs Linux."""

import gc
import random
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import arcade
import esper

import worldmap
from worldmap import cutscene


def footprint(window: arcade.Window) -> dict[str, int]:
    """Return Python's live allocations, the live GL objects, and esper's worlds."""
    gc.collect()
    window.ctx.gc()
    stats = window.ctx.stats
    kinds = (stats.texture, stats.framebuffer, stats.buffer, stats.program, stats.vertex_array)
    return {
        "allocations": sys.getallocatedblocks(),
        "GL objects": sum(made - freed for made, freed in kinds),
        "esper worlds": len(esper.list_worlds()),
    }


def chores(window: arcade.Window, path: object) -> dict[str, tuple[int, Callable[[], None]]]:
    """Return each kind of use: how many times it is repeated in full, and one repeat."""
    view, dice = worldmap.WorldMapView(path, "gl", live_reload=True), random.Random(0)
    view.hud.show_minimap, view.hud.labels.places_within = True, 32
    window.show_view(view)

    def play_ten_seconds() -> None:
        world = view.world
        if dice.random() < 0.2:
            spot = dice.choice(world.map.objects)
            world.teleport(spot.x, spot.y)
        world.move(dice.uniform(-1, 1), dice.uniform(-1, 1))
        world.turn(dice.uniform(-0.3, 0.3))
        world.interact()
        if dice.random() < 0.2:
            world.travel_to(dice.uniform(0, world.map.width), dice.uniform(0, world.map.height))
        view.renderer.sampler = dice.choice(["gl", "numpy"])
        for _ in range(40):
            view.on_update(0.25)
        view.on_draw()

    def switch_views() -> None:
        window.show_view(arcade.View())
        window.show_view(view)
        view.on_update(1 / 60)
        view.on_draw()

    def reload() -> None:
        view.reloader.reload()
        view.on_draw()

    def tell_a_story() -> None:
        world, maps = view.world, sorted(worldmap.SAMPLE_MAP.parent.rglob("*.tmx"))
        world.flags[dice.choice(["sent", "lantern", "ready"])] = dice.random() < 0.5
        world.look = replace(world.look, weather=dice.choice(["clear", "storm", "snow"]))
        world.hour, view.renderer.sampler = dice.uniform(0, 24), dice.choice(["gl", "numpy"])
        steps = [cutscene.Say(f"{dice.random()}"), cutscene.ChangeMap(dice.choice(maps))]
        world.play_cutscene([cutscene.Fade(0.5, 0.1), *steps, cutscene.Fade(0, 0.1)])
        for act in (lambda: view.on_update(0.25), world.skip_cutscene):
            act()
            view.on_draw()

    def open_and_close() -> None:
        other = worldmap.WorldMapView(path, dice.choice(["gl", "numpy"]))
        other.hud.show_minimap, other.hud.labels.places_within = True, 32
        window.show_view(other)
        other.on_draw()
        window.show_view(view)
        other.close()

    return {
        "ten seconds of random play": (360, play_ten_seconds),
        "view switch": (500, switch_views),
        "reload": (200, reload),
        "flag, weather, cut-scene and change of map": (200, tell_a_story),
        "world opened and closed": (200, open_and_close),
    }


def main() -> None:
    window = arcade.Window(640, 360, antialiasing=False)
    for name, (times, chore) in chores(window, worldmap.SAMPLE_MAP).items():
        for _ in range(4):
            for _ in range(times // 4):
                chore()
                window.flip()
            megabytes = int(Path("/proc/self/statm").read_text().split()[1]) * 4 // 1024
            print(f"{times // 4} x {name}: {footprint(window)}, {megabytes} MB", flush=True)


if __name__ == "__main__":
    main()
