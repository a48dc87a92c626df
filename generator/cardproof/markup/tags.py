"""The markup that a game declares for itself: `<fire>words</fire>` from `colors`, and `:coin(3):` from `badges`."""

from collections.abc import Collection, Container, Mapping

from cardproof.markup.inline import joined
from cardproof.model.text import Rich, Span, untagged
from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Severity, near_miss, suggest
from cardproof.scene import Color

BADGE = lazy_pattern(r":([^\W\d][\w-]*)\(([^():\n]{0,6})\):")
TAG = lazy_pattern(r"<(/?)([^\W\d][\w-]*)>")
_TOKEN = lazy_pattern(f"{TAG.pattern}|{BADGE.pattern}")
_NEARLY = lazy_pattern(r"</?([^\W\d][\w-]*)>|(?<!\w):([^\W\d][\w-]*) ?\([^():\n]{0,20}\)(:?)")

UNPAIRED_TAG = Code(
    "unpaired-tag",
    Severity.WARNING,
    """A colour's tag is opened and not closed, or closed and not opened.

    Write `<fire>words</fire>`, where `fire` is listed under `colors` in game.yaml. An open tag colours the rest of
    its text.""",
)


UNKNOWN_TAG = Code(
    "unknown-tag",
    Severity.WARNING,
    """A text has nearly a colour's tag or a badge of the game, which prints as typed.

    A tag is a name under `colors` in game.yaml, in the same letter case. A badge is a name under `badges`, with up to
    six characters in brackets and a colon on each side: `:coin(3):`.""",
)


def paired_tags(text: str) -> list[str]:
    """The tags that a text both opens and closes, as typed. This tells them apart where `colors` is not at hand."""
    tags = dict.fromkeys(found[0] for found in TAG.finditer(text))
    return [each for tag in tags if (end := f"</{tag[1:]}") in tags for each in (tag, end)]


def without_paired_tags(text: str) -> str:
    return untagged(text, (tag[1:-1] for tag in paired_tags(text)[::2]))


def misspelt_tag(rich: Rich, colors: Collection[str], badges: Collection[str]) -> tuple[str, str]:
    """The first thing that `with_tags` left as text though it seems meant as markup, and a hint."""
    for found in (found for span in rich if not span.icon for found in _NEARLY.finditer(span.text)):
        color, badge, closed = found.groups()
        if color and (meant := near_miss(color, colors)):
            return found[0], f"did you mean <{meant}>?"
        if badge and badges and ((meant := near_miss(badge, badges)) or closed):
            return found[0], f"write :{meant}(3):, with up to six characters" if meant else suggest(badge, badges)
    return "", ""


def with_tags(rich: Rich, colors: Mapping[str, Color], badges: Container[str]) -> tuple[Rich, str]:
    """The words with their declared tags applied, and the first tag that has no partner. Other tags stay as typed."""
    if not any(_TOKEN.search(span.text) for span in rich):
        return rich, ""
    spans: list[Span] = []
    opened: list[str] = []
    unpaired = ""

    def add(span: Span) -> None:
        spans.append(span._replace(color=colors[opened[-1]]) if opened else span)

    for span in rich:
        done = 0
        for token in _TOKEN.finditer(span.text):
            closes, color, badge, label = token.groups()
            if color not in colors and badge not in badges:
                continue
            add(span._replace(text=span.text[done : token.start()]))
            done = token.end()
            if badge:
                add(span._replace(text=token[0], icon=f"{badge}({label})"))
            elif not closes:
                opened.append(color)
            elif opened and opened[-1] == color:
                opened.pop()
            else:
                unpaired = unpaired or token[0]
        add(span._replace(text=span.text[done:]))
    return joined(spans), unpaired or (f"<{opened[0]}>" if opened else "")
