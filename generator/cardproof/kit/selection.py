"""Cards that are printed apart from the kit: some by name, and blank ones."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cardproof.layout.extras.labels import blank
from cardproof.layout.faces import FaceRenderer
from cardproof.model.game import Game
from cardproof.model.schema import as_text
from cardproof.problems import UsageError, suggest
from cardproof.scene import Piece

COUNT = re.compile(r"[1-9][0-9]{0,8}")


def named(pieces: Sequence[Piece], requests: Sequence[str]) -> list[Piece]:
    """Every piece with one of these ids or names, in the order of the decks. `NAME=N` asks for N copies of each.

    Where each copy has a number of its own, those are its first N copies, and `NAME#N` is the copy with that number.
    `DECK/ID`, the tag of a front, is one design alone: an id may also be the name of other cards.
    """
    known = {_folded(key): key for piece in pieces for key in (piece.id, piece.name)}
    copies: dict[str, list[Piece]] = {}
    for piece in pieces:
        design = piece.front.tag.rpartition("#")[0]
        copies.setdefault(design if design in copies else piece.front.tag, []).append(piece)
    numbered = {
        piece: [f"{key}#{number}" for key in (piece.id, piece.name, design)]
        for design, own in copies.items()
        for number, piece in enumerate(own if own[1:] else (), 1)
    }
    known |= {_folded(key): key for keys in numbered.values() for key in keys}
    known |= {_folded(design): design for design in copies}
    wanted: dict[str, int | None] = {}
    for request in requests:
        name, _, count = request.rpartition("=")
        if _folded(request) in known or not (name and COUNT.fullmatch(count)):
            name, count = request, ""
        if _folded(name) not in known:
            raise UsageError(_not_found(name, known, copies))
        wanted[_folded(name)] = int(count) if count else None
    chosen = []
    for design, own in copies.items():
        for index, piece in enumerate(own):
            alone = [wanted[key] or 1 for key in map(_folded, numbered.get(piece, ())) if key in wanted]
            asked = [wanted[key] for key in map(_folded, (design, piece.id, piece.name)) if key in wanted]
            # A design whose count is 0 is out of the deck, but whoever names it wants to see it.
            shares = [len(range(index, total, len(own))) if total else piece.count or 1 for total in asked]
            if times := next(iter(alone + shares), 0):
                chosen.append(replace(piece, count=times))
    return chosen


def _not_found(name: str, known: Mapping[str, str], designs: Iterable[str]) -> str:
    card, _, number = name.rpartition("#")
    if _folded(card) in known and number.isdecimal():
        if last := next(each for each in itertools.count() if _folded(f"{card}#{each + 1}") not in known):
            return f'"{card}" has no copy {number}; its copies are numbered 1 to {last}'
        return f'the copies of "{card}" have no numbers; write "{card}=2" for two of them'
    hint = suggest(name, known.values())
    alike = [design for design in designs if all(word in _folded(design) for word in _folded(name).split())]
    if alike and not hint.endswith("?"):
        hint = suggest(name, alike)
    return f'no card is called "{name}"; {hint}'


def _folded(name: str) -> str:
    """Letter case, spacing and the way that a keyboard composes accents do not tell names apart."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def blank_counts(game: Game, requests: Sequence[str | int]) -> dict[str, int]:
    """By deck. A request is `N`, for every deck, or `DECK=N`."""
    counts: dict[str, int] = {}
    for request in requests:
        deck, _, count = as_text(request).rpartition("=")
        if not COUNT.fullmatch(count):
            raise UsageError(f'--blanks must be a number from 1, or DECK=NUMBER, not "{request}"')
        if deck and deck not in game.decks:
            raise UsageError(f'there is no deck "{deck}"; {suggest(deck, game.decks)}')
        counts |= dict.fromkeys([deck] if deck else game.decks, int(count))
    return counts


def blanks(faces: FaceRenderer, counts: dict[str, int]) -> list[Piece]:
    decks = faces.edition.game.decks
    return [
        blank(faces.context, faces.piece(decks[name].cards[0]), count)
        for name, count in counts.items()
        if decks[name].cards
    ]
