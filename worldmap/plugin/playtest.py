"""The view behind `worldmap play`: every aid switched on, and the world's events as messages."""

from arcade import key
from pyglet.event import EventDispatcher

from worldmap.ecs.events import Encounter, Place
from worldmap.ecs.world import World
from worldmap.plugin.camera_tuner import CameraTuner
from worldmap.plugin.renderer import Sampler
from worldmap.plugin.text import Panel
from worldmap.plugin.view import WorldMapView

HELP = (
    "arrows or WASD move   Q E turn   Z X zoom   space board   R F climb   click travel\n"
    "M minimap   N its zoom   Tab atlas   F3 debug   T tune camera   H help   Esc quit"
)
_MESSAGE_SECONDS, _HELP_SECONDS = 2.5, 8.0


class PlaytestView(WorldMapView):
    """Lets an author try a map."""

    def __init__(self, world: World, sampler: Sampler) -> None:
        super().__init__(world, sampler, live_reload=True)
        self.hud.show_minimap, self.hud.labels.places_within = True, 32
        self.tuner = CameraTuner(world, self.controls)
        for action, symbol in {"tune": key.T, "help": key.H, "quit": key.ESCAPE}.items():
            self.controls.bind(action, symbol)
        self._panel = Panel(monospaced=True)
        self._say(HELP, _HELP_SECONDS)

    def _say(self, message: str, seconds: float = _MESSAGE_SECONDS) -> None:
        self._message, self._message_ends = message, self.world.time + seconds

    def on_action(self, action: str) -> None:
        if action == "tune":
            self.tuner.toggle()
        elif action == "help":
            self._say(HELP, _HELP_SECONDS)
        elif action == "quit":
            self.quit()

    def quit(self) -> None:
        """Do what the window's close button does."""
        if self.window.headless:  # Arcade's headless loop sends no events, and ends only on close.
            EventDispatcher.dispatch_event(self.window, "on_close")
            self.window.close()
        else:
            self.window.dispatch_event("on_close")

    def on_enter_place(self, place: Place) -> None:
        self._say(f"Entered {place.name}")

    def on_encounter(self, encounter: Encounter) -> None:
        self._say(f"Encounter: {encounter.name}")

    def on_refuse(self, reason: str) -> None:
        self._say(reason)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.tuner.update(delta_time)

    def on_draw(self) -> None:
        super().on_draw()
        if self.tuner.active or self.world.time < self._message_ends:
            text = self.tuner.help() if self.tuner.active else self._message
            self._panel.draw(text, 10, 10, self.window.width - 20, upwards=True)
