"""The map in one rectangle of your own view, beside Arcade's GUI."""

import arcade
import arcade.gui

import worldmap

SIDEBAR = 260


class Planner(arcade.gui.UIView):
    def __init__(self):
        super().__init__()
        self.background_color = (28, 32, 48)
        self.world = worldmap.World(worldmap.SAMPLE_MAP)
        self.renderer = worldmap.ArcadeRenderer(self.world)
        self.controls = worldmap.Controls(self.world, self.renderer)
        self.labels = worldmap.Labels(self.world, self.renderer)

        column = arcade.gui.UIBoxLayout(space_between=6)
        places = [thing for thing in self.world.map.objects if thing.is_a("place")]
        for place in places:
            button = column.add(arcade.gui.UIFlatButton(text=place.name, width=220, height=40))
            button.on_click = lambda event, x=place.foot[0], y=place.foot[1]: self.visit(x, y)
        self.ui.add(arcade.gui.UIAnchorLayout()).add(column, anchor_x="left", align_x=20)

    def visit(self, x, y):
        self.world.teleport(x, y + 2)

    def on_show_view(self):
        self.controls.enable(self.window)
        super().on_show_view()

    def on_hide_view(self):
        super().on_hide_view()
        self.controls.disable()

    def on_update(self, delta_time):
        self.controls.update(delta_time)
        self.world.update(delta_time)

    def on_draw_before_ui(self):
        right, top = max(self.width - 20, SIDEBAR), max(self.height - 20, 20)
        self.renderer.viewport = arcade.LRBT(SIDEBAR, right, 20, top)
        self.renderer.draw()
        self.labels.draw()


if __name__ == "__main__":
    arcade.Window(1280, 720, "Beside a GUI", resizable=True).run(Planner())
