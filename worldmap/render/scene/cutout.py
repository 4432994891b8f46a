"""Cuts a soft hole, round whoever the camera follows, in all that would hide them."""

from typing import NamedTuple

from worldmap.core.vector_ops import SCALAR, Ops, Values, eased
from worldmap.ecs.components.billboard import Billboard
from worldmap.render.scene.moment import Moment, WorldBillboard

_USUAL_HEIGHT = 1.5  # Tiles.
_OPENS_OVER = 0.45  # Tiles. A thing's hole is open by the time that it comes in front.


class Cutout(NamedTuple):
    """The hole, in pixels.

    Attributes:
        scale: Pixels to a tile there.
    """

    x: float
    y: float
    radius: float
    scale: float

    @classmethod
    def of(cls, moment: Moment) -> "Cutout | None":
        """Return None if the camera follows nobody."""
        world, view, camera = moment.world, moment.view, moment.view.table.camera
        if camera.follow is None or not moment.look.show_cutout:
            return None
        entity = world.traveller if camera.follow == world.player else camera.follow
        tall = _USUAL_HEIGHT
        if world.has(entity, Billboard):
            tall = world.get(entity, Billboard).height or tall
        x, y, scale = view.to_screen(0.0, view.lens.focus, camera.z, SCALAR)
        return cls(x, y - tall * scale / 2, (0.6 * tall + 0.75) * scale, scale) if scale else None

    def effect(
        self, thing: WorldBillboard, gap: Values, x: Values, peak: Values, scale: Values, ops: Ops
    ) -> tuple[Values, Values]:
        """Return how deeply things are cut and how much of them is left, each from 0 to 1.

        Both change smoothly as anything moves, so nothing opens or closes in one frame.

        Args:
            gap: Tiles in front of whoever is followed.
            x: With `peak`, the pixel at the top of each thing.
        """
        # Somebody as short is not in the way, and nor is what hides only the feet.
        tall = eased((thing.height - _USUAL_HEIGHT * 1.05) / 0.3, ops)
        high = eased((self.y + 0.5 * self.scale - peak) / (0.6 * self.scale), ops)
        hides = thing.see_through * tall * high
        beside = abs(x - self.x) > thing.width * scale / 2 + self.radius
        # What the eye is about to pass through would fill the screen, and then be gone at once.
        passing = eased((scale / self.scale - 2) / 2, ops)
        cut = ops.where(beside, 0.0, hides * eased(gap / _OPENS_OVER + 1, ops))
        return cut, 1 - hides * passing
