"""Add worldmap's classes and enums to a Tiled project, keeping its own."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's arguments."""
    parser.add_argument("project", metavar="PROJECT", help="a .tiled-project file, or its folder")


def run(arguments: argparse.Namespace) -> int:
    """Run the command."""
    from worldmap.authoring.tiled_project import add_types

    print("\n".join(add_types(arguments.project)) or "The project has every type already.")
    return 0
