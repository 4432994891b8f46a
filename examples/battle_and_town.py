"""Switch from the map to a battle or a town, and back. The map waits while it is hidden."""

import arcade

import worldmap


class Scene(arcade.View):
    """A screen with a title, a prompt and a way back to the map."""

    def __init__(self, overworld, title, prompt, color):
        super().__init__(background_color=color)
        self.overworld = overworld
        self.title = arcade.Text(title, 0, 0, font_size=36, anchor_x="center")
        self.prompt = arcade.Text(prompt, 0, 0, font_size=16, anchor_x="center")

    def on_draw(self):
        self.clear()
        self.title.position = self.center_x, self.center_y + 20
        self.prompt.position = self.center_x, self.center_y - 40
        self.title.draw()
        self.prompt.draw()

    def leave(self):
        self.window.show_view(self.overworld)


class Town(Scene):
    def __init__(self, overworld, place):
        super().__init__(overworld, place.name, "Space: leave", arcade.color.DARK_SLATE_BLUE)

    def on_key_press(self, symbol, modifiers):
        if symbol == arcade.key.SPACE:
            self.leave()


class Battle(Scene):
    def __init__(self, overworld, encounter):
        title = f"A {encounter.name} attacks!"
        super().__init__(overworld, title, "Space: strike", arcade.color.DARK_SCARLET)
        self.health = 3

    def on_key_press(self, symbol, modifiers):
        if symbol == arcade.key.SPACE:
            self.health -= 1
            self.prompt.text = f"Space: strike ({self.health} to go)"
            if self.health == 0:
                self.leave()


class Overworld(worldmap.WorldMapView):
    def on_enter_place(self, place):
        self.window.show_view(Town(self, place))

    def on_encounter(self, encounter):
        self.window.show_view(Battle(self, encounter))


if __name__ == "__main__":
    arcade.Window(1280, 720, "Battle and town", resizable=True).run(Overworld(worldmap.SAMPLE_MAP))
