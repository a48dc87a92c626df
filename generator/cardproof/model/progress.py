"""How long work says how far it is, without knowing who listens."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

LISTENER: ContextVar[Callable[[str, int, int], None] | None] = ContextVar("progress", default=None)
"""Called with a label, the steps done and the steps in all."""


def track(steps: Iterable[T], label: str, total: int) -> Iterator[T]:
    listener = LISTENER.get()
    for done, step in enumerate(steps, 1):
        yield step
        if listener:
            listener(label, done, total)
