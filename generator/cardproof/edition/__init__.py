"""A Game in one language: rendered text, the engine's facts, and the traces of its examples."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardproof.edition.mappings import Layered, Lazy
from cardproof.edition.text_renderer import TextRenderer
from cardproof.edition.translator import Origin, Translator
from cardproof.edition.views import CardView, ViewFactory
from cardproof.expressions.templates import located
from cardproof.expressions.values import Fault, Phrase, Scope
from cardproof.i18n import locales
from cardproof.markup import inline
from cardproof.markup.tags import UNKNOWN_TAG, UNPAIRED_TAG, misspelt_tag, with_tags
from cardproof.model.game import Card, Deck, Game
from cardproof.model.schema import UNKNOWN_REFERENCE
from cardproof.model.text import Message, Rich, Span, Verbatim, Wording, plain
from cardproof.problems import Place, Problem, Problems, Refusal, Severity, suggest

if TYPE_CHECKING:
    from cardproof.engine import Rules, Trace

MODEL_TRANSLATED = Wording(
    "This edition is model-translated and has not been reviewed by a native speaker.",
    note="In the credits, where the PO header has X-Translated-By: model.",
)


class Edition:
    def __init__(self, game: Game, rules: "Rules | None", language: str, problems: Problems) -> None:
        self.game = game
        self.rules = rules
        self.language = language
        self.problems = problems
        self.translator = Translator(game, language, problems)
        self.text_renderer = TextRenderer(self.translator, problems, self._to_phrase)
        self.locale = self.text_renderer.locale
        """The language whose script and numbers print: `language`, unless that is the pseudo one."""
        self.rtl = locales.is_rtl(self.locale)
        self._colors, self._badges = game.entry.get("colors", {}), game.entry.get("badges", {})
        self._here = Origin(game.entry.place, "layout")
        self.scope: dict[str, Any] = {}
        """The names that every template sees. `game` is all of them, for where a card's field hides one."""
        self._views = ViewFactory(game, rules, self.text_renderer, self.scope, self.tell)
        self.scope.update(self._shared_names(), game=self.scope)

    def _shared_names(self) -> dict[str, Any]:
        game, views = self.game, self._views

        def wrap(key: str, value: Any) -> Any:
            return views.wrap(value, Origin(game.entry.at(key), key), self.scope)

        players = game.players and {"min": game.players[0], "max": game.players[-1]}
        return {
            "title": wrap("title", game.title),
            "color": game.color,
            "language": Verbatim(self.language),
            "rtl": self.rtl,
            "players": players or None,
            "rules": wrap("rules", self.rules.values if self.rules else game.rules),
            "data": wrap("data", game.data),
            "supplies": wrap("supplies", game.supplies),
            "facts": views.derived(self.rules.facts() if self.rules else {}),
            "decks": {name: views.deck(deck) for name, deck in game.decks.items()},
            "tokens": {name: views.deck(deck) for name, deck in game.tokens.items()},
            "cards": Lazy(lambda: self._by_id, lambda card: CardView(card, views)),
            **({"colors": dict(self._colors)} if self._colors else {}),
            **({"keywords": views.keywords} if game.keywords else {}),
            **({"tables": {name: views.table(name) for name in game.tables}} if game.tables else {}),
        }

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        tokens = [token for deck in self.game.tokens.values() for token in deck.cards]
        return {card.id: card for card in reversed([*self.game.cards, *tokens])}

    def _to_phrase(self, value: Any) -> Any:
        if isinstance(value, Card):
            value = CardView(value, self._views)
        if isinstance(value, Mapping):
            return value.get("name")
        return self._views.word(value, self._here.place) if isinstance(value, str) and value else value

    def card_scope(self, card: Card) -> Scope:
        """What a card's text and layout see."""
        return Layered(CardView(card, self._views), self.scope)

    def is_numbered(self, card: Card) -> bool:
        """Whether what has been printed of a card so far shows which copy it is."""
        return card in self._views.numbered

    def with_facts(self, facts: Mapping[str, object]) -> Scope:
        """The shared names and some from the engine, such as an example's."""
        return Layered(self._views.derived(facts), self.scope)

    def say(
        self,
        template: str,
        scope: Scope,
        place: Place,
        *,
        kind: str = "layout",
        room: str = "",
        subject: str = "",
        report: Callable[[Problem], None] | None = None,
        parse: inline.Parse = inline.parse,
    ) -> Rich:
        """A layout's or rulebook's text: translated, filled in and parsed. Its faults go to `report`, if given."""
        origin = self._here = Origin(place, kind, subject)
        self.text_renderer.room = room
        rich = self.text_renderer.render(template, scope, origin, expressions=True, report=report, parse=parse)
        self.text_renderer.room = ""
        return self._tagged(rich, place)

    def show(self, value: Any, place: Place | None = None, *, room: str = "") -> Rich:
        """The printed text of a value: a Phrase, a number, a Message, a card, or a list of these."""
        self.text_renderer.room = room
        if type(value) is Phrase:
            rich = value.render()
            self.text_renderer.room = ""
            return self._tagged(rich, place, value)
        origin = self._here = Origin(place, "layout") if place else self._here
        try:
            return self._tagged(self.text_renderer.show(value, origin), place)
        except Fault as fault:
            self.problems.add(located(fault, "", origin.place))
            return ()
        finally:
            self.text_renderer.room = ""

    def card_text(self, card: Card, *, keywords: bool = True) -> Rich:
        """A card's text, under the line of its `keywords` column."""
        scope, key = self.card_scope(card), self.game.deck_of(card).keywords_key
        values = (scope.get(key) if key and keywords and self.game.keywords else None, scope.get("text"))
        lines = [line for value in values if value is not None and (line := self.show(value, card.place))]
        return tuple(span for line in lines for span in (Span("\n"), *line))[1:]

    def piece_name(self, card: Card) -> str:
        """Its printed name. A mat that is repeated for each player also says whose it is."""
        deck, scope = self.game.deck_of(card), self.card_scope(card)
        keys = ("name", *(deck.entry.get("each", ()) if deck.tiled else ()))
        return " · ".join(plain(self.show(scope[key], card.place)) for key in keys)

    def _tagged(self, words: Rich, place: Place | None, source: str = "") -> Rich:
        if not (self._colors or self._badges):
            return words
        words, unpaired = with_tags(words, self._colors, self._badges)
        misspelt, hint = misspelt_tag(words, self._colors, self._badges)
        if unpaired or misspelt:
            place = self._cells.get(source) or place or self._here.place
            place = (entry.place if (entry := self.translator.entry_at(place)) else None) or place
        if unpaired:
            message = f'{unpaired} has no partner in "{plain(words)[:60]}"'
            self.problems.add(UNPAIRED_TAG(message, place, hint="write <NAME>words</NAME>"))
        if misspelt:
            self.problems.add(UNKNOWN_TAG(f"{misspelt} prints as typed", place, hint=hint, subject=misspelt))
        return words

    @cached_property
    def _cells(self) -> dict[str, Place]:
        """The first cell with each text."""
        cells = ((card, key, cell) for card in reversed([*self.game.cards]) for key, cell in card.fields.items())
        return {cell: card.fields.at(key) for card, key, cell in cells if isinstance(cell, str) and cell}

    def tell(self, *messages: Message) -> Rich:
        """The tool's own sentences, one after another."""
        gap = () if locales.base(self.locale) in ("ja", "zh") else (Span(" "),)
        spans = [span for message in messages for span in (*gap, *self.text_renderer.tell(message, self._here))]
        return self._tagged(inline.joined(spans[len(gap) :]), None)

    def word(self, text: str, place: Place, kind: str = "layout") -> Phrase:
        """A literal of a layout, which is translated if it comes to be printed."""
        return self._views.phrase(text, Origin(place, kind), self.scope)

    def deck_title(self, deck: Deck) -> Phrase:
        """Its name, if it has no title."""
        return self.word(deck.title or deck.name, deck.entry.at("title"), "deck")

    def number(self, number: float) -> str:
        return self.text_renderer.number(number)

    @property
    def title(self) -> str:
        return plain(self.show(self.scope["title"]))

    @property
    def translation_note(self) -> Rich:
        """What the credits say of the translation, if anything."""
        by_model = self.translator.translating and self.translator.catalogue.field("X-Translated-By") == "model"
        return self.tell(MODEL_TRANSLATED()) if by_model else ()

    def card(self, reference: object, place: Place) -> Card:
        """The card or token with an id or, failing that, a name. Raises Refusal."""
        if isinstance(reference, Card | CardView):
            return reference if isinstance(reference, Card) else reference.card
        wanted = str(reference)
        named = (card for card in reversed(self._by_id.values()) if card.name.casefold() == wanted.casefold())
        if card := self._by_id.get(wanted) or next(named, None):
            return card
        hint = suggest(wanted, [*self._by_id, *(card.name for card in self._by_id.values())])
        raise Refusal(UNKNOWN_REFERENCE(f'there is no card "{wanted}"', place, hint=hint))

    def example(self, name: str, place: Place) -> "Trace":
        """A worked example, as the engine plays it. Raises Refusal."""
        if name not in self.game.examples:
            hint = suggest(name, self.game.examples) or "list it under examples in game.yaml"
            raise Refusal(UNKNOWN_REFERENCE(f'there is no example "{name}"', place, hint=hint))
        if self.rules is None:
            # Whatever keeps an engine from working is an error already.
            severity = Severity.NOTE if self.game.engine else None
            message = f'the example "{name}" cannot be played without a working engine'
            raise Refusal(UNKNOWN_REFERENCE(message, place, severity=severity))
        from cardproof.engine import run_example

        return run_example(self.rules, name)
