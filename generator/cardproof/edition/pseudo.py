"""A stand-in translation, accented and longer, that shows whether a layout has room."""

import re
from collections.abc import Iterator

from cardproof.expressions.placeholders import braces
from cardproof.markup.inline import ICON
from cardproof.patterns import lazy_pattern

_ACCENTS = str.maketrans(
    "abcdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ",
    "áḃçďéğĥíĵķłñöřšťüŵýžÁÇĎÉĞĤÍĴĶŁÑÖŘŠŤÜŴÝŽ",
)
_KEPT_OR_WORD = lazy_pattern(rf"(?P<kept>{ICON.pattern})|[^\W\d_]+\s?")
_GROWTH = 0.4


def pseudo(text: str) -> str:
    """Placeholders, icons and markup stay as they are."""
    return "".join(_pieces(text))


def _pieces(text: str) -> Iterator[str]:
    done = 0
    for found in braces(text):
        yield _lengthened(text[done : found.start])
        if found.forms:
            forms = (
                key + '="' + re.sub(r'["\\]', r"\\\g<0>", _lengthened(form)) + '"' for key, form in found.forms.items()
            )
            yield f"{{{{ {found.name} | plural({', '.join(forms)}) }}}}"
        else:
            yield text[found.start : found.end]
        done = found.end
    yield _lengthened(text[done:])


def _lengthened(text: str) -> str:
    carry = 0.99

    def grow(match: re.Match[str]) -> str:
        nonlocal carry
        if match["kept"]:
            return match[0]
        word = match[0].rstrip()
        extra, carry = divmod(carry + _GROWTH * len(match[0]), 1)
        # A word grows by repeating its own end, so that it keeps its script and its mix of wide and narrow letters.
        tail = word[len(word) - int(extra) :]
        return (word + (tail if word.isupper() else tail.lower())).translate(_ACCENTS) + match[0][len(word) :]

    return _KEPT_OR_WORD.sub(grow, text)
