"""Lay out and impose the parts of a kit. Nothing is written."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from cardproof.impose.booklet import impose_booklet
from cardproof.impose.cutting import cut_drawings
from cardproof.impose.paper import Sheet, paired, scaled
from cardproof.impose.parts import PARTS, WHOLE, Kit, Part
from cardproof.impose.pieces import backs_off_paper, impose_pieces
from cardproof.impose.tiles import Labels, impose_board
from cardproof.layout.context import LayoutContext
from cardproof.layout.extras import instructions, labels
from cardproof.layout.faces import FaceRenderer
from cardproof.layout.rulebook import wordings
from cardproof.model.game import Deck
from cardproof.model.printing import PrintOptions
from cardproof.model.text import Message, Span, plain
from cardproof.problems import Problem
from cardproof.read import read_document
from cardproof.scene import MM, Bookmark, Page, Piece, Scene

NARROWEST_PAGE, WIDEST_PAGE = 139 * MM, 230 * MM
"""A rulebook is set for a page between these widths. Other paper gets it reduced, or enlarged from A4's width."""


class KitBuilder:
    """Lays out and imposes the parts of one edition. With `faults`, a draft on which those errors are marked."""

    def __init__(self, faces: FaceRenderer, options: PrintOptions, faults: Sequence[Problem] = ()) -> None:
        self.faces = faces
        self.options = options
        self._stamp = labels.draft_stamp(faces.context) if faults else None
        self._faults: dict[str, list[str]] = {}
        for fault in faults:
            for card in fault.cards or (fault.subject,):
                self._faults.setdefault(card, []).append(fault.code)

    def assemble(self, only: Collection[str] = ()) -> Kit:
        """The whole kit, or `only` some parts."""
        game, wanted = self.faces.edition.game, only or PARTS
        decks = {"cards": game.decks, "tokens": {name: deck for name, deck in game.tokens.items() if not deck.tiled}}
        mats = self.pieces(deck for deck in game.tokens.values() if deck.tiled and {"board", "tokens"} & {*wanted})
        pieces = {name: self.pieces(sets.values()) if name in wanted else [] for name, sets in decks.items()}
        board = self.faces.board() if "board" in wanted else None
        rules = self.rulebook() if "rules" in wanted and game.rulebook else []
        made = {name: self.decks(decks[name], pieces[name]) for name in decks if pieces[name]}
        if "board" in wanted:
            made["board"] = Part((self.board(board).sheets if board else []) + self._mats(mats))
        if rules:
            made["rules"] = self.rules(rules)
        if "box" in wanted:
            made["box"] = self.boxes()
        parts = {name: part for name, part in made.items() if part.sheets}
        if len(parts) > 1 and not only:
            whole = {"board": board or (mats[0].front if mats else None), "rules": rules[0].scene if rules else None}
            shows = {name: whole.get(name) or pieces[name] for name in parts}
            parts[WHOLE] = self.print_and_play(parts, shows, bool(board) + sum(mat.count for mat in mats))
        return Kit(parts, pieces["cards"], pieces["tokens"] + mats, board)

    def request_all_words(self) -> None:
        """Ask the edition for every text that it could print, whatever the print options are."""
        edition, game = self.faces.edition, self.faces.edition.game
        kit = self.assemble()
        self.boxes()
        if self.faces.reads_ink():
            other = FaceRenderer(LayoutContext(edition, read_document, "full" if self.options.ink == "low" else "low"))
            other.board()
            for deck in (*game.decks.values(), *game.tokens.values()):
                other.pieces(deck)
        edition.tell(wordings.CONTENTS(), wordings.SEARCH(), wordings.NO_MATCH())
        if WHOLE in kit.parts:
            advice = [*instructions.FLIPS.values(), instructions.CUT, instructions.UNMARKED]
            if any(piece.back for piece in kit.cards + kit.tokens):
                advice += instructions.FOLD, instructions.FOLD_UNMARKED
            if "board" in kit.parts:
                advice += instructions.JOIN, instructions.JOIN_UNMARKED
            if "rules" in kit.parts:
                advice += instructions.BOOKLET, *instructions.STAPLE.values()
            edition.tell(*(wording() for wording in advice))

    def marking(self, faults: Sequence[Problem]) -> "KitBuilder":
        """A builder of a draft with these errors. Faces that are drawn already are not drawn again."""
        return KitBuilder(self.faces, self.options, faults)

    def pieces(self, decks: Iterable[Deck]) -> list[Piece]:
        return [
            labels.mark_error(self.faces.context, piece, self._faults[piece.id]) if piece.id in self._faults else piece
            for deck in decks
            for _, piece in self.faces.printed(deck)
        ]

    def decks(self, decks: Mapping[str, Deck], pieces: list[Piece]) -> Part:
        """Whole decks. The proof's counts are read from the decks again, so that it would notice a lost piece."""
        printed = [pair for deck in decks.values() for pair in self.faces.printed(deck)]
        faces = Counter(card.design or card for card, _ in printed)
        counts = ((piece, card.count // faces[card.design or card]) for card, piece in printed)
        return self._pieces(pieces, counts)

    def selection(self, pieces: list[Piece]) -> Part:
        """Any cards and tokens, each as often as its count."""
        return self._pieces(pieces, ((piece, piece.count) for piece in pieces))

    def _pieces(self, pieces: list[Piece], counts: Iterable[tuple[Piece, int]]) -> Part:
        game, options = self.faces.edition.game, self.options
        sheets: list[Sheet] = []
        mats = [piece for piece in pieces if piece.deck in game.tokens and game.tokens[piece.deck].tiled]
        uncounted = {piece.deck for piece in mats}
        for decks in (game.decks, game.tokens):
            sets = [piece for piece in pieces if piece.deck in decks and not decks[piece.deck].tiled] * options.copies
            imposed, too_big = impose_pieces(sets, options, mixed=decks is game.tokens)
            sheets += imposed
            for problem in too_big:
                self.faces.problems.add(replace(problem, place=decks[problem.subject].entry.at("size")))
                uncounted.add(problem.subject)
        self.faces.problems.extend(backs_off_paper(sheets, options))
        placed: Counter[str] = Counter()
        for piece, count in counts:
            if piece.deck not in uncounted:
                placed[piece.front.tag] += count * options.copies
                if piece.back:
                    placed[piece.back.tag] += 0 if options.backs == "none" else count * options.copies
        cuts = cut_drawings(sheets, pieces, options.corner_radius or 0) if options.cut_file else {}
        padded = any(sheet.back for sheet in sheets)
        return Part(
            self._marked(self._credited(sheets)) + self._mats(mats),
            placed,
            None,
            padded,
            options.page_order or "paired",
            cuts,
        )

    def board(self, board: Scene) -> Part:
        words = Labels(
            partial(labels.tile_caption, self.faces.context), partial(labels.tile_number, self.faces.context)
        )
        return Part(self._marked(impose_board(board, self.options, words)) * self.options.copies)

    def _mats(self, pieces: list[Piece]) -> list[Sheet]:
        """The tiles of pieces from `boards`, each with its name in the margin. The proof does not count them."""
        context, edition = self.faces.context, self.faces.edition
        sheets: list[Sheet] = []
        for piece in pieces:
            printed = self.faces.printed(edition.game.tokens[piece.deck])
            card = next(card for card, own in printed if own.front.tag == piece.front.tag)
            numbered = card.count > 1 and edition.is_numbered(card.design or card)
            name = (Span(edition.piece_name(card) + f" #{card.copy}" * numbered),)
            words = Labels(partial(labels.named_tile_caption, context, name), partial(labels.tile_number, context))
            sheets += impose_board(replace(piece.front, tag=""), self.options, words, piece.cut) * piece.count
        return self._marked(sheets) * self.options.copies

    def rulebook(self) -> list[Page]:
        from cardproof.layout.rulebook.book import lay_out_rulebook

        width, height = self.options.sheet
        if self.options.booklet:
            width, height = height / 2, width
        if NARROWEST_PAGE <= width <= WIDEST_PAGE:
            return lay_out_rulebook(self.faces, width, height)
        zoom = width / (NARROWEST_PAGE if width < NARROWEST_PAGE else PrintOptions().sheet[0])
        return [scaled(page, zoom) for page in lay_out_rulebook(self.faces, width / zoom, height / zoom)]

    def rules(self, pages: list[Page]) -> Part:
        rtl = self.faces.edition.rtl
        sheets = self._marked(
            impose_booklet(pages, self.options.flip, rtl=rtl) if self.options.booklet else paired(pages)
        )
        again = [Sheet(Page(front.scene), back and Page(back.scene)) for front, back in sheets]
        return Part(sheets + again * (self.options.copies - 1), padded=self.options.copies > 1)

    def boxes(self) -> Part:
        from cardproof.layout.extras.box import lay_out_boxes

        decks = self.faces.edition.game.decks.values()
        sheets = [Sheet(Page(net)) for deck in decks for net in lay_out_boxes(self.faces, deck, self.options)]
        return Part(self._marked(sheets) * self.options.copies)

    def print_and_play(self, parts: dict[str, Part], shows: Mapping[str, Sequence[Piece] | Scene], boards: int) -> Part:
        """All parts behind a page of instructions, as one two-sided job. `boards` counts the mats of one set too."""
        sheets: list[Sheet] = []
        entries = []
        placed: Counter[str] = Counter()
        for name, part in parts.items():
            title = instructions.BOARDS() if name == "board" and boards > 1 else instructions.PARTS[name]()
            advice = self._advice(name, part, shows[name], boards)
            entries.append(instructions.PartSummary(title, advice, 2 * len(sheets) + 3, len(part.sheets), shows[name]))
            sheets += _under(self._bookmark(title), part.sheets)
            placed.update(part.placed)
        lead = instructions.lay_out_instructions(self.faces.context, self.options, entries)
        first = Sheet(Page(lead, (self._bookmark(instructions.HOW_TO_PRINT()),)))
        cut_out = sum(len(part.sheets) for part in parts.values() if part.placed)
        return Part(self._marked([first]) + sheets, placed, range(2, 2 + 2 * cut_out), padded=True)

    def _advice(self, name: str, part: Part, shows: Sequence[Piece] | Scene, boards: int) -> Message:
        marked = self.options.marks != "none"
        cut = instructions.CUT if marked else instructions.UNMARKED
        if not isinstance(shows, Scene):
            fold = instructions.FOLD if marked else instructions.FOLD_UNMARKED
            return fold() if self.options.backs == "fold" and any(piece.back for piece in shows) else cut()
        sheets = len(part.sheets) // self.options.copies
        if name == "board":
            join = instructions.JOIN if marked else instructions.JOIN_UNMARKED
            return join() if sheets > boards else cut()
        if self.options.booklet:
            return instructions.BOOKLET()
        return instructions.STAPLE[self.options.flip]() if sheets > 1 else instructions.LEAFLET()

    def _bookmark(self, title: Message) -> Bookmark:
        return Bookmark(plain(self.faces.edition.tell(title)))

    def _credited(self, sheets: list[Sheet]) -> list[Sheet]:
        if not self.faces.context.assets.icons.credits:
            return sheets
        return [sheet._replace(front=labels.credited(self.faces.context, sheet.front)) for sheet in sheets]

    def _marked(self, sheets: list[Sheet]) -> list[Sheet]:
        if not self._stamp:
            return sheets
        return [sheet._replace(front=labels.stamped(sheet.front, self._stamp)) for sheet in sheets]


def _under(bookmark: Bookmark, sheets: list[Sheet]) -> list[Sheet]:
    """The sheets, led by a bookmark that holds all of theirs."""

    def demoted(page: Page, *lead: Bookmark) -> Page:
        return page._replace(bookmarks=(*lead, *(mark._replace(level=mark.level + 1) for mark in page.bookmarks)))

    return [
        Sheet(demoted(front) if index else demoted(front, bookmark), back and demoted(back))
        for index, (front, back) in enumerate(sheets)
    ]
