"""Write a starter game, with a map and a Tiled project."""

import argparse
from pathlib import Path

from worldmap.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's arguments."""
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="no file in it is overwritten")
    add("--seed", type=int, metavar="N", help="make a whole world, in place of a small island")
    add("--size", type=options.size, metavar="WxH", help="that world's cells (default: 256x256)")


def run(arguments: argparse.Namespace) -> int:
    """Run the command."""
    from tqdm import tqdm

    from worldmap.authoring.new_game import MAP_NAME, PROJECT_NAME, new_game

    with tqdm(total=100, delay=2, bar_format="making the world {percentage:3.0f}%|{bar}|") as bar:
        files = new_game(
            arguments.folder,
            arguments.seed,
            arguments.size,
            progress=lambda share: bar.update(round(100 * share) - bar.n),
        )
    print(f"Wrote {len(files)} files in {arguments.folder}. In that folder:")
    print("  play:  python main.py")
    print(f"  paint: open {PROJECT_NAME} in Tiled; F5 plays {MAP_NAME}")
    return 0
