"""The debug overlay: the data texture on the ground, and the numbers behind the picture."""

import statistics
import time
from collections import deque
from itertools import pairwise

from worldmap.ecs.components.core import Transform
from worldmap.ecs.world import World
from worldmap.plugin.renderer import ArcadeRenderer
from worldmap.plugin.text import Panel, flat_on
from worldmap.render.textures.debug_ground import DebugGround

_SECONDS_BETWEEN_READINGS = 0.2


class DebugOverlay:
    """Call `draw` after the renderer's, every frame. It costs nothing until it is `visible`."""

    def __init__(self, world: World, renderer: ArcadeRenderer) -> None:
        self.world, self.renderer = world, renderer
        self.visible = False
        self._ground: DebugGround | None = None
        self._panel, self._text, self._read_at = Panel(monospaced=True), "", 0.0
        self._frames: deque[float] = deque(maxlen=120)

    def draw(self) -> None:
        """Show the readings, and have the renderer's next frame show the data."""
        world, system = self.world, self.renderer.system
        if not self.visible:
            if self._ground:
                self._ground = system.ground = None
                self._frames.clear()
            return
        if self._ground is None or self._ground.map is not world.map:
            self._ground = DebugGround(world.map)
        system.ground = self._ground.plane_around(*self.renderer.view.centre)
        self._frames.append(now := time.perf_counter())
        if now - self._read_at > _SECONDS_BETWEEN_READINGS:
            self._text, self._read_at = self.readings(), now
        rect = self.renderer.rect
        if rect.width and rect.height:
            with flat_on(rect):
                self._panel.draw(self._text, rect.left + 10, rect.top - 10, rect.width - 20)

    def readings(self) -> str:
        """Return the text of the panel."""
        world, camera = self.world, self.world.camera
        at = world.get(world.player, Transform)
        surface = world.map.surface_at(at.x, at.y)
        gaps = [1000 * (later - earlier) for earlier, later in pairwise(self._frames)] or [0.0]
        return (
            f"frame   {statistics.median(gaps):.1f} ms, worst {max(gaps):.1f} ms, "
            f"{self.renderer.sampler} sampler\n"
            f"camera  {camera.x:.2f}, {camera.y:.2f}, {camera.z:.2f}  "
            f"heading {camera.heading:.0f}  "
            f"pitch {camera.pitch:.0f}  distance {camera.distance:.1f}  fov {camera.fov:.0f}\n"
            f"body    {at.x:.2f}, {at.y:.2f}, {at.z:.2f}  heading {at.heading:.0f}  "
            f"pitch {at.pitch:.1f}  roll {at.roll:.1f}\n"
            f"ground  {surface.terrain or 'no terrain'}{', solid' if surface.solid else ''}  "
            f"grip {surface.grip:.2f}  speed {surface.speed:.2f}\n"
            f"regions {' > '.join(world.map.regions_at(at.x, at.y)) or 'none'}\n"
            "key     red solid, cyan low grip, dots slow, tint terrain,\n"
            "        white scenery, other lines regions"
        )
