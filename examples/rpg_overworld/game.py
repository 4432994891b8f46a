"""The overworld: the map's events become towns, battles and the story."""

from pathlib import Path

import arcade
import esper
from quest import FULL_HEALTH, Hero, finish_chapter
from screens import Battle, Screen, Town

import worldmap

SAVE = Path("rpg_overworld.save.json")
SWIRL_SECONDS = 0.7


class Overworld(worldmap.WorldMapView):
    def __init__(self, seed=0):
        super().__init__(worldmap.World(worldmap.SAMPLE_MAP, seed))
        world = self.world
        world.register(Hero)
        with world.activate():
            esper.add_component(world.player, Hero())
        start = world.get(world.player, worldmap.Transform)
        self.home, self.monster = (start.x, start.y), None
        minimap = worldmap.Minimap(world, hide_unexplored=True)
        minimap.explorer.radius, minimap.clouds = 30, False
        self.hud.minimap = worldmap.MinimapWidget(minimap)
        self.hud.show_minimap, self.hud.labels.places_within = True, 28
        self.controls.bind("save", arcade.key.F5, "start")
        self.controls.bind("load", arcade.key.F9)
        self.status = worldmap.Panel()
        self.tell("Arrows walk, Space boards, Tab is the atlas, F5 saves and F9 loads.", 8)

    @property
    def hero(self):
        return self.world.get(self.world.player, Hero)

    def tell(self, notice, seconds=3):
        self.notice, self.notice_ends = notice, self.world.time + seconds

    def on_refuse(self, reason):
        self.tell(reason)

    def on_action(self, action):
        try:
            if action == "save":
                self.world.save(SAVE)
                self.tell("Saved.")
            elif action == "load":
                self.world.restore(SAVE)
                self.tell("Loaded.")
        except (worldmap.SaveError, OSError) as error:
            self.tell(str(error))

    def on_enter_place(self, place):
        def visit(words):
            self.hero.health = FULL_HEALTH
            self.window.show_view(Town(self, place.name, words))

        task = self.hero.task
        if task is None or task.place != place.name:
            visit("You rest, and your wounds heal.")
        elif task.guardian:
            self.window.show_view(
                Battle(self, task.guardian, lambda: visit(finish_chapter(self.world)))
            )
        else:
            visit(finish_chapter(self.world))

    def on_encounter(self, encounter):
        self.monster, self.world.effects = encounter.name, [worldmap.effects.SpinZoom(0)]
        self.world.interrupt()

    def wake_at_home(self):
        if self.world.vehicle is None:  # A sailor keeps the ship, and so is never stranded.
            self.world.teleport(*self.home)
        self.hero.health = FULL_HEALTH
        self.window.show_view(Screen(self, "Defeated", "You wake, sore but whole."))

    def on_update(self, delta_time):
        if self.monster is None:
            super().on_update(delta_time)
            return
        swirl = self.world.effects[0]
        swirl.progress += delta_time / SWIRL_SECONDS
        if swirl.progress >= 1:
            monster, self.monster, self.world.effects = self.monster, None, []
            self.window.show_view(Battle(self, monster, lambda: self.window.show_view(self)))

    def on_draw(self):
        super().on_draw()
        hero = self.hero
        lines = [f"Health {hero.health}", hero.task.goal if hero.task else "The quest is done."]
        lines += [self.notice] if self.world.time < self.notice_ends else []
        self.status.draw("\n".join(lines), 14, 14, self.width - 28, upwards=True)
