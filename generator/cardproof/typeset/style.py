"""The style of a text."""

from typing import Literal, NamedTuple, TypeAlias

from cardproof.scene import INK, Color, Stroke

Align: TypeAlias = Literal["start", "end", "left", "right", "center", "justify"]


class Style(NamedTuple):
    """Sizes are points. `line_height`, `paragraph_gap` and `tracking` are ems, so they shrink with the text."""

    font: str = ""
    """One of the Typesetter's families. Empty for Noto Sans."""
    size: float = 10.0
    min_size: float = 7.0
    bold: bool = False
    italic: bool = False
    color: Color = INK
    align: Align = "start"
    line_height: float = 1.25
    paragraph_gap: float = 0.35
    tracking: float = 0.0
    stretch: float = 1.0
    caps: bool = False
    outline: Stroke | None = None
    """Its width is what shows outside the letters."""
    hyphenate: bool | None = None
    """True divides words to fill lines, False never divides them, and None only to make the text fit."""
    max_lines: int | None = None
    balance: bool = False
    """Whether a lone word on a paragraph's last line is joined by the word before it."""
