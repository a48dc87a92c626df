"""A translation calls cards and keywords by their translated names."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from cardproof.checks.translations import words
from cardproof.checks.translations.pairs import Citation, Corpus, Finding, Pair
from cardproof.edition.keywords import keyword_pattern
from cardproof.model.text import untagged
from cardproof.problems import Code, Severity

TRANSLATION_NAME = Code(
    "translation-name",
    Severity.WARNING,
    """A source text cites a card, and its translation does not call that card by its translated name.

    A name may be declined, or shortened to half of its words.""",
)
TRANSLATION_KEYWORD = Code(
    "translation-keyword",
    Severity.WARNING,
    """A source text has one of the game's `keywords`, and its translation does not have that keyword's translation.

    A keyword may be declined. Players know a keyword by its word, so a synonym will not do.""",
)

_VOWELS = re.compile("[aeiouyаеёиоуыэюяіїє]")


def compare_names(corpus: Corpus) -> Iterator[Finding]:
    lower_case = {word for pair in corpus.rules for word in words.WORD.findall(pair.source) if word.islower()}
    absent: list[tuple[Pair, Pair]] = []
    uses: Counter[Pair] = Counter()
    for pair in corpus.rules:
        cited = (found.name for found in corpus.cited(pair) if _is_citation(found, pair, lower_case))
        for name in map(corpus.names.__getitem__, dict.fromkeys(cited)):
            uses[name] += 1
            if not mentions(pair.target, name.target):
                absent.append((pair, name))
    misses = Counter(name for _, name in absent)
    for pair, name in absent:
        # Such a word is a term of the rules, which a card is also named after.
        if misses[name] >= 3 and 2 * misses[name] > uses[name] and " " not in name.source and not _kept(pair, name):
            continue
        said = f'the source cites "{name.source}", which is "{name.target}" in this edition'
        hint = f"that name is on line {name.place.line}"
        if other := _other_name(corpus, pair):
            message = f'{said}, but the translation says "{other}"'
            yield Finding(pair, TRANSLATION_NAME(message, pair.at(other), hint=hint), (name, other))
        else:
            message = f"{said}, but the translation lacks that name"
            habit = "kept" if _kept(pair, name) else "own" if name.source in pair.owners else name
            yield Finding(pair, TRANSLATION_NAME(message, pair.place, hint=hint), habit)


def _kept(pair: Pair, name: Pair) -> bool:
    return name.source in pair.target


def _is_citation(found: Citation, pair: Pair, lower_case: set[str]) -> bool:
    """A capital proves nothing at the start of a sentence, in a heading, or inside a longer proper name."""
    name, before, after = found.name, pair.source[: found.start], pair.source[found.end :]
    if not re.search(r"[.!?。:]", pair.source) and pair.role != "text":
        return False
    if " " in name or name in pair.owners or words.UNSPACED.match(name):
        return True
    opens = not re.search(r"[\w,(] ?$", before)
    in_longer = re.match(r"[ -][A-Z]", after) or re.search(r"\w,? [A-Z]\w*[ -]$", before)
    return not (in_longer or (opens and (name.lower() in lower_case or not re.match(r"['’]s| \w+s\b", after))))


def _other_name(corpus: Corpus, pair: Pair) -> str:
    """The translated name of a card that the source does not cite."""
    source, rest = pair.source.casefold(), corpus.without_names(pair, pair.target)
    found = (
        name.target
        for name in corpus.names.values()
        if name.target in rest and words.length(name.target) > 4 and name.source.casefold() not in source
    )
    return max(found, key=len, default="")


def compare_keywords(corpus: Corpus) -> Iterator[Finding]:
    keywords = {untagged(pair.source, corpus.colors): pair for pair in corpus.pairs if pair.role == "keyword"}
    names = {name.casefold(): name for name in keywords}
    pattern = keyword_pattern(*keywords)
    for pair in corpus.rules if keywords else ():
        for word in dict.fromkeys(pattern.findall(untagged(corpus.without_names(pair, pair.source), corpus.colors))):
            name = names.get(word.casefold())
            # On a card, a keyword prints as one in any letter case. In a rulebook, it may be a common word.
            if not name or (pair.role != "text" and word != name):
                continue
            keyword = keywords[name]
            if not mentions(untagged(pair.target, corpus.colors), untagged(keyword.target, corpus.colors), share=1.0):
                message = f'the keyword "{keyword.source}" is "{keyword.target}", which the translation lacks'
                hint = f"the keyword is on line {keyword.place.line}"
                yield Finding(pair, TRANSLATION_KEYWORD(message, pair.place, hint=hint), keyword)


def mentions(text: str, name: str, share: float = 0.5) -> bool:
    """Whether a text has this share of a name's words, in any grammatical form."""
    text, parts = words.folded(text), _parts(name)
    if not parts:
        return words.letters(name) in words.letters(text)
    return sum(bool(part.search(text)) for part in parts) >= share * len(parts)


@lru_cache(maxsize=4096)
def _parts(name: str) -> list[re.Pattern[str]]:
    name = words.folded(words.BRACKETS.sub("", name))
    spaced = words.WORD.findall(name)
    long = [word for word in spaced if len(word) > 3] or [word for word in spaced if len(word) > 2]
    pairs = [pair for run in words.UNSPACED.findall(name) for pair in words.character_pairs(run)]
    return [re.compile(part) for part in (*map(_declined, long), *(" ?".join(pair) for pair in pairs))]


def _declined(word: str) -> str:
    """A pattern for a word's forms: its stem, also inside a compound, or its consonants with other vowels.

    Polish has "Pies" and "Psa", "Orzeł" and "Orła", "Anioł" and "Anieli".
    """
    word = word.removeprefix("ال") if len(word) > 4 else word
    stem = word[: max(3, math.ceil(0.6 * len(word)))]
    first, rest = word[0], _VOWELS.sub("", word[1:].replace("rz", "r"))[: max(1, len(stem) - 2)]
    gap = f"(?:{_VOWELS.pattern}|z){{0,2}}"
    changed = rf"|\b{first}{gap}{gap.join(rest)}\w{{0,4}}\b" if rest and len(word) <= 6 else ""
    return re.escape(stem) + changed
