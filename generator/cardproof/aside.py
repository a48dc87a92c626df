"""Work on a second core, in a forked copy of this process, which has every Scene without being sent it."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, NoReturn, Self, TypeVar

T = TypeVar("T")


class Aside(Generic[T]):
    """Work that changes nothing, and whose result pickles. Use it in a `with`, which ends the copy.

    Where there is no copy, or it fails in any way, `result` does the work here. So the outcome never depends on it.
    The copy calls `prepare` at once, and `work` after `start`.
    """

    def __init__(self, work: Callable[[], T], *, pays: bool, prepare: Callable[[], object] = lambda: None) -> None:
        self._work = work
        self._copy = 0
        self._open: list[int] = []
        if pays and can_fork():
            with suppress(OSError), interrupts_held():
                # Both ends stay open here, so that an order to a dead copy breaks no pipe.
                orders, self._orders = self._pipe()
                self._answers, answers = self._pipe()
                if not (copy := os.fork()):
                    self._serve(prepare, orders, answers)
                self._copy = copy
                self._open.remove(answers)
                os.close(answers)

    def _pipe(self) -> tuple[int, int]:
        self._open += (ends := os.pipe())
        return ends

    def start(self) -> None:
        if self._copy:
            os.write(self._orders, b"!")

    def result(self) -> T:
        return self._work() if (found := self.answer()) is None else found

    def answer(self) -> T | None:
        """Wait for the copy's result. None if there is no copy, or it has failed."""
        if self._copy:
            self.start()
            with os.fdopen(self._answers, "rb", closefd=False) as answer, suppress(EOFError, pickle.UnpicklingError):
                found: T = pickle.load(answer)
                return found
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._open:
            os.close(self._open.pop())
        if copy := self._copy:
            self._copy = 0
            # A program that ignores SIGCHLD has no children to wait for.
            with suppress(ChildProcessError):
                if not os.waitpid(copy, os.WNOHANG)[0]:
                    os.kill(copy, signal.SIGKILL)
                    os.waitpid(copy, 0)

    def _serve(self, prepare: Callable[[], object], orders: int, answers: int) -> NoReturn:
        try:
            # It must not hold the output folder's lock or the terminal, should it outlive this process for a moment.
            nowhere = os.open(os.devnull, os.O_RDWR)
            for handle in {*_own("fd")} - {orders, answers, nowhere}:
                os.dup2(nowhere, handle)
            prepare()
            if os.read(orders, 1):
                with os.fdopen(answers, "wb") as answer:
                    # Packed whole, since writing waits until the other end reads.
                    answer.write(pickle.dumps(self._work()))
        finally:
            os._exit(0)


def can_fork() -> bool:
    """A copy would inherit the locks of other threads without the threads, and macOS's libraries do not survive one."""
    with suppress(OSError):
        return sys.platform == "linux" and cores() > 1 and len(_own("task")) == 1
    return False


def _own(kind: str) -> list[int]:
    return [int(entry.name) for entry in Path("/proc/self", kind).iterdir()]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Processes that start meanwhile never hear Ctrl-C, so they print no traceback. This one ends them."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
