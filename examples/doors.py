"""Two maps in one world. A `place` with `to` is a door in Tiled; this makes one in code."""

import arcade

import worldmap

OVERWORLD = worldmap.SAMPLE_MAP
HAMLET = OVERWORLD.parent / "hamlet" / "hamlet.tmx"


class Game(worldmap.WorldMapView):
    def on_enter_place(self, place):
        self.world.change_map(HAMLET)
        self.world.say("Escape takes you back to the road.", place.name)

    def on_action(self, action):
        if action == "leave" and self.world.map.path == HAMLET:
            self.world.change_map(OVERWORLD)  # Where the player left it, which is in the gate.
            self.world.put_outside()


if __name__ == "__main__":
    window = arcade.Window(1280, 720, "Doors", resizable=True)
    game = Game(OVERWORLD)
    game.controls.bind("leave", arcade.key.ESCAPE)
    game.world.say("Walk into the castle, or any town.")
    window.run(game)
