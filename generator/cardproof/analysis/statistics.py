"""How the values of a deck's fields spread. Every figure is over physical cards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum

from cardproof.analysis.fields import DeckField, value_order
from cardproof.model.game import Card, Deck
from cardproof.model.schema import cell_number

_MAX_FILLED_GAPS = 30
"""A curve of whole numbers also lists those that no card has, if it is no longer than this."""


@dataclass(frozen=True)
class FieldStats:
    values: Mapping[str, int]
    """The cards with each value: numbers in their order, and words from the most frequent."""
    blank: int
    separator: str = ""
    """What divides a cell into values. A card counts once under each."""
    min: float | None = None
    max: float | None = None
    mean: float | None = None
    """These three are None unless the field holds numbers. They leave out cells without one."""


@dataclass(frozen=True)
class DeckStats:
    name: str
    cards: int
    designs: int
    fields: Mapping[str, FieldStats]
    cost: str | None = None
    """The field that holds the cards' cost."""
    by: str | None = None
    against: str | None = None
    table: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """Cards by their value of `by`, then of `against`. Without `against`, the one inner key is "cards".

    A blank is the value "", and pairs that no card has are left out.
    """

    @property
    def table_columns(self) -> list[str]:
        return sorted({value for row in self.table.values() for value in row}, key=value_order)


def deck_stats(deck: Deck, by: str | None = None, against: str | None = None) -> DeckStats:
    """`by` and `against` are keys of the deck's fields."""
    cards = deck.used_cards
    fields = {key: DeckField(deck, key) for key in deck.keys}
    shown = [each for each in fields.values() if each.groups_cards or each.key in (by, against)]
    spreads = {each.key: field_stats((each, card) for card in cards) for each in shown}
    table = _cross_table(cards, fields[by], fields[against] if against else None) if by else {}
    return DeckStats(deck.name, deck.total, len(cards), spreads, deck.columns.get("cost"), by, against, table)


def field_stats(cells: Iterable[tuple[DeckField, Card]]) -> FieldStats:
    """The cards may be of several decks, each with that deck's field."""
    counts: Counter[str] = Counter()
    numeric, separator = True, ""
    for source, card in cells:
        numeric &= source.numeric or not source.values[card]
        separator = separator or source.separator
        for value in _labels(source, card):
            counts[value] += card.count
    blank = counts.pop("", 0)
    numbers = {number: n for value, n in counts.items() if n and (number := cell_number(value)) is not None}
    if not (numeric and numbers):
        return FieldStats(dict(counts.most_common()), blank, separator)
    low, high = min(numbers), max(numbers)
    if high - low < _MAX_FILLED_GAPS and all(number == int(number) for number in numbers):
        counts.update(dict.fromkeys(map(str, range(int(low), int(high))), 0))
    mean = fsum(number * n for number, n in numbers.items()) / sum(numbers.values())
    return FieldStats({value: counts[value] for value in sorted(counts, key=value_order)}, blank, "", low, high, mean)


def _labels(source: DeckField, card: Card) -> list[str]:
    """A number has one spelling, so that 3, 3.0 and +3 count together."""
    values = source.values[card]
    if source.numeric and values and (number := cell_number(values[0])) is not None:
        return [f"{number:f}".rstrip("0").rstrip(".") if isinstance(number, float) else str(number)]
    return values or [""]


def _cross_table(cards: Sequence[Card], by: DeckField, against: DeckField | None) -> dict[str, dict[str, int]]:
    rows: dict[str, Counter[str]] = {}
    for card in cards:
        for value in _labels(by, card):
            columns = _labels(against, card) if against else ["cards"]
            rows.setdefault(value, Counter()).update(dict.fromkeys(columns, card.count))
    return {
        value: {column: rows[value][column] for column in sorted(rows[value], key=value_order)}
        for value in sorted(rows, key=value_order)
    }
