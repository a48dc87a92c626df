from typing import NamedTuple

import pytest

from cardproof.model.game import Game, TableOptions
from cardproof.problems import Problem, Problems
from cardproof.read import read_game


class Read(NamedTuple):
    game: Game | None
    problems: list[Problem]

    @property
    def cards(self):
        return [(card.name, card.count) for card in self.game.cards]

    @property
    def fields(self):
        return [dict(card.fields) for card in self.game.cards]

    @property
    def told(self):
        """Each problem as `severity[code] line:column message; hint`."""
        return "\n".join(
            f"{p.severity}[{p.code}] {p.place.line}:{p.place.column} {p.message}; {p.hint}" for p in self.problems
        )


@pytest.fixture
def read(write):
    """Write a file exactly as given, and read it as a game."""

    def read(content, name="cards.csv", **options):
        problems = Problems()
        path = write(name, content.encode() if isinstance(content, str) else content)
        return Read(read_game(path, problems, TableOptions(**options)), list(problems))

    return read
