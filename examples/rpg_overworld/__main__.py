"""A short, complete game. Run it with `python examples/rpg_overworld`."""

import arcade
from game import Overworld

window = arcade.Window(1280, 720, "The Sky Lamp", resizable=True, antialiasing=False)
window.run(Overworld())
