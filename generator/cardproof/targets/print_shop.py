"""`--to print-shop`: PDF files with bleed, one face a page. With `--profile`, every part of the game as PDF/X-1a."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from cardproof.export.devices import LOSSLESS_PDF, PDF
from cardproof.export.press.black import BlackText
from cardproof.export.press.flatten import Flattener
from cardproof.export.press.inks import DEFAULT_INK_LIMIT, Press
from cardproof.export.svg import to_svg
from cardproof.layout.extras.box import lay_out_die_cut_box
from cardproof.problems import Refusal, UsageError
from cardproof.scene import BLACK, Box, Matrix, Nest, Page, Scene, Shape, Stroke, rectangle
from cardproof.targets.files import File, PdfFile
from cardproof.targets.job import ExportJob, PieceSet
from cardproof.targets.preflight import preflight
from cardproof.targets.vendors import Vendor, check_safe_zone, checked_decks

_BLEED = 72 / 8
_SHOP = Vendor("a print shop", _BLEED)
_INK_LIMITS = range(200, 401)


def files(job: ExportJob) -> list[File | PdfFile]:
    profile, limit = job.options.profile, job.options.ink_limit
    if limit is not None and not (profile and limit in _INK_LIMITS):
        raise UsageError(f"--ink-limit needs --profile, and a percentage from {_INK_LIMITS[0]} to {_INK_LIMITS[-1]}")
    if profile is None:
        decks = checked_decks(job, _SHOP, "print the {} from the kit, or add --profile")
        return [_Parts(job, None).pieces(deck) for deck in decks]
    try:
        press = Press(profile, limit or DEFAULT_INK_LIMIT, lossless=bool(job.builder.options.lossless))
        parts = _Parts(job, press)
        made = list(parts.whole_game())
    except Refusal as refusal:
        job.problems.add(refusal.problem)
        return []
    job.problems.extend(preflight(parts.scenes, press, profile))
    return made


class _Parts:
    def __init__(self, job: ExportJob, press: Press | None) -> None:
        self._job = job
        self._device = press or (LOSSLESS_PDF if job.builder.options.lossless else PDF)
        self._page: Callable[[Scene], Page] = cache(self._new_page)
        self._black, self._flatten = BlackText(), press and Flattener(press)
        self.scenes: list[Scene] = []
        """Every page as it was laid out."""

    def whole_game(self) -> Iterator[File | PdfFile]:
        job = self._job
        decks, tokens = job.decks(need_backs=True), job.tokens()
        check_safe_zone(job, decks, _SHOP)
        for each in decks + tokens:
            yield self.pieces(each)
            if cut := each.pieces[0].cut:
                line = Shape(cut, None, Stroke(BLACK, 0.25))
                yield self._die_line(each.folder, replace(each.pieces[0].front, items=(line,)))
        taken = {each.folder for each in decks + tokens}

        def part(name: str, pages: list[Page]) -> PdfFile:
            # No deck's name has a dot.
            return self._pdf(f"{name}.game" if name in taken else name, job.edition.title, pages, Counter())

        if board := job.faces.board():
            yield part("board", [self._page(board)])
        if job.game.rulebook and (pages := job.builder.rulebook()):
            yield part("rules", [self._page(page.scene)._replace(bookmarks=page.bookmarks) for page in pages])
        boxes = [lay_out_die_cut_box(job.faces, each.deck, job.builder.options.thickness, _BLEED) for each in decks]
        if boxes:
            yield part("box", [self._page(art) for art, _ in boxes])
        for each, (_, lines) in zip(decks, boxes, strict=True):
            yield self._die_line(f"{each.folder}.box", lines)

    def pieces(self, stack: PieceSet) -> PdfFile:
        """Each copy's back and then its front. A set with no backs has fronts only."""
        pages: list[Page] = []
        placed: Counter[str] = Counter()
        two_sided = any(piece.back for piece in stack.pieces)
        for piece in stack.pieces:
            back = [piece.back or replace(piece.front, items=(), tag="")] * two_sided
            pages += [self._page(face) for face in (*back, piece.front)] * piece.count
            placed.update({face.tag: piece.count for face in (piece.back, piece.front) if face})
        return self._pdf(stack.folder, f"{self._job.edition.title} – {stack.title}", pages, placed)

    def _new_page(self, face: Scene) -> Page:
        self.scenes.append(face)
        if self._flatten:
            face = self._flatten(self._black(face), _BLEED)
        trim = Box(_BLEED, _BLEED, face.width, face.height)
        whole = trim.grown(_BLEED)
        clip = rectangle(Box(0, 0, face.width, face.height).grown(_BLEED))
        return Page(Scene(whole.width, whole.height, (Nest(face, Matrix.at(_BLEED, _BLEED), clip),)), (), trim, whole)

    def _pdf(self, stem: str, title: str, pages: list[Page], placed: Counter[str]) -> PdfFile:
        about = {"title": title, "language": self._job.edition.locale, "max_dpi": self._job.builder.options.dpi}
        return PdfFile(f"{stem}.pdf", pages, placed, about | {"device": self._device})

    def _die_line(self, stem: str, lines: Scene) -> File:
        """As large as the page that it belongs to."""
        return File(f"{stem}.cut.svg", to_svg(lines, title=self._job.edition.title, bleed=_BLEED).encode())
