"""What a `WorldMapView` can draw over the world, and the keys that call it up."""

from arcade import key

from worldmap.ecs.world import World
from worldmap.plugin.controls import Controls
from worldmap.plugin.debug_overlay import DebugOverlay
from worldmap.plugin.labels import Labels
from worldmap.plugin.minimap import MinimapWidget
from worldmap.plugin.renderer import ArcadeRenderer
from worldmap.render.minimap import Minimap

BINDINGS = {
    "minimap": (key.M,),
    "minimap_zoom": (key.N,),
    "atlas": (key.TAB, "back"),
    "debug": (key.F3,),
}


class Hud:
    """Labels, a minimap and the debug overlay. All start hidden.

    Attributes:
        labels: Set its `places_within` to show place names.
        minimap: Replace it with a `MinimapWidget` of your own to change its size or rules.
    """

    def __init__(self, world: World, renderer: ArcadeRenderer) -> None:
        self.labels = Labels(world, renderer, places_within=0)
        self.minimap = MinimapWidget(Minimap(world))
        self.show_minimap = False
        self.debug = DebugOverlay(world, renderer)

    def listen_to(self, controls: Controls) -> None:
        """Bind our keys, and obey them."""
        for action, inputs in BINDINGS.items():
            controls.bind(action, *inputs)
        controls.push_handlers(self)

    def on_action(self, action: str) -> None:
        if action == "minimap":
            self.show_minimap = not self.show_minimap
        elif action == "minimap_zoom":
            self.minimap.minimap.step_zoom()
        elif action == "atlas":
            self.minimap.atlas = not self.minimap.atlas
        elif action == "debug":
            self.debug.visible = not self.debug.visible

    def _covers(self, x: float, y: float) -> bool:
        """Whether the minimap or the atlas is at a window position."""
        return self.minimap.atlas or (self.show_minimap and self.minimap.rect.point_in_rect((x, y)))

    def pick(self, x: float, y: float) -> tuple[float, float] | None:
        """Return the map position under the pointer, on the minimap if that is there."""
        return (self.minimap if self._covers(x, y) else self.labels.renderer).pick(x, y)

    def draw(self) -> None:
        """Draw what is switched on."""
        self.labels.draw()
        if self.show_minimap or self.minimap.atlas:
            self.minimap.draw()
        self.debug.draw()
