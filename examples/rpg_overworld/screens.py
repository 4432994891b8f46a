"""The town and battle screens. Each is drawn over the paused map."""

import arcade

import worldmap

MONSTERS = {"slime": (8, 2), "bat": (12, 3), "wolf": (16, 4)}  # Health, and the hardest blow.


class Screen(arcade.View):
    """A title and some words in a box. Space or Enter calls `proceed`."""

    def __init__(self, overworld, title, words, picture=None, prompt="Space: go on"):
        super().__init__()
        self.overworld, self.picture = overworld, picture
        self.title = arcade.Text(title, 0, 0, arcade.color.GOLD, 22, bold=True)
        self.words = arcade.Text(words, 0, 0, font_size=16, multiline=True, width=720)
        self.prompt = arcade.Text(prompt, 0, 0, (170, 185, 240), 13, anchor_x="right")

    def on_draw(self):
        self.overworld.renderer.draw()
        arcade.draw_rect_filled(self.window.rect, (8, 10, 30, 190))
        box = arcade.XYWH(self.center_x, 125, max(min(780, self.width - 20), 100), 190)
        if self.picture:
            room = self.height - box.top - 40
            scale = max(min(room // self.picture.height, 8), 1)
            width, height = (side * scale for side in self.picture.size)
            stage = arcade.XYWH(self.center_x, box.top + 20 + room / 2, width, height)
            arcade.draw_texture_rect(self.picture, stage, pixelated=True)
        arcade.draw_rect_filled(box, (24, 36, 110))
        arcade.draw_rect_outline(box, arcade.color.WHITE, 3)
        self.title.position = box.left + 30, box.top - 45
        self.words.position, self.words.width = (box.left + 30, box.top - 85), int(box.width - 60)
        self.prompt.position = box.right - 20, box.bottom + 16
        for text in (self.title, self.words, self.prompt):
            text.draw()

    def on_key_press(self, symbol, modifiers):
        if symbol in (arcade.key.SPACE, arcade.key.ENTER):
            self.proceed()

    def proceed(self):
        self.window.show_view(self.overworld)


class Town(Screen):
    def __init__(self, overworld, name, words):
        sprite = next(thing.sprite for thing in overworld.world.map.objects if thing.name == name)
        super().__init__(overworld, name, words, sprite and arcade.Texture(sprite.frames[0][0]))


class Battle(Screen):
    def __init__(self, overworld, monster, on_victory):
        picture = arcade.load_texture(worldmap.SAMPLE_MAP.parent / "monsters" / f"{monster}.png")
        super().__init__(overworld, f"A {monster} attacks!", "", picture, "Space: strike")
        self.health, self.hardest_blow = MONSTERS[monster]
        self.monster, self.on_victory = monster, on_victory
        self.report("It blocks your way.")

    def report(self, news):
        hero = self.overworld.hero
        self.words.text = f"{news}\nHealth: you {hero.health}, {self.monster} {self.health}."

    def proceed(self):
        hero, dice = self.overworld.hero, self.overworld.world.random
        self.health -= (dealt := dice.randint(3, 7))
        if self.health <= 0:
            self.on_victory()
            return
        hero.health -= (taken := dice.randint(1, self.hardest_blow))
        self.report(f"You deal {dealt} and take {taken}.")
        if hero.health <= 0:
            self.overworld.wake_at_home()
