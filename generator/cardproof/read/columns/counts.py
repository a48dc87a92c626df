"""The number of copies of a card."""

import re

from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Place, Problem, Severity

BAD_COUNT = Code(
    "bad-count",
    Severity.ERROR,
    """A card's count is not a whole number from 0.

    A blank count is 1, and 0 keeps the card in the list without printing it. `2.0`, `2,0` and `2x` are 2.
    `1.000` and `1,000` are refused, because each is 1 in some countries and 1000 in others.""",
)

_COUNT = lazy_pattern(r"[x×+]? ?(\d+)(?:[.,](?!\d{3}$)0*)? ?[x×]?", re.IGNORECASE)
_SCIENTIFIC = lazy_pattern(r"\d+(\.\d+)?e[-+]?\d+", re.IGNORECASE)
_GROUPED = lazy_pattern(r"\d{1,3}[.,]\d{3}")
_BEYOND_ANY_LIMIT = 10**15


def parse_count(text: str) -> int | None:
    if not (text := text.strip()):
        return 1
    if found := _COUNT.fullmatch(text):
        return int(found[1]) if len(found[1]) <= 15 else _BEYOND_ANY_LIMIT
    if _SCIENTIFIC.fullmatch(text) and (number := min(float(text), _BEYOND_ANY_LIMIT)) == int(number):
        return int(number)
    return None


def bad_count(text: str, shown: str, name: str, place: Place) -> Problem:
    hint = "write it without the point or comma" if _GROUPED.fullmatch(text) else "write it in digits; blank is 1"
    return BAD_COUNT(f'the count of "{name}" must be a whole number from 0, not {shown}', place, hint=hint)
