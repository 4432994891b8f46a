"""The scanline tables for a map with no relief."""

from worldmap.projection.films import Films
from worldmap.projection.flat_rows import ground_tables
from worldmap.projection.table import Rows, Source
from worldmap.render.scene.moment import Moment
from worldmap.render.textures.overview import cells_to_a_tile, overview


def flat_ground(moment: Moment, source: Source, films: Films | None) -> list[Rows]:
    """Return the ground, from the horizon down."""
    view, air, smooth, found = moment.view, moment.air, moment.look.sampling == "smooth", []
    for halvings, table in ground_tables(air, source.tile_size[0], source.top_level, smooth):
        shown = overview(source, halvings) if halvings else source
        east, south = texels = cells_to_a_tile(shown, source) if halvings else source.tile_size
        eye = (view.x - view.topology.left) * east, (view.y - view.topology.top) * south
        found.append(Rows(table, shown, view.placement(texels, eye), air.light, films))
    return found
