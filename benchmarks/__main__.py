"""Prints every speed target's ratio, as Markdown, from one run."""

import argparse
import os
import platform
import shutil
import sys
from importlib import import_module
from pathlib import Path

GROUPS = (
    "drawing",
    "game",
    "gpu",
    "hitches",
    "weather",
    "loading",
    "scenery",
    "land",
    "travel",
    "story",
    "authoring",
    "worlds",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, help="maps of your own to draw as well")
    parser.add_argument("--only", choices=GROUPS, action="append")
    arguments = parser.parse_args()
    if sys.platform == "linux" and "DISPLAY" not in os.environ and shutil.which("xvfb-run"):
        screen = ["--auto-servernum", "--server-args=-screen 0 1920x1080x24"]
        os.execvp("xvfb-run", ["xvfb-run", *screen, sys.executable, *sys.argv])
    driver = import_module("drawing").window().ctx.info.RENDERER
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {driver}")
    for group in arguments.only or GROUPS:
        print(f"\n### {group.capitalize()}\n")
        print("| work | median ms | 99th | result | target |\n|---|---|---|---|---|")
        import_module(group).run(*([arguments.maps] if group == "drawing" else []))


main()
