"""Write a starter game, with a map and a Tiled project."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's arguments."""
    parser.add_argument("folder", type=Path, metavar="DIR", help="no file in it is overwritten")


def run(arguments: argparse.Namespace) -> int:
    """Run the command."""
    from worldmap.authoring.new_game import MAP_NAME, PROJECT_NAME, new_game

    files = new_game(arguments.folder)
    print(f"Wrote {len(files)} files in {arguments.folder}. In that folder:")
    print("  play:  python main.py")
    print(f"  paint: open {PROJECT_NAME} in Tiled; F5 plays {MAP_NAME}")
    return 0
