"""The inline syntax of all printed words: `**bold**`, `*italic*` and `:icon-name:`."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from cardproof.model.text import Rich, Span
from cardproof.patterns import lazy_pattern

SLOT = "\0"
"""Stands in a text for finished words, which take the style around them but are not parsed again."""

Parse: TypeAlias = Callable[[str, Sequence[Rich]], Rich]
"""`parse`, or a parser of a wider syntax."""

ICON = re.compile(r":([A-Za-z][A-Za-z0-9_-]+):")
_TOKEN = re.compile(rf"\*+|{ICON.pattern}|{SLOT}")
_WORDLIKE = re.compile(rf"[^\W_]|{SLOT}")
_CJK = "[\u3001-\u9fff\uac00-\ud7af\uff01-\uff9f]"
# Chinese, Japanese and Korean set no space between a bold word and a number, as in `**合体:**3`.
_BEFORE_CJK = lazy_pattern(rf"\*\*[^\w\s]?{_CJK}")
_AFTER_CJK = lazy_pattern(rf"{_CJK}[^\w\s]?\*\*\Z")


class _Stars:
    """A run of stars: how many still print, and how its matched ones change the depth of each style."""

    def __init__(self, end: int, left: int) -> None:
        self.end, self.left = end, left
        self.bold = self.italic = 0


def cleaned(text: str) -> str:
    """A text as it came from a file, with one kind of line end and nothing that passes for a slot."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace(SLOT, "")


def parse(text: str, slots: Sequence[Rich] = ()) -> Rich:
    """Text to Spans. What is not markup stays as typed."""
    if "*" not in text and ":" not in text and SLOT not in text:
        return (Span(text),) if text else ()
    return joined(_spans(text, iter(slots)))


def joined(spans: Iterator[Span] | Sequence[Span]) -> Rich:
    """The same words, with neighbours of one style merged."""
    merged: list[Span] = []
    for span in spans:
        if merged and not span.icon and merged[-1][1:] == span[1:]:
            merged[-1] = span._replace(text=merged[-1].text + span.text)
        elif span.text:
            merged.append(span)
    return tuple(merged)


def _spans(text: str, slots: Iterator[Rich]) -> Iterator[Span]:
    tokens = list(_TOKEN.finditer(text))
    runs = _pair_stars(text, [token for token in tokens if token[0][0] == "*"])
    bold = italic = done = 0
    for token in tokens:
        yield Span(text[done : token.start()], bold > 0, italic > 0)
        done = token.end()
        if token[0] == SLOT:
            for span in next(slots, ()):
                yield span._replace(bold=span.bold or bold > 0, italic=span.italic or italic > 0)
        elif token[1]:
            yield Span(token[0], bold > 0, italic > 0, icon=token[1])
        else:
            stars = runs[token.start()]
            # Spare stars print outside the styled words.
            yield Span("*" * stars.left, min(bold, bold + stars.bold) > 0, min(italic, italic + stars.italic) > 0)
            bold, italic = bold + stars.bold, italic + stars.italic
    yield Span(text[done:])


def _pair_stars(text: str, tokens: list[re.Match[str]]) -> dict[int, _Stars]:
    runs: dict[int, _Stars] = {}
    opened: list[_Stars] = []
    for token in tokens:
        start, end = token.span()
        stars = runs[start] = _Stars(end, end - start)
        if stars.left > 3:
            continue
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        opens = not after.isspace() and not (before.isascii() and before.isalnum())
        closes = not before.isspace() and not (after.isascii() and after.isalnum())
        if stars.left == 2 and not text.isascii():
            opens = opens or bool(_BEFORE_CJK.match(text, start))
            closes = closes or bool(_AFTER_CJK.search(text, max(0, start - 2), end))
        # In a script without spaces a run can do both. One of another length than the open run starts a new style.
        if closes and not (opens and opened and opened[-1].left + stars.left == 3):
            _close(stars, opened, text, start)
        if opens and stars.left:
            opened.append(stars)
    return runs


def _close(stars: _Stars, opened: list[_Stars], text: str, start: int) -> None:
    while stars.left and opened:
        opener = opened[-1]
        if min(opener.left, stars.left) >= 2:
            used, opener.bold, stars.bold = 2, opener.bold + 1, stars.bold - 1
        elif _WORDLIKE.search(text, opener.end, start):
            used, opener.italic, stars.italic = 1, opener.italic + 1, stars.italic - 1
        else:  # `*/*` is a creature's strength, not a slash in italics.
            opened.pop()
            return
        opener.left, stars.left = opener.left - used, stars.left - used
        if not opener.left:
            opened.pop()
