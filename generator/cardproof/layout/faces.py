"""The fronts and backs of one deck."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardproof.layout import geometry
from cardproof.layout.columns import Columns
from cardproof.layout.language.compiler import Layout
from cardproof.layout.language.trim import default_margin
from cardproof.layout.language.values import Scope
from cardproof.model.game import Card, Deck
from cardproof.model.schema import as_text
from cardproof.problems import Refusal
from cardproof.scene import MM, Box, Piece, Scene
from cardproof.words.expressions import compile_value

if TYPE_CHECKING:
    from cardproof.layout.studio import Studio

_BUILT_IN = {"front": "plain", "back": "plain-back"}


class Faces:
    def __init__(self, studio: "Studio", deck: Deck) -> None:
        self.studio, self.deck = studio, deck
        self.trim = Box(0.0, 0.0, deck.size.width * MM, deck.size.height * MM)
        self.cut = None if deck.size.shape == "rect" else geometry.silhouette(deck.size.shape, self.trim)
        self._choosers: dict[str, Callable[[Mapping[str, Any]], Any]] = {}
        self._layouts: dict[tuple[str, str | None], Layout | None] = {}
        self._scopes: dict[Layout, Callable[[Card, Mapping[str, Any]], Scope]] = {}

    def piece(self, card: Card, front: Scene | None) -> Piece:
        fields = self.studio.edition.card_scope(card)
        front = front or self.front(card, fields)
        back = None
        if self.deck.back and (name := self._name("back", fields)) not in ("", "none"):
            back = self.studio.shared_back(self._draw(self._layout("back", name), card, fields))
        return Piece(self.deck.name, card.id, card.name, card.count, front, back, self.cut)

    def front(self, card: Card, fields: Mapping[str, Any]) -> Scene:
        return self._draw(self._layout("front", self._name("front", fields)), card, fields, self.tags[card])

    def plain_back(self, card: Card) -> Scene:
        fields = self.studio.edition.card_scope(card)
        return self.studio.shared_back(self._draw(self._layout("back", "plain"), card, fields))

    def safe_margin(self, card: Card) -> float:
        layout = self._layout("front", self._name("front", self.studio.edition.card_scope(card)))
        return layout.safe_margin(self.trim) if layout else default_margin(self.trim)

    @cached_property
    def tags(self) -> dict[Card, str]:
        """Ids may repeat in a bare file, but each face needs a tag of its own."""
        seen: Counter[str] = Counter()
        tags = {}
        for card in self.deck.cards:
            seen[card.id] += 1
            tags[card] = f"{self.deck.name}/{card.id}" + (f"/{seen[card.id]}" if seen[card.id] > 1 else "")
        return tags

    def _name(self, side: str, fields: Mapping[str, Any]) -> str | None:
        """The layout that a card chooses. None if that cannot be worked out, which is reported."""
        try:
            if side not in self._choosers:
                self._choosers[side] = compile_value(getattr(self.deck, side), self.deck.entry.at(side))
            return as_text(self._choosers[side](fields)).strip()
        except Refusal as refusal:
            self.studio.problems.add(refusal.problem)
            return None

    def _layout(self, side: str, name: str | None) -> Layout | None:
        if (side, name) not in self._layouts and name is not None:
            built_in, place = name in ("", "plain"), self.deck.entry.at(side)
            self._layouts[side, name] = (
                self.studio.built_in(_BUILT_IN[side]) if built_in else self.studio.layout(name, place)
            )
        return self._layouts.get((side, name))

    def _draw(self, layout: Layout | None, card: Card, fields: Mapping[str, Any], tag: str = "") -> Scene:
        if layout and layout not in self._scopes:
            self._scopes[layout] = self._scope_maker(layout, fields)
        scope = self._scopes[layout](card, fields) if layout else {}
        return self.studio.draw(layout, scope, self.deck.size, card, tag)

    def _scope_maker(self, layout: Layout, sample: Mapping[str, Any]) -> Callable[[Card, Mapping[str, Any]], Scope]:
        """Only what the layout reads is fetched. The other names are there so that a misspelling can be put right."""
        names = layout.root.names
        common = dict.fromkeys(sample) | self.studio.surroundings(layout, self.deck.size)
        wanted = [name for name in names if name in sample and name != "auto" and common[name] is None]
        studio = self.studio
        columns = Columns(self.deck, studio.edition, studio.typesetter, set(wanted)) if "auto" in names else None

        def scope(card: Card, fields: Mapping[str, Any]) -> Scope:
            made = common.copy()
            for name in wanted:
                made[name] = fields[name]
            if columns:
                made["auto"] = columns.of(card, fields)
            return made

        def overflows(card: Card) -> int:
            return studio.overflows(layout, scope(card, studio.edition.card_scope(card)), self.deck.size, card)

        if columns:
            columns.place_spare(overflows)
        return scope
