"""Writes small Tiled maps for tests."""

from xml.sax.saxutils import quoteattr

import numpy as np
from PIL import Image

# Each character of a drawn map: its tile's colour, class and properties.
TILES = {
    ".": ((40, 160, 60), "grass", {}),
    "#": ((90, 90, 90), "rock", {"solid": True}),
    "~": ((20, 60, 200), "sea", {}),
    "r": ((60, 160, 240), "river", {}),
    "f": ((10, 90, 30), "forest", {"speed": 0.5}),
    "i": ((220, 240, 255), "ice", {"grip": 0.1}),
    "x": ((255, 0, 0), "mark", {}),
}
_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def properties_xml(properties):
    items = "".join(
        f'<property name="{name}" type="{_TYPES[type(value)]}" '
        f"value={quoteattr(str(value).lower() if isinstance(value, bool) else str(value))}/>"
        for name, value in properties.items()
    )
    return f"<properties>{items}</properties>" if items else ""


def thing(kind, x, y, width=0, height=0, name="", points=None, closed=False, gid=0, **properties):
    """Describe an object, in tiles. `kind` is its class; pass a vehicle's kind as `kind_`."""
    properties = {key.rstrip("_"): value for key, value in properties.items()}

    def xml(number, tile):
        shape = "" if width or gid else "<point/>"
        if points:
            text = " ".join(f"{px * tile[0]},{py * tile[1]}" for px, py in points)
            shape = f'<{"polygon" if closed else "polyline"} points="{text}"/>'
        return (
            f'<object id="{number}" name={quoteattr(name)} type="{kind}" x="{x * tile[0]}" '
            f'y="{y * tile[1]}" width="{width * tile[0]}" height="{height * tile[1]}"'
            + (f' gid="{gid}">' if gid else ">")
            + f"{properties_xml(properties)}{shape}</object>"
        )

    return xml


def _layer_xml(number, name, rows, tiles, properties):
    gids = {character: gid for gid, character in enumerate(tiles, 1)} | {" ": 0}
    cells = ",\n".join(",".join(str(gids[character]) for character in row) for row in rows)
    return (
        f'<layer id="{number}" name="{name}" width="{len(rows[0])}" height="{len(rows)}">'
        f'{properties_xml(properties)}<data encoding="csv">{cells}</data></layer>'
    )


def write_map(folder, rows, things=(), tile=(16, 16), tiles=TILES, layers=(), **properties):
    """Write `folder`/map.tmx from rows of characters, and return its path.

    A tile's colour may be an array of pixels instead. `layers` holds (name, rows, properties) for
    layers above the ground, where a space is an empty cell. Keywords are map properties.
    """
    folder.mkdir(parents=True, exist_ok=True)
    sheet = np.full((tile[1], tile[0] * len(tiles), 4), 255, np.uint8)
    entries = ""
    for index, (colour, kind, values) in enumerate(tiles.values()):
        sheet[:, index * tile[0] : (index + 1) * tile[0], : np.shape(colour)[-1]] = colour
        entries += f'<tile id="{index}" type="{kind}">{properties_xml(values)}</tile>'
    Image.fromarray(sheet).save(folder / "tiles.png")
    size = f'tilewidth="{tile[0]}" tileheight="{tile[1]}"'
    stack = "".join(
        _layer_xml(number, name, cells, tiles, values)
        for number, (name, cells, values) in enumerate([("ground", rows, {}), *layers], 1)
    )
    objects = "".join(xml(number, tile) for number, xml in enumerate(things, 1))
    path = folder / "map.tmx"
    path.write_text(
        f'<map version="1.10" orientation="orthogonal" width="{len(rows[0])}" '
        f'height="{len(rows)}" {size}>{properties_xml(properties)}'
        f'<tileset firstgid="1" name="tiles" {size} tilecount="{len(tiles)}" '
        f'columns="{len(tiles)}"><image source="tiles.png"/>{entries}</tileset>{stack}'
        f'<objectgroup id="99" name="things">{objects}</objectgroup></map>',
        encoding="utf-8",
    )
    return path
