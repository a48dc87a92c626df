"""Work that is done once for all the cards that give it the same values."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from cardproof.expressions.values import Phrase

T = TypeVar("T")

_CACHE_SIZE = 256


class FrozenValues(dict[str, Any]):
    """A small mapping that the layout makes itself, such as `loop`. It can be part of a key."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.values()))


_BY_VALUE = frozenset((str, int, float, type(None), FrozenValues))


class Memo(Generic[T]):
    """Results by the values of some names. It switches itself off if no result is reused."""

    __slots__ = ("_found", "_names", "_reused", "active")

    def __init__(self, names: Iterable[str]) -> None:
        self._names = tuple(names)
        self._found: dict[Hashable, tuple[T, list[Any]]] = {}
        self._reused = False
        self.active = True

    def key(self, scope: Mapping[str, Any], translated: bool = False) -> tuple[Hashable, ...]:
        """`translated` tells apart words that are equal in the game's language, but may differ in a translation."""
        key = []
        for name in self._names:
            value = scope.get(name)
            key.append(value if type(value) in _BY_VALUE else _identity(value, translated))
        return tuple(key)

    def get(self, key: Hashable) -> T | None:
        if (found := self._found.get(key)) is None:
            return None
        self._reused = True
        return found[0]

    def put(self, key: Hashable, result: T, scope: Mapping[str, Any]) -> T:
        if len(self._found) == _CACHE_SIZE:
            self._found.clear()
            self.active, self._reused = self._reused, False
        # The values are kept alive, since some are in the key by their identity.
        self._found[key] = result, [scope.get(name) for name in self._names]
        return result


def _identity(value: Any, translated: bool) -> Hashable:
    """Text with placeholders reads differently on each card."""
    if type(value) is Phrase and not translated and "{{" not in value:
        return (value,)
    return id(value), id
