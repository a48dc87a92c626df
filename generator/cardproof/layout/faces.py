"""The fronts and backs of one deck."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardproof.layout import geometry
from cardproof.layout.columns import Columns
from cardproof.layout.language.compiler import Layout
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
        self._scopes: dict[Layout, Callable[[Card, Mapping[str, Any]], Scope]] = {}

    def piece(self, card: Card) -> Piece:
        fields = self.studio.edition.card_scope(card)
        front = self._face("front", card, fields, self._tags[card])
        assert front, "a card always has a front"
        back = self._face("back", card, fields, "") if self.deck.back else None
        return Piece(
            self.deck.name, card.id, card.name, card.count, front, back and self.studio.shared_back(back), self.cut
        )

    @cached_property
    def _tags(self) -> dict[Card, str]:
        """Ids may repeat in a bare file, but each face needs a tag of its own."""
        seen: Counter[str] = Counter()
        tags = {}
        for card in self.deck.cards:
            seen[card.id] += 1
            tags[card] = f"{self.deck.name}/{card.id}" + (f"/{seen[card.id]}" if seen[card.id] > 1 else "")
        return tags

    def _face(self, side: str, card: Card, fields: Mapping[str, Any], tag: str) -> Scene | None:
        place, studio = self.deck.entry.at(side), self.studio
        try:
            if side not in self._choosers:
                self._choosers[side] = compile_value(getattr(self.deck, side), place)
            name = as_text(self._choosers[side](fields)).strip()
        except Refusal as refusal:
            studio.problems.add(refusal.problem)
            return studio.draw(None, {}, self.deck.size, card, tag)
        if side == "back" and name in ("", "none"):
            return None
        layout = studio.built_in(_BUILT_IN[side]) if name in ("", "plain") else studio.layout(name, place)
        if layout is None:
            return studio.draw(None, {}, self.deck.size, card, tag)
        if layout not in self._scopes:
            self._scopes[layout] = self._scope_maker(layout, fields)
        return studio.draw(layout, self._scopes[layout](card, fields), self.deck.size, card, tag)

    def _scope_maker(self, layout: Layout, sample: Mapping[str, Any]) -> Callable[[Card, Mapping[str, Any]], Scope]:
        """Only what the layout reads is fetched. The other names are there so that a misspelling can be put right."""
        names = layout.root.names
        common = dict.fromkeys(sample) | self.studio.surroundings(layout, self.deck.size)
        wanted = [name for name in names if name in sample and common[name] is None]
        icons = set(self.studio.typesetter.icon_names()) if "auto" in names else ()
        columns = Columns(self.deck, self.studio.edition, names, icons) if "auto" in names else None

        def scope(card: Card, fields: Mapping[str, Any]) -> Scope:
            made = common.copy()
            for name in wanted:
                made[name] = fields[name]
            if columns:
                made["auto"] = columns.of(card, fields)
            return made

        return scope
