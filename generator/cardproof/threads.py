"""A thread pool for work in Pillow, zlib and PDFium, which release the interpreter's lock."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_THREADS = min(os.cpu_count() or 1, 6)
"""One for each core. Capped, since each thread holds a whole decoded picture."""


def in_threads(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Like `map`, in order. Only a few results are ahead of the reader, so memory and the wait on Ctrl-C stay small."""
    pool = ThreadPoolExecutor(_THREADS)
    running: deque[Future[R]] = deque()
    try:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > 2 * _THREADS:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
