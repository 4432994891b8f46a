"""An opening scene. Space reads on, and Backspace skips to the end."""

import arcade

import worldmap
from worldmap.cutscene import Blend, Board, Face, Fade, Follow, Say, Set, Together, Travel, Wait

window = arcade.Window(1280, 720, "A cut-scene", resizable=True)
view = worldmap.WorldMapView(worldmap.SAMPLE_MAP)
squire = view.world.add_follower()
view.world.play_cutscene(
    [
        Together(Travel(104.5, 154.5), [Wait(0.5), Travel(103.5, 154.5, squire)]),
        Follow("Gate guard"),
        Travel(104.5, 153.2, "Gate guard"),
        Together(Face(180, "Gate guard"), Blend(1, distance=8)),
        Say("The queen has lent you her airship.\n\nBring it back in one piece.", "Gate guard"),
        Set(trusted=True),
        Fade(),
        Follow(),
        Board("Zephyr"),
        Blend(0, distance=13),
        Fade(0),
    ],
    "opening",
)
window.run(view)
