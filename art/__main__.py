"""Rewrite every picture, tileset and map that the project ships."""

from pathlib import Path

from art.circuit import write_circuit
from art.duskland import write_duskland
from art.hamlet import write_hamlet
from art.landmarks import write_landmarks
from art.monsters import MONSTERS, monster_picture, monster_sheet
from art.overworld import write_overworld
from art.people import TOWNSFOLK, WALKER, person_sheet
from art.starter import write_starter
from art.stone import stone_picture
from art.terrain import write_terrain
from art.trees import tree_sheet, write_trees
from art.vehicles import VEHICLES, vehicle_sheet
from worldmap.map.scenery.trees import TILE_SIZES


def main() -> None:
    """Write into the repository that holds this script."""
    root = Path(__file__).resolve().parents[1]
    built_in, maps = root / "worldmap" / "assets", root / "maps"
    pictures = {
        built_in / "walker.png": person_sheet(WALKER),
        built_in / "stone.png": stone_picture(),
    }
    pictures |= {built_in / f"trees_{size}.png": tree_sheet(size) for size in TILE_SIZES}
    pictures |= {built_in / f"{name}.png": vehicle_sheet(name) for name in VEHICLES}
    pictures |= {maps / "monsters" / f"{name}.png": monster_picture(name) for name in MONSTERS}
    pictures |= {maps / "people" / f"{name}.png": monster_sheet(name) for name in MONSTERS}
    for name, outfit in TOWNSFOLK.items():
        pictures[maps / "people" / f"{name}.png"] = person_sheet(outfit)
    for path, picture in pictures.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, optimize=True)

    folder = maps / "tilesets"
    folder.mkdir(exist_ok=True)
    # The gaps between first gids keep a game's numbers valid when a tileset grows.
    tilesets = write_terrain(folder, 1), write_trees(folder, 2001), write_landmarks(folder, 2101)
    write_overworld(maps, tilesets)
    write_duskland(maps, tilesets)
    write_circuit(maps, tilesets)
    write_starter(maps / "starter", tilesets)
    write_hamlet(maps / "hamlet", tilesets)


if __name__ == "__main__":
    main()
