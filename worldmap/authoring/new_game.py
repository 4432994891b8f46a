"""Writes a new game: a script, an island or a whole world, its tilesets, and a Tiled project."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4
from xml.etree.ElementTree import SubElement

from worldmap.authoring.tiled_project import MAP_CLASS, new_project, project_bytes
from worldmap.document.properties.travel import SAVE_ID
from worldmap.formats.files import Files, join
from worldmap.formats.load import read_document
from worldmap.formats.tiled.writer import to_bytes
from worldmap.paths import MAPS

STARTER = MAPS / "starter" / "world.tmx"
MAP_NAME = "maps/world.tmx"
PROJECT_NAME = "game.tiled-project"
# Opens the map with the project. Without one, Tiled 1.8 ignores a project on its command line.
_SESSION = {"project": PROJECT_NAME, "openFiles": [MAP_NAME], "activeFile": MAP_NAME}

_MAIN = f'''"""Walk round {MAP_NAME}. Save it in Tiled, and the running game shows the change."""

from pathlib import Path

import arcade

import worldmap

# Found from this file, so that the game starts from any folder, and when frozen.
MAP = Path(__file__).resolve().parent / "{MAP_NAME}"


class Game(worldmap.WorldMapView):
    def on_enter_place(self, place):
        self.window.set_caption(f"Welcome to {{place.name}}")

    def on_encounter(self, encounter):
        self.window.set_caption(f"A {{encounter.name}} attacks!")


if __name__ == "__main__":
    window = arcade.Window(1280, 720, "My world", resizable=True)
    window.run(Game(MAP, live_reload=True))
'''


def new_game(
    folder: str | os.PathLike[str],
    seed: int | None = None,
    size: tuple[int, int] | None = None,
    *,
    progress: Callable[[float], object] = lambda share: None,
) -> list[Path]:
    """Write a starter game into a folder, which need not exist, and return its files.

    Args:
        seed: Makes a whole world, in place of the small island.
        size: That world's width and height, each from 64 to 2,048. The default is 256 by 256.
        progress: Called as the world is made, with the share that is done.

    Raises:
        ValueError: If the seed or the size is not allowed.
        OSError: If one of the files is there already or cannot be written. Nothing is left behind.
    """
    root = Path(folder).absolute()
    # Tiled puts %mapfile into a command unescaped, so some folders need a relative name.
    awkward = bool({'"', "%"} & set(str(root)))
    project = new_project(sys.executable, MAP_NAME if awkward else "%mapfile")
    contents = {
        "main.py": _MAIN.encode(),
        PROJECT_NAME: project_bytes(project),
        "game.tiled-session": project_bytes(_SESSION),
        **_shared_files(),
    }
    if taken := [name for name in (MAP_NAME, *contents) if os.path.lexists(root / name)]:
        names = ", ".join(taken[:3]) + (" and more" if taken[3:] else "")
        raise FileExistsError(f"{folder} already has {names}. Choose another folder.")
    contents[MAP_NAME] = _map_bytes(seed, size, progress)
    with ExitStack() as undo:
        for name, data in contents.items():
            path = root / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()
    return [root / name for name in contents]


def _shared_files() -> dict[str, bytes]:
    """Return the tilesets that the maps use, and some people."""
    used = [p for p in read_document(STARTER).files if p != STARTER and p.is_relative_to(MAPS)]
    used += sorted(MAPS.glob("people/*.png"))
    return {f"maps/{path.relative_to(MAPS).as_posix()}": path.read_bytes() for path in used}


def _map_bytes(
    seed: int | None, size: tuple[int, int] | None, progress: Callable[[float], object]
) -> bytes:
    """Return the map, moved up beside the folders that it uses."""
    if seed is not None:
        from worldmap.generate.world import generate_world  # scipy is slow to import.

        tree = generate_world(seed, size or (256, 256), STARTER, progress)
    elif size is not None:
        raise ValueError("a size needs a seed, as only a generated world can be any size")
    else:
        tree = Files().tree(STARTER, "map")
        for properties in tree.findall("properties"):  # Every new game's map is called world.tmx.
            SubElement(properties, "property", name=SAVE_ID.name, value=str(uuid4()))
    tree.set("class", MAP_CLASS)
    for tileset in tree.iter("tileset"):
        path = join(STARTER.parent, tileset.attrib["source"])
        tileset.set("source", path.relative_to(MAPS).as_posix())
    return to_bytes(tree)
