"""Installs this checkout into .venv, then plays, tests or benchmarks it. Needs only Python.

Python 3.11 to 3.13 install it with no compiler. On 3.14, Arcade's pymunk needs a C compiler.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DESKTOP = ["libgl1", "libfontconfig1"]  # Any desktop has these, so playing there needs no sudo.
SERVER = [*DESKTOP, "libgl1-mesa-dri", "libegl1", "fonts-dejavu-core", "xvfb"]
# For each task: the extras and the Debian packages that it needs, and what it then runs.
TASKS = {
    "play": ("", DESKTOP, ["-m", "worldmap", "play"]),
    "test": ("[dev]", [*SERVER, "xdotool", "glslang-tools"], ["-m", "pytest"]),
    "bench": ("[bench]", SERVER, [str(ROOT / "benchmarks")]),
}


def install_debian_packages(names: list[str]) -> None:
    """On Debian or Ubuntu, install those that are missing."""
    if not (names and shutil.which("apt-get")):
        return
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n", *names]
    states = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    if missing := [name for name in names if f"installed {name}" not in states]:
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive"]
        apt += ["apt-get", "--quiet", "--yes"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--no-install-recommends", *missing], check=True)


def install_project(extras: str) -> None:
    """Install into .venv unless that is done, so that later runs are quick and work offline."""
    receipt = VENV / f"installed{extras}"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return
    if not (PYTHON.exists() and shutil.which("pip", path=str(PYTHON.parent))):
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    print(f"Installing into {VENV}", flush=True)
    if sys.version_info >= (3, 14):
        print(
            "This Python needs a C compiler for Arcade's pymunk. 3.11 to 3.13 do not.", flush=True
        )
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f"{ROOT}{extras}"], check=True)
    receipt.write_bytes(wanted)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="passed on to the task")
    arguments = parser.parse_args()
    extras, packages, command = TASKS[arguments.task]
    if sys.version_info < (3, 11):  # noqa: UP036 (this script may be run by any Python)
        return parser.error("worldmap needs Python 3.11 or later")
    if sys.base_prefix == "/usr":  # Debian ships its own Python without venv's pip.
        packages = [*packages, f"python3.{sys.version_info.minor}-venv"]
    install_debian_packages(packages)
    install_project(extras)
    folder = ROOT if arguments.task == "test" else None
    return subprocess.run([PYTHON, *command, *arguments.rest], cwd=folder).returncode


if __name__ == "__main__":
    sys.exit(main())
