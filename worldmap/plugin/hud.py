"""What a `WorldMapView` can draw over the world, and the keys that call it up."""

from typing import Any, cast
from weakref import proxy

from arcade import key

from worldmap.ecs.world import World
from worldmap.plugin.controls import Controls
from worldmap.plugin.debug_overlay import DebugOverlay
from worldmap.plugin.dialogue import DialogueBox
from worldmap.plugin.labels import Labels
from worldmap.plugin.minimap import MinimapWidget
from worldmap.plugin.renderer import ArcadeRenderer
from worldmap.render.minimap import Minimap

BINDINGS = {
    "minimap": (key.M,),
    "minimap_zoom": (key.N,),
    "atlas": (key.TAB, "back"),
    "debug": (key.F3,),
    "skip": (key.BACKSPACE, "b"),
}


class Hud:
    """Labels, a minimap and the debug overlay, which start hidden, and the dialogue box.

    Attributes:
        labels: Set its `places_within` to show place names.
        minimap: Replace it with a `MinimapWidget` of your own to change its size or rules.
        dialogue: A `DialogueBox`, anything else with its `draw`, or None to show nothing.
    """

    def __init__(self, world: World, renderer: ArcadeRenderer) -> None:
        self._world, self.dialogue = world, cast(Any, DialogueBox())
        self.labels = Labels(world, renderer, places_within=0)
        self.minimap = MinimapWidget(Minimap(world))
        self.show_minimap = False
        self.debug = DebugOverlay(world, renderer)

    def listen_to(self, controls: Controls) -> None:
        """Bind our keys, and obey them."""
        for action, inputs in BINDINGS.items():
            controls.bind(action, *inputs)
        controls.push_handlers(self)
        self._controls = proxy(controls)

    @property
    def shows_atlas(self) -> bool:
        """Whether the atlas is up, which pauses the world. A cut-scene hides it."""
        return self.minimap.atlas and self._world.cutscene is None

    def update(self, seconds: float) -> None:
        """Move the atlas's cursor."""
        held = self._controls.amount
        self.minimap.cursor.steer(
            held("right") - held("left"), held("forward") - held("back"), seconds
        )

    def on_action(self, action: str) -> bool:
        if self.shows_atlas and action in ("interact", "travel"):
            self._pick_on_atlas(by_mouse=action == "travel")
            return True
        if self._world.cutscene is not None:
            if action == "skip":
                self._world.skip_cutscene()
        elif action == "minimap":
            self.show_minimap = not self.show_minimap
        elif action == "minimap_zoom":
            self.minimap.minimap.step_zoom()
        elif action == "atlas":
            self.minimap.atlas = not self.minimap.atlas
        elif action == "debug":
            self.debug.visible = not self.debug.visible
        return False

    def _pick_on_atlas(self, by_mouse: bool) -> None:
        cursor = self.minimap.cursor
        if by_mouse:
            if (spot := self.minimap.pick(*self._controls.pointer)) is None:
                return
            cursor.position = spot
        place, spot = cursor.place, cursor.position if by_mouse else cursor.target
        self.minimap.atlas = False
        if not self._controls.dispatch_event("on_atlas_pick", *spot, place):
            self._world.travel_to(*spot)

    def _covers(self, x: float, y: float) -> bool:
        """Whether the minimap or the atlas is at a window position."""
        return self.minimap.atlas or (self.show_minimap and self.minimap.rect.point_in_rect((x, y)))

    def pick(self, x: float, y: float) -> tuple[float, float] | None:
        """Return the map position under the pointer, on the minimap if that is there."""
        return (self.minimap if self._covers(x, y) else self.labels.renderer).pick(x, y)

    def draw(self) -> None:
        """Draw what is switched on."""
        renderer = self.labels.renderer
        if self._world.cutscene is None:
            if not self.minimap.atlas:
                self.labels.keep_clear = [self.minimap.rect] * self.show_minimap
                self.labels.draw()
            if self.show_minimap or self.minimap.atlas:
                self.minimap.draw(renderer.view.table.fade)
        if (
            self.dialogue
            and (page := self._world.dialogue)
            and not self.shows_atlas
            and min(renderer.rect.size) > 0
        ):
            self.dialogue.draw(page, renderer.rect)
        self.debug.draw()
