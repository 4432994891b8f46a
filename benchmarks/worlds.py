"""Generated worlds: how long they take, and whether every seed is a journey.

Run alone, it writes a contact sheet: python benchmarks/worlds.py sheet.png [FIRST_SEED]
"""

import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

from PIL import Image
from report import Timing, costs, measure, row

import worldmap

SEEDS = 200
SIZES = ((256, 256), (64, 64), (128, 96), (64, 200))
_FOLDERS = count()


def generated(scratch: str, seed: int, size: tuple[int, int] = SIZES[0]) -> Path:
    folder = Path(scratch, str(next(_FOLDERS)))
    worldmap.new_game(folder, seed, size)
    return folder / "maps" / "world.tmx"


def is_a_journey(path: Path) -> bool:
    report = worldmap.check_map(path)
    order = [kind for kind, places in report.journey if places]
    return not report.findings and order == ["walker", "boat", "ship", "airship"]


def contact_sheet(scratch: str, first: int) -> Image.Image:
    """Return 24 worlds, each from above and from its start."""
    sheet = Image.new("RGB", (4 * 640, 6 * 256))
    for number in range(24):
        world = worldmap.World(generated(scratch, first + number))
        world.update(1 / 60)
        left, top = number % 4 * 640, number // 4 * 256
        above = world.map.top_down().resize((256, 256), Image.Resampling.BOX)
        sheet.paste(above, (left, top))
        ground = worldmap.NumpyRenderer(world, (384, 256)).render()
        sheet.paste(Image.fromarray(ground), (left + 256, top))
        world.close()
    return sheet


def run() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "worldmap", "new", "--seed", "1"]
        whole = measure(
            lambda _: subprocess.check_output([*command, f"{scratch}/{next(_FOLDERS)}"]), 3
        )
        row(
            "`new --seed`, 256x256", whole, "", f"2 s: {'met' if whole.median < 2000 else 'missed'}"
        )
        usual = measure(lambda seed: generated(scratch, seed), 5)
        large = measure(lambda seed: generated(scratch, seed, (1024, 1024)), 1)
        costs("generate 1024x1024, against 16 times 256x256", large, 16 * usual.median, 1.2)
        failed = [n for n in range(SEEDS) if not is_a_journey(generated(scratch, n, SIZES[n % 4]))]
        result = f"{SEEDS - len(failed)} of {SEEDS}" + f"; not {failed}" * bool(failed)
        row(
            "seeds that are a journey with no finding",
            Timing(0, 0),
            result,
            f"all: {'missed' if failed else 'met'}",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        contact_sheet(folder, int(sys.argv[2]) if sys.argv[2:] else 1).save(sys.argv[1])
