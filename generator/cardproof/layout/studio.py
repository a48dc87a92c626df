"""Lays out one edition's cards, tokens, board and figures."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import Any

from cardproof.edition import Edition
from cardproof.files import TOO_BIG, Folder, shipped
from cardproof.layout import geometry, legibility
from cardproof.layout.art.gallery import Gallery
from cardproof.layout.faces import Faces
from cardproof.layout.halves import ready_fronts
from cardproof.layout.language import trim
from cardproof.layout.language.compiler import Compiler, Layout, Load
from cardproof.layout.language.memo import Facts
from cardproof.layout.language.node import draw_all
from cardproof.layout.language.pen import OverBudget, Pen, View, fault_mark
from cardproof.layout.language.pictures import MIN_DPI, largest_pixel
from cardproof.layout.language.values import Scope
from cardproof.layout.lowink import lighten
from cardproof.model.game import Card, Deck, Size
from cardproof.model.located import Map, Seq
from cardproof.model.measures import parse_color
from cardproof.model.progress import track
from cardproof.model.schema import BAD_VALUE, MISSING_KEY
from cardproof.model.text import Rich
from cardproof.problems import Place, Problem, Problems, Refusal
from cardproof.scene import (
    INK,
    MM,
    MUTED,
    WHITE,
    Box,
    Color,
    Item,
    Nest,
    Outline,
    Piece,
    Scene,
    Shape,
    Stroke,
    mapped,
    rectangle,
)
from cardproof.typeset import Block, Style
from cardproof.words.filters import METER

BLEED = trim.BLEED
MAX_STEPS = 50_000
_MAX_NESTED_FACES = 3
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_ACCENT = Color.hex("#1C5FC0")
_EDGE = Stroke(MUTED.tint(0.45), 0.3)


def _picture_layout(folder: Folder, name: str, place: Place | None, problems: Problems) -> Map:
    """A picture that is named in place of a layout is the whole face."""
    place = place or Place(name)
    return Map({"elements": Seq([Map({"image": name}, place)], place)}, place)


class Studio:
    def __init__(self, edition: Edition, load: Load, ink: str = "full") -> None:
        self.edition, self.load, self.ink = edition, load, ink
        self.problems = edition.problems
        self.accent = parse_color(edition.game.color) or _ACCENT
        self.gallery = Gallery(edition)
        self.typesetter = self.gallery.typesetter()
        self.reported: set[Problem] = set()
        """Faults of a layout, each of which is told on one card only."""
        self._layouts: dict[tuple[Folder, str], Layout | Problem] = {}
        self._abandoned: set[Layout] = set()
        self._faces: dict[str, Faces] = {}
        self._pieces: dict[Card, Piece] = {}
        self._decks: dict[Deck, list[Piece]] = {}
        self._board: Scene | None = None
        self._backs: dict[Hashable, Scene] = {}
        self._looks: dict[Hashable, int] = {}
        self._untagged: dict[Scene, Scene] = {}
        self._lightened: dict[Scene, Scene] = {}
        self._open: list[Card | None] = []

    def pieces(self, deck: Deck) -> list[Piece]:
        """One for each design."""
        if deck not in self._decks:
            with closing(ready_fronts(self, deck)) as fronts:
                self._decks[deck] = list(map(self.piece, track(deck.cards, "Laying out", len(deck.cards)), fronts))
            self.gallery.report_excused()
        return self._decks[deck]

    def piece(self, card: Card, front: Scene | None = None) -> Piece:
        if card not in self._pieces:
            with self._drawing(card, card.place):
                self._pieces[card] = self._faces_of(card).piece(card, front)
        return self._pieces[card]

    def front(self, card: Card) -> Scene:
        """Drawn anew, for another studio's `piece`."""
        with self._drawing(card, card.place):
            return self._faces_of(card).front(card, self.edition.card_scope(card))

    def tag(self, card: Card) -> str:
        """The tag that a card's front has, or will have once it is drawn."""
        return self._faces_of(card).tags[card]

    def plain_back(self, card: Card) -> Scene:
        """The built-in back, for where a card that has none must have one."""
        return self._faces_of(card).plain_back(card)

    def safe_margin(self, card: Card) -> float:
        """How far inside the trim the text of a card's front must stay."""
        return self._faces_of(card).safe_margin(card)

    def _faces_of(self, card: Card) -> Faces:
        if card.deck not in self._faces:
            self._faces[card.deck] = Faces(self, self.edition.game.deck_of(card))
        return self._faces[card.deck]

    def board(self) -> Scene | None:
        board = self.edition.game.board
        if board and not self._board:
            with self._drawing(None, board.entry.at("layout")):
                layout = self.layout(board.layout, board.entry.at("layout"))
                scope = self.edition.scope | self.surroundings(layout, board.size) if layout else {}
                self._board = self.draw(layout, scope, board.size, bleeds=True)
        return self._board

    def figure(self, name: str, place: Place, scope: Mapping[str, Any] | None = None) -> Scene:
        """A layout file that has its own `size`. Raises Refusal."""
        layout = self._compiled(name, place, self.edition.game.folder)
        if "size" not in layout.written:
            raise Refusal(MISSING_KEY('a figure needs "size"', layout.written.place, hint="such as size: 120x60mm"))
        size = Size(*(length / MM for length in layout.written["size"]))
        return self.draw(layout, {**self.edition.scope, **(scope or {}), **self.surroundings(layout, size)}, size)

    def image(self, name: str, place: Place, width: float, height: float) -> Scene:
        """An image file as large as this room allows, and no larger than it prints well. Raises Refusal."""
        art = self.gallery.scene(name, place, INK)
        scale = min(width / art.width, height / art.height, 1 / max(1.0, largest_pixel(art) * MIN_DPI / 72))
        size = Box(0, 0, art.width * scale, art.height * scale)
        return Scene(size.width, size.height, (Nest(art, geometry.onto(art.width, art.height, size)),))

    def text(
        self,
        rich: Rich,
        style: Style,
        width: float,
        height: float | None = None,
        *,
        place: Place | None,
        subject: str,
        what: str,
    ) -> Block:
        """Set a text, or fit it to a height, and report what is wrong with it."""
        setter = self.typesetter
        block = setter.set(rich, style, width) if height is None else setter.fit(rich, style, width, height)
        self.report_text(block, width, height, place, subject, what)
        return block

    def report_text(
        self, block: Block, width: float, height: float | None, place: Place | None, subject: str, what: str
    ) -> None:
        if block.overflow or block.missing or block.unknown_icons:
            if self.edition.language != self.edition.game.language:
                what += f" in the {self.edition.language} edition"
            self.problems.extend(legibility.faults_of(block, self.typesetter, width, height, place, subject, what))

    def miniature(self, scene: Scene, box: Box, cut: Outline | None = None, radius: float = 0.0) -> list[Item]:
        """A picture of a face as it is once cut out. It has no tag, so the proof does not count it as a card."""
        if not (box.width > 0 and box.height > 0):
            return []
        if scene not in self._untagged:
            self._untagged[scene] = replace(scene, tag="")
        matrix = geometry.onto(scene.width, scene.height, geometry.fitted(scene.width, scene.height, box))
        clip = cut or rectangle(Box(0, 0, scene.width, scene.height), radius / matrix.a)
        edge = mapped(clip, matrix)
        return [Shape(edge, WHITE), Nest(self._untagged[scene], matrix, clip), Shape(edge, None, _EDGE)]

    def layout(self, name: str, place: Place | None, folder: Folder | None = None) -> Layout | None:
        """A file, compiled once. None if it cannot be read, which is reported."""
        try:
            return self._compiled(name, place, folder or self.edition.game.folder)
        except Refusal as refusal:
            self.problems.add(refusal.problem)
            return None

    def _compiled(self, name: str, place: Place | None, folder: Folder) -> Layout:
        if (folder, name) not in self._layouts:
            try:
                load = _picture_layout if name.lower().endswith(_PICTURES) else self.load
                self._layouts[folder, name] = Compiler(self.edition, folder, load).layout(name, place)
            except Refusal as refusal:
                self._layouts[folder, name] = refusal.problem
        if isinstance(found := self._layouts[folder, name], Problem):
            raise Refusal(found)
        return found

    def built_in(self, name: str) -> Layout | None:
        return self.layout(f"layouts/{name}.yaml", None, shipped("templates"))

    def surroundings(self, layout: Layout, size: Size) -> Scope:
        """The names that a layout sees besides the game's."""
        unread = dict.fromkeys(layout.defines - layout.root.names)
        return unread | {"ink": self.ink, "trim": Facts(size._asdict())}

    def draw(
        self,
        layout: Layout | None,
        scope: Scope,
        size: Size,
        card: Card | None = None,
        tag: str = "",
        *,
        bleeds: bool = False,
    ) -> Scene:
        """One face. Where the layout is unusable, it is marked as a fault."""
        box = Box(0.0, 0.0, size.width * MM, size.height * MM)
        items: list[Item] = []
        if layout and layout not in self._abandoned:
            pen = Pen(self, card, MAX_STEPS, layout.safe_margin(box))
            items = self._run(layout, scope, View(box, size.shape, bleeds or bool(card)), pen)
        scene = Scene(box.width, box.height, tuple(items), tag)
        if layout and self.ink == "low" and "ink" not in layout.root.names:
            scene = lighten(scene, self._lightened)
        if not layout or not layout.whole or layout in self._abandoned:
            scene = replace(scene, items=(*scene.items, fault_mark(box.grown(-MM))))
        return scene

    def overflows(self, layout: Layout, scope: Scope, size: Size, card: Card) -> int:
        """How many things would not fit on a face. They are not reported."""
        box = Box(0.0, 0.0, size.width * MM, size.height * MM)
        pen = Pen(self, card, MAX_STEPS, layout.safe_margin(box), trial=True)
        if layout not in self._abandoned:
            self._run(layout, scope, View(box, size.shape, True), pen)
        return pen.overflows

    def _run(self, layout: Layout, scope: Scope, view: View, pen: Pen) -> list[Item]:
        outer = METER.set(pen.spend)
        try:
            return draw_all((layout.root,), scope, view.trim, view, pen)
        except OverBudget:
            message = f"this layout takes more than {MAX_STEPS:,} steps to draw"
            self.problems.add(TOO_BIG(message, layout.written.place, hint="use fewer or shorter loops"))
            self._abandoned.add(layout)
            return []
        finally:
            METER.reset(outer)

    def shared_back(self, back: Scene) -> Scene:
        """The one Scene for all backs that look like this one."""
        look = self._look(back)
        if look not in self._backs:
            self._backs[look] = replace(back, tag=f"back {len(self._backs) + 1}")
        return self._backs[look]

    def _look(self, scene: Scene) -> int:
        """A number that equal Scenes share."""
        if scene not in self._looks:
            parts = ((self._look(item.scene), *item[1:]) if isinstance(item, Nest) else item for item in scene.items)
            self._looks[scene] = self._looks.setdefault((scene.width, scene.height, *parts), len(self._looks))
        return self._looks[scene]

    @contextmanager
    def _drawing(self, card: Card | None, place: Place) -> Iterator[None]:
        """Guards against a face that shows itself, or a long chain of faces that show each other."""
        if card in self._open or len(self._open) > _MAX_NESTED_FACES:
            what = f'"{card.name}"' if card else "the board"
            raise Refusal(BAD_VALUE(f"{what} is pictured inside itself, or inside too many other faces", place))
        self._open.append(card)
        try:
            yield
        finally:
            self._open.pop()
