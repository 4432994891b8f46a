"""Two players, each in a world of their own on one shared map: WASD and the arrows."""

import arcade
from arcade import key

import worldmap

ACTIONS = ("forward", "left", "back", "right", "interact")
KEYS = (
    (key.W, key.A, key.S, key.D, key.SPACE),
    (key.UP, key.LEFT, key.DOWN, key.RIGHT, key.ENTER),
)


class SplitScreen(arcade.View):
    def __init__(self):
        super().__init__()
        world_map = worldmap.load_map(worldmap.SAMPLE_MAP)
        self.worlds = [worldmap.World(world_map) for _ in KEYS]
        start = self.worlds[1].get(self.worlds[1].player, worldmap.Transform)
        self.worlds[1].teleport(start.x + 2, start.y)
        self.renderers = [worldmap.ArcadeRenderer(world) for world in self.worlds]
        self.controls = [worldmap.Controls(world) for world in self.worlds]
        for controls, keys in zip(self.controls, KEYS, strict=True):
            controls.bindings = {action: [k] for action, k in zip(ACTIONS, keys, strict=True)}
        # Each world shows the other's player as a plain billboard.
        sheet = worldmap.SAMPLE_MAP.parent / "people" / "guard.png"
        self.rivals = [
            world.spawn(0, 0, worldmap.Billboard(sheet, facings=4, frames=4))
            for world in self.worlds
        ]

    def on_show_view(self):
        for controls in self.controls:
            controls.enable(self.window)

    def on_hide_view(self):
        for controls in self.controls:
            controls.disable()

    def on_update(self, delta_time):
        for world, other, rival in zip(self.worlds, self.worlds[::-1], self.rivals, strict=True):
            world.update(delta_time)
            there = other.get(other.player, worldmap.Transform)
            here = world.get(rival, worldmap.Transform)
            here.x, here.y, here.z, here.heading = there.x, there.y, there.z, there.heading

    def on_draw(self):
        self.clear()
        half = self.width // 2
        for side, renderer in enumerate(self.renderers):
            renderer.viewport = arcade.LBWH(side * (half + 2), 0, max(half - 2, 0), self.height)
            renderer.draw()


if __name__ == "__main__":
    arcade.Window(1280, 720, "Split screen", resizable=True).run(SplitScreen())
