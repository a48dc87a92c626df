"""What every check is given."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from cardproof.model.game import Game
from cardproof.problems import Problems

if TYPE_CHECKING:
    from cardproof.edition import Edition
    from cardproof.engine import Rules

T = TypeVar("T")


class CheckContext:
    def __init__(self, game: Game, rules: "Rules | None" = None, translated: "Edition | None" = None) -> None:
        self.game = game
        self.rules = rules
        """None for a game that no engine can play."""
        self.translated = translated
        """The edition for the checks that declare `Needs.TRANSLATION`."""
        self._shared: dict[object, Any] = {}

    @property
    def engine(self) -> "Rules":
        """The rules, for a check that declares `Needs.ENGINE` or `Needs.PLAYOUTS`."""
        assert self.rules, "the check does not declare that it needs an engine"
        return self.rules

    @cached_property
    def edition(self) -> "Edition":
        """The game in its own language. Faults in placeholders are reported later, when it is laid out."""
        from cardproof.edition import Edition

        return Edition(self.game, self.rules, self.game.language, Problems())

    def shared(self, compute: Callable[["CheckContext"], T]) -> T:
        """The result of `compute(self)`, computed once for all the checks that ask for it."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        return cast(T, self._shared[compute])
