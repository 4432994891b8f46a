"""Open a map in a window, and walk round it."""

import argparse

from worldmap.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's arguments."""
    options.add_map(parser)


def run(arguments: argparse.Namespace) -> int:
    """Run the command."""
    raise NotImplementedError
