"""A map, ready to draw and to travel on."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from weakref import WeakMethod

import numpy as np
from PIL import Image

from worldmap.core.arrays import Indices, Point
from worldmap.core.grids import Grid, union
from worldmap.core.plane import Plane
from worldmap.core.topology import Topology
from worldmap.document.conditions import Value
from worldmap.document.model import Document, Layer, ObjectLayer, TileLayer
from worldmap.document.properties.ground import DATA_TEXTURE, HEIGHTMAP, WRAP
from worldmap.formats.files import to_rgba
from worldmap.formats.load import read_document
from worldmap.map.conditional import Conditional
from worldmap.map.conventions.guesses import Guesses
from worldmap.map.edits import Editor
from worldmap.map.fingerprint import fingerprint
from worldmap.map.height.builder import Relief
from worldmap.map.land.cover import Cover
from worldmap.map.land.rise import Rise
from worldmap.map.objects.index import ShapeIndex
from worldmap.map.objects.map_object import MapObject, SpriteCache
from worldmap.map.picture.ground import Ground
from worldmap.map.scenery.index import Scenery, SceneryIndex
from worldmap.map.scenery.scatter import Scatter
from worldmap.map.surfaces.data_texture import DataTexture
from worldmap.map.surfaces.from_objects import ObjectData
from worldmap.map.surfaces.surface import Surface
from worldmap.map.tile_pieces import Change, Painted, reached

_NO_CELLS = np.empty(0, np.intp)


def load_map(path: str | os.PathLike[str]) -> "Map":
    """Open a Tiled map (TMX or JSON), or a picture as an endless floor.

    Args:
        path: A file's path, or an Arcade `:handle:` path.

    Raises:
        MapError: With the file, the place in it, the cause and the likely fix.
    """
    return Map(read_document(path))


def _topology(document: Document) -> Topology:
    wrap = WRAP.read(document.properties, str(document.path))
    wraps = wrap in ("both", "x"), wrap in ("both", "y")
    aspect = document.tile_size[1] / document.tile_size[0]
    return Topology(document.width, document.height, *wraps, document.left, document.top, aspect)


class Map:
    """The arrays and objects of one map. Positions are in tiles, as Tiled's status bar has them.

    Attributes:
        path: The map's file.
        files: Every file that was read.
        width: In tiles, as is `height`.
        tile_width: In pixels, as is `tile_height`.
        kind: The map's Tiled class.
        properties: Its custom properties.
        background: Its RGBA background colour, or None.
        objects: The objects of every object layer, from the bottom up.
        regions: The objects of class `region`.
        infers: False if the map has turned guessing off.
        guesses: The walls and the water that its names and colours suggest.
        ground: The picture of what lies flat.
        data: The data texture.
        heights: The land's height.
        cover: The rock, snow and deep water that are drawn over its tiles.
        scenery: The tiles that stand up.
        document: The layers and tilesets as they were read, with the game's changes.
        fingerprint: A sample of its tiles as they were read.
        conditional: What has a `when`. Until a world plays the map, all of that is present.
        switches: How many times objects have come or gone.
    """

    def __init__(self, document: Document) -> None:
        self.document, self.path = document, document.path
        self.width, self.height = document.width, document.height
        self.tile_width, self.tile_height = document.tile_size
        self.kind, self.properties = document.kind, document.properties
        self.background = document.background
        self.topology = _topology(document)
        painting, heightmap = map(document.pictures.get, (DATA_TEXTURE.name, HEIGHTMAP.name))
        self.files = document.files
        self.fingerprint = fingerprint(document)
        self.switches = 0
        self._owner: Callable[[], Callable[[], None] | None] = lambda: None

        sprites: SpriteCache = {}
        by_layer: dict[Layer, list[MapObject]] = {
            layer: [MapObject(shape, layer, document.tile_size, sprites) for shape in layer.shapes]
            for layer in document.layers
            if isinstance(layer, ObjectLayer)
        }
        self.objects = [each for objects in by_layer.values() for each in objects]
        self.conditional = Conditional([*document.layers, *self.objects])
        self.regions = ShapeIndex([o for o in self.objects if o.is_a("region")], self.topology)
        self.guesses = Guesses(document)
        self.infers = self.guesses.enabled
        self.data = DataTexture(
            document, self.topology, by_layer, painting and to_rgba(painting), self.guesses
        )
        rise = Rise(self.data, self.topology, self.guesses.land_rises)
        self._relief = Relief(document, self.topology, self.objects, self.data, rise, heightmap)
        self.heights = self._relief.heights
        self.cover = Cover(document, self.data, self.heights, rise, self.infers)
        scatter = Scatter(document, self.topology, self.data, self.objects, self.guesses)
        self.scenery = SceneryIndex(document, self.topology, self.data, self.guesses, scatter)
        self._ground = Ground(document, self.scenery.lying, self.cover.overlays)
        self._whole: Ground | None = None
        self.ground = self._ground.plane
        self.scenery.on_lift = self._ground.repaint
        self._editor = Editor(document, self.topology, self._tiles_changed, self._layers_switched)
        self._painted = {layer: Painted(layer.cells) for layer in document.tile_layers}

    def __repr__(self) -> str:
        return f"<Map {self.path.name} {self.width}x{self.height}>"

    def surface_at(self, x: float, y: float) -> Surface:
        """Return the `solid`, `grip`, `speed` and `terrain` of a position."""
        return self.data.surface_at(x, y)

    def height_at(self, x: float, y: float) -> float:
        """Return the ground's height, in tiles."""
        return self.heights.at(x, y)

    def regions_at(self, x: float, y: float) -> list[str]:
        """Return the names of the regions around a position, outermost first."""
        return [region.name for region in self.regions.at(x, y)]

    def scenery_at(self, x: float, y: float) -> list[Scenery]:
        """Return the scenery whose painted tiles cover a position."""
        self.surface_at(x, y)  # It refuses a position that is not finite.
        return self.scenery.at(x, y)

    def painted(self, seconds: float = 0, animated: bool = True) -> Plane:
        """Return the picture from above at some moment: the ground, and the scenery lying on it.

        Unless `animated`, it may stay at another moment, which is quicker.
        """
        if self._whole is None and self.scenery.lying:
            self._whole = Ground(self.document, self.scenery.unmarked, self.cover.overlays)
        ground = self._whole or self._ground
        ground.animation.show(seconds if animated or not self._whole else 0)
        return ground.plane

    def polyline(self, name: str) -> list[Point]:
        """Return the points of a named line, or once round a polygon, or raise a `ValueError`."""
        lines = [each for each in self.objects if each.line]
        for each in lines:
            if each.name.lower() == name.lower():
                return each.line + each.line[:1] if each.shape == "polygon" else each.line
        names = ", ".join(sorted({each.name for each in lines if each.name})) or "none"
        raise ValueError(f"the map has no polyline named {name!r}; it has: {names}")

    def animate(self, seconds: float) -> None:
        """Bring the tiles of `ground` to this moment."""
        self._ground.animation.show(seconds)

    def top_down(self, seconds: float = 0) -> Image.Image:
        """Return the tile and image layers at 1:1, as an RGBA image."""
        is_altered = self.scenery.lying or any(self.cover.overlays)
        ground = Ground(self.document, {}) if is_altered else self._ground
        ground.animation.show(seconds)
        return ground.picture()

    def get_tile(self, layer: str, x: float, y: float) -> int:
        """Return the gid in a cell of the topmost tile layer of this name, or 0 if it is empty."""
        return self._editor.get_tile(layer, x, y)

    def set_tile(self, layer: str, x: float, y: float, gid: int) -> None:
        """Change a cell's picture, data and elevation.

        Args:
            gid: A tile's number in this map, with Tiled's flip bits. 0 empties the cell.

        Raises:
            ValueError: If there is no such layer, cell or tile.
        """
        self.set_tiles(layer, {(x, y): gid})

    def set_tiles(self, layer: str, gids: Mapping[Point, int]) -> None:
        """Like `set_tile` for each `(x, y): gid`, but far quicker. An error changes none."""
        self._editor.set_tiles(layer, gids)

    def set_layer_visible(self, layer: str, visible: bool) -> None:
        """Put the layers or groups of this name into the world, or take them out.

        True gives both picture and data, and False removes both. Only a layer that was hidden in
        Tiled, and has not been set here, gives its data while it is not drawn.
        """
        self._editor.set_visible(layer, visible)

    def edits(self) -> dict[str, Any]:
        """Return the changes made by `set_tile` and `set_layer_visible`, ready for JSON."""
        return self._editor.edits()

    def restore_edits(self, edits: dict[str, Any]) -> None:
        """Replace the changes so far, skipping those whose layer, cell or tile has since gone.

        Raises:
            ValueError: If `edits` is damaged. Nothing has changed.
        """
        self._editor.restore(edits)

    def follow_conditions(
        self, value_of: Callable[[str], Value], names: Iterable[str] | None = None
    ) -> None:
        """Evaluate the conditions that read some names, or all, and add or remove their holders."""
        if not (outdated := self.conditional.outdated(value_of, names)):
            return
        before = {layer: (layer.shown, layer.gives_data) for layer in self.document.layers}
        for holder in outdated:
            holder.absent = not holder.absent
        layers = [a for a, was in before.items() if (a.shown, a.gives_data) != was]
        self._layers_switched(layers, [each for each in outdated if isinstance(each, MapObject)])

    def copy(self) -> "Map":
        """Return another map with the same changes."""
        twin = Map(self._editor.unedited())
        twin.restore_edits(self.edits())
        return twin

    def claim(self, on_switch: Callable[[], None]) -> "Map":
        """Return the map for one world to play on: this one, or a copy if another world has it.

        Args:
            on_switch: A method to call when objects come or go. It is held weakly.
        """
        own = self if self._owner() in (None, on_switch) else self.copy()
        own._owner = WeakMethod(on_switch)
        return own

    def release(self) -> None:
        """Let another world claim this map."""
        self._owner = lambda: None

    def _tiles_changed(self, layer: TileLayer, cells: Indices, indices: Grid) -> None:
        self._painted[layer].edited.update(cells.tolist())
        self._update([(layer, cells, indices)])

    def _layers_switched(self, layers: list[Layer], things: Sequence[MapObject] = ()) -> None:
        changes: list[tuple[Any, Indices, Grid]] = []
        for layer in layers:
            if isinstance(layer, TileLayer):
                cells = self._painted[layer].find(layer.cells)
                changes.append((layer, cells, layer.cells.take(cells)))
            else:
                changes.append((layer, _NO_CELLS, _NO_CELLS))
        sources: dict[Any, Any] = self.data.layers
        marked: set[ObjectData] = {sources[o.home] for o in things if self.data.overrides(o)}
        redrawn = [source.redraw() for source in marked]
        self._update(changes, *redrawn)
        for source, cells in zip(marked, redrawn, strict=True):
            self.scenery.touch(source.layer, cells)
        if things := [*things, *(each for each in self.objects if each.home in layers)]:
            self.switches += 1
            if self._relief.reshape(things):
                self._repaint([], self.cover.refresh())
            self.scenery.switch(things)
            if on_switch := self._owner():
                on_switch()

    def _update(self, changes: list[Change], *more: Indices) -> None:
        """Redo the cells that some tiles of some layers reach, and any more."""
        touched = union([reached(self.data.layers, changes), *more])
        data = self.data.refresh(touched)
        self._relief.refresh(data)
        for layer, cells, _ in changes:
            self.scenery.touch(layer, cells if layer in self._painted else data)
        self._repaint(changes, self.cover.refresh(touched))

    def _repaint(self, changes: list[Change], covered: list[Indices]) -> None:
        for ground in filter(None, (self._ground, self._whole)):
            ground.repaint(changes, *covered)
