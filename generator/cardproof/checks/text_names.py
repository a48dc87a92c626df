"""A card's text names the same zones, squares, colours and suits as its effect."""

import re
from collections.abc import Iterator

from cardproof.checks.card_text import CardText
from cardproof.checks.idioms import is_denied
from cardproof.checks.phrasing import advice, listed
from cardproof.checks.prose import Span, begins, has, matches
from cardproof.problems import Code, Problem, Severity

TEXT_NAME = Code(
    "text-name",
    Severity.WARNING,
    """A card's text names another zone, square, colour or suit than its effect does.

    Write the name as a placeholder, and it cannot drift again. Examples ("such as"), denials, flavour text and
    a list of all the suits pass.""",
)

_EXAMPLE = r"such as|for example|for instance|e\.g\.|say|like|even|whether"


def check_text_names(text: CardText) -> Iterator[Problem]:
    vocabulary = text.rules.vocabulary()
    allowed = {text.card.name, *(named.name for named in text.claims.names)}
    mentions = sorted([*text.mentions, *_in_other_case(text)])
    said = {name for _, name in mentions}
    for span, name in mentions:
        kinds = [kind for kind, names in vocabulary.items() if name in names]
        if not kinds or name in allowed:
            continue
        own = [named for named in text.claims.names if named.kind in kinds]
        unsaid = [named for named in text.claims.names if named.required and named.name not in said]
        is_a_list = not own and len(set(vocabulary[kinds[0]])) > 1 and said.issuperset(vocabulary[kinds[0]])
        if is_a_list or _is_innocent(text, span, kinds[0], in_place_of_another=bool(unsaid)):
            continue
        meant = unsaid or [named for named in own if named.required] or own
        kind = next((named.kind for named in meant if named.kind in kinds), kinds[0])
        names = listed(named.name for named in meant)
        truth = f"its effect names {names}" if any(named.required for named in meant) else f"its {kind} is {names}"
        yield TEXT_NAME(
            f'"{text.card.name}" names the {kind} {name}, but {truth if meant else f"it has no {kind}"}',
            text.prose.place(*span),
            hint=advice((named.path for named in meant), "text", "card"),
            subject=text.card.id,
        )


def _in_other_case(text: CardText) -> Iterator[tuple[Span, str]]:
    """Names in capitals, and names in small letters where the next word shows that they are no common word."""
    written = text.prose.text
    for kind, names in text.rules.vocabulary().items():
        for name in names:
            for match in matches(re.escape(name), written) if name.lower() in written.lower() else ():
                marked = not match[0].islower() or begins(rf"{re.escape(kind)}s?|cards?", written[match.end() :])
                if marked and len(name) > 1 and not text.in_name(match.start()):
                    yield Span(*match.span()), name


def _is_innocent(text: CardText, span: Span, kind: str, in_place_of_another: bool) -> bool:
    prose = text.prose
    before, after = prose.around(*span)
    if prose.is_flavour(span.start):
        return True
    if not prose.english or in_place_of_another:
        return False
    # A capital that opens a sentence proves nothing: "Test rolls get +1", "Sea spray blinds the next player".
    opens = not before.strip(" (") and not begins(rf"{re.escape(kind)}s?|cards?|is|becomes|must|only|or|and", after)
    return opens or has(_EXAMPLE, before) or is_denied(prose, span.start)
