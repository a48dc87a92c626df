"""`card()` and `reference()`: cards beside their names and texts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardproof.layout.rulebook.boxes import on_panel, padded
from cardproof.layout.rulebook.flow import (
    ALLOW,
    AVOID,
    KEEP,
    Lane,
    Slice,
    centred,
    described,
    side_by_side,
    spaced,
    top_aligned,
)
from cardproof.layout.rulebook.pictures import fan, front, names_of, sample
from cardproof.layout.rulebook.theme import Theme
from cardproof.markup.blocks import Call
from cardproof.model.game import Card, Deck
from cardproof.model.schema import UNKNOWN_REFERENCE
from cardproof.model.text import Rich, Span, plain
from cardproof.problems import Place, Refusal, suggest
from cardproof.scene import MM, MUTED

MIN_ENTRY = 52 * MM
LONG_TEXT = 260
"""Characters. A deck with longer texts than this gets fewer and wider columns."""
MAX_NAMES = 24
"""How many cards without text share an entry."""


class Entry(NamedTuple):
    title: Rich
    text: Rich
    cards: Sequence[Card]


def card_field(theme: Theme, card: Card, meaning: str) -> Rich:
    edition = theme.context.edition
    value = edition.card_scope(card).get(meaning)
    return () if value is None else edition.show(value)


def cards(theme: Theme, shown: Sequence[Card], lane: Lane, place: Place) -> list[Slice]:
    """One card beside or over its words, or several in rows over their names."""
    edition, inner = theme.context.edition, padded(theme, lane)
    size = max((edition.game.deck_of(card).size for card in shown), key=lambda size: size.height)
    height = min(theme.length("card"), size.height * MM, inner.width * size.height / size.width)
    width, gap = height * size.width / size.height, theme.length("gutter")
    if len(shown) == 1 and (text := edition.card_text(shown[0])):
        entry = Entry(edition.show(shown[0]), text, shown)
        if inner.width <= width + MIN_ENTRY:
            above = spaced([_picture(theme, shown, inner, height, place)], 0, theme.length("line"), KEEP)
            return on_panel(theme, above + _words(theme, entry, inner, place, large=True), lane)
        words = _words(theme, entry, inner.part(width + gap), place, large=True)
        picture = _picture(theme, shown, inner.part(0, width), height, place)
        return on_panel(theme, side_by_side([[picture], centred(words, height)], theme.page_height / 2), lane)
    across = min(inner.holds(width, gap), len(shown))
    lanes = inner.middle(min(across * (max(width, 25 * MM) + gap) - gap, inner.width)).divide(across, gap)
    slices = []
    for start in range(0, len(shown), across):
        cells = [
            theme.whole(edition.show(card), theme.style("label", align="center"), own, place)
            .lowered(height + theme.length("line"))
            .after(_picture(theme, [card], own, height, place).draw)
            for card, own in zip(shown[start:], lanes, strict=False)
        ]
        slices += spaced([top_aligned(cells)], 0, theme.length("block"), AVOID)
    return on_panel(theme, slices, lane)


def reference(theme: Theme, call: Call, lane: Lane) -> list[Slice]:
    (deck, entries), place = reference_entries(theme, call), call.place
    gap = theme.length("block")
    wordy = any(len(plain(entry.text)) > LONG_TEXT for entry in entries)
    fanned = any(len(entry.cards) > 1 for entry in entries)
    most = lane.holds(MIN_ENTRY, gap)
    count = max(most - (wordy or (fanned and most > 2)), 1)
    lanes = lane.divide(count, gap)
    # Fewer columns leave room for larger pictures.
    height = theme.length("thumbnail") * (1.3 if fanned and lanes[0].width > MIN_ENTRY * 1.4 else 1)
    height = min(height, deck.size.height * MM, 26 * MM * deck.size.height / deck.size.width)
    width = height * deck.size.width / deck.size.height * (1.9 if fanned else 1)
    slices = []
    # Keep a short reference on one page if possible.
    cost = AVOID * 2 if len(entries) / count * height < theme.page_height / 2 else ALLOW
    for start in range(0, len(entries), count):
        columns = []
        for entry, own in zip(entries[start:], lanes, strict=False):
            picture = own.part(0, min(width, own.width * 0.4))
            columns.append([_picture(theme, sample(entry.cards, 4), picture, height, place)])
            words = _words(
                theme,
                entry,
                own.part(picture.width + theme.length("line") * (2 if fanned else 1.2)),
                place,
                large=False,
            )
            columns.append(centred(words, height) if fanned else words)
        slices += spaced(side_by_side(columns, theme.page_height / 2), 0, theme.length("line") * 1.3, cost)
    return spaced(slices, theme.length("line") * 1.4, theme.length("block"))


def reference_entries(theme: Theme, call: Call) -> tuple[Deck, list[Entry]]:
    """Raises Refusal."""
    game = theme.context.edition.game
    (name, place), *columns = call.arguments
    decks = {**game.tokens, **game.decks}
    if (deck := decks.get(name)) is None:
        raise Refusal(UNKNOWN_REFERENCE(f'the game has no deck "{name}"', place, hint=suggest(name, decks)))
    keys = []
    for column, place in columns:
        if (key := deck.find_field(column)) is None:
            message = f'the deck "{name}" has no column "{column}"'
            raise Refusal(UNKNOWN_REFERENCE(message, place, hint=suggest(column, deck.keys)))
        keys.append((key, place))
    return deck, _entries(theme, deck, keys)


def _label(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")


def card_fields(theme: Theme, card: Card, columns: Sequence[tuple[str, Place]]) -> list[tuple[Rich, Rich]]:
    """The label and the value of each of these columns that the card fills."""
    edition = theme.context.edition
    fields = edition.card_scope(card)["card"]
    values = ((key, place, edition.show(fields[key], place)) for key, place in columns if fields.get(key) is not None)
    return [(edition.show(edition.word(_label(key), place)), value) for key, place, value in values if value]


def _with_fields(theme: Theme, card: Card, deck: Deck, columns: Sequence[tuple[str, Place]]) -> Rich:
    """The card's keywords and text, under a line of its other columns."""
    own = [(key, place) for key, place in columns if key not in map(deck.columns.get, ("name", "text"))]
    line = _listed(
        (*(span._replace(color=MUTED) for span in label), Span("\xa0"), *(span._replace(bold=True) for span in value))
        for label, value in card_fields(theme, card, own)
    )
    text = theme.context.edition.card_text(card, keywords=deck.keywords_key not in dict(columns))
    return (*line, Span("\n"), *text) if line and text else line or text


def _entries(theme: Theme, deck: Deck, columns: Sequence[tuple[str, Place]]) -> list[Entry]:
    """Cards that read alike share an entry, and so do the cards of a suit or type that have no text."""
    edition = theme.context.edition
    textless: dict[Rich, list[Card]] = {}
    alike: dict[tuple[Rich, Rich], list[Card]] = {}
    for card in deck.used_cards:
        if text := _with_fields(theme, card, deck, columns):
            alike.setdefault((edition.show(card), text), []).append(card)
        else:
            kind = (
                card_field(theme, card, "suit")
                or card_field(theme, card, "type")
                or edition.show(edition.deck_title(deck))
            )
            textless.setdefault(kind, []).append(card)
    entries = []
    for kind, group in textless.items():
        for start in range(0, len(group), MAX_NAMES):
            some = group[start : start + MAX_NAMES]
            entries.append(Entry(kind, _listed(edition.show(card) for card in some), some))
    return entries + [Entry(name, text, group) for (name, text), group in alike.items()]


def _listed(names: Iterable[Rich]) -> Rich:
    return tuple(span for name in dict.fromkeys(names) for span in (Span("\xa0· "), *name))[1:]


def _picture(theme: Theme, shown: Sequence[Card], lane: Lane, height: float, place: Place) -> Slice:
    sides = [front(theme, card) for card in shown]
    alt = names_of(theme, shown)
    return Slice(height, place, lambda y: described(alt, lane.box(y, height), fan(theme, sides, lane.box(y, height))))


def _words(theme: Theme, entry: Entry, lane: Lane, place: Place, *, large: bool) -> list[Slice]:
    copies = sum(card.count for card in entry.cards)
    count = (Span(f" ×{theme.context.edition.number(copies)}", color=MUTED),) if copies != 1 else ()
    title = theme.whole(entry.title + count, theme.style("subheading" if large else "label"), lane, place)
    text = theme.lines(
        entry.text, theme.style("body" if large else "small" if lane.width > MIN_ENTRY * 0.9 else "fine"), lane, place
    )
    return [replace(title, below=theme.mm(1 if large else 0.4), cost=KEEP), *text]
