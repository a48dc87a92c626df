"""The cards spell each keyword as `keywords` does, and use them all."""

import re
from collections.abc import Iterator

from cardproof.checks.context import CheckContext
from cardproof.checks.messages import quoted
from cardproof.checks.proofreading.dictionary import dictionary_for
from cardproof.checks.proofreading.texts import WORD, TextKind, TypedText, typed_texts
from cardproof.checks.prose.similar import within_edits
from cardproof.model.game import Game, keyword_name
from cardproof.model.text import untagged
from cardproof.problems import Code, Problem, Severity, suggest

KEYWORD_NEAR_MISS = Code(
    "keyword-near-miss",
    Severity.WARNING,
    """A text has nearly a keyword, such as "Flyng" for "Flying", or a `keywords` column has a word that is none.

    The card prints without the keyword's icon and reminder. A real word that is like a keyword, as "waste" is like
    "Haste", passes unless it is set as a keyword: alone, or with a capital inside its sentence.""",
)
UNUSED_KEYWORD = Code(
    "unused-keyword",
    Severity.WARNING,
    """No card uses an entry of `keywords`.

    It was renamed on the cards, or its last card was cut. The glossary would still explain it.""",
)


def check_keywords(context: CheckContext) -> Iterator[Problem]:
    """Each keyword is used by a card, and no word is a near miss of one."""
    game = context.game
    if not game.keywords:
        return
    yield from context.shared(keyword_near_misses)
    on_cards = (TextKind.RULES, TextKind.LABEL)
    used = "\n".join(text.source for text in context.shared(typed_texts) if text.kind in on_cards)
    for name, keyword in game.keywords.items():
        # Its start is enough, since a text may inflect it: "stunned".
        stem, others = name.casefold(), (other.text for other in game.keywords.values() if other is not keyword)
        start = rf"(?<![a-z])(?:{re.escape(stem)}|{re.escape(stem.removesuffix('e'))}ing)"
        if not re.search(start, untagged("\n".join([used, *others]), game.entry.get("colors", ())).casefold()):
            hint = "use it on a card, or remove it"
            yield UNUSED_KEYWORD(f'no card uses the keyword "{name}"', keyword.place, hint=hint, subject=name)


def keyword_near_misses(context: CheckContext) -> list[Problem]:
    game = context.game
    problems = list(_unknown_in_column(game))
    reported = {(problem.subject, problem.place and problem.place.line) for problem in problems}
    accepted = {word.lower() for name in (*game.words, *(card.name for card in game.cards)) for word in name.split()}
    for text in context.shared(typed_texts) if game.keywords else ():
        for start, end, keyword in _near_misses(game, text) if text.kind is not TextKind.FLAVOUR else ():
            typed = text.source[start:end]
            if typed.lower() not in accepted and (typed, text.origin.line) not in reported:
                message = f'{text.owner} has "{typed}", which is nearly the keyword "{keyword}"'
                hint = 'spell it as the keyword or, if it is meant, list it under "words" in game.yaml'
                problems.append(KEYWORD_NEAR_MISS(message, text.place(start, end), hint=hint, subject=typed))
    return problems


def _unknown_in_column(game: Game) -> Iterator[Problem]:
    known = {name.casefold() for name in (*game.keywords, *game.words)}
    for deck in game.decks.values() if game.keywords else ():
        key = deck.keywords_key
        for card in deck.cards if key else ():
            for value in (part for cell in deck.values(card, key or "") for part in re.split("[,;.]", cell)):
                name = keyword_name(value.strip())
                if WORD.search(name) and not any(_has_keyword(name.casefold(), keyword) for keyword in known):
                    message = f'{quoted(card.name)} has the keyword "{name}", which "keywords" does not define'
                    place, hint = card.fields.at(key or ""), suggest(name, game.keywords)
                    yield KEYWORD_NEAR_MISS(message, place, hint=hint, subject=name)


def _near_misses(game: Game, text: TypedText) -> Iterator[tuple[int, int, str]]:
    keywords = {name.lower(): name for name in game.keywords}
    spellings, words = list(keywords), list(WORD.finditer(text.text))
    longest, done = max(len(WORD.findall(name)) for name in spellings), 0
    for index, first in enumerate(words):
        for last in reversed(words[index : index + longest]):
            typed = text.text[first.start() : last.end()].lower()
            if text.kind is TextKind.RULEBOOK:
                typed = " ".join(typed.replace("*", "").split())  # Lines wrap there, and no reminder is lost.
            if first.start() < done or len(typed) < 4:
                continue
            near = [typed] if typed in keywords else within_edits(typed, spellings, 2 if len(typed) > 8 else 1)
            if not near or (typed != near[0] and _has_keyword(typed, near[0])):
                continue
            if _inflects(typed, near[0]):
                done = last.end()
            elif _is_meant_as_keyword(game, text, first.start(), last.end()):
                done = last.end()
                yield first.start(), done, keywords[near[0]]


def _inflects(typed: str, keyword: str) -> bool:
    return bool(re.fullmatch(rf"{re.escape(keyword)}(?:'?s|e?[sdnr])?|{re.escape(keyword.removesuffix('s'))}", typed))


def _has_keyword(typed: str, keyword: str) -> bool:
    return f" {keyword} " in f" {typed} "


def _is_meant_as_keyword(game: Game, text: TypedText, start: int, end: int) -> bool:
    before, typed, after = text.text[:start].rstrip(" *"), text.text[start:end], text.text[end:].lstrip(" *")
    opens = not before or before[-1] in ".!?:\n"
    if typed[0].isupper() and text.kind is not TextKind.NAME and (not opens or not after or after[0] in ".,:(\n"):
        return True
    dictionary = dictionary_for(game.language)
    return dictionary is not None and not all(map(dictionary.knows, WORD.findall(typed.lower())))
