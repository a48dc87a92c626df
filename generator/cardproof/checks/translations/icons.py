"""A translation has the icons and the markup of its source."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from itertools import product

from cardproof.checks.translations.pairs import Corpus, Finding, Pair
from cardproof.checks.translations.words import one_reading
from cardproof.expressions.placeholders import braces, normalize_expression
from cardproof.markup.inline import ICON, SLOT
from cardproof.model.text import Span
from cardproof.problems import Code, Severity, suggest

TRANSLATION_ICON = Code(
    "translation-icon",
    Severity.ERROR,
    """A translation has an icon that does not exist, or does not have the same icons as its source.

    An icon's name, such as `:coins:`, is not translated. An icon that is only lost, added or replaced is a warning,
    since a translator may write the word for it, or repeat it.""",
)
TRANSLATION_MARKUP = Code(
    "translation-markup",
    Severity.WARNING,
    """A translation has marks that make nothing bold, italic or a link, so they print, or it lacks a colour's tag.

    Mostly one of a pair is lost, or touches a letter on the outside. Underscores need a space or punctuation there, so
    Chinese and Japanese take stars.""",
)
_BADGE = re.compile(r":([\w-]+)\(((?:\{\{[^{}]*\}\}|[^():\n])*)\):")
_AMOUNT = re.compile(r"\{\{[^{}]*\}\}|\d+")
_LABEL_PART = re.compile(rf"({_AMOUNT.pattern}|[-+])|[^\W\d]+")
_MARKS = {
    "stars": (
        r"\*\*|\*[^\W\d][^*\n]+(?<!\s)\*",
        "bold needs ** on each side and italics *, with no space inside and no ASCII letter or digit outside",
    ),
    "underscores": (r"_[^\W_][^_\n]*(?<!\s)_", "write *italic* or **bold**, which also work with no space around them"),
    "link brackets": (
        r"[\]］] ?[(（](?:#|https?:)",
        "write [words](address), with ASCII brackets and no space between",
    ),
    "alert marks": (r"\[![A-Z]+\]", "write the source's icon in their place"),
}
"""What is left of markup that has not worked, and how to mend it."""


def compare_icons(corpus: Corpus) -> Iterator[Finding]:
    found: list[Finding] = []
    for pair in corpus.pairs:
        wanted, given = (Counter(ICON.findall(one_reading(text))) for text in pair.entry.texts)
        found += _differences(corpus, pair, wanted, given) if wanted != given else ()
    # An edition that often writes words for icons, or icons for words, has one habit, whichever the icons are.
    ways = Counter(finding.habit[0] for finding in found if isinstance(finding.habit, tuple))
    usual = {way for way in ("lost", "added") if ways[way] >= max(5, len(corpus.rules) / 100)}
    for finding in found:
        way = finding.habit[0] if isinstance(finding.habit, tuple) else None
        yield finding._replace(habit=way) if way in usual else finding


def _differences(corpus: Corpus, pair: Pair, wanted: Counter[str], given: Counter[str]) -> Iterator[Finding]:
    from cardproof.typeset.bundled import icon_characters

    lost, added = list(wanted - given), list(given - wanted)
    if unknown := [n for n in added if n not in wanted and n not in corpus.own_icons and n not in icon_characters()]:
        for name in unknown:
            hint = suggest(name, lost) or "an icon's name is not translated"
            problem = TRANSLATION_ICON(f"there is no icon :{name}:", pair.at(f":{name}:"), hint=hint)
            yield Finding(pair, problem, ("unknown", name))
        return
    place = pair.at(f":{added[0]}:") if added else pair.place
    way = "lost" if lost else "added"
    habit: object
    if lost and added:
        message, habit = f"the source has :{lost[0]}:, but the translation has :{added[0]}:", (lost[0], added[0])
    elif (name := (lost or added)[0]) in wanted and name in given:
        message = f"the translation has :{name}: {_times(given[name])}, and the source {_times(wanted[name])}"
        # A row of icons is an amount. Elsewhere, a sentence may name an icon again or leave that to a pronoun.
        rows = [_longest_row(name, text) for text in (pair.entry.source, pair.entry.translation)]
        habit = "repeated" if rows[0] == rows[1] else (way, name)
    else:
        message, habit = f"the translation has {way} the icon :{name}:", (way, name)
    yield Finding(pair, TRANSLATION_ICON(message, place, severity=Severity.WARNING), habit)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _longest_row(name: str, text: str) -> int:
    return max((row.count(f":{name}:") for row in re.findall(rf"(?::{name}:[ ,、，]*)+", text)), default=0)


def compare_badges(corpus: Corpus) -> Iterator[Finding]:
    for pair in corpus.pairs if corpus.badges else ():
        wanted, given = (_badges(text, corpus.badges) for text in pair.entry.texts)
        was, now = _first_unmatched(wanted, given), _first_unmatched(given, wanted)
        if not (was or now) or _is_renumbered(pair, was, now):
            continue
        if was and now:
            message = f"the source has the badge {was}, but the translation has {now}"
        else:
            message = f"the translation has {'lost' if was else 'added'} the badge {was or now}"
        hint, place = "keep a badge's name, sign and number", pair.at(now) if now else pair.place
        yield Finding(pair, TRANSLATION_ICON(message, place, hint=hint, severity=Severity.WARNING), (was, now))


def _badges(text: str, names: Container[str]) -> list[str]:
    """Plural forms repeat a badge as often as their language has forms, so there each counts once."""
    found = [badge[0] for badge in _BADGE.finditer(text) if badge[1] in names]
    return list(dict.fromkeys(found)) if any(each.forms for each in braces(text)) else found


def _first_unmatched(badges: list[str], others: list[str]) -> str:
    spare = Counter(map(_kept, badges)) - Counter(map(_kept, others))
    return next((badge for badge in badges if _kept(badge) in spare), "")


def _kept(badge: str) -> tuple[str, ...]:
    """What a translation must keep of a badge. Letters in its label may be translated."""
    name, _, label = badge.partition("(")
    return name, *map(_spelling, _LABEL_PART.findall(re.sub("[−–]", "-", label)))


def _is_renumbered(pair: Pair, was: str, now: str) -> bool:
    """A number that has become another is left to the check of numbers."""
    before, after = (sorted(map(_spelling, _AMOUNT.findall(text))) for text in pair.entry.texts)
    return before != after and _AMOUNT.sub("0", was) == _AMOUNT.sub("0", now)


def _spelling(part: str) -> str:
    """The same in the digits of any script, and however a placeholder is spaced."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), normalize_expression(part))


def compare_colors(corpus: Corpus) -> Iterator[Finding]:
    for pair, name in product(corpus.pairs, corpus.colors):
        tag, empty = f"<{name}>", f"<{name}></{name}>"
        if tag in pair.entry.source and tag not in pair.entry.translation.replace(empty, ""):
            hint = f"a tag's name is not translated: write <{name}>words</{name}>"
            problem = TRANSLATION_MARKUP(f"the translation has lost the colour <{name}>", pair.place, hint=hint)
            yield Finding(pair, problem, ("color", name))


def compare_markup(corpus: Corpus) -> Iterator[Finding]:
    for pair in corpus.pairs:
        for marks, (pattern, hint) in _MARKS.items():
            if re.search(pattern, pair.entry.translation):
                in_source, in_translation = (re.search(pattern, _printed(pair, text)) for text in pair.entry.texts)
                if in_translation and not in_source:
                    message = f"{marks} of this translation would print as they are typed"
                    yield Finding(pair, TRANSLATION_MARKUP(message, pair.place, hint=hint), marks)


def _printed(pair: Pair, text: str) -> str:
    """Without placeholders, icons and addresses, whose underscores are no markup."""
    for found in reversed(braces(text)):
        words = list(found.forms.values())[-1].replace("#", SLOT) if found.forms else SLOT
        text = text[: found.start] + words + text[found.end :]
    spans = pair.parse(text, [(Span("1"),)] * text.count(SLOT))
    return "".join("x" if span.icon or span.link == span.text else span.text for span in spans)
