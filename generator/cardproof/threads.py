"""A thread pool for work in Pillow, zlib and PDFium, which release the interpreter's lock."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_THREADS = 6
"""Each holds a whole decoded picture."""


def in_threads(work: Callable[[T], R], items: Iterable[T], spare: int = 1) -> Iterator[R]:
    """Like `map`, in order. Only a few results are ahead of the reader, so memory and the wait on Ctrl-C stay small.

    There are `spare` more threads than cores. That keeps the cores busy where the work often waits for a lock.
    """
    threads = min((os.cpu_count() or 1) + spare, _MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[R]] = deque()
    try:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > 2 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
