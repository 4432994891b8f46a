"""Timing and printing, shared by every benchmark."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import baseline
import numpy as np


@dataclass(frozen=True)
class Timing:
    """Milliseconds for one call."""

    median: float
    p99: float


def measure(
    work: Callable[[int], object], runs: int = 100, between: Callable[[int], object] | None = None
) -> Timing:
    """Time `work(i)` after one call to warm up. `between(i)` runs untimed before each call."""
    times = []
    for i in range(runs + 1):
        if between:
            between(i)
        start = time.perf_counter()
        work(i)
        times.append(1000 * (time.perf_counter() - start))
    return Timing(*np.percentile(times[1:], [50, 99]).tolist())


@cache
def _baseline_ms(scene: Callable, width: int, height: int) -> float:
    draw = scene(width, height)
    return statistics.median(baseline.median_ms(draw, 60) for _ in range(5))


def flat_ms(width: int = 1280, height: int = 720) -> float:
    """The flat baseline's frame time in this run."""
    return _baseline_ms(baseline.flat, width, height)


def relief_ms(width: int = 1280, height: int = 720) -> float:
    """The relief baseline's frame time in this run."""
    return _baseline_ms(baseline.relief, width, height)


def warp_ms(bilinear: bool) -> float:
    """OpenCV's frame time in this run, at 1280x720."""
    return _baseline_ms(partial(baseline.warp, bilinear=bilinear), 1280, 720)


def row(name: str, timing: Timing, result: str, target: str = "") -> None:
    """Print one row of a Markdown table."""
    print(f"| {name} | {timing.median:.3f} | {timing.p99:.3f} | {result} | {target} |", flush=True)


def faster(name: str, timing: Timing, reference_ms: float, at_least: float | None = None) -> None:
    """Print how many times faster than the reference this is."""
    ratio = reference_ms / timing.median
    target = f"{at_least:g}x: {'met' if ratio >= at_least else 'missed'}" if at_least else ""
    row(name, timing, f"{ratio:.2f}x the speed of {reference_ms:.2f} ms", target)


def costs(name: str, timing: Timing, reference_ms: float, at_most: float | None = None) -> None:
    """Print what fraction or multiple of the reference this costs."""
    ratio = timing.median / reference_ms
    target = f"{at_most:.3g}: {'met' if ratio <= at_most else 'missed'}" if at_most else ""
    row(name, timing, f"{ratio:.3f} of {reference_ms:.2f} ms", target)
