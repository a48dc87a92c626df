"""Draws an edition's cards, tokens, board and figures from their layout files."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from cardproof import geometry
from cardproof.expressions.filters import METER
from cardproof.expressions.templates import compile_value
from cardproof.files import PICTURE_SUFFIXES, Folder, shipped
from cardproof.layout.context import LayoutContext
from cardproof.layout.elements.compiler import Compiler, Layout
from cardproof.layout.elements.conditions import unmet_conditions
from cardproof.layout.elements.memo import FrozenValues
from cardproof.layout.elements.node import draw_all
from cardproof.layout.elements.state import DrawState, OverBudget, View, fault_mark
from cardproof.layout.elements.trim import default_margin
from cardproof.layout.elements.values import REPORT, Scope
from cardproof.layout.inspection.faults import LOW_CONTRAST
from cardproof.layout.inspection.inspector import Inspector
from cardproof.layout.lowink import lighten
from cardproof.limits import MAX_NESTED_FACES, MAX_STEPS, TOO_BIG
from cardproof.model.game import Card, Deck, Size
from cardproof.model.located import Map, Seq
from cardproof.model.progress import track
from cardproof.model.schema import BAD_VALUE, MISSING_KEY, as_text
from cardproof.problems import Place, Problem, Problems, Refusal
from cardproof.scene import MM, Box, Item, Nest, Piece, Scene

if TYPE_CHECKING:
    from cardproof.layout.plain.auto import AutoValues

_BUILT_IN = {"front": "plain", "back": "plain-back"}


def _picture_layout(folder: Folder, name: str, place: Place | None, problems: Problems) -> Map:
    """A picture that is named in place of a layout is the whole face."""
    place = place or Place(name)
    return Map({"elements": Seq([Map({"image": name}, place)], place)}, place)


@lru_cache(maxsize=64)
def _view(size: Size, bleeds: bool) -> View:
    """Faces of one size share it, so that the keys of their memos compare by identity."""
    return View(Box(0.0, 0.0, size.width * MM, size.height * MM), size.shape, bleeds)


class FaceRenderer:
    """Draws each face once, and keeps it."""

    def __init__(self, context: LayoutContext) -> None:
        self.context, self.edition, self.problems = context, context.edition, context.problems
        self._layouts: dict[tuple[Folder, str], Layout | Problem] = {}
        self._abandoned: set[Layout] = set()
        self._built_in: set[Layout | None] = set()
        self._faces: dict[str, _DeckFaces] = {}
        self._pieces: dict[Card, Piece] = {}
        self._decks: dict[Deck, list[Piece]] = {}
        self._printed: dict[Deck, list[tuple[Card, Piece]]] = {}
        self._board: Scene | None = None
        self._backs: dict[Hashable, Scene] = {}
        self._identities: dict[Hashable, int] = {}
        self._open: list[Card | None] = []
        self._inspector = Inspector(context)

    def pieces(self, deck: Deck) -> list[Piece]:
        """One for each design."""
        if deck not in self._decks:
            self._prepare(deck)
            self._decks[deck] = list(map(self._piece, track(deck.cards, "Laying out", len(deck.cards))))
            self.context.assets.report_missing()
            self.context.findings.report()
            self.edition.text_renderer.findings.report()
            game = self.edition.game
            if len(self._decks) == len(game.decks) + len(game.tokens):
                logs = (layout.conditions for layout in self._layouts.values() if isinstance(layout, Layout))
                self.problems.extend(unmet_conditions(logs, self.context.held, game))
        return self._decks[deck]

    def _prepare(self, deck: Deck) -> None:
        """Draw the first card. If the others have its layout, let the elements prepare for them all at once."""
        if len(deck.cards) > 1 and "{" not in deck.front and not self.edition.translator.translating:
            self._piece(first := deck.cards[0])
            layout = self._faces_of(first).front(first, self.edition.card_scope(first))
            if layout and layout not in self._abandoned:
                layout.root.kind.prepare(deck, self.context)

    def printed(self, deck: Deck) -> list[tuple[Card, Piece]]:
        """One piece for each design, or for each of its copies where the face shows `copy` or `serial`."""
        if deck not in self._printed:
            pairs = zip(deck.cards, self.pieces(deck), strict=True)
            self._printed[deck] = [pair for card, piece in pairs for pair in self._copies(card, piece)]
        return self._printed[deck]

    def _copies(self, card: Card, first: Piece) -> list[tuple[Card, Piece]]:
        if card.count < 2 or not self.edition.is_numbered(card):
            return [(card, first)]
        others = (replace(card, copy=number, design=card) for number in range(2, card.count + 1))
        return [(each, replace(self.piece(each), count=1)) for each in (card, *others)]

    def piece(self, card: Card) -> Piece:
        piece = self._piece(card)
        if not self._open:
            self.context.findings.report()
        return piece

    def _piece(self, card: Card) -> Piece:
        if card not in self._pieces:
            self._enter(card, card.place)
            try:
                self._pieces[card] = self._faces_of(card).piece(card)
            finally:
                self._open.pop()
        return self._pieces[card]

    def tag(self, card: Card) -> str:
        """The tag that a card's front has, or will have once it is drawn."""
        return self._faces_of(card).tags[card]

    def plain_back(self, card: Card) -> Scene:
        """The built-in back, for where a card that has none must have one."""
        return self._faces_of(card).plain_back(card)

    def safe_margin(self, card: Card) -> float:
        """How far inside the trim the text of a card's front must stay."""
        return self._faces_of(card).safe_margin(card)

    def columns(self, deck: Deck) -> "AutoValues | None":
        """Where the plain card puts a deck's columns. None if its first card has a layout that does not use `auto`."""
        return self._faces_of(deck.cards[0]).columns()

    def _faces_of(self, card: Card) -> "_DeckFaces":
        if card.deck not in self._faces:
            self._faces[card.deck] = _DeckFaces(self, self.edition.game.deck_of(card))
        return self._faces[card.deck]

    def board(self) -> Scene | None:
        board = self.edition.game.board
        if board and not self._board:
            self._enter(None, board.entry.at("layout"))
            try:
                layout = self.layout(board.layout, board.entry.at("layout"))
                scope = self.edition.scope | self.layout_names(layout, board.size) if layout else {}
                self._board = self.draw(layout, scope, board.size, bleeds=True)
            finally:
                self._open.pop()
        return self._board

    def figure(self, name: str, place: Place, scope: Mapping[str, Any] | None = None) -> Scene:
        """A layout file that has its own `size`. Raises Refusal."""
        layout = self._compiled(name, place, self.edition.game.folder)
        if "size" not in layout.written:
            raise Refusal(MISSING_KEY('a figure needs "size"', layout.written.place, hint="such as size: 120x60mm"))
        size = Size(*(length / MM for length in layout.written["size"]))
        return self.draw(layout, {**self.edition.scope, **(scope or {}), **self.layout_names(layout, size)}, size)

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
                load = _picture_layout if name.lower().endswith(PICTURE_SUFFIXES) else self.context.load
                self._layouts[folder, name] = Compiler(self.edition, folder, load).layout(name, place)
            except Refusal as refusal:
                self._layouts[folder, name] = refusal.problem
        if isinstance(found := self._layouts[folder, name], Problem):
            raise Refusal(found)
        return found

    def built_in(self, name: str) -> Layout | None:
        layout = self.layout(f"layouts/{name}.yaml", None, shipped("templates"))
        self._built_in.add(layout)
        return layout

    def reads_ink(self) -> bool:
        """Whether one of the game's own layouts, of those used so far, may print other words in another ink."""
        own = (layout for (folder, _), layout in self._layouts.items() if folder == self.edition.game.folder)
        return any(isinstance(layout, Layout) and "ink" in layout.root.names for layout in own)

    def layout_names(self, layout: Layout, size: Size) -> Scope:
        """The names that a layout sees besides the game's."""
        unread = dict.fromkeys(layout.defines - layout.root.names)
        return unread | {"ink": self.context.ink, "trim": FrozenValues(size._asdict())}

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
        view = _view(size, bleeds or card is not None)
        box = view.trim
        items: list[Item] = []
        if layout and layout not in self._abandoned:
            state = DrawState(self.context, self, card, MAX_STEPS, layout.safe_margin(box))
            items = self._run(layout, scope, view, state)
            for problem in self._faults(layout, items, box):
                self.context.findings.add(problem, card)
            if not card:
                self.context.findings.report()
        scene = Scene(box.width, box.height, tuple(items), tag)
        if layout and self.context.ink == "low" and "ink" not in layout.root.names:
            scene = lighten(scene, self.context.lightened)
        if not layout or not layout.whole or layout in self._abandoned:
            scene = replace(scene, items=(*scene.items, fault_mark(box.grown(-MM))))
        return scene

    def _faults(self, layout: Layout, items: list[Item], trim: Box) -> Sequence[Problem]:
        """The built-in layouts stack their texts and choose their colours, so only coloured words can go wrong."""
        if layout not in self._built_in:
            return self._inspector.problems(items, trim)
        entry = self.edition.game.entry
        if "colors" in entry and any(each.code == LOW_CONTRAST.name for each in self._inspector.problems(items, trim)):
            message = "a coloured word has too little contrast with what lies behind it"
            return [
                LOW_CONTRAST(message, entry.key_at("colors"), hint="change its colour, or use a layout of your own")
            ]
        return ()

    def overflows(self, layout: Layout, scope: Scope, size: Size, card: Card) -> int:
        """How many things would not fit on a face. They are not reported."""
        view = _view(size, True)
        state = DrawState(self.context, self, card, MAX_STEPS, layout.safe_margin(view.trim), trial=True)
        if layout not in self._abandoned:
            self._run(layout, scope, view, state)
        return state.overflows

    def _run(self, layout: Layout, scope: Scope, view: View, state: DrawState) -> list[Item]:
        outer, listener = METER.set(state.spend), REPORT.set(state.report)
        try:
            return draw_all((layout.root,), scope, view.trim, view, state)
        except OverBudget:
            message = f"this layout takes more than {MAX_STEPS:,} steps to draw"
            self.problems.add(TOO_BIG(message, layout.written.place, hint="use fewer or shorter loops"))
            self._abandoned.add(layout)
            return []
        finally:
            METER.reset(outer)
            REPORT.reset(listener)

    def shared_back(self, back: Scene) -> Scene:
        """The one Scene for all backs that look like this one."""
        identity = self._identity(back)
        if identity not in self._backs:
            self._backs[identity] = replace(back, tag=f"back {len(self._backs) + 1}")
        return self._backs[identity]

    def _identity(self, scene: Scene) -> int:
        """A number that equal Scenes share."""
        if scene not in self._identities:
            parts = (
                (self._identity(item.scene), *item[1:]) if isinstance(item, Nest) else item for item in scene.items
            )
            self._identities[scene] = self._identities.setdefault(
                (scene.width, scene.height, *parts), len(self._identities)
            )
        return self._identities[scene]

    def _enter(self, card: Card | None, place: Place) -> None:
        """Guards against a face that shows itself, or a long chain of faces that show each other."""
        if card in self._open or len(self._open) > MAX_NESTED_FACES:
            what = f'"{card.name}"' if card else "the board"
            raise Refusal(BAD_VALUE(f"{what} is pictured inside itself, or inside too many other faces", place))
        self._open.append(card)


class _DeckFaces:
    """Chooses and fills in the layouts of one deck."""

    def __init__(self, faces: FaceRenderer, deck: Deck) -> None:
        self.faces, self.context, self.deck = faces, faces.context, deck
        self.trim = _view(deck.size, True).trim
        self.cut = None if deck.size.shape == "rect" else geometry.silhouette(deck.size.shape, self.trim)
        self._choosers: dict[str, Callable[[Mapping[str, Any]], Any]] = {}
        self._layouts: dict[tuple[str, str | None], Layout | None] = {}
        self._scopes: dict[Layout, Callable[[Card, Mapping[str, Any]], Scope]] = {}
        self._columns: dict[Layout, AutoValues | None] = {}

    def piece(self, card: Card) -> Piece:
        fields = self.context.edition.card_scope(card)
        tag = f"{self.tags[card.design]}#{card.copy}" if card.design else self.tags[card]
        front = self._draw(self.front(card, fields), card, fields, tag)
        back = None
        if self.deck.back and (name := self._name("back", card, fields)) not in ("", "none"):
            back = self.faces.shared_back(self._draw(self._layout("back", name), card, fields))
        return Piece(self.deck.name, card.id, card.name, card.count, front, back, self.cut)

    def columns(self) -> "AutoValues | None":
        fields = self.context.edition.card_scope(card := self.deck.cards[0])
        if (layout := self.front(card, fields)) and layout not in self._scopes:
            self._scopes[layout] = self._scope_maker(layout, fields)
        return self._columns.get(layout) if layout else None

    def plain_back(self, card: Card) -> Scene:
        fields = self.context.edition.card_scope(card)
        return self.faces.shared_back(self._draw(self._layout("back", "plain"), card, fields))

    def safe_margin(self, card: Card) -> float:
        layout = self.front(card, self.context.edition.card_scope(card))
        return layout.safe_margin(self.trim) if layout else default_margin(self.trim)

    @cached_property
    def tags(self) -> dict[Card, str]:
        """Ids may repeat in a bare file, but each face needs a tag of its own."""
        seen: dict[str, int] = {}
        tags = {}
        for card in self.deck.cards:
            seen[card.id] = number = seen.get(card.id, 0) + 1
            tags[card] = f"{self.deck.name}/{card.id}" + (f"/{number}" if number > 1 else "")
        return tags

    def front(self, card: Card, fields: Mapping[str, Any]) -> Layout | None:
        return self._layout("front", self._name("front", card, fields))

    def _name(self, side: str, card: Card, fields: Mapping[str, Any]) -> str | None:
        """The layout that a card chooses. None if that cannot be worked out, which is reported."""
        try:
            if side not in self._choosers:
                self._choosers[side] = compile_value(getattr(self.deck, side), self.deck.entry.at(side))
            return as_text(self._choosers[side](fields)).strip()
        except Refusal as refusal:
            self.context.findings.add(refusal.problem, card)
            return None

    def _layout(self, side: str, name: str | None) -> Layout | None:
        if (side, name) not in self._layouts and name is not None:
            built_in, place = name in ("", "plain"), self.deck.entry.at(side)
            self._layouts[side, name] = (
                self.faces.built_in(_BUILT_IN[side]) if built_in else self.faces.layout(name, place)
            )
        return self._layouts.get((side, name))

    def _draw(self, layout: Layout | None, card: Card, fields: Mapping[str, Any], tag: str = "") -> Scene:
        if layout and layout not in self._scopes:
            self._scopes[layout] = self._scope_maker(layout, fields)
        scope = self._scopes[layout](card, fields) if layout else {}
        return self.faces.draw(layout, scope, self.deck.size, card, tag)

    def _scope_maker(self, layout: Layout, sample: Mapping[str, Any]) -> Callable[[Card, Mapping[str, Any]], Scope]:
        """Only what the layout reads is fetched. The other names are there for the hint on a misspelt name."""
        names = layout.root.names
        common = dict.fromkeys(sample) | self.faces.layout_names(layout, self.deck.size)
        wanted = [name for name in names if name in sample and name != "auto" and common[name] is None]
        context = self.context
        columns = None
        if "auto" in names:
            from cardproof.layout.plain.auto import AutoValues

            columns = AutoValues(self.deck, context.edition, context.typesetter, set(wanted))
        self._columns[layout] = columns

        def scope(card: Card, fields: Mapping[str, Any]) -> Scope:
            made = common.copy()
            for name in wanted:
                made[name] = fields[name]
            if columns:
                made["auto"] = columns.of(card.design or card, fields)
            return made

        def overflows(card: Card) -> int:
            return self.faces.overflows(layout, scope(card, context.edition.card_scope(card)), self.deck.size, card)

        if columns:
            columns.place_spare(overflows)
        return scope
