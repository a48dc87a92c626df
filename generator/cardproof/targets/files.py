"""The files that a target returns, and helpers to draw faces into them."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from PIL import Image

from cardproof.export.devices import is_photo, png_level, saved
from cardproof.model.progress import track
from cardproof.scene import WHITE, Box, Nest, Page, Piece, Scene, Shape, rectangle
from cardproof.targets.job import PieceSet
from cardproof.targets.names import file_names
from cardproof.threads import in_threads

DPI = 300


class File(NamedTuple):
    name: str
    data: bytes


class PdfFile(NamedTuple):
    """Pages to write as a PDF, which is then read back and checked."""

    name: str
    pages: Sequence[Page]
    placed: Mapping[str, int]
    """How often each tagged face must appear."""
    about: Mapping[str, Any]
    """Keyword arguments of `write_pdf`."""


class FaceFiles(NamedTuple):
    """The files of a piece. Several pieces may name one back."""

    piece: Piece
    front: str
    back: str


def face_files(stack: PieceSet, suffix: str) -> list[FaceFiles]:
    """A back that the whole stack has is one file. Otherwise each piece has its own, named as its front is."""
    common = len({piece.back for piece in stack.pieces}) == 1
    listed = []
    for piece, name in zip(stack.pieces, file_names([piece.id for piece in stack.pieces]), strict=True):
        back = f"{stack.folder}/back.{suffix}" if common else f"{stack.folder}/backs/{name}.{suffix}"
        listed.append(FaceFiles(piece, f"{stack.folder}/fronts/{name}.{suffix}", back if piece.back else ""))
    return listed


def one_file_a_face(stacks: list[PieceSet], suffix: str, draw: Callable[[Piece, Scene, bool], bytes]) -> Iterator[File]:
    """`draw` is also told whether the face is a back. `quantities.csv` comes last."""
    listed = [faces for stack in stacks for faces in face_files(stack, suffix)]
    faces: dict[str, tuple[Piece, Scene, bool]] = {}
    for piece, front, back in listed:
        faces[front] = piece, piece.front, False
        if piece.back:
            faces.setdefault(back, (piece, piece.back, True))
    drawn = in_threads(lambda name: File(name, draw(*faces[name])), faces)
    yield from track(drawn, "Drawing faces", len(faces))
    yield File("quantities.csv", _quantities(listed))


def _quantities(listed: Iterable[FaceFiles]) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(("deck", "id", "name", "quantity", "front", "back"))
    for piece, front, back in listed:
        table.writerow((*map(_no_formula, (piece.deck, piece.id, piece.name)), piece.count, front, back))
    # Without the byte order mark, Excel takes the file for a Windows code page.
    return text.getvalue().encode("utf-8-sig", "replace")


def _no_formula(cell: str) -> str:
    return f"'{cell}" if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell


def on_paper(scene: Scene, bleed: float = 0.0) -> Scene:
    """A face on white. Left clear, it would show whatever lies behind the picture."""
    paper = Shape(rectangle(Box(0, 0, scene.width, scene.height).grown(bleed + 1)), WHITE)
    return Scene(scene.width, scene.height, (paper, Nest(scene)))


def pixels(points: float, dpi: float) -> int:
    return max(1, round(points * dpi / 72))


def png(image: Image.Image, dpi: int | None = None) -> bytes:
    """RGB, unless a part of the image is clear."""
    opaque = image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255
    image = image.convert("RGB") if opaque else image
    return saved(image, "PNG", dpi=dpi and (dpi, dpi), compress_level=png_level(is_photo(image)))
