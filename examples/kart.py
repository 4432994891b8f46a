"""A kart circuit with a painted data texture and a crest to jump. Arrows drive."""

import math

import arcade

import worldmap


class Race(worldmap.WorldMapView):
    def __init__(self):
        super().__init__(worldmap.SAMPLE_MAP.with_name("circuit.tmx"))
        self.world.interact()  # The player starts beside the kart.
        self.controls.bind("interact")  # With no key for it, the driver stays aboard.
        self.hud.show_minimap = True
        minimap = self.hud.minimap.minimap
        minimap.turning, minimap.clouds = True, False
        self.world.add_system(self.time_laps)
        self.bearing, self.swept = self.bearing_from_middle(), 0.0
        self.lap_started, self.best = 0.0, None
        self.board = arcade.Text("", 20, 20, font_size=20, bold=True)

    def bearing_from_middle(self):
        at, track = self.world.get(self.world.player, worldmap.Transform), self.world.map
        return math.degrees(math.atan2(at.x - track.width / 2, track.height / 2 - at.y))

    def time_laps(self, world, seconds):
        """A lap is one whole turn round the middle of the map."""
        before, self.bearing = self.bearing, self.bearing_from_middle()
        self.swept += (self.bearing - before + 180) % 360 - 180
        if self.swept >= 360:
            self.best = min(world.time - self.lap_started, self.best or math.inf)
            self.swept, self.lap_started = self.swept - 360, world.time

    def on_draw(self):
        super().on_draw()
        best = f"   best {self.best:.2f}" if self.best else ""
        self.board.text = f"lap {self.world.time - self.lap_started:.1f}{best}"
        self.board.draw()


if __name__ == "__main__":
    arcade.Window(1280, 720, "Kart", resizable=True).run(Race())
