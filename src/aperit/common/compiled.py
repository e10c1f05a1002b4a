"""Numba compilation, and parallel execution of kernels over image rows."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numba


def jit_compile(function: Callable[..., Any], **options: Any) -> Any:
    """Compile `function` to run without the GIL. The code is cached on disk if a cache directory is writable."""
    try:
        return numba.njit(function, cache=True, nogil=True, **options)
    except RuntimeError:
        return numba.njit(function, nogil=True, **options)


# These fast-math flags allow vectorisation. The flags that assume no NaN or infinity stay off.
kernel = partial(jit_compile, error_model="numpy", fastmath={"reassoc", "contract", "arcp", "nsz"})


class RowParallelExecutor:
    """Shares work between the calling thread and `threads - 1` worker threads."""

    def __init__(self, threads: int = 1) -> None:
        self._thread_count = threads
        self._pool = ThreadPoolExecutor(max(1, threads - 1), "aperit-rows")

    def submit_task[T](self, task: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Submit `task`, and return a function that gets its result. That runs the task itself if no worker has."""
        if self._thread_count == 1:
            return partial(task, *arguments)
        future = self._pool.submit(task, *arguments)
        return lambda: task(*arguments) if future.cancel() else future.result()

    def run_rows(self, function: Callable[..., None], row_count: int, *arguments: Any) -> None:
        """Call `function(*arguments, start_row, stop_row)` for one range of rows on each thread."""
        bounds = [row_count * i // self._thread_count for i in range(self._thread_count + 1)]
        pending = [
            self.submit_task(function, *arguments, bounds[i], bounds[i + 1]) for i in range(1, self._thread_count)
        ]
        function(*arguments, bounds[0], bounds[1])
        for get_result in reversed(pending):
            get_result()
