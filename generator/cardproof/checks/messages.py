"""Small pieces of English that the checks' messages share."""

from collections import Counter
from collections.abc import Iterable

from cardproof.model.game import Card


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def counted_rows(cards: Iterable[Card]) -> str:
    """A hint that shows how a total came about. Empty where there are no cards."""
    by_name = Counter[str]()
    for card in cards:
        by_name[card.name] += card.count
    rows = listed((f"{count} × {name}" for name, count in by_name.items()), most=14)
    return rows and f"counted {rows}"


def advice(paths: Iterable[str], follower: str, leader: str) -> str:
    """A hint to replace typed words with a placeholder. Empty where there is none."""
    placeholders = listed((f"{{{{ {path} }}}}" for path in paths if path), "or")
    return f"write {placeholders}, so that the {follower} follows the {leader}" if placeholders else ""


def listed(things: Iterable[object], joint: str = "and", most: int = 6) -> str:
    """`a, b and c`, cut short where the list is long."""
    words = list(dict.fromkeys(map(str, things)))
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(name: str) -> str:
    """What a message calls a card. One that is only a sentence has no name."""
    return f'"{name}"' if name else "this card"
