"""The rock, snow and deep water that lie over a map's own tiles, kept current as it changes."""

from worldmap.core.arrays import Indices
from worldmap.core.boxes import blocks, boxes_near
from worldmap.document.model import Document
from worldmap.map.height.field import HeightField
from worldmap.map.land import depths, rise
from worldmap.map.land.rock import Rock
from worldmap.map.picture.overlay import Overlay
from worldmap.map.surfaces.data_texture import DataTexture

_REACH = max(depths.REACH, rise.REACH + 1)


class Cover:
    """A map's `overlays`: `rock`, which includes snow, and then deep water."""

    def __init__(
        self,
        document: Document,
        data: DataTexture,
        field: HeightField,
        rising: rise.Rise,
        infers: bool,
    ) -> None:
        self._extent = field.topology
        rock = Rock(document, data, field, rising, infers)
        # What the author has put on top of the mountains stays on top.
        self.rock = Overlay(document, rock, next(reversed(rock.palette.layers()), None))
        self.overlays = [self.rock]
        if infers:
            self.overlays.append(Overlay(document, depths.Depths(data, document.tile_size)))
        self.refresh()

    def refresh(self, cells: Indices | None = None) -> list[Indices]:
        """Redo the overlays near some cells, or everywhere, and return the cells that changed."""
        boxes = blocks(self._extent) if cells is None else boxes_near(cells, _REACH, self._extent)
        return [overlay.update(box) for box in boxes for overlay in self.overlays]
