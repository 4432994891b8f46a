"""Shares a frame's larger jobs with a second thread. numpy lets go of the GIL while it works."""

import math
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

LOOKUPS_AT_ONCE = 150_000
"""Enough that each numpy call outlasts handing over the GIL, and few enough to stay in cache."""
_FEWEST_LOOKUPS_TO_SHARE = 45_000
_CORES = os.cpu_count() or 1
_scratch = threading.local()


@lru_cache(maxsize=1)
def _second_thread(process: int) -> ThreadPoolExecutor:
    """A forked process inherits no threads, so each process has its own."""
    return ThreadPoolExecutor(1, "worldmap")


class Workers:
    """Runs jobs that write to different pixels, in any order."""

    def __init__(self) -> None:
        self._shared: list[tuple[Future[None], Callable[[], None]]] = []
        self._own: list[Callable[[], None]] = []

    def add(self, job: Callable[[], None], lookups: int) -> None:
        """Start a large job now, or keep a small one for `finish`."""
        if _CORES > 1 and lookups >= _FEWEST_LOOKUPS_TO_SHARE:
            with suppress(RuntimeError):  # Pools take no jobs once the main thread has ended.
                # The context carries numpy's settings to the other thread.
                future = _second_thread(os.getpid()).submit(copy_context().run, job)
                self._shared.append((future, job))
                return
        self._own.append(job)

    def finish(self) -> None:
        """Do the small jobs and any that the other thread has not reached, then wait for it."""
        shared, own, self._shared, self._own = self._shared, self._own, [], []
        for job in own:
            job()
        for future, job in reversed(shared):
            if future.cancel():
                job()
            else:
                future.result()


def scratch(name: str, shape: tuple[int, ...], dtype: DTypeLike = np.uint32) -> NDArray[Any]:
    """Return this thread's working array of a name. A new one would cost page faults each time."""
    size, arrays = math.prod(shape), vars(_scratch)
    if name not in arrays or arrays[name].size < size:
        arrays[name] = np.empty(size, dtype)
    array: NDArray[Any] = arrays[name][:size].reshape(shape)
    return array
