"""Printed words on their way from a stage to the page."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cardproof.scene import Color


class Span(NamedTuple):
    """Finished text in one style. A line feed in it starts a new paragraph."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""
    """The name of an icon that stands here. `text` is then what was typed, to print if there is no such icon."""
    color: Color | None = None
    link: str = ""
    """In a rulebook, the address that these words lead to. One inside the rulebook starts with `#`."""
    decoration: str = ""
    """In a rulebook: `struck`, `underlined` or `code`."""


Rich: TypeAlias = tuple[Span, ...]


def plain(rich: Rich) -> str:
    """The words alone, for bookmarks, file lists and the terminal. Of an icon, only a badge's number is left."""
    return "".join(icon_parts(span.icon)[1] if span.icon else span.text for span in rich).strip()


def icon_parts(icon: str) -> tuple[str, str]:
    """An icon's name, and what it holds if it is a badge such as `coin(3)`."""
    name, _, rest = icon.partition("(")
    return name, rest.removesuffix(")")


def untagged(text: str, colors: Iterable[str]) -> str:
    """Without the tags of these colours."""
    for name in colors:
        text = text.replace(f"<{name}>", "").replace(f"</{name}>", "")
    return text


class Wording:
    """One of the tool's own sentences, declared in English in the module that says it.

    It has the syntax of all printed words, and is its own id in the catalogues. Calling it gives a Message.
    """

    def __init__(self, text: str, note: str = "") -> None:
        self.text = text
        self.note = note
        """For translators: where it prints, and what the placeholders hold."""

    def __call__(self, **arguments: object) -> "Message":
        return Message(self, arguments)


class Verbatim(str):
    """An argument that prints as it is in every language, such as a file name."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Message:
    """A sentence that is not yet in any language.

    An argument is a number, a Card (its name prints), a word of the game (translated with the game), a Verbatim,
    another Message, or a list of these (printed as the language lists things).
    """

    wording: Wording
    arguments: Mapping[str, object]


def short(text: str, most: int = 50) -> str:
    """A text on one line, cut to fit in a message."""
    words = " ".join(text.split())
    return words if len(words) <= most else words[: most - 1] + "…"
