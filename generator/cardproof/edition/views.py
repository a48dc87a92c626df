"""The game's data as templates see it: every string a Phrase, every card and deck a mapping."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from cardproof.edition.keywords import PrintedKeyword, with_keywords
from cardproof.edition.mappings import Layered, Lazy
from cardproof.edition.text_renderer import TextRenderer
from cardproof.edition.translator import Origin
from cardproof.expressions.placeholders import fill
from cardproof.expressions.values import Fields, Phrase, Scope
from cardproof.markup import inline
from cardproof.model.game import Card, Deck, Game, Keyword, field_name, keyword_name
from cardproof.model.located import Map, Seq
from cardproof.model.schema import as_text
from cardproof.model.text import Rich, Span, Verbatim, plain, untagged
from cardproof.patterns import lazy_pattern
from cardproof.problems import Place

if TYPE_CHECKING:
    from cardproof.engine import Rules

_BETWEEN_KEYWORDS = lazy_pattern(r"(;|(?<!\d),|,(?!\d{3}))")


class CardView(Fields):
    """A card's own names. Printed whole, it gives the card's name."""

    __slots__ = ("_names", "_views", "card")

    def __init__(self, card: Card, views: "ViewFactory") -> None:
        self.card = card
        self._views = views
        self._names = views.names(card.deck)

    def __getitem__(self, name: str) -> Any:
        key = self._names[name]
        return self._views.field(self, key) if isinstance(key, str) else key(self._views, self)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def possible(self) -> Collection[str]:
        return self._views.all_names

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardView) and other.card is self.card

    def __hash__(self) -> int:
        return id(self.card)


_Getter = Callable[["ViewFactory", CardView], Any]


class ViewFactory:
    def __init__(
        self, game: Game, rules: "Rules | None", renderer: TextRenderer, scope: Scope, tell: Callable[..., Rich]
    ) -> None:
        self.game = game
        self.rules = rules
        self.renderer = renderer
        self.scope = scope
        """The names that every template sees."""
        self.tell = tell
        self.known: dict[str, Phrase] = {}
        """The Phrase of each string of the rules, so that a word that the engine hands back keeps its origin."""
        self._names: dict[str, dict[str, str | _Getter]] = {}
        self.numbered: set[Card] = set()
        """The cards for which something has read `copy` or `serial`, so that their copies differ."""
        self._derived: dict[Card, Any] = {}

    def phrase(self, text: str, origin: Origin, scope: Scope) -> Phrase:
        return Phrase.of(text, partial(self.renderer.render, text, scope, origin))

    def wrap(self, value: Any, origin: Origin, scope: Scope) -> Any:
        """Data from a file with its strings made Phrases. Their placeholders see `scope`, and the keys beside them."""
        if isinstance(value, str):
            phrase = self.phrase(value, origin, scope)
            if not origin.subject and (value not in self.known or origin.kind.endswith(" name")):
                self.known[value] = phrase
            return phrase
        if isinstance(value, Mapping):
            wrapped: dict[str, Any] = {}
            inner, family = Layered(scope, wrapped), origin.kind.split()[-1 if origin.kind.startswith("rules") else 0]
            for key, item in value.items():
                spot = value.at(key) if isinstance(value, Map) and value.place.file else origin.place
                wrapped[key] = self.wrap(item, origin._replace(place=spot, kind=f"{family} {key}"), inner)
            return wrapped
        if isinstance(value, list | tuple):
            spots = value if isinstance(value, Seq) and value.place.file else Seq((), origin.place)
            return [self.wrap(item, origin._replace(place=spots.at(at)), scope) for at, item in enumerate(value)]
        return value

    def derived(self, value: Any) -> Any:
        """What the engine hands back. Its strings are words of the game, and print as those do."""
        if type(value) is str:
            return Phrase.of(value, lambda: self.word(value).render())
        if isinstance(value, Card):
            return CardView(value, self)
        if isinstance(value, Mapping):
            return {as_text(key): self.derived(item) for key, item in value.items()}
        if isinstance(value, list | tuple | range):
            return [self.derived(item) for item in value]
        return value

    def word(self, text: str, place: Place | None = None) -> Phrase:
        """The Phrase of a string that came without its origin."""
        if self.renderer.translator.translating and (known := self.known.get(text) or self._card_words.get(text)):
            return known
        return self.phrase(text, Origin(place or self.game.entry.place, "layout"), self.scope)

    @cached_property
    def _card_words(self) -> dict[str, Phrase]:
        words: dict[str, Phrase] = {}
        for deck in (*self.game.decks.values(), *self.game.tokens.values()):
            listed = deck.keywords_key if self.game.keywords else None  # That column is made of these words.
            for card in deck.cards:
                view = CardView(card, self)
                for phrase in (view["name"], *(view[key] for key in card.fields if key in view and key != listed)):
                    if isinstance(phrase, Phrase):
                        words.setdefault(phrase, phrase)
        return words

    def names(self, deck_name: str) -> dict[str, "str | _Getter"]:
        """For each name in a card's scope, the key of its field or how to get it."""
        if deck_name not in self._names:
            deck = self.game.decks.get(deck_name) or self.game.tokens[deck_name]
            names: dict[str, str | _Getter] = {"deck": lambda views, view: views.deck(deck)}
            names |= {"copy": ViewFactory._copy, "serial": ViewFactory._serial}
            names |= {meaning: meaning for meaning in ("text", "back_text", "effect")}
            names |= {field_name(key): key for key in deck.keys}
            names |= dict(deck.columns) | {key: key for key in deck.keys}
            name_key, text_key = deck.columns.get("name", "name"), deck.columns.get("text", "text")
            names |= {name: ViewFactory._name for name, key in names.items() if key == name_key}
            names |= {name: partial(ViewFactory._text, key=text_key) for name, key in names.items() if key == text_key}
            if self.game.effects:
                names["effects"] = ViewFactory._effects
            if self.game.keywords and (key := deck.keywords_key):
                names |= {name: partial(ViewFactory._keyword_list, key=key) for name in names if names[name] == key}
            self._names[deck_name] = names | _ALWAYS
        return self._names[deck_name]

    @cached_property
    def all_names(self) -> Collection[str]:
        return dict.fromkeys(name for deck in (*self.game.decks, *self.game.tokens) for name in self.names(deck))

    def field(self, view: CardView, key: str) -> Any:
        value = view.card.fields.get(key)
        if type(value) is str:
            return Phrase.of(value, partial(self._render_field, view, key, value)) if value else None
        if isinstance(value, dict | list):
            return self.wrap(value, self._origin(view.card, key), Layered(view, self.scope))
        return value

    def _render_field(self, view: CardView, key: str, text: str) -> Rich:
        text = view.card.fields.shown(key, text)
        if "{" not in text and not self.renderer.translator.translating:
            return inline.parse(inline.cleaned(text))
        scope, looks_up = Layered(view, self.scope), bool(self.game.tables) and "tables." in text
        return self.renderer.render(text, scope, self._origin(view.card, key), expressions=looks_up)

    def _origin(self, card: Card, key: str) -> Origin:
        deck = self.game.deck_of(card)
        describes = key == deck.columns.get("text", "text") and self.game.engine
        shape = effect_shape(deck.value(card, "effect")) if describes else ""
        return Origin(card.fields.at(key), f"{card.deck} {key}", card.id, shape)

    def _name(self, view: CardView) -> Phrase:
        card = view.card
        deck = self.game.deck_of(card)
        key = deck.columns.get("name", "name")
        typed = card.fields.get(key)
        if isinstance(typed, int):
            name = Phrase.of(card.name, partial(self.renderer.show, typed, self._origin(card, key)))
        else:
            text = as_text(typed).strip() or card.name
            # Equal Phrases are drawn once, so names that differ only in colour must not be equal.
            source = card.name if untagged(text, deck.colors) == text else text
            name = Phrase.of(source, partial(self._render_field, view, key, text))
        name.prose = True
        return name

    def _text(self, view: CardView, key: str) -> Any:
        text = self.field(view, key)
        if text is None and view.card.effects:
            text = self._effects(view) or None
        if text is None and self.rules and (messages := self.rules.describe(view.card.design or view.card)):
            source = " ".join(message.wording.text for message in messages)
            return Phrase.of(source, partial(self.tell, *messages))
        if isinstance(text, Phrase):
            text = self._with_keywords(view, text) if self.game.keywords else text
            text.prose = True
        return text

    def _effects(self, view: CardView) -> Phrase:
        """The sentences of a card's effects. Each is translated once, for all cards."""
        sentences, sources = [], []
        for name, n, _ in view.card.effects:
            if sentence := self.game.effects.get(name):
                scope = Layered({"n": n}, Layered(view, self.scope))
                sentences.append(self.phrase(sentence, Origin(self.game.effects.at(name), f"effects {name}"), scope))
                sources.append(fill(sentence, scope, self.game.language))

        def render() -> Rich:
            gap = () if self.renderer.locale.startswith(("ja", "zh")) else (Span(" "),)
            return inline.joined([span for each in sentences for span in (*gap, *each.render())][len(gap) :])

        return Phrase.of(" ".join(sources), render)

    def _keyword_list(self, view: CardView, key: str) -> Phrase | None:
        deck = self.game.deck_of(view.card)
        cells = deck.values(view.card, key)
        # Entries, with a comma or a semicolon between each two.
        parts = [part.strip() for part in _BETWEEN_KEYWORDS.split(", ".join(cells))]
        parts[1::2] = [f"{mark} " for mark in parts[1::2]]

        def render() -> Rich:
            place = view.card.fields.at(key)
            entries = ((Span(part),) if at % 2 else self._listed_keyword(part, place) for at, part in enumerate(parts))
            return inline.joined([span for entry in entries for span in entry])

        return self._with_keywords(view, Phrase.of("".join(parts), render)) if cells else None

    def _listed_keyword(self, typed: str, place: Place) -> Rich:
        """An entry of a `keywords` column. A keyword is translated once, whatever its letter case and its number."""
        stem = typed if typed in self.game.keywords else keyword_name(typed)
        if name := next((name for name in self.game.keywords if name.casefold() == stem.casefold()), None):
            return (*self.keywords[name]["name"].render(), Span(typed[len(stem) :]))
        return self.word(typed, place).render()

    def _with_keywords(self, view: CardView, text: Phrase) -> Phrase:
        def render() -> Rich:
            source = fill(text, Layered(view, self.scope), self.game.language)
            locale, tags = self.renderer.locale, tuple(self.game.entry.get("colors", ()))
            return with_keywords(text.render(), source, self.game.keywords, self._printed_keyword, locale, tags)

        return Phrase.of(text, render)

    def _printed_keyword(self, name: str, amount: int | str | None) -> PrintedKeyword:
        keyword = self.game.keywords[name]
        reminder = self._keyword_text(keyword, amount).render() if keyword.reminds and keyword.text else ()
        return PrintedKeyword(plain(self.keywords[name]["name"].render()), keyword.icon, reminder)

    def _keyword_text(self, keyword: Keyword, amount: int | str | None = None) -> Phrase:
        scope = Layered({"n": amount if isinstance(amount, int) else Verbatim(amount or "X")}, self.scope)
        return self.phrase(keyword.text, Origin(keyword.text_place, "keywords text"), scope)

    @cached_property
    def keywords(self) -> Mapping[str, Mapping[str, Any]]:
        """The `name`, `text` and `icon` of each keyword."""

        def view(keyword: Keyword) -> dict[str, Any]:
            text = self._keyword_text(keyword)
            name = self.phrase(keyword.name, Origin(keyword.place, "keywords name"), self.scope)
            return {"name": name, "text": text or None, "icon": Verbatim(keyword.icon) or None}

        return Lazy(lambda: self.game.keywords, view)

    def table(self, name: str) -> Mapping[str, Any]:
        def view(row: Map) -> dict[str, Any]:
            cells = self.wrap(row, Origin(row.place, name), self.scope)
            return {
                spelt: None if cell == "" else cell for key, cell in cells.items() for spelt in (field_name(key), key)
            }

        return Lazy(lambda: self.game.tables[name], view)

    def _copy(self, view: CardView) -> int:
        self.numbered.add(view.card)
        return view.card.copy

    def _serial(self, view: CardView) -> int:
        return self.game.deck_of(view.card).cards_before[view.card.design or view.card] + self._copy(view)

    def _facts(self, view: CardView) -> Any:
        if view.card not in self._derived:
            rules = self.rules
            self._derived[view.card] = self.derived(rules.card_facts(view.card.design or view.card) if rules else {})
        return self._derived[view.card]

    def deck(self, deck: Deck) -> Mapping[str, Any]:
        def by_field() -> dict[str, str]:
            return {name: name for name in (*deck.keys, *deck.columns)}

        origin = Origin(deck.entry.at("title"), "deck")
        parts: dict[str, Callable[[], Any]] = {
            "name": lambda: Verbatim(deck.name),
            "title": lambda: self.phrase(deck.title, origin, self.scope) if deck.title else None,
            "total": lambda: deck.total,
            "designs": lambda: len(deck.cards),
            "cards": lambda: [CardView(card, self) for card in deck.cards],
            "by": lambda: Lazy(by_field, deck.tally),
        }
        return Lazy(lambda: parts, lambda make: make())


_ALWAYS: dict[str, _Getter] = {
    "name": ViewFactory._name,
    "id": lambda views, view: Verbatim(view.card.id),
    "count": lambda views, view: view.card.count,
    "card": lambda views, view: view,
    "derived": ViewFactory._facts,
}


def effect_shape(effect: Any) -> str:
    """An effect without its amounts, which a translation follows by itself."""
    if isinstance(effect, Mapping):
        parts = ((key, effect_shape(effect[key])) for key in sorted(effect) if effect[key] is not False)
        return ", ".join(f"{key}({shape})" if shape else key for key, shape in parts)
    if isinstance(effect, list):
        return "; ".join(map(effect_shape, effect))
    return " ".join(effect.split()) if isinstance(effect, str) and not effect.isdigit() else ""
