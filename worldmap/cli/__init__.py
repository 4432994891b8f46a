"""The `worldmap` command."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from worldmap.cli import check, new, play, render, types


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    parser = _Parser("worldmap", description="A Mode 7 RPG world map for Arcade.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (play, render, check, new, types):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    # argparse would take a position such as -3,4 for an option. A leading space makes it a value.
    words = sys.argv[1:] if arguments is None else arguments
    options = parser.parse_args([re.sub(r"^(?=-[\d.]+,)", " ", word) for word in words])
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe cannot write every name that an author can type.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(options.run(options))
    except (ValueError, OSError) as mistake:
        print(f"worldmap: {mistake}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
