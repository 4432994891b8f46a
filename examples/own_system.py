"""Your own component and system: coins that bob, and are picked up."""

import math
from dataclasses import dataclass

import arcade
import esper

import worldmap


@dataclass
class Coin:
    value: int = 1


@dataclass
class Purse:
    gold: int = 0


def collect_coins(world, seconds):
    player = world.get(world.player, worldmap.Transform)
    for entity, (at, coin) in esper.get_components(worldmap.Transform, Coin):
        at.z = world.map.height_at(at.x, at.y) + 0.3 + 0.15 * math.sin(4 * world.time + at.x)
        if math.hypot(*world.map.topology.shortest(at.x - player.x, at.y - player.y)) < 0.7:
            world.get(world.player, Purse).gold += coin.value
            esper.delete_entity(entity)


class Treasure(worldmap.WorldMapView):
    def __init__(self):
        super().__init__(worldmap.SAMPLE_MAP)
        world, texture = self.world, arcade.make_circle_texture(8, arcade.color.GOLD)
        with world.activate():
            esper.add_component(world.player, Purse())
        start = world.get(world.player, worldmap.Transform)
        for step in range(10):
            x, y = start.x + 2.5 * math.sin(step * 0.9), start.y - 2 - step
            world.spawn(x, y, Coin(), worldmap.Billboard(texture, height=0.5))
        world.add_system(collect_coins)
        self.score = arcade.Text("", 20, 20, font_size=20, bold=True)

    def on_draw(self):
        super().on_draw()
        self.score.text = f"Gold: {self.world.get(self.world.player, Purse).gold}"
        self.score.draw()


if __name__ == "__main__":
    arcade.Window(1280, 720, "Coins", resizable=True).run(Treasure())
