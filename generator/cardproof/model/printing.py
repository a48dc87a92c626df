"""How a kit goes onto paper: the `print` key of a game, and the options that override it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args

from cardproof.limits import MAX_BACK_OFFSET
from cardproof.model.located import NOWHERE
from cardproof.model.schema import Choice, Flag, Key, Number, Record, Schema, as_text, whole
from cardproof.model.sizes import PAPERS, parse_size
from cardproof.problems import Code, Problems, Severity, UsageError, suggest
from cardproof.scene import MM

Backs: TypeAlias = Literal["none", "long-edge", "short-edge", "fold"]
Flip: TypeAlias = Literal["long-edge", "short-edge"]
Ink: TypeAlias = Literal["full", "low"]
Marks: TypeAlias = Literal["crosses", "ticks", "lines", "none"]
PageOrder: TypeAlias = Literal["paired", "fronts-first", "fronts-first-reversed"]

SMALLEST_PAPER = 70
"""Millimetres a side."""

TOO_BIG_FOR_PAPER = Code(
    "too-big-for-paper",
    Severity.ERROR,
    """A card, a token or a tuck box does not fit on one sheet, whichever way the paper is turned.

    Nothing is scaled to fit. Choose larger paper, a smaller `margin` or a smaller piece. With `--backs fold`, a
    piece has only half the sheet. A mat that is listed under `boards` is spread over several sheets.
    It is a warning where `--back-offset` moves a back off the paper.""",
)


class Paper(Schema):
    """A paper's name, or its size as `WIDTHxHEIGHTmm`."""

    wants = f"a paper such as a4 or letter, or a size with its unit, such as 12x18in, from {SMALLEST_PAPER} mm a side"

    def convert(self, value: Any) -> str | None:
        name = as_text(value).strip().lower()
        size = parse_size(name) if re.search(r"\d\D*[x×]", name) else None
        if size and size.shape == "rect" and min(size[:2]) >= SMALLEST_PAPER:
            return f"{size.width:g}x{size.height:g}mm"
        return name if name in PAPERS else None

    def hint(self, value: Any) -> str:
        return suggest(as_text(value).lower(), PAPERS)

    def json(self) -> dict[str, Any]:
        return {"type": "string", "examples": [*PAPERS, "12x18in"]}


class FixedGrid(Schema):
    wants = "columns and rows, such as 2x4"

    def convert(self, value: Any) -> tuple[int, int] | None:
        found = re.fullmatch(r"([1-9][0-9]?) ?[x×] ?([1-9][0-9]?)", as_text(value).strip().lower())
        return found and (int(found[1]), int(found[2]))

    def json(self) -> dict[str, Any]:
        return {"type": "string", "examples": ["2x4"]}


class Offset(Schema):
    """`X,Y` or `[X, Y]`."""

    def __init__(self, least: int, most: int, example: str) -> None:
        self._length, self._example = Number(least, most), example

    @property
    def wants(self) -> str:
        return f"two lengths in mm, each from {self._length.least} to {self._length.most}, such as {self._example}"

    def convert(self, value: Any) -> tuple[float, float] | None:
        parts = value.split(",") if isinstance(value, str) else value
        if not isinstance(parts, list | tuple) or len(parts) != 2:
            return None
        right, down = map(self._length.convert, parts)
        return None if right is None or down is None else (right, down)

    def json(self) -> dict[str, Any]:
        return {"type": ["array", "string"], "items": self._length.json(), "minItems": 2, "maxItems": 2}


PRINT = Record(
    {
        "paper": Key(Paper(), "The paper's name or size. The default is a4."),
        "backs": Key(Choice(*get_args(Backs)), "How backs get behind fronts. The default is long-edge."),
        "back_offset": Key(
            Offset(-MAX_BACK_OFFSET, MAX_BACK_OFFSET, "3,-1"),
            "Moves back pages by so many mm, right and down as they are seen.",
        ),
        "ink": Key(Choice(*get_args(Ink)), "low prints outlines in place of large areas of colour."),
        "margin": Key(Number(0, 50), "The least room between a piece and the paper's edge, in mm. The default is 6."),
        "gap": Key(Number(0, 50), "The room between pieces, in mm. By default they share their cuts."),
        "row_gap": Key(Number(0, 50), "The room between rows, in mm, where it is not gap."),
        "grid": Key(FixedGrid(), "The columns and rows of cards on a pre-cut sheet, with the paper upright."),
        "origin": Key(Offset(0, 500, "12.7,19"), "The grid's top left corner, in mm. By default the grid is centred."),
        "page_order": Key(Choice(*get_args(PageOrder)), "fronts-first puts all back pages after all fronts."),
        "cut_file": Key(Flag(), "Also write the cuts of the card and token sheets as SVG, for a cutting machine."),
        "corner_radius": Key(Number(0, 20), "Rounds the corners in a cut file, in mm."),
        "bleed": Key(Number(0, 3.175), "Colour past every trim, in mm. Pieces move apart to make room for it."),
        "marks": Key(Choice(*get_args(Marks)), "The style of the cut marks. The default is crosses."),
        "booklet": Key(Flag(), "Print the rulebook two pages a side, to be folded and stapled."),
        "copies": Key(whole(1, 1000), "How many sets of the game to print."),
        "dpi": Key(whole(72, 4800), "Pictures that are finer than this are scaled down. The default is 600."),
        "lossless": Key(Flag(), "Keep every pixel of photographs and paintings, which otherwise become JPEG."),
        "thickness": Key(Number(0.05, 5), "The thickness of one card in mm, for the tuck box. The default is 0.32."),
    }
)


@dataclass(frozen=True, slots=True)
class PrintOptions:
    """Lengths are millimetres. None leaves the choice to what is printed."""

    paper: str = "a4"
    backs: Backs | None = None
    back_offset: tuple[float, float] = (0, 0)
    ink: Ink = "full"
    margin: float = 6
    gap: float | None = None
    bleed: float | None = None
    marks: Marks = "crosses"
    booklet: bool = False
    copies: int = 1
    dpi: int = 600
    lossless: bool | None = None
    thickness: float = 0.32
    row_gap: float | None = None
    grid: tuple[int, int] | None = None
    origin: tuple[float, float] | None = None
    page_order: PageOrder | None = None
    cut_file: bool | None = None
    corner_radius: float | None = None

    @property
    def sheet(self) -> tuple[float, float]:
        """The paper upright, in points."""
        width, height = sorted(PAPERS.get(self.paper) or map(float, self.paper.removesuffix("mm").split("x")))
        return width * MM, height * MM

    @property
    def paper_name(self) -> str:
        if self.paper not in PAPERS:
            return self.paper.replace("x", " × ").replace("mm", " mm")
        return self.paper.upper() if self.paper[-1].isdigit() else self.paper.capitalize()

    @property
    def flip(self) -> Flip:
        """The edge on which the printer turns whatever is two-sided."""
        return "short-edge" if self.backs == "short-edge" else "long-edge"


NO_GAME: Mapping[str, Any] = {}
"""For `resolve`, to check flags before a game is read."""


def offset_text(right: float, down: float) -> str:
    """As `--back-offset` takes it."""
    return f"{round(right, 3) + 0:g},{round(down, 3) + 0:g}"


def resolve(printing: Mapping[str, Any], **flags: object) -> PrintOptions:
    """A game's checked `print` key under the flags that were given. A flag of None was not given."""
    chosen = dict(printing)
    for name, value in flags.items():
        if value is not None:
            problems = Problems()
            chosen[name] = PRINT.keys[name].schema.check(value, NOWHERE, problems, f"--{name.replace('_', '-')}")
            for problem in problems:
                raise UsageError(problem.message)
    for key, needs in (("origin", "grid"), ("corner_radius", "cut_file")):
        if flags.get(key) is not None and printing is not NO_GAME and not chosen.get(needs):
            raise UsageError(f"--{key} needs --{needs}".replace("_", "-"))
    return PrintOptions(**chosen)
