"""The overworld. The story is in `quest.tmx` and `duskland.tmx`; this adds battles and scenes."""

from dataclasses import dataclass
from pathlib import Path

import arcade
from battle import Battle

import worldmap
from worldmap.cutscene import Blend, Fade, Follow, Say, Shake, Together, Travel, Wait

SAVE = Path("rpg_overworld.save.json")
FULL_HEALTH = 30
SWIRL_SECONDS = 0.7
SCENES = {  # Each plays once, when the map first sets the flag of its name.
    "ready": [
        Together(Travel(204.5, 207.5, "Skywright"), Travel(205.5, 208.5)),
        Follow("Zephyr"),
        Say("The Zephyr is yours. Mind the paint.", "Skywright"),
        Follow(),
    ],
    "lit": [
        Together(Blend(2, pitch=8, distance=20), Shake(0.01, 2)),
        Fade(1, 1, (255, 244, 200)),
        Wait(0.5),
        Together(Fade(0, 2), Blend(3, pitch=19, distance=13)),
        Say("The lamp takes the flame, and morning comes to the whole world. The end."),
    ],
}


@dataclass
class Hero:
    health: int = FULL_HEALTH
    chapter: int = 0  # Saves from 0.1 hold the story here, and not in flags.


class Overworld(worldmap.WorldMapView):
    def __init__(self, seed=0):
        super().__init__(worldmap.World(worldmap.SAMPLE_MAP.with_name("quest.tmx"), seed))
        self.world.add_component(self.world.player, self.world.register(Hero)())
        minimap = worldmap.Minimap(self.world, hide_unexplored=True)
        minimap.explorer.radius, minimap.clouds = 30, False
        self.hud.minimap = worldmap.MinimapWidget(minimap)
        self.hud.show_minimap, self.hud.labels.places_within = True, 28
        self.controls.bind("save", arcade.key.F5, "start")
        self.controls.bind("load", arcade.key.F9)
        self.status, self.battle = worldmap.Panel(), None
        self.tell("Arrows walk, Space talks and boards, Tab is the atlas, F5 saves, F9 loads.", 8)

    @property
    def hero(self):
        return self.world.get(self.world.player, Hero)

    @property
    def goal(self):
        return next(each for each in self.world.map.objects if each.kind == "goal" and each.present)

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

    def on_restore(self):
        done = ["sent", "ember", "lantern", "ready seen_ready", "flame lit seen_lit"]
        self.world.flags.update(dict.fromkeys(" ".join(done[: self.hero.chapter]).split(), True))

    def on_enter_place(self, place):
        self.hero.health = FULL_HEALTH
        self.tell(f"{place.name}. Your wounds heal.")

    def on_talk(self, character):
        for flag, steps in SCENES.items():
            if self.world.flags[flag] and not self.world.flags[f"seen_{flag}"]:
                self.world.flags[f"seen_{flag}"] = True
                self.world.play_cutscene(steps)

    def on_touch(self, character):
        if "monster" in character.properties:
            self.world.delete(character.entity)
            self.fight(character.properties["monster"])

    def on_encounter(self, encounter):
        self.fight(encounter.name)

    def fight(self, monster):
        self.battle, self.world.effects = Battle(self, monster), [worldmap.effects.SpinZoom(0)]
        self.world.interrupt()

    def lose(self):
        self.hero.health = FULL_HEALTH
        self.world.say("You wake, sore but whole.")

    def on_update(self, delta_time):
        if self.battle is None:
            super().on_update(delta_time)
            return
        swirl = self.world.effects[0]
        swirl.progress += delta_time / SWIRL_SECONDS
        if swirl.progress >= 1:
            battle, self.battle, self.world.effects = self.battle, None, []
            self.window.show_view(battle)

    def on_draw(self):
        super().on_draw()
        if self.world.cutscene is None and not self.hud.shows_atlas:
            lines = [f"Health {self.hero.health}", self.goal.name]
            lines += [self.notice] if self.world.time < self.notice_ends else []
            self.status.draw("\n".join(lines), 14, self.height - 14, self.width - 260)
