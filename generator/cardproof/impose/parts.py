"""The imposed sheets of a kit, grouped by the PDF file that holds them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from cardproof.impose.paper import Sheet, both_sides
from cardproof.model.printing import PageOrder
from cardproof.scene import Page, Piece, Scene

PARTS = ("cards", "tokens", "board", "rules")
"""What a whole kit has, in the order of its pages."""
WHOLE = "print-and-play"


@dataclass(frozen=True)
class Part:
    """What one PDF holds."""

    sheets: list[Sheet]
    placed: Counter[str] = field(default_factory=Counter)
    """How often each tagged face must appear, going by the decks."""
    counted: range | None = range(0)
    """The pages that hold those faces, or None for all. Others may show pictures of them."""
    padded: bool = False
    """Whether even the last sheet gets a back page."""
    page_order: PageOrder = "paired"
    cuts: dict[str, Scene] = field(default_factory=dict)
    """For a cutting machine, by the numbers of the sheets that each fits."""

    @property
    def two_sided(self) -> bool:
        return self.padded or any(sheet.back for sheet in self.sheets)

    @property
    def pages(self) -> list[Page]:
        if not self.two_sided:
            return [sheet.front for sheet in self.sheets]
        pages = both_sides(self.sheets)
        if self.page_order != "paired":
            return pages[::2] + pages[1::2][:: -1 if self.page_order == "fronts-first-reversed" else 1]
        return pages if self.padded or self.sheets[-1].back else pages[:-1]


class Kit(NamedTuple):
    parts: dict[str, Part]
    """By the stem of the file's name. `print-and-play` is last, where there is one."""
    cards: list[Piece]
    tokens: list[Piece]
    """One set, of the parts that were asked for."""
    board: Scene | None
