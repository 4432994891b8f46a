"""Tiny maps whose objects have chosen ids. Everything is written to the current folder."""

from pathlib import Path

from PIL import Image

import worldmap

GRASS, WALL, WATER, BRIDGE, HIGH, SPARE = range(1, 7)
KNOWN = {
    WALL: {"solid": True},
    WATER: {"terrain": "water"},
    BRIDGE: {"solid": False},
    HIGH: {"elevation": 3},
}


def props(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    rows = (
        f'<property name="{name}" type="{kinds[type(value)]}" '
        f'value="{str(value).lower() if isinstance(value, bool) else value}"/>'
        for name, value in values.items()
    )
    return f"<properties>{''.join(rows)}</properties>" if values else ""


def thing(id, kind, x, y, name="", /, *, w=0, h=0, line=(), gid=0, **values):
    """An object, placed in tiles: a point, a box, a polyline or a tile."""
    box = f'x="{x * 16}" y="{y * 16}" width="{w * 16}" height="{h * 16}"' + (
        f' gid="{gid}"' if gid else ""
    )
    points = " ".join(f"{px * 16},{py * 16}" for px, py in line)
    shape = f'<polyline points="{points}"/>' if line else "" if w else "<point/>"
    return f'<object id="{id}" type="{kind}" name="{name}" {box}>{props(**values)}{shape}</object>'


def write_map(*things, name="world", size=12, layers=None, spare="", extra="", **values):
    """`layers` has a function of (x, y) for each name. `spare` is the inside of the tile SPARE."""
    path = Path(f"{name}.tmx").absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet = Image.new("RGB", (96, 16), "green")
    sheet.paste("gray", (16, 0, 32, 16))
    sheet.save(path.parent / "t.png")
    side, cells = 'tilewidth="16" tileheight="16"', f'width="{size}" height="{size}"'
    text = f'<map orientation="orthogonal" {cells} {side}>{props(**values)}'
    text += (
        f'<tileset firstgid="1" name="t" {side} tilecount="6" columns="6"><image source="t.png"/>'
    )
    text += "".join(f'<tile id="{gid - 1}">{props(**known)}</tile>' for gid, known in KNOWN.items())
    text += f'<tile id="{SPARE - 1}">{spare}</tile></tileset>'
    for layer, gid in (layers or {"Ground": lambda x, y: GRASS}).items():
        data = ",".join(str(int(gid(x, y))) for y in range(size) for x in range(size))
        text += f'<layer name="{layer}" {cells}><data encoding="csv">{data}</data></layer>'
    path.write_text(
        f'{text}<objectgroup name="Things">{"".join(things)}</objectgroup>{extra}</map>'
    )
    return path


def at(world, who=None):
    """Where the player, an entity or a named object is."""
    entity = world.find(who) if isinstance(who, str) else who or world.player
    here = world.get(entity, worldmap.Transform)
    return round(here.x, 2), round(here.y, 2)


def hold(world, x, y, seconds):
    world.move(x, y)
    world.advance(seconds)
    world.move(0, 0)


def listen(world, event):
    """Return a list that gains each such event's first argument, or its name if it has one."""
    heard = []
    world.push_handlers(**{event: lambda first, *_: heard.append(getattr(first, "name", first))})
    return heard


def picture(color, side=8):
    return worldmap.Billboard(Image.new("RGBA", (side, side), color))


def color_of(billboard):
    return billboard.sprite.frames[0][0].getpixel((0, 0))[:3]


def frame(world, size=(160, 90)):
    return worldmap.NumpyRenderer(world, size).render().copy()
