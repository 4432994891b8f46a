"""The battle screen, which is drawn over the paused map."""

import arcade

import worldmap

MONSTERS = {"slime": (8, 2), "bat": (12, 3), "wolf": (16, 4)}  # Health, and the hardest blow.


class Battle(arcade.View):
    """Space or Enter strikes."""

    def __init__(self, overworld, monster):
        super().__init__()
        self.overworld, self.monster, self.news = overworld, monster, "It blocks your way."
        self.picture = arcade.load_texture(worldmap.SAMPLE_MAP.parent / f"monsters/{monster}.png")
        self.health, self.hardest_blow = MONSTERS[monster]

    def on_draw(self):
        self.overworld.renderer.draw()
        arcade.draw_rect_filled(self.window.rect, (8, 10, 30, 190))
        scale = max(min((self.height - 200) // self.picture.height, 8), 1)
        stage = arcade.XYWH(self.center_x, self.center_y + 70, 64 * scale, 48 * scale)
        arcade.draw_texture_rect(self.picture, stage, pixelated=True)
        score = f"Health: you {self.overworld.hero.health}, {self.monster} {self.health}."
        page = worldmap.Dialogue(f"{self.news}\n{score}", f"A {self.monster} attacks!")
        self.overworld.hud.dialogue.draw(page, self.window.rect)

    def on_key_press(self, symbol, modifiers):
        if symbol not in (arcade.key.SPACE, arcade.key.ENTER):
            return
        hero, dice = self.overworld.hero, self.overworld.world.random
        self.health -= (dealt := dice.randint(3, 7))
        if self.health > 0:
            hero.health -= (taken := dice.randint(1, self.hardest_blow))
            self.news = f"You deal {dealt} and take {taken}."
        if hero.health <= 0:
            self.overworld.lose()
        elif self.health > 0:
            return
        self.window.show_view(self.overworld)
