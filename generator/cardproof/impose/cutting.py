"""The lines that a cutting machine follows, read from the imposed sheets."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from cardproof.impose.paper import Sheet
from cardproof.scene import MM, Box, Color, Matrix, Nest, Outline, Piece, Scene, Shape, Stroke, mapped, rectangle

CUT = Stroke(Color(1, 0, 0), 0.25)
PAPER_EDGE = Stroke(Color(0, 0, 1), 0.25)
"""Some machines' programs drop an SVG's page size, so the paper is drawn too, in a colour of its own."""


def cut_drawings(sheets: Sequence[Sheet], pieces: Iterable[Piece], radius: float) -> dict[str, Scene]:
    """One drawing for each run of sheets that are cut alike, by their numbers: `1-12`, `13`. `radius` is in mm."""
    trims = {
        piece.front: piece.cut or rectangle(Box(0, 0, piece.front.width, piece.front.height), radius * MM)
        for piece in pieces
    }

    def lines(numbered: tuple[int, Sheet]) -> tuple[Box, list[Outline]]:
        page = numbered[1].front.scene
        faces = [item for item in page.items if isinstance(item, Nest) and item.scene.tag]
        fronts = [face for face in faces if face.scene in trims]
        paper = Box(0, 0, page.width, page.height)
        if backs := faces[len(fronts) :]:
            paper = _folded(paper, fronts[0], backs[0])
        shift = Matrix.at(-paper.x, -paper.y)
        return paper, [mapped(trims[face.scene], face.matrix.then(shift)) for face in fronts]

    drawings = {}
    for ((_, _, width, height), outlines), run in groupby(enumerate(sheets, 1), lines):
        numbers = [number for number, _ in run]
        edge = Shape(rectangle(Box(0, 0, width, height)), stroke=PAPER_EDGE)
        name = f"{numbers[0]}-{numbers[-1]}" if numbers[1:] else str(numbers[0])
        drawings[name] = Scene(width, height, (edge, *(Shape(outline, stroke=CUT) for outline in outlines)))
    return drawings


def _folded(paper: Box, front: Nest, back: Nest) -> Box:
    """The half of a sheet that holds the fronts: the right one if a back lies beside its front, or else the lower."""
    front_x, back_x = (face.matrix.apply(face.scene.width / 2, 0)[0] for face in (front, back))
    if front_x > back_x + MM:
        return paper._replace(x=paper.width / 2, width=paper.width / 2)
    return paper._replace(y=paper.height / 2, height=paper.height / 2)
