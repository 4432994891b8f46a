"""Every look in turn: Page Down and Page Up step through them.

`python examples/gallery.py FOLDER` opens no window, and writes a picture of each into FOLDER.
"""

import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from PIL import Image

import worldmap
from worldmap import effects, snes


@dataclass
class Exhibit:
    look: dict = field(default_factory=dict)
    camera: dict = field(default_factory=dict)
    effects: list = field(default_factory=list)
    preset: str = "hd"
    plane: object = None  # A function of the map, the rows and the time, in place of the world.


def swirl(world_map, rows, seconds):
    turn = 25 * seconds + 40 * np.sin(np.linspace(0, 2 * np.pi, rows) + seconds)
    centre, middle = np.array([104, 156]) * 16, np.array([rows * 8 / 9, rows / 2])
    matrix = worldmap.turn_and_zoom(turn, rows / 900)
    return worldmap.Affine(world_map, matrix, centre, centre - middle, smooth=True)


def console(world_map, rows, seconds):
    scale, angle = 256 * 110 / (np.arange(224) + 36), 0.2 * seconds
    cosine, sine = np.rint(scale * np.cos(angle)), np.rint(scale * np.sin(angle))
    registers = snes.Registers(cosine, -sine, sine, cosine, (1664, 2600), (1536, 2376))
    return snes.Screen(world_map, registers)


HIGH = {"follow": None, "z": 24.0, "pitch": 27.0, "distance": 20.0}
EXHIBITS = {
    "hd": Exhibit(),
    "classic": Exhibit(preset="classic"),
    "globe": Exhibit({"cloud_height": 0}, {"distance": 70.0, "pitch": 42.0}, preset="globe"),
    "roll": Exhibit(camera={"roll": 8.0}),
    "barrel": Exhibit(effects=[effects.Barrel()]),
    "ripple": Exhibit(effects=[effects.Ripple(), effects.Fade(0.3, (0, 60, 160))]),
    "heat-haze": Exhibit(effects=[effects.HeatHaze(), effects.Fade(0.15, (255, 170, 60))]),
    "spin-zoom": Exhibit(effects=[effects.SpinZoom(0.3)]),
    "mosaic": Exhibit(effects=[effects.Mosaic(8)]),
    "fade": Exhibit(effects=[effects.Fade(0.6)]),
    "gradient": Exhibit({"sky": "gradient"}, {"pitch": 9.0, "heading": 100.0}),
    "panorama": Exhibit({"sky": "panorama"}, {"pitch": 9.0, "heading": 100.0}),
    "cloud-shadows": Exhibit({"cloud_shadows": 0.45, "cloud_height": 0}, HIGH),
    "cloud-layer": Exhibit({"cloud_height": 16}, HIGH),
    "dawn": Exhibit({"hour": 6.2}, {"heading": 100.0}),
    "dusk": Exhibit({"hour": 18.0}, {"heading": 285.0}),
    "night": Exhibit({"hour": 0.5}),
    **{name: Exhibit({"weather": name}) for name in ("storm", "snow", "mist")},
    "level-eye": Exhibit(camera={"classic": worldmap.LevelEye(h=230, d=300)}),
    "frustum": Exhibit(camera={"classic": worldmap.Frustum(near=1, far=7, fov=80, horizon=0.3)}),
    "top-down": Exhibit(camera={"pitch": 90.0, "distance": 30.0}),
    "affine": Exhibit(plane=swirl),
    "snes": Exhibit(plane=console),
}


def subject_of(exhibit, world, rows):
    """Set a new world up for an exhibit, and return what a renderer should draw."""
    if exhibit.plane:
        return exhibit.plane(world.map, rows, world.time)
    world.look = replace(world.look.with_preset(exhibit.preset), **exhibit.look)
    for name, value in exhibit.camera.items():
        setattr(world.camera, name, value)
    world.effects = exhibit.effects
    return world


def write_pictures(folder):
    world_map = worldmap.load_map(worldmap.SAMPLE_MAP)
    folder.mkdir(parents=True, exist_ok=True)
    for name, exhibit in EXHIBITS.items():
        size = (512, 448) if name == "snes" else (800, 450)
        subject = subject_of(exhibit, worldmap.World(world_map), size[1])
        picture = Image.fromarray(worldmap.NumpyRenderer(subject, size).render())
        picture.convert("RGB").save(folder / f"{name}.webp", quality=85)


def show():
    import arcade

    world_map, names = worldmap.load_map(worldmap.SAMPLE_MAP), list(EXHIBITS)

    class Gallery(worldmap.WorldMapView):
        def __init__(self, index):
            super().__init__(world_map)
            self.index, self.exhibit = index, EXHIBITS[names[index]]
            subject_of(self.exhibit, self.world, self.height)
            self.controls.bind("next", arcade.key.PAGEDOWN)
            self.controls.bind("previous", arcade.key.PAGEUP)
            title = f"{names[index]}   (Page Down: next)"
            self.title = arcade.Text(title, 20, 20, font_size=18, bold=True)

        def on_action(self, action):
            if step := {"next": 1, "previous": -1}.get(action):
                self.window.show_view(Gallery((self.index + step) % len(names)))

        def on_draw(self):
            if self.exhibit.plane:
                self.renderer.subject = subject_of(self.exhibit, self.world, self.renderer.size[1])
            super().on_draw()
            self.title.draw()

    arcade.Window(1280, 720, "Looks", resizable=True).run(Gallery(0))


if __name__ == "__main__":
    write_pictures(Path(sys.argv[1])) if sys.argv[1:] else show()
