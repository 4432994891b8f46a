"""Painted land, against the same map with a heightmap and no painted land."""

import tempfile
from pathlib import Path

import numpy as np
from loading import first_frame
from PIL import Image
from report import costs, measure, row
from worlds import generated

import worldmap


def shaped_twin(path: Path) -> Path:
    """Return a copy whose heights come from a picture, with no rock, snow or trees."""
    heights = worldmap.load_map(path).heights
    grey = np.rint(heights.grid / heights.high * 65535).astype(np.uint16)
    Image.fromarray(grey).save(path.with_name("heights.png"), compress_level=1)
    settings = {
        "heightmap": "heights.png",
        "height_scale": heights.high,
        "infer": "false",
        "ignore": "scatter",
    }
    added = "".join(f'<property name="{k}" value="{v}"/>' for k, v in settings.items())
    twin = path.with_name("shaped.tmx")
    text = path.read_text("utf-8").replace("<properties>", f"<properties>{added}", 1)
    twin.write_text(text, "utf-8")
    return twin


def frame(path: Path):
    world = worldmap.World(path)
    world.map.scenery.may_stand = False  # Trees cost what any scenery does.
    renderer = worldmap.NumpyRenderer(world, (1280, 720))
    return measure(lambda _: renderer.render(), 60, lambda i: world.update(1 / 60))


def run() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        painted = generated(scratch, 3, (1024, 1024))
        shaped = shaped_twin(painted)
        for name, work in ("load", worldmap.load_map), ("load and first frame", first_frame):
            ours, theirs = (measure(lambda _, p=p, w=work: w(p), 5) for p in (painted, shaped))
            costs(f"{name}, 1024x1024", ours, theirs.median, 1.5)
        costs("numpy frame facing a range", frame(painted), frame(shaped).median, 1)
        world_map = worldmap.load_map(painted)
        rock = next(a for a in world_map.document.layers if a.name == "Mountains").gids[-1]
        edit = measure(lambda i: world_map.set_tile("Mountains", 500 + i, 500, rock), 50)
        row("set_tile", edit, "")
