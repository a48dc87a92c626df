"""The two sides of a sheet that measures how far a printer's backs are off its fronts."""

from cardproof.layout.context import LayoutContext
from cardproof.layout.extras.canvas import Canvas
from cardproof.layout.extras.instructions import (
    ACTUAL_SIZE,
    BODY,
    COLUMN,
    FLIPS,
    FULL_SIZE,
    HEADING,
    RULER,
    literal,
    ruler,
    step_number,
)
from cardproof.model.printing import PrintOptions, offset_text
from cardproof.model.text import Message, Span, Verbatim, Wording
from cardproof.problems import UsageError
from cardproof.scene import BLACK, INK, MM, MUTED, Box, Scene, Stroke
from cardproof.typeset import Style

TITLE = Wording("Line up fronts and backs", note="The title of the calibration sheet.")
IN_FORCE = Wording("Offset in force: **{{ offset }}**", note="The offset is two lengths in millimetres, such as 3,-1.")
LOOK = Wording("Hold the sheet up to a light and look at its **back**. The crosses of the front shine through.")
READ = Wording("Read where the middle cross cuts the two scales. Right and down are plus; left and up are minus.")
ADD = Wording("**Add** both readings to the offset in force. Readings of {{ reading }} would give {{ option }}")
AGAIN = Wording(
    "Print this sheet again with the new offset: it should read zero. "
    "If the corners disagree, the paper is fed at a slant, and folded backs will line up better."
)

REACH = 10
"""Millimetres that a scale runs to either side."""
TARGET = 36
EXAMPLE = (1, -0.5)


def lay_out_calibration(context: LayoutContext, options: PrintOptions) -> tuple[Scene, Scene]:
    """The front, and the back before its offset. The targets lie symmetrically, so they meet on either flip."""
    if any(length / MM < least for length, least in zip(options.sheet, FULL_SIZE, strict=True)):
        raise UsageError(f"the calibration sheet needs A4, Letter or larger paper, not {options.paper_name}")
    right, down = options.back_offset
    # On a line of its own, so that it does not break at a hyphen.
    option = Verbatim("\n" + literal(context, f"--back-offset {offset_text(right + EXAMPLE[0], down + EXAMPLE[1])}"))
    add = ADD(reading=literal(context, offset_text(*EXAMPLE)), option=option)
    front = _side(context, options, [ACTUAL_SIZE(paper=Verbatim(options.paper_name)), FLIPS[options.flip](), LOOK()], 1)
    back = _side(context, options, [READ(), add, AGAIN()], 4)
    front.place(ruler(front), Box(0, front.height / 2 + 40, front.width, RULER.height))
    for page, target in ((front, _cross(front)), (back, _scales(back))):
        across, along = page.width / 2 - TARGET / 2 - 12, page.height / 2 - TARGET / 2 - 12
        for x, y in ((0, 0), *((x, y) for x in (-across, across) for y in (-along, along))):
            page.place(target, Box(x, y, page.width, page.height))
    return front.scene(), back.scene()


def _side(context: LayoutContext, options: PrintOptions, steps: list[Message], first: int) -> Canvas:
    page = Canvas(context, options.sheet[0] / MM, options.sheet[1] / MM, "the calibration sheet", mirrored=True)
    middle = Box(page.width / 2 - 52, 14, 104, 20)
    page.text(TITLE(), middle, HEADING._replace(size=21, align="center", max_lines=2), 1)
    in_force = IN_FORCE(offset=literal(context, offset_text(*options.back_offset)))
    page.text(in_force, middle._replace(y=36, height=12), BODY._replace(size=13, align="center"))
    left = (page.width - COLUMN) / 2 + 14
    for index, words in enumerate(steps):
        top = page.height / 2 - 80 + index * 18
        step_number(page, first + index, left, top + 4.75)
        page.text(words, Box(left + 10, top, COLUMN - 38, 16), BODY._replace(size=11), 0.5)
    return page


def _cross(page: Canvas) -> Scene:
    cross, half = page.inner(TARGET, TARGET), TARGET / 2
    cross.lines((((0, half), (TARGET, half)), ((half, 0), (half, TARGET))), Stroke(BLACK, 0.8))
    return cross.scene()


def _scales(page: Canvas) -> Scene:
    """A horizontal scale above the centre and a vertical one beside it, with a grid between them."""
    scales, half = page.inner(TARGET, TARGET), TARGET / 2
    near, far = half - REACH, half + REACH
    figure = Style(size=7, min_size=6, color=INK, line_height=1)
    for step in range(-REACH, REACH + 1):
        at, major = half + step, step % 5 == 0
        scales.lines(
            (((at, near), (at, far)), ((near, at), (far, at))), Stroke(MUTED.tint(0.7 if major else 0.3), 0.25)
        )
        tip = near - (2.6 if major else 1.5)
        scales.lines((((at, near), (at, tip)), ((near, at), (tip, at))), Stroke(BLACK, 0.6 if major else 0.35))
        if major:
            words = (Span(literal(page.context, f"{step:+}".replace("-", "−") if step else "0")),)
            bold = figure._replace(bold=not step)
            scales.text(words, Box(at - 3.5, tip - 3.6, 7, 3.4), bold._replace(align="center"), 0.5)
            scales.text(words, Box(tip - 7.6, at - 1.7, 7, 3.4), bold._replace(align="right"), 0.5)
    return scales.scene()
