"""A rulebook's Markdown as a tree of blocks, each with its place. Their text is left for the inline parser."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardproof.problems import Place

Align: TypeAlias = Literal["start", "center", "end"]


@dataclass(frozen=True, slots=True)
class ParagraphBlock:
    text: str
    """Its words as checks read them: on one line but for hard breaks, and without the syntax of links."""
    place: Place
    typed: str = ""
    """The same with its links and escapes. It is what prints, and the entry's id in a PO file."""
    images: tuple["ImageBlock", ...] = ()
    """In a table's cell, the pictures above its words."""


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    place: Place
    level: int
    icon: str = ""
    typed: str = ""
    anchor: str = ""
    """Its name in links, which no other heading has."""
    names: tuple[str, ...] = ()
    """Further names that the author gave it, and no other heading has."""


@dataclass(frozen=True, slots=True)
class Listing:
    items: tuple[tuple["Block", ...], ...]
    place: Place
    start: int | None = None
    """The first number. A list with bullets has none."""
    tasks: tuple[tuple[int, bool], ...] = ()
    """The index of each item that has a box to tick, and whether it is ticked."""


@dataclass(frozen=True, slots=True)
class TableBlock:
    rows: tuple[tuple[ParagraphBlock, ...], ...]
    """The header comes first."""
    place: Place
    aligns: tuple[Align, ...]


@dataclass(frozen=True, slots=True)
class Preformatted:
    """Code: printed as typed, and not translated."""

    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class ImageBlock:
    file: str
    place: Place
    caption: str
    typed: str = ""
    """The caption, as in a paragraph."""
    title: str = ""
    """The words in quotes after the file, which describe the picture but do not print."""
    link: str = ""
    pixels: int = 0
    """The `width` of an `<img>`."""
    required: bool = True
    """Whether a file that cannot be read is an error, and not a warning."""


@dataclass(frozen=True, slots=True)
class Divider:
    place: Place


@dataclass(frozen=True, slots=True)
class PageBreak:
    place: Place


@dataclass(frozen=True, slots=True)
class Call:
    """`{{ name(argument, …) }}`, with a known name and a valid number of arguments."""

    name: str
    place: Place
    arguments: tuple[tuple[str, Place], ...] = ()


@dataclass(frozen=True, slots=True)
class BoxBlock:
    """A `::: kind` box, or a block quote (kind `quote`)."""

    kind: str
    place: Place
    blocks: tuple["Block", ...]
    columns: int = 2


Block: TypeAlias = (
    ParagraphBlock | Heading | Listing | TableBlock | Preformatted | ImageBlock | Divider | PageBreak | Call | BoxBlock
)


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block in reading order, with those inside boxes, lists and tables."""
    for block in blocks:
        yield block
        if isinstance(block, BoxBlock):
            yield from walk(block.blocks)
        elif isinstance(block, Listing):
            yield from walk(inner for item in block.items for inner in item)
        elif isinstance(block, TableBlock):
            for cell in (cell for row in block.rows for cell in row):
                yield from cell.images
                yield cell
