"""A picture of what the walker and each kind of vehicle reach."""

import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from worldmap.authoring.check.fleets import Fleet
from worldmap.authoring.check.report import Report
from worldmap.core.plane import mean_colors

PANEL = 512  # About the pixels along a panel's longer side.
TITLE, GAP, NARROWEST = 28, 8, 240
STRANDED = (255, 0, 200)
_MARKS = {"error": "#ff3030", "warning": "#ffb000"}


def reach_picture(report: Report) -> Image.Image:
    """Return a panel for each way of travelling, in colour where it goes and grey elsewhere."""
    world_map, reach = report.map, report.reach
    if world_map is None or reach is None:
        raise ValueError(f"{report.path} cannot be opened, so there is nothing to draw")
    extent = world_map.topology
    scale = PANEL / max(extent.width, extent.height)
    scale = math.floor(scale) or scale
    size = math.ceil(extent.width * scale), math.ceil(extent.height * scale)
    sampled = np.ix_(*((np.arange(side) / scale).astype(int) for side in size[::-1]))
    painted = world_map.painted()
    colors = mean_colors(painted, painted.cells[sampled])[..., :3]
    lit, dim = 50 + 0.8 * colors, 14 + 0.3 * colors.mean(axis=2, keepdims=True)

    panels: dict[str, list[Fleet]] = {"on foot": [reach.foot]}
    for fleet in reach.fleets:
        panels.setdefault(fleet.kind.name, []).append(fleet)
    columns = math.ceil(math.sqrt(len(panels)))
    pitch = max(size[0], NARROWEST) + GAP, size[1] + TITLE + GAP
    sheet_size = GAP + columns * pitch[0], math.ceil(len(panels) / columns) * pitch[1]
    sheet = Image.new("RGB", sheet_size, "#101018")
    font = ImageFont.load_default(16)
    for number, (name, fleets) in enumerate(panels.items()):
        reached = np.logical_or.reduce([fleet.reached[reach.cells(fleet)] for fleet in fleets])
        pixels = np.where(reached[sampled][..., None], lit, dim).astype(np.uint8)
        origins = [vehicle.position for fleet in fleets for vehicle in fleet.vehicles]
        if not number:
            pixels[reach.stranded()[reach.cells(reach.foot)[sampled]]] = STRANDED
            origins = [reach.start]
        panel = Image.fromarray(pixels)
        _mark(panel, report, origins, scale, (extent.left, extent.top))
        left, top = GAP + number % columns * pitch[0], number // columns * pitch[1]
        sheet.paste(panel, (left, top + TITLE))
        title = f"{' '.join(name.split())[:40]}: {np.count_nonzero(reached):,} cells"
        ImageDraw.Draw(sheet).text((left, top + 5), title, "white", font)
    return sheet


def _mark(
    panel: Image.Image,
    report: Report,
    origins: list[tuple[float, float]],
    scale: float,
    corner: tuple[int, int],
) -> None:
    """Draw places as yellow dots, travellers as white ones, and findings as rings."""
    draw = ImageDraw.Draw(panel)

    def pixel(x: float, y: float) -> tuple[float, float]:
        return (x - corner[0]) * scale, (y - corner[1]) * scale

    for thing in report.map.objects if report.map else ():
        if thing.is_a("place") and thing.present:
            draw.circle(pixel(*thing.centre), 3, "#ffe040", "black")
    for origin in origins:
        draw.circle(pixel(*origin), 5, "white", "black", 2)
    for finding in reversed(report.findings):
        if finding.cell and not finding.map:
            centre = pixel(finding.cell[0] + 0.5, finding.cell[1] + 0.5)
            draw.circle(centre, 9, None, _MARKS[finding.severity], 2)
