"""Keywords in a card's words: bold, behind their icon, and with their reminder at the end of the line."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardproof.i18n.locales import base
from cardproof.markup import inline
from cardproof.markup.tags import BADGE
from cardproof.model.text import Rich, Span, plain, untagged
from cardproof.patterns import lazy_pattern

_UNSPACED = r"\u0e00-\u0eff\u2e80-\ud7ff"
_SPACED = rf"[^\W{_UNSPACED}]"
"""A letter of a script that puts a space after each word. Korean adds particles to its words, so it is not one."""
_AMOUNT = lazy_pattern(
    rf"\**[ \xa0]?\**(?::[\w-]+(?=\())?\(?\+?((?:(?<=[ \xa0(])[-−])?(?>\d{{1,6}}(?:[-–.,/]\d{{1,6}})*%?))(?!{_SPACED})"
)
"""The number after a keyword, or such as "2-3" and "50%". It may be styled, or stand in brackets or in a badge."""
_FULL_WIDTH = ("ja", "zh", "yue")
"""The languages that have brackets and a colon of their own, and no italics."""


class PrintedKeyword(NamedTuple):
    """A keyword as one edition prints it."""

    name: str
    icon: str
    reminder: Rich


@lru_cache(maxsize=256)
def keyword_pattern(*names: str, tags: tuple[str, ...] = ()) -> re.Pattern[str]:
    """Finds the names as whole words, in any letter case, the longest first. Colour `tags` may stand inside one."""
    tag = f"(?-i:{'|'.join(map(re.escape, tags))})>"
    between, outside = (f"(?:</?{tag})*", f"(?!(?<=[</]){tag})") if tags else ("", "")
    choices = "|".join(between.join(map(re.escape, name)) for name in sorted(names, key=len, reverse=True))
    start, end = rf"(?=[{_UNSPACED}])|(?<![:-])(?<!{_SPACED})", rf"(?<=[{_UNSPACED}])|(?!{_SPACED})"
    return re.compile(rf"{outside}(?:{start})(?:{choices})(?:{end})", re.IGNORECASE)


def with_keywords(
    words: Rich,
    source: str,
    names: Iterable[str],
    printed: Callable[[str, int | str | None], PrintedKeyword],
    language: str,
    tags: tuple[str, ...] = (),
) -> Rich:
    """`source` decides which keywords a card has, so a translation that inflects one still gets its reminder.

    `printed` is given the number that follows a keyword, as in "Armour 2", if it is the same wherever there is one.
    """
    known = {name.casefold(): name for name in names}
    amounts: dict[str, set[int | str]] = {}
    source = untagged(source, tags)
    for found in keyword_pattern(*known.values()).finditer(source):
        number = _AMOUNT.match(source, found.end())
        amounts.setdefault(found[0].casefold(), set()).update([_amount(number[1])] if number else ())
    used = [printed(known[key], own.pop() if len(own) == 1 else None) for key, own in amounts.items() if key in known]
    bare = {keyword: untagged(keyword.name, tags) for keyword in used}
    if not (by_name := {name.casefold(): keyword for keyword, name in bare.items() if name}):
        return words
    pattern = keyword_pattern(*filter(None, bare.values()), tags=tags)
    icons = {span.icon for span in words}
    waiting = [keyword for keyword in used if keyword.reminder and plain(keyword.reminder) not in plain(words)]
    lines = _lines(words)
    spans: list[Span] = []
    for line in lines:
        spans += [Span("\n")] * (line is not lines[0])
        spans += (part for span in line for part in _marked(span, pattern, by_name, icons, tags))
        here = [untagged(name, tags).casefold() for name in pattern.findall(plain(tuple(line)))]
        for keyword in [each for each in waiting if bare[each].casefold() in here or line is lines[-1]]:
            waiting.remove(keyword)
            typed = untagged(BADGE.sub("", plain(tuple(line))), tags)
            alone = not any(map(str.isalpha, typed.casefold().replace(bare[keyword].casefold(), "")))
            spans += _reminder("" if alone else keyword.name, keyword.reminder, language)
    return inline.joined(spans)


def _amount(typed: str) -> int | str:
    """What is not a whole number stays as it was typed."""
    return int(typed.replace("−", "-")) if typed.lstrip("-−").isdecimal() else typed


def _reminder(name: str, words: Rich, language: str) -> Rich:
    if base(language) in _FULL_WIDTH:
        return (Span(f"（{name}：" if name else "（"), *words, Span("）"))
    return tuple(span._replace(italic=True) for span in (Span(f" ({name}: " if name else " ("), *words, Span(")")))


def _lines(words: Rich) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for span in words:
        first, *rest = span.text.split("\n")
        lines[-1].append(span._replace(text=first))
        lines += ([span._replace(text=text)] for text in rest)
    return lines


def _marked(
    span: Span, pattern: re.Pattern[str], by_name: dict[str, PrintedKeyword], icons: set[str], tags: tuple[str, ...]
) -> Iterator[Span]:
    done = 0
    for match in () if span.icon else pattern.finditer(span.text):
        yield span._replace(text=span.text[done : match.start()])
        keyword = by_name.get(untagged(match[0], tags).casefold())
        if keyword and keyword.icon and keyword.icon not in icons:
            yield span._replace(text=f":{keyword.icon}:", icon=keyword.icon)
            yield span._replace(text="\N{NO-BREAK SPACE}")
        yield span._replace(text=match[0], bold=True)
        done = match.end()
    yield span._replace(text=span.text[done:])
