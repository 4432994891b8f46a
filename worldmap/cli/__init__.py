"""The `worldmap` command."""

import argparse
import sys
from collections.abc import Sequence

from worldmap.cli import check, new, play, render, types


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    parser = argparse.ArgumentParser("worldmap", description="A Mode 7 RPG world map for Arcade.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (play, render, check, new, types):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except (ValueError, OSError) as mistake:
        print(f"worldmap: {mistake}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
