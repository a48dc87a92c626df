"""Cards and tokens onto sheets, each back behind its front."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from cardproof.impose.grid import BETWEEN_BLOCKS, Block, Frame, Kind, plan
from cardproof.impose.marks import TICK_REACH, cut_marks, fold_line
from cardproof.impose.paper import Sheet, shifted
from cardproof.model.printing import TOO_BIG_FOR_PAPER, PrintOptions
from cardproof.problems import Problem, Severity
from cardproof.scene import IDENTITY, MM, Box, Matrix, Nest, Outline, Page, Piece, Scene, mapped, rectangle

FREE_BLEED = 3 * MM
"""Where no bleed is asked for, edges without a neighbour still get this much."""
SHAPED_GAP = 3 * MM
"""Round and hex pieces cannot share cuts."""


class Slot(NamedTuple):
    """Where one face goes, and how much of its bleed shows."""

    matrix: Matrix
    clip: Outline


class SheetTemplate(NamedTuple):
    """What all sheets with the same blocks have in common."""

    fronts: list[Slot]
    backs: list[Slot]
    front_marks: Nest
    back_marks: Nest


def impose_pieces(pieces: Iterable[Piece], options: PrintOptions, *, mixed: bool) -> tuple[list[Sheet], list[Problem]]:
    """Every copy of every piece, in order. `mixed` lets different sizes share a sheet, as suits tokens.

    A deck that is too big for the paper is left out, and is the subject of a problem.
    """
    if mixed:
        options = replace(options, grid=None)
    runs: dict[tuple[bool, Kind | None], dict[Kind, list[Piece]]] = {}
    problems: list[Problem] = []
    for (folded, kind), copies in _by_kind(pieces, options).items():
        if plan({kind: 1}, options, folded=folded):
            runs.setdefault((folded, None if mixed else kind), {})[kind] = copies
        else:
            problems += (_too_big(deck, kind, options, folded) for deck in dict.fromkeys(p.deck for p in copies))
    return [sheet for (folded, _), run in runs.items() for sheet in _impose_run(run, options, folded, mixed)], problems


def backs_off_paper(sheets: Iterable[Sheet], options: PrintOptions) -> Iterator[Problem]:
    """Warn if `back_offset` has moved a back's trim over the paper's edge."""
    pages = (sheet.back.scene for sheet in sheets if sheet.back) if any(options.back_offset) else ()
    if beyond := round(max((_overhang(page, page, IDENTITY) for page in pages), default=0) / MM, 1):
        message = f"--back-offset moves backs {beyond:g} mm past the edge of the paper"
        hint = "give a larger --margin, or with --grid another --origin"
        yield TOO_BIG_FOR_PAPER(message, hint=hint, severity=Severity.WARNING)


def _overhang(scene: Scene, page: Scene, matrix: Matrix) -> float:
    """How far the faces in a Scene run off the page."""
    if scene.tag:
        corners = matrix.apply(0, 0), matrix.apply(scene.width, scene.height)
        return max(max(0, -x, -y, x - page.width, y - page.height) for x, y in corners)
    nests = (item for item in scene.items if isinstance(item, Nest))
    return max((_overhang(nest.scene, page, nest.matrix.then(matrix)) for nest in nests), default=0)


def _too_big(deck: str, kind: Kind, options: PrintOptions, folded: bool) -> Problem:
    size = f"{kind.width / MM:g} x {kind.height / MM:g} mm"
    if options.grid:
        grid = f"a grid of {options.grid[0]} x {options.grid[1]}"
        width, height = (length / MM for length in options.sheet)
        fault = "cannot be folded" if folded else f"runs off an upright sheet, {width:g} mm wide and {height:g} mm high"
        hint = "choose other --backs" if folded else "check --grid, --origin, --gap and --paper"
        return TOO_BIG_FOR_PAPER(f'{grid} of "{deck}", each {size}, {fault}', hint=hint, subject=deck)
    room = f"{'half a' if folded else 'a'} sheet of {options.paper_name} with a margin of {options.margin:g} mm"
    message = f'the pieces of "{deck}" are {size}, which does not fit on {room}'
    hint = "choose larger --paper, a smaller --margin or a smaller size; a mat under boards is spread over sheets"
    return TOO_BIG_FOR_PAPER(message, hint=hint, subject=deck)


def _by_kind(pieces: Iterable[Piece], options: PrintOptions) -> dict[tuple[bool, Kind], list[Piece]]:
    """One entry a copy, by whether it is folded and by its kind."""
    shapes: dict[tuple[bool, float, float, Outline | None], list[Piece]] = {}
    for piece in pieces:
        if piece.count:
            folded = options.backs == "fold" and piece.back is not None
            shapes.setdefault((folded, piece.front.width, piece.front.height, piece.cut), []).extend(
                [piece] * piece.count
            )
    return {
        (folded, Kind(width, height, cut, *_gaps(options, shaped=cut is not None))): copies
        for (folded, width, height, cut), copies in shapes.items()
    }


def _gaps(options: PrintOptions, *, shaped: bool) -> tuple[float, float]:
    """Between columns, and between rows."""
    gap = max(2 * (options.bleed or 0) * MM, SHAPED_GAP if shaped else 0) if options.gap is None else options.gap * MM
    return gap, gap if options.row_gap is None else options.row_gap * MM


def _tidy_row(copies: list[Piece]) -> int:
    """The length of row that makes a block about square, and where it can, keeps each design to its own rows."""
    step = math.gcd(*{piece.count for piece in copies})
    return step * math.ceil(math.sqrt(len(copies)) / step)


def _impose_run(run: dict[Kind, list[Piece]], options: PrintOptions, folded: bool, mixed: bool) -> Iterator[Sheet]:
    kinds = sorted(run, key=lambda kind: -kind.height)
    tidy = {kind: _tidy_row(run[kind]) for kind in kinds} if mixed else None
    planned = plan({kind: len(run[kind]) for kind in kinds}, options, folded=folded, tidy=tidy)
    if planned is None:
        # Each kind fits, but not all in the same orientation.
        for kind in kinds:
            yield from _impose_run({kind: run[kind]}, options, folded, mixed)
        return
    queue = (piece for kind in kinds for piece in run[kind])
    templates = {blocks: _template(blocks, planned.frame, options) for blocks in set(planned.sheets)}
    for blocks in planned.sheets:
        template = templates[blocks]
        yield _sheet(list(islice(queue, len(template.fronts))), template, planned.frame, options)


def _sheet(pieces: list[Piece], template: SheetTemplate, frame: Frame, options: PrintOptions) -> Sheet:
    fronts = [Nest(piece.front, *slot) for piece, slot in zip(pieces, template.fronts, strict=True)]
    backs = []
    if options.backs != "none":
        backs = [Nest(piece.back, *slot) for piece, slot in zip(pieces, template.backs, strict=True) if piece.back]
    if frame.folded or not backs:
        return Sheet(Page(Scene(frame.width, frame.height, (*fronts, *backs, template.front_marks))))
    front = Scene(frame.width, frame.height, (*fronts, template.front_marks))
    back = Scene(frame.width, frame.height, (*backs, template.back_marks))
    return Sheet(Page(front), Page(shifted(back, options.back_offset)))


def _template(blocks: Sequence[Block], frame: Frame, options: PrintOptions) -> SheetTemplate:
    bleed = FREE_BLEED if options.bleed is None else options.bleed * MM
    mirror = Matrix(-1, 0, 0, 1, frame.width, 0) if frame.sideways else Matrix(1, 0, 0, -1, 0, frame.height)
    reach = TICK_REACH if len(blocks) == 1 else BETWEEN_BLOCKS / 2 - MM
    fronts, backs, marks, ticks = [], [], [], []
    for block in blocks:
        # Seen through the paper, an upright back is its front with left and right swapped.
        width, height = block.kind[:2]
        turned_over = Matrix(-1, 0, 0, 1, height if block.turned else width, 0)
        for index, trim in enumerate(block.trims()):
            front = Slot(Matrix.at(trim.x, trim.y), _clip(block, index, trim, bleed, frame.side))
            if block.turned:
                turn, unturn = Matrix(0, 1, -1, 0, width, 0), Matrix(0, -1, 1, 0, 0, width)
                front = Slot(turn.then(front.matrix), mapped(front.clip, unturn))
            fronts.append(front)
            backs.append(Slot(turned_over.then(front.matrix).then(mirror), mapped(front.clip, turned_over)))
        marks += cut_marks(block, options.marks, frame.side, reach)
        # No printer is in perfect register, so a mark on a back's trim would stay on the card.
        if options.marks != "none" and not block.kind.cut:
            ticks += cut_marks(block, "ticks", frame.side, reach)
    if frame.folded:
        marks += fold_line(frame, blocks)
    front_marks, back_marks = (Scene(frame.width, frame.height, tuple(items)) for items in (marks, ticks))
    return SheetTemplate(fronts, backs, Nest(front_marks), Nest(back_marks, mirror))


def _clip(block: Block, index: int, trim: Box, bleed: float, side: Box) -> Outline:
    """The trim and its bleed, which stops halfway to a neighbour and at a fold."""
    width, height, cut, gap, row_gap = block.kind
    shared, between_rows = min(bleed, gap / 2), min(bleed, row_gap / 2)
    if cut:
        shared = min(shared, between_rows)
        return mapped(cut, Matrix(1 + 2 * shared / width, 0, 0, 1 + 2 * shared / height, -shared, -shared))
    row, column = divmod(index, block.columns)
    left = shared if column else min(bleed, trim.x - side.x)
    top = between_rows if row else min(bleed, trim.y - side.y)
    right = shared if column + 1 < block.columns and index + 1 < block.filled else bleed
    bottom = between_rows if index + block.columns < block.filled else bleed
    return rectangle(Box(-left, -top, left + width + right, top + height + bottom))
