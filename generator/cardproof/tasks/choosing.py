"""Cards that are printed apart from the kit: some by name, and blank ones."""

import re
from collections.abc import Sequence

from cardproof.layout.labels import blank
from cardproof.layout.studio import Studio
from cardproof.model.game import Game
from cardproof.model.schema import as_text
from cardproof.problems import UsageError, suggest
from cardproof.scene import Piece


def named(pieces: Sequence[Piece], names: Sequence[str]) -> list[Piece]:
    """Every piece with one of these ids or names, in any letter case, in the order of the decks."""
    known = {key.casefold(): key for piece in pieces for key in (piece.id, piece.name)}
    for name in names:
        if name.casefold() not in known:
            raise UsageError(f'no card is called "{name}"; {suggest(name, known.values())}')
    wanted = {name.casefold() for name in names}
    return [piece for piece in pieces if piece.id.casefold() in wanted or piece.name.casefold() in wanted]


def blank_counts(game: Game, requests: Sequence[str | int]) -> dict[str, int]:
    """By deck. A request is `N`, for every deck, or `DECK=N`."""
    counts: dict[str, int] = {}
    for request in requests:
        deck, _, count = as_text(request).rpartition("=")
        if not re.fullmatch(r"[1-9][0-9]{0,8}", count):
            raise UsageError(f'--blanks must be a number from 1, or DECK=NUMBER, not "{request}"')
        if deck and deck not in game.decks:
            raise UsageError(f'there is no deck "{deck}"; {suggest(deck, game.decks)}')
        counts |= dict.fromkeys([deck] if deck else game.decks, int(count))
    return counts


def blanks(studio: Studio, counts: dict[str, int]) -> list[Piece]:
    decks = studio.edition.game.decks
    return [
        blank(studio, studio.piece(decks[name].cards[0]), count) for name, count in counts.items() if decks[name].cards
    ]
