"""The first page of a print-and-play kit: how to print each part, and a ruler to check the scale."""

from collections.abc import Sequence
from typing import NamedTuple

from cardproof.layout.context import LayoutContext
from cardproof.layout.extras.canvas import Canvas, sample_pieces
from cardproof.model.printing import Flip, PrintOptions, offset_text
from cardproof.model.text import Message, Span, Verbatim, Wording
from cardproof.scene import INK, MM, MUTED, WHITE, Box, Color, Matrix, Nest, Piece, Scene, Stroke
from cardproof.typeset import Style

HOW_TO_PRINT = Wording("How to print", note="A heading and a bookmark.")
PARTS = {
    "cards": Wording("Cards", note="A part of the printed kit."),
    "tokens": Wording("Tokens", note="A part of the printed kit."),
    "board": Wording("Board", note="A part of the printed kit."),
    "rules": Wording("Rulebook", note="A part of the printed kit."),
    "box": Wording("Tuck box", note="A folded paper box for a deck of cards."),
}
BOARDS = Wording("Boards and mats", note="A part of the printed kit: game boards and player mats.")
KIT = Wording(
    'Print and play on {{ count | plural(one="# sheet", other="# sheets") }} of {{ paper }}',
    note="Under the game's title. The paper is A4, A3, Letter or Legal.",
)
ACTUAL_SIZE = Wording("**Print at actual size.** Choose {{ paper }} paper and 100%, not “fit to page”.")
FLIPS = {
    "long-edge": Wording("**Print on both sides.** Choose to flip on the **long edge**.", note="A printer setting."),
    "short-edge": Wording("**Print on both sides.** Choose to flip on the **short edge**.", note="A printer setting."),
}
MEASURE = Wording("**Try this page first.** The ruler below must match a real one.")
WHAT = Wording("What is in this file", note="A heading over the list of parts.")
PAGES = Wording("Pages {{ first }}–{{ last }}")
SHEETS = Wording('{{ count | plural(one="# sheet", other="# sheets") }}', note="Sheets of paper.")
CUT = Wording("Use thick paper. Cut along the marks.")
UNMARKED = Wording("Use thick paper or pre-cut sheets. No cut marks are printed.")
FOLD = Wording("Fold each sheet on the dashed line, glue its halves together, then cut along the marks.")
JOIN = Wording("Cut along the marks, then tape the sheets together where their pointers meet.")
FOLD_UNMARKED = Wording("Fold each sheet on the dashed line, and glue its halves together. No cut marks are printed.")
JOIN_UNMARKED = Wording("Cut off the margins, then tape the sheets together with an overlap of 2 mm.")
STAPLE = {
    "long-edge": Wording("Plain paper will do. Staple the sheets along the side, like a book."),
    "short-edge": Wording("Plain paper will do. Staple the sheets along the top, like a notepad."),
}
LEAFLET = Wording("Plain paper will do.", note="About a rulebook of one sheet.")
BOOKLET = Wording("Stack the sheets in order, fold them in half and staple the fold.")
BLANKS = Wording(
    "Blank pages keep each back behind its front. If your printer is one-sided, print the odd pages, "
    "turn the stack over and print the even ones."
)
MOVED = Wording("The backs are moved by {{ offset }} mm to suit one printer.", note="The offset is such as 3,-1.")
MILLIMETRES = Wording("millimetres", note="On a ruler.")
INCHES = Wording("inches", note="On a ruler.")

PALE = Color.hex("#F1F3F8")
BODY = Style(size=9.5, min_size=7, color=INK)
NOTE = Style(size=8.5, min_size=7, color=MUTED)
HEADING = Style(size=15, min_size=9, bold=True, color=INK, max_lines=1)
COLUMN = 178
"""The width of what is printed. It fits A4, and the ruler fits in it."""
RULER = Box(0, 0, 170, 25)
FULL_SIZE = (200, 275)
"""The least paper that takes the page at its full size."""


class PartSummary(NamedTuple):
    """One part of the kit, as the list shows it."""

    title: Message
    advice: Message
    first_page: int
    sheets: int
    shows: Sequence[Piece] | Scene


def lay_out_instructions(context: LayoutContext, options: PrintOptions, entries: Sequence[PartSummary]) -> Scene:
    """Paper that is too small for the page gets it reduced, with a shorter ruler that is still true."""
    zoom = min(1, *(length / MM / least for length, least in zip(options.sheet, FULL_SIZE, strict=True)))
    width, height = (length / MM / zoom for length in options.sheet)
    page = Canvas(context, width, height, "the printing instructions", mirrored=True)
    left, bottom = (width - COLUMN) / 2, min(height, 297) - 14
    paper = Verbatim(options.paper_name)
    pieces = next((entry.shows for entry in entries if not isinstance(entry.shows, Scene)), ())
    _banner(page, Box(left, 14, COLUMN, 42), KIT(count=1 + sum(entry.sheets for entry in entries), paper=paper), pieces)
    _heading(page, "print", HOW_TO_PRINT(), left, 62)
    _steps(page, Box(left, 72, COLUMN, 46), options)
    notes = context.edition.tell(BLANKS())
    if any(options.back_offset):
        notes += (Span(" "), *context.edition.tell(MOVED(offset=literal(context, offset_text(*options.back_offset)))))
    page.text(notes, Box(left, 119, COLUMN, 13.5), NOTE, 0.3)
    _heading(page, "box-open", WHAT(), left, 133)
    pitch = min(30, (bottom - RULER.height - 146) / len(entries))
    for index, entry in enumerate(entries):
        _entry(page, Box(left, 143 + index * pitch, COLUMN, pitch - 2), entry)
    page.place(ruler(page, zoom), Box(left, bottom - RULER.height, COLUMN, RULER.height))
    return page.scene() if zoom == 1 else Scene(*options.sheet, (Nest(page.scene(), Matrix.at(0, 0, zoom)),))


def literal(context: LayoutContext, text: str) -> Verbatim:
    """Text for the reader to type, set left to right in any language."""
    return Verbatim(f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if context.edition.rtl else text)


def _banner(page: Canvas, box: Box, subtitle: Message, pieces: Sequence[Piece]) -> None:
    low = page.context.ink == "low"
    page.panel(box, None if low else INK, 4, Stroke(INK, 1) if low else None)
    edition = page.context.edition
    title = Style(size=30, min_size=7, bold=True, color=INK if low else WHITE, line_height=1.1, stretch=0.92)
    page.text(edition.show(edition.scope["title"]), Box(box.x + 9, box.y + 3, 112, 23), title, 1)
    under = Style(size=11, min_size=7, color=MUTED if low else page.context.accent.tint(0.35))
    page.text(subtitle, Box(box.x + 9, box.y + 27.5, 112, 11), under)
    page.fan(pieces, Box(box.x + box.width - 57, box.y + 2.5, 52, box.height - 5))


def _heading(page: Canvas, icon: str, words: Message, left: float, top: float) -> None:
    page.icon(icon, Box(left, top + 1.2, 5.6, 5.6), page.context.accent)
    page.text(words, Box(left + 8, top, COLUMN - 8, 8), HEADING, 0.5)


def _steps(page: Canvas, box: Box, options: PrintOptions) -> None:
    steps = (
        (ACTUAL_SIZE(paper=Verbatim(options.paper_name)), _symbol(page, "expand")),
        (FLIPS[options.flip](), flip_picture(page, options.flip)),
        (MEASURE(), _symbol(page, "ruler-horizontal")),
    )
    width = (box.width - 6) / 3
    for index, (words, picture) in enumerate(steps):
        x = box.x + index * (width + 3)
        _card(page, Box(x, box.y, width, box.height))
        step_number(page, index + 1, x + 3.5, box.y + 3.5)
        page.place(picture, Box(x, box.y + 3, width, 22))
        page.text(words, Box(x + 3, box.y + 27, width - 6, box.height - 28), BODY._replace(align="center"))


def _card(page: Canvas, box: Box) -> None:
    low = page.context.ink == "low"
    page.panel(box, None if low else PALE, 3, Stroke(MUTED.tint(0.4), 0.5) if low else None)


def step_number(page: Canvas, number: int, x: float, y: float) -> None:
    disc = Box(x, y, 6.5, 6.5)
    page.panel(disc, INK, 3.25)
    page.text(number, disc, Style(size=10, min_size=7, bold=True, color=WHITE, align="center", line_height=1), 0.5)


def _symbol(page: Canvas, icon: str) -> Scene:
    """An icon on a sheet of paper."""
    picture = page.inner(15, 20)
    picture.panel(Box(0, 0, 15, 20), WHITE, 0.8, Stroke(INK, 0.9))
    picture.icon(icon, Box(3, 5.5, 9, 9), page.context.accent)
    return picture.scene()


def flip_picture(page: Canvas, flip: Flip) -> Scene:
    """A sheet, and its position after flipping on that edge."""
    accent = page.context.accent
    if flip == "long-edge":
        picture, sheet, turned = page.inner(30, 20), Box(15, 0, 15, 20), Box(0, 0, 15, 20)
        hinge, arrows = ((15.0, -1.5), (15.0, 21.5)), "left-long"
    else:
        picture, sheet, turned = page.inner(9, 22), Box(0, 11, 9, 11), Box(0, 0, 9, 11)
        hinge, arrows = ((-1.5, 11), (10.5, 11)), "up-long"
    picture.panel(turned, None, 0.8, Stroke(MUTED, 0.7, dash=(2, 1.5)))
    picture.panel(sheet, WHITE, 0.8, Stroke(INK, 0.9))
    picture.lines([hinge], Stroke(accent, 2.6, cap="round"))
    picture.icon(arrows, sheet.grown(-sheet.width / 4), accent)
    return picture.scene()


def _entry(page: Canvas, box: Box, entry: PartSummary) -> None:
    _card(page, box)
    frame = Box(box.x + 3, box.y + 1.8, 36, box.height - 3.6)
    if isinstance(entry.shows, Scene):
        page.picture(entry.shows, frame)
    else:
        shown = sample_pieces(entry.shows, 3)
        for index, piece in enumerate(shown):
            x = frame.x + (frame.width - 12 * len(shown)) / 2 + 12 * index
            page.picture(piece.front, Box(x + 0.6, frame.y, 10.8, frame.height), piece)
    middle = box.y + box.height / 2
    name = HEADING._replace(size=12)
    page.text(entry.title, Box(box.x + 43, middle - 8.5, 92, 7.5), name, 1)
    page.text(entry.advice, Box(box.x + 43, middle - 0.7, 92, box.height / 2), BODY._replace(size=9))
    pages = PAGES(first=entry.first_page, last=entry.first_page + 2 * entry.sheets - 1)
    end = box.x + box.width - 41
    page.text(pages, Box(end, middle - 8.5, 37, 7.5), name._replace(size=10, min_size=7, align="end"), 1)
    page.text(SHEETS(count=entry.sheets), Box(end, middle - 0.7, 37, 7), NOTE._replace(size=9, align="end"))


def ruler(page: Canvas, zoom: float = 1) -> Scene:
    """Up to 160 mm along the top and 6 inches along the bottom, true on a page that is scaled by `zoom`."""
    length, inches = int(160 * zoom), int(6 * zoom)
    rule = page.inner(RULER.width, RULER.height)
    rule.panel(RULER, WHITE, 1.5, Stroke(INK, 0.8))
    figure = Style(size=7, min_size=6, color=INK, align="center", line_height=1)
    millimetres = [
        (5 + step / zoom, 4.5 if step % 10 == 0 else 3.3 if step % 5 == 0 else 2.2) for step in range(length + 1)
    ]
    eighths = [
        (5 + step * 25.4 / 8 / zoom, 4.5 if step % 8 == 0 else 3.3 if step % 4 == 0 else 2.2)
        for step in range(8 * inches + 1)
    ]
    rule.lines((((x, 0), (x, length)) for x, length in millimetres), Stroke(INK, 0.35))
    rule.lines((((x, RULER.height), (x, RULER.height - length)) for x, length in eighths), Stroke(INK, 0.35))
    for step in range(0, length + 1, 10):
        rule.text(step, Box(step / zoom + 0.5, 4.8, 9, 3.6), figure, 0.5)
    for step in range(inches + 1):
        rule.text(step, Box(step * 25.4 / zoom + 0.5, RULER.height - 8.4, 9, 3.6), figure, 0.5)
    unit = figure._replace(color=MUTED, align="left")
    rule.text(MILLIMETRES(), Box(4.3, 8.4, 50, 4), unit, 0.5)
    rule.text(INCHES(), Box(4.3, RULER.height - 12.4, 50, 4), unit, 0.5)
    return rule.scene()
